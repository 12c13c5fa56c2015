"""The other stacks that read an edited file. Their plans must stay as they are."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from adapters.engines.terraform import hcl
from adapters.engines.terraform.backport import copies
from adapters.engines.terraform.backport.copies import Copy, label
from adapters.engines.terraform.backport.scopes import Layout
from adapters.engines.terraform.roots import find_roots
from adapters.engines.terraform.workdir import Source
from adapters.engines.terraform.workshop import Workshop
from adapters.task import Task
from bot.config import Stack
from bot.domain.scans import DeployingError, History, ScanError

Others = Sequence[tuple[Stack, History]]


class Neighbour:
    """Costs a copy and a plan only once an edit reaches it."""

    def __init__(self, workshop: Workshop, task: Task, history: History, own: Copy) -> None:
        self.label = label(task.stack)
        self.task = task
        self._workshop, self._history, self._own = workshop, history, own

    @cached_property
    def _source(self) -> Source:
        return self._workshop.source(self.task, None)

    @cached_property
    def _copy(self) -> Copy:
        return Copy(self._workshop, self.task, self._source, self._history)

    @cached_property
    def _root(self) -> Path:
        stack = self.task.stack
        if stack.repo:
            return self._source.root
        return (stack.base / os.path.expanduser(stack.path)).resolve()

    @cached_property
    def _top(self) -> Path | None:
        """Where the patch's paths start for this stack. Nothing if it cannot see them."""
        own, task = self._own, self.task
        top = None if task.stack.repo else copies.top_of(task, self._root)
        if copies.repository_names(task, top) & copies.repository_names(own.task, own.repository):
            return top or copies.checkout_of(task, self._source)
        return None if task.stack.repo or own.task.stack.repo else own.top

    def used(self, files: Mapping[Path, bytes]) -> dict[Path, Path]:
        """Each edited file that it reads, and its own path to that file."""
        with self._named():
            if (top := self._top) is None:
                return {}
            theirs = {path: (top / self._own.name(path)).resolve() for path in files}
            return {path: there for path, there in theirs.items() if self._reads(there)}

    def objection(self, files: Mapping[Path, bytes]) -> str:
        """What the edit would do to this stack."""
        used = self.used(files)
        with self._named():
            copy = self._copy
        theirs = {}
        for path, there in used.items():
            private = there if self.task.stack.repo else self.task.tree / there.relative_to("/")
            merged = self._merged(self._own.original(path), files[path], copy.original(private))
            if merged is None:
                return f"{self.label} has a version of the file that the edit conflicts with"
            theirs[private] = merged
        try:
            outcome = copy.attempt(theirs)
        except ScanError as error:
            if isinstance(error, DeployingError):
                raise
            self.task.remaining()
            return f"the plan of {self.label} would fail"
        changed = [*outcome.effects, *outcome.imports, *(f"output {n}" for n in outcome.outputs)]
        return f"the edit would also change {self.label}: {listed(changed)}" if changed else ""

    def _merged(self, base: bytes | None, ours: bytes, theirs: bytes | None) -> bytes | None:
        """A stack at another ref gets the edit as a merge would bring it."""
        if theirs == base:
            return ours
        names = ("theirs", "base", "ours")
        for name, content in zip(names, (theirs, base, ours), strict=True):
            (self.task.folder / name).write_bytes(content or b"")
        if copies.git(self.task, self.task.folder, "merge-file", "--quiet", *names) is None:
            return None
        return (self.task.folder / names[0]).read_bytes()

    def _reads(self, file: Path) -> bool:
        stack = self.task.stack
        layout = Layout(stack.engine, {"": self._root}, stack.var_files, self.task.environment.own)
        if file in [one.resolve() for one in layout.inputs() if isinstance(one, Path)]:
            return True
        folders, certain = self._modules
        code = [one.resolve() for f in folders for one in hcl.code_files(f, stack.engine)]
        if hcl.is_code(file):
            return file in code or file.parent in folders or (not certain and file.exists())
        # Any expression could name a data file.
        return ".tfvars" not in file.name and any(
            file.suffix.encode() in (text := one.read_bytes()) and b"file(" in text for one in code
        )

    @cached_property
    def _modules(self) -> tuple[set[Path], bool]:
        """The local modules' folders, and whether no variable chooses one."""
        found, todo, certain = set(), [self._root], True
        while todo:
            if (folder := todo.pop().resolve()) not in found:
                found.add(folder)
                for call in hcl.read_module(folder, self.task.stack.engine, b"module").all(
                    "module"
                ):
                    source = str(call.attributes.get("source"))
                    certain &= "${" not in source and not source.startswith(("var.", "local."))
                    todo += [folder / source] if source.startswith((".", "/")) else []
        return found, certain

    @contextmanager
    def _named(self) -> Iterator[None]:
        try:
            yield
        except ScanError as error:
            raise type(error)(
                f"{self.label} may use an edited file, and cannot be planned. {error}"
            ) from None


def neighbours_of(
    own: Copy, others: Others, workshop: Workshop, exits: ExitStack
) -> list[Neighbour]:
    found = []
    for configured, history in others:
        stacks = [configured]
        if configured.is_glob:
            with workshop.task(configured) as task:
                base = workshop.repositories.checkout(task).folder if task.stack.repo else None
                paths = find_roots(base or configured.base, configured.path, configured.engine)
            stacks = [configured.match(path) for path in paths]
        for stack in stacks:
            if label(stack) != label(own.task.stack):
                task = exits.enter_context(workshop.task(stack))
                found.append(Neighbour(workshop, task, history, own))
    return found


def listed(names: Sequence[str]) -> str:
    return "; ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
