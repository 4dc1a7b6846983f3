"""A real slime-client in a window of its own X server, worked by key presses and watched through its log."""

import os
import re
import subprocess
from pathlib import Path

from programs import BIN, Running, wait_for


class Display:
    """with Display() as display: an Xvfb that is as large as the client's window."""

    def __init__(self, width=1280, height=720):
        self.size = (width, height)
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{width}x{height}x24"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        with self.process.stdout as output:
            self.name = ":" + output.readline().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def environment(self):
        # Software OpenGL would take most of a core to magnify the picture.
        return {**os.environ, "DISPLAY": self.name, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none",
                "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "LSAN_OPTIONS": f"suppressions='{Path(__file__).resolve().with_name('client_leaks.supp')}'"}

    def run(self, *command):
        done = subprocess.run(list(map(str, command)), env=self.environment(), stdout=subprocess.PIPE, check=True)
        return done.stdout


class Client(Running):
    """with Client(display, folder, "--practice") as client: leaving the block checks that it exits with 0."""

    def __init__(self, display, folder, *arguments, program=BIN / "slime-client"):
        self.display = display
        self.log_file = Path(folder) / "client.log"
        self.seen = 0
        width, height = display.size
        # A shell's background job inherits an ignored SIGINT, and SDL would leave it so.
        command = ["env", "--default-signal=INT", program, "--verbose", "--width", width, "--height", height,
                   *arguments]
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(list(map(str, command)), env=display.environment(), stderr=log)

    def __enter__(self):
        try:
            wait_for(lambda: self.find("screen: "), "the first screen")
            self.focus()
        except BaseException as error:
            self.__exit__(error)
            raise
        return self

    def find(self, pattern):
        """The first match in the log after the last one that was expected, if there is one yet."""
        found = re.compile(pattern).search(self.log(), self.seen)
        assert found or self.process.poll() is None, f"the client exited with {self.process.returncode}"
        return found

    def expect(self, pattern, timeout=60):
        found = wait_for(lambda: self.find(pattern), f"{pattern!r} in the client's log", timeout)
        self.seen = found.end()
        return found

    def focus(self):
        self.display.run("xdotool", "search", "--sync", "--name", "Slime Royale", "windowfocus", "--sync")

    def keys(self, *names):
        self.display.run("xdotool", "key", *names)

    def enter(self, text):
        self.display.run("xdotool", "type", "--", text)
        self.keys("Return")

    def click(self, x, y):
        """At a pixel of the game's 640 by 360 canvas."""
        scale = self.display.size[0] // 640
        self.display.run("xdotool", "mousemove", x * scale, y * scale, "click", 1)

    def children(self):
        pid = self.process.pid
        return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
