"""Matches over a line with a 90 ms round trip that loses 2% of packets each way, between two network namespaces."""

import contextlib
import os
import subprocess

import pytest

from programs import wait_for
from server_process import Server, load_report

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="network namespaces need root")
SERVER_SPACE, CLIENT_SPACE = f"slime-server-{os.getpid()}", f"slime-client-{os.getpid()}"
SERVER_ADDRESS, CLIENT_ADDRESS = "10.77.0.1", "10.77.0.2"


def inside(space):
    return ["ip", "netns", "exec", space]


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def end(process):
    process.kill()
    process.wait()


@pytest.fixture
def bad_line(tmp_path):
    """Two taps with a filter between them. The far one is moved once the filter holds it."""
    with contextlib.ExitStack() as undo:
        def start(*command):
            undo.callback(end, subprocess.Popen([*inside(SERVER_SPACE), *command], stdin=subprocess.PIPE))

        for space in (SERVER_SPACE, CLIENT_SPACE):
            ip(f"netns add {space}")
            undo.callback(ip, f"netns delete {space}")
            ip(f"-n {space} link set lo up")
        start("vde_switch", "--hub", "--tap", "near", "--sock", tmp_path / "hub")
        wait_for((tmp_path / "hub" / "ctl").exists, "the hub")
        start("wirefilter", "-v", f"{tmp_path / 'hub'}:tap://far", "--delay", "45", "--loss", "2")
        wait_for(lambda: b"far" in subprocess.check_output(["ip", "-n", SERVER_SPACE, "link"]), "the filter")
        ip(f"-n {SERVER_SPACE} link set far netns {CLIENT_SPACE}")
        for space, tap, address in (SERVER_SPACE, "near", SERVER_ADDRESS), (CLIENT_SPACE, "far", CLIENT_ADDRESS):
            ip(f"-n {space} address add {address}/30 dev {tap}")
            ip(f"-n {space} link set {tap} up")
        yield


def test_matches_complete(tmp_path, bad_line):
    arguments = ["--preset", "classic", "--set", "time_limit_seconds=30"]
    with Server(tmp_path, *arguments, bind=SERVER_ADDRESS, prefix=inside(SERVER_SPACE), lobby_seconds=3) as server:
        report = load_report(server.start_load(16, 180, "--room", "far away", prefix=inside(CLIENT_SPACE)))
    print(report)
    assert report["results_seen"] > 0 and server.query("SELECT count(*) FROM matches WHERE finished") >= [(1,)]
    assert report["input_delay_p50_ms"] >= 90
