"""Keeps every thread of the server busy at once. Under ThreadSanitizer, a race makes the server exit with 66."""

import nuisances
from server_process import BRIEF, Server, load_report


def administer(server, stop):
    def one_round():
        for words in (["status"], ["players"], ["say", "hello"], ["reload"], ["ban", "192.0.2.1"], ["health"],
                      ["unban", "192.0.2.1"], ["leaderboard"], ["start"]):
            server.ctl(*words)
        server.try_ctl("kick", "flaky")
        server.metrics()

    return nuisances.repeat(stop, one_round, pause=0.2)


def test_players_move_between_rooms_on_four_threads(tmp_path):
    with Server(tmp_path, *BRIEF, threads=4, max_room_players=8, lobby_seconds=0, results_seconds=0) as server:
        with nuisances.suffering(server, administer, nuisances.drop_and_resume, nuisances.abandon_matches):
            load_report(server.start_load(100, 45))
        print(f"{server.metrics()['slime_matches_total']:.0f} matches")
