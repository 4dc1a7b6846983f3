"""slime-server when clients, or the machine under it, misbehave. tests/trials has the long versions."""

import contextlib
import fcntl
import os
import re
import resource
import signal
import socket
import time
from pathlib import Path

import pytest

import wire
from programs import MEMORY_CAP, ROOT, SANITIZED, run, wait_for
from server_process import BRIEF, ENDLESS, Server


def is_closed(connection):
    with contextlib.suppress(ConnectionError):
        while connection.recv(4096):
            pass
    return True


def count_wakings(server):
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/status")
    return sum(int(re.search(r"\nvoluntary_ctxt_switches:\s*(\d+)", each.read_text())[1]) for each in threads)


def test_bad_messages_get_their_reason_within_a_cap_on_memory(tmp_path):
    cases = {b"\xff\xff\xff\xff\x07": "OVERSIZED", b"\x02\x0a\x05": "MALFORMED", b"\x02\x12\x00": "OUT_OF_ORDER",
             wire.frame(heartbeat={}) * 2000: "FLOODING"}
    with Server(tmp_path, *ENDLESS, lobby_seconds=0, threads=1, prefix=MEMORY_CAP) as server:
        honest = wire.join(server, "honest")
        for payload, reason in cases.items():
            rogue = wire.join(server, "rogue")
            rogue.socket.sendall(payload)
            assert rogue.refusal() == reason
            assert server.metrics()[f'slime_refusals_total{{reason="{reason.lower()}"}}'] == 1
        honest.check_served()


def test_crowds_rooms_names_and_chat_meet_their_limits_within_a_cap_on_memory(tmp_path):
    with Server(tmp_path, *ENDLESS, threads=1, max_connections=20, max_rooms=3, timeout_seconds=600,
                prefix=MEMORY_CAP) as server:
        assert wire.Client(server, "n" * 25).refusal() == "BAD_NAME"
        players = [wire.join(server, "n" * 24, room=f"room {number}") for number in range(3)]
        assert wire.Client(server, "one room more", room="room 3").refusal() == "SERVER_FULL"
        players += [wire.join(server, "guest", room="room 0") for _ in range(17)]
        assert {wire.Client(server, "late", room="room 1").refusal() for _ in range(50)} == {"SERVER_FULL"}
        players[1].send(chat={"text": "x" * 201})
        assert "at most 200 characters" in players[1].expect("chat").text
        players[1].send(chat={"text": "x" * 200})
        assert players[1].expect("chat").text == "x" * 200


def test_a_replay_that_claims_a_terabyte_is_refused_within_a_cap_on_memory(tmp_path):
    replay = bytearray((ROOT / "tests/replay/version-1.slime").read_bytes())
    header = replay.index(bytes.fromhex("28b52ffd")) + 4  # Of the first zstd frame.
    replay[header:header + 9] = b"\xe0" + (1 << 40).to_bytes(8, "little")
    (tmp_path / "bomb.slime").write_bytes(replay)
    result = run("slime-match", "verify", "bomb.slime", prefix=MEMORY_CAP, timeout=30)
    assert result.returncode == 1 and result.stdout.startswith("bomb.slime: ") and not result.stderr


@pytest.mark.parametrize("flag", ["--config", "--preset"])
def test_an_endless_file_is_refused_within_a_cap_on_memory(tmp_path, flag):
    with pytest.raises(AssertionError, match="larger than the limit"):
        Server(tmp_path, flag, "/dev/zero", prefix=MEMORY_CAP)


def test_half_a_handshake_or_no_hello_times_out(tmp_path):
    with Server(tmp_path, handshake_seconds=1, threads=1, prefix=MEMORY_CAP) as server:
        silent, halfway, speechless = wire.dial(server), wire.dial(server), wire.Client(server)
        halfway.sendall(b"\x16\x03\x01\x02\x00\x01")
        assert speechless.refusal() == "TIMED_OUT"
        assert is_closed(silent) and is_closed(halfway)


def test_a_crowd_cannot_take_the_descriptors_that_players_and_the_host_need(tmp_path):
    with Server(tmp_path, *ENDLESS, threads=1, handshake_seconds=600, timeout_seconds=600,
                prefix=["prlimit", "--nofile=128"]) as server:
        server.wait_for_log("allows only 64 connections")
        loiterers = [wire.dial(server) for _ in range(200)]
        players = [wire.join(server, "player") for _ in range(64)]  # In turn, or they would crowd each other out.
        assert all(player.welcome.name for player in players)
        assert wire.Client(server, "late").refusal() == "SERVER_FULL"
        assert is_closed(loiterers[0]) and server.ctl("health") == "ok\n"


@pytest.mark.skipif(SANITIZED, reason="UBSan opens a pipe to check an object, and calls it invalid if it cannot")
def test_accepting_waits_out_a_lack_of_descriptors(tmp_path):
    with Server(tmp_path, "--no-tls", *ENDLESS) as server:
        playing = wire.join(server, "playing")
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (4, limits[1]))
        waiting = wire.Client(server, "waiting")
        server.wait_for_log("cannot accept connections")
        playing.check_served()
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, limits)
        assert waiting.expect("welcome")
    assert server.log().count("cannot accept connections") == 1


def test_a_client_that_never_reads_is_dropped_and_others_play_on(tmp_path):
    with Server(tmp_path, "--no-tls", *ENDLESS, "--set", "contestants=180", "--set", "map.width=60", "--set",
                "map.height=60", lobby_seconds=0, timeout_seconds=3, threads=1, prefix=MEMORY_CAP) as server:
        honest = wire.join(server, "honest", until="delta")
        deaf = socket.socket()
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(wire.frame(hello={"protocol_version": 1, "name": "deaf", "role": "SPECTATOR"}))

        def is_dropped():
            honest.check_served()
            with contextlib.suppress(ConnectionError):
                deaf.sendall(wire.frame(follow={}))  # Each one is answered with a keyframe.
            return "too slow" in server.log()

        wait_for(is_dropped, "the deaf client to be dropped")
        honest.check_served()


def test_a_pause_longer_than_the_timeout_times_nobody_out(tmp_path):
    with Server(tmp_path, *ENDLESS, lobby_seconds=0, timeout_seconds=3, handshake_seconds=3) as server:
        client = wire.join(server, "a")
        tick = client.expect("keyframe").tick
        stranger = wire.Client(server)
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(4)  # This is the fault itself, and no wait for anything.
        server.process.send_signal(signal.SIGCONT)
        stranger.send(hello={"protocol_version": 1, "name": "b"})
        client.check_served()
        assert stranger.expect("welcome")
        again = wire.join(server, "a", resume_token=client.welcome.resume_token)
        assert again.welcome.resumed and again.expect("keyframe").tick - tick < 4 * 20
        assert client.refusal() == "REPLACED"
    assert server.log().count("stood still") >= 1


def test_an_empty_server_sleeps(tmp_path):
    with Server(tmp_path, *ENDLESS, lobby_seconds=0) as server:
        wire.join(server, "a", until="delta").send(goodbye={})
        server.wait_for_log("'a' left")

        def sleeps_through_a_second():
            before = count_wakings(server)
            time.sleep(1.1)
            return count_wakings(server) - before <= (20 if SANITIZED else 0)

        wait_for(sleeps_through_a_second, "the server to stop waking")


def test_a_log_that_nobody_reads_stops_neither_the_game_nor_the_exit(tmp_path):
    unread, log = os.pipe()
    fcntl.fcntl(log, fcntl.F_SETPIPE_SZ, 4096)
    with Server(tmp_path, "--no-tls", *ENDLESS, lobby_seconds=0, popen={"stderr": log}) as server:
        client = wire.join(server, "a", until="delta")
        for line in range(2500):  # More lines than the pipe and the log's queue hold.
            assert wire.Client(server, "").refusal() == "BAD_NAME"
            if line % 500 == 0:
                client.check_served()
        client.check_served()
    os.close(unread)
    os.close(log)


def test_a_full_disk_stops_no_match_and_results_are_saved_once_there_is_room(tmp_path):
    with Server(tmp_path, *BRIEF, lobby_seconds=0, results_seconds=0) as server:
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))
        client = wire.join(server, "a", until="results")
        assert "could not save" in client.expect("chat").text
        client.expect("match_start")
        assert server.metrics()["slime_storage_failures_total"] >= 2
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        client.expect("results")
        assert server.query("SELECT count(*) FROM matches WHERE finished") >= [(2,)]


def test_what_was_announced_outlasts_a_kill(tmp_path):
    with Server(tmp_path, *BRIEF, lobby_seconds=0) as server:
        wire.join(server, "Al", until="results", identity=b"Al's")
        server.kill()
    with Server(tmp_path) as server:
        assert [row.name for row in wire.join(server, "b").expect("leaderboard").rows] == ["Al"]


def test_old_replays_make_way_within_the_quota_and_other_files_are_left(tmp_path):
    folder = tmp_path / "data" / "replays"
    folder.mkdir(parents=True)
    names = ["2001-01-01T000000Z-royale-1.slime", "2002-01-01T000000Z-royale-2.slime", "1999 final.slime"]
    for name in names:
        (folder / name).write_bytes(bytes(512 << 10))
    with Server(tmp_path, *BRIEF, lobby_seconds=0, replay_quota_mib=1) as server:
        wire.join(server, "a", until="results")
    assert [(folder / name).exists() for name in names] == [False, True, True]
    assert len(server.replays()) == 3
