"""Submitted modals: one row, and one function, for each. They are named for their buttons."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from bot.domain.errors import UserError
from bot.domain.people import Act
from bot.domain.whitelist import Scope
from bot.services import backports, reverts, snoozes, whitelisting
from bot.services.core import Core
from bot.views.buttons import Action
from handlers.requests import Submission

Fields = dict[str, Any]


def run_submission(core: Core, submission: Submission) -> None:
    if submission.form not in FORMS:
        raise UserError("This version of driftbot does not know that form.")
    FORMS[submission.form](core, submission.act, submission.fields)


def _snooze(core: Core, act: Act, fields: Fields) -> None:
    snoozes.snooze(core, act, (fields["time"] or "").strip() or fields["length"])


def _whitelist(core: Core, act: Act, fields: Fields) -> None:
    texts = (fields[name] or "" for name in ("reason", "expiry", "pattern"))
    reason, expiry, pattern = texts
    request = whitelisting.Request(Scope(fields["scope"]), reason, expiry, pattern, _ticked(fields))
    whitelisting.add(core, act, request)


def _edit_backport(core: Core, act: Act, fields: Fields) -> None:
    if fields["unmark"]:
        backports.unmark(core, act)
        return
    due = datetime.fromtimestamp(fields["due"], UTC)
    ticket, note = ((fields[name] or "").strip() for name in ("ticket", "note"))
    backports.amend(core, act, backports.Amendment(fields["owner"], due, ticket, note))


def _hand_over(core: Core, act: Act, fields: Fields) -> None:
    backports.amend(core, act, backports.Amendment(owner=fields["owner"]))


def _choose_changes(core: Core, act: Act, fields: Fields) -> None:
    reverts.choose(core, act, _ticked(fields) or ())


def _confirm_revert(core: Core, act: Act, fields: Fields) -> None:
    reverts.confirm(core, act, fields["name"] or "")


def _ticked(fields: Fields) -> set[int] | None:
    boxes = [values for name, values in fields.items() if name.startswith("changes-")]
    return {int(value) for values in boxes for value in values or ()} if boxes else None


FORMS: dict[str, Callable[[Core, Act, Fields], None]] = {
    Action.SNOOZE: _snooze,
    Action.WHITELIST: _whitelist,
    Action.EDIT_BACKPORT: _edit_backport,
    Action.HAND_OVER: _hand_over,
    Action.CHOOSE_CHANGES: _choose_changes,
    Action.CONFIRM_REVERT: _confirm_revert,
}
