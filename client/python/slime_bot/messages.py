"""The shapes of what a bot is told, for editors and type checkers. proto/slime/v1/bot.proto defines each field."""

from __future__ import annotations

from typing import Literal, Protocol

Direction = Literal["north", "east", "south", "west"]
Hand = Literal["rock", "paper", "scissors"]


class Point(Protocol):
    """(0, 0) is the north-west corner."""

    x: int
    y: int


class Body(Point, Protocol):
    """A slime or a creature."""

    id: int
    species: int  # An index into Rules.species.
    health: int  # In points: see Rules.heart_points.
    max_health: int
    throws: list[Hand]  # The last eight at most, oldest first.
    mood: str
    foe: int  # Whom it is duelling, or 0.
    round_ends: int
    in_grace: bool
    perch: int
    open_moves: int


class Pile(Point, Protocol):
    """The blocks or the crate on a tile."""

    blocks: list[int]  # Indexes into Rules.materials, bottom first.
    damage: list[int]
    crate: bool


class Ring(Point, Protocol):
    radius: int


class Storm(Protocol):
    ring: Ring
    next: Ring
    stage: int
    stages: int
    closing_starts: int
    closing_ends: int


class AttackTable(Protocol):
    """The odds of each throw, as weights."""

    rock: int
    paper: int
    scissors: int


class Event(Point, Protocol):
    """Something that happened to `body`. proto/slime/v1/snapshot.proto says what the fields mean for each kind."""

    kind: str
    body: int
    other: int
    to: Point | None
    amount: int
    cause: str
    hand: str
    other_hand: str
    winner: int
    table: AttackTable | None
    text: str
    distant: bool


class Species(Protocol):
    name: str
    role: Literal["player", "wild", "enemy", "ally"]
    look: str
    step_ticks: int
    moves: list[Point]


class Material(Protocol):
    name: str
    durability: int


class Rules(Protocol):
    species: list[Species]
    materials: list[Material]  # Empty where nobody builds.
    tables: list[AttackTable]  # What wild slimes are dealt from.
    heart_points: int
    round_ticks: int
    toward_after_ticks: int
    toward_range: int
    time_limit_tick: int


class Map(Protocol):
    """Each list has a character for each tile: rows[y][x]."""

    width: int
    height: int
    rows: list[str]  # . floor, # wall, * ice, ^ magma, ~ ocean, % cloud.
    heights: list[str]  # A hexadecimal digit.
    thin_walls: list[str]  # . none, N on the north edge, W on the west edge, B both.
    theme: str
    shrine: Point | None


class Player(Protocol):
    body: int
    name: str


class Level(Protocol):
    number: int
    count: int
    attempt: int


class Window(Protocol):
    left: int
    top: int
    width: int
    height: int


class Start(Protocol):
    """What is said once about a match, or about a level of a story."""

    preset: str
    me: int
    luck: int
    contestants: int
    players: list[Player]
    rules: Rules
    map: Map
    level: Level | None


class Turn(Protocol):
    """All that the bot can see."""

    tick: int
    me: Body
    foe: Body | None
    players: list[Body]
    wild: list[Body]
    creatures: list[Body]
    piles: list[Pile]
    blocks: list[int]  # How many it carries of each material.
    duels_won: int
    alive: int
    phase: Literal["open", "showdown", "final_pairing", "over"]
    storm: Storm | None
    window: Window
    events: list[Event]  # Since the last turn.


class End(Protocol):
    place: int
    cause: str
    duels_won: int
    eliminated_by: int
    beaten_by: AttackTable | None
    events: list[Event]
