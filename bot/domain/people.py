"""Who is acting."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Actor:
    id: str
    name: str
    source: str = "slack"
    """Where the request came from: `slack`, `cli`, `http` or `bot`."""
    outsider: bool = False
    """The request itself shows that it came from another organisation."""


@dataclass(frozen=True, slots=True)
class Act:
    """Somebody acting on one stored thing, from a button or a command."""

    actor: Actor
    id: int
    revision: int | None = None
    """Of the thing as the button showed it. A command acts on it as it is."""
    channel: str | None = None
    ts: str | None = None
    """Of the message that holds the button."""


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    timezone: str = "UTC"
    member: bool = True
    """A full member: no guest, and not from another organisation."""
    active: bool = True


BOT = Actor("driftbot", "driftbot", "bot")
