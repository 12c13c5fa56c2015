"""Below a card: where the finding stands, and the buttons that lead on from there."""

from __future__ import annotations

import re

from bot.domain.changes import Kind, Severity
from bot.domain.findings import Author, Backport, Finding, State, hand_changes
from bot.domain.messages import Block
from bot.domain.previews import is_revertible
from bot.views import blocks as b
from bot.views.buttons import Action, encode
from bot.views.changes import clip, plural, printable

_LABELS = {
    Action.REVERT: "Revert",
    Action.IMPORT: "Import",
    Action.BACKPORT: "Backport pending",
    Action.SNOOZE: "Snooze",
    Action.UNSNOOZE: "Unsnooze",
    Action.WHITELIST: "Whitelist",
    Action.EDIT_BACKPORT: "Edit",
    Action.PUT_OFF: "Put off a day",
    Action.HAND_OVER: "Hand over",
}
_BUTTONS = {
    State.OPEN: (Action.REVERT, Action.BACKPORT, Action.SNOOZE, Action.WHITELIST),
    State.SNOOZED: (Action.UNSNOOZE, Action.REVERT, Action.BACKPORT, Action.WHITELIST),
    State.WHITELISTED: (Action.REVERT, Action.BACKPORT, Action.SNOOZE),
    State.BACKPORT_PENDING: (Action.EDIT_BACKPORT, Action.REVERT, Action.SNOOZE, Action.WHITELIST),
}
_LEAST_RETURNS = 2
_IN_A_REMINDER = (Action.PUT_OFF, Action.HAND_OVER, Action.REVERT)


def standing(
    finding: Finding, *, revertible: bool, rival: str | None = None, reminder: bool = False
) -> list[Block]:
    """`revertible` is about its stack. `rival` is another stack that manages the resource."""
    if finding.resolution or finding.severity is Severity.INFO:
        return []
    lines = (_author(finding.author), _warning(finding, rival), status_line(finding))
    blocks = [b.context("\n".join(filter(None, lines)))] if any(lines) else []
    if finding.backport and finding.backport.note:
        note = clip(printable(finding.backport.note), 150)
        blocks.append(b.rich(b.paragraph(b.literal(note, "italic"))))
    offered = _BUTTONS.get(finding.state, ())
    if reminder and finding.state is State.BACKPORT_PENDING:
        offered = _IN_A_REMINDER
    if finding.drift.kind is Kind.INTRODUCED:
        offered = tuple(Action.IMPORT if a is Action.REVERT else a for a in offered)
    possible = {
        Action.REVERT: revertible and not rival and any(map(is_revertible, finding.drift.changes)),
        Action.BACKPORT: bool(hand_changes(finding.drift)) and not finding.backport,
    }
    value = encode(finding.id, finding.revision)
    buttons = (b.button(_LABELS[a], a, value) for a in offered if possible.get(a, True))
    return blocks + b.actions(*buttons)


def status_line(finding: Finding) -> str:
    facts = []
    if hold := finding.hold:
        proposed = f"↩️ Revert proposed by {b.mention(hold.by)}, see the thread"
        facts.append("⏳ Reverting, see the thread" if hold.approved else proposed)
    if snooze := finding.snooze:
        facts.append(f"💤 Snoozed by {b.mention(snooze.by)} until {b.when(snooze.until)}")
    if finding.backport:
        facts.append(f"📌 Backport pending · {debt(finding.backport)}")
    if finding.covered:
        rules = ", ".join(f"W-{id}" for id in sorted(set(finding.covered.values()))[:5])
        part = f"{plural(len(finding.covered), 'change')} whitelisted"
        facts.append(f"🔕 {part if finding.uncovered else 'Whitelisted'} by {rules}")
    if finding.incident:
        facts.append(b.escape(finding.incident))
    return " · ".join(facts)


def debt(backport: Backport) -> str:
    facts = [b.mention(backport.owner), f"due {b.when(backport.due)}", _ticket(backport.ticket)]
    return " · ".join(filter(None, facts))


def _author(author: Author | None) -> str:
    if author is None or author.at is None:
        return "Changed by: unknown" if author else ""
    return f"Likely by {b.inert(clip(author.name, 60))}, {author.means}, {b.when(author.at)}"


def _warning(finding: Finding, rival: str | None) -> str:
    if rival:
        return f"⚠️ {b.inert(clip(rival, 100))} manages this resource too, so it cannot be reverted."
    if finding.returns >= _LEAST_RETURNS and finding.state is State.OPEN:
        return (
            f"🔁 Back again after {finding.returns} reverts this week. Something else is writing "
            "it, so a whitelist is the likely answer."
        )
    return ""


def _ticket(text: str) -> str:
    if re.fullmatch(r"https://[^\s<>|`]+", text):
        return f"<{b.escape(text)}>"
    return b.inert(clip(text, 60)) if text else ""
