"""Builds the core that the bot and the command line share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from adapters.engines.registry import make_detectors, make_reverters
from bot.app.logs import configure_logs
from bot.config.loader import load_config
from bot.config.settings import Settings
from bot.domain.errors import UserError
from bot.ports import Backporter, Forges, Importer, Surveyor
from bot.services.core import Core, wall_clock
from bot.services.installation import prepare
from bot.store.database import Database, DatabaseError
from bot.store.presence import Presence


@contextmanager
def open_core(
    settings: Settings,
    clock: Callable[[], datetime] = wall_clock,
    log_level: str = "warning",
    *,
    acting: bool = True,
) -> Iterator[Core]:
    configure_logs(log_level)
    config = load_config(settings.config)
    folder = _make_folder(settings.folder)
    with closing(Database(settings.database_url, folder)) as database, ExitStack() as started:
        core = Core(config, database, make_detectors(folder, config), clock=clock)
        if acting:
            core.reverters = make_reverters(folder, config)
            core.backporter, core.forges = make_backporting(folder)
        if acting and config.inventories:
            core.surveyor, core.importer = make_inventory(folder)
        try:
            prepare(core, settings.fingerprint_key, acting=acting)
            if acting and not database.is_sqlite:
                core.presence = Presence(database, timedelta(0, settings.lease_seconds), core.stop)
                core.presence.start()
                started.callback(core.presence.stop)
            yield core
        except DatabaseError as error:
            raise UserError(database.explain(error)) from None
        finally:
            core.stop()


def make_backporting(folder: Path) -> tuple[Backporter, Forges]:
    from adapters import forges
    from adapters.engines.terraform.backport import TerraformBackporter

    return TerraformBackporter(folder), forges.Forges(folder)


def make_inventory(folder: Path) -> tuple[Surveyor, Importer]:
    from adapters.aws.inventory import AwsSurveyor
    from adapters.engines.terraform.importing import TerraformImporter

    return AwsSurveyor(folder), TerraformImporter(folder)


def _make_folder(folder: Path) -> Path:
    try:
        if not folder.is_dir():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / ".gitignore").write_text("*\n")
    except OSError as error:
        raise UserError(
            f"Cannot make the data folder {folder}: {error.strerror}. Set DRIFTBOT_DATA_DIR."
        ) from None
    return folder
