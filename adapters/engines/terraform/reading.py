"""Turns a scan's plan file into a verdict. Runs in a child process: plans can be very large."""

from __future__ import annotations

import json
from pathlib import Path

from adapters.engines.terraform.modules import ignore_changes
from adapters.engines.terraform.plan import judge_plan, read_plan
from bot.domain.scans import History, Verdict


def judge_file(
    file: Path, root: Path, tree: Path, engine: str, history: History, secrets: set[str]
) -> Verdict:
    # Without the copy's prefix, `abspath()` and `path.cwd` give what they gave at the apply.
    prefix = json.dumps(str(tree), ensure_ascii=False)[1:-1].encode()
    plan = read_plan(file.read_bytes().replace(prefix, b""))
    return judge_plan(plan, history, ignore_changes(root, engine), sorted(secrets))
