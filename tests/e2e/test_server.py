"""slime-server and slime-load as a host meets them."""

import hashlib
import re
import signal
import socket
import ssl
import stat
import subprocess

import pytest

import wire
from programs import BIN, MEMORY_CAP, run, wait_for
from server_process import BRIEF, ENDLESS, Server, load_report

LOOPBACK = ["--bind", "127.0.0.1", "--port", "0"]


def load(address, *flags):
    return run("slime-load", address, "--clients", 1, "--seconds", 1, *flags)


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        return True
    except OSError:
        return False


def test_a_match_is_played_stored_and_recorded(tmp_path):
    with Server(tmp_path, *BRIEF, lobby_seconds=0) as server:
        client = wire.join(server, "Zoë", identity=b"secret")
        assert (client.welcome.ticks_per_second, client.welcome.window_width) == (20, 41)
        assert [player.name for player in client.expect("match_start").players] == ["Zoë"]
        [place] = [placing.place for placing in client.expect("results").placings if placing.name == "Zoë"]
        assert server.query("SELECT name, place FROM results") == [("Zoë", place)]
        [row] = client.expect("leaderboard").rows
        assert (row.name, row.matches, row.wins) == ("Zoë", 1, place == 1)
    [replay] = server.replays()
    assert server.query("SELECT replay FROM matches") == [(replay.name,)]
    assert run("slime-match", "verify", replay).returncode == 0
    assert b"secret" not in (server.data / "slime.db").read_bytes()


def test_a_crowd_plays_in_several_rooms_on_several_threads(tmp_path):
    with Server(tmp_path, *BRIEF, lobby_seconds=0, results_seconds=0, max_room_players=6, threads=3) as server:
        def play_on_into_a_second_match():
            report = load_report(server.start_load(30, 4))
            return report["matches_started"] > 30 and report

        report = wait_for(play_on_into_a_second_match, "a run in which clients queue again", timeout=120)
        metrics = server.metrics()
    assert (report["clients"], report["joined"], report["errors"]) == (30, 30, 0)
    assert report["snapshot_gap_p99_ms"] > 0 and report["input_delay_p99_ms"] > 0
    assert 0 < report["bytes_per_client_second"] * 30 * report["seconds"] <= metrics["slime_sent_bytes_total"] * 1.2


def test_the_invite_names_a_key_that_is_private_and_outlasts_a_restart(tmp_path):
    with Server(tmp_path) as first:
        first.wait_for_log(f"listening on {first.address}")
        client = wire.join(first, "a")
        assert client.socket.version() == "TLSv1.3"
        certificate = client.socket.getpeercert(binary_form=True)
        for path in [first.data, *first.data.iterdir()]:
            assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path
    key = subprocess.check_output("openssl x509 -inform der -pubkey -noout | openssl pkey -pubin -outform der",
                                  shell=True, input=certificate)
    assert first.fingerprint == hashlib.sha256(key).hexdigest()[:32]
    with Server(tmp_path, port=first.port) as second:
        assert second.invite == first.invite


def test_each_way_of_not_getting_in_has_a_plain_sentence(tmp_path):
    with Server(tmp_path / "tls") as secure, Server(tmp_path / "plain", "--no-tls") as plain:
        old = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        old.maximum_version = ssl.TLSVersion.TLSv1_2
        with pytest.raises(ssl.SSLError, match="PROTOCOL_VERSION"):
            old.wrap_socket(wire.dial(secure), server_hostname="localhost")
        assert wire.Client(secure, "a", protocol_version=2).refusal() == "VERSION_MISMATCH"
        failures = {"does not match the invite": load(f"{secure.address}#{'0' * 32}"),
                    "This server uses TLS": load(secure.address, "--no-tls"),
                    "does not speak TLS": load(plain.address)}
    failures["no server is listening"] = load(secure.address)
    for sentence, done in failures.items():
        assert done.returncode == 1 and sentence in done.stderr, done.stderr
    assert load("host:port").returncode == 2


@pytest.mark.parametrize("bind", ["127.0.0.1", "::1"])
def test_a_client_tries_every_address_of_localhost(tmp_path, bind):
    if bind == "::1" and not has_ipv6():
        pytest.skip("this machine has no IPv6")
    with Server(tmp_path, bind=bind) as server:
        assert server.address == f"{'[::1]' if bind == '::1' else bind}:{server.port}"
        is_localhost = bind in {found[4][0] for found in socket.getaddrinfo("localhost", 0)}
        assert load(f"localhost:{server.port}" if is_localhost else server.invite).returncode == 0


def in_own_network(setup):
    """A prefix that gives the server a network namespace of its own, where it may listen on every address."""
    if subprocess.run(["unshare", "-rn", "ip", "link", "set", "lo", "up"], capture_output=True).returncode != 0:
        pytest.skip("network namespaces cannot be made here")
    return ["unshare", "-rn", "sh", "-c", f'ip link set lo up && {setup} && exec "$@"', "sh"]


def load_beside(server, host, clients=1):
    """Runs slime-load in that server's namespace."""
    command = ["nsenter", "-t", server.process.pid, "-U", "-n", "--preserve-credentials", BIN / "slime-load",
               f"{host}:{server.port}", "--clients", clients, "--seconds", 1]
    return subprocess.run(list(map(str, command)), capture_output=True, text=True)


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
def test_by_default_both_families_are_served_and_only_loopback_is_exempt_from_the_cap(tmp_path):
    network = in_own_network("ip address add 192.0.2.1 dev lo")
    with Server(tmp_path, bind="", prefix=[*network, *MEMORY_CAP], threads=1, max_connections_per_address=2,
                public_address="game.test") as server:
        assert server.address == f"game.test:{server.port}"
        assert [load_beside(server, host, 3).returncode for host in ("127.0.0.1", "[::1]", "192.0.2.1")] == [0, 0, 1]


@pytest.mark.parametrize("bind", ["", "localhost"])
def test_it_starts_without_ipv6(tmp_path, bind):
    with Server(tmp_path, bind=bind, prefix=in_own_network("ip -6 address flush dev lo")) as server:
        assert load_beside(server, "localhost").returncode == 0


def test_a_port_or_a_data_folder_in_use_is_said_plainly(tmp_path):
    with Server(tmp_path) as server:
        port = run("slime-server", "--bind", "127.0.0.1", "--port", server.port, "--data", server.data)
        folder = run("slime-server", *LOOPBACK, "--data", server.data)
        assert server.ctl("health") == "ok\n"
    assert port.returncode == 1 and f"Port {server.port} is already in use" in port.stderr
    assert folder.returncode == 1 and "Another server is using" in folder.stderr


@pytest.mark.parametrize("config, flags, complaint", [
    ("[server]\n\nlobby_secs = 3", [], r"c.toml:3: .*server.lobby_secs.*server.lobby_seconds"),
    ("[server]\nport = 70000", [], r"c.toml:2: .*server.port.*65535"),
    ("[server]\nlog_level = 'wran'", [], r"c.toml:2: .*Did you mean 'warn'"),
    ("[server]\npublic_address = 'http://x'", [], r"c.toml:2: .*server.public_address"),
    ("[server]\npresets = ['royal']", [], r"'royal'.*'royale'"),
    ("[server]\npassword_file = 'none.txt'", [], r"none.txt"),
    ("[server]\ncertificate_file = 'c.toml'", [], r"c.toml: cannot read a PEM certificate"),
    ("port = 1", [], r"c.toml:1: .*port.*\[server\]"),
    ("contestents = 3\n[server]", [], r"c.toml:1: .*contestents.*contestants"),
    ("[server", [], r"c.toml:1:"),
    ("", ["--set", "server.max_room=1"], r"--set.*server.max_rooms"),
    ("", ["--set", "server.password=hunter2"], r"password_file"),
    ("", ["--set", "contestants=-1"], r"--set.*contestants"),
    ("", ["--prot", "1"], r"--prot.*--port"),
])
def test_bad_input_exits_2_and_says_where(tmp_path, config, flags, complaint):
    (tmp_path / "c.toml").write_text(config)
    done = run("slime-server", *LOOPBACK, "--config", "c.toml", *flags, timeout=30)
    assert done.returncode == 2 and re.search(complaint, done.stderr), done.stderr


def test_flags_beat_set_which_beats_the_file_and_rule_keys_apply_to_each_preset(tmp_path):
    (tmp_path / "etc").mkdir()
    (tmp_path / "etc" / "mine.toml").write_text('extends = "classic"\nname = "mine"\ncontestants = 5')
    config = tmp_path / "etc" / "server.toml"
    config.write_text('\ufeffcontestants = 7\r\n[Server]\r\nName = "file"\r\nport = 1\r\npresets = ["mine.toml"]\r\n'
                      'lobby-seconds = 500\r\n')
    with Server(tmp_path, "--config", config, "--set", "server.port=2", name="set") as server:
        client = wire.join(server, "a")
        lobby = client.expect("lobby")
    assert (client.welcome.server_name, lobby.preset, lobby.contestants) == ("set", "mine", 7)
    assert server.port > 2 and lobby.starts_in_ms > 400_000


def test_the_printed_config_reads_back(tmp_path):
    printed = run("slime-server", "--print-config", "--set", "server.lobby_seconds=33").stdout
    (tmp_path / "c.toml").write_text(printed)
    assert "lobby_seconds = 33" in printed
    assert run("slime-server", "--print-config", "--config", "c.toml").stdout == printed


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_tells_clients_closes_the_files_and_exits_0(tmp_path, how):
    with Server(tmp_path, *ENDLESS, lobby_seconds=0) as server:
        client = wire.join(server, "a", until="delta")
        with wire.dial(server):
            assert server.stop(how) == 0
        assert client.refusal() == "SHUTTING_DOWN"
    assert sorted(path.name for path in server.data.iterdir()) == ["replays", "slime.db", "tls.pem"]
    assert server.query("SELECT finished, place FROM matches, results") == [(0, 0)]
    assert len(server.replays()) == 1
