"""The state of input elements, and the checks that Slack's client makes before it submits."""

from __future__ import annotations

import re
from datetime import date, datetime, time
from typing import Any

from bot.sandbox.slack import reading
from bot.sandbox.slack.records import Json, NotPossible
from bot.sandbox.slack.surfaces import Surface

# What follows `selected_` in an element's state and `initial_` in its definition.
_SELECTS = {
    "static_select": "option",
    "external_select": "option",
    "radio_buttons": "option",
    "overflow": "option",
    "multi_static_select": "options",
    "multi_external_select": "options",
    "checkboxes": "options",
    "users_select": "user",
    "multi_users_select": "users",
    "channels_select": "channel",
    "multi_channels_select": "channels",
    "conversations_select": "conversation",
    "multi_conversations_select": "conversations",
    "datepicker": "date",
    "timepicker": "time",
    "datetimepicker": "date_time",
}
_FORMATS = {
    "email_text_input": (r"[^@\s]+@[^@\s]+\.[^@\s]+", "Please enter a valid email address."),
    "url_text_input": (r"https?://\S+", "Please enter a valid URL."),
    "number_input": (r"-?\d+(\.\d+)?", "Please enter a number."),
}


def _key(element: Json) -> str:
    return f"selected_{_SELECTS[element['type']]}" if element["type"] in _SELECTS else "value"


def state(element: Json, value: Any) -> Json:
    """The element holding `value`. An option is given by its label or its value."""
    key = _key(element)
    held: Any
    if key.endswith("s"):
        items = [value] if isinstance(value, str) else value or []
        held = [_one(element, item) for item in items]
    else:
        held = None if value in (None, "") else _one(element, value)
    return {"type": element["type"], key: held}


def _one(element: Json, value: Any) -> Any:
    kind = _SELECTS.get(element["type"], "")
    if element["type"].endswith("external_select"):
        return {"text": {"type": "plain_text", "text": value}, "value": value}
    if kind.startswith("option"):
        offered = reading.options(element)
        labels = [reading.visible(option["text"], {}) for option in offered]
        for known in ([option["value"] for option in offered], labels):
            if value in known:
                return offered[known.index(value)]
        raise NotPossible(f"There is no option {value!r}, only {labels}.")
    if kind == "date_time":
        return int(value.timestamp() if isinstance(value, datetime) else value)
    if kind == "date":
        return date.fromisoformat(str(value)).isoformat()
    if kind == "time":
        return time.fromisoformat(str(value)).isoformat("minutes")
    return str(value)


def held(surface: Surface, block: Json, element: Json) -> Any:
    return surface.values[block["block_id"]][element["action_id"]][_key(element)]


def show(surface: Surface, blocks: list[Json]) -> None:
    """Replace the blocks. Input survives where the block's and element's ids stay the same."""
    values: dict[str, dict[str, Json]] = {}
    for block in blocks:
        for element in reading.elements(block):
            if element["type"] in ("button", "overflow"):
                continue
            key = _key(element)
            initial = element.get(f"initial_{key.removeprefix('selected_')}")
            fresh = state(element, None) | ({key: initial} if initial else {})
            kept = surface.values.get(block["block_id"], {}).get(element["action_id"])
            entry = kept if kept and kept["type"] == element["type"] else fresh
            values.setdefault(block["block_id"], {})[element["action_id"]] = entry
    surface.blocks, surface.values = blocks, values


def field(surface: Surface, name: str) -> tuple[Json, Json]:
    """The block and element with this label, block id or action id."""
    labels = []
    for block in surface.blocks:
        label = reading.visible(block.get("label"), {})
        for element in reading.elements(block):
            if element["action_id"] in surface.values.get(block["block_id"], {}):
                if name in (label, block["block_id"], element["action_id"]):
                    return block, element
                labels.append(label or block["block_id"])
    raise NotPossible(f"There is no field {name!r}, only {labels}.")


def problems(surface: Surface) -> dict[str, str]:
    inputs = (block for block in surface.blocks if block["type"] == "input")
    found = {b["block_id"]: _problem(b, held(surface, b, b["element"])) for b in inputs}
    return {block_id: problem for block_id, problem in found.items() if problem}


def _problem(block: Json, value: Any) -> str | None:
    element = block["element"]
    if value in (None, []):
        return None if block.get("optional") else "Please complete this required field."
    if isinstance(value, list) and len(value) > element.get("max_selected_items", len(value)):
        return f"Please choose at most {element['max_selected_items']}."
    if element["type"] == "plain_text_input":
        least, most = element.get("min_length", 0), element.get("max_length", 3000)
        if not least <= len(value) <= most:
            return f"Please enter {least} to {most} characters."
    if (form := _FORMATS.get(element["type"])) and not re.fullmatch(form[0], value):
        return form[1]
    if element["type"] == "number_input":
        if "." in value and not element["is_decimal_allowed"]:
            return "Please enter a whole number."
        low, high = float(element.get("min_value", "-inf")), float(element.get("max_value", "inf"))
        if not low <= float(value) <= high:
            return f"Please enter a number from {low:g} to {high:g}."
    return None
