"""What a bot can do. Actions join with |, as in walk("east") | sleep(40)."""

from typing import Union

from .messages import Direction, Hand

Action = dict[str, Union[str, int]]

DIRECTIONS: tuple[Direction, ...] = ("north", "east", "south", "west")
HANDS: tuple[Hand, ...] = ("rock", "paper", "scissors")
BEATEN_BY: dict[Hand, Hand] = {"rock": "paper", "paper": "scissors", "scissors": "rock"}


def step(direction: Direction) -> Action:
    return {"step": direction}


def walk(direction: Union[Direction, None]) -> Action:
    """Steps on every free turn, until a step, a duel or walk(None)."""
    return {"walk": direction or "no_direction"}


def throw(hand: Hand) -> Action:
    return {"throw": hand}


def build(direction: Direction, material: int = 0) -> Action:
    """Puts a block on the next tile."""
    return {"build": direction, "material": material}


def strike(direction: Direction) -> Action:
    """Hits the block or creature on the next tile."""
    return {"strike": direction}


def sleep(ticks: int, wake_within: int = 0) -> Action:
    """Takes no turn for a while, unless challenged or hurt, or another body comes within that many steps."""
    return {"sleep": ticks, "wake_within": wake_within}
