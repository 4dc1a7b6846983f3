"""usage: puppet_bot.py ACT [ARGUMENT]. A bot with no library that paces about, and does one odd thing."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

ACT, ARGUMENT = (*sys.argv[1:], "")[:2]


def think(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def linger():
    """Neither this process nor the daemon that it starts will go when asked."""
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    subprocess.run("sleep 200 &", shell=True, start_new_session=True)
    Path("lingering").touch()
    time.sleep(200)


def hoard():
    kept = b"x" * (200 << 20)
    time.sleep(200)
    return kept


def shout():
    sys.stderr.write("noise\n" * 400_000)
    raise ValueError("the last straw")


ON_THIRD_TURN = {
    "raise": lambda: 1 / 0,
    "segfault": lambda: os.kill(os.getpid(), signal.SIGSEGV),
    "sleep": lambda: time.sleep(200),
    "spin": lambda: think(200),
    "think": lambda: think(float(ARGUMENT)),
    "say": lambda: print(ARGUMENT),
    "flood": lambda: sys.stdout.write("x" * 10_000_000),
    "hoard": hoard,
    "shout": shout,
    "linger": linger,
}

turns = 0
for line in sys.stdin:
    prompt = json.loads(line)
    reply = {}
    if ACT in ("tell", "doze"):
        with open(ARGUMENT, "a") as told:
            told.write(line)
    if "start" in prompt:
        turns = 0
        luck = prompt["start"]["luck"]
    if turn := prompt.get("turn"):
        turns += 1
        if turns == 3 and (ACT != "unlucky" or luck % 4 == 0):
            ON_THIRD_TURN.get("raise" if ACT == "unlucky" else ACT, lambda: None)()
        reply = {"throw": "rock"} if turn["foe"] else {"step": ("north", "east", "south", "west")[turns // 3 % 4]}
        if ACT == "doze" and not turn["foe"]:
            reply = {"sleep": 100_000}
    print(json.dumps(reply), flush=True)
