"""Write a bot for Slime Royale: subclass Bot, give it move() and duel(), and run() it."""

from .actions import BEATEN_BY, DIRECTIONS, HANDS, Action, build, sleep, step, strike, throw, walk
from .bot import Bot
from .messages import AttackTable, Body, Direction, End, Event, Hand, Pile, Ring, Start, Storm, Turn
from .terrain import Terrain, Tile, distance, is_inside, neighbour

__all__ = [
    "BEATEN_BY", "DIRECTIONS", "HANDS", "Action", "AttackTable", "Body", "Bot", "Direction", "End", "Event", "Hand",
    "Pile", "Ring", "Start", "Storm", "Terrain", "Tile", "Turn", "build", "distance", "is_inside", "neighbour", "sleep",
    "step", "strike", "throw", "walk",
]
