"""Measures arena, party, hunt and expedition against their design targets, with the autopilot, in simulated time.

The figures are the same on every machine. The first argument, if any, is the one mode to measure. Further ones go to
the trial program, so `party --set rules.KEY=VALUE` tries a change. `party --help` tells how to measure less.
"""

import json
import sys
from statistics import mean, median
from typing import Any

import _expedition_tuning
import _round_tuning
import harness
from _round_tuning import judged

Level = dict[str, Any]

# Players: matches.
CROWDS = {1: 200, 4: 100, 16: 30, 64: 10}
LEVELS = 5
# A habit that wins this often is taken to be a sure way to win.
SURE = 0.8


def play(players: int, always: int = 0, never: int = 0) -> list[Level]:
    finished = harness.run("tests/bench/arena_trial", "--players", players, "--matches", CROWDS[players],
                           "--always", always, "--never", never, *sys.argv[2:], timeout=None)
    if finished.returncode != 0:
        sys.exit(finished.stderr)
    return [json.loads(line) for line in finished.stdout.splitlines()]


def matches(levels: list[Level]) -> list[list[Level]]:
    return [levels[first:first + LEVELS] for first in range(0, len(levels), LEVELS)]


def wins_alone() -> tuple[float, float]:
    """The shares of the levels that each habit clears when the other does not, or clears sooner."""
    def time(level: Level) -> float:
        return float(level["seconds"] if level["outcome"] == "cleared" else "inf")

    pairs = list(zip(map(time, play(1, always=1)), map(time, play(1, never=1))))
    return mean(always < never for always, never in pairs), mean(never < always for always, never in pairs)


def wins_in_crowd(players: int) -> tuple[float, float]:
    """The shares of the matches won by those who always sprint and by those who never do, a quarter of all each."""
    quarter = players // 4
    winners = []
    for match in matches(play(players, always=quarter, never=quarter)):
        totals = [sum(scores) for scores in zip(*(level["scores"] for level in match))]
        best = [index // quarter for index, total in enumerate(totals) if total == max(totals)]
        winners.append(best)
    return mean(best.count(0) / len(best) for best in winners), mean(best.count(1) / len(best) for best in winners)


def row(players: int) -> list[str]:
    levels = play(players)
    cleared = [level for level in levels if level["outcome"] == "cleared"]
    if not cleared:
        sys.exit(f"No level was cleared by {players} players.")
    seconds = median(level["seconds"] for level in cleared)
    # A level of fewer than ten tokens has no last tenth.
    tail = median(level["last_tenth"] / level["seconds"] for level in cleared if level["last_tenth"] > 0)
    frozen = sum(level["frozen"] for level in levels) / sum(level["seconds"] for level in levels)
    always, never = wins_alone() if players == 1 else wins_in_crowd(players)
    return [str(players), f"{len(cleared)} of {len(levels)}", judged(f"{seconds:.0f} s", 30 <= seconds <= 150),
            judged(f"{tail:.0%}", tail < 0.25), judged(f"{frozen:.1%}", frozen < 0.15),
            judged(f"{always:.0%}", always < SURE), judged(f"{never:.0%}", never < SURE)]


def print_row(cells: list[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_arena() -> None:
    headings = ["Players", "Levels cleared", "Median level", "Last tenth", "Frozen", "Always sprinting wins",
                "Never sprinting wins"]
    print_row(headings)
    print_row(["---"] * len(headings))
    print_row(["Target", "", "30 to 150 s", "under 25%", "under 15%", f"under {SURE:.0%}", f"under {SURE:.0%}"])
    for players in CROWDS:
        print_row(row(players))


def main() -> None:
    for mode in sys.argv[1:2] or ["arena", "party", "hunt", "expedition"]:
        if mode == "arena":
            print_arena()
        elif mode in ("party", "hunt"):
            for cells in _round_tuning.table(mode):
                print_row(cells)
        elif mode == "expedition":
            for cells in _expedition_tuning.table():
                print_row(cells)
        else:
            sys.exit(f"The first argument must be arena, party, hunt or expedition, not {mode}.")
        print()


if __name__ == "__main__":
    main()
