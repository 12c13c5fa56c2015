"""Each engine's scan beside its bare command. Name some to run only those."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

ENGINES = sorted(p.stem.removeprefix("engine_") for p in Path(__file__).parent.glob("engine_*.py"))


def report(engine):
    bare, scan = import_module(f"tests.bench.engine_{engine}").measure()
    overhead = f"{scan - bare:+.2f} s, {scan / bare - 1:+.0%}"
    print(f"{engine}: bare {bare:.2f} s, scan {scan:.2f} s: {overhead} (target: 10% or 0.3 s)")


if __name__ == "__main__":
    if len(sys.argv) == 2:
        report(sys.argv[1])
    else:
        for name in sys.argv[1:] or ENGINES:
            subprocess.run([sys.executable, "-m", "tests.bench.engines", name], check=True)
