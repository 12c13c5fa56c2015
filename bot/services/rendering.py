"""Reads what a stored message is about, as it stands now, and hands it to its view."""

from __future__ import annotations

from collections.abc import Callable

from sqlalchemy import Connection

from bot.domain.checks import Progress
from bot.domain.messages import Content, File, Message, Topic
from bot.services.core import Core
from bot.services.outbox import LISTING
from bot.store.checks import CHECKS, SCANS
from bot.store.findings import FINDINGS
from bot.store.stacks import STACKS
from bot.views import listing
from bot.views.changes import full_text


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
    findings = {finding.id: finding for finding in FINDINGS.many(db, about.finding_ids)}
    suspects = STACKS.many(db, about.heading.suspects if about.heading else ())
    present = listing.Present(message.id, findings, [s for s in suspects if s.suspect])
    return listing.listing(about, present)


def _diff(core: Core, db: Connection, message: Message) -> File:
    finding = FINDINGS.get(db, message.about["finding"])
    return File(f"{finding.label}.diff", f"{finding.label}: the whole diff", full_text(finding))


def _note(core: Core, db: Connection, message: Message) -> Content:
    return Content(message.about["text"], message.about["blocks"])


_RENDERERS: dict[Topic, Callable[[Core, Connection, Message], Content | File]] = {
    Topic.PROGRESS: _progress,
    Topic.LISTING: _listing,
    Topic.DIFF: _diff,
    Topic.NOTE: _note,
}
