"""Failures on request, and Slack's rate limits."""

from __future__ import annotations

import math
from collections import defaultdict, deque
from dataclasses import dataclass
from fnmatch import fnmatchcase

POSTS_IN_A_BURST = 5


@dataclass
class Fault:
    method: str
    how: str | int
    times: float
    stored: bool
    delay: float
    retry_after: int


class Faults:
    def __init__(self) -> None:
        self._pending: list[Fault] = []

    def add(
        self,
        method: str,
        how: str | int,
        *,
        times: int | None = 1,
        stored: bool = False,
        delay: float = 0,
        retry_after: int = 1,
    ) -> None:
        """Fail the next `times` calls (None: all) of a method, or of a glob such as `chat.*`.

        `how` is an HTTP status (429, or 5xx with an HTML body), `"drop"` to cut the connection,
        `"slow"` to succeed after `delay` seconds, or one of Slack's error codes. With `stored`,
        the call takes effect although the app is told otherwise.
        """
        count = math.inf if times is None else times
        self._pending.append(Fault(method, how, count, stored, delay, retry_after))

    def clear(self) -> None:
        self._pending.clear()

    def take(self, method: str) -> Fault | None:
        for fault in self._pending:
            if fault.times > 0 and fnmatchcase(method, fault.method):
                fault.times -= 1
                return fault
        return None


class RateLimits:
    def __init__(self) -> None:
        self._recent: dict[str, deque[float]] = defaultdict(deque)

    def wait(self, method: str, per_minute: int, channel: object, now: float) -> int:
        """Seconds until the call is allowed; 0 counts it as made."""
        windows = [(self._recent[method], per_minute, 60)]
        if method == "chat.postMessage":
            # One a second in each channel, with short bursts tolerated.
            windows.append((self._recent[f"in {channel}"], POSTS_IN_A_BURST, POSTS_IN_A_BURST))
        for recent, most, seconds in windows:
            while recent and recent[0] <= now - seconds:
                recent.popleft()
            if len(recent) >= most:
                return max(1, math.ceil(recent[0] + seconds - now))
        for recent, _, _ in windows:
            recent.append(now)
        return 0
