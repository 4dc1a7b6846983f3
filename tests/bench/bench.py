"""Measures each speed target beside its baseline, in turn, and prints the medians as a Markdown table.

The baselines are in ../shared/peers. Without that folder, the rows that need one show our figure alone.
"""

import argparse
import statistics
import sys
from dataclasses import dataclass

import bot_turns
import client_frames
import growth
import headless
import network
from headless import BIN


@dataclass
class Row:
    """Lower is better for every figure. The target is met if `against` / `ours` is at least `ratio`."""
    name: str
    ours: float
    against: float | None
    against_name: str
    ratio: float


def part(figures, key):
    return figures and figures[key]


def simulation():
    for slimes, count in ((100, 4000), (1000, 300), (10_000, 20)):
        ours, model = headless.matches(count, "--set", f"contestants={slimes}"), headless.model_matches(count, slimes)
        yield Row(f"royale, {slimes:,} slimes: ns an action", ours["ns_per_action"], part(model, "ns_per_action"),
                  "sim_baseline", 2)


def process():
    one, two = headless.matches(10_000), headless.matches(10_000, jobs=2)
    model = headless.model_matches(10_000, 100)
    yield Row("slime-match, whole process: µs a match", 1e6 / one["matches_per_second"],
              model and 1e6 / model["matches_per_second"], "sim_baseline", 1)
    yield Row("The same with --jobs 2", 1e6 / two["matches_per_second"],
              1e6 / one["matches_per_second"], "--jobs 1", 1.8)


def scale():
    small, medium, large = (headless.matches(count, "--set", f"contestants={slimes}")
                            for slimes, count in ((1000, 300), (10_000, 1), (100_000, 1)))
    yield Row("100,000 slimes: ns an action", large["ns_per_action"], small["ns_per_action"], "1,000 slimes", 1 / 2)
    yield Row("100,000 slimes: peak MiB", large["peak_mib"], medium["peak_mib"], "10,000 slimes", 1 / 10)


def presets():
    royale = headless.matches(4000)["ns_per_action"]
    cases = {name: (1000, "--preset", name)
             for name in ("classic", "earth", "fire", "ice", "air", "dungeon", "mansion", "siege")}
    cases |= {"mega": (10, "--preset", "mega"), "story, with a reader": (500, "--preset", "story", "--bot", "reader"),
              "50 built-in bots, ten of each": (300, *growth.BOTS * 10),
              "50 readers": (200, *["--bot", "reader"] * 50)}
    for name, arguments in cases.items():
        yield Row(f"{name}: ns an action", headless.matches(*arguments)["ns_per_action"], royale, "royale", 1 / 5)


def paths():
    if figures := headless.paths():
        yield Row("A*, geometric mean of five maps: µs a query", *figures["mean"], "Boost.Graph", 4)
        yield Row("A*, on the map where it leads by least", *figures["worst"], "Boost.Graph", 2)


def walking():
    cpu, size = "cpu_us_per_client_tick", "bytes_per_client_second"
    for workload, name, ratio in (("room100", "1,000 clients in rooms of 100", 2.5),
                                  ("arena1000", "1,000 clients in one arena", 4)):
        ours, peer = network.walking(workload), network.colyseus(workload)
        unshared, floor = network.walking(workload, write_sharing=False), network.send_floor()
        yield Row(f"{name}: µs a client a tick", ours[cpu], part(peer, cpu), "Colyseus", ratio)
        yield Row(f"{name}: bytes a client a second", ours[size], part(peer, size), "Colyseus", 2)
        if workload == "room100":
            yield Row(f"{name}: MiB", ours["rss_mib"], part(peer, "rss_mib"), "Colyseus", 4)
        yield Row(f"{name}, a write every tick: µs", unshared[cpu], part(floor, cpu), "send_floor", 1 / 1.25)
        for quantile in ("p50", "p99"):
            delay = f"input_delay_{quantile}_ms"
            yield Row(f"{name}: {quantile} ms from input to its step", ours[delay], unshared[delay],
                      "a write every tick", 0.95)


def crowd():
    figures = network.default_settings(5000)
    yield Row("5,000 clients, defaults, one thread: % of ticks late", figures["late_tick_percent"], 1, "limit", 1)
    yield Row("5,000 clients: KiB a connection", figures["kib_per_connection"], 48, "limit", 1)
    yield Row("mega with 1,000 players: p99 tick, ms at most", network.mega()["tick_p99_ms_at_most"], 12.5, "limit", 1)


def bots():
    cost = bot_turns.measure_bot_turns(BIN / "slime-match", runs=1)
    yield Row("An external bot's turn: µs in the runner", cost.runner_us, cost.pipe_us, "pipe round trip", 1 / 5)


def frames():
    times = client_frames.measure_client_frames(BIN / "slime-client", runs=1)
    yield Row("A client frame in mega: ms", times.mega_ms, times.royale_ms, "royale", 1 / 1.2)


def sizes():
    """A job ten times the size may miss the caches, so it has a little over ten times as long."""
    for name, job, size in growth.JOBS:
        small, large = growth.milliseconds(job, size // 10), growth.milliseconds(job, size)
        yield Row(name.format(size) + ": ms", large, small, f"{size // 10:,}", 1 / 15)


GROUPS = {group.__name__: group
          for group in (simulation, process, scale, presets, paths, walking, crowd, bots, frames, sizes)}


def digits(figure):
    return f"{figure:,.0f}" if figure >= 1000 else f"{figure:.4g}"


def describe_ratio(ratio):
    return f"{ratio:.2f}× less" if ratio >= 1 else f"{1 / ratio:.2f}× more"


def table_line(runs):
    """One row's runs. Each run's ratio is taken first, since its two figures were measured side by side."""
    first, ours = runs[0], statistics.median(run.ours for run in runs)
    if first.against is None:
        return f"| {first.name} | {digits(ours)} | | | | |"
    against = statistics.median(run.against for run in runs)
    ratio = statistics.median(run.against / run.ours if run.ours else float("inf") for run in runs)
    is_limit = first.against_name == "limit"
    measured, target = ("", "under it") if is_limit else (describe_ratio(ratio), describe_ratio(first.ratio))
    verdict = "met" if ratio >= first.ratio else "**missed**"
    beside = f"{digits(against)} ({first.against_name})"
    return f"| {first.name} | {digits(ours)} | {beside} | {measured} | {target} | {verdict} |"


def main():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; by default, all")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N", help="default 3")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"no group is named {unknown.pop()}")
    print("| What | Ours | Against | Ratio | Target | |\n|---|---|---|---|---|---|", flush=True)
    for name in options.groups or GROUPS:
        print(f"Measuring {name}...", file=sys.stderr)
        for runs in zip(*(list(GROUPS[name]()) for _ in range(options.runs))):
            print(table_line(runs), flush=True)


if __name__ == "__main__":
    main()
