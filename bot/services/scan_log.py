"""Scans in the audit trail. One that tells nothing new joins its stack's row for the day."""

from __future__ import annotations

from bot.domain.audit import Entry, Event
from bot.domain.people import Actor
from bot.domain.stacks import StackRecord
from bot.services import audit
from bot.services.core import Tx


def completed(tx: Tx, stack: StackRecord, actor: Actor, *, eventful: bool) -> None:
    if not eventful:
        audit.record_quiet_scan(tx, stack.environment, stack.name, stack.commit, None)
        return
    details = {"resources": stack.resources}
    place = stack.environment, stack.name
    audit.record(tx, Entry(Event.SCANNED, actor, *place, commit=stack.commit, details=details))


def failed(tx: Tx, stack: StackRecord, cause: str, actor: Actor) -> None:
    """`stack` is as it was before this scan."""
    if cause == stack.error or stack.deploying_since:
        audit.record_quiet_scan(tx, stack.environment, stack.name, "", cause)
    else:
        audit.record(tx, Entry(Event.SCAN_FAILED, actor, stack.environment, stack.name, why=cause))
