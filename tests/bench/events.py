"""From an event in the queue to the message in Slack, with 10 stacks and with 100.

The touched stack is real OpenTofu on moto. The others are stand-ins that own 20 resources each.
"""

import asyncio
import os
import statistics
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from unittest import mock

from adapters.engines.registry import make_detectors
from bot.sandbox import trail
from bot.sandbox.cloud import Cloud
from tests.e2e.test_unmanaged import CODE
from tests.support.paper_engine import PaperEngine
from tests.support.workplace import PROD, Workplace, local_slack

ROUNDS = 5
CONFIG = """
attribution: false
environments:
  prod:
    channel: C0PROD
    events: {queue}
    stacks: [{{path: {root}, engine: opentofu}}, {{path: "paper/*"}}]
"""


async def measure(cloud, root, size):
    paper = PaperEngine()
    for stack in range(size - 1):
        for number in range(20):
            paper[f"paper/{stack}"].deploy(f"aws_sqs_queue.q{stack}_{number}")
    sqs, logs = cloud.client("sqs"), cloud.client("logs")
    queue = sqs.create_queue(QueueName=f"events-{size}")["QueueUrl"]
    (folder := root.parent / str(size)).mkdir()

    def engines(folder, config):
        return make_detectors(folder, config) | {"terraform": paper}

    times = []
    async with local_slack() as slack:
        with mock.patch("bot.app.wiring.make_detectors", engines):
            bot = await Workplace(slack, folder).start(CONFIG.format(queue=queue, root=root))
        for _ in range(ROUNDS):
            logs.put_retention_policy(logGroupName="app", retentionInDays=30)
            await bot.check()
            bot.skew += timedelta(minutes=1)  # Past the least gap between two event scans.
            logs.put_retention_policy(logGroupName="app", retentionInDays=90)
            call = trail.record("logs", "PutRetentionPolicy", {"logGroupName": "app"})
            before, start = len(slack.messages(PROD)), time.perf_counter()
            trail.send(sqs, queue, call)
            await slack.wait_for(lambda before=before: slack.messages(PROD)[before:], 120)
            times.append(time.perf_counter() - start)
        await bot.stop()
    median = statistics.median(times)
    print(f"{size} stacks: median {median:.1f} s, slowest {max(times):.1f} s (target: under 10 s)")


def main():
    with Cloud() as cloud, tempfile.TemporaryDirectory() as name:
        (root := Path(name, "app")).mkdir()
        (root / "main.tf").write_text(CODE)
        cloud.apply(root)
        with mock.patch.dict(os.environ, cloud.environ(), clear=True):
            for size in (10, 100):
                asyncio.run(measure(cloud, root, size))


if __name__ == "__main__":
    main()
