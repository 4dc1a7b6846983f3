"""Results files, resuming, shards, ratings, comparisons, replays and the report."""

import csv
import html
import json
import os
import random
import re
import shutil
import subprocess
from itertools import groupby
from pathlib import Path

import pytest

from match_program import (EXAMPLES, SMALL, json_lines, processes_in, puppet, shell, slime_match, standing,
                           start_slime_match, summary)
from programs import shared_data, wait_for

RUN = [*SMALL, "--bot", "reader", "--bot", "hunter", "--seed", 11, "--matches", 24]
WHOLE_CLASS = bool(os.environ.get("SLIME_LONG_TESTS"))  # 25 bots and 200 matches of royale: some minutes.


def line_count(path):
    return Path(path).read_bytes().count(b"\n") if Path(path).exists() else 0


def test_a_class_tournament_survives_two_kills(monkeypatch, tmp_path):
    students, matches, rules = (25, 200, []) if WHOLE_CLASS else (6, 30, [*SMALL, "--set", "time_limit_seconds=20"])
    Path("class").mkdir()
    for student in range(students):
        shutil.copy(EXAMPLES / ("mason_bot.py" if student % 5 == 0 else "random_bot.py"), f"class/student{student}.py")
    monkeypatch.setenv("PYTHONPATH", str(EXAMPLES.parent))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    arguments = [*rules, "--roster", "class", "--matches", matches, "--results"]
    for stop_at in (matches // 10, matches // 3):
        runner = start_slime_match(*arguments, "killed.jsonl")
        wait_for(lambda: line_count("killed.jsonl") >= stop_at, "results", timeout=1200)
        runner.kill()
        assert runner.wait() == -9
    resumed = summary(*arguments, "killed.jsonl", timeout=1200)
    assert resumed == summary(*arguments, "calm.jsonl", "--seed", resumed["seed"], timeout=1200)
    assert Path("killed.jsonl").read_bytes() == Path("calm.jsonl").read_bytes()
    assert resumed["matches"] == matches and not any(row["crashes"] + row["timeouts"] for row in resumed["standings"])
    assert processes_in(tmp_path) == []


def test_a_file_cut_anywhere_resumes_with_its_events():
    arguments = [*RUN[:-1], 3, "--results", "results", "--events", "events"]
    whole = summary(*arguments)
    results, events = Path("results").read_bytes(), Path("events").read_bytes()
    line = results.index(b"\n") + 1
    for size, padding in [(0, b""), (5, b""), (line - 1, b""), (line, b""), (line + 40, b""), (line, b"\0" * 99),
                          (len(results) - 2, b""), (len(results), b"")]:
        Path("results").write_bytes(results[:size] + padding)
        assert summary(*arguments) == whole
        assert Path("results").read_bytes() == results and Path("events").read_bytes() == events


def test_a_run_can_be_extended():
    summary(*RUN[:-1], 10, "--results", "results")
    assert summary(*RUN, "--results", "results") == summary(*RUN) == summary("rate", "results")


@pytest.mark.parametrize("other", [[*RUN, "--set", "hearts=2"], [*RUN, "--bot", "camper"], [*RUN[:-3], 12, *RUN[-2:]],
                                   [*RUN, "--shard", "1/2"], [*RUN[:-1], 3]])
def test_a_file_from_another_run_is_refused_and_left_alone(other):
    summary(*RUN, "--results", "results")
    before = Path("results").read_bytes()
    assert re.search(r"results:\d+: ", slime_match(*other, "--results", "results", code=2).stderr)
    assert Path("results").read_bytes() == before


@pytest.mark.parametrize("content", ["my thesis", '{"name": "package"}', '{"version": 2}\n',
                                     '{"version":1,"match":0} {"version":1,"match":1}'])
def test_a_file_that_holds_something_else_is_left_alone(content):
    Path("mine").write_text(content)
    assert "mine:1: " in slime_match(*RUN, "--results", "mine", code=2).stderr
    assert Path("mine").read_text() == content


def test_a_slip_of_the_flags_overwrites_no_results():
    files = make_shards()
    assert "holds results" in slime_match("rate", "--report", *files, code=2).stderr
    assert "holds results" in slime_match("--events", files[0], code=2).stderr
    assert line_count(files[0]) == 8


def test_a_fault_with_any_bytes_in_it_reads_back():
    bots = ["--bot", r"a=printf '\377\0\033[2J\303\n'; cat", "--bot", r"b=printf '%079d\303\251\355\240\200' 0 >&2"]
    done = slime_match(*SMALL, *bots, "--results", "results", "--json")
    assert "\033" not in done.stderr
    assert summary("rate", "results")["standings"] == json.loads(done.stdout)["standings"]


def test_two_runs_cannot_share_a_file():
    first = start_slime_match(*SMALL, "--bot", f"a={puppet('linger')}", "--turn-ms", 200_000, "--results", "results")
    wait_for(Path("lingering").exists, "the first run")
    assert "another run" in slime_match("--results", "results", code=2).stderr
    first.terminate()
    first.wait()


def test_a_line_reruns_its_match_and_the_replay_verifies():
    summary(*SMALL, "--bot", f"it's me={puppet('pace')}", "--bot", f"bad={puppet('raise')}", "--bot", "reader",
            "--matches", 7, "--results", "results")
    for line in json_lines("results")[4:6]:  # Before and after the bad bot is retired.
        shell(f"{line['rerun']} --results again{line['match']} --replays replays")
        assert json_lines(f"again{line['match']}") == [line | {"matches": line["match"] + 1}]
    assert slime_match("verify", *Path("replays").iterdir()).stdout.count("identical") == 2


def test_replays_overwrite_nothing_and_a_cut_one_fails_to_verify():
    assert summary(*SMALL, "--seed", 1, "--replays", "kept") == summary(*SMALL, "--seed", 1)
    summary(*SMALL, "--seed", 1, "--replays", "kept")
    copy, first = sorted(Path("kept").iterdir())
    assert (first.name, copy.name) == ("seed1-match000000.slime", "seed1-match000000-2.slime")
    copy.write_bytes(first.read_bytes()[:-100])
    lines = slime_match("verify", first, copy, code=1).stdout.splitlines()
    assert "whole" in lines[0] and "incomplete" in lines[1]


def make_shards():
    for shard in range(3):
        summary(*RUN, "--shard", f"{shard}/3", "--results", f"{shard}.jsonl")
    return [f"{shard}.jsonl" for shard in range(3)]


def test_shards_in_any_order_give_exactly_the_whole_run():
    whole = summary(*RUN, "--report", "whole.html")
    files = make_shards()
    assert summary("rate", *files) == whole
    lines = [line for file in files for line in Path(file).read_text().splitlines()]
    random.Random(1).shuffle(lines)
    Path("mixed").write_text("\ufeff" + "\r\n\r\n".join(lines))
    assert summary("rate", "mixed", "--report", "mixed.html") == whole
    assert Path("mixed.html").read_bytes() == Path("whole.html").read_bytes()


def test_rate_notices_what_is_missing_repeated_or_foreign():
    files = make_shards()
    assert "8 of 24 matches are missing: 2, 5, 8" in slime_match("rate", *files[:2], code=1).stderr
    repeated = slime_match("rate", *files, files[0], "--json")
    assert "8 lines repeat" in repeated.stderr and json.loads(repeated.stdout) == summary(*RUN)
    for change, complaint in [({"hash": "0"}, "another result"), ({"settings": "0"}, "other settings"),
                              ({"falls": [5000]}, "'falls'"), ({"ticks": "long"}, "'ticks' must be")]:
        Path("odd").write_text(json.dumps(json_lines(files[0])[0] | change))
        told = slime_match("rate", *files, "odd", code=2).stderr
        assert "odd:1: " in told and complaint in told


def test_results_of_version_1_open_for_ever():
    printed = summary("rate", Path(__file__).with_name("results-version-1.jsonl"))
    assert [(row["name"], row["seats"], row["wins"], row["mean_place"], row["crashes"], round(row["rating"], 3))
            for row in printed["standings"]] == [
        ("reader", 3, 3, 1, 0, 3.126), ("wild", 12, 0, 3.5, 0, 0), ("quitter", 3, 0, 6, 3, -2.631)]


def test_a_run_that_an_earlier_release_began_can_be_resumed():
    """Its digest covers the preset as it is printed, so even a reworded comment there would make it another run."""
    summary("--preset", "classic", "--bot", "reader", "--seed", 1, "--results", "run.jsonl")
    assert json.loads(Path("run.jsonl").read_text())["settings"] == "cad24a2481a5e9cb"


def test_rate_gives_the_published_ratings_of_nascar_2002():
    with open(shared_data("ratings") / "nascar2002.csv", newline="") as source, open("races", "w") as races:
        for race, rows in groupby(csv.DictReader(source), lambda row: int(row["race"])):
            seats = [{"name": row["driver"], "place": int(row["place"])} for row in rows]
            print(json.dumps({"version": 1, "match": race - 1, "matches": 36, "seed": "0", "contestants": len(seats),
                              "seats": seats}), file=races)
    rating = {row["name"]: row["rating"] for row in summary("rate", "races")["standings"]}
    for driver, published in {"PJ Jones": 3.20, "Scott Pruett": 2.77, "Mark Martin": 1.91, "Dave Marcis": 0.02,
                              "Dick Trickle": -0.38, "Joe Varde": -0.12, "Andy Hillenburg": -2.17}.items():
        assert round(rating[driver] - rating["Austin Cameron"], 2) == published


def test_a_comparison_stops_once_it_knows():
    arguments = ["--preset", "classic", "--compare", "--bot", "random", "--bot", "reader", "--seed", 1]
    printed = summary(*arguments, "--jobs", 1, "--results", "results")
    assert printed["comparison"]["verdict"] == "second"
    assert printed["matches"] == 2 * printed["comparison"]["pairs"] == line_count("results") < 2000
    assert printed == summary(*arguments, "--jobs", 3) == summary("rate", "results")
    assert printed == summary(*arguments, "--results", "results")
    assert "reader is better" in slime_match("rate", "results").stdout
    assert summary(*arguments, "--matches", 6)["comparison"]["verdict"] == "undecided"


HOSTILE = "</script><img src onerror><!--/* data */ &amp; \"'"


def test_the_report_draws_everything_and_keeps_names_as_text(tmp_path):
    printed = summary(*RUN, "--bot", f"{HOSTILE}=echo '<b>bold</b>' >&2", "--report", "report.html")
    assert not re.search(r"(src|href)=\"(?!data:)", Path("report.html").read_text())
    browser = [shutil.which("chromium"), "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
               "--disable-background-networking", "--disable-component-update", "--disable-sync",
               f"--user-data-dir={tmp_path / 'profile'}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    page = subprocess.run([*browser, "--dump-dom", (tmp_path / "report.html").as_uri()], capture_output=True, text=True,
                          check=True, timeout=200).stdout
    sections = dict(re.findall(r'<section id="([\w-]+)"(.*?)</section>', page, re.S))
    shown = html.escape(HOSTILE, quote=False)
    for name in ("ratings", "head-to-head", "survival", "causes", "faults", "reruns"):
        assert f">{shown}</bdi>" in sections[name]
    assert "<img" not in re.sub(r'"[^"]*"', "", page.split("<script")[0].replace(shown, ""))
    assert f"<b>{standing(printed, 'reader')['rating']:.2f}</b>" in sections["ratings"]
    assert sections["survival"].count("<polyline") == 4 and sections["falls"].count("<rect") > 50
    assert sections["tables"].count('class="point"') == 6
    assert "after writing '&lt;b&gt;bold&lt;/b&gt;'" in sections["faults"]
    shell(html.unescape(re.search("<code>(.*?)</code>", sections["reruns"])[1]))
    assert len(list(Path("replays").iterdir())) == 1
