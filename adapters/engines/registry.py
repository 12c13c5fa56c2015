"""The engines that driftbot knows."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from adapters.engines.terraform.detector import TerraformDetector
from adapters.engines.terraform.hcl import code_files
from adapters.engines.terraform.providers import read_pins
from adapters.engines.terraform.revert.reverter import TerraformReverter
from adapters.engines.terraform.workdir import PROGRAMS
from bot.config import Config
from bot.domain.scans import ScanError
from bot.ports import Detector, Reverter

_DETECTORS: dict[str, Callable[[Path, Config | None], Detector]] = {
    "terraform": TerraformDetector,
    "opentofu": TerraformDetector,
}
_REGISTRIES = {"registry.opentofu.org": "opentofu", "registry.terraform.io": "terraform"}


def make_detectors(data_dir: Path, config: Config | None = None) -> dict[str, Detector]:
    """Engines that share a detector share one instance, and so its bounds on memory."""
    made = {make: make(data_dir, config) for make in set(_DETECTORS.values())}
    return {engine: made[make] for engine, make in _DETECTORS.items()}


def make_reverters(data_dir: Path) -> dict[str, Reverter]:
    return dict.fromkeys(PROGRAMS, TerraformReverter(data_dir))


def engine_for_folder(folder: Path) -> str:
    """The engine that wrote the folder's lock file, else one that is installed."""
    if not os.path.isdir(folder):
        raise ScanError(f"There is no folder {folder}. Correct the path.")
    try:
        engine = _locked_engine(folder)
    except OSError as error:
        raise ScanError(f"Cannot read the lock file in {folder}: {error.strerror}.") from None
    if code_files(folder, "opentofu") != code_files(folder, "terraform"):
        engine = engine or "opentofu"
    if engine and not shutil.which(PROGRAMS[engine]):
        raise ScanError(
            f"This folder is set up for {PROGRAMS[engine]}, which is not installed "
            "or is not on the PATH. Install it."
        )
    engine = engine or next((name for name in PROGRAMS if shutil.which(PROGRAMS[name])), None)
    if engine is None:
        raise ScanError("Neither terraform nor tofu is on the PATH. Install one of them.")
    return engine


def _locked_engine(folder: Path) -> str | None:
    if not (pins := read_pins(folder)):
        return None
    # The heading comes first: OpenTofu can also pin providers of Terraform's registry.
    heading = (folder / ".terraform.lock.hcl").read_bytes()[:200]
    for engine, program in PROGRAMS.items():
        if f'"{program} init"'.encode() in heading:
            return engine
    hosts = {address.partition("/")[0] for address in pins}
    return next((engine for host, engine in _REGISTRIES.items() if host in hosts), None)
