"""Finding the way."""

from __future__ import annotations

from collections import deque
from typing import Iterator

from .messages import Direction, Map, Point, Ring, Turn

Tile = tuple[int, int]

OFFSETS: dict[Direction, Tile] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SAFE_GROUND = ".*"


def neighbour(tile: Tile, direction: Direction) -> Tile:
    dx, dy = OFFSETS[direction]
    return tile[0] + dx, tile[1] + dy


def distance(tile: Tile, point: Point) -> int:
    """In steps, were nothing in the way."""
    return abs(tile[0] - point.x) + abs(tile[1] - point.y)


def is_inside(tile: Tile, ring: Ring) -> bool:
    return (tile[0] - ring.x) ** 2 + (tile[1] - ring.y) ** 2 <= ring.radius ** 2


class Terrain:
    """The map of one match. It knows nothing of sliding on ice or of climbing on blocks."""

    def __init__(self, game_map: Map) -> None:
        self.map = game_map

    def is_safe(self, tile: Tile) -> bool:
        x, y = tile
        return 0 <= x < self.map.width and 0 <= y < self.map.height and self.map.rows[y][x] in SAFE_GROUND

    def height(self, tile: Tile) -> int:
        return int(self.map.heights[tile[1]][tile[0]], 16)

    def can_step(self, start: Tile, end: Tile) -> bool:
        """Between two neighbours: over safe ground, through no thin wall, and up one level at most."""
        if not self.is_safe(end):
            return False
        x, y = max(start, end)  # A thin wall belongs to the tile south or east of it.
        is_walled = self.map.thin_walls[y][x] in ("NB" if start[0] == end[0] else "WB")
        return not is_walled and self.height(end) <= self.height(start) + 1

    def safe_steps(self, turn: Turn) -> dict[Direction, Tile]:
        """The steps that the bot can take now, onto safe tiles with no body or block."""
        taken = {(body.x, body.y) for body in turn.players + turn.wild + turn.creatures}
        taken |= {(pile.x, pile.y) for pile in turn.piles if pile.blocks}
        here = turn.me.x, turn.me.y
        return {way: tile for way, tile in _around(here) if tile not in taken and self.can_step(here, tile)}

    def steps_to(self, goal: Tile) -> dict[Tile, int]:
        """How far it is to the goal from each tile that leads there. This visits the whole map, so keep the result."""
        steps = {goal: 0}
        frontier = deque([goal])
        while frontier:
            tile = frontier.popleft()
            for _, source in _around(tile):
                if source not in steps and self.is_safe(source) and self.can_step(source, tile):
                    steps[source] = steps[tile] + 1
                    frontier.append(source)
        return steps


def _around(tile: Tile) -> Iterator[tuple[Direction, Tile]]:
    return ((way, (tile[0] + dx, tile[1] + dy)) for way, (dx, dy) in OFFSETS.items())
