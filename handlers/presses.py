"""Buttons: one row, and one function, for each action."""

from __future__ import annotations

from collections.abc import Callable

from bot.domain.errors import UserError
from bot.domain.messages import Content
from bot.services import browsing, checks, stacks
from bot.services.core import Core
from bot.views.buttons import Action, decode
from handlers.requests import Press


def run_press(core: Core, press: Press) -> Content | None:
    """Returns the private answer, if there is one."""
    if press.action not in ACTIONS:
        raise UserError("This version of driftbot does not know that button.")
    return ACTIONS[press.action](core, press, *decode(press.value))


def _show_more(core: Core, press: Press, message_id: int, index: int) -> None:
    browsing.show_more(core, press.actor, message_id, index)


def _accept_stack(core: Core, press: Press, stack_id: int, revision: int) -> None:
    stack = stacks.accept_change(core, press.actor, stacks.get(core, stack_id), revision)
    checks.ask(core, press.actor, press.channel or press.actor.id, stack.environment, stack.name)


ACTIONS: dict[str, Callable[[Core, Press, int, int], Content | None]] = {
    Action.SHOW_MORE: _show_more,
    Action.ACCEPT_STACK: _accept_stack,
}
