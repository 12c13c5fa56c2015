"""CloudTrail for the demo: what its scenes do is recorded, and sent to the bot's queue."""

from __future__ import annotations

from typing import Any

from bot.sandbox import trail
from bot.sandbox.cloud import Cloud

QUEUE = "driftbot-events"
_SERVICES = ("autoscaling", "ec2", "iam", "logs", "s3", "ssm")
_READS = ("Describe", "Get", "List")
# CloudTrail's own spelling, where it is not the API's.
_RENAMED = {"Bucket": "bucketName"}


def record_calls(cloud: Cloud, history: trail.LocalTrail, session: str) -> str:
    """From now on, writes through `cloud.client` count as `session`'s. Returns the queue's URL."""
    sqs = cloud.client("sqs")
    url: str = sqs.create_queue(QueueName=QUEUE)["QueueUrl"]

    def keep(params: dict[str, Any], context: dict[str, Any], **_: object) -> None:
        context["request"] = _spelled(params)

    def send(model: Any, parsed: dict[str, Any], context: dict[str, Any], **_: object) -> None:
        if "Error" not in parsed and not model.name.startswith(_READS):
            service = model.service_model.endpoint_prefix
            call = trail.record(service, model.name, context["request"], session=session)
            history.add(call)
            trail.send(sqs, url, call)

    for service in _SERVICES:
        hooks = cloud.client(service).meta.events
        hooks.register("provide-client-params", keep)
        hooks.register("after-call", send)
    return url


def _spelled(value: Any) -> Any:
    if isinstance(value, dict):
        return {_RENAMED.get(k, k[:1].lower() + k[1:]): _spelled(v) for k, v in value.items()}
    return list(map(_spelled, value)) if isinstance(value, list) else value
