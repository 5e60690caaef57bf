"""Playing in a real window."""

import shutil
import signal
import subprocess

import numpy
import pytest
from PIL import Image

from harness import BUILD, ROOT, Display, report, run, wait_until
from hosting import order
from player import MODEST, Player

# Nobody is caught, and nearly every step into a new cell scores.
PEACEFUL = ("--mode", "classic", "--seed", 1, "--set", "rules.snowmen=0", "--set", "rules.token_percent=90")


def pixels(path):
    with Image.open(path) as picture:
        return numpy.asarray(picture.convert("RGB"), dtype=int)


def assert_shows_a_scene(path):
    picture = pixels(path)
    assert picture.shape == (360, 480, 3)
    middle = picture[130:260, 130:350]  # Clear of the HUD.
    assert middle.mean() > 20 and middle.std(axis=(0, 1)).min() > 8
    assert len(numpy.unique(middle.reshape(-1, 3), axis=0)) > 300


def live_map(server):
    server.send("map")
    return server.wait_for("reply")["text"]


def place_on_map(server):
    return live_map(server).index("@")


def test_the_keys_pull_a_lever_and_jump_a_fence(display, running, start_server, tmp_path):
    (tmp_path / "maze.txt").write_text("+---+---+---+---+\n"
                                       "|@^L    r   x . |\n"
                                       "+---+   +   +---+\n"
                                       "|###|       |###|\n"
                                       "+---+---+---+---+\n")
    server = start_server(*PEACEFUL, "--maze", tmp_path / "maze.txt")
    player = running(Player(server.address))
    player.reaches("none")
    player.press("e")
    player.xdotool("keydown", "w", "keydown", "space")
    server.wait_for("cleared")


def test_keys_and_mouse_move_a_player_who_scores(display, running, start_server, tmp_path):
    server = start_server(*PEACEFUL)
    player = running(Player(server.address, "--name", "Åsa", "--screenshot", tmp_path / "last.png", "--json"))
    player.reaches("none")
    start = place_on_map(server)
    tokens = live_map(server).count(".")

    player.walk_until(lambda: live_map(server).count(".") < tokens)
    assert place_on_map(server) != start
    # Walking forward leads back to the start only if the mouse has turned the player round.
    player.turn(180)
    player.walk_until(lambda: place_on_map(server) == start)
    saved = player.screenshot()
    player.quit()

    left = server.wait_for("leave", name="Åsa")
    assert left["reason"] == "left" and left["score"] >= 1
    figures = player.events[-1]
    assert figures["tokens"] == left["tokens"] and figures["gl_messages"] == 0
    assert_shows_a_scene(saved)
    assert pixels(tmp_path / "last.png").shape == (360, 480, 3)


def test_a_mistake_in_the_use_of_opengl_is_counted_and_printed_a_few_times(display, tmp_path):
    data = tmp_path / "share/snowmaze"
    shutil.copytree(ROOT / "shaders", data / "shaders")
    (data / "assets").symlink_to(ROOT / "assets")
    (tmp_path / "bin").mkdir()
    # It builds, but no draw call may read two types of texture from one unit.
    (data / "shaders/sky.frag").write_text("uniform samplerCube a; uniform sampler3D b; out vec4 colour;\n"
                                           "void main() { colour = texture(a, vec3(1)) + texture(b, vec3(1)); }")
    finished = run(shutil.copy(BUILD / "snowmaze", tmp_path / "bin"), *MODEST, "--benchmark", "--seconds", 1, "--json")
    figures = report(finished)
    assert figures["gl_messages"] >= figures["frames"] > 0
    assert finished.stderr.count("OpenGL: ") == min(figures["gl_messages"], 20)


def outline(path):
    """A part that is clear of the HUD, so coarse that snowflakes hardly change it."""
    return pixels(path).reshape(12, 30, 16, 30, 3).mean(axis=(1, 3))[5:10, 8:]


def test_a_cursor_that_crosses_the_window_in_the_background_turns_nobody(display, running, start_server):
    player = running(Player(start_server(*PEACEFUL).address))
    player.reaches("none")
    before = outline(player.screenshot())
    player.focus(False)
    for _ in range(20):  # The cursor is let go a frame later, which nothing announces.
        for x, y in (900, 600), (20, 20), (900, 600), (460, 340):
            player.xdotool("mousemove", x, y)
    player.xdotool("mousemove", 900, 600)
    player.focus()
    assert abs(outline(player.screenshot()) - before).mean() < 5


def test_a_game_of_ones_own_pauses_in_the_background(display, running):
    player = running(Player("--play"))
    player.reaches("none")
    player.focus(False)
    player.reaches("pause")


def test_keys_that_spoil_the_picture_say_how_to_undo_it(display, running):
    player = running(Player("--play", "--set", "keys.filled=O"))
    player.reaches("none")
    player.press("n")
    player.wait_for("notice", text="Wireframe is on. Press O to undo.")
    player.press("t")
    player.wait_for("notice", text="Lighting is off. Press T to undo.")


def test_only_with_cheats_does_the_wireframe_show_what_is_behind_a_wall(display, start_server):
    def lines_on_the_left_wall(cheats):
        with Player(start_server(*PEACEFUL, "--cheats", cheats).address, "--size", "640x360") as player:
            player.reaches("none")
            player.press("n")
            player.wait_for("notice")
            return (pixels(player.screenshot())[215:255, :150].sum(axis=2) > 300).sum()

    assert lines_on_the_left_wall(True) > 4 * lines_on_the_left_wall(False) + 100


def test_play_goes_on_after_the_server_has_stood_still(display, running, start_server):
    server = start_server(*PEACEFUL)
    player = running(Player(server.address))
    player.reaches("connecting")
    player.reaches("none")
    server.process.send_signal(signal.SIGSTOP)
    try:
        player.reaches("connecting")
    finally:
        server.process.send_signal(signal.SIGCONT)
    player.reaches("none")
    tokens = live_map(server).count(".")
    player.walk_until(lambda: live_map(server).count(".") < tokens)


def shows_colour(path, colour):
    """Whether the middle of the picture holds a patch of green, or of magenta, which the shore has none of."""
    red, green, blue = pixels(path)[110:330, 100:380].transpose(2, 0, 1)
    patches = {"green": green > 1.5 * numpy.maximum(red, blue) + 20,
               "magenta": numpy.minimum(red, blue) > 2 * green + 20}
    return patches[colour].sum() > 400


def turn_until_seen(player, colour):
    def look_further():
        player.turn(50)
        return shows_colour(player.screenshot(), colour)

    wait_until(look_further)


def test_two_windows_see_each_other(display, running, start_server):
    server = start_server("--mode", "sandbox")
    green = running(Player(server.address, "--colour", "#00ff00"))
    green.reaches("none")
    assert not shows_colour(green.screenshot(), "magenta")
    with Display() as second, Player(server.address, "--colour", "#ff00ff", display=second) as magenta:
        magenta.reaches("none")
        turn_until_seen(green, "magenta")
        turn_until_seen(magenta, "green")
    assert server.wait_for("join")["key"] != server.wait_for("join")["key"]


def test_a_local_game_is_recorded_and_replayed(display, running, tmp_path):
    recording = tmp_path / "game.rec"
    live = report(run("snowmaze", *MODEST, "--play", "--mode", "classic", "--bots", 0, "--seed", 1, "--autoplay",
                      "--seconds", 3, "--record", recording, "--json"))
    assert live["tokens"] >= 1 and live["frames"] > 1 and live["draw_calls"] > 1
    assert live["fps"] > 0 and live["frame_ms_p99"] > 0

    player = running(Player("--replay", recording, "--json", "--screenshot", tmp_path / "end.png", "--seconds", 600))
    player.reaches("none")
    player.press("space")  # Paused, it can reach the end only by seeking.
    for _ in range(3):  # A busy machine makes a longer recording.
        player.press("Right")
        picture = player.screenshot()
    assert_shows_a_scene(picture)
    player.quit()
    assert player.events[-1]["tokens"] in (live["tokens"], live["tokens"] - 1)

    cut = tmp_path / "cut.rec"
    cut.write_bytes(recording.read_bytes()[:recording.stat().st_size // 4])
    assert report(run("snowmaze", *MODEST, "--replay", cut, "--json"))["tokens"] <= live["tokens"]


@pytest.mark.parametrize("how, status", [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 0)])
def test_a_local_game_takes_commands_and_ends_with_its_client(display, running, how, status):
    player = running(Player("--play", "--name", "Ada"))
    player.wait_for("playing", host="127.0.0.1", port=0)
    assert subprocess.run(["pgrep", "-P", str(player.process.pid)], check=False).returncode == 1
    assert " admin  Ada" in order(0, "players").stdout
    assert player.stop(how) == status
    assert "No server runs" in order(0, "players").stderr


@pytest.mark.parametrize("plays_alone", [True, False])
def test_a_home_that_cannot_be_written_keeps_nobody_from_playing(display, running, server, monkeypatch, plays_alone):
    for kind in "CONFIG", "DATA":
        monkeypatch.setenv(f"XDG_{kind}_HOME", "/proc/no-home")
    player = running(Player("--play" if plays_alone else server.address))
    player.wait_for("notice", where=lambda event: event["text"].startswith("Nothing from this game will be kept."))
    player.reaches("none")
    player.quit()
