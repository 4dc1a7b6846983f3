"""200 honest clients keep their pace, and the server its size, whatever else goes on.

Write-sharing is off, which makes the undisturbed gap shorter and so the bound tighter.
"""

import contextlib
import os
import resource
import subprocess
import time

import pytest

import nuisances
from programs import ROOT, wait_for
from server_process import Server, load_report

CLIENTS = 200
SECONDS = 20


def start_server(folder, **options):
    config = ROOT / "tests" / "bench" / "room100.toml"
    return Server(folder, "--config", config, write_sharing=False, record=True, timeout_seconds=5, **options)


def measure(server, *troubles, meanwhile=contextlib.nullcontext()):
    """Gives the honest clients' p99 gap. Memory may grow at first, up to a limit, but not in the second half."""
    load = server.start_load(CLIENTS, SECONDS, "--warmup", 4)
    wait_for(lambda: server.ctl("status").count("playing, 100 player") == 2, "both matches")
    resident = [server.resident_kib()]
    with meanwhile, nuisances.suffering(server, *troubles):
        while load.poll() is None:
            time.sleep(0.5)
            resident.append(server.resident_kib())
    gap = load_report(load)["snapshot_gap_p99_ms"]
    halfway, most = max(resident[:len(resident) // 2]), max(resident)
    print(f"  p99 gap {gap} ms; resident {resident[0] >> 10} MiB, {halfway >> 10} by halfway, {most >> 10} at most")
    assert most <= halfway * 1.1
    return gap


@pytest.fixture(scope="module")
def bound(tmp_path_factory):
    with start_server(tmp_path_factory.mktemp("calm")) as server:
        return 1.5 * measure(server)


@pytest.mark.parametrize("trouble", [nuisances.never_read, nuisances.flood, nuisances.half_handshakes,
                                     nuisances.connect_and_drop])
def test_ill_mannered_clients(tmp_path, bound, trouble):
    with start_server(tmp_path) as server:
        assert measure(server, trouble) <= bound


def test_exhausted_descriptors(tmp_path, bound):
    @contextlib.contextmanager
    def none_left(pid):
        limits = resource.prlimit(pid, resource.RLIMIT_NOFILE)
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (4, limits[1]))
        yield
        resource.prlimit(pid, resource.RLIMIT_NOFILE, limits)

    def knock(server, stop):
        return nuisances.repeat(stop, lambda: nuisances.wire.dial(server).close(), pause=0.02)

    with start_server(tmp_path) as server:
        assert measure(server, knock, meanwhile=none_left(server.process.pid)) <= bound
    assert "cannot accept connections" in server.log()


@pytest.mark.skipif(os.geteuid() != 0, reason="mounting a small disk needs root")
def test_a_full_disk(tmp_path, bound):
    (tmp_path / "data").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", tmp_path / "data"], check=True)
    try:
        with start_server(tmp_path) as server:
            with pytest.raises(OSError):
                (server.data / "filler").write_bytes(bytes(1 << 20))
            assert measure(server, nuisances.abandon_matches) <= bound
    finally:
        subprocess.run(["umount", tmp_path / "data"], check=True)
    assert "cannot save results" in server.log() and "stops early" in server.log()


def test_a_blocked_log_reader(tmp_path, bound):
    unread, log = os.pipe()
    with start_server(tmp_path, popen={"stderr": log}) as server:
        assert measure(server, nuisances.connect_and_drop) <= bound
    os.close(unread)
    os.close(log)
