"""Finds and runs the built programs. SLIME_BIN names their folder."""

import os
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("SLIME_BIN", ROOT / "build" / "bin")).resolve()
SANITIZED = bool(os.environ.get("SLIME_SANITIZE"))


def run(program, *arguments, timeout=240, **options):
    """Runs a program to its end, and gives its exit code and output as text."""
    command = [str(BIN / program), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)


def wait_for(condition, what, timeout=60):
    """Gives the first true value of condition()."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {timeout} s for {what}"
        time.sleep(0.02)
    return value


def shared_data(name):
    """A folder of outside test data, which lies beside the checkout."""
    folder = ROOT.parent / "shared" / name
    if not folder.is_dir():
        pytest.skip(f"{folder} is not here")
    return folder
