"""What the registry makes of Helm."""

from __future__ import annotations

from pathlib import Path

from adapters.engines.helm.detector import HelmDetector
from adapters.engines.helm.reverter import HelmReverter
from bot.config import Config
from bot.ports import Detector, Reverter


def make_detector(data_dir: Path, config: Config | None) -> Detector:
    return HelmDetector(data_dir)


def make_reverter(data_dir: Path) -> Reverter:
    return HelmReverter(data_dir)
