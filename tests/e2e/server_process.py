"""A real slime-server on a free loopback port."""

import contextlib
import json
import re
import select
import sqlite3
import subprocess
import urllib.request
from pathlib import Path

from programs import BIN, Running, run, wait_for


# Rules for a match that is over in two seconds or so, and for one that never is.
BRIEF = ["--preset", "classic", "--set", "contestants=2", "--set", "time_limit_seconds=1", "--set", "grace_ticks=1",
         "--set", "duels.round_ticks=2"]
ENDLESS = ["--preset", "classic", "--set", "duels.enabled=false", "--set", "time_limit_seconds=7200"]


class Server(Running):
    """with Server(tmp_path, "--preset", "classic", lobby_seconds=1) as server: ...

    Other keywords are [server] keys. `prefix` is a command to run it under, and `popen` goes to subprocess.Popen.
    Leaving the block stops the server and checks that it exits with 0. A second Server on the folder keeps its data.
    """

    def __init__(self, folder, *arguments, bind="127.0.0.1", port=0, prefix=(), popen=None, **keys):
        self.data = Path(folder) / "data"
        self.log_file = Path(folder) / "server.log"
        self.log_file.parent.mkdir(parents=True, exist_ok=True)
        command = [*prefix, BIN / "slime-server", "--bind", bind, "--port", port, "--data", self.data, *arguments]
        for key, value in {"metrics_port": 0, **keys}.items():
            command += ["--set", f"server.{key}={json.dumps(value, default=str)}"]
        with self.log_file.open("w") as log:
            options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": log, **(popen or {})}
            self.process = subprocess.Popen(list(map(str, command)), text=True, **options)
        with self.process.stdout as output:
            self.invite = output.readline().strip() if select.select([output], [], [], 60)[0] else ""
        if not self.invite:
            self.kill()
            raise AssertionError(f"the server did not start:\n{self.log()}")
        self.address, _, self.fingerprint = self.invite.partition("#")
        self.port = int(self.address.rpartition(":")[2])

    def wait_for_log(self, text):
        wait_for(lambda: text in self.log(), f"{text!r} in the server's log")

    def try_ctl(self, *words):
        return run("slime-server", "ctl", "--data", self.data, *words)

    def ctl(self, *words):
        """Runs a command that must succeed, and gives its answer."""
        done = self.try_ctl(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def status(self, key):
        return re.search(f"^{key}: (.*)$", self.ctl("status"), re.MULTILINE)[1]

    def http_get(self, path):
        url = self.status("metrics").removesuffix("/metrics") + path
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=60) as answer:
            return answer.read().decode()

    def metrics(self):
        """Each series, with its labels, and its value."""
        samples = (line.rsplit(" ", 1) for line in self.http_get("/metrics").splitlines() if line.startswith("slime_"))
        return {name: float(value) for name, value in samples}

    def start_load(self, clients, seconds, *flags, prefix=()):
        """Starts slime-load. Pass what this gives to load_report()."""
        command = [*prefix, BIN / "slime-load", self.invite, "--clients", clients, "--seconds", seconds, "--json"]
        command += flags if self.fingerprint else [*flags, "--no-tls"]
        return subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def query(self, sql, *values):
        with contextlib.closing(sqlite3.connect(self.data / "slime.db", isolation_level=None)) as database:
            return database.execute(sql, values).fetchall()

    def replays(self):
        return sorted((self.data / "replays").glob("*.slime"))

    def cpu_seconds(self):
        """User and system time, of all threads."""
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    def resident_kib(self):
        return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])

    def descriptors(self):
        return len(list(Path(f"/proc/{self.process.pid}/fd").iterdir()))


def load_report(load):
    """Waits for slime-load, which must have met no error, and gives its figures."""
    output, errors = load.communicate()
    assert load.returncode == 0, errors
    return json.loads(output)
