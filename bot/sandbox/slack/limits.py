"""Block Kit's rules and size limits, as a table of shapes."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bot.sandbox.slack import reading
from bot.sandbox.slack.records import Json, Refused

MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
VIEW_BYTES = 250_000
MARKDOWN_CHARACTERS = 12_000
# Slack publishes no figure for `msg_blocks_too_long`; this is just under the lowest reported.
MESSAGE_CHARACTERS = 11_000


@dataclass(frozen=True)
class Str:
    longest: int = 40_000
    among: tuple[str, ...] = ()
    shortest: int = 1


@dataclass(frozen=True)
class Text:
    longest: int = 3000
    kinds: tuple[str, ...] = ("plain_text", "mrkdwn")


@dataclass(frozen=True)
class One:
    """An object of one of these shapes; its `type` says which, when there are several."""

    shapes: str


@dataclass(frozen=True)
class Many:
    rule: Rule
    most: int = 10_000
    least: int = 1


Rule = Str | Text | One | Many | type


def _plain(longest: int) -> Text:
    return Text(longest, ("plain_text",))


_PICKERS = (
    "static_select multi_static_select external_select multi_external_select users_select "
    "multi_users_select conversations_select multi_conversations_select channels_select "
    "multi_channels_select checkboxes radio_buttons datepicker timepicker datetimepicker"
)
_TYPED = "plain_text_input number_input email_text_input url_text_input"
_BLOCKS = "section header divider context actions input rich_text image"
_INLINE = Many(One("text link user usergroup channel broadcast emoji date"), least=0)
_OPTION = One("option")
_BLOCK: dict[str, Rule] = {"block_id": Str(255)}
_CONTROL: dict[str, Rule] = {"action_id": Str(255), "confirm": One("confirm")}
_FIELD = _CONTROL | {"placeholder": _plain(150), "focus_on_load": bool}
_MULTI = _FIELD | {"max_selected_items": int}
_MENU: dict[str, Rule] = {"options": Many(_OPTION, 100), "option_groups": Many(One("group"), 100)}
_ENTRY = _FIELD | {"initial_value": Str(3000, shortest=0), "dispatch_action_config": dict}
_CONVERSATION: dict[str, Rule] = {"filter": dict, "default_to_current_conversation": bool}
_VIEW: dict[str, Rule] = {
    "blocks!": Many(One(_BLOCKS), VIEW_BLOCKS, 0),
    "private_metadata": Str(3000, shortest=0),
    "callback_id": Str(255, shortest=0),
    "external_id": Str(255, shortest=0),
}

# A key that ends in "!" is required. Slack refuses a key that it does not know.
SHAPES: dict[str, dict[str, Rule]] = {
    "home": _VIEW,
    "modal": _VIEW
    | {"title!": _plain(24), "submit": _plain(24), "close": _plain(24)}
    | {"clear_on_close": bool, "notify_on_close": bool, "submit_disabled": bool},
    "section": _BLOCK
    | {"text": Text(), "fields": Many(Text(2000), 10), "expand": bool}
    | {"accessory": One(f"button overflow image {_PICKERS}")},
    "header": _BLOCK | {"text!": _plain(150)},
    "divider": _BLOCK,
    "context": _BLOCK | {"elements!": Many(One("plain_text mrkdwn image"), 10)},
    "actions": _BLOCK | {"elements!": Many(One(f"button overflow {_PICKERS}"), 25)},
    "input": _BLOCK
    | {"label!": _plain(2000), "hint": _plain(2000), "element!": One(f"{_TYPED} {_PICKERS}")}
    | {"optional": bool, "dispatch_action": bool},
    "image": _BLOCK
    | {"alt_text!": Str(2000), "image_url": Str(3000), "slack_file": dict, "title": _plain(2000)},
    "markdown": _BLOCK | {"text!": Str(MARKDOWN_CHARACTERS)},
    "table": _BLOCK
    | {"rows!": Many(Many(One("raw_text rich_text"), 20), 100), "column_settings": list},
    "raw_text": {"text!": Str()},
    "plain_text": {"text!": Str(3000), "emoji": bool},
    "mrkdwn": {"text!": Str(3000), "verbatim": bool},
    "rich_text": _BLOCK
    | {
        "elements!": Many(
            One("rich_text_section rich_text_list rich_text_preformatted rich_text_quote")
        )
    },
    "rich_text_section": {"elements!": _INLINE},
    "rich_text_preformatted": {"elements!": _INLINE, "border": int, "language": Str()},
    "rich_text_quote": {"elements!": _INLINE, "border": int},
    "rich_text_list": {
        "elements!": Many(One("rich_text_section")),
        "style!": Str(among=("bullet", "ordered")),
    }
    | {"indent": int, "offset": int, "border": int},
    "text": {"text!": Str(), "style": dict},
    "link": {"url!": Str(3000), "text": Str(), "unsafe": bool, "style": dict},
    "user": {"user_id!": Str(), "style": dict},
    "usergroup": {"usergroup_id!": Str(), "style": dict},
    "channel": {"channel_id!": Str(), "style": dict},
    "broadcast": {"range!": Str(among=("here", "channel", "everyone")), "style": dict},
    "emoji": {"name!": Str(), "unicode": Str(), "style": dict},
    "date": {"timestamp!": int, "format!": Str(), "url": Str(), "fallback": Str(), "style": dict},
    "button": _CONTROL
    | {"text!": _plain(75), "value": Str(2000), "url": Str(3000)}
    | {"style": Str(among=("primary", "danger")), "accessibility_label": Str(75)},
    "confirm": {"title!": _plain(100), "text!": Text(300), "confirm!": _plain(30)}
    | {"deny!": _plain(30), "style": Str(among=("primary", "danger"))},
    "option": {"text!": _plain(75), "value!": Str(75), "description": _plain(75), "url": Str(3000)},
    "choice": {"text!": Text(75), "value!": Str(75), "description": Text(75)},
    "group": {"label!": _plain(75), "options!": Many(_OPTION, 100)},
    "overflow": _CONTROL | {"options!": Many(_OPTION, 5)},
    "checkboxes": _FIELD
    | {"options!": Many(One("choice"), 10), "initial_options": Many(One("choice"), 10)},
    "radio_buttons": _FIELD
    | {"options!": Many(One("choice"), 10), "initial_option": One("choice")},
    "static_select": _FIELD | _MENU | {"initial_option": _OPTION},
    "multi_static_select": _MULTI | _MENU | {"initial_options": Many(_OPTION)},
    "external_select": _FIELD | {"initial_option": _OPTION, "min_query_length": int},
    "multi_external_select": _MULTI | {"initial_options": Many(_OPTION), "min_query_length": int},
    "users_select": _FIELD | {"initial_user": Str()},
    "multi_users_select": _MULTI | {"initial_users": Many(Str(), least=0)},
    "channels_select": _FIELD | {"initial_channel": Str()},
    "multi_channels_select": _MULTI | {"initial_channels": Many(Str(), least=0)},
    "conversations_select": _FIELD | _CONVERSATION | {"initial_conversation": Str()},
    "multi_conversations_select": _MULTI | _CONVERSATION | {"initial_conversations": Many(Str())},
    "datepicker": _FIELD | {"initial_date": Str(10, shortest=10)},
    "timepicker": _FIELD | {"initial_time": Str(5, shortest=5), "timezone": Str()},
    "datetimepicker": _CONTROL | {"initial_date_time": int, "focus_on_load": bool},
    "plain_text_input": _ENTRY | {"multiline": bool, "min_length": int, "max_length": int},
    "number_input": _ENTRY | {"is_decimal_allowed!": bool, "min_value": Str(), "max_value": Str()},
    "email_text_input": _ENTRY,
    "url_text_input": _ENTRY,
}
_UNTYPED = {"option", "choice", "group", "confirm"}


def check_message(blocks: Any) -> None:
    if not isinstance(blocks, list):
        raise Refused("invalid_blocks_format", "blocks must be a list")
    rule = Many(One(f"{_BLOCKS} markdown table"), MESSAGE_BLOCKS, 0)
    _refuse("invalid_blocks", _problems(blocks, rule, "/blocks"))
    _refuse("invalid_blocks", _relations(blocks))
    texts = [n["text"] for n in reading.walk(blocks) if isinstance(n.get("text"), str)]
    markdown = sum(len(block["text"]) for block in blocks if block["type"] == "markdown")
    size = sum(map(len, texts))
    if markdown > MARKDOWN_CHARACTERS or size - markdown > MESSAGE_CHARACTERS:
        raise Refused("msg_blocks_too_long", f"{size} characters of text")


def check_view(view: Any, kind: str) -> None:
    _refuse("invalid_arguments", _problems(view, One(kind), "/view"))
    _refuse("invalid_arguments", _relations(view["blocks"]))
    has_input = any(block["type"] == "input" for block in view["blocks"])
    if kind == "modal" and has_input and not view.get("submit"):
        raise Refused("invalid_arguments", "/view: a modal with an input block needs submit")
    if len(json.dumps(view, ensure_ascii=False).encode()) > VIEW_BYTES:
        raise Refused("view_too_large")


def _refuse(error: str, problems: Iterator[str]) -> None:
    if found := list(problems):
        raise Refused(error, "; ".join(found[:5]))


def _problems(node: Any, rule: Rule, at: str) -> Iterator[str]:
    match rule:
        case Str() if not isinstance(node, str):
            yield f"{at}: must be a string"
        case Str(longest, among, shortest):
            if not shortest <= len(node) <= longest:
                yield f"{at}: has {len(node)} characters, must have {shortest} to {longest}"
            if among and node not in among:
                yield f"{at}: must be one of {', '.join(among)}"
        case Text(longest, kinds):
            malformed = list(_problems(node, One(" ".join(kinds)), at))
            yield from malformed or _problems(node["text"], Str(longest), f"{at}/text")
        case Many() if not isinstance(node, list):
            yield f"{at}: must be a list"
        case Many(item, most, least):
            if not least <= len(node) <= most:
                yield f"{at}: has {len(node)} items, must have {least} to {most}"
            for index, child in enumerate(node):
                yield from _problems(child, item, f"{at}/{index}")
        case One(shapes):
            yield from _object_problems(node, shapes, at)
        case type() if not isinstance(node, rule):
            yield f"{at}: must be of type {rule.__name__}"


def _object_problems(node: Any, shapes: str, at: str) -> Iterator[str]:
    if not isinstance(node, dict):
        yield f"{at}: must be an object"
        return
    name = shapes if shapes in _UNTYPED else node.get("type", "")
    if name not in shapes.split():
        yield f"{at}: type {name!r} is not allowed here"
        return
    shape = SHAPES[name]
    for key in shape:
        if key.endswith("!") and key[:-1] not in node:
            yield f"{at}: {key[:-1]} is missing"
    for key, value in node.items():
        if rule := shape.get(key) or shape.get(f"{key}!"):
            yield from _problems(value, rule, f"{at}/{key}")
        elif key != "type":
            yield f"{at}: {key} is not a property of {name}"


def _relations(blocks: list[Json]) -> Iterator[str]:
    yield from _repeats("block_id", blocks)
    if sum(block["type"] == "table" for block in blocks) > 1:
        yield "only one table is allowed"
    for index, block in enumerate(blocks):
        at = f"/blocks/{index}"
        if block["type"] == "section" and not (block.get("text") or block.get("fields")):
            yield f"{at}: a section needs text or fields"
        yield from _repeats("action_id", reading.elements(block))
        for element in reading.elements(block):
            offered = reading.options(element)
            if element["type"].endswith("static_select") and not offered:
                yield f"{at}: a select needs options"
            chosen = element.get("initial_options") or [element.get("initial_option")]
            if offered and any(option and option not in offered for option in chosen):
                yield f"{at}: an initial option must equal one of the options"
            if element.get("max_length", 0) > 3000:
                yield f"{at}: max_length must be at most 3000"


def _repeats(key: str, nodes: list[Json]) -> Iterator[str]:
    counts = Counter(node[key] for node in nodes if key in node)
    return (f"{key} {value!r} is used {n} times" for value, n in counts.items() if n > 1)
