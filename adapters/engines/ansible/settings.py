"""Reads a folder's `ansible.cfg`."""

from __future__ import annotations

import configparser
from contextlib import suppress
from pathlib import Path


def setting(folder: Path, section: str, name: str) -> str:
    """Empty if it is not set. A malformed file is left for Ansible to complain of."""
    settings = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=(";",))
    with suppress(configparser.Error, ValueError):
        settings.read(folder / "ansible.cfg")
        return settings.get(section, name, fallback="")
    return ""
