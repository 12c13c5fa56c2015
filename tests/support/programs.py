"""Programs that only the tests need, installed once into the user's cache folder."""

import asyncio
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from rattler import VirtualPackage, install, solve

# Taken at import, before the tests' guard removes the machine's proxy.
MACHINE = dict(os.environ)


def from_conda(*specs, only=None, cache=None):
    """The prefix that holds these conda-forge packages; with `only`, just the ones it names."""

    async def fetch(prefix):
        records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
        records = [r for r in records if only is None or r.name.normalized in only]
        await install(records, prefix, cache_dir=prefix / "packages", show_progress=False)
        shutil.rmtree(prefix / "packages")

    def build(prefix):
        with mock.patch.dict(os.environ, MACHINE, clear=True), ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, fetch(prefix)).result()

    return _once((specs, only), build, cache)


def from_pypi(*pins):
    """A virtual environment of its own that holds these packages."""

    def build(prefix):
        subprocess.run([sys.executable, "-m", "venv", prefix], check=True)
        subprocess.run([prefix / "bin/pip", "install", "--quiet", *pins], env=MACHINE, check=True)

    return _once(pins, build)


def _once(key, build, cache=None):
    cache = Path(cache or MACHINE.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    cache /= "driftbot/programs"
    prefix = cache / hashlib.sha256(repr(key).encode()).hexdigest()[:12]
    cache.mkdir(parents=True, exist_ok=True)
    with open(f"{prefix}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "complete").exists():
            shutil.rmtree(prefix, ignore_errors=True)
            build(prefix)
            (prefix / "complete").touch()
    return prefix
