"""A running bot, as a deploy pipeline reaches it over HTTP."""

from __future__ import annotations

import json
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from bot.config.forges import may_carry_token
from bot.domain.errors import UserError

_SECONDS = 60


class _NoRedirects(HTTPRedirectHandler):
    """The token is for the bot's own address."""

    def redirect_request(self, *_: Any) -> None:
        return None


def call(url: str, token: str | None, route: str, body: dict[str, Any]) -> dict[str, Any]:
    if not may_carry_token(url):
        raise UserError("DRIFTBOT_URL must be the bot's https address, or an http one on loopback.")
    if not token or not (token.isascii() and token.isprintable()):
        raise UserError("Set DRIFTBOT_API_TOKEN to the token that the bot has.")
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    request = Request(f"{url.rstrip('/')}/api/{route}", json.dumps(body).encode(), headers)
    opener = build_opener(_NoRedirects, ProxyHandler({} if url.startswith("http:") else None))
    try:
        with opener.open(request, timeout=_SECONDS) as response:
            answer = json.load(response)
    except HTTPError as error:
        raise UserError(_explain(error)) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", type(error).__name__)
        raise UserError(f"The bot at {url} gave no answer ({cause}). Check DRIFTBOT_URL.") from None
    if not isinstance(answer, dict) or answer.get("format") != 1:
        raise UserError(f"What answers at {url} is not driftbot. Check DRIFTBOT_URL.")
    return answer


def _explain(error: HTTPError) -> str:
    if error.code == 404:
        return "The bot has no such route. It is off until the bot has a DRIFTBOT_API_TOKEN."
    try:
        return str(json.load(error)["error"])[:1000]
    except (OSError, ValueError, KeyError, TypeError):
        return f"The bot answered with status {error.code}. Check DRIFTBOT_URL, and its log."
