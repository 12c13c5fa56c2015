"""What two stacks have in common that only one should have: a resource, or a whole state."""

from __future__ import annotations

from collections.abc import Sequence

from sqlalchemy import Connection

from bot.config import Config
from bot.domain.holdings import Holding
from bot.domain.messages import Topic
from bot.domain.scans import Scan
from bot.domain.stacks import StackRecord
from bot.services import outbox, stacks
from bot.services.core import Tx
from bot.store import facts, holdings
from bot.store.holdings import Rival
from bot.store.stacks import STACKS
from bot.views import notices


def twin(tx: Tx, stack: StackRecord, scan: Scan) -> str | None:
    """The error, if another stack reads this very state. A copied state shares only its lineage."""
    held = scan.verdict.holdings
    for other in STACKS.many(tx.db, holdings.stacks_with(tx.db, held) if held else ()):
        same = other.identity and scan.lineage and other.identity.lineage == scan.lineage
        if same and other.id != stack.id and other.active and stacks.configured(tx.config, other):
            return (
                f"{stack.label} and {other.label} point at one state. Remove one of them from "
                "driftbot.yaml, or correct its backend or workspace."
            )
    return None


def record(tx: Tx, stack: StackRecord, held: Sequence[Holding]) -> None:
    """Tells the channel once of each resource that turns out to be owned twice."""
    if not holdings.replace(tx.db, stack.id, held):
        return
    fact = f"rivals:{stack.id}"
    told = {tuple(rival) for rival in facts.get(tx.db, fact) or ()}
    found = rivals(tx.config, tx.db, stack)
    facts.put(tx.db, fact, found or None)
    settings = stacks.configured(tx.config, stack)
    if (new := [rival for rival in found if rival not in told]) and settings and settings.channel:
        outbox.post(tx, Topic.NOTE, settings.channel, outbox.note(notices.owned_twice(stack, new)))


def rivals(
    config: Config, db: Connection, stack: StackRecord, address: str | None = None
) -> list[Rival]:
    """Only on the same account: elsewhere the same name is another resource."""
    found = holdings.rivals(db, stack.id, address)
    others = STACKS.many(db, {id for id, _ in found})
    alike = {o.id for o in others if o.account == stack.account and stacks.configured(config, o)}
    return [rival for id, rival in found if id in alike]


def warnings(config: Config, db: Connection, stack: StackRecord) -> tuple[str, ...]:
    found = rivals(config, db, stack)
    lines = [f"{r.address} is also managed by {r.stack}, as {r.their_address}." for r in found[:5]]
    return (*lines, *([f"{len(found) - 5} more are owned twice."] if len(found) > 5 else []))
