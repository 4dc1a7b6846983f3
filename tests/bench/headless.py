"""Measures slime-match, and the baselines in ../shared/peers that do the same work."""

import functools
import json
import math
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))

from programs import BIN, ROOT  # noqa: E402

SHARED = ROOT.parent / "shared"
HELPERS = BIN.parent / "tests" / "bin"


@functools.cache
def baseline(name):
    """That baseline's program, built as its header says. None where the folder is absent."""
    source = SHARED / "peers" / f"{name}.cpp"
    if not source.exists():
        return None
    program = BIN.parent / "peers" / name
    program.parent.mkdir(exist_ok=True)
    subprocess.run(["g++", "-std=c++20", "-O2", "-DNDEBUG", source, "-o", program], check=True)
    return program


def timed_json(*command):
    """The JSON that a process prints, with its wall time and peak memory."""
    start = time.monotonic()
    result = subprocess.run(["time", "-f", "%M", *map(str, command)], capture_output=True, text=True, check=True)
    return {**json.loads(result.stdout), "seconds": time.monotonic() - start,
            "peak_mib": int(result.stderr.split()[-1]) / 1024}


def matches(count, *arguments, jobs=1):
    figures = timed_json(BIN / "slime-match", "--matches", count, "--seed", 1, "--jobs", jobs, "--json", *arguments)
    return {"ns_per_action": 1e9 / figures["actions_per_cpu_second"], "matches_per_second": count / figures["seconds"],
            "peak_mib": figures["peak_mib"]}


def model_matches(count, slimes):
    if not baseline("sim_baseline"):
        return None
    figures = timed_json(baseline("sim_baseline"), slimes, count)
    return {"ns_per_action": 1e9 / figures["actions_per_cpu_second"], "matches_per_second": count / figures["seconds"]}


def path_times(*command):
    """Microseconds a query on each Moving AI map. A wrong length stops the benchmark."""
    return [timed_json(*command, path, f"{path}.scen")["cpu_us_per_query"]
            for path in sorted(SHARED.glob("movingai/*.map"))]


def paths():
    if not baseline("boost_astar"):
        return None
    ours, theirs = path_times(BIN / "slime-match", "path"), path_times(baseline("boost_astar"))
    ratios = [boost / own for own, boost in zip(ours, theirs)]
    mean = lambda values: math.prod(values) ** (1 / len(values))  # noqa: E731
    worst = ratios.index(min(ratios))
    return {"mean": (mean(ours), mean(theirs)), "worst": (ours[worst], theirs[worst])}
