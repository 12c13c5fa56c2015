"""What the registry makes of Terraform and OpenTofu."""

from __future__ import annotations

from pathlib import Path

from adapters.engines.terraform.detector import TerraformDetector
from adapters.engines.terraform.revert.reverter import TerraformReverter
from bot.config import Config
from bot.ports import Detector, Reverter


def make_detector(data_dir: Path, config: Config | None) -> Detector:
    return TerraformDetector(data_dir, config)


def make_reverter(data_dir: Path) -> Reverter:
    return TerraformReverter(data_dir)
