"""A drifted resource, followed from scan to scan."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from bot.domain.changes import Change, Kind, Severity
from bot.domain.errors import UserError
from bot.domain.scans import Drift, Ending


class State(StrEnum):
    OPEN = "open"
    RESOLVED = "resolved"


class Resolution(StrEnum):
    BACKPORTED = "backported"
    IGNORED = "ignored"
    OVERWRITTEN = "overwritten"
    REMOVED = "removed"
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Finding:
    id: int
    stack_id: int
    environment: str
    stack: str
    drift: Drift
    first_seen: datetime
    state: State = State.OPEN
    revision: int = 1
    """Moves whenever what a button would act on has changed."""
    news: bool = True
    """New or worse, and its channel has not been told."""
    message_id: int | None = None
    """The message in whose thread its story is told."""
    resolution: Resolution | None = None
    resolved_at: datetime | None = None

    @property
    def label(self) -> str:
        return f"D-{self.id}"

    @property
    def active(self) -> bool:
        """Counts as drift: it fails a check, and stands in a summary."""
        return self.state is not State.RESOLVED and self.drift.severity is not Severity.INFO

    @property
    def only_unapplied(self) -> bool:
        """Harmless unapplied code, which is counted and never listed."""
        return self.drift.kind is Kind.PENDING and self.drift.severity is Severity.LOW

    @property
    def urgency(self) -> tuple[int, bool, int]:
        """Sorts the worst first."""
        return -self.drift.severity.rank, not self.drift.kind.by_hand, self.id


def parse_finding_id(text: str) -> int:
    if match := re.fullmatch(r"(?:d[-–]?)?([0-9]{1,9})", text.strip(), re.IGNORECASE):
        return int(match[1])
    raise UserError(f"“{text[:40]}” is not a finding's id. Write it like D-42.")


def hand_changes(drift: Drift) -> tuple[Change, ...]:
    return tuple(c for c in drift.changes if c.loud and c.kind.by_hand)


def got_worse(before: Drift, after: Drift) -> bool:
    """A new hand change joined, or the severity rose. A number that moves again is no news."""
    known = {change.key: change.severity for change in hand_changes(before)}
    return after.severity.rank > before.severity.rank or any(
        change.severity.rank > known.get(change.key, Severity.INFO).rank
        for change in hand_changes(after)
    )


def has_ended(before: Drift, after: Drift | None) -> bool:
    """What made the finding matter is over, though noise or unapplied code may remain."""
    if after is None:
        return True
    if hand_changes(before):
        return not hand_changes(after)
    return before.severity is not Severity.INFO and after.severity is Severity.INFO


def resolution_of(endings: Iterable[Ending]) -> Resolution:
    """One lost value makes the whole finding overwritten."""
    seen = set(endings)
    for ending in (Ending.OVERWRITTEN, Ending.REMOVED, Ending.IGNORED, Ending.BACKPORTED):
        if ending in seen:
            return Resolution(ending.value)
    return Resolution.GONE


def without_claimed(drift: Drift, claims: Collection[str]) -> Drift | None:
    """Drop the members that a child resource in another stack accounts for."""
    changes = tuple(c for c in drift.changes if not (c.claim and c.claim in claims))
    return replace(drift, changes=changes) if changes else None


def group_by_cause(findings: Iterable[Finding], least: int = 4) -> list[list[Finding]]:
    """Worst first; `least` or more findings with the very same changes make one entry."""
    causes: dict[object, list[Finding]] = {}
    for finding in sorted(findings, key=lambda f: f.urgency):
        drift = finding.drift
        changes = sorted((repr(c.path), repr(c.live)) for c in drift.shown)
        causes.setdefault((drift.severity, drift.reason, *changes), []).append(finding)
    entries = [
        entry
        for group in causes.values()
        for entry in ([group] if len(group) >= least else [[finding] for finding in group])
    ]
    return sorted(entries, key=lambda entry: entry[0].urgency)
