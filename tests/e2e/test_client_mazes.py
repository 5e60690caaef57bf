"""Choosing a maze in the menus, with real keys."""

import json

from harness import wait_until
from hosting import data_folder, order
from player import Player

WIDE = "P....\n.###.\n.....\n"


def maze_in_play():
    return order(0, "get maze").stdout.removeprefix("maze = ").strip()


def test_a_maze_of_the_library_is_chosen_on_the_host_screen_and_remembered(display, running, home):
    (data_folder() / "mazes").mkdir(parents=True)
    (data_folder() / "mazes" / "a broken one.txt").write_text("No maze")
    (data_folder() / "mazes" / "wide.txt").write_text(WIDE)
    player = running(Player("--bots", 0))
    player.reaches("title")
    player.choose("host")
    player.press("Up", "Up", "Return", then="mazes")
    player.press("Tab", "Return")  # The broken one, which leaves the screen open.
    player.press("Tab", "Return", then="host")
    player.press("Return", then="none")
    assert maze_in_play() == "wide"
    player.quit()
    assert json.loads((home / "config/snowmaze/client.json").read_text())["maze"] == "wide"


def test_the_host_types_a_path_during_the_game(display, running, tmp_path):
    file = tmp_path / "my maze.txt"
    file.write_text(WIDE)
    player = running(Player("--play", "--mode", "crawl", "--maze", "snowman"))
    player.reaches("none")
    assert maze_in_play() == "snowman"
    player.press("Escape", then="pause")
    player.press(*["Up"] * 4, "Return", then="game")
    player.press("Down", "Return", then="mazes")
    player.press("shift+Tab", "shift+Tab")  # Past Back, to the field.
    player.type(f'"{file}"')
    player.press("Return", then="game")
    player.press("Up", "Up", "Right", "Return", then="none")
    wait_until(lambda: maze_in_play() == str(file))
    assert order(0, "map").stdout.startswith("+---" * 5 + "+\n")
