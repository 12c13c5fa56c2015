"""CloudTrail for the demo and the tests, because moto records no events."""

from __future__ import annotations

import json
import re
import threading
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from bot.sandbox.cloud import ACCOUNT, REGION

CONSOLE = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
COMMAND_LINE = "aws-cli/2.27.0 md/awscrt#0.26.1 ua/2.1 os/linux#6.8.0 lang/python#3.13.3"
TERRAFORM = (
    "APN/1.0 HashiCorp/1.0 Terraform/1.11.5 (+https://www.terraform.io) "
    "terraform-provider-aws/6.46.0 aws-sdk-go-v2/1.39.0 os/linux"
)

Record = dict[str, Any]

_PAGE = 50
_KEYS = frozenset(
    {
        "AccessKeyId",
        "EventId",
        "EventName",
        "EventSource",
        "ReadOnly",
        "ResourceName",
        "ResourceType",
        "Username",
    }
)


def record(
    service: str,
    name: str,
    request: Mapping[str, Any] | None,
    response: Mapping[str, Any] | None = None,
    *,
    session: str = "ops-admin",
    role: str = "Operators",
    agent: str = CONSOLE,
    at: datetime | None = None,
    region: str = REGION,
    account: str = ACCOUNT,
    **fields: Any,
) -> Record:
    """What CloudTrail would write of a role session's call. `fields` replace the record's own."""
    return {
        "eventVersion": "1.10",
        "userIdentity": {
            "type": "AssumedRole",
            "principalId": f"AROAEXAMPLE:{session}",
            "arn": f"arn:aws:sts::{account}:assumed-role/{role}/{session}",
            "accountId": account,
            "sessionContext": {
                "sessionIssuer": {
                    "type": "Role",
                    "arn": f"arn:aws:iam::{account}:role/{role}",
                    "accountId": account,
                    "userName": role,
                }
            },
        },
        "eventTime": f"{(at or datetime.now(UTC)).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "eventSource": f"{service}.amazonaws.com",
        "eventName": name,
        "awsRegion": region,
        "sourceIPAddress": "192.0.2.1",
        "userAgent": agent,
        "requestParameters": request,
        "responseElements": response,
        "requestID": str(uuid.uuid4()),
        "eventID": str(uuid.uuid4()),
        "readOnly": False,
        "eventType": "AwsApiCall",
        "managementEvent": True,
        "recipientAccountId": account,
        "eventCategory": "Management",
        **fields,
    }


def message(call: Record) -> str:
    """The record as EventBridge delivers it."""
    return json.dumps(
        {
            "version": "0",
            "id": str(uuid.uuid4()),
            "detail-type": "AWS API Call via CloudTrail",
            "source": f"aws.{call['eventSource'].partition('.')[0]}",
            "account": call["recipientAccountId"],
            "time": call["eventTime"],
            "region": call["awsRegion"],
            "resources": [],
            "detail": call,
        }
    )


def send(sqs: Any, queue_url: str, call: Record) -> None:
    sqs.send_message(QueueUrl=queue_url, MessageBody=message(call))


@dataclass(frozen=True, slots=True)
class Lookup:
    region: str
    access_key: str
    attributes: tuple[tuple[str, str], ...]
    error: str


class _RefusedError(Exception):
    """Its text is AWS's error code."""


class LocalTrail:
    """LookupEvents for one account, on loopback. Use it in a `with` block, or start and stop it."""

    def __init__(self, per_second: int = 2) -> None:
        self.per_second = per_second
        self.denied = False
        self.failures: list[str] = []
        """Error codes for the next requests, one each."""
        self.lookups: list[Lookup] = []
        self._events: list[tuple[str, Record]] = []
        self._served: dict[str, list[float]] = {}
        self._tokens: dict[str, tuple[object, list[Record]]] = {}
        self._lock = threading.Lock()
        self._server: ThreadingHTTPServer | None = None

    def start(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def env(self) -> dict[str, str]:
        port = self._server.server_port if self._server else 0
        return {"AWS_ENDPOINT_URL_CLOUDTRAIL": f"http://127.0.0.1:{port}"}

    def add(self, call: Record, names: Sequence[str] = ()) -> None:
        """Only `names` find it by `ResourceName`; AWS too indexes many calls under none."""
        event = {
            "EventId": call["eventID"],
            "EventName": call["eventName"],
            "EventSource": call["eventSource"],
            "EventTime": datetime.fromisoformat(call["eventTime"]).timestamp(),
            "ReadOnly": str(call.get("readOnly", False)).lower(),
            "Username": call["userIdentity"].get("arn", "").rpartition("/")[2],
            "Resources": [{"ResourceName": name} for name in names],
            "CloudTrailEvent": json.dumps(call),
        }
        with self._lock:
            self._events.append((call["awsRegion"], event))

    def answer(self, region: str, access_key: str, query: Record) -> tuple[int, Record]:
        attributes = tuple(
            (item["AttributeKey"], item["AttributeValue"])
            for item in query.get("LookupAttributes", ())
        )
        with self._lock:
            try:
                self._admit(region)
                page, error = self._page(region, attributes, query), ""
            except _RefusedError as refusal:
                page, error = {"__type": str(refusal), "message": str(refusal)}, str(refusal)
            self.lookups.append(Lookup(region, access_key, attributes, error))
        return 400 if error else 200, page

    def _admit(self, region: str) -> None:
        if self.denied:
            raise _RefusedError("AccessDeniedException")
        if self.failures:
            raise _RefusedError(self.failures.pop(0))
        now = time.monotonic()
        recent = [at for at in self._served.get(region, ()) if now - at < 1]
        if len(recent) >= self.per_second:
            raise _RefusedError("ThrottlingException")
        self._served[region] = [*recent, now]

    def _page(self, region: str, attributes: tuple[tuple[str, str], ...], query: Record) -> Record:
        start, end = query.get("StartTime", 0), query.get("EndTime", float("inf"))
        size = query.get("MaxResults", _PAGE)
        if len(attributes) > 1 or any(key not in _KEYS for key, _ in attributes):
            raise _RefusedError("InvalidLookupAttributesException")
        if not 1 <= size <= _PAGE:
            raise _RefusedError("InvalidMaxResultsException")
        if start > end:
            raise _RefusedError("InvalidTimeRangeException")
        asked = (region, attributes, start, end)
        if "NextToken" in query:
            first_asked, events = self._tokens.get(query["NextToken"], (None, []))
            if first_asked != asked:
                raise _RefusedError("InvalidNextTokenException")
        else:
            events = [
                event
                for where, event in self._events
                if where == region
                and start <= event["EventTime"] <= end
                and all(_has(event, *attribute) for attribute in attributes)
            ]
            events.sort(key=lambda event: -event["EventTime"])
        if len(events) <= size:
            return {"Events": events}
        self._tokens[token := uuid.uuid4().hex] = asked, events[size:]
        return {"Events": events[:size], "NextToken": token}


def _has(event: Record, key: str, value: str) -> bool:
    return any(holder.get(key) == value for holder in (event, *event["Resources"]))


def _handler(trail: LocalTrail) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            scope = re.search(
                r"Credential=([^/]+)/\d+/([^/]+)/", self.headers["Authorization"] or ""
            )
            answer: Record
            if not self.headers.get("X-Amz-Target", "").endswith(".LookupEvents"):
                status, answer = 400, {"__type": "UnknownOperationException"}
            elif not scope:
                status, answer = 400, {"__type": "MissingAuthenticationTokenException"}
            else:
                status, answer = trail.answer(scope[2], scope[1], json.loads(body))
            data = json.dumps(answer).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/x-amz-json-1.1")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_: Any) -> None:
            """The demo's terminal is not for this."""

    return Handler
