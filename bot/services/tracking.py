"""Carries findings from one complete scan to the next."""

from __future__ import annotations

from collections.abc import Iterable

from bot.domain.changes import Severity
from bot.domain.findings import (
    Finding,
    Resolution,
    State,
    got_worse,
    hand_changes,
    has_ended,
    resolution_of,
    without_claimed,
)
from bot.domain.scans import Drift, Verdict
from bot.domain.stacks import StackRecord
from bot.services import outbox
from bot.services.core import Tx
from bot.store.findings import FINDINGS
from bot.store.stacks import STACKS


def follow(tx: Tx, stack: StackRecord, verdict: Verdict) -> None:
    STACKS.set_baseline(tx.db, stack.id, verdict.baseline)
    STACKS.set_claims(tx.db, stack.id, verdict.claims)
    seen = {drift.address: drift for drift in _unclaimed(tx, stack, verdict.drifts)}
    changed = []
    for finding in FINDINGS.unresolved(tx.db, [stack.id]):
        address = verdict.moves.get(finding.drift.address, finding.drift.address)
        if has_ended(finding.drift, seen.get(address)):
            endings = verdict.endings.get(address, {})
            keys = [change.key for change in hand_changes(finding.drift)]
            _resolve(tx, finding, resolution_of(endings[key] for key in keys if key in endings))
            changed.append(finding.id)
        elif (drift := seen.pop(address)) != finding.drift:
            _update(tx, finding, drift)
            changed.append(finding.id)
    for drift in sorted(seen.values(), key=lambda drift: (-drift.severity.rank, drift.address)):
        finding = Finding(0, stack.id, stack.environment, stack.name, drift, tx.now)
        FINDINGS.add(tx.db, finding)
    outbox.refresh_findings(tx, changed)


def drop_claimed(tx: Tx, stack_ids: Iterable[int]) -> None:
    """A stack scanned later may have turned out to own a rule that looked hand-made."""
    for finding in FINDINGS.claimable(tx.db, stack_ids):
        stack = STACKS.get(tx.db, finding.stack_id)
        drift = next(iter(_unclaimed(tx, stack, [finding.drift])), None)
        if drift == finding.drift:
            continue
        if drift is None or drift.severity is Severity.INFO:
            _resolve(tx, finding, Resolution.BACKPORTED)
        else:
            _update(tx, finding, drift)
        outbox.refresh_findings(tx, [finding.id])


def _unclaimed(tx: Tx, stack: StackRecord, drifts: Iterable[Drift]) -> list[Drift]:
    drifts = list(drifts)
    wanted = {change.claim for drift in drifts for change in drift.changes if change.claim}
    claimed = STACKS.claimed_elsewhere(tx.db, stack, wanted)
    return [kept for drift in drifts if (kept := without_claimed(drift, claimed))]


def _update(tx: Tx, finding: Finding, drift: Drift) -> None:
    before = finding.drift
    FINDINGS.change(
        tx.db,
        finding,
        drift=drift,
        revision=finding.revision + (drift.shown != before.shown),
        news=finding.news or got_worse(before, drift),
        first_seen=tx.now if before.severity is Severity.INFO else finding.first_seen,
    )


def _resolve(tx: Tx, finding: Finding, resolution: Resolution) -> None:
    FINDINGS.change(
        tx.db,
        finding,
        state=State.RESOLVED,
        resolution=resolution,
        resolved_at=tx.now,
        revision=finding.revision + 1,
        news=False,
    )
