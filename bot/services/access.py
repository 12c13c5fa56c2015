"""Who may do what. These may ask Slack, so they are called before a transaction, never in one."""

from __future__ import annotations

from collections.abc import Sequence

from bot.config.model import Inherited
from bot.domain.errors import NotAllowedError
from bot.domain.people import Actor
from bot.ports import ChatError
from bot.services.core import Core


def require_operator(
    core: Core, actor: Actor, rules: Inherited, deed: str, *, fresh: bool = False
) -> None:
    if actor.source != "slack" or _is_named(core, actor, rules.operators, fresh=fresh):
        return
    if not rules.operators:
        raise NotAllowedError(
            f"Only operators may {deed}, and there are none yet. "
            "Name them under “operators” in driftbot.yaml."
        )
    raise NotAllowedError(f"Only operators may {deed}.", rules.operators)


def require_member(core: Core, actor: Actor, environment: str) -> None:
    """Whoever holds the command line holds the database, so only Slack's people are checked."""
    if actor.source != "slack":
        return
    env = core.config.environments[environment]
    operators = [id for stack in core.config.stacks(environment) for id in stack.operators]
    named = list(dict.fromkeys([*env.operators, *operators, *(env.members or ()), *env.guests]))
    if actor.id in named:
        return
    if env.members is None and _is_full_member(core, actor):
        return
    if _is_named(core, actor, named):
        return
    if env.members is None:
        raise NotAllowedError(
            "Guests and people from other organisations cannot use driftbot unless its "
            "configuration names them. Ask a member of this workspace.",
            env.operators,
        )
    raise NotAllowedError(f"{environment} is limited to the people it names.", named)


def readable(core: Core, actor: Actor) -> list[str]:
    """The environments that the person may see. Raises if there is none."""
    allowed, refusals = [], []
    for environment in core.config.environments:
        try:
            require_member(core, actor, environment)
            allowed.append(environment)
        except NotAllowedError as error:
            refusals.append(error)
    if not allowed:
        raise refusals[0]
    return allowed


def _is_full_member(core: Core, actor: Actor) -> bool:
    try:
        return not actor.outsider and core.slack.profile(actor.id).member
    except ChatError as error:
        raise _unverified(error) from None


def _is_named(core: Core, actor: Actor, names: Sequence[str], *, fresh: bool = False) -> bool:
    if actor.id in names:
        return True
    failure = None
    for group in (name for name in names if name.startswith("S")):
        try:
            if actor.id in core.slack.members(group, fresh=fresh):
                return True
        except ChatError as error:
            failure = error
    if failure:
        raise _unverified(failure, names)
    return False


def _unverified(error: ChatError, who_can: Sequence[str] = ()) -> NotAllowedError:
    return NotAllowedError(
        f"Slack would not tell me whether you are allowed ({error}), so I did nothing. Try again; "
        "if it lasts, check the app's users:read and usergroups:read scopes.",
        who_can,
    )
