"""Times the jobs that no target names, at a usual size and at ten times that. Each function gives milliseconds."""

import json
import math
import random
import subprocess
import tempfile
import time
from pathlib import Path

import network
from headless import BIN, HELPERS

BOTS = [word for bot in ("random", "camper", "evader", "hunter", "reader") for word in ("--bot", bot)]


def match_ms(*arguments):
    """The wall time of a whole process, on one thread."""
    start = time.monotonic()
    subprocess.run([BIN / "slime-match", *map(str, arguments)], check=True, capture_output=True)
    return (time.monotonic() - start) * 1000


def play_ms(*arguments):
    return match_ms("--seed", 1, "--jobs", 1, *arguments)


def start_up(_, contestants):
    return play_ms("--set", f"contestants={contestants}")


def sit_still(_, contestants):
    """A tenth are campers, which all call every wild slime on one tick. The final pairing comes a second later."""
    return play_ms("--preset", "classic", "--set", f"contestants={contestants}", "--set", "time_limit_seconds=4",
                   *["--bot", "camper"] * (contestants // 10))


def generate_map(_, tiles):
    """A match that two slimes finish at once."""
    side = math.isqrt(tiles)
    rules = [f"map.width={side}", f"map.height={side}", "contestants=2", "time_limit_seconds=1"]
    return play_ms("--preset", "ice", *(word for rule in rules for word in ("--set", rule)))


def load_map(folder, tiles):
    side, dice = math.isqrt(tiles), random.Random(1)
    rows = ("".join(dice.choices(".#", (9, 1), k=side)) for _ in range(side))
    (folder / "map.toml").write_text("[map]\nground = '''\n" + "\n".join(rows) + "'''\n")
    return match_ms("preset", "royale", "--map", folder / "map.toml")


def write_events(folder, matches):
    return play_ms("--matches", matches, "--events", folder / "events.jsonl")


def record(folder, matches):
    return play_ms("--matches", matches, "--replays", folder)


def verify(folder, matches):
    record(folder, matches)
    return match_ms("verify", *folder.glob("*.slime"))


def seek(folder, contestants):
    play_ms("--set", f"contestants={contestants}", "--replays", folder)
    return json.loads(subprocess.check_output([HELPERS / "replay_seek", *folder.glob("*.slime")]))["us"] / 1000


def rate(folder, matches):
    """The results of 2,000 real matches of five bots, repeated under new indexes."""
    play_ms("--matches", 2000, *BOTS, "--results", folder / "played.jsonl")
    rests = [line.split(",", 3)[3] for line in (folder / "played.jsonl").read_text().splitlines(keepends=True)]
    with (folder / "results.jsonl").open("w") as results:
        results.writelines(f'{{"version":1,"match":{index},"matches":{matches},{rests[index % len(rests)]}'
                           for index in range(matches))
    return match_ms("rate", folder / "results.jsonl", "--report", folder / "report.html")


def join(_, clients):
    return network.join_storm(clients)["join_seconds"] * 1000


def start_server(_, results):
    return network.leaderboard(results)["start_ms"]


def show_leaderboard(_, results):
    return network.leaderboard(results)["leaderboard_ms"]


JOBS = [
    ("Start `slime-match` and play one match of {:,} slimes", start_up, 1000),
    ("A `classic` of {:,}, in which a tenth sit still at once", sit_still, 10_000),
    ("Generate and survey an `ice` map of {:,} tiles", generate_map, 1_000_000),
    ("Load a drawn map of {:,} tiles", load_map, 1_000_000),
    ("Play {:,} matches with `--events`", write_events, 200),
    ("Play {:,} matches with `--replays`", record, 200),
    ("Verify {:,} replays", verify, 200),
    ("Seek in a replay of {:,} slimes", seek, 1000),
    ("`rate --report` on {:,} matches", rate, 1_000_000),
    ("{:,} clients join at once, under TLS", join, 5000),
    ("Start a server that has {:,} results", start_server, 1_000_000),
    ("`ctl leaderboard` with {:,} results", show_leaderboard, 1_000_000),
]


def milliseconds(job, size):
    with tempfile.TemporaryDirectory() as folder:
        return job(Path(folder), size)
