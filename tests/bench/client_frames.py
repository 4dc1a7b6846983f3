"""What a frame of slime-client costs in `royale` and in `mega`. Run alone, it takes the client's path."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Both matches show the same things: no duel panel, and no storm yet. Nobody crowds round the idle player.
RULES = ["server.lobby_seconds=0", "server.record=false", "duels.enabled=false", "toward_range=0", "notice_range=0",
         "storm.delay_seconds=600", "grace_ticks=1"]


@dataclass
class FrameTimes:
    royale_ms: float
    mega_ms: float

    @property
    def ratio(self):
        return self.mega_ms / self.royale_ms


def frame_ms(client, preset):
    """The CPU time of taking messages and drawing, over 120 frames of a real practice match, after 120 to warm up."""
    command = [client, "--verbose", "--practice", "--preset", preset, *(w for rule in RULES for w in ("--set", rule))]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "SDL_VIDEODRIVER": "dummy",
                       "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
            times = []
            for line in process.stderr:
                times += map(float, re.findall(r"frame time: (\S+) ms", line))
                if len(times) == 2 or "screen: trouble" in line:
                    break
            process.terminate()
    if len(times) < 2:
        raise RuntimeError(f"slime-client did not play {preset}")
    return times[1]


def measure_client_frames(client, runs=5):
    """Medians of runs taken in turn. Each has a new map and spawn."""
    pairs = [(frame_ms(client, "royale"), frame_ms(client, "mega")) for _ in range(runs)]
    return FrameTimes(*map(statistics.median, zip(*pairs)))


if __name__ == "__main__":
    built = Path(__file__).resolve().parents[2] / "build" / "bin" / "slime-client"
    measured = measure_client_frames(sys.argv[1] if sys.argv[1:] else built)
    print(f"royale {measured.royale_ms:.2f} ms a frame, mega {measured.mega_ms:.2f} ms: {measured.ratio:.2f}x")
