"""Who is acting."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Actor:
    id: str
    name: str
    source: str = "slack"
    """Where the request came from: `slack`, `cli` or `bot`."""
    outsider: bool = False
    """The request itself shows that it came from another organisation."""


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    timezone: str = "UTC"
    member: bool = True
    """A full member: no guest, and not from another organisation."""
    active: bool = True


BOT = Actor("driftbot", "driftbot", "bot")
