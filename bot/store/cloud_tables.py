"""The part of the schema that holds what is known of the cloud: inventory, owners and events.

The migration also makes the view `inventory`, which is public. These tables are not.
"""

from __future__ import annotations

from sqlalchemy import JSON, Column, ForeignKey, Integer, Table, Text

from bot.store.tables import Moment, link, metadata

holdings = Table(
    "holdings",
    metadata,
    link("stack_id", "stacks"),
    Column("digest", Text, nullable=False),
    Column("lineage", Text, nullable=False, index=True),
    Column("held", JSON, nullable=False),
)

holding_keys = Table(
    "holding_keys",
    metadata,
    link("stack_id", "stacks"),
    Column("address", Text, primary_key=True),
    Column("key", Text, nullable=False, index=True),
)

# Hashes of the names under which events mention a stack's resources.
mentions = Table(
    "mentions",
    metadata,
    link("stack_id", "stacks"),
    Column("name", Text, primary_key=True, index=True),
)

inventory_items = Table(
    "inventory_items",
    metadata,
    link("stack_id", "stacks"),
    Column("type", Text, primary_key=True),
    Column("region", Text, primary_key=True),
    Column("resource_id", Text, primary_key=True),
    Column("account", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("arn", Text, nullable=False),
    Column("owner", Text),
    Column("standing", Text, nullable=False),
    Column("first_seen", Moment, nullable=False),
    Column("resource", JSON, nullable=False),
)

inquiries = Table(
    "inquiries",
    metadata,
    Column("id", ForeignKey("findings.id"), primary_key=True, autoincrement=False),
    Column("since", Moment, nullable=False),
    Column("due_at", Moment, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
)

seen_events = Table(
    "seen_events",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
)

wakeups = Table(
    "wakeups",
    metadata,
    Column("id", ForeignKey("stacks.id"), primary_key=True, autoincrement=False),
    Column("first_at", Moment),
    Column("due_at", Moment, index=True),
    Column("woken_at", Moment),
    Column("focus", JSON),
)
