"""usage: bot_turns.py [SLIME_MATCH]

The runner's own CPU for each turn of an external bot, beside a bare pipe round trip of the same size.
"""

import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from headless import BIN, HELPERS


@dataclass
class TurnCost:
    runner_us: float  # The process's CPU, less what as many matches take with no bot.
    with_matches_us: float
    pipe_us: float
    prompt_bytes: int

    @property
    def ratio(self) -> float:
        return self.runner_us / self.pipe_us


def run_for_own_cpu(command: list[str]) -> tuple[str, float]:
    """The output and CPU seconds of a process. wait() would add its children's, so they are read just before."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return output, (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure_once(slime_match: Path, logs: Path, bots: int) -> TurnCost:
    peer = HELPERS / "pipe_round_trip"
    # On one core a round trip wakes no other, which makes it several times cheaper and the comparison the hardest.
    pinned = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    matches = [*pinned, str(slime_match), "--matches", str(1000 // bots), "--seed", "1", "--jobs", "1", "--json"]
    _, idle_seconds = run_for_own_cpu(matches)
    output, seconds = run_for_own_cpu(
        [*matches, *["--bot", f"bot={shlex.quote(str(peer))} bot"] * bots, "--logs", str(logs)])
    bot = next(row for row in json.loads(output)["standings"] if row["name"] == "bot")
    assert bot["crashes"] == bot["timeouts"] == 0
    counts = [int(word) for word in (logs / "bot.log").read_text().split()]
    size, turns = sum(counts[1::2]) // sum(counts[::2]), bot["turns"]
    bare = subprocess.run([*pinned, str(peer), str(turns), str(size)], capture_output=True, check=True).stdout
    return TurnCost(1e6 * (seconds - idle_seconds) / turns, 1e6 * seconds / turns, 1e6 * float(bare), size)


def measure_bot_turns(slime_match: Path, bots: int = 1, runs: int = 5) -> TurnCost:
    """In royale with that many bots: the run with the median ratio."""
    with tempfile.TemporaryDirectory() as folder:
        costs = [measure_once(slime_match, Path(folder), bots) for _ in range(runs)]
    median = statistics.median_high(cost.ratio for cost in costs)
    return next(cost for cost in costs if cost.ratio == median)


if __name__ == "__main__":
    program = Path(sys.argv[1]) if len(sys.argv) > 1 else BIN / "slime-match"
    for seated in (1, 25):
        result = measure_bot_turns(program, seated)
        print(f"{seated:2} bots: {result.runner_us:.1f} us a turn ({result.with_matches_us:.1f} with the matches); "
              f"a bare round trip of {result.prompt_bytes} bytes: {result.pipe_us:.1f} us; "
              f"ratio {result.ratio:.1f} (target: at most 5)")
