"""Writes a line of JSON for each result. Ansible loads this file, in its own Python.

It imports nothing of driftbot's, and passes on only what a verdict needs.
"""

from __future__ import annotations

import json
import os
from typing import Any

from ansible.plugins.callback import CallbackBase  # type: ignore[import-not-found]

_KEPT = ("changed", "skipped", "failed", "diff", "checksum", "mode", "owner", "group", "state")
_TARGETS = ("dest", "path")


class CallbackModule(CallbackBase):  # type: ignore[misc]
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "stdout"
    CALLBACK_NAME = "driftbot"

    def __init__(self) -> None:
        super().__init__()
        self._handlers: set[str] = set()
        self._targets: dict[tuple[str, str], list[str]] = {}

    def v2_playbook_on_handler_task_start(self, task: Any) -> None:
        self._handlers.add(task._uuid)

    def v2_playbook_on_no_hosts_matched(self) -> None:
        _write(event="no_hosts")

    def v2_runner_on_ok(self, result: Any) -> None:
        self._report("ok", result)

    def v2_runner_on_skipped(self, result: Any) -> None:
        self._report("skipped", result)

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        self._report("ignored" if ignore_errors else "failed", result)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        self._report("unreachable", result)

    def v2_runner_item_on_ok(self, result: Any) -> None:
        """Only here are the task's arguments those of one item."""
        host, task, data = _parts(result)
        self._targets.setdefault((host.get_name(), task._uuid), []).append(_target(task, data))

    v2_runner_item_on_skipped = v2_runner_item_on_failed = v2_runner_item_on_ok

    def v2_playbook_on_stats(self, stats: Any) -> None:
        _write(event="end", hosts=sorted(stats.processed))

    def _report(self, status: str, result: Any) -> None:
        host, task, data = _parts(result)
        items, targets = [data], self._targets.pop((host.get_name(), task._uuid), None)
        if targets and len(data.get("results") or ()) == len(targets):
            items = data["results"]
        else:
            targets = [_target(task, data)]
        # The name as it is written: filled in, it could differ from run to run or hold a secret.
        written = task._ds.get("name") if isinstance(getattr(task, "_ds", None), dict) else None
        _write(
            event="result",
            status=status,
            host=host.get_name(),
            role=task._role.get_name() if task._role else "",
            name=str(written or task.action),
            action=task.action.rpartition(".")[2],
            tags=[str(tag) for tag in task.tags],
            handler=task._uuid in self._handlers,
            check_mode=bool(task.check_mode),
            changed=bool(data.get("changed")),
            message=str(data.get("msg", "")) if status in ("failed", "unreachable") else "",
            items=[_item(item, target) for item, target in zip(items, targets, strict=True)],
        )


def _parts(result: Any) -> tuple[Any, Any, Any]:
    """ansible-core 2.19 made these public."""
    if hasattr(result, "result"):
        return result.host, result.task, result.result
    return result._host, result._task, result._result


def _target(task: Any, data: Any) -> str:
    if "censored" in data:
        return ""
    return str(next((side[n] for side in (task.args, data) for n in _TARGETS if side.get(n)), ""))


def _item(data: Any, target: str) -> dict[str, Any]:
    condition = data.get("false_condition")
    return {name: data[name] for name in _KEPT if name in data} | {
        "target": target,
        "censored": "censored" in data,
        # A task that its own condition rules out is not one that the check failed to look at.
        "ruled_out": "ansible_check_mode" not in str(condition)
        and ("skip_reason" in data or "skipped_reason" in data),
    }


def _write(**event: Any) -> None:
    with open(os.environ["DRIFTBOT_ANSIBLE_EVENTS"], "a", encoding="ascii") as file:
        file.write(json.dumps(event, default=_text) + "\n")


def _text(value: Any) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
