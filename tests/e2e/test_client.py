"""The real client in a real window, against the real server."""

import contextlib
import shutil
import signal
import socket
import threading
from pathlib import Path

import pytest
import wire
from client_window import Client, Display
from programs import BIN, run, wait_for
from server_process import Server

pytestmark = pytest.mark.skipif(not (BIN / "slime-client").exists() or not shutil.which("Xvfb"),
                                reason="slime-client was not built, or there is no Xvfb")

# Two slimes, paired off at once for a short duel.
DUEL = ["--preset", "classic", "--set", "contestants=2", "--set", "time_limit_seconds=1", "--set", "hearts=1",
        "--set", "grace_ticks=1"]
# A field where nothing gets in the way.
FIELD = ["--preset", "classic", "--set", "contestants=2", "--set", "duels.enabled=false", "--set", "map.width=99",
         "--set", "map.height=99", "--set", "map.obstacle_percent=0", "--set", "wild.step_ticks=31"]


@pytest.fixture(scope="module")
def display():
    with Display(640, 360) as running:
        yield running


class Relay:
    """Carries connections to a server on loopback, until they are cut."""

    def __init__(self, server):
        self.server_port = server.port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.invite = f"127.0.0.1:{self.listener.getsockname()[1]}#{server.fingerprint}"
        self.sockets = []
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                ends = [self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.server_port))]
                self.sockets += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self.carry, args=pair, daemon=True).start()

    @staticmethod
    def carry(source, sink):
        with contextlib.suppress(OSError), source:
            while data := source.recv(65536):
                sink.sendall(data)

    def cut(self):
        for end in list(self.sockets):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
        self.cut()


def position(client):
    return tuple(map(int, client.expect(r"at \((\d+), (\d+)\)").groups()))


def is_running(pid):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    return False


def test_a_match_is_played_by_keys_from_the_lobby_through_a_duel_to_the_results(display, tmp_path):
    with Server(tmp_path, *DUEL, "--set", "duels.round_ticks=60", "--set", "duels.tables=[[1, 0, 0]]",
                lobby_seconds=600, results_seconds=600) as server:
        with Client(display, tmp_path, server.invite, "--name", "Zoë") as client:
            client.expect("screen: lobby")
            server.ctl("start")
            client.expect("duel with Slime")
            client.keys("2")
            client.expect("threw PAPER against ROCK")
            client.expect("screen: results")
            wait_for(lambda: "Zoë" in server.ctl("leaderboard"), "the win to be stored")


def test_the_menu_leads_through_practice_to_results_and_another_round(display, tmp_path):
    # The practice server is found beside the client, so a stand-in there can shorten the match.
    folder = tmp_path / "bin"
    folder.mkdir()
    shutil.copy(BIN / "slime-client", folder)
    (folder / "slime-server").write_text(
        f'#!/bin/sh\nexec "{BIN}/slime-server" "$@" {" ".join(DUEL[2:])} --set duels.round_ticks=4\n')
    (folder / "slime-server").chmod(0o755)
    with Client(display, tmp_path, program=folder / "slime-client") as client:
        client.keys("Return", "Right", "Return")
        client.expect("screen: match")
        client.expect("screen: results")
        client.keys("Return")
        client.expect("screen: match")
        [server] = client.children()
        client.keys("Escape")
        client.expect("screen: leaving")
        client.keys("Right", "Right", "Return")
        client.expect("screen: menu")
        assert not is_running(server)
        client.keys("Down", "Down", "Return", "Return")
        client.expect("screen: replay\n")


def test_a_cut_connection_is_resumed_and_the_keys_still_work(display, tmp_path):
    with Server(tmp_path, *FIELD, lobby_seconds=0) as server, contextlib.closing(Relay(server)) as relay:
        with Client(display, tmp_path, relay.invite) as client:
            x, y = position(client)
            relay.cut()
            client.expect("seat taken back")
            assert position(client) == (x, y)
            client.keys("d" if x < 50 else "a")
            assert position(client) == (x + 1 if x < 50 else x - 1, y)


def test_an_address_is_typed_in_and_chat_reaches_the_others(display, tmp_path):
    with Server(tmp_path, lobby_seconds=600) as server, Client(display, tmp_path) as client:
        friend = wire.join(server, "Bo", until="lobby")
        client.click(320, 212)
        client.expect("screen: join")
        client.enter(server.address)
        client.expect("screen: lobby")
        client.enter("hello, Bo")
        assert wait_for(lambda: (said := friend.expect("chat")).name and said, "the line").text == "hello, Bo"
        server.ctl("kick", "Squish")
        client.expect("screen: trouble")


def test_a_replay_is_sought_in(display, tmp_path):
    assert run("slime-match", "--seed", 1, "--matches", 1, "--replays", tmp_path / "replays").returncode == 0
    with Client(display, tmp_path, *(tmp_path / "replays").iterdir()) as client:
        def seek(x):
            client.click(x, 332)
            return tuple(map(int, client.expect(r"replay at tick (\d+), with (\d+) alive").groups()))

        late_tick, few = seek(560)
        middle_tick, more = seek(200)
        assert late_tick > middle_tick > 0 and few < more < 100
        assert seek(40) == (0, 100)


def test_the_click_that_brings_the_window_to_the_front_counts(display, tmp_path):
    with Client(display, tmp_path) as client:
        client.process.send_signal(signal.SIGSTOP)  # So that it meets the focus and the click together.
        display.run("xdotool", "search", "--maxdepth", 0, "--name", "", "windowfocus", "--sync")
        client.focus()
        client.click(320, 212)
        client.process.send_signal(signal.SIGCONT)
        client.expect("screen: join")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_the_practice_server_never_outlives_the_client(display, tmp_path, how):
    with Client(display, tmp_path, "--practice", *FIELD) as client:
        client.expect("screen: lobby")
        [server] = client.children()
        assert client.stop(how) == (0 if how == signal.SIGINT else -how)
        wait_for(lambda: not is_running(server), "the server to stop")


def test_a_server_that_is_not_there_is_explained(display, tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with Client(display, tmp_path, f"127.0.0.1:{unanswered.getsockname()[1]}") as client:
            client.expect(r"screen: trouble\n.*127\.0\.0\.1")
            client.keys("Return")
            client.expect("screen: menu")


@pytest.mark.parametrize("arguments, complaint", [
    (["--practice", "--preset", "royal"], "Did you mean 'royale'?"),
    (["--preset", "classic"], "--practice"),
    (["missing.slime"], "missing.slime"),
    (["127.0.0.1:port"], "port"),
])
def test_bad_arguments_exit_with_2(display, arguments, complaint):
    done = run("slime-client", *arguments, env=display.environment())
    assert done.returncode == 2 and complaint in done.stderr


def test_nonsense_from_a_server_ends_in_a_message(display, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as liar:
        liar.settimeout(60)
        with Client(display, tmp_path, f"127.0.0.1:{liar.getsockname()[1]}", "--no-tls") as client:
            with liar.accept()[0] as line:
                for kind in [{"welcome": {"protocol_version": 1, "ticks_per_second": 20}}, {"delta": {"steps": [9]}}]:
                    message = wire.session.ServerMessage(**kind).SerializeToString()
                    line.sendall(bytes([len(message)]) + message)
                client.expect("screen: trouble\n.*a delta before any keyframe")
