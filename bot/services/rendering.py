"""Reads what a stored message is about, as it stands now, and hands it to its view."""

from __future__ import annotations

from collections.abc import Callable

from sqlalchemy import Connection

from bot.domain.checks import Progress
from bot.domain.coverage import Standing
from bot.domain.inventory import ImportDraft
from bot.domain.messages import Content, File, Message, Topic
from bot.services import ownership, stacks
from bot.services.core import Core
from bot.services.outbox import LISTING
from bot.store import inventory
from bot.store.checks import CHECKS, SCANS
from bot.store.decisions import INCIDENTS, REVERTS
from bot.store.findings import FINDINGS
from bot.store.messages import MESSAGES
from bot.store.stacks import STACKS
from bot.views import incidents, listing, reverts
from bot.views.changes import full_text
from bot.views.inventory import import_file, import_message


def render(core: Core, db: Connection, message: Message) -> Content | File:
    return _RENDERERS[message.topic](core, db, message)


def _progress(core: Core, db: Connection, message: Message) -> Content:
    check = CHECKS.get(db, message.about["check"])
    scans = SCANS.of(db, check.id)
    running = STACKS.many(db, (s.stack_id for s in scans if s.progress is Progress.RUNNING))
    done = sum(scan.progress.over for scan in scans)
    return listing.progress(check, done, len(scans), [stack.name for stack in running])


def _listing(core: Core, db: Connection, message: Message) -> Content:
    about = LISTING.validate_python(message.about)
    briefs = FINDINGS.briefs(db, about.finding_ids)
    leaders = (listing.leader([briefs[id] for id in entry]).id for entry in about.entries)
    findings = {finding.id: finding for finding in FINDINGS.many(db, leaders)}
    suspects = STACKS.many(db, about.heading.suspects if about.heading else ())
    records = STACKS.many(db, {finding.stack_id for finding in findings.values()})
    by_id = {record.id: record for record in records}
    settings = {record.id: stacks.configured(core.config, record) for record in records}
    revertible = {id for id, stack in settings.items() if stack and core.can_revert(stack)}
    suspects = [stack for stack in suspects if stack.suspect]
    surveyed = STACKS.many(db, about.heading.inventories if about.heading else ())
    originals = {s: inventory.coverage(db, [s.id]).types(Standing.ORIGINAL) for s in surveyed}
    rivals = {
        finding.id: rival.stack
        for finding in findings.values()
        for rival in ownership.rivals(
            core.config, db, by_id[finding.stack_id], finding.drift.address
        )
    }
    present = listing.Present(message.id, briefs, findings, suspects, revertible, originals, rivals)
    return listing.listing(about, present)


def _diff(core: Core, db: Connection, message: Message) -> File:
    finding = FINDINGS.get(db, message.about["finding"])
    return File(f"{finding.label}.diff", f"{finding.label}: the whole diff", full_text(finding))


def _revert(core: Core, db: Connection, message: Message) -> Content:
    revert = REVERTS.get(db, message.about["revert"])
    finding = FINDINGS.get(db, revert.finding_id)
    stack = stacks.configured(core.config, STACKS.get(db, revert.stack_id))
    return reverts.revert_message(revert, finding, stack.approvals if stack else 1)


def _import(core: Core, db: Connection, message: Message) -> Content:
    return import_message(FINDINGS.get(db, message.about["finding"]), _drafts(message))


def _attachment(core: Core, db: Connection, message: Message) -> File:
    cut = MESSAGES.get(db, message.about["message"])
    if cut.topic is Topic.IMPORT:
        return import_file(FINDINGS.get(db, cut.about["finding"]), _drafts(cut) or ())
    revert = REVERTS.get(db, cut.about["revert"])
    return reverts.preview_file(revert, FINDINGS.get(db, revert.finding_id))


def _drafts(message: Message) -> list[ImportDraft] | None:
    stored = message.about.get("drafts")
    return None if stored is None else [ImportDraft(**draft) for draft in stored]


def _incident(core: Core, db: Connection, message: Message) -> Content:
    incident = INCIDENTS.get(db, message.about["incident"])
    return incidents.incident_message(incident, len(FINDINGS.of_incident(db, incident.id)))


def _note(core: Core, db: Connection, message: Message) -> Content:
    return Content(message.about["text"], message.about["blocks"])


_RENDERERS: dict[Topic, Callable[[Core, Connection, Message], Content | File]] = {
    Topic.PROGRESS: _progress,
    Topic.LISTING: _listing,
    Topic.DIFF: _diff,
    Topic.NOTE: _note,
    Topic.REVERT: _revert,
    Topic.IMPORT: _import,
    Topic.ATTACHMENT: _attachment,
    Topic.INCIDENT: _incident,
}
