"""slime-server ctl, metrics, logs, the password and Agones."""

import http.server
import json
import os
import re
import threading

import pytest

import wire
from programs import run, wait_for
from server_process import BRIEF, ENDLESS, Server


def test_status_players_say_start_next_and_kick(tmp_path):
    with Server(tmp_path, *ENDLESS, "--preset", "royale", lobby_seconds=600) as server:
        ada, bob = wire.join(server, "Ada L", room="den"), wire.join(server, "Bob")
        assert server.status("invite") == server.invite
        assert "'den': classic, lobby, 1 player(s)" in server.ctl("status")
        assert re.search(r"^ +1  Ada L +player +127.0.0.1 +1 'den'$", server.ctl("players"), re.MULTILINE)

        server.ctl("say", "five", "minutes {}")
        for chat in ada.expect("chat"), bob.expect("chat"):
            assert (chat.name, chat.text) == ("", "five minutes {}")
        server.ctl("start")
        assert ada.expect("match_start").preset == "classic"
        server.ctl("next")
        assert ada.expect("lobby").preset == "royale"

        server.ctl("kick", "ada l")
        server.ctl("kick", 2)
        assert (ada.refusal(), bob.refusal()) == ("KICKED", "KICKED")
        assert server.try_ctl("kick", "nobody").returncode == 2
        assert "'status'" in server.try_ctl("staus").stderr
    gone = server.try_ctl("status")
    assert gone.returncode == 1 and "No server of yours is running" in gone.stderr


def test_bans_follow_a_person_or_an_address_across_restarts(tmp_path):
    name = "x'); DROP TABLE bans;--"
    with Server(tmp_path, *BRIEF, lobby_seconds=0) as server:
        wire.join(server, "gone", until="results", identity=b"gone").send(goodbye={})
        assert re.search(r"1  gone +[01] +\d+ +1$", server.ctl("leaderboard"))
        pest = wire.join(server, name, identity=b"pest")
        server.ctl("ban", name)
        assert pest.refusal() == "BANNED"
        server.wait_for_log("'gone' left")
        server.ctl("ban", "gone")
    with Server(tmp_path) as server:
        for identity in (b"pest", b"gone"):
            assert wire.Client(server, "angel", identity=identity).refusal() == "BANNED"
        namesake = wire.join(server, name, identity=b"another")
        assert server.ctl("bans").count("by identity") == 2
        server.ctl("unban", name)
        wire.join(server, "pest", identity=b"pest")

        server.ctl("ban", "127.0.0.1")
        assert (namesake.refusal(), wire.Client(server, "new").refusal()) == ("BANNED", "BANNED")
        server.ctl("unban", "127.0.0.1")
        wire.join(server, "new")
        assert server.try_ctl("unban", "127.0.0.1").returncode == 2


def test_reload_takes_a_good_config_and_keeps_the_old_one_after_an_error(tmp_path):
    config = tmp_path / "c.toml"
    config.write_text("[server]\npresets = 'classic'\nlobby_seconds = 600")
    with Server(tmp_path, "--config", config) as server:
        config.write_text("[server]\npresets = 'royale'\nlobby_secs = 1")
        failed = server.try_ctl("reload")
        assert failed.returncode == 2 and "c.toml:3" in failed.stderr
        assert wire.join(server, "a", room="a").expect("lobby").preset == "classic"
        config.write_text("[server]\npresets = 'royale'\nthreads = 1")
        assert "restart" in server.ctl("reload")
        assert wire.join(server, "b", room="b").expect("lobby").preset == "royale"


def test_drain_finishes_the_match_and_exits(tmp_path):
    with Server(tmp_path, *BRIEF, lobby_seconds=0, results_seconds=0) as server:
        client = wire.join(server, "a", until="keyframe")
        server.ctl("drain")
        assert client.expect("results") and client.refusal() == "SHUTTING_DOWN"
        assert server.process.wait(60) == 0
    with Server(tmp_path / ("long" * 30)) as empty:
        assert "stops once" in empty.ctl("drain") and empty.process.wait(60) == 0


def test_metrics_and_health_are_served_on_loopback_however_many_sockets_are_open(tmp_path):
    with Server(tmp_path, "--no-tls", *ENDLESS, lobby_seconds=600, max_room_players=5000) as server:
        load = server.start_load(1100, 600)
        try:
            wait_for(lambda: server.metrics()["slime_clients"] == 1100, "everyone to join")
            assert server.status("metrics").startswith("http://127.0.0.1:")
            assert server.http_get("/health") == server.ctl("health") == "ok\n"
            metrics = wait_for(lambda: (now := server.metrics())["slime_sent_bytes_total"] and now, "a tick's report")
        finally:
            load.kill()
            load.communicate()
    assert metrics["slime_rooms"] == 1
    assert metrics['slime_tick_duration_seconds_bucket{le="+Inf"}'] == metrics["slime_tick_duration_seconds_count"] > 0


def test_json_logs_keep_a_name_as_text_and_the_password_out(tmp_path):
    (tmp_path / "password.txt").write_bytes(b"\xef\xbb\xbfopen sesame\r\n")
    with Server(tmp_path, password_file="password.txt", log_format="json", log_level="debug") as server:
        assert wire.Client(server, "a", password="open barley").refusal() == "WRONG_PASSWORD"
        wire.join(server, '{} %s "\n', password="open sesame")
        arguments = ["slime-load", server.invite, "--clients", 1, "--seconds", 1]
        assert "needs a password" in run(*arguments).stderr
        assert run(*arguments, env={**os.environ, "SLIME_PASSWORD": "open sesame"}).returncode == 0
    lines = [json.loads(line) for line in server.log().splitlines()]
    assert all(set(line) == {"time", "level", "message"} for line in lines)
    assert any(re.match(r"""'\{\} %s \\?"' joined""", line["message"]) for line in lines)
    assert "sesame" not in server.log() and "barley" not in server.log()


class Sidecar(http.server.BaseHTTPRequestHandler):
    """As much of the Agones SDK's REST interface as the server uses."""

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.calls.append((self.command, self.path, body and json.loads(body)))
        self.server.state = {"/ready": "Ready", "/allocate": "Allocated"}.get(self.path, self.server.state)
        reply = json.dumps({"status": {"state": self.server.state}} if self.path == "/gameserver" else {}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_POST = do_PUT = answer

    def log_message(self, *_):
        pass


@pytest.fixture
def sidecar(monkeypatch):
    """It has its port, but refuses connections until it is started."""
    mock = http.server.HTTPServer(("127.0.0.1", 0), Sidecar, bind_and_activate=False)
    mock.server_bind()
    mock.calls, mock.state = [], "Scheduled"
    thread = threading.Thread(target=mock.serve_forever, args=[0.02])
    mock.start = lambda: (mock.server_activate(), thread.start())
    mock.posts = lambda: [path for method, path, body in mock.calls if method == "POST" and body == {}]
    monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(mock.server_port))
    yield mock
    if thread.is_alive():
        mock.shutdown()
    mock.server_close()


def test_agones_hears_ready_health_allocate_and_shutdown_from_a_server_that_started_first(tmp_path, sidecar):
    with Server(tmp_path, *ENDLESS, agones_idle_seconds=1) as server:
        server.ctl("health")
        sidecar.start()
        wait_for(lambda: sidecar.posts().count("/health") >= 2, "two health reports")
        assert sidecar.calls[0] == ("PUT", "/metadata/annotation", {"key": "fingerprint", "value": server.fingerprint})
        assert sidecar.state == "Ready"
        client = wire.join(server, "a")
        wait_for(lambda: sidecar.state == "Allocated", "the server to allocate itself")
        client.send(goodbye={})
        assert server.process.wait(60) == 0
    assert [path for path in sidecar.posts() if path != "/health"] == ["/ready", "/allocate", "/shutdown"]


def test_an_agones_allocation_that_nobody_uses_ends(tmp_path, sidecar):
    sidecar.start()
    with Server(tmp_path, agones_idle_seconds=1) as server:
        wait_for(lambda: "/health" in sidecar.posts(), "a health report")
        sidecar.state = "Allocated"
        assert server.process.wait(60) == 0
    assert [path for path in sidecar.posts() if path != "/health"] == ["/ready", "/shutdown"]
