"""The part of tuning.py that measures party and hunt."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import sqrt
from statistics import mean, median
from typing import Any, NamedTuple

import harness

Round = dict[str, Any]

CROWDS = (4, 8, 16)
# The nearer a figure lies to its target, the more rounds it gets. Each number is of whole sets of four matches.
MANY, SOME, FEW = 336, 120, 48
HABIT_ROUNDS = {"fill_up": MANY, "hide": FEW}
HABITS = {"bank_at_once": "bank at once", "fill_up": "always fill up", "only_throw": "only throw",
          "never_throw": "never throw", "hide": "hide"}
# The rules were tuned on seeds below this one.
FIRST_SEED = 500000
HUNTER = 1


class Trial(NamedTuple):
    mode: str
    players: int
    arguments: tuple[str, ...]  # They come last, so they can replace the rounds and the seed.


class Figure(NamedTuple):
    title: str
    target: str
    measure: Callable[[Trial], str]


@cache
def play(trial: Trial, rounds: int, *arguments: object) -> list[Round]:
    finished = harness.run("tests/bench/round_trial", "--mode", trial.mode, "--players", trial.players, "--rounds",
                           rounds, "--seed", FIRST_SEED, *arguments, *trial.arguments, timeout=None)
    if finished.returncode != 0:
        sys.exit(finished.stderr)
    return [json.loads(line) for line in finished.stdout.splitlines()]


def play_habit(trial: Trial, habit: str) -> list[Round]:
    """The first quarter of the players have the habit."""
    return play(trial, HABIT_ROUNDS.get(habit, SOME), "--group", trial.players // 4, "--habit", habit)


def habit_values(trial: Trial, habit: str, key: str) -> list[float]:
    return [player[key] for played in play_habit(trial, habit) for player in played["players"][:trial.players // 4]]


def judged(text: str, met: bool) -> str:
    return text if met else f"{text} (MISS)"


def share(outcomes: list[float], least: float = 0, most: float = 1) -> str:
    """The mean, with the half-width of Agresti and Coull's 95% interval."""
    count = len(outcomes) + 4
    middle = (sum(outcomes) + 2) / count
    return judged(f"{mean(outcomes):.0%} ± {200 * sqrt(middle * (1 - middle) / count):.0f}",
                  least <= mean(outcomes) <= most)


def wins(rounds: list[Round], group: int) -> list[float]:
    """For each round, 1 if one of the first so many players won it. A tie is shared."""
    tables = ([player["score"] for player in played["players"]] for played in rounds)
    return [scores[:group].count(max(scores)) / scores.count(max(scores)) for scores in tables]


def habit_wins(habit: str, trial: Trial) -> str:
    return share(wins(play_habit(trial, habit), trial.players // 4), most=0.25)


def hiding_is_last(trial: Trial) -> str:
    points = {habit: mean(habit_values(trial, habit, "score")) for habit in HABITS}
    hiding = points.pop("hide")
    return judged(f"{hiding:.0f}; {min(points.values()):.0f}", hiding < min(points.values()))


def hider_is_caught(trial: Trial) -> str:
    return share([0 <= seconds <= 60 for seconds in habit_values(trial, "hide", "first_catch")], least=0.8)


def lead_changes(trial: Trial) -> str:
    return share([played["last_lead_change"] > played["seconds"] * 2 / 3 for played in play(trial, MANY)], 0.3, 0.6)


def catches(trial: Trial) -> str:
    count = mean(player["catches"] for played in play(trial, MANY) for player in played["players"])
    return judged(f"{count:.1f}", 1 <= count <= 3)


def median_gap(trial: Trial) -> str:
    seconds = median(gap for played in play(trial, MANY) for gap in played["gaps"])
    return judged(f"{seconds:.1f} s", seconds < 15)


def hard_wins(trial: Trial) -> str:
    half = trial.players // 2
    return share(wins(play(trial, SOME, "--group", half, "--group-skill", "hard", "--skill", "easy"), half), least=0.75)


def all_caught(trial: Trial) -> str:
    return share([all(player["side"] >= HUNTER for player in played["players"]) for played in play(trial, MANY)],
                 0.4, 0.6)


FIGURES = {
    "party": {
        **{habit: Figure(f"Wins with the habit: {words}", "25% at most", partial(habit_wins, habit))
           for habit, words in HABITS.items()},
        "last": Figure("Points for hiding; for the next worst habit", "hiding is last", hiding_is_last),
        "found": Figure("A hider is caught within 60 s", "80% at least", hider_is_caught),
        "lead": Figure("The lead changes in the last third", "30 to 60%", lead_changes),
        "catches": Figure("Catches for each player", "1 to 3", catches),
        "gap": Figure("Median gap between encounters", "under 15 s", median_gap),
        "skill": Figure("`hard` wins against `easy`", "75% at least", hard_wins),
    },
    "hunt": {"caught": Figure("Every runner is caught", "40 to 60%", all_caught)},
}


def table(mode: str) -> Iterator[list[str]]:
    parser = argparse.ArgumentParser(prog=f"./run bench tuning {mode}", allow_abbrev=False,
                                     epilog="Other arguments, such as --rounds, --seed and --set, go to round_trial.")
    parser.add_argument("--figures", nargs="+", choices=FIGURES[mode], default=FIGURES[mode], help="only these rows")
    parser.add_argument("--players", nargs="+", type=int, choices=range(4, 65, 4), default=CROWDS, metavar="N",
                        help="the columns, each a multiple of 4")
    options, others = parser.parse_known_args(sys.argv[2:])
    yield [f"`{mode}`", "Target", *(f"{players} players" for players in options.players)]
    yield ["---"] * (2 + len(options.players))
    for name in options.figures:
        title, target, measure = FIGURES[mode][name]
        yield [title, target, *(measure(Trial(mode, players, tuple(others))) for players in options.players)]
