"""What a person sees in a list of blocks: the text, and the things to press."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.sandbox.slack import mrkdwn
from bot.sandbox.slack.records import Json


def walk(node: Any) -> Iterator[Json]:
    """Every object at or under `node`."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


def resolved(node: Any) -> Any:
    """A copy in which each mrkdwn object has become rich text."""
    if isinstance(node, list):
        return [resolved(child) for child in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") in ("mrkdwn", "markdown"):
        elements = mrkdwn.parse(node["text"], verbatim=bool(node.get("verbatim")))
        return {"type": "rich_text", "elements": elements, "from_mrkdwn": True}
    return {key: resolved(value) for key, value in node.items()}


def visible(node: Any, names: Mapping[str, str]) -> str:
    """The text of blocks or of a text object, without markup and with names for ids."""
    return _text(resolved(node), names)


def _text(node: Any, names: Mapping[str, str], separator: str = "\n") -> str:
    if isinstance(node, list):
        return separator.join(filter(None, (_text(child, names) for child in node)))
    if not isinstance(node, dict):
        return ""
    match node.get("type"):
        case "text" | "raw_text":
            return str(node["text"])
        case "plain_text":
            return mrkdwn.unescape(node["text"])
        case "user" | "usergroup" | "channel" as kind:
            id_ = node[f"{kind}_id"]
            return ("#" if kind == "channel" else "@") + str(names.get(id_, id_))
        case "broadcast":
            return f"@{node['range']}"
        case "emoji":
            return f":{node['name']}:"
        case "link":
            return str(node.get("text") or node["url"])
        case "date":
            return str(node.get("fallback") or node["timestamp"])
        case "rich_text_section" | "rich_text_preformatted" | "rich_text_quote":
            return _text(node["elements"], names, "")
        case "context" | "actions":
            return _text(node["elements"], names, " ")
    keys = ["label", "text", "description", "fields", "elements", "element", "accessory", "hint"]
    if node.get("type") in ("checkboxes", "radio_buttons"):
        keys.append("options")
    return _text([node.get(key) for key in (*keys, "placeholder", "rows")], names)


def elements(block: Json) -> list[Json]:
    """The block's interactive elements."""
    if block["type"] == "actions":
        return list(block["elements"])
    element = block.get("element") or block.get("accessory")
    return [element] if element and element["type"] != "image" else []


def options(element: Json) -> list[Json]:
    groups = element.get("option_groups") or [element]
    return [option for group in groups for option in group.get("options", [])]


@dataclass(frozen=True)
class Control:
    """A button, or one option of a menu."""

    label: str
    block: Json
    element: Json
    option: Json | None = None


def controls(blocks: list[Json]) -> list[Control]:
    found = []
    for block in blocks:
        for element in elements(block):
            if element["type"] == "button":
                found.append(Control(visible(element["text"], {}), block, element))
            for option in options(element):
                found.append(Control(visible(option["text"], {}), block, element, option))
    return found


def controls_near(blocks: list[Json], text: str, names: Mapping[str, str]) -> list[Control]:
    """The first row of controls after `text`; never a later row, which is about something else."""
    rows: dict[int, Json] = {}
    for start, block in enumerate(blocks):
        if text not in visible(block, names):
            continue
        seen = False
        for index in range(start, len(blocks)):
            if seen and blocks[index]["type"] != "actions":
                break
            if elements(blocks[index]):
                rows[index], seen = blocks[index], True
    return controls(list(rows.values()))
