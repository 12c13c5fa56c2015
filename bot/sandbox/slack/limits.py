"""Refuses the messages and views that Slack would refuse."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.sandbox.slack import reading
from bot.sandbox.slack.records import Json, Refused
from bot.sandbox.slack.shapes import (
    MARKDOWN_CHARACTERS,
    MESSAGE,
    SHAPES,
    UNTYPED,
    Many,
    One,
    Rule,
    Str,
    Text,
)

VIEW_BYTES = 250_000
# Slack publishes no figure for `msg_blocks_too_long`; this is just under the lowest reported.
MESSAGE_CHARACTERS = 11_000


def check_message(blocks: Any) -> None:
    if not isinstance(blocks, list):
        raise Refused("invalid_blocks_format", "blocks must be a list")
    _refuse("invalid_blocks", _problems(blocks, MESSAGE, "/blocks"))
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
    name = shapes if shapes in UNTYPED else node.get("type", "")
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
