"""Other people's programs, as these checks use them."""

import contextlib
import json
import socket
import subprocess
from pathlib import Path

from programs import ROOT, run

KEPT = ROOT / "build-deploy"  # What is slow to make again.
BUILDAH = ["env", "BUILDAH_ISOLATION=chroot", "buildah", "--storage-driver", "vfs", "--root", KEPT / "containers",
           "--runroot", KEPT / "run"]


def attempt(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


def call(*command, **options):
    """Runs a command that must succeed, and gives its output."""
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout.strip()


@contextlib.contextmanager
def daemon(log_file, *command):
    with open(log_file, "w") as log:
        process = subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    try:
        yield process
    finally:
        process.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(20)
        process.kill()
        process.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def clone(folder):
    """The last commit, by git URL."""
    call("git", "clone", ROOT.as_uri(), folder / "clone")
    return folder / "clone"


def base_image():
    """The least Debian 12, from its packages, so that no registry of images is needed."""
    name = "localhost/bookworm"
    if attempt(*BUILDAH, "inspect", "--type", "image", name).returncode != 0:
        if not (KEPT / "base.tar").exists():
            call("mmdebstrap", "--variant=apt", "bookworm", KEPT / "base.tar")
        with Container("scratch") as container:
            call(*BUILDAH, "add", container.name, KEPT / "base.tar", "/")
            call(*BUILDAH, "commit", container.name, name)
    return name


class Container:
    """It shares this machine's network, so a server in it must be bound to loopback."""

    def __init__(self, image, *run_flags):
        self.name = call(*BUILDAH, "from", "--pull-never", image)
        self.prefix = [*BUILDAH, "run", *run_flags, self.name, "--"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        call(*BUILDAH, "rm", self.name)

    def call(self, *command):
        return call(*self.prefix, *command)

    def root(self):
        """Its files, without its volumes."""
        return Path(call(*BUILDAH, "mount", self.name))


def descendant(process, name):
    """The id of the process of that name below this one."""
    waiting = [process.pid]
    while Path(f"/proc/{waiting[0]}/comm").read_text().strip() != name:
        for thread in Path(f"/proc/{waiting.pop(0)}/task").iterdir():
            waiting += map(int, (thread / "children").read_text().split())
    return waiting[0]


def summary(*arguments):
    """What slime-match reports, less its own speed."""
    done = run("slime-match", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return {key: value for key, value in json.loads(done.stdout).items() if "cpu" not in key}
