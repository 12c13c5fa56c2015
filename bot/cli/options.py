"""Options that several commands share."""

from __future__ import annotations

import getpass
import os
from pathlib import Path
from typing import Annotated

import typer

from bot.domain.people import Actor

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", help="The configuration. Default: DRIFTBOT_CONFIG, or driftbot.yaml."),
]
ActorName = Annotated[
    str | None,
    typer.Option(
        "--actor", envvar="DRIFTBOT_ACTOR", help="Who is acting. Default: your login name."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]


def command_line_actor(name: str | None) -> Actor:
    try:
        name = name or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        name = f"uid-{os.getuid()}"
    return Actor(name, name, "cli")
