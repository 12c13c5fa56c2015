"""The commands for setting the bot up and keeping it right."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from bot.cli.options import ActorName, ConfigFile
from bot.domain.errors import UserError


def manifest(
    url: Annotated[
        str | None, typer.Option(help="The bot's public address, for HTTP mode.")
    ] = None,
    link: Annotated[
        bool, typer.Option("--link", help="Print a link that creates the app.")
    ] = False,
    config: ConfigFile = None,
) -> None:
    """Print the Slack app's manifest. Without --url it is for Socket Mode."""
    from bot.config.loader import load_config
    from bot.config.settings import read_settings
    from bot.views import manifest as view

    if url and not url.startswith("https://"):
        raise UserError("Slack needs an https address. Write it like https://drift.example.com.")
    path = read_settings(config=config).config
    app = view.manifest(load_config(path).command if config or path.exists() else "/drift", url)
    print(view.creation_link(app) if link else json.dumps(app, indent=2))


def accept(
    environment: str, stack: str, actor: ActorName = None, config: ConfigFile = None
) -> None:
    """Accept that a stack now has another state, another account or far fewer resources."""
    from bot.cli.configured import command_line_actor, opened
    from bot.services.stacks import accept_change, find

    with opened(config) as core:
        accepted = accept_change(core, command_line_actor(actor), find(core, environment, stack))
    print(f"Accepted. Scan it with: driftbot check {accepted.environment} {accepted.name}")
