"""`driftbot`, run as a user runs it."""

import os
import subprocess
import sys
from pathlib import Path

PROGRAM = str(Path(sys.executable).with_name("driftbot"))


def driftbot(*args, cwd=None, stdin=None, env=None):
    result = subprocess.run(
        [PROGRAM, *map(str, args)],
        cwd=cwd,
        input=stdin,
        env=os.environ | (env or {}),
        capture_output=True,
        text=True,
        check=False,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result
