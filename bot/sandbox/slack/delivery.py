"""Gets a payload to the app, over Socket Mode or signed HTTP, and waits for its answer."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import hmac
import json
import secrets
import time
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from bot.sandbox.slack.records import APP_ID, Ack, Json, Violation
from bot.sandbox.slack.workspace import Workspace

CONNECTIONS = 10


class _Undelivered(Exception):
    pass


class Delivery:
    def __init__(self, space: Workspace, ack_seconds: float) -> None:
        self.signing_secret = secrets.token_hex(16)
        self.request_url: str | None = None
        self.refusals = 0
        self.sockets: list[web.WebSocketResponse] = []
        self._space, self._ack_seconds = space, ack_seconds
        self._tickets: set[str] = set()
        self._waiting: dict[str, asyncio.Future[Json]] = {}
        self._turn = 0

    def socket_url(self) -> str:
        ticket = secrets.token_hex(12)
        self._tickets.add(ticket)
        return f"ws{self._space.url.removeprefix('http')}/socket?ticket={ticket}"

    async def accept(self, request: web.Request) -> web.WebSocketResponse:
        ticket = request.query.get("ticket", "")
        if ticket not in self._tickets:
            raise web.HTTPUnauthorized(text="Call apps.connections.open for a new URL.")
        self._tickets.remove(ticket)
        if self.refusals:
            self.refusals -= 1
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        if len(self.sockets) >= CONNECTIONS:
            self._space.violations.append(Violation("socket", "too_many_websockets"))
            await socket.send_json({"type": "disconnect", "reason": "too_many_websockets"})
            return socket
        self.sockets.append(socket)
        try:
            hello = {"num_connections": len(self.sockets), "connection_info": {"app_id": APP_ID}}
            await socket.send_json({"type": "hello", **hello})
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    answer = frame.json()
                    waiting = self._waiting.get(answer.get("envelope_id"))
                    if waiting and not waiting.done():
                        waiting.set_result(answer.get("payload") or {})
        finally:
            if socket in self.sockets:
                self.sockets.remove(socket)
        return socket

    async def disconnect(self, reason: str | None) -> None:
        """With a reason, ask the apps to reconnect as Slack does; without, just hang up."""
        for socket in list(self.sockets):
            if reason:
                self.sockets.remove(socket)
                with contextlib.suppress(ConnectionError):
                    await socket.send_json({"type": "disconnect", "reason": reason})
            else:
                await socket.close()

    async def send(self, kind: str, payload: Json, *, attempt: int = 0) -> Ack:
        """`kind` is the envelope's type: `slash_commands`, `interactive` or `events_api`."""
        started = time.perf_counter()
        answer: Json = {}
        failure = None
        try:
            async with asyncio.timeout(self._ack_seconds):
                if self.request_url:
                    answer = await self._over_http(self.request_url, kind, payload, attempt)
                else:
                    answer = await self._over_socket(kind, payload, attempt)
        except TimeoutError:
            failure = "operation_timeout"
        except (aiohttp.ClientError, ConnectionError):
            failure = "dispatch_failed"
        except _Undelivered as error:
            failure = str(error)
        latency = time.perf_counter() - started
        # An app on this same event loop can block the timer along with itself.
        if latency > self._ack_seconds:
            answer, failure = {}, "operation_timeout"
        if failure:
            subject = payload.get("command") or payload["type"]
            self._space.violations.append(Violation("ack", failure, subject))
        return Ack(latency, failure, answer)

    async def _over_socket(self, kind: str, payload: Json, attempt: int) -> Json:
        if not self.sockets:
            raise _Undelivered("dispatch_failed")
        id_ = secrets.token_hex(12)
        envelope: Json = {"envelope_id": id_, "type": kind, "payload": payload}
        envelope["accepts_response_payload"] = kind != "events_api"
        if kind == "events_api":
            envelope |= {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        self._turn += 1
        self._waiting[id_] = asyncio.get_running_loop().create_future()
        try:
            await self.sockets[self._turn % len(self.sockets)].send_json(envelope)
            return await self._waiting[id_]
        finally:
            del self._waiting[id_]

    async def _over_http(self, url: str, kind: str, payload: Json, attempt: int) -> Json:
        if kind == "events_api":
            body, content_type = json.dumps(payload), "application/json"
        else:
            form = {"payload": json.dumps(payload)} if kind == "interactive" else payload
            body, content_type = urlencode(form), "application/x-www-form-urlencoded"
        # The app checks this against the real clock, wherever the workspace's has been moved.
        stamp = str(int(time.time()))
        mac = hmac.new(self.signing_secret.encode(), f"v0:{stamp}:{body}".encode(), hashlib.sha256)
        headers = {
            "Content-Type": content_type,
            "X-Slack-Request-Timestamp": stamp,
            "X-Slack-Signature": f"v0={mac.hexdigest()}",
        }
        if attempt:
            headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"}
        async with aiohttp.request("POST", url, data=body.encode(), headers=headers) as response:
            text = await response.text()
            if response.status != 200:
                raise _Undelivered(f"http_{response.status}")
            if text and response.content_type == "application/json":
                return dict(json.loads(text))
            return {"text": text} if text else {}
