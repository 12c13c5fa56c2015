"""What the registry makes of CloudFormation."""

from __future__ import annotations

from pathlib import Path

from adapters.engines.cloudformation.detector import CloudFormationDetector
from adapters.engines.cloudformation.reverter import CloudFormationReverter
from bot.config import Config
from bot.ports import Detector, Reverter


def make_detector(data_dir: Path, config: Config | None) -> Detector:
    return CloudFormationDetector(data_dir, config)


def make_reverter(data_dir: Path) -> Reverter:
    return CloudFormationReverter(data_dir)
