"""The image, built from a clone and run with buildah."""

import contextlib
import json
import os
import re
import signal
from pathlib import Path

import pytest

from programs import ROOT, wait_for
from tools import BUILDAH, Container, attempt, base_image, call, clone, daemon, descendant

USER = 10001
LOOPBACK = ["--bind", "127.0.0.1", "--port", "0", "--set", "server.metrics_port=0"]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    source = clone(tmp_path_factory.mktemp("image"))

    def build_image(name, *flags):
        call(*BUILDAH, "bud", "--pull-never", "--format", "docker", "--layers", "--build-arg", f"BASE={base_image()}",
             "--build-arg", f"JOBS={os.environ.get('JOBS', '')}", "-f", "docker/Dockerfile", "-t", name, *flags, ".",
             cwd=source)
        return name
    return build_image


@pytest.fixture(scope="module")
def image(build):
    return build("localhost/slime-royale")


@pytest.fixture
def container(image):
    """buildah gives it a volume of its own on /data, which lasts from one command to the next."""
    with Container(image) as container:
        yield container


def config_of(container):
    return json.loads(call(*BUILDAH, "inspect", container.name))["Docker"]["config"]


@contextlib.contextmanager
def serving(container, log, *flags):
    """Runs the image's own entry point and health check, and stops it as an engine would. Gives the invite."""
    config = config_of(container)
    health = config["Healthcheck"]["Test"][1:]
    assert attempt(*container.prefix, *health).returncode == 1
    with daemon(log, *container.prefix, *config["Entrypoint"], *LOOPBACK, *flags) as runner:
        wait_for(lambda: attempt(*container.prefix, *health).returncode == 0, "health")
        server = descendant(runner, "slime-server")
        try:
            assert Path(f"/proc/{server}").stat().st_uid == USER
            yield re.search(r"\S+:\d+#\w+", log.read_text())[0]
        finally:
            os.kill(server, signal.SIGTERM)
        assert runner.wait(10) == 0, log.read_text()


def test_it_serves_players_and_keeps_its_key_and_replays_in_the_volume(container, tmp_path):
    with serving(container, tmp_path / "first.log", "--set", "server.lobby_seconds=0") as invite:
        report = json.loads(container.call("slime-load", invite, "--clients", 5, "--seconds", 3, "--json"))
        assert (report["clients"], report["errors"]) == (5, 0)
    assert container.call("ls", "/data/slime-data/replays").endswith(".slime")
    assert not list(container.root().glob("data/*"))
    with serving(container, tmp_path / "second.log") as second_invite:
        assert second_invite.partition("#")[2] == invite.partition("#")[2]


def test_it_has_slime_match_and_neither_sdl_nor_a_compiler(container):
    assert json.loads(container.call("slime-match", "--matches", 3, "--json"))["matches"] == 3
    assert not re.search(r"sdl|g\+\+|-dev\b", container.call("dpkg-query", "--show"))


def test_the_tournament_image_runs_python_bots(build):
    with Container(build("localhost/slime-royale-tournament", "--target", "tournament")) as container:
        container.call("sh", "-c", "install -D $PYTHONPATH/examples/mason_bot.py bots/mason.py")
        output = container.call(*config_of(container)["Entrypoint"], "--roster=bots", "--matches=2", "--json")
    (mason,) = (row for row in json.loads(output)["standings"] if row["name"] == "mason")
    assert (mason["seats"], mason["crashes"]) == (2, 0)


def test_the_compose_files_command_puts_the_hosts_name_in_the_invite(container, tmp_path):
    environment = {**os.environ, "SLIME_HOST": "localhost", "SLIME_PORT": "7600"}
    compose = call("docker-compose", "-f", ROOT / "docker/compose.yaml", "config", "--format", "json", env=environment)
    service = json.loads(compose)["services"]["server"]
    assert Path(service["build"]["context"], service["build"]["dockerfile"]).is_file()
    assert [(mount["type"], mount["target"]) for mount in service["volumes"]] == [("volume", "/data")]
    assert [(port["published"], port["target"]) for port in service["ports"]] == [("7600", 7546)]
    with serving(container, tmp_path / "server.log", *service["command"]) as invite:
        assert invite.startswith("localhost:7600#")
