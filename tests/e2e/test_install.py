"""`cmake --install` gives programs that work away from the checkout."""

import json
import os
import re
import subprocess

import pytest

from programs import BIN, wait_for


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run(["cmake", "--install", BIN.parent, "--prefix", folder], check=True)
    return folder


def test_the_installed_runner_plays_an_installed_example(prefix):
    data = prefix / "share/slime-royale"
    bot = data / "client/python/examples/random_bot.py"
    command = [prefix / "bin/slime-match", "--preset", "classic", "--json", "--bot", f"plain=python3 {bot}"]
    standings = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["standings"]
    assert [(row["seats"], row["crashes"]) for row in standings if row["name"] == "plain"] == [(1, 0)]


def test_the_desktop_entry_and_the_unit_name_what_is_installed(prefix):
    for file in prefix.glob("share/applications/*.desktop"):
        assert list(prefix.glob(f"share/icons/**/{re.search('^Icon=(.*)', file.read_text(), re.MULTILINE)[1]}.png"))
    launchers = [prefix / "lib/systemd/system/slime-server.service", *prefix.glob("share/applications/*")]
    programs = re.findall(r"^Exec\w*=(\S+)", "".join(file.read_text() for file in launchers), re.MULTILINE)
    assert programs
    for program in programs:
        subprocess.run([prefix / "bin" / program, "--version"], check=True)


@pytest.mark.skipif(not (BIN / "slime-client").exists(), reason="slime-client is not built")
def test_the_installed_client_practises_on_the_installed_server(prefix, tmp_path):
    log = tmp_path / "client.log"
    with log.open("w") as errors:
        client = subprocess.Popen([prefix / "bin/slime-client", "--practice", "--verbose"], stderr=errors,
                                  env={**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"})
    try:
        wait_for(lambda: re.search("screen: (lobby|match|trouble)", log.read_text()), "the practice server")
        assert "welcomed" in log.read_text()
    finally:
        client.terminate()
    assert client.wait(60) == 0
