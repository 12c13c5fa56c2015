"""Reads mrkdwn into rich text, so that tests, pings and the page share one interpretation."""

from __future__ import annotations

import re
from itertools import groupby

from bot.sandbox.slack.records import Json

_STYLES = {"`": "code", "*": "bold", "_": "italic", "~": "strike"}
_CONTROL = r"<(?P<control>[^<>\n]+)>"
_CODE = r"`(?P<code>[^`\n]+)`"
_STYLED = r"(?<![\w*~])(?P<mark>[*_~])(?P<styled>[^\n]+?)(?P=mark)(?!\w)"
_BARE = r"(?<![\w@])@(?P<bare>here|channel|everyone)\b"
_QUOTE = re.compile(r"(?:>|&gt;) ?")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def parse(text: str, *, verbatim: bool = True) -> list[Json]:
    """The elements of the `rich_text` block that looks like `text`."""
    parts: list[Json] = []
    for index, chunk in enumerate(re.split(r"\n?```\n?(.+?)\n?```\n?", text, flags=re.DOTALL)):
        if index % 2:
            elements = _inline(chunk, {}, verbatim, literal=True)
            parts.append({"type": "rich_text_preformatted", "elements": elements})
        elif chunk:
            for quoted, lines in groupby(chunk.split("\n"), lambda x: bool(_QUOTE.match(x))):
                body = "\n".join(_QUOTE.sub("", x, count=1) if quoted else x for x in lines)
                kind = "rich_text_quote" if quoted else "rich_text_section"
                parts.append({"type": kind, "elements": _inline(body, {}, verbatim)})
    return parts


def _inline(text: str, style: Json, verbatim: bool, *, literal: bool = False) -> list[Json]:
    patterns = [_CONTROL, *([] if literal else [_CODE, _STYLED]), *([] if verbatim else [_BARE])]
    found: list[Json] = []
    position = 0

    def words(end: int) -> None:
        if end > position:
            found.append({"type": "text", "text": unescape(text[position:end]), "style": style})

    for match in re.finditer("|".join(patterns), text):
        words(match.start())
        position = match.end()
        if match.lastgroup == "control":
            found.append({**_control(match["control"]), "style": style})
        elif match.lastgroup == "bare":
            found.append({"type": "broadcast", "range": match["bare"]})
        elif match.lastgroup == "code":
            found += _inline(match["code"], {**style, "code": True}, verbatim, literal=True)
        else:
            found += _inline(match["styled"], {**style, _STYLES[match["mark"]]: True}, verbatim)
    words(len(text))
    return found


def _control(body: str) -> Json:
    target, _, label = (unescape(part) for part in body.partition("|"))
    if target.startswith("@"):
        return {"type": "user", "user_id": target[1:]}
    if target.startswith("#"):
        return {"type": "channel", "channel_id": target[1:]}
    if target.startswith("!subteam^"):
        return {"type": "usergroup", "usergroup_id": target.removeprefix("!subteam^")}
    if target in ("!here", "!channel", "!everyone"):
        return {"type": "broadcast", "range": target[1:]}
    if date := re.match(r"!date\^(\d+)\^([^^]+)", target):
        return {"type": "date", "timestamp": int(date[1]), "format": date[2], "fallback": label}
    if target.startswith("!"):
        return {"type": "text", "text": f"<{label or target[1:]}>"}
    return {"type": "link", "url": target, "text": label or target}
