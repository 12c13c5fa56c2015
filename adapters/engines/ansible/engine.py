"""What the registry makes of Ansible."""

from __future__ import annotations

from pathlib import Path

from adapters.engines.ansible.detector import AnsibleDetector
from adapters.engines.ansible.reverter import AnsibleReverter
from bot.config import Config
from bot.ports import Detector, Reverter


def make_detector(data_dir: Path, config: Config | None) -> Detector:
    return AnsibleDetector(data_dir)


def make_reverter(data_dir: Path) -> Reverter:
    return AnsibleReverter(data_dir)
