#!/usr/bin/python3
"""Measures slime-server under slime-load, beside the baselines in ../shared/peers where that folder is there.

Each function gives a dict of figures, and the baselines give None where they cannot run. Run alone, this prints one
JSON line for each row.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "e2e"))

from programs import ROOT, wait_for  # noqa: E402
from server_process import Server, load_report  # noqa: E402

PEERS = ROOT.parent / "shared" / "peers"
TICKS_PER_SECOND = 20
WARMUP_SECONDS = 5


def tick_quantile_ms(before, after, share):
    """The upper edge of the histogram's bucket that holds that share of the ticks between two readings."""
    buckets = sorted((float(found[1]), after[name] - before[name]) for name in after
                     if (found := re.fullmatch(r'slime_tick_duration_seconds_bucket\{le="(.*)"\}', name)))
    return next(edge for edge, ticks in buckets if ticks >= share * buckets[-1][1]) * 1000


def measure(arguments, clients, seconds, warmup=WARMUP_SECONDS, one_core=False, **keys):
    """Runs a server with one room thread, and measures it for `seconds` once all have joined and warmed up.

    With `one_core`, all of the server is kept to one core and the load to another, so that neither delays the other.
    """
    cores = sorted(os.sched_getaffinity(0))
    first, last = (["taskset", "-c", core] if one_core else [] for core in (cores[0], cores[-1]))
    with tempfile.TemporaryDirectory() as folder, Server(folder, *arguments, prefix=first, threads=1, **keys) as server:
        empty_kib = server.resident_kib()
        load = server.start_load(clients, seconds + 1, "--warmup", warmup, prefix=last)
        wait_for(lambda: load.poll() is not None or server.metrics()["slime_clients"] >= clients, "the joins", 300)
        time.sleep(warmup)
        before, cpu_before, start = server.metrics(), server.cpu_seconds(), time.monotonic()
        time.sleep(seconds)
        cpu, elapsed, after = server.cpu_seconds() - cpu_before, time.monotonic() - start, server.metrics()
        resident_kib = server.resident_kib()
        report = load_report(load)
    client_ticks = clients * elapsed * TICKS_PER_SECOND
    grown = {name: after[name] - before[name] for name in after}
    ticks = grown["slime_tick_duration_seconds_count"]
    return {
        "clients": clients,
        "cpu_us_per_client_tick": round(cpu * 1e6 / client_ticks, 2),
        "writes_per_client_tick": round(grown["slime_writes_total"] / client_ticks, 3),
        "bytes_per_client_second": report["bytes_per_client_second"],
        "rss_mib": round(resident_kib / 1024, 1),
        "kib_per_connection": round((resident_kib - empty_kib) / clients, 1),
        "late_tick_percent": round(100 * grown["slime_late_ticks_total"] / ticks, 2),
        "tick_mean_ms": round(1000 * grown["slime_tick_duration_seconds_sum"] / ticks, 2),
        "tick_p99_ms_at_most": tick_quantile_ms(before, after, 0.99),
        **{key: report[key] for key in ("input_delay_p50_ms", "input_delay_p99_ms", "snapshot_gap_p99_ms")},
    }


def walking(workload, clients=1000, seconds=10, write_sharing=True):
    """`workload` is room100 or arena1000, as in colyseus()."""
    arguments = ["--config", HERE / f"{workload}.toml", "--no-tls"]
    figures = measure(arguments, clients, seconds, write_sharing=write_sharing)
    if not write_sharing and clients >= 1000 and figures["writes_per_client_tick"] < 0.95:
        raise RuntimeError(f"the players stepped in time with each other, so this is not the workload: {figures}")
    return figures


def default_settings(clients=5000, seconds=60):
    """Real royale matches, with TLS and recording. The eliminated queue again, so some are always in lobbies."""
    return measure(["--preset", "royale"], clients, seconds, one_core=True)


def mega(clients=1000, seconds=30):
    """One arena of 10,000, from its first seconds on. The eliminated queue again, and so open further arenas."""
    return measure(["--preset", "mega"], clients, seconds, warmup=12, one_core=True)


def join_storm(clients=5000, seconds=1):
    """All come at once, under TLS. The CPU time includes their first second or so in lobbies."""
    with tempfile.TemporaryDirectory() as folder, Server(folder, "--preset", "royale") as server:
        report = load_report(server.start_load(clients, seconds))
        return {"clients": clients, "join_seconds": report["join_seconds"],
                "cpu_us_per_join": round(server.cpu_seconds() * 1e6 / clients)}


def leaderboard(clients=1_000_000, seconds=None):
    """Times a server whose database has that many results, each of another person."""
    def milliseconds(action):
        start = time.monotonic()
        result = action()
        return round((time.monotonic() - start) * 1000), result

    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            pass
        rows = f"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT {clients}) "
        server.query(rows + "INSERT INTO standings SELECT printf('%032x', i), 'p' || i, 1, i % 97 = 0, i % 7 FROM n")
        server.query(rows + "INSERT INTO results SELECT i / 100, 'p' || i, printf('%032x', i), 1, 0, 0, 0 FROM n")
        start_ms, server = milliseconds(lambda: Server(folder))
        with server:
            return {"results": clients, "start_ms": start_ms,
                    "leaderboard_ms": milliseconds(lambda: server.ctl("leaderboard"))[0],
                    "ban_by_name_ms": milliseconds(lambda: server.ctl("ban", "p7"))[0]}


def colyseus(workload, clients=1000, seconds=10):
    script = PEERS / "colyseus" / "run.sh"
    if not script.exists() or not shutil.which("npm"):
        return None
    figures = json.loads(subprocess.check_output(["bash", script, workload, str(clients), str(seconds)]))
    return {"cpu_us_per_client_tick": figures["cpu_us_per_client_tick"], "rss_mib": figures["rss_mib"],
            "bytes_per_client_second": figures["payload_bytes_per_client_s"]}


def send_floor(clients=1000, seconds=10):
    source = PEERS / "send_floor.cpp"
    if not source.exists():
        return None
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "send_floor"
        subprocess.run(["g++", "-O2", "-std=c++20", source, "-o", program], check=True)
        figures = json.loads(subprocess.check_output([program, str(clients), "100", str(seconds)]))
    return {"cpu_us_per_client_tick": figures["cpu_us_per_send"]}


ROWS = {
    "room100": lambda **size: walking("room100", **size),
    "room100-colyseus": lambda **size: colyseus("room100", **size),
    "arena1000": lambda **size: walking("arena1000", **size),
    "arena1000-colyseus": lambda **size: colyseus("arena1000", **size),
    "room100-unshared": lambda **size: walking("room100", write_sharing=False, **size),
    "arena1000-unshared": lambda **size: walking("arena1000", write_sharing=False, **size),
    "send-floor": send_floor,
    "default": default_settings,
    "mega": mega,
    "join-storm": join_storm,
    "leaderboard": leaderboard,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default, all")
    parser.add_argument("--clients", type=int)
    parser.add_argument("--seconds", type=int)
    options = vars(parser.parse_args())
    rows = options.pop("rows") or ROWS
    if unknown := set(rows) - set(ROWS):
        parser.error(f"no row is named {unknown.pop()}")
    for row in rows:
        figures = ROWS[row](**{key: value for key, value in options.items() if value})
        print(json.dumps({"row": row, **(figures or {"skipped": f"it needs {PEERS}"})}), flush=True)


if __name__ == "__main__":
    main()
