"""The real OpenTofu, Terraform and AWS provider that the demo and the tests run."""

from __future__ import annotations

import asyncio
import fcntl
import json
import os
import shlex
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

_VERSIONS = {"opentofu": "1.11.5", "terraform": "1.15.5", "terraform-provider-aws": "6.46.0"}
_LAYOUT = 1
_PROGRAMS = {"opentofu": "tofu", "terraform": "terraform"}
# Each engine expands `hashicorp/aws` with a host name of its own.
_HOSTS = ("registry.opentofu.org", "registry.terraform.io")

# The mirror holds this launcher, because every engine command hashes the provider's folder and
# the binary is 1.3 GB. It also gives a proxy to the provider alone: the provider puts the
# account id before the host name in some S3 calls, and those must stay on loopback.
_LAUNCHER = """\
#!/bin/sh
: "${{AWS_ENDPOINT_URL:?The sandbox provider runs only against an emulated cloud.}}"
export HTTP_PROXY="$AWS_ENDPOINT_URL" HTTPS_PROXY="$AWS_ENDPOINT_URL" NO_PROXY= no_proxy=
export GOGC=400
exec {provider} "$@"
"""


class ToolchainError(Exception):
    """One line that says what to do."""


@dataclass(frozen=True, slots=True)
class Toolchain:
    root: Path

    @property
    def bin(self) -> Path:
        return self.root / "prefix" / "bin"

    @property
    def mirror(self) -> Path:
        return self.root / "mirror"

    @property
    def cli_config(self) -> Path:
        return self.root / "cli.tfrc"

    @property
    def provider(self) -> Path:
        """The AWS provider's own binary."""
        return next((self.root / "prefix" / "plugins").glob("*/hashicorp/aws/*/*/terraform-*"))

    def program(self, engine: str) -> Path:
        return self.bin / _PROGRAMS[engine]

    def env(self) -> dict[str, str]:
        """Puts both engines first on the PATH, and keeps them off every registry."""
        rest = os.environ.get("PATH", os.defpath).split(os.pathsep)
        return {
            "PATH": os.pathsep.join(dict.fromkeys([str(self.bin), *rest])),
            "TF_CLI_CONFIG_FILE": str(self.cli_config),
            "CHECKPOINT_DISABLE": "1",
        }


def ensure_toolchain(progress: Callable[[str], None] = lambda _: None) -> Toolchain:
    """Install into the user's cache folder, unless that is done. Safe to call from many places."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "driftbot"
    name = "-".join(["toolchain", str(_LAYOUT), *_VERSIONS.values()])
    toolchain = Toolchain(cache.absolute() / name)
    if _complete(toolchain):
        return toolchain
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with open(cache / f"{name}.lock", "w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                progress("Waiting for another process that is installing the engines")
                fcntl.flock(lock, fcntl.LOCK_EX)
            if not _complete(toolchain):
                _install(toolchain, progress)
    except OSError as error:
        raise ToolchainError(
            f"Cannot install the engines in {cache}: {error.strerror}. "
            "Set XDG_CACHE_HOME to a folder with 2 GB free."
        ) from error
    return toolchain


def _complete(toolchain: Toolchain) -> bool:
    """A cache that was copied from another path is not: its files name that path."""
    try:
        settings = toolchain.cli_config.read_text()
    except OSError:
        return False
    return settings == _settings(toolchain) and all(
        toolchain.program(engine).exists() for engine in _PROGRAMS
    )


def _settings(toolchain: Toolchain) -> str:
    path = json.dumps(str(toolchain.mirror), ensure_ascii=False)
    return f"provider_installation {{\n  filesystem_mirror {{\n    path = {path}\n  }}\n}}\n"


def _install(toolchain: Toolchain, progress: Callable[[str], None]) -> None:
    shutil.rmtree(toolchain.root, ignore_errors=True)
    toolchain.root.mkdir()
    progress("Downloading OpenTofu, Terraform and the AWS provider (370 MB, once)")
    # In a thread, because the caller may have a running event loop.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, _download(toolchain.root)).result()
    shutil.rmtree(toolchain.root / "packages", ignore_errors=True)
    provider = toolchain.provider
    for host in _HOSTS:
        launcher = toolchain.mirror.joinpath(host, *provider.parts[-5:])
        launcher.parent.mkdir(parents=True)
        launcher.write_text(_LAUNCHER.format(provider=shlex.quote(str(provider))))
        launcher.chmod(0o755)
    # Written last: it marks the installation as whole.
    toolchain.cli_config.write_text(_settings(toolchain))
    progress("Installed the engines")


async def _download(root: Path) -> None:
    try:
        from rattler import VirtualPackage, install, solve
    except ImportError:
        raise ToolchainError("The demo needs its extra. Install driftbot[demo].") from None
    specs = [f"{name}=={version}" for name, version in _VERSIONS.items()]
    try:
        records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
        await install(records, root / "prefix", cache_dir=root / "packages", show_progress=False)
    except Exception as error:  # rattler's errors share no base class.
        cause = " ".join(str(error).split())[:300]
        raise ToolchainError(
            f"Cannot install the engines from conda-forge: {cause}. "
            "Check the network and try again."
        ) from error


def main() -> None:
    try:
        print(ensure_toolchain(lambda line: print(line, file=sys.stderr)).bin)
    except ToolchainError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
