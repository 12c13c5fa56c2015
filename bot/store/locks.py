"""Locks that the operating system or the database lets go of when their holder dies."""

from __future__ import annotations

import fcntl
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

import sqlalchemy as sa

from bot.domain.errors import UserError
from bot.store.database import LOCK_SPACE, Database

_POLL_SECONDS = 0.05


class StoppingError(Exception):
    """The process is shutting down. The job stays in the queue for the next one."""


class Locks:
    def __init__(self, database: Database, stopping: threading.Event) -> None:
        self._database = database
        self._stopping = stopping

    @contextmanager
    def stack(self, stack_id: int) -> Iterator[None]:
        """Waits until no other job or command, on any machine, is at work on the stack."""
        with ExitStack() as held:
            if self._database.is_sqlite:
                file = held.enter_context(self._beside_database(f"stack-{stack_id}").open("w"))
                self._wait(lambda: _try_lock(file))
            else:
                connection = held.enter_context(self._database.engine.connect())
                connection.execution_options(isolation_level="AUTOCOMMIT")
                held.callback(connection.invalidate)
                take = sa.select(sa.func.pg_try_advisory_lock(LOCK_SPACE, stack_id))
                self._wait(lambda: bool(connection.scalar(take)))
            yield

    @contextmanager
    def sole_bot(self) -> Iterator[None]:
        """On SQLite a second bot would take over the first one's running jobs."""
        if not self._database.is_sqlite:
            yield
            return
        with self._beside_database("bot").open("w") as file:
            if not _try_lock(file):
                raise UserError(
                    f"Another driftbot is running on {self._database.url.database}. Stop it, "
                    "or set DATABASE_URL to PostgreSQL to run several."
                )
            yield

    def _beside_database(self, name: str) -> Path:
        folder = Path(f"{self._database.url.database}-locks")
        folder.mkdir(exist_ok=True)
        return folder / name

    def _wait(self, take: Callable[[], bool]) -> None:
        while not take():
            if self._stopping.wait(_POLL_SECONDS):
                raise StoppingError


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
