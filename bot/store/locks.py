"""Locks that are let go of when their holder dies."""

from __future__ import annotations

import fcntl
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

import sqlalchemy as sa

from bot.domain.errors import UserError
from bot.store.database import Database, DatabaseError
from bot.store.tables import stack_locks

_POLL_SECONDS = 0.1


class StoppingError(Exception):
    """The process is shutting down. The job stays in the queue for the next one."""


class Locks:
    def __init__(
        self, database: Database, stopping: threading.Event, process: str | None = None
    ) -> None:
        """On PostgreSQL, `process` is the id of this process's presence."""
        self._database = database
        self._stopping = stopping
        self._process = process
        self._here: dict[int, threading.Lock] = {}

    @contextmanager
    def stack(self, stack_id: int) -> Iterator[None]:
        """Waits until no other job or command, on any machine, is at work on the stack."""
        with ExitStack() as held:
            if self._database.is_sqlite:
                file = held.enter_context(self._beside_database(f"stack-{stack_id}").open("w"))
                self._wait(lambda: _try_lock(file))
            else:
                here = self._here.setdefault(stack_id, threading.Lock())
                self._wait(lambda: here.acquire(blocking=False))
                held.callback(here.release)
                held.callback(self._wait, lambda: self._release(stack_id))
                self._wait(lambda: self._take(stack_id))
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

    def _take(self, stack_id: int) -> bool:
        """A row of our own is ours again: the answer to its insert may have been lost."""
        from sqlalchemy.dialects import postgresql

        row = {"stack_id": stack_id, "process_id": self._process}
        holder = sa.select(stack_locks.c.process_id).where(stack_locks.c.stack_id == stack_id)
        try:
            with self._database.engine.begin() as db:
                db.execute(postgresql.insert(stack_locks).values(row).on_conflict_do_nothing())
                return bool(db.scalar(holder) == self._process)
        except sa.exc.IntegrityError:
            raise StoppingError from None  # This process has been given up for dead.

    def _release(self, stack_id: int) -> bool:
        mine = stack_locks.c.stack_id == stack_id, stack_locks.c.process_id == self._process
        try:
            with self._database.engine.begin() as db:
                db.execute(stack_locks.delete().where(*mine))
        except DatabaseError:
            return False
        return True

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
