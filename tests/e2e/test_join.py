"""slime-match join, against a real server."""

import socket

from match_program import json_lines, processes_in, puppet, slime_match, summary
from server_process import Server

# The final pairing comes after 3 s, and one round settles a duel.
QUICK = ["--preset", "classic", "--set", "contestants=2", "--set", "time_limit_seconds=3", "--set", "hearts=1",
         "--set", "duels.round_ticks=10"]


def shape(prompts, kind):
    fields = next(prompt[kind] for prompt in prompts if kind in prompt)
    return {name: type(value) for name, value in fields.items() if name != "beaten_by"}


def test_a_bot_plays_on_a_server_as_it_does_at_home(tmp_path):
    with Server(tmp_path, *QUICK, lobby_seconds=0, results_seconds=1) as server:
        done = slime_match("join", server.invite, "--bot", f"ann={puppet('tell', 'live')}", "--matches", 2)
    assert [line.split()[::2][:2] for line in done.stdout.splitlines()] == [["Place", "of"]] * 2
    live = json_lines("live")
    assert "".join(next(iter(prompt))[0] for prompt in live).replace("t", "") == "hsese"
    turns = [prompt["turn"] for prompt in live if "turn" in prompt]
    assert len({(turn["me"]["x"], turn["me"]["y"]) for turn in turns}) > 2
    assert any(turn["foe"] for turn in turns)

    summary(*QUICK, "--bot", f"ann={puppet('tell', 'local')}")
    for kind in ("hello", "start", "turn", "end"):
        assert shape(live, kind) == shape(json_lines("local"), kind)
    assert processes_in(tmp_path) == []


def test_a_bot_that_crashes_is_restarted_for_the_next_match(tmp_path):
    with Server(tmp_path, *QUICK, lobby_seconds=0, results_seconds=1) as server:
        done = slime_match("join", server.invite, "--bot", f"ann={puppet('raise')}", "--matches", 2)
    assert done.stderr.count("ann exited with code 1") == 2


def test_a_bad_bot_or_a_missing_server_gets_a_sentence():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        assert "ann exited with code 3" in slime_match("join", address, "--bot", "ann=exit 3", code=1).stderr
        assert address in slime_match("join", address, "--bot", f"ann={puppet('pace')}", code=1).stderr
