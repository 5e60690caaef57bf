"""The override folder, with pictures as people save them, in the game and in snowmaze --check-overrides."""

import os

import pytest
from PIL import Image

from harness import run
from hosting import data_folder
from player import Player

PICTURES = {
    "brick.jpg": ("RGB", "JPEG", {"progressive": True}),
    "wood.png": ("CMYK", "JPEG", {}),
    "tiles.PNG": ("P", "PNG", {"transparency": 0}),
    "cobbles.png": ("I;16", "PNG", {}),
    "pillar.bmp": ("L", "BMP", {}),
    "ashlar.tga": ("RGBA", "TGA", {"compression": "tga_rle"}),
    "sand.gif": ("P", "GIF", {}),
}


@pytest.fixture
def textures(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    folder = data_folder() / "overrides/textures"
    folder.mkdir(parents=True)
    return folder


def test_ordinary_pictures_are_used(textures):
    for name, (mode, kind, options) in PICTURES.items():
        Image.new(mode, (30, 17)).save(textures / name, kind, **options)
    finished = run("snowmaze", "--check-overrides")
    assert finished.returncode == 0
    assert finished.stdout.splitlines() == [
        *(f"textures/{name}: used as textures/{name.split('.')[0]}" for name in sorted(PICTURES)),
        f"7 used and 0 ignored in {textures.parent}"]


def test_an_ignored_file_gives_status_2_and_its_name_stays_text(textures):
    (textures / "\x1b[2Jbrick.png").touch()
    finished = run("snowmaze", "--check-overrides")
    assert finished.returncode == 2
    assert finished.stdout.startswith("textures/\ufffd[2Jbrick.png: IGNORED: ")


def test_a_loop_of_links_ends(textures):
    for name in "abc":
        (textures / name).symlink_to(textures)
    finished = run("snowmaze", "--check-overrides")
    assert finished.returncode == 2 and "the rest were not looked at" in finished.stdout


def test_pipes_are_named_and_never_opened(textures):
    folder = textures.parent
    for inner in "models", "materials", "themes":
        (folder / inner).mkdir()
    pipes = ["models/snowman.obj", "models/token.mtl", "textures/brick.png", "themes/island.json"]
    for name in *pipes, "../outside.png", "../outside.mtl":
        os.mkfifo(folder / name)
    triangle = "v 0 0 0\nv 2 0 0\nv 0 3 -1\nf 1 2 3\n"
    (folder / "models/token.obj").write_text("mtllib token.mtl\n" + triangle)
    (folder / "models/marble.obj").write_text("mtllib ../../outside.mtl\n" + triangle)
    (folder / "materials/wood.json").write_text('{"shader": "wall", "textures": {"albedo_map": "../outside.png"}}')
    finished = run("snowmaze", "--check-overrides")
    assert finished.returncode == 2
    assert [line.split(":")[0] for line in finished.stdout.splitlines() if "IGNORED: it is a pipe" in line] == pipes


def test_ignored_files_are_named_on_the_hud_once_a_game_begins_and_after_a_reload(display, running):
    (data_folder() / "overrides").mkdir(parents=True)
    for name in "a.zip", "b.zip", "c.zip":
        (data_folder() / "overrides" / name).touch()
    player = running(Player("--mode", "classic"))
    player.reaches("title")
    player.press("Return", then="none")
    assert player.wait_for("notice")["text"].startswith("Ignored a.zip: archives are not opened")
    assert player.wait_for("notice")["text"].startswith("And 2 more")
    assert player.events[0]["event"] == "screen", "The title screen has no HUD to show a notice."

    (data_folder() / "overrides/a.zip").unlink()
    player.press("F5")
    assert player.wait_for("notice")["text"] == "The assets and shaders were reloaded."
    assert player.wait_for("notice")["text"].startswith("Ignored b.zip")
