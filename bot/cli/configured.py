"""What the commands that use the bot's own configuration and database share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from bot.app.wiring import open_core
from bot.cli.options import command_line_actor
from bot.config.settings import read_settings
from bot.domain.checks import StackResult
from bot.domain.errors import UserError, choose
from bot.services.core import Core, StoppingError
from bot.services.inline import run_checks


@contextmanager
def opened(config: Path | None, *, acting: bool = True) -> Iterator[Core]:
    with open_core(read_settings(config=config), acting=acting) as core:
        try:
            yield core
        except StoppingError:
            raise UserError("The database was out of reach for too long. Try again.") from None


def check_configured(
    config: Path | None, environment: str | None, stack: str | None, actor: str | None
) -> list[StackResult]:
    console = Console(stderr=True)
    columns = "Scanning", BarColumn(), MofNCompleteColumn(), "stacks", TimeElapsedColumn()
    with (
        opened(config) as core,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        names = list(core.config.environments)
        names = [choose(environment, names, "environment")] if environment else names
        task = bar.add_task("", total=None)
        return run_checks(
            core,
            command_line_actor(actor),
            names,
            stack,
            lambda done, total: bar.update(task, completed=done, total=total),
        )
