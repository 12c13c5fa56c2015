"""Scans a Terraform or OpenTofu root."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from pathlib import Path

from adapters.engines.terraform import state
from adapters.engines.terraform.planning import plan_undisturbed
from adapters.engines.terraform.reading import judge_file
from adapters.engines.terraform.roots import find_roots
from adapters.engines.terraform.workshop import Workshop
from bot.config import Config, Stack
from bot.domain.scans import DeployingError, History, Scan, ScanError

_ATTEMPTS = 3


class TerraformDetector:
    """Runs the engine that the stack names."""

    def __init__(self, data_dir: Path, config: Config | None = None) -> None:
        self._workshop = Workshop(data_dir)

    def discover(self, stack: Stack, *, asked_at: datetime | None = None) -> list[Stack]:
        if not stack.is_glob:
            return [stack]
        with self._workshop.task(stack) as task:
            base = self._workshop.repositories.checkout(task).folder if stack.repo else stack.base
            if paths := find_roots(base, stack.path, stack.engine):
                return [stack.match(path) for path in paths]
            raise ScanError(
                f"The glob {stack.path} matches no root module. "
                "A root has a backend, a state, a lock file or a provider block."
            )

    def scan(self, stack: Stack, history: History, *, asked_at: datetime | None = None) -> Scan:
        with self._workshop.task(stack) as task:
            workdir, commit, account = self._workshop.prepare(task)
            backend = state.Backend.of(workdir.root, workdir.workspace)
            for _ in range(_ATTEMPTS):
                if planned := plan_undisturbed(workdir, backend):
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
        self._workshop.close()
