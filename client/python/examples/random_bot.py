import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))  # Finds slime_bot in a checkout, with nothing installed.
from slime_bot import DIRECTIONS, HANDS, Action, Body, Bot, Turn, step, throw  # noqa: E402


class RandomBot(Bot):
    def move(self, turn: Turn) -> Action:
        return step(self.random.choice(DIRECTIONS))

    def duel(self, turn: Turn, foe: Body) -> Action:
        return throw(self.random.choice(HANDS))


RandomBot().run()
