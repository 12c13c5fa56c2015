"""Scans a Terraform or OpenTofu root."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from adapters.engines.terraform import state
from adapters.engines.terraform.access import AwsAccess
from adapters.engines.terraform.providers import ProviderStore
from adapters.engines.terraform.reading import judge_file
from adapters.engines.terraform.roots import find_roots
from adapters.engines.terraform.workdir import PROGRAMS, Workdir, copy_folder, in_checkout
from adapters.process import Runner
from adapters.scratch import Scratch
from adapters.task import Task
from adapters.vcs.git import Repositories
from bot.config import Stack
from bot.domain.scans import DeployingError, History, Scan, ScanError

_ATTEMPTS = 3


class TerraformDetector:
    """Runs the engine that the stack names. Creating one sweeps up after killed processes."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir = data_dir.resolve()
        self._runner = Runner()
        self._scratch = Scratch(data_dir / "scratch")
        self._repositories = Repositories(data_dir / "repositories")
        self._providers = ProviderStore(data_dir / "providers")
        self._initialised: set[tuple[str | None, str]] = set()
        self._scratch.sweep()

    def discover(self, stack: Stack) -> list[Stack]:
        if not stack.is_glob:
            return [stack]
        with self._task(stack) as task:
            base = self._repositories.checkout(task).folder if stack.repo else stack.base
            if paths := find_roots(base, stack.path, stack.engine):
                return [stack.match(path) for path in paths]
            raise ScanError(
                f"The glob {stack.path} matches no root module. "
                "A root has a backend, a state, a lock file or a provider block."
            )

    def scan(self, stack: Stack, history: History) -> Scan:
        with self._task(stack) as task:
            workdir, commit, account = self._prepare(task)
            backend = state.Backend.of(workdir.root, workdir.workspace)
            for _ in range(_ATTEMPTS):
                if planned := _plan_undisturbed(workdir, backend):
                    break
            else:
                raise DeployingError("The state changed during each of three scans in a row.")
            file, lineage = planned
            verdict = task.call(
                judge_file, file, workdir.root, task.tree, stack.engine, history, task.secrets
            )
            warnings = (*verdict.warnings, *dict.fromkeys(map(task.one_line, task.warnings)))
            return Scan(replace(verdict, warnings=warnings), commit, lineage, account)

    def close(self) -> None:
        self._runner.stop()

    @contextmanager
    def _task(self, stack: Stack) -> Iterator[Task]:
        """Every error leaves through here, so none leaves with a secret."""
        task = None
        try:
            with self._scratch.folder() as folder:
                yield (task := Task(stack, self._runner, folder))
        except (ScanError, OSError) as error:
            kind = type(error) if isinstance(error, ScanError) else ScanError
            text = str(error) if isinstance(error, ScanError) else f"Cannot use a file: {error}"
            raise kind(task.one_line(text) if task else text) from None

    def _prepare(self, task: Task) -> tuple[Workdir, str, str]:
        """An initialised copy with its credentials, its commit and its AWS account."""
        stack, program = task.stack, PROGRAMS[task.stack.engine]
        if not shutil.which(program, path=task.env.get("PATH")):
            raise ScanError(
                f"{program} is not installed, or is not on the PATH. "
                "Install it, or set the stack's engine to the one you use."
            )
        if stack.repo:
            source = in_checkout(task, self._repositories.checkout(task))
        else:
            source = copy_folder(task, self._data_dir)
        workdir = Workdir(task, source)
        access = AwsAccess(workdir, stack.aws.role_arn)
        access.before_init()
        key = (stack.repo, f"{stack.engine}:{stack.base / stack.path}")
        workdir.init(self._providers, seen_before=key in self._initialised)
        self._initialised.add(key)
        return workdir, source.commit, access.after_init()


def _plan_undisturbed(workdir: Workdir, backend: state.Backend) -> tuple[Path, str] | None:
    """The plan and the state's lineage, or nothing if the state was written meanwhile."""
    _refuse_if_locked(workdir, backend)
    local = backend.type == "local"
    original, copy = workdir.origin / backend.path, workdir.root / backend.path
    if local and not original.is_file():
        raise _no_state(backend)
    # A path that is absolute, or leads through a link, is read in place.
    private = local and copy.resolve().is_relative_to(workdir.task.folder)
    if private and copy != original:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.resolve().unlink(missing_ok=True)
        shutil.copyfile(original, copy)
    before = state.read_version(workdir.pull_state())
    if not before.has_resources:
        raise _no_state(backend)
    try:
        plan = workdir.plan()
    except ScanError:
        # Half of someone's apply can make a plan fail.
        _refuse_if_locked(workdir, backend)
        raise
    _refuse_if_locked(workdir, backend)
    if private:
        still = original.read_bytes() == copy.read_bytes()
    else:
        still = state.read_version(workdir.pull_state()) == before
    return (plan, before.lineage) if still else None


def _refuse_if_locked(workdir: Workdir, backend: state.Backend) -> None:
    holder = None
    if backend.type == "local":
        holder = state.local_holder(workdir.origin / backend.path)
    elif backend.locks_in_aws:
        try:
            holder = workdir.task.call(state.s3_holder, backend)
        except ScanError as error:
            # A role that may read only the state can still scan; the serial guards it.
            workdir.task.warnings.append(str(error))
    if holder:
        raise DeployingError(f"The state is locked by {holder}.")


def _no_state(backend: state.Backend) -> ScanError:
    where = f"in the {backend.type} backend"
    if backend.type == "local":
        where = f"at {backend.path}"
    elif backend.type == "s3":
        where = f"at s3://{backend.config['bucket']}/{backend.key}"
    return ScanError(
        f"The state {where} is missing or empty, so there is nothing to compare. "
        "Check the backend settings and the workspace, or apply the stack first."
    )
