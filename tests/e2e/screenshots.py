"""Takes pictures of the real client. Run it through scripts/screenshots."""

import argparse
import itertools
import os
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import wire
from client_window import Client, Display
from programs import ROOT, run
from server_process import Server

CREATURES = {"earth": "spider", "fire": "ant", "ice": "penguin", "air": "goat", "dungeon": "rat bat frog ghoul beetle",
             "mansion": "warden", "siege": "gremlin", "story": ""}
THEMED = list(CREATURES)
NO_HINTS = 'name = "Ada"\nhints_seen = ["move", "throw", "read", "storm", "build"]\n'


def settings(*assignments):
    return [word for assignment in assignments for word in ("--set", assignment)]


def is_inland(client):
    """Whether the player has spawned well away from the edge of a map of the usual size."""
    return all(16 < int(at) < 48 for at in client.expect(r"at \((\d+), (\d+)\)").groups())


class Studio:
    def __init__(self, display, home, folder):
        self.display, self.home, self.folder = display, home, folder
        os.environ.update(XDG_CONFIG_HOME=str(home), XDG_DATA_HOME=str(home))
        (home / "slime-royale").mkdir()
        (home / "slime-royale" / "settings.toml").write_text(NO_HINTS)

    def client(self, *arguments):
        return Client(self.display, self.home, *arguments)

    def practise(self, preset, *assignments):
        return self.client("--practice", "--preset", preset, *settings("server.lobby_seconds=0", *assignments))

    def shoot(self, client, name, after=0.5):
        time.sleep(after)
        client.process.send_signal(signal.SIGSTOP)  # A large picture takes a while to read.
        self.display.run("import", "-silent", "-window", "root", "-quality", "10", self.folder / f"{name}.png")
        client.process.send_signal(signal.SIGCONT)

    def storm_share(self, name):
        pixels = self.display.run("convert", self.folder / f"{name}.png", "-sample", "64x36!", "-depth", "8", "rgb:-")
        return sum(blue > green + 20 for green, blue in zip(pixels[1::3], pixels[2::3])) / (64 * 36)

    def menus(self):
        with self.client() as client:
            self.shoot(client, "menu", after=2)
            self.icon()
            for name, keys in [("practice", "Return"), ("join", "Escape Down Return"),
                               ("replays", "Escape Down Down Return"), ("settings", "Escape Down Down Down Return"),
                               ("controls", "Down Down Down Down Down Return")]:
                client.keys(*keys.split())
                client.expect(f"screen: {name}")
                self.shoot(client, name)

    def icon(self):
        text = self.display.run("xprop", "-name", "Slime Royale", "-notype", "32c", "_NET_WM_ICON").decode()
        width, height, *pixels = map(int, re.findall(r"\d+", text))
        subprocess.run(["convert", "-size", f"{width}x{height}", "-depth", "8", "bgra:-", self.folder / "icon.png"],
                       input=b"".join(pixel.to_bytes(4, "little") for pixel in pixels), check=True)

    def storm(self):
        """Paces up and down until the storm is in the picture, and starts again if it comes too close."""
        rules = ["duels.enabled=false", "storm.delay_seconds=0", "storm.stage_seconds=9", "notice_range=3"]
        for _ in range(40):
            with self.practise("royale", *rules) as client:
                if not is_inland(client):
                    continue
                time.sleep(3)
                for key in itertools.islice(itertools.cycle("ad"), 24):
                    client.keys(key)
                    self.shoot(client, "royale", after=0.4)
                    if 0.14 < self.storm_share("royale") < 0.3:
                        return
        raise SystemExit("The storm never came into the picture.")

    def duel(self):
        """Throws paper until it meets rock."""
        for _ in range(40):
            with self.practise("royale", "grace_ticks=20") as client:
                if not is_inland(client):
                    continue
                client.expect("duel with")
                client.keys("2")
                self.shoot(client, "duel", after=0.3)
                while (news := client.expect(r"threw \w+ against \w+|out,")[0]) != "out,":
                    client.keys("2")
                    if news == "threw PAPER against ROCK":
                        return self.shoot(client, "reveal", after=0.25)
        raise SystemExit("Paper never met rock.")

    def preset(self, name):
        """Builds a little among more creatures than there usually are."""
        crowd = [f"species.{species}.per_hundred=35" for species in CREATURES.get(name, "").split()]
        for attempt in range(40):
            with self.practise(name, "duels.enabled=false", "grace_ticks=1", "notice_range=2", *crowd) as client:
                if not is_inland(client) and crowd and attempt < 39:
                    continue
                client.keys("e", "space", *("w" * 6 if name == "story" else "aa"))
                for key in "wsw":  # The creatures close in, and the wild slimes are not called.
                    time.sleep(1.4)
                    client.keys(key)
                self.shoot(client, name)
                if not client.find("out,"):
                    return

    def session(self):
        """A lobby with company, a lost duel, watching, a dropped line, the results and a refusal."""
        rules = settings("contestants=8", "hearts=1", "max_hearts=1", "time_limit_seconds=4", "duels.tables=[[9,1,0]]")
        with Server(self.home, "--preset", "classic", *rules, lobby_seconds=300, results_seconds=600) as server:
            with self.client(server.invite) as client:
                client.expect("screen: lobby")
                friends = [wire.join(server, name, until="lobby") for name in ("Zoë", "Борис", "Bartholomew the Brave")]
                friends[0].send(chat={"text": "Bonne chance à tous !"})
                client.enter("Watch out for my scissors")
                self.shoot(client, "lobby", after=1.5)
                server.ctl("start")
                while client.expect("duel with|threw|out,|screen: results")[0] in ("duel with", "threw"):
                    client.keys("3")
                self.shoot(client, "defeat", after=1.6)
                client.keys("Right", "Return")
                self.shoot(client, "watching")
                client.expect("screen: results")
                self.shoot(client, "results")
                server.ctl("kick", "Ada")
                self.shoot(client, "refused")
            with self.client(server.invite) as client:
                client.expect("screen: lobby")
                server.kill()
                self.shoot(client, "reconnecting")

    def replay(self):
        folder = self.home / "replays"
        run("slime-match", "--preset", "mansion", "--bot", "hunter", "--seed", 2, "--matches", 1, "--replays", folder)
        with self.client(*folder.iterdir()) as client:
            client.keys("l", "l", "space", "o")
            self.shoot(client, "replay", after=1)
            client.keys("o", "l", "l", "l", "minus", "minus")
            self.shoot(client, "replay-wide", after=1)


def publish(studio):
    def save(target, *recipe):
        studio.display.run("convert", *recipe, "-strip", target)
        studio.display.run("optipng", "-quiet", target)

    studio.menus()
    studio.storm()
    studio.duel()
    for name in THEMED:
        studio.preset(name)
    shots, images = studio.folder, ROOT / "docs" / "images"
    images.mkdir(exist_ok=True)
    few_colours = ["+dither", "-colors", "255"]
    for shot, name in [("royale", "royale"), ("reveal", "duel"), ("menu", "menu")]:
        save(images / f"{name}.png", shots / f"{shot}.png", *few_colours, "-sample", "200%")
    rows = [["(", *(f"{shots}/{name}.png[320x200+160+60]" for name in row), "+append", ")"]
            for row in (THEMED[:4], THEMED[4:])]
    save(images / "presets.png", *rows[0], *rows[1], "-append", "+repage", *few_colours)
    save(ROOT / "client" / "sdl" / "slime-royale.png", shots / "icon.png", "-sample", "400%")


def review(studio):
    for name in [*THEMED, "classic", "mega"]:
        studio.preset(name)
    for take in (studio.storm, studio.duel, studio.session, studio.replay, studio.menus):
        take()
    (studio.folder / "grey").mkdir(exist_ok=True)
    studio.display.run("mogrify", "-path", studio.folder / "grey", "-colorspace", "Gray", *studio.folder.glob("*.png"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--review", type=Path, metavar="FOLDER")
    parser.add_argument("--scale", type=int, default=2, metavar="N")
    options = parser.parse_args()
    scale = options.scale if options.review else 1
    with tempfile.TemporaryDirectory() as home, Display(640 * scale, 360 * scale) as display:
        folder = options.review or Path(home)
        folder.mkdir(parents=True, exist_ok=True)
        (review if options.review else publish)(Studio(display, Path(home), folder))


if __name__ == "__main__":
    main()
