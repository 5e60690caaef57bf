"""A client of release 1.0 is turned away by name from rules that it could not show."""

import pytest

from hosting import rules
from release import RELEASE_BUILD

OLD_BOTS = RELEASE_BUILD / "snowmaze-bots"


@pytest.mark.parametrize("flags", [["--mode", "party"], ["--mode", "hunt"], ["--mode", "expedition"],
                                   ["--set", "rules.snowballs=1"]])
def test_it_is_refused_when_the_rules_are_new(flags, start_server, join):
    server = start_server(*flags)
    join(server, "Old", program=OLD_BOTS).is_out("version")
    assert server.wait_for("refused")["reason"] == "version"


def test_it_plays_arena_until_the_mode_becomes_new_and_again_afterwards(start_server, join):
    server = start_server("--mode", "arena")
    old = join(server, "Old", program=OLD_BOTS)
    server.wait_for("join", name="Old")
    server.send("mode party")
    old.is_out("version")
    assert server.wait_for("leave", name="Old")["reason"] == "version"
    server.send("mode arena")
    server.wait_for("level", mode="arena")
    join(server, "Again", program=OLD_BOTS)
    server.wait_for("join", name="Again")


def test_it_clears_a_maze_file_of_plain_walls_and_is_refused_one_with_ground(start_server, join):
    server = start_server("--maze", "snowman", *rules("token_percent=3 walk_speed=20 caught=never"))
    old = join(server, "Old", program=OLD_BOTS)
    server.wait_for("cleared")
    server.send("maze old-keep")
    old.is_out("version")
    join(server, "Again", program=OLD_BOTS).is_out("version")
