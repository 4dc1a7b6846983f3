"""The Debian packages, built from a clone that is then deleted, and installed on a bare Debian 12."""

import os
import shutil
import signal
from pathlib import Path

import pytest

from programs import wait_for
from tools import Container, base_image, call, clone, daemon, descendant


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    source = clone(folder)
    call("cmake", "--preset", "release", "-B", "build-package", "-DSLIME_TESTS=OFF", cwd=source)
    jobs = os.environ.get("JOBS", os.cpu_count())
    call("cmake", "--build", "build-package", "--parallel", jobs, "--target", "package", cwd=source)
    for package in source.glob("build-package/packages/*.deb"):
        shutil.move(package, folder)
    shutil.rmtree(source)
    return folder


@pytest.fixture(scope="module")
def machine(packages):
    with Container(base_image(), "--volume", f"{packages}:/packages") as container:
        install = "apt-get update && apt-get install -y --no-install-recommends"
        container.call("sh", "-c", f"{install} /packages/slime-royale-server_*.deb")
        assert "sdl" not in container.call("dpkg-query", "--show")
        container.call("sh", "-c", f"{install} /packages/slime-royale_*.deb")
        yield container


def test_a_player_practises_with_the_packaged_server_and_fonts(machine, tmp_path):
    log = tmp_path / "client.log"
    player = ["setpriv", "--reuid=1000", "--regid=1000", "--clear-groups", "env", "HOME=/tmp", "SDL_VIDEODRIVER=dummy"]
    with daemon(log, *machine.prefix, *player, "slime-client", "--practice", "--verbose", "--name", "Жук") as runner:
        wait_for(lambda: "screen: match" in log.read_text() or runner.poll() is not None, "a practice match")
        assert runner.poll() is None, log.read_text()
        client = descendant(runner, "slime-client")
        try:
            assert any("DejaVu" in os.readlink(file) for file in Path(f"/proc/{client}/fd").iterdir())
        finally:
            os.kill(client, signal.SIGTERM)
        assert runner.wait(20) == 0


def test_the_unit_is_valid_hardened_and_not_enabled(machine):
    root = machine.root()
    unit = root / "usr/lib/systemd/system/slime-server.service"
    assert call("systemd-analyze", "verify", f"--root={root}", "--recursive-errors=no", "--man=no", unit) == ""
    call("systemd-analyze", "security", "--offline=yes", "--threshold=15", unit)  # An exposure of 1.5 in 10.
    assert not list(root.glob("etc/systemd/system/*/slime-server.service"))


def test_the_desktop_entry_is_valid(machine):
    assert call("desktop-file-validate", machine.root() / "usr/share/applications/slime-client.desktop") == ""


def test_a_purge_leaves_only_the_servers_data(machine):
    machine.call("mkdir", "/var/lib/slime-royale")
    machine.call("apt-get", "purge", "-y", "slime-royale", "slime-royale-server")
    assert not list((machine.root() / "usr").rglob("slime*"))
    assert (machine.root() / "var/lib/slime-royale").exists()
