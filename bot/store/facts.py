"""Single values that belong to the installation as a whole."""

from __future__ import annotations

from typing import Any

import sqlalchemy as sa

from bot.store.tables import facts


def get(db: sa.Connection, name: str) -> Any:
    return db.scalar(sa.select(facts.c.value).where(facts.c.name == name))


def put(db: sa.Connection, name: str, value: Any) -> None:
    """`None` forgets the fact."""
    db.execute(facts.delete().where(facts.c.name == name))
    if value is not None:
        db.execute(facts.insert(), {"name": name, "value": value})
