"""Moving an installation from SQLite to PostgreSQL."""

from __future__ import annotations

import threading

from bot.domain.chain import Head
from bot.domain.errors import UserError
from bot.services.audit_reading import check_chain
from bot.store import audit_guard, copying
from bot.store.database import Database
from bot.store.locks import Locks


def copy_installation(source: Database, target: Database) -> tuple[int, Head]:
    """All or nothing. Returns the number of rows, and the head that both audit chains have."""
    with Locks(source, threading.Event()).sole_bot():
        source.migrate()
        target.migrate()
        # As a writer, so that no command adds what the copy would miss.
        with source.write() as old, target.write() as new:
            if not copying.is_empty(new):
                raise UserError(
                    "The PostgreSQL database already holds an installation. Give an empty one."
                )
            head = check_chain(old).head
            count = copying.copy_rows(old, new)
            audit_guard.install(new)
            if check_chain(new).head != head:
                raise UserError("The copy's audit chain differs, so nothing was kept.")
    return count, head
