"""What the registry makes of Argo CD."""

from __future__ import annotations

from pathlib import Path

from adapters.engines.argocd.detector import ArgoDetector
from adapters.engines.argocd.reverter import ArgoReverter
from bot.config import Config
from bot.ports import Detector, Reverter


def make_detector(data_dir: Path, config: Config | None) -> Detector:
    return ArgoDetector(data_dir)


def make_reverter(data_dir: Path) -> Reverter:
    return ArgoReverter(data_dir)
