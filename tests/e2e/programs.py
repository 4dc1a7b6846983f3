"""Finds and runs the built programs. SLIME_BIN names their folder."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("SLIME_BIN", ROOT / "build" / "bin")).resolve()
SANITIZED = bool(os.environ.get("SLIME_SANITIZE"))
# A command to run a program under. A sanitizer reserves terabytes, so it runs with no cap.
MEMORY_CAP = [] if SANITIZED else ["prlimit", f"--data={256 << 20}"]


def run(program, *arguments, timeout=240, prefix=(), **options):
    """Runs a program to its end, and gives its exit code and output as text."""
    command = [*prefix, str(BIN / program), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)


class Running:
    """A program in the background, as `process`, with its stderr in `log_file`. It must exit with 0 when stopped."""

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        if error:
            self.kill()
            print(self.log()[-8000:])
        elif self.process.returncode is None:
            assert self.stop() == 0, self.log()[-8000:]

    def stop(self, how=signal.SIGTERM):
        """Gives the exit code."""
        self.process.send_signal(how)
        try:
            return self.process.wait(60)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        return self.log_file.read_text()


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
