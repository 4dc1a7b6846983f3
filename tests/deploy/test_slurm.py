"""The array script, on a real Slurm of one node that listens on loopback."""

import os
import secrets
import tempfile
from pathlib import Path

import pytest

from programs import BIN, ROOT, wait_for
from tools import attempt, call, daemon, free_port, summary

TOURNAMENT = ["--bot", "reader", "--bot", f"walker=python3 {ROOT}/client/python/examples/random_bot.py",
              "--matches", "30", "--seed", "5"]
# Slurm listens on the address of the machine's name.
AS_LOCALHOST = ["unshare", "--uts", "sh", "-c", 'hostname localhost && exec "$@"', "sh"]
CONFIGURATION = """
ClusterName=trial
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket={folder}/munge.socket
SlurmUser=root
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/pgid
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
"""


@pytest.fixture(scope="module")
def slurm():
    """Gives the environment for its commands."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o711)  # As munged insists.
        (folder / "munge.key").touch(0o600)
        (folder / "munge.key").write_bytes(secrets.token_bytes(128))
        configuration = folder / "slurm.conf"
        configuration.write_text(CONFIGURATION.format(folder=name, controller_port=free_port(), node_port=free_port()))
        environment = {**os.environ, "SLURM_CONF": str(configuration), "PATH": f"{BIN}:/usr/bin"}
        files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
        with daemon(folder / "munged.log", "munged", "--foreground", f"--socket={folder}/munge.socket", *files):
            wait_for((folder / "munge.socket").exists, "munged")
            with (daemon(folder / "slurmctld.log", *AS_LOCALHOST, "slurmctld", "-D", "-f", configuration),
                  daemon(folder / "slurmd.log", *AS_LOCALHOST, "slurmd", "-D", "-f", configuration)):
                wait_for(lambda: "idle" in attempt("sinfo", env=environment).stdout, "an idle node")
                yield environment


def submit(array, folder):
    return ["sbatch", "--wait", f"--array={array}", f"--chdir={folder}", ROOT / "packaging/tournament.sbatch",
            "the results", *TOURNAMENT]


def test_the_shards_rate_as_the_whole_also_after_a_resume(slurm, tmp_path):
    whole = summary(*TOURNAMENT, "--logs", tmp_path / "logs")
    assert not any(row["crashes"] for row in whole["standings"])
    call(*submit("0-2", tmp_path), env=slurm, timeout=300)
    shards = sorted(tmp_path.glob("the results/*.jsonl"))
    assert len(shards) == 3
    assert summary("rate", *shards) == whole

    shards[0].unlink()
    os.truncate(shards[1], shards[1].stat().st_size // 2)
    call(*submit("0-2", tmp_path), env=slurm, timeout=300)
    assert summary("rate", *shards) == whole


def test_part_of_an_array_is_refused(slurm, tmp_path):
    assert attempt(*submit("2", tmp_path), env=slurm, timeout=300).returncode == 2
    assert "its whole array" in next(tmp_path.glob("slurm-*.out")).read_text()
