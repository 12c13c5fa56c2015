"""What the registry makes of Pulumi."""

from __future__ import annotations

from pathlib import Path

from adapters.engines.pulumi.detector import PulumiDetector
from adapters.engines.pulumi.reverter import PulumiReverter
from bot.config import Config
from bot.ports import Reverter


def make_detector(data_dir: Path, config: Config | None) -> PulumiDetector:
    return PulumiDetector(data_dir)


def make_reverter(data_dir: Path) -> Reverter:
    return PulumiReverter(data_dir)
