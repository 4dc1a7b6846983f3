"""Bots that are processes: the protocol, and what becomes of bad ones."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from match_program import (EXAMPLES, RANDOM_BOT, SMALL, json_lines, processes_in, puppet, python, slime_match, standing,
                           start_slime_match, summary)
from programs import ROOT, wait_for

SEED = 987654321987


def prompts_of(act, *arguments):
    summary(*arguments, "--bot", f"a={puppet(act, 'told')}", "--seed", SEED, "--jobs", 1)
    return json_lines("told")


def test_one_process_is_told_each_match_in_order():
    kinds = "".join(next(iter(prompt))[0] for prompt in prompts_of("tell", *SMALL, "--matches", 3))
    assert kinds.replace("t", "") == "hsesese"


def test_a_turn_comes_only_when_the_bot_can_act_and_shows_only_its_window():
    turns = [prompt["turn"] for prompt in prompts_of("tell") if "turn" in prompt]
    rounds = [turn["me"]["round_ends"] for turn in turns if turn["foe"]]
    assert rounds and len(set(rounds)) == len(rounds)
    for before, turn in zip(turns, turns[1:]):
        assert turn["foe"] or turn["tick"] - before["tick"] >= 4
        assert all(abs(slime["x"] - turn["me"]["x"]) <= 24 and abs(slime["y"] - turn["me"]["y"]) <= 16
                   for slime in turn["wild"])


def test_a_bot_hears_of_all_its_rounds_and_of_no_secret():
    prompts = prompts_of("tell", "--events", "events")
    me = prompts[1]["start"]["me"]
    heard = [event for prompt in prompts[2:] for event in next(iter(prompt.values()))["events"]]

    def my_rounds(events):
        return [(event["hand"], event["other_hand"]) for event in events
                if event["kind"] == "round" and me in (event["body"], event["other"])]

    assert my_rounds(heard) == my_rounds(json_lines("events")) != []
    assert all(event["kind"] == "eliminated" for event in heard if event["table"])
    assert str(SEED) not in Path("told").read_text() and "seed" not in Path("told").read_text()


def test_each_level_of_a_story_has_its_own_start():
    prompts = prompts_of("tell", "--preset", "story", "--set", "story.level_seconds=10", "--results", "results")
    levels = [(prompt["start"]["level"]["number"], prompt["start"]["level"]["attempt"])
              for prompt in prompts if "start" in prompt]
    assert levels == sorted(set(levels)) and len(levels) == json_lines("results")[0]["story_attempts"] > 1
    assert sum("end" in prompt for prompt in prompts) == 1
    assert summary("rate", "results")["story"] == {"finished": 0, "lost": 1, "lost_in_level": [1],
                                                   "attempts": len(levels)}


def test_the_environment_holds_no_password(monkeypatch):
    monkeypatch.setenv("SLIME_PASSWORD", "hunter2")
    summary(*SMALL, "--bot", f"a=env >seen; {puppet('pace')}", "--seed", SEED)
    assert "hunter2" not in Path("seen").read_text() and str(SEED) not in Path("seen").read_text()


def test_a_sleeper_is_woken_for_its_duels():
    turns = [prompt["turn"] for prompt in prompts_of("doze", *SMALL) if "turn" in prompt]
    assert turns[1]["foe"] and turns[1]["tick"] >= 60  # Grace lasts that long.


def test_the_examples_play_the_same_on_any_number_of_jobs():
    arguments = ["--set", "contestants=12", "--bot", f"dice={RANDOM_BOT}", "--bot", f"dice={RANDOM_BOT}",
                 "--bot", f"mason={python(EXAMPLES / 'mason_bot.py')}",
                 "--bot", f"plain=node {shlex.quote(str(EXAMPLES / 'plain_bot.js'))}", "--matches", 4, "--seed", 1]
    printed = summary(*arguments, "--jobs", 1)
    assert printed == summary(*arguments, "--jobs", 2)
    for name in ("dice", "mason", "plain"):
        row = standing(printed, name)
        assert row["turns"] > 50 and row["crashes"] == row["timeouts"] == 0


def test_the_docs_show_the_example_that_is_tested():
    assert (EXAMPLES / "plain_bot.js").read_text() in (ROOT / "docs" / "bots.md").read_text()
    assert len((EXAMPLES / "random_bot.py").read_text().splitlines()) < 20


BINARY_BOT = """
import sys
from google.protobuf.internal.decoder import _DecodeVarint32
from slime.v1 import bot_pb2
source, sink = sys.stdin.buffer, sys.stdout.buffer
source.readline()
print('{"encoding": "protobuf"}', flush=True)
while length := source.read(1):
    while length[-1] > 127:
        length += source.read(1)
    prompt = bot_pb2.BotPrompt.FromString(source.read(_DecodeVarint32(length, 0)[0]))
    turns = turns + 1 if prompt.HasField("turn") else 0
    reply = bot_pb2.BotReply(throw=1) if prompt.turn.HasField("foe") else bot_pb2.BotReply(step=1 + turns // 3 % 4)
    sink.write(bytes([reply.ByteSize()]) + reply.SerializeToString())
    sink.flush()
"""


def test_a_binary_bot_plays_as_its_json_twin_does():
    subprocess.run(["protoc", "-I", ROOT / "proto", "--python_out", ".", *(ROOT / "proto").glob("slime/v1/*.proto")],
                   check=True)
    Path("binary.py").write_text(BINARY_BOT)
    arguments = [*SMALL, "--matches", 2, "--seed", 1, "--bot"]
    assert summary(*arguments, f"a={python('binary.py')}") == summary(*arguments, f"a={puppet('pace')}")


def test_the_library_installs_and_lets_a_bot_print(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    shutil.copytree(ROOT / "client" / "python", "source")
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation", "--target",
                    "site", "./source"], check=True, capture_output=True)
    assert Path("site/slime_bot/py.typed").exists()
    Path("chatty.py").write_text("import slime_bot\nprint('early')\nclass Chatty(slime_bot.Bot):\n"
                                 "    def end(self, result): print('place', result.place)\nChatty().run()\n")
    row = standing(summary(*SMALL, "--bot", f"a=PYTHONPATH=site {python('chatty.py')}"), "a")
    assert row["crashes"] == 0
    assert Path("slime-logs/a.log").read_text() == f"early\nplace {row['mean_place']}\n"


@pytest.mark.parametrize("command, counted, cause", [
    (puppet("raise"), "crashes", "exited with code 1, after writing 'ZeroDivisionError: division by zero'"),
    ("exec " + puppet("segfault"), "crashes", "was ended by signal 11"),
    ("no-such-program", "crashes", "exited with code 127"),
    ("exec >&-; sleep 200", "crashes", "closed its output"),
    (puppet("say", "debugging"), "crashes", "printed 'debugging', but it is not a JSON object"),
    (puppet("say", '{"step": "up"}'), "crashes", "'step' must be one of north, east, south, west"),
    ("yes {}", "crashes", "flooded its output"),
    (puppet("flood"), "crashes", "flooded its output"),
    (puppet("sleep"), "timeouts", "gave no reply within 200 ms (does it flush"),
    ("read -r hello; echo {}; while sleep 0.01; do printf .; done", "timeouts", "gave no reply within 200 ms"),
    (puppet("spin"), "timeouts", "gave no reply within 200 ms"),
])
def test_a_bad_bot_is_named_and_loses_only_its_own_match(command, counted, cause, tmp_path):
    done = slime_match(*SMALL, "--bot", f"bad={command}", "--bot", f"good={puppet('pace')}", "--seed", 1,
                       "--turn-ms", 200, "--json")
    assert ": bad " in done.stderr and cause in done.stderr
    bad, good = (standing(json.loads(done.stdout), name) for name in ("bad", "good"))
    assert bad[counted] == bad["crashes"] + bad["timeouts"] == bad["eliminations"]["left"] == 1
    assert good["crashes"] + good["timeouts"] == 0 and good["turns"] > 10
    assert processes_in(tmp_path) == []


def test_a_bot_that_takes_too_much_is_stopped():
    arguments = [*SMALL, "--turn-ms", 60_000, "--bot"]
    assert "more than 100 MiB" in slime_match(*arguments, f"a={puppet('hoard')}", "--memory-mib", 100).stderr
    assert "more than 64 processes" in slime_match(*arguments, "a=for i in $(seq 70); do sleep 200 & done; wait").stderr


def test_a_bot_that_fails_now_and_then_is_restarted():
    arguments = [*SMALL, "--bot", f"a={puppet('unlucky')}", "--matches", 16, "--seed", 1, "--results", "results"]
    row = standing(summary(*arguments), "a")
    failed = "".join("x" if line["seats"][0]["fault"] else "." for line in json_lines("results"))
    assert "x." in failed and row["crashes"] == failed.count("x") and not row["retired"]


def test_a_bot_that_keeps_failing_is_retired_at_the_same_match_on_any_number_of_jobs():
    arguments = [*SMALL, "--bot", f"bad={puppet('raise')}", "--bot", "reader", "--matches", 40, "--seed", 1]
    printed = summary(*arguments, "--jobs", 1)
    row = standing(printed, "bad")
    assert (row["crashes"], row["retired"], row["seats"]) == (5, True, 40)
    assert printed == summary(*arguments, "--jobs", 4)


def test_a_busy_processor_makes_no_bot_late():
    def share_one_core():
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    # Each thinks for a quarter of its time, but all at once, and so finishes long after the limit by the clock.
    thinkers = ["--bot", f"a={puppet('think', 0.05)}"] * 12
    row = standing(summary(*SMALL, *thinkers, "--turn-ms", 200, "--seed", 1, preexec_fn=share_one_core), "a")
    assert row["timeouts"] == row["crashes"] == 0


def test_a_log_is_capped_and_keeps_the_trace():
    summary(*SMALL, "--bot", f"../noisy={puppet('shout')}", "--logs", "logs", "--turn-ms", 60_000)
    (log,) = Path("logs").iterdir()
    assert log.name == "%2E%2E%2Fnoisy.log" and log.stat().st_size <= 1 << 20
    assert log.read_text().endswith("ValueError: the last straw\n")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_runner(number, tmp_path):
    runner = start_slime_match(*SMALL, "--bot", f"a={puppet('linger')}", "--turn-ms", 200_000, start_new_session=True)
    wait_for(Path("lingering").exists, "the bot to start its daemon")
    assert len(processes_in(tmp_path)) >= 4
    os.killpg(runner.pid, number)
    runner.wait(timeout=60)
    if number == signal.SIGKILL:
        wait_for(lambda: not processes_in(tmp_path), "the keeper to clear up")
    assert processes_in(tmp_path) == []


def make_roster():
    source = Path(__file__).with_name("puppet_bot.py").read_text().replace("sys.argv[1:]", "['pace']")
    Path("class/Zoë's team").mkdir(parents=True)
    Path("class/Zoë's team/main.py").write_text("open('data.txt')\n" + source)
    Path("class/Zoë's team/data.txt").touch()
    Path("class/windows.PY").write_text("\ufeff" + source, newline="\r\n")
    Path("class/json.py").write_text("def oops(:\n")  # The others must still get the real json.
    Path("class/notes.txt").touch(mode=0o755)
    Path("class/.hidden.py").touch()


def test_a_roster_is_checked_and_seated_evenly():
    make_roster()
    done = slime_match(*SMALL, "--roster", "class", "--seats", 2, "--matches", 3, "--json")
    assert "Skipping 'notes.txt'" in done.stderr and "2 of 3 bots passed" in done.stderr
    assert done.stderr.index("Check: json exited with code 1, after writing 'SyntaxError") < done.stderr.index("Match")
    assert {row["name"]: (row["seats"], row["crashes"]) for row in json.loads(done.stdout)["standings"]} == {
        "Zoë's team": (2, 0), "windows": (2, 0), "json": (2, 2), "wild": (9, 0)}
    assert slime_match("--roster", "class", "--check", code=1).stdout == ""


CURIOUS_BOT = """
import os, socket, sys, slime_bot
print("results", os.path.exists("results"), "| rival", os.path.exists("class/windows.PY"),
      "| token", "TOKEN" in os.environ, "| writable", os.access(__file__, os.W_OK),
      "| processes", sum(name.isdigit() for name in os.listdir("/proc")) > 3, "|", socket.if_nameindex(),
      file=sys.stderr)
slime_bot.Bot().run()
"""


def test_the_sandbox_shows_a_bot_only_itself(monkeypatch, tmp_path):
    sandbox = ROOT / "scripts" / "sandbox"
    if subprocess.run([sandbox, ".", "true"]).returncode != 0:
        pytest.skip("bubblewrap cannot make namespaces here")
    make_roster()
    Path("class/curious.py").write_text(CURIOUS_BOT)
    monkeypatch.setenv("TOKEN", "secret")
    printed = summary(*SMALL, "--roster", "class", "--sandbox", sandbox, "--results", "results")
    assert [row["name"] for row in printed["standings"] if row["crashes"]] == ["json"]
    assert set(Path("slime-logs/curious.log").read_text().splitlines()) == {
        "results False | rival False | token False | writable False | processes False | [(1, 'lo')]"}
    assert processes_in(tmp_path) == []
