"""Bolt's listeners. Each stores what was asked, then acknowledges, and never raises."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

import structlog
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncRespond

from bot.domain.errors import NotAllowedError, UserError
from bot.domain.messages import Content
from bot.services.core import Core, DatabaseError
from bot.views.blocks import refusal
from handlers.commands import run_command
from handlers.presses import run_press
from handlers.requests import parse_command, parse_press

log = structlog.get_logger()

T = TypeVar("T")
_ANYTHING = re.compile("")


def listen(app: AsyncApp, core: Core, pool: Executor) -> None:
    async def call(work: Callable[[], T]) -> T | Content:
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except Exception as error:
            return _explain(core, error)

    @app.command(_ANYTHING)
    async def on_command(ack: AsyncAck, body: dict[str, Any]) -> None:
        answer = await call(lambda: run_command(core, parse_command(body)))
        if answer is None:
            await ack()
        else:
            await ack(text=answer.text, blocks=answer.blocks, response_type="ephemeral")

    @app.action(_ANYTHING)
    async def on_press(ack: AsyncAck, body: dict[str, Any], respond: AsyncRespond) -> None:
        answer = await call(lambda: run_press(core, parse_press(body)))
        await ack()
        if answer is not None:
            await _whisper(respond, answer)


async def _whisper(respond: AsyncRespond, content: Content) -> None:
    """Without `replace_original=False`, a refusal would overwrite the finding's message."""
    try:
        response = await respond(
            text=content.text,
            blocks=content.blocks,
            response_type="ephemeral",
            replace_original=False,
        )
        if response.status_code != 200:
            log.warning("private_answer_failed", status=response.status_code)
    except Exception as error:
        log.warning("private_answer_failed", cause=type(error).__name__)


def _explain(core: Core, error: Exception) -> Content:
    if isinstance(error, UserError):
        return refusal(str(error), error.who_can if isinstance(error, NotAllowedError) else ())
    if isinstance(error, DatabaseError):
        log.error("request_not_stored", cause=core.database.explain(error))
        return refusal("Nothing was done: my database is full or out of reach. Try again soon.")
    log.error("request_crashed", exc_info=error)
    return refusal("Something went wrong inside driftbot, and nothing was done. See its log.")
