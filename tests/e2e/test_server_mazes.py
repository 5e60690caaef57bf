"""--maze and the `maze` command on a real server."""

import json
import os

import pytest

from harness import ROOT, run
from hosting import SERVER, ask, data_folder, order, refusal, rules

SHIPPED = ["frozen-river", "hedge-rings", "market-square", "old-keep", "snowflake", "snowman"]
WIDE = "P....\n.###.\n.....\n"
TALL = "P.\n#.\n..\n.#\n"
BROKEN = "+---+---+\n| @   Q |\n+---+---+\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def levels_begun(server):
    return sum(event["event"] == "level" for event in server.events)


def printed(*flags):
    finished = run(SERVER, "--print-maze", *flags)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


@pytest.mark.parametrize("mode", ["classic", "arena", "crawl", "sandbox", "party", "hunt", "expedition"])
def test_what_is_printed_is_printed_again_from_its_file_whatever_the_seed(mode, tmp_path):
    for level in (1, 2, 3, 6):
        flags = ["--mode", mode, "--level", level]
        first = printed(*flags, "--seed", level)
        assert printed(*flags, "--seed", 99, "--maze", write(tmp_path / "saved.txt", first)) == first


def test_the_way_out_is_drawn_even_where_a_snowman_stands_on_it(start_server, tmp_path):
    flags = ["--mode", "expedition", "--maze", write(tmp_path / "short.txt", "+---+---+\n| @   E |\n+---+---+\n")]
    for seed in range(6):
        assert "| @   E |" in printed(*flags, "--seed", seed)
    assert " E |" in ask(start_server(*flags), "map")


def test_a_snowman_hides_nothing_in_a_printed_maze(tmp_path):
    row = "| .   .   .   .   .   .   .   {} |"
    wall = "+---" * 8 + "+"
    file = write(tmp_path / "row.txt", "\n".join([wall, row.format(" "), wall]))
    for seed in range(4):
        assert printed("--maze", file, "--seed", seed).splitlines()[1] == row.format("S")


@pytest.mark.parametrize("mode", ["party", "expedition"])
def test_a_printed_level_has_every_token_and_snowman(start_server, mode):
    flags = ["--mode", mode, "--level", 9, "--seed", 1, *rules("cells_per_snowman=10")]
    level = start_server(*flags).wait_for("level")
    cells = "".join(line for line in printed(*flags).splitlines() if line.endswith("|"))
    assert (cells.count("."), sum(map(cells.count, "SKAZ"))) == (level["tokens"], level["snowmen"])


def test_the_manuals_example_is_a_maze(tmp_path):
    example = next(block for block in (ROOT / "docs/mazes.md").read_text().split("```") if "+---+" in block)
    assert "r b doors  L lever  1 tunnel" in printed("--maze", write(tmp_path / "example.txt", example))


def test_the_command_plays_a_file_a_folder_a_name_and_random_mazes(server, tmp_path):
    write(data_folder() / "mazes" / "Зимний сад.txt", TALL)
    listed = json.loads(order(server.port, "maze", "--json").stdout)
    assert listed["mazes"] == ["Зимний сад", *SHIPPED, "all"]

    wide = write(tmp_path / "my mazes" / "1.txt", WIDE)
    write(tmp_path / "my mazes" / "2.txt", TALL)
    os.mkfifo(wide.parent / "3.txt")  # It is left out, since reading it would wait for ever.
    ask(server, f'maze "{wide}"')
    server.wait_for("level", level=1, width=5, height=3)
    ask(server, "mode crawl")
    server.wait_for("level", mode="crawl", width=5, height=3)
    ask(server, f"maze {wide.parent}")
    ask(server, "level 2")
    server.wait_for("level", level=2, width=2, height=4)
    ask(server, "maze Old-Keep")
    server.wait_for("level", width=15, height=11)
    ask(server, "maze Зимний сад")
    server.wait_for("level", level=1, width=2, height=4)
    assert ask(server, "maze random") == "maze = random\n"
    server.wait_for("level", mode="crawl", where=lambda level: level["width"] == level["height"])


def test_the_setting_takes_random_as_the_command_does(tmp_path):
    config = write(tmp_path / "server.json", json.dumps({"maze": "old-keep"}))
    assert printed("--seed", 1, "--config", config, "--maze", "Random") == printed("--seed", 1)


def test_a_bad_file_is_refused_and_the_game_goes_on(start_server, tmp_path):
    file = write(tmp_path / "maze.txt", WIDE)
    config = write(tmp_path / "server.json", json.dumps({"maze": str(file)}))
    server = start_server("--config", config)
    server.wait_for("level", width=5)
    write(file, BROKEN)
    write(config, json.dumps({"maze": str(file), "name": "Renamed"}))
    for line in (f"maze {file}", f"set maze {file}", "reload"):
        assert 'maze.txt: line 2, column 7: "Q"' in refusal(server, line)
    assert "no maze, file or folder" in refusal(server, "maze nowhere")
    assert "Only a shell knows ~" in refusal(server, "maze ~/mazes")
    assert ask(server, "get name") == "name = Renamed\n"
    assert levels_begun(server) == 1

    write(file, TALL)
    ask(server, "reload")
    server.wait_for("level", width=2, height=4)
    ask(server, "reload")
    assert levels_begun(server) == 2


def test_a_bad_file_stops_the_server_from_starting(tmp_path):
    finished = run(SERVER, "--bind", "127.0.0.1", "--port", 0, "--maze", write(tmp_path / "maze.txt", BROKEN))
    assert finished.returncode == 1 and "maze.txt: line 2, column 7" in finished.stdout + finished.stderr


def test_an_admin_in_the_chat_reaches_the_library_and_no_other_file(start_server, join, tmp_path):
    private = write(tmp_path / "private.txt", WIDE)
    write(tmp_path / "own.txt", WIDE)
    write(data_folder() / "beside.txt", WIDE)
    write(data_folder() / "mazes" / "own.txt", TALL)
    server = start_server("--set", "max_per_address=16", cwd=tmp_path)
    ask(server, f"op {join(server, 'Ann').joined().key}")
    for line in (f"/maze {private}", "/maze private.txt", "/maze ../beside.txt", "/maze .", "/set MAZE=private.txt"):
        join(server, "Ann", "--say", line).hears("Only the server's host can name other files")
    join(server, "Ann", "--say", "/maze own.txt").hears("maze = own")
    server.wait_for("level", width=2, height=4)
    assert not [event for event in server.events if event["event"] == "level" and event["height"] == 3]


def test_each_maze_has_its_own_leaderboard_which_follows_its_content(start_server, join, tmp_path):
    write(tmp_path / "set" / "1.txt", WIDE)
    write(tmp_path / "set" / "2.txt", TALL)
    server = start_server("--maze", tmp_path / "set", *rules("walk_speed=20 pause_ms=200 caught=never"))
    ann = join(server, "Ann")
    first, second = (server.wait_for("record", name="Ann") for _ in range(2))
    assert first["maze"] != second["maze"] and first["level"] == second["level"] == 1
    ann.stop()

    def is_on_board(maze):
        ask(server, f"maze {maze}")
        return "Ann" in ask(server, "top")

    assert is_on_board(write(tmp_path / "renamed.map", TALL.replace("#", "*").replace("\n", "\r\n")))
    assert ask(server, "top").startswith("The best in arena on this maze")
    assert not is_on_board(write(tmp_path / "set" / "2.txt", TALL + "..\n"))
    assert not is_on_board("random")
