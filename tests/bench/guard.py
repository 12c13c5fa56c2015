"""`driftbot guard` on a plan of 1,000 resources, from its start to its exit."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from tests.bench.judging import large_plan
from tests.support.command_line import driftbot


def main():
    with tempfile.TemporaryDirectory() as name:
        Path(name, "plan.json").write_text(json.dumps(large_plan(1000)))
        Path(name, "driftbot.yaml").write_text("environments: {prod: {stacks: [{path: web}]}}")
        env, times = (
            {"DRIFTBOT_DATA_DIR": f"{name}/data", "DATABASE_URL": "", "DRIFTBOT_URL": ""},
            [],
        )
        driftbot("check", cwd=name, env=env)
        for _ in range(5):
            start = time.perf_counter()
            result = driftbot("guard", "prod/web", "--plan", "plan.json", cwd=name, env=env)
            times.append(time.perf_counter() - start)
            assert result.returncode == 2, result.stderr
    print(f"guard, 1,000 resources: {statistics.median(times):.2f} s (target: under 2 s)")


if __name__ == "__main__":
    main()
