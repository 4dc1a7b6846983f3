"""The conversation with slime-match."""

from __future__ import annotations

import json
import os
import sys
from random import Random
from types import SimpleNamespace
from typing import TextIO

from .actions import HANDS, Action, throw
from .messages import Body, End, Start, Turn
from .terrain import Terrain


class Bot:
    """One object plays match after match. Override what you need."""

    match: Start
    terrain: Terrain
    random: Random  # Seeded anew for each match. A bot that takes all of its chance from here can be rerun exactly.

    def start(self) -> None:
        """A match, or a level of a story, begins."""

    def move(self, turn: Turn) -> Action | None:
        """The slime is free to step, build or strike. None does nothing."""
        return None

    def duel(self, turn: Turn, foe: Body) -> Action | None:
        """A round of a duel wants a throw."""
        return throw(self.random.choice(HANDS))

    def end(self, result: End) -> None:
        """The slime is out, or the match is over."""

    def run(self) -> None:
        """Plays until stdin closes. print() goes to the bot's log."""
        replies = _take_stdout()
        if sys.stdin.isatty():
            sys.exit(f'A bot is run by the game: slime-match --bot "mine=python3 {sys.argv[0]}" --matches 100')
        for line in sys.stdin.buffer:
            prompt = json.loads(line, object_hook=lambda fields: SimpleNamespace(**fields))
            print(json.dumps(self._answer(prompt) or {}), file=replies, flush=True)

    def _answer(self, prompt: SimpleNamespace) -> Action | None:
        if hasattr(prompt, "turn"):
            return self.duel(prompt.turn, prompt.turn.foe) if prompt.turn.foe else self.move(prompt.turn)
        if hasattr(prompt, "start"):
            self.match = prompt.start
            self.terrain = Terrain(self.match.map)
            self.random = Random(self.match.luck)
            self.start()
        if hasattr(prompt, "end"):
            self.end(prompt.end)
        return None


def _take_stdout() -> TextIO:
    """Keeps the real stdout for replies, and sends all other output, even what is already buffered, to stderr."""
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return replies
