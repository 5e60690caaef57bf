"""Each way in which the client cannot start ends in one sentence and a non-zero status."""

import shutil
import socket

import pytest

from harness import BUILD, run
from hosting import data_folder
from player import MODEST

pytestmark = pytest.mark.window


def assert_fails(words, *arguments, program="snowmaze", status=1):
    finished = run(program, *MODEST, "--seconds", 1, *arguments)
    assert finished.returncode == status, finished.stderr
    assert len(finished.stderr.splitlines()) == 1 and words in finished.stderr, finished.stderr


def test_no_display():
    assert_fails("no display")


def test_flags_that_contradict_each_other():
    assert_fails("only one of", "--play", "127.0.0.1", status=2)


def test_no_opengl_3_3(display, monkeypatch):
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.1")
    assert_fails("OpenGL 3.3")


def test_a_missing_asset(display, tmp_path):
    for folder in ("bin", "share/snowmaze/assets", "share/snowmaze/shaders"):
        (tmp_path / folder).mkdir(parents=True)
    program = shutil.copy(BUILD / "snowmaze", tmp_path / "bin")
    assert_fails("snowmaze/assets/", program=program)


def test_a_broken_replacement_is_named_and_the_game_goes_on(display):
    texture = data_folder() / "overrides/textures/brick.png"
    texture.parent.mkdir(parents=True)
    texture.write_text("no picture")
    finished = run("snowmaze", *MODEST, "--seconds", 0.1)
    assert finished.returncode == 0 and "Ignored textures/brick.png" in finished.stderr
    assert f"(in {texture.parents[1]})" in finished.stderr


def test_an_unknown_host(display):
    # The resolver refuses a name with empty labels without asking any server.
    assert_fails('Unknown host "no..such..host"', "no..such..host")


def test_no_reply(display):
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        assert_fails("No reply", f"127.0.0.1:{silent.getsockname()[1]}")


def test_a_file_that_is_no_recording(display, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Buy milk, eggs and a carrot for the snowman.")
    assert_fails("notes.txt", "--replay", path)
