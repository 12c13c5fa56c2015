"""A scan of a small stack on ministack, beside the three calls that any detection needs."""

import os
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest import mock

from bot.sandbox.cloud import DUMMY_CREDENTIALS, leads_outside
from tests.engines.cloudformation.ministack import Site, ministack
from tests.engines.contract import Scanner

_RUNS = 9


def measure() -> tuple[float, float]:
    env = {k: v for k, v in os.environ.items() if not leads_outside(k)} | DUMMY_CREDENTIALS
    with (
        mock.patch.dict(os.environ, env, clear=True),
        ministack() as url,
        tempfile.TemporaryDirectory() as folder,
    ):
        site = Site(url)
        site.change_by_hand(site.first)

        def bare():
            client = site.cloudformation
            id_ = client.detect_stack_drift(StackName=site.name)["StackDriftDetectionId"]
            client.describe_stack_drift_detection_status(StackDriftDetectionId=id_)
            client.describe_stack_resource_drifts(StackName=site.name)

        with closing(Scanner(site, Path(folder))) as scan:
            assert scan().keys() == {site.first}
            return _median(bare), _median(scan)


def _median(work):
    seconds = []
    for _ in range(_RUNS):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)
