"""Options that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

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
