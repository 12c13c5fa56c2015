"""The Import button: code that would adopt an unmanaged resource. It changes nothing."""

from __future__ import annotations

from dataclasses import asdict

from bot.config import Stack
from bot.domain.audit import Event
from bot.domain.findings import Finding
from bot.domain.jobs import Job, Lane, Task
from bot.domain.messages import Topic
from bot.domain.people import Act
from bot.services import browsing, outbox, stacks, story
from bot.services.audit_scrubbing import conceal
from bot.services.core import Core, StoppingError
from bot.store import inventory
from bot.store.findings import FINDINGS
from bot.store.messages import MESSAGES
from bot.store.stacks import STACKS


def ask(core: Core, act: Act) -> None:
    browsing.subject(core, act)
    with core.write() as tx:
        finding = story.as_seen(tx.db, act)
        thread = story.thread_of(tx, finding, act)
        assert thread
        about = {"finding": finding.id}
        replies = MESSAGES.replies(tx.db, thread.parent_id or thread.id)
        if any((reply.topic, reply.about) == (Topic.IMPORT, about) for reply in replies):
            raise story.refusal(finding, "Its import is being written, and will be in the thread.")
        message = outbox.reply(tx, thread, Topic.IMPORT, about)
        story.record(tx, finding, Event.IMPORT_ASKED, act.actor, "asked for its import")
        tx.enqueue(Job(Task.IMPORT, message.id, Lane.URGENT, f"import-{finding.stack_id}"))


def draft(core: Core, message_id: int) -> None:
    assert core.importer
    with core.database.read() as db:
        about = MESSAGES.get(db, message_id).about
        finding = FINDINGS.get(db, about["finding"])
        items = inventory.read(db, finding.stack_id, finding.drift.type, finding.drift.cloud_id)
    if "drafts" in about:
        return
    stack = _model(core, finding)
    drafts = [
        core.importer.draft(stack, item.resource)
        for item in items.values()
        if stack and item.is_drift
    ]
    if core.stopping.is_set():
        raise StoppingError
    with core.write() as tx:
        about = about | {"drafts": [asdict(one) for one in conceal(tx.db, drafts)]}
        MESSAGES.change(tx.db, MESSAGES.get(tx.db, message_id), about=about)
        outbox.refresh(tx, [message_id])


def _model(core: Core, finding: Finding) -> Stack | None:
    """A stack on the same account, whose engine and provider version the draft is made for."""
    with core.database.read() as db:
        own, records = STACKS.get(db, finding.stack_id), STACKS.active(db, finding.environment)
    if (surveyed := stacks.configured(core.config, own)) is None:
        return None
    near = sorted(records, key=lambda record: (record.account != own.account, bool(record.error)))
    for stack in filter(None, (stacks.configured(core.config, record) for record in near)):
        if stack.engine in ("terraform", "opentofu"):
            return stack.model_copy(update={"aws": surveyed.aws})
    return surveyed.model_copy(update={"engine": "terraform"})
