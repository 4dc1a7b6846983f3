"""SIGKILL at random moments, and a long SIGSTOP."""

import contextlib
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import wire
from programs import run, wait_for
from server_process import BRIEF, ENDLESS, Server, load_report

KILLS = 40


def collect_results(server, name):
    """Plays until the server dies, and gives each (name, place, ticks) that it was told."""
    told = []
    with contextlib.suppress(OSError, EOFError):
        client = wire.join(server, name, room=name)
        while True:
            results = client.expect("results")
            told += [(name, each.place, results.ticks) for each in results.placings if each.name == name]
    return told


def test_every_announced_result_and_every_replay_outlasts_a_kill(tmp_path):
    announced = 0
    for kill in range(KILLS):
        with Server(tmp_path, *BRIEF, lobby_seconds=0, results_seconds=0) as server, ThreadPoolExecutor(16) as pool:
            players = [pool.submit(collect_results, server, f"{kill}-{seat}") for seat in range(16)]
            time.sleep(random.Random(kill).uniform(0, 4))
            server.kill()
        assert server.query("PRAGMA integrity_check") == [("ok",)]
        for told in filter(None, (player.result() for player in players)):
            stored = server.query("SELECT name, place, ticks FROM results JOIN matches ON id = match_id WHERE name = ? "
                                  "ORDER BY id", told[0][0])
            assert stored[:len(told)] == told
            announced += len(told)
    verdicts = [run("slime-match", "verify", replay) for replay in server.replays()]
    cut = [verdict for verdict in verdicts if verdict.returncode != 0]
    print(f"{KILLS} kills, {announced} results announced; {len(verdicts)} replays, of which {len(cut)} are incomplete")
    assert announced > KILLS
    for verdict in cut:
        assert verdict.returncode == 1 and "incomplete" in verdict.stdout + verdict.stderr, verdict


def test_nobody_is_timed_out_by_a_five_second_stop(tmp_path):
    with Server(tmp_path, *ENDLESS, lobby_seconds=1, threads=1) as server:
        load = server.start_load(200, 15)
        wait_for(lambda: server.ctl("status").count("playing") >= 2, "the matches")
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(5)
        server.process.send_signal(signal.SIGCONT)
        assert load_report(load)["errors"] == 0
    assert server.log().count("stood still") == 1 and "dropped" not in server.log()
