"""The audit trail as JSON Lines and as CSV, a line at a time."""

from __future__ import annotations

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from bot.domain.chain import Row

COLUMNS = (
    "id",
    "at",
    "event",
    "actor_id",
    "actor_name",
    "source",
    "environment",
    "stack",
    "finding",
    "address",
    "incident",
    "why",
    "commit",
    "details",
    "hash",
)

# Where the separator is a semicolon or a tab, a spreadsheet starts new cells inside ours.
_INNER_FORMULA = re.compile(r'(?<=[;\t\r\n])(?=[ "]{0,100}[=+@＝＋＠－-])')


def details_of(row: Row) -> dict[str, Any]:
    """A damaged row is still shown: it is the one that somebody needs to see."""
    try:
        return dict(json.loads(row.details))
    except (ValueError, TypeError):
        return {"unreadable": str(row.details)}


def jsonl_lines(rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        yield json.dumps(_fields(row) | {"details": details_of(row)}, default=str) + "\n"


def csv_lines(rows: Iterable[Row]) -> Iterator[str]:
    line = io.StringIO()
    writer = csv.writer(line, quoting=csv.QUOTE_ALL)
    for cells in chain([COLUMNS], (map(_inert, _fields(row).values()) for row in rows)):
        writer.writerow(cells)
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _fields(row: Row) -> dict[str, Any]:
    return {name: getattr(row, name) for name in COLUMNS} | {
        "id": row.id or None,
        "finding": f"D-{row.finding}" if row.finding else None,
        "hash": row.hash or None,
    }


def _inert(value: object) -> str:
    """Spreadsheets skip leading blanks, and some read full-width signs as the plain ones."""
    text = "" if value is None else _INNER_FORMULA.sub("'", str(value))
    first = unicodedata.normalize("NFKC", text[:1])[:1]
    if first and (first in "=+-@" or first.isspace() or not first.isprintable()):
        return f"'{text}"
    return text
