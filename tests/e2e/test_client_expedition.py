"""Expeditions in the real window, worked with real keys."""

import json

from harness import wait_until
from hosting import ask, data_folder, order, refusal, rules
from player import Player

WAY_OUT = """
+---+---+---+---+
| @   .   E     |
+---+---+---+   +
|               |
+---+---+---+---+
"""
DRIFTER = """
+---+---+---+
| @       S |
+---+---+   +
| E   .     |
+---+---+---+
"""


def test_a_run_goes_through_the_way_out_and_ends_with_the_last_life(display, running, start_server, tmp_path):
    mazes = tmp_path / "mazes"
    mazes.mkdir()
    (mazes / "1.txt").write_text(WAY_OUT)
    (mazes / "2.txt").write_text(DRIFTER)
    # The catch is wide enough for a player who is held against a wall, and only the key can end the results in time.
    server = start_server("--mode", "expedition", "--maze", mazes,
                          *rules("snowmen=0 lives=2 shield_ms=0 catch_radius=2.5"),
                          *rules("pause_ms=200 freeze_ms=1000 podium_ms=300000"))
    ann = running(Player(server.address, "--name", "Ann"))
    ann.reaches("none")
    ann.xdotool("keydown", "w")
    assert server.wait_for("level", level=1)["snowmen"] == 0
    server.wait_for("way_out_open", level=1)
    server.wait_for("cleared", level=1)
    server.wait_for("life_lost", name="Ann", lives=1)
    server.wait_for("life_lost", name="Ann", lives=0)
    assert server.wait_for("lost")["level"] == 2
    ann.xdotool("keyup", "w")
    # The window may hear of the loss later than the log does, and the key does nothing until then.
    wait_until(lambda: ann.press("e") or "1" in ask(server, "level"))
    ann.quit()
    assert not (data_folder() / "progress.json").exists()


def test_the_daily_maze_counts_for_the_players_progress_and_on_that_days_leaderboard(display, running, start_server,
                                                                                     join):
    server = start_server("--daily")
    ann = running(Player(server.address, "--name", "Ann"))
    ann.reaches("none")
    # A token lies straight ahead, before the drifter. A simulated person takes the others.
    ann.walk_until(lambda: json.loads(order(server.port, "players", "--json").stdout)["players"][0]["score"] > 0)
    join(server, "Bo")
    ann.wait_for("progress", depth=1, best=1, timeout=180)
    ann.quit()
    daily = json.loads((data_folder() / "progress.json").read_text())["daily"]
    assert daily["depth"] == 1
    server.wait_for("record", name="Bo", mode="expedition", maze=f"daily-{daily['date']}", variant="", level=1)
    assert " Bo\n" in ask(server, f"top daily {daily['date']}")
    assert "Nobody" in ask(server, "top expedition") and "Nobody" in ask(server, "top daily 2001-02-03")
    assert "Give the date as in" in refusal(server, "top daily yesterday")
