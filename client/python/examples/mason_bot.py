"""Reads the wild slimes' tables, picks fights that it should win, and builds against the others."""

from __future__ import annotations

import math
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))  # Finds slime_bot in a checkout, with nothing installed.
from slime_bot import (BEATEN_BY, HANDS, Action, Body, Bot, Direction, Hand, Tile, Turn, build, distance,  # noqa: E402
                       is_inside, step, throw)

GOOD_EDGE = 0.3  # Rounds won less rounds lost, for each round played.
WARY_STEPS = 5


class Mason(Bot):
    def start(self) -> None:
        self.tables = [{hand: getattr(table, hand) / (table.rock + table.paper + table.scissors) for hand in HANDS}
                       for table in self.match.rules.tables]
        self.readings: dict[tuple[Hand, ...], tuple[float, Hand]] = {}
        self.routes: dict[Tile, dict[Tile, int]] = {}

    def read(self, slime: Body) -> tuple[float, Hand]:
        """The edge of the best throw against a wild slime, and that throw, by Bayes' rule over the tables."""
        seen = tuple(sorted(slime.throws))
        if seen not in self.readings:
            fits = [math.prod(table[hand] for hand in seen) for table in self.tables]
            odds = {hand: sum(fit * table[hand] for fit, table in zip(fits, self.tables)) / sum(fits) for hand in HANDS}
            self.readings[seen] = max((odds[hand] - odds[BEATEN_BY[mine]], mine) for hand, mine in BEATEN_BY.items())
        return self.readings[seen]

    def duel(self, turn: Turn, foe: Body) -> Action:
        is_wild = self.match.rules.species[foe.species].role == "wild"
        return throw(self.read(foe)[1] if is_wild else self.random.choice(HANDS))

    def move(self, turn: Turn) -> Action | None:
        here = turn.me.x, turn.me.y
        steps = self.terrain.safe_steps(turn)
        if not steps:
            return None
        near = [slime for slime in turn.wild if distance(here, slime) <= WARY_STEPS and not slime.foe]
        is_hungry = turn.me.health < 6 * self.match.rules.heart_points
        prey = [slime for slime in near if is_hungry and self.read(slime)[0] >= GOOD_EDGE]
        threats = [slime for slime in near if slime not in prey] + turn.players
        threats += [body for body in turn.creatures if self.match.rules.species[body.species].role == "enemy"]

        def appeal(way: Direction) -> float:
            tile = steps[way]
            fear = sum(20 / distance(tile, body) ** 2 for body in threats)
            hunger = -min((distance(tile, slime) for slime in prey), default=0)
            return hunger - fear - self.steps_to_safety(turn, tile) + self.random.random() / 2

        return self.wall_off(turn, steps, threats) or step(max(steps, key=appeal))

    def steps_to_safety(self, turn: Turn, tile: Tile) -> float:
        """Weighed by how pressing it is to get there: the shrine of a story, or the middle of the storm's next ring."""
        goal = self.match.map.shrine or (turn.storm and turn.storm.next)
        if not goal:
            return 0
        if (goal.x, goal.y) not in self.routes:
            self.routes[goal.x, goal.y] = self.terrain.steps_to((goal.x, goal.y))
        here = turn.me.x, turn.me.y
        urgency = 3.0
        if turn.storm and is_inside(here, turn.storm.next):
            urgency = 0.05
        elif turn.storm and not is_inside(here, turn.storm.ring):
            urgency = 50  # A duel is better than the storm.
        return self.routes[goal.x, goal.y].get(tile, 1000) * urgency

    def wall_off(self, turn: Turn, steps: dict[Direction, Tile], threats: list[Body]) -> Action | None:
        """When every step leads next to a threat, puts the toughest block that it has in the nearest one's way."""
        carried = [material for material, count in enumerate(turn.blocks) if count]
        room = {way: min((distance(tile, body) for body in threats), default=WARY_STEPS) for way, tile in steps.items()}
        if not carried or turn.me.in_grace or turn.phase != "open" or len(steps) < 2 or max(room.values()) > 2:
            return None
        return build(min(room, key=room.__getitem__), carried[-1])


Mason().run()
