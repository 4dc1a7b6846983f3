"""The built-in presets meet their balance targets, and what the docs teach works."""

import json
import re

import pytest
from programs import ROOT, SANITIZED, run, shared_data

THEMED = ["earth", "fire", "ice", "air", "dungeon", "mansion", "siege"]
CREATURES_AND_HAZARDS = ["creature", "burned", "drowned", "fell"]
statistical = pytest.mark.skipif(SANITIZED, reason="the same matches are counted in the Release build")


def play(*arguments, matches=1):
    result = run("slime-match", *arguments, "--matches", matches, "--seed", 1, "--json")
    assert result.returncode == 0, result.stderr
    summary = json.loads(result.stdout)
    assert summary["matches"] == matches
    return summary


def share_of(summary, causes):
    return sum(summary["eliminations"][cause] for cause in causes) / sum(summary["eliminations"].values())


def win_rate(summary, name):
    return next(row["wins"] / row["seats"] for row in summary["standings"] if row["name"] == name)


def events_of(tmp_path, *arguments):
    play(*arguments, "--events", "events.jsonl")
    return [json.loads(line) for line in (tmp_path / "events.jsonl").read_text().splitlines()]


@statistical
def test_royale_meets_its_targets():
    summary = play("--bot", "reader", matches=2000)
    assert 180 <= summary["median_match_seconds"] <= 300
    assert share_of(summary, ["storm"]) < 0.10
    assert summary["draws"] < 0.005 * 2000
    assert win_rate(summary, "reader") >= 0.08


@statistical
@pytest.mark.parametrize("preset", THEMED)
def test_a_themed_battle_meets_its_targets(preset):
    summary = play("--preset", preset, "--bot", "reader", matches=500)
    assert 0.05 <= share_of(summary, CREATURES_AND_HAZARDS) <= 0.40
    assert share_of(summary, ["storm"]) < 0.10
    assert win_rate(summary, "reader") >= 0.03
    assert 0.05 <= share_of(play("--preset", preset, matches=500), CREATURES_AND_HAZARDS) <= 0.40


@pytest.mark.parametrize("preset", ["royale", "classic", *THEMED])
@pytest.mark.parametrize("bot", ["reader", "camper", "evader"])
def test_every_match_ends_with_twenty_of_one_bot(preset, bot):
    summary = play("--preset", preset, *["--bot", bot] * 20, matches=1 if SANITIZED else 50)
    assert summary["median_match_seconds"] < 480


@statistical
def test_a_scripted_player_finishes_the_story():
    assert win_rate(play("--preset", "story", "--bot", "reader", matches=500), "reader") > 0.95


@pytest.fixture
def examples(tmp_path):
    """Saves each file that the guide shows."""
    for text, name in re.findall(r"```toml\n(# (\S+)\n.*?)```", (ROOT / "docs/presets.md").read_text(), re.S):
        (tmp_path / name).write_text(text)


def test_the_guides_preset(examples):
    assert play("--preset", "brawl.toml")["standings"][0]["seats"] == 40


def test_the_guides_map(examples, tmp_path):
    for arguments in (["--preset", "keep.toml"], ["--preset", "siege", "--map", "keep.toml"]):
        spawns = {(event["x"], event["y"]) for event in events_of(tmp_path, *arguments) if event["kind"] == "spawned"}
        assert {(1, 1), (10, 1), (1, 6), (10, 6), (6, 1)} <= spawns


def test_the_guides_species_appears_leaps_and_bites(examples, tmp_path):
    events = events_of(tmp_path, "--preset", "hares.toml")
    hares = {event["body"] for event in events if event["kind"] == "spawned" and event["amount"] > 1}
    assert len(hares) == 10
    leaps = [event for event in events if event["kind"] == "moved" and event["body"] in hares]
    areas = [abs((leap["to"]["x"] - leap["x"]) * (leap["to"]["y"] - leap["y"])) for leap in leaps]
    assert areas.count(2) > 0.95 * len(leaps)  # The rest are pushes.
    assert any(event["kind"] == "hurt" and event["other"] in hares and event["amount"] == 2 for event in events)


def test_path_counts_a_wrong_length(tmp_path):
    (tmp_path / "a.map").write_text("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
    (tmp_path / "a.scen").write_text("version 1\n0 a 3 2 0 0 2 0 4\n0 a 3 2 0 0 2 0 2.83\n")
    result = run("slime-match", "path", "a.map", "a.scen")
    assert (result.returncode, json.loads(result.stdout)["mismatches"]) == (1, 1)


@statistical
def test_every_moving_ai_path_is_optimal():
    results = [json.loads(run("slime-match", "path", path, f"{path}.scen").stdout)
               for path in shared_data("movingai").glob("*.map")]
    assert sum(result["queries"] for result in results) == 4720
    assert sum(result["mismatches"] for result in results) == 0


def test_a_match_on_a_moving_ai_map_ends():
    assert play("--map", shared_data("movingai") / "den312d.map", "--bot", "reader")["median_match_seconds"] < 480
