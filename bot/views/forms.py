"""Modals. A field's id is both its block's and its element's, so that an error can name it."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence

from bot.domain.changes import Change
from bot.domain.findings import Backport, Finding
from bot.domain.messages import Block, Content, Form
from bot.domain.people import Act
from bot.domain.reverts import Revert, short_name
from bot.domain.whitelist import Scope
from bot.views import blocks as b
from bot.views.buttons import Action
from bot.views.cards import place
from bot.views.changes import change_text, clip, plural, printable

SNOOZES = {
    "1 hour": "1h",
    "4 hours": "4h",
    "Tomorrow morning": "tomorrow morning",
    "A week": "1 week",
}
_SCOPES = {
    Scope.VALUE: "This value",
    Scope.ATTRIBUTE: "This attribute",
    Scope.RESOURCE: "This resource",
    Scope.TYPE: "This attribute on every resource of the type",
}
_BOXES_PER_FIELD = 10
_MOST_BOXES = 300


def snooze(act: Act, finding: Finding) -> Form:
    choices = [_option(label, typed) for label, typed in SNOOZES.items()]
    hint = "In your own time zone, and 30 days at most. It wakes sooner if it gets worse."
    blocks = [
        _subject(finding),
        _field("length", "For", _radio(choices)),
        _field("time", "Or until", _text(placeholder="friday 14:00, or 3d"), hint, optional=True),
    ]
    return _modal(Action.SNOOZE, act, f"Snooze {finding.label}", "Snooze", blocks)


def whitelist(
    act: Act, finding: Finding, changes: Sequence[Change], counts: Mapping[Scope, int]
) -> Form:
    scopes = [
        _option(label, scope)
        | {"description": b.plain(f"Covers {plural(counts[scope], 'open finding')} now")}
        for scope, label in _SCOPES.items()
    ]
    by_hand = [index for index, change in enumerate(changes) if change.kind.by_hand]
    blocks = [_subject(finding)]
    if len(changes) > 1:
        blocks += _boxes(changes, by_hand or range(len(changes)))
    else:
        blocks.append(b.rich(b.preformatted([change_text(changes[0], 140)])))
    limit = "A range (2 to 10), a glob (10.0.*), or versions up to “minor” or “patch”."
    blocks += [
        _field("scope", "Scope", _radio(scopes), "A more severe change is never covered."),
        _field("reason", "Reason", _text(most=500)),
        _field("expiry", "Expires", _text("30 days"), "Such as 7d, 2027-01-15 or never."),
        _field("pattern", "Only while the value is", _text(), limit, optional=True),
    ]
    if finding.backport:
        owner = b.mention(finding.backport.owner)
        blocks.append(b.section(f"⚠️ This ends the backport that {owner} owes."))
    return _modal(Action.WHITELIST, act, f"Whitelist {finding.label}", "Whitelist", blocks)


def backport(act: Act, finding: Finding, debt: Backport) -> Form:
    due = {"type": "datetimepicker", "initial_date_time": int(debt.due.timestamp())}
    unmark = {"type": "checkboxes", "options": [_option("Not a hotfix: open it again", "yes")]}
    blocks = [
        _subject(finding),
        _field("owner", "Owner", {"type": "users_select", "initial_user": debt.owner}),
        _field("due", "Due", due),
        _field("ticket", "Ticket", _text(debt.ticket, most=200), optional=True),
        _field("note", "Note", _text(debt.note, most=500) | {"multiline": True}, optional=True),
        _field("unmark", "Marked by mistake?", unmark, optional=True),
    ]
    return _modal(Action.EDIT_BACKPORT, act, f"Backport {finding.label}", "Save", blocks)


def hand_over(act: Act, finding: Finding) -> Form:
    blocks = [_subject(finding), _field("owner", "New owner", {"type": "users_select"})]
    return _modal(Action.HAND_OVER, act, f"Hand over {finding.label}", "Hand over", blocks)


def choose_changes(act: Act, finding: Finding, revert: Revert) -> Form:
    chosen = [index for index, change in enumerate(revert.offered) if change.key in revert.keys]
    note = "What is not ticked stays as it is in the cloud. You get a new preview."
    blocks = [_subject(finding), *_boxes(revert.offered, chosen), b.context(note)]
    return _modal(Action.CHOOSE_CHANGES, act, "Choose changes", "Preview", blocks)


def risky_revert(act: Act, finding: Finding, risks: Sequence[str]) -> Form:
    name = clip(printable(short_name(finding.drift.address)), 200)
    reasons = (b.paragraph(b.literal(f"⚠️ {clip(printable(risk), 400)}")) for risk in risks[:20])
    blocks = [_subject(finding), b.rich(*reasons), _field("name", f"Type {name}", _text(most=2000))]
    return _modal(Action.CONFIRM_REVERT, act, "A risky revert", "Confirm revert", blocks)


def outcome(content: Content) -> Block:
    """Takes a submitted modal's place, since a submission has no channel to whisper in."""
    view = {"type": "modal", "title": b.plain("driftbot"), "close": b.plain("Close")}
    return view | {"blocks": content.blocks}


def origin(metadata: str) -> tuple[int, int | None, str | None, str | None]:
    """The fields of the `Act` that opened the modal, without its actor."""
    id, revision, channel, ts = json.loads(metadata)
    return id, revision, channel, ts


def _modal(action: Action, act: Act, title: str, submit: str, blocks: list[Block]) -> Form:
    return Form(
        {
            "type": "modal",
            "callback_id": action.value,
            "private_metadata": json.dumps([act.id, act.revision, act.channel, act.ts]),
            "title": b.plain(title, 24),
            "submit": b.plain(submit),
            "close": b.plain("Close"),
            "blocks": blocks,
        }
    )


def _subject(finding: Finding) -> Block:
    return b.rich(b.paragraph(b.literal(f"{finding.environment} / "), *place(finding)))


def _field(id: str, label: str, element: Block, hint: str = "", *, optional: bool = False) -> Block:
    field = {"type": "input", "block_id": id, "label": b.plain(label, 2000), "optional": optional}
    return field | {"element": element | {"action_id": id}} | _if("hint", hint, 2000)


def _text(initial: str = "", placeholder: str = "", most: int = 200) -> Block:
    element = {"type": "plain_text_input", "max_length": most} | _if("placeholder", placeholder)
    return element | ({"initial_value": initial} if initial else {})


def _radio(options: list[Block]) -> Block:
    return {"type": "radio_buttons", "options": options, "initial_option": options[0]}


def _option(label: str, value: str) -> Block:
    return {"text": b.plain(label), "value": value}


def _boxes(changes: Sequence[Change], ticked: Collection[int]) -> list[Block]:
    """Slack allows ten boxes in a field, so there are fields `changes-0`, `changes-1` and on."""
    options = [_option(change_text(c, 30), str(i)) for i, c in enumerate(changes[:_MOST_BOXES])]
    fields = []
    for number, start in enumerate(range(0, len(options), _BOXES_PER_FIELD)):
        group = options[start : start + _BOXES_PER_FIELD]
        initial = [option for option in group if int(option["value"]) in ticked]
        element = {"type": "checkboxes", "options": group}
        element |= {"initial_options": initial} if initial else {}
        label = "More changes" if number else "Changes"
        fields.append(_field(f"changes-{number}", label, element, optional=True))
    return fields


def _if(key: str, text: str, most: int = 150) -> Block:
    return {key: b.plain(text, most)} if text else {}
