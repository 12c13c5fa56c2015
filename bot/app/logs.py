"""Logs go to stderr: coloured on a terminal, JSON otherwise."""

from __future__ import annotations

import logging
import sys
import traceback

import structlog
from structlog.typing import EventDict


def configure_logs(level: str) -> None:
    terminal = sys.stderr.isatty()
    renderer = structlog.dev.ConsoleRenderer() if terminal else structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            _trace_without_values,
            renderer,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )
    # It warns whenever a chore is still running at its next turn, which is harmless.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)


def _trace_without_values(logger: object, method: str, event: EventDict) -> EventDict:
    """An exception's text can quote a secret, so only its type and its stack are logged."""
    given = event.pop("exc_info", None)
    if error := (given if isinstance(given, BaseException) else given and sys.exception()):
        stack = "".join(traceback.format_tb(error.__traceback__))
        event["exception"] = f"{stack}{type(error).__name__}"
    return event
