"""Reads the queues of cloud events. Every process does; SQS gives a message to one of them."""

from __future__ import annotations

import threading
from collections.abc import Sequence

import structlog

from bot.domain.scans import ScanError
from bot.ports import EventFeed
from bot.services import events
from bot.services.core import Core, DatabaseError, StoppingError

log = structlog.get_logger()

_LONGEST_PAUSE = 60


class Feeds:
    def __init__(self, core: Core, feeds: Sequence[EventFeed]) -> None:
        self._core, self._feeds = core, feeds
        self._closed = threading.Event()
        self._threads = [threading.Thread(target=self._read, args=[feed]) for feed in feeds]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._closed.set()
        for feed, thread in zip(self._feeds, self._threads, strict=True):
            feed.close()
            thread.join()

    def _read(self, feed: EventFeed) -> None:
        pause = 0
        while not self._closed.wait(pause):
            pause = min(pause * 2 + 1, _LONGEST_PAUSE)
            try:
                deliveries = feed.receive()
                events.receive(self._core, [one.event for one in deliveries if one.event])
                if deliveries:
                    feed.delete(deliveries)
                pause = 0
            except ScanError as error:
                log.error("events_not_read", cause=str(error))
            except DatabaseError as error:
                log.error("events_not_stored", cause=self._core.database.explain(error))
            except StoppingError:
                return
            except Exception:
                log.exception("events_crashed")
