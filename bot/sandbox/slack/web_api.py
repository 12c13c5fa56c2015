"""The HTTP side of the Web API: arguments, tokens, rate limits, faults and the record."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from decimal import InvalidOperation

from aiohttp import web

from bot.sandbox.slack.faults import Fault, Faults, RateLimits
from bot.sandbox.slack.methods import METHODS, chat, files
from bot.sandbox.slack.records import Call, Json, Refused, Violation
from bot.sandbox.slack.workspace import Workspace


class WebApi:
    def __init__(self, space: Workspace, socket_url: Callable[[], str], rate_limits: bool) -> None:
        self.bot_token = f"xoxb-local-{secrets.token_hex(8)}"
        self.app_token = f"xapp-local-{secrets.token_hex(8)}"
        self.faults = Faults()
        self._space, self._socket_url = space, socket_url
        self._limits = RateLimits() if rate_limits else None

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/{method}", self._method),
            web.post("/api/{method}", self._method),
            web.post("/respond/{key}", self._respond),
            web.post("/upload/{file}", self._upload),
        ]

    async def _method(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        args = await _arguments(request)
        header = request.headers.get("Authorization", "").removeprefix("Bearer ")
        token = args.pop("token", None) or header
        response = await self._serve(request, name, args, lambda: self._run(name, token, args))
        if scopes := self._space.setting("oauth_config.scopes.bot", None):
            response.headers["x-oauth-scopes"] = ",".join(scopes)
        return response

    def _run(self, name: str, token: str, args: Json) -> Json:
        if name == "apps.connections.open":
            _authenticate(token, self.app_token, self.bot_token)
            return {"url": self._socket_url()}
        if name not in METHODS:
            raise Refused("unknown_method", "or one that the local Slack does not have")
        if name != "blocks.validate":
            _authenticate(token, self.bot_token, self.app_token)
        method = METHODS[name]
        if method.scope:
            self._space.require(method.scope)
        if self._limits:
            wait = self._limits.wait(
                name, method.per_minute, args.get("channel"), self._space.now()
            )
            if wait:
                raise Refused("ratelimited", str(wait))
        try:
            return method.run(self._space, args)
        except (KeyError, TypeError, ValueError, InvalidOperation) as error:
            raise Refused("invalid_arguments", f"missing or malformed: {error}") from error

    async def _respond(self, request: web.Request) -> web.Response:
        key, args = request.match_info["key"], await _arguments(request)
        return await self._serve(
            request, "response_url", args, lambda: chat.respond(self._space, key, args), 404
        )

    async def _upload(self, request: web.Request) -> web.Response:
        id_, content = request.match_info["file"], await request.read()
        return await self._serve(
            request, "upload", {"file": id_}, lambda: files.receive(self._space, id_, content), 404
        )

    async def _serve(
        self,
        request: web.Request,
        name: str,
        args: Json,
        run: Callable[[], Json],
        refusal_status: int = 200,
    ) -> web.Response:
        call = Call(name, args, self._space.now())
        self._space.calls.append(call)
        fault = self.faults.take(name)
        if fault:
            await asyncio.sleep(fault.delay)
            fault = None if fault.how == "slow" else fault
        try:
            answer = run() if fault is None or fault.stored else {}
        except Refused as refusal:
            call.error = refusal.error
            self._space.violations.append(Violation(name, refusal.error, refusal.detail))
            return _refusal(refusal, refusal_status)
        if fault:
            call.error = str(fault.how)
            return _failure(request, fault, refusal_status)
        return web.json_response({"ok": True, **answer})


async def _arguments(request: web.Request) -> Json:
    args: Json = dict(request.query)
    if request.content_type != "application/json":
        return args | {k: v for k, v in (await request.post()).items() if isinstance(v, str)}
    try:
        return args | (dict(await request.json()) if await request.read() else {})
    except (TypeError, ValueError):
        raise web.HTTPBadRequest(text="The body must be a JSON object.") from None


def _authenticate(token: str, right: str, other_kind: str) -> None:
    if not token:
        raise Refused("not_authed")
    if token != right:
        raise Refused("not_allowed_token_type" if token == other_kind else "invalid_auth")


def _refusal(refusal: Refused, status: int) -> web.Response:
    body: Json = {"ok": False, "error": refusal.error}
    if refusal.error == "ratelimited":
        return web.json_response(body, status=429, headers={"Retry-After": refusal.detail})
    if refusal.error == "missing_scope":
        body["needed"] = refusal.detail
    elif refusal.detail:
        body["response_metadata"] = {"messages": [f"[ERROR] {refusal.detail}"]}
    return web.json_response(body, status=status)


def _failure(request: web.Request, fault: Fault, status: int) -> web.Response:
    if fault.how in (429, "ratelimited"):
        return _refusal(Refused("ratelimited", str(fault.retry_after)), status)
    if isinstance(fault.how, int):
        page = "<html><body><h1>Server Error</h1></body></html>"
        return web.Response(status=fault.how, text=page, content_type="text/html")
    if fault.how == "drop" and request.transport:
        request.transport.abort()
    return _refusal(Refused(fault.how), status)
