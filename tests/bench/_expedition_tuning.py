"""The part of tuning.py that measures expedition."""

import argparse
import json
import sys
from collections.abc import Iterator
from statistics import mean, median
from typing import Any

import harness
from _round_tuning import FIRST_SEED, judged, share

Played = dict[str, Any]

LEVELS = range(1, 11)
TRIALS = 1000
EASIEST_LEAST, HARDEST_MOST = 0.9, 0.4
GOLD = 3


def play(level: int, arguments: list[str]) -> list[Played]:
    finished = harness.run("tests/bench/expedition_trial", "--level", level, "--trials", TRIALS, "--seed", FIRST_SEED,
                           *arguments, timeout=None)
    if finished.returncode != 0:
        sys.exit(finished.stderr)
    return [json.loads(line) for line in finished.stdout.splitlines()]


def times(cleared: list[Played]) -> list[str]:
    if not cleared:
        return [""] * 3
    return [f"{median(played['ms'] for played in cleared) / 1000:.0f} s",
            f"{median(played['par_ms'] for played in cleared) / 1000:.0f} s",
            f"{mean(played['medal'] == GOLD for played in cleared):.0%}"]


def table() -> Iterator[list[str]]:
    parser = argparse.ArgumentParser(prog="./run bench tuning expedition", allow_abbrev=False,
                                     epilog="Other arguments, such as --trials and --set, go to expedition_trial.")
    parser.add_argument("--levels", nargs="+", type=int, default=LEVELS, metavar="N", help="only these rows")
    options, others = parser.parse_known_args(sys.argv[2:])
    headings = ["Level", "Side", "Cleared without losing a life", "Unfinished", "Median time", "Median par", "Gold"]
    yield headings
    yield ["---"] * len(headings)
    before = float("inf")
    for level in options.levels:
        trials = play(level, others)
        outcomes = [float(played["outcome"] == "cleared") for played in trials]
        rate = mean(outcomes)
        is_met = rate < before and (level != LEVELS[0] or rate > EASIEST_LEAST) and (
            level != LEVELS[-1] or rate < HARDEST_MOST)
        yield [str(level), str(trials[0]["side"]), judged(share(outcomes), is_met),
               str(sum(played["outcome"] == "unfinished" for played in trials)),
               *times([played for played in trials if played["outcome"] == "cleared"])]
        before = rate
