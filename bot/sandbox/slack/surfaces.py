"""Messages, modals, Home tabs and files. They are live: an edit shows in the object you hold."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Self

from bot.sandbox.slack import reading
from bot.sandbox.slack.records import APP_ID, BOT_ID, BOT_USER_ID, TEAM_ID, Json


@dataclass
class File:
    id: str
    name: str
    length: int
    title: str = ""
    content: bytes | None = field(default=None, repr=False)
    completed: bool = False

    @property
    def text(self) -> str:
        return (self.content or b"").decode(errors="replace")

    def wire(self) -> Json:
        return {"id": self.id, "name": self.name, "title": self.title, "size": self.length}


@dataclass(kw_only=True, eq=False, repr=False)
class Surface:
    names: Mapping[str, str]
    blocks: list[Json] = field(default_factory=list)
    values: dict[str, dict[str, Json]] = field(default_factory=dict)
    """What has been typed or chosen, as in a payload's `state.values`."""

    @property
    def plain(self) -> str:
        """All visible text. A mention reads `@name`, and a date is its fallback."""
        return reading.visible(self.blocks, self.names)

    @property
    def buttons(self) -> list[str]:
        return [c.label for c in reading.controls(self.blocks) if c.option is None]

    @property
    def options(self) -> list[str]:
        """The labels in its selects, overflow menus, radio buttons and checkboxes."""
        return [c.label for c in reading.controls(self.blocks) if c.option is not None]

    def buttons_near(self, text: str) -> list[str]:
        found = reading.controls_near(self.blocks, text, self.names)
        return [c.label for c in found if c.option is None]

    def snapshot(self) -> Self:
        """A copy that later edits leave alone: a phone that has not caught up."""
        return replace(self, blocks=deepcopy(self.blocks), values=deepcopy(self.values))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.plain!r}>"


@dataclass(kw_only=True, eq=False, repr=False)
class Message(Surface):
    channel: str
    ts: str
    text: str = ""
    user: str = BOT_USER_ID
    thread_ts: str | None = None
    broadcast: bool = False
    visible_to: str | None = None
    """Set on an ephemeral message."""
    metadata: Json | None = None
    files: list[File] = field(default_factory=list)
    earlier: list[str] = field(default_factory=list)
    """Its visible text before each edit, oldest first."""

    @property
    def shown(self) -> list[Json]:
        """With blocks, `text` appears only in notifications."""
        body = {"type": "mrkdwn", "text": self.text, "verbatim": True}
        return self.blocks or ([{"type": "section", "text": body}] if self.text else [])

    @property
    def plain(self) -> str:
        parts = [reading.visible(self.shown, self.names), *(file.title for file in self.files)]
        return "\n".join(filter(None, parts))

    def wire(self, *, all_metadata: bool = True) -> Json:
        body: Json = {"type": "message", "ts": self.ts, "user": self.user, "text": self.text}
        if self.user == BOT_USER_ID:
            body |= {"bot_id": BOT_ID, "app_id": APP_ID}
        metadata = self.metadata
        if metadata and not all_metadata:
            metadata = {"event_type": metadata["event_type"]}
        optional = {
            "blocks": self.blocks,
            "thread_ts": self.thread_ts,
            "metadata": metadata,
            "files": [file.wire() for file in self.files],
        }
        return body | {key: value for key, value in optional.items() if value}


@dataclass(kw_only=True, eq=False, repr=False)
class View(Surface):
    id: str
    user: str
    definition: Json = field(default_factory=dict)
    hash: str = ""
    root_id: str | None = None
    previous_id: str | None = None
    errors: dict[str, str] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return reading.visible(self.definition.get("title"), self.names)

    @property
    def plain(self) -> str:
        body = reading.visible(self.blocks, self.names)
        return "\n".join(filter(None, [self.title, body, *self.errors.values()]))

    def wire(self) -> Json:
        return {
            "private_metadata": "",
            "callback_id": "",
            **self.definition,
            "id": self.id,
            "team_id": TEAM_ID,
            "app_id": APP_ID,
            "bot_id": BOT_ID,
            "blocks": self.blocks,
            "hash": self.hash,
            "state": {"values": self.values},
            "root_view_id": self.root_id or self.id,
            "previous_view_id": self.previous_id,
        }
