"""From one seed, the server's own bots play the very same game in both versions.

Their inputs follow from the seed and from what they see, and the log gives each level's time to the tick. So a
difference in the mazes, the movement, the snowmen or the bots shows in the log.
"""

import pytest

from harness import BUILD, run
from hosting import SERVER, rules
from release import RELEASE_BUILD

EVENTS = ("level", "caught", "cleared", "lost")
FIELDS = ("event", "id", "level", "width", "height", "tokens", "snowmen", "time_ms")
LEVELS_PLAYED = 3
# The release's bots guessed the snowmen's speeds from their own. They choose as today's do where the snowmen have five
# sixths of the players' speeds, as in every mode.
SPEEDS = "walk_speed=15 sprint_speed=18 snowman_speed=12.5 snowman_hurried_speed=15"


def story(server):
    """The log's account of the first levels, whether they were cleared or lost."""
    last = [server.wait_for("level") for _ in range(LEVELS_PLAYED + 1)][-1]
    return [{field: event[field] for field in FIELDS if field in event}
            for event in server.events[:server.events.index(last)] if event["event"] in EVENTS]


# The release's pickup radius is spelled out, because today's default is larger. Its players started anywhere.
@pytest.mark.parametrize("mode, changes", [
    ("classic", "token_percent=30"),
    ("arena", "token_percent=30 maze_fits_crowd=false shield_ms=0 pickup_radius=1 catch_radius=2 freeze_ms=1000"),
    ("crawl", "maze_growth=0"),
])
def test_the_same_seed_gives_the_same_game(mode, changes, start_server):
    flags = ["--mode", mode, "--seed", 3, "--bots", 3, *rules(f"{SPEEDS} pause_ms=200 {changes}")]
    released = start_server(*flags, program=RELEASE_BUILD / SERVER)
    todays = start_server(*flags, *rules("start_view=0"), program=BUILD / SERVER)
    assert story(todays) == story(released)


@pytest.mark.parametrize("mode", ["classic", "arena", "crawl", "sandbox"])
def test_the_same_seed_prints_the_same_maze_and_the_releases_drawing_reads_back(mode, tmp_path):
    flags = ["--mode", mode, "--level", 4, "--print-maze"]
    released, todays = (run(build / SERVER, *flags, "--seed", 3).stdout for build in (RELEASE_BUILD, BUILD))
    assert todays == released != ""
    (tmp_path / "saved.txt").write_text(released)
    assert run(SERVER, *flags, "--maze", tmp_path / "saved.txt").stdout == released
