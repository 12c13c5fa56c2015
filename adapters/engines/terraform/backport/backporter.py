"""Makes proven patches for a Terraform or OpenTofu root."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from adapters.engines.terraform.workshop import Workshop
from bot.config import Stack
from bot.domain.patches import Patch
from bot.domain.previews import Wanted
from bot.domain.scans import History

Others = Sequence[tuple[Stack, History]]


class TerraformBackporter:
    def __init__(self, data_dir: Path) -> None:
        self._workshop = Workshop(data_dir)

    def patch(
        self, stack: Stack, history: History, wanted: Sequence[Wanted], others: Others
    ) -> Patch:
        raise NotImplementedError

    def adopt(self, stack: Stack, history: History, name: str, text: str, others: Others) -> Patch:
        raise NotImplementedError

    def close(self) -> None:
        self._workshop.close()
