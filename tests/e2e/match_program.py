"""Runs slime-match, and the bots that its tests enter."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from programs import BIN, ROOT, run

EXAMPLES = ROOT / "client" / "python" / "examples"
SMALL = ["--preset", "classic", "--set", "contestants=5"]


def python(script, *arguments):
    """A shell command."""
    return shlex.join([sys.executable, "-B", str(script), *map(str, arguments)])


def puppet(*arguments):
    return python(Path(__file__).with_name("puppet_bot.py"), *arguments)


RANDOM_BOT = python(EXAMPLES / "random_bot.py")


def slime_match(*arguments, code=0, **options):
    done = run("slime-match", *arguments, **options)
    assert done.returncode == code, done.stderr
    return done


def start_slime_match(*arguments, **options):
    return subprocess.Popen([BIN / "slime-match", *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                            text=True, **options)


def summary(*arguments, **options):
    """What --json prints, less its one figure that is a measurement."""
    printed = json.loads(slime_match(*arguments, "--json", **options).stdout)
    printed.pop("actions_per_cpu_second", None)
    return printed


def standing(printed, name):
    return next(row for row in printed["standings"] if row["name"] == name)


def json_lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def shell(command):
    """Runs a command as a user with slime-match on the PATH would."""
    environment = os.environ | {"PATH": f"{BIN}:{os.environ['PATH']}"}
    return subprocess.run(command, shell=True, check=True, capture_output=True, text=True, env=environment)


def processes_in(folder):
    """The ids of the other processes that work in that folder."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        try:
            if int(entry.name) != os.getpid() and (entry / "cwd").readlink() == folder.resolve():
                found.append(int(entry.name))
        except OSError:
            continue
    return found
