"""slime-match with the built-in bots."""

import json
import os
import pty
import signal
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from match_program import SMALL, json_lines, slime_match, standing, start_slime_match, summary
from programs import BIN, wait_for

BOTS = ["--bot", "reader", "--bot", "reader", "--bot", "camper"]


def test_the_summary_adds_up():
    printed = json.loads(slime_match(*BOTS, "--matches", 20, "--seed", 1, "--json").stdout)
    assert {row["name"]: row["seats"] for row in printed["standings"]} == {"reader": 40, "camper": 20, "wild": 1940}
    assert sum(row["wins"] for row in printed["standings"]) + printed["draws"] == printed["matches"] == 20
    assert sum(printed["eliminations"].values()) == 2000 - 20 + printed["draws"]
    assert printed["actions"] > 0 and printed["actions_per_cpu_second"] > 0 and printed["median_match_seconds"] > 60
    for row in printed["standings"]:
        assert 1 <= row["mean_place"] <= 100 and row["crashes"] == row["timeouts"] == 0
        assert row["win_rate_low"] <= row["win_rate"] <= row["win_rate_high"]


def test_nothing_depends_on_jobs():
    def outputs(jobs):
        printed = summary(*SMALL, *BOTS, "--matches", 30, "--seed", 7, "--jobs", jobs, "--events", "events",
                          "--results", f"{jobs}.jsonl")
        return printed, Path("events").read_bytes(), Path(f"{jobs}.jsonl").read_bytes()

    assert outputs(1) == outputs(5)


def test_a_drawn_seed_is_told_and_repeats_the_run():
    first = slime_match("--json")
    seed = json.loads(first.stdout)["seed"]
    assert f"--seed {seed}" in first.stderr
    assert summary("--seed", seed)["hash"] == json.loads(first.stdout)["hash"] != summary()["hash"]


def test_a_seed_is_decimal():
    assert summary("--seed", "010") == summary("--seed", 10)


def test_the_table_holds_the_same_figures():
    arguments = [*SMALL, "--bot", "Reader", "--matches", 10, "--seed", 2]
    done = slime_match(*arguments)
    row = standing(summary(*arguments), "reader")
    cells = next(line.split() for line in done.stdout.splitlines() if line.startswith("reader"))
    assert (cells[1], cells[3], cells[4], cells[7]) == (f"{row['rating']:+.2f}", "10", str(row["wins"]),
                                                        f"{row['mean_place']:.1f}")
    assert "Eliminations: duel 100.0%" in done.stdout
    assert done.stderr == ""


def test_events_tell_the_whole_match_with_its_secrets():
    printed = summary(*SMALL, "--matches", 2, "--seed", 3, "--events", "events")
    events = json_lines("events")
    kinds = Counter(event["kind"] for event in events)
    assert kinds["spawned"] == 10 and kinds["eliminated"] == sum(printed["eliminations"].values())
    assert 0 < kinds["moved"] + kinds["round"] <= printed["actions"]
    assert all("table" in event for event in events if event["kind"] == "spawned")
    order = [(event["match"], event["tick"]) for event in events]
    assert order == sorted(order)


def test_a_large_match_loses_no_event():
    summary("--set", "contestants=700", "--seed", 3, "--events", "events")
    assert Path("events").stat().st_size > 5 << 20
    assert Path("events").read_text().count('"kind":"spawned"') == 700
    assert Path("events").read_text().count('"kind":"eliminated"') >= 699


def test_a_printed_preset_plays_the_same():
    Path("mine.toml").write_text(slime_match("preset", "classic", "--set", "contestants=5").stdout)
    assert summary("--preset", "mine.toml", "--seed", 4)["hash"] == summary(*SMALL, "--seed", 4)["hash"]


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    subprocess.run([BIN / "slime-match", "--matches", "3"], stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert "] 0/3 matches" in os.read(screen, 4096).decode()


def test_ctrl_c_gives_the_standings_so_far():
    runner = start_slime_match(*SMALL, "--matches", 10**9, "--json", "--results", "results")
    wait_for(lambda: Path("results").exists() and Path("results").stat().st_size, "a result")
    runner.send_signal(signal.SIGINT)
    printed, told = runner.communicate(timeout=60)
    assert runner.returncode == 1 and "The same command resumes" in told
    assert json.loads(printed)["matches"] == len(json_lines("results"))


def test_a_lost_replay_fails_the_run_only_at_its_end():
    done = slime_match(*SMALL, "--matches", 3, "--replays", "/proc", "--json", code=1)
    assert json.loads(done.stdout)["matches"] == 3 and "3 replays could not be written" in done.stderr


def test_a_full_disk_is_a_failure():
    assert "No space left" in slime_match(*SMALL, "--events", "/dev/full", code=1).stderr


@pytest.mark.parametrize("arguments, complaint", [
    ("--matchs 3", "Did you mean '--matches'?"),
    ("--matches 0", "--matches"),
    ("--jobs x", "--jobs"),
    ("--seed -1", "--seed"),
    ("--seed 18446744073709551616", "--seed"),
    ("--bot raeder", "Did you mean 'reader'?"),
    ("--bot wild=true", "wild slimes"),
    ("--bot =true", "printable"),
    ("--bot a\x1b[0m=true", "printable"),
    ("--bot a=", "no command"),
    ("--bot a=true --bot a=false", "two different bots"),
    ("--preset royal", "royale"),
    ("--set contestant=3", "contestants"),
    ("--map nowhere.map", "nowhere.map"),
    ("--roster nowhere", "nowhere"),
    ("--shard 1/2", "--seed"),
    ("--seed 1 --shard 3/2", "--shard"),
    ("--compare --bot reader", "two different bots"),
    ("--events no/such/folder", "no/such/folder"),
    ("--results same --report ./same", "two purposes"),
    ("--json preset royale", "cannot come before"),
    ("verfy", "Did you mean 'verify'?"),
    ("verify nowhere.slime", "nowhere.slime"),
    ("rate nowhere.jsonl", "nowhere.jsonl"),
    ("join 127.0.0.1:1 --bot reader", "NAME=COMMAND"),
])
def test_bad_input_is_named(arguments, complaint):
    done = slime_match(*arguments.split(), code=2)
    assert complaint in done.stderr and done.stdout == ""
