"""Which hand changes a deploy's plan would undo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.domain.changes import Change, Digests, Kind
from bot.domain.findings import Finding, Resolution, hand_changes
from bot.domain.scans import Drift
from bot.domain.whitelist import Rule


@dataclass(frozen=True, slots=True)
class Loss:
    address: str
    change: Change
    finding: Finding | None = None
    """Resolved if the hotfix was backported, and the plan is of a release from before that."""

    @property
    def marked(self) -> bool:
        return bool(self.finding and (self.finding.backport or self.finding.incident))


def for_sending(drifts: Iterable[Drift]) -> list[Drift]:
    """What a pipeline tells the bot of its plan. A hidden value leaves not even a hash."""
    loud = ((d, [c for c in d.changes if c.loud and c.kind is not Kind.SILENT]) for d in drifts)
    return [
        Drift(d.address, d.type, tuple(map(_bare, changes)), d.deleted, cloud_id=d.cloud_id)
        for d, changes in loud
        if changes
    ]


def losses(
    stack: str, drifts: Iterable[Drift], known: Sequence[Finding], rules: Sequence[Rule]
) -> Iterator[Loss]:
    """`known` are the stack's unresolved findings and those lately backported, oldest first."""
    by_name: dict[object, list[Finding]] = {}
    for finding in known:
        for name in _names(finding.drift):
            by_name.setdefault(name, []).insert(0, finding)
    for drift in drifts:
        same = next((by_name[name] for name in _names(drift) if name in by_name), [])
        for change in drift.changes:
            if change.loud and (loss := _loss(drift, change, same)):
                seen = loss.finding and not loss.finding.resolution
                covered = seen and loss.finding and change.key in loss.finding.covered
                if not (covered or any(r.covers(stack, drift, loss.change) for r in rules)):
                    yield loss


def _loss(drift: Drift, change: Change, findings: list[Finding]) -> Loss | None:
    if change.kind not in (Kind.EMERGENT, Kind.PENDING):
        return None
    earlier = [
        (finding, old)
        for finding in findings
        for old in hand_changes(finding.drift)
        if old.key == change.key and (old.hidden or change.hidden or old.live == change.live)
    ]
    for finding, old in earlier:
        # To the plan alone it looks like new code, once an apply has put the value in the state.
        still_open = finding.resolution is None
        rolled_back = (
            finding.resolution is Resolution.BACKPORTED
            and not (old.hidden or change.hidden)
            and old.path
            and change.code == old.applied
            and not _is_meant(change, findings)
        )
        if change.kind is Kind.EMERGENT or still_open or rolled_back:
            applied = change.applied if change.kind is Kind.EMERGENT else change.code
            shown = replace(old, code=change.code, applied=applied, kind=Kind.EMERGENT)
            return Loss(drift.address, change if change.hidden else shown, finding)
    return Loss(drift.address, change) if change.kind is Kind.EMERGENT else None


def _is_meant(change: Change, findings: list[Finding]) -> bool:
    """The code that the bot scans has gone back to the old value too, so the release is not old."""
    current = (c for f in findings if not f.resolution for c in f.drift.changes)
    return any((c.key, c.kind, c.code) == (change.key, Kind.PENDING, change.code) for c in current)


def _names(drift: Drift) -> list[object]:
    return [drift.address, *([(drift.type, drift.cloud_id)] if drift.cloud_id else [])]


def _bare(change: Change) -> Change:
    return replace(change, digests=Digests(), claim="")
