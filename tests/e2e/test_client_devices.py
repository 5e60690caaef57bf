"""Gamepads that GLFW does not know, remapped keyboards, and scaled displays."""

import fcntl
import os
import struct
import subprocess
import termios

import pytest
from PIL import Image

from harness import BUILD, Display, run, wait_until
from player import MODEST, Player

GUID = "03000000fefe00000100000001000000"
EV_KEY, EV_ABS, EV_MSC, BTN_GAMEPAD, HAT_X, HAT_Y = 1, 3, 4, 0x130, 0x10, 0x11


class Pad:
    """The gamepad of tests/unit/input/fake_evdev.c. GLFW reads it as it would a real one."""

    def __init__(self, folder):
        self.path = folder / "event0"
        self.file = None

    def plug_in(self):
        os.mkfifo(self.path)
        self.file = os.open(self.path, os.O_RDWR)

    def unplug(self):
        self.path.unlink()
        os.close(self.file)

    def send(self, kind, code, value):
        # The client looks once a frame. When it has read a later event too, a frame has seen this one.
        for event in ((kind, code, value), (EV_MSC, 0, 0)):
            os.write(self.file, struct.pack("llHHi", 0, 0, *event))
            wait_until(lambda: fcntl.ioctl(self.file, termios.FIONREAD, bytes(4)) == bytes(4))

    def press(self, *buttons):
        for button in buttons:
            self.send(EV_KEY, BTN_GAMEPAD + button, 1)
            self.send(EV_KEY, BTN_GAMEPAD + button, 0)

    def move(self, axis, value, rest=0):
        self.send(EV_ABS, axis, value)
        self.send(EV_ABS, axis, rest)


@pytest.fixture
def pad(display, tmp_path, monkeypatch):
    folder = tmp_path / "input"
    folder.mkdir()
    monkeypatch.setenv("FAKE_INPUT", str(folder))
    monkeypatch.setenv("LD_PRELOAD", str(BUILD / "tests/unit/input/libfake_evdev.so"))
    monkeypatch.delenv("SDL_GAMECONTROLLERCONFIG", raising=False)
    return Pad(folder)


@pytest.fixture
def users_file(home):
    path = home / "config/snowmaze/gamecontrollerdb.txt"
    path.parent.mkdir(parents=True)
    return path


def test_an_unknown_gamepad_is_announced_set_up_and_remembered(pad, users_file, running):
    users_file.write_text("# Mine\n")
    player = running(Player("--play", "--bots", 0))
    player.reaches("none")
    pad.plug_in()
    player.wait_for("notice", where=lambda event: "gamepad needs setting up" in event["text"])
    player.press("Escape", then="pause")
    player.press(*["Up"] * 3, "Return", then="settings")
    player.press("Left", "Left", *["Down"] * 4, "Return", then="gamepad")
    pad.press(0, 1, 2, 3)
    for axis, value in ((0, 100), (1, 100), (3, 100), (4, -100), (HAT_Y, -1), (HAT_Y, 1), (HAT_X, -1), (HAT_X, 1)):
        pad.move(axis, value)
    pad.press(4, 5)
    pad.move(2, 100, rest=-100)
    pad.move(5, 100, rest=-100)
    pad.press(6, 7, 9, 0)  # A skips the last.
    pad.press(1)
    player.reaches("settings")
    player.stop()
    assert users_file.read_text() == "# Mine\n"
    assert users_file.with_name("saved_gamepads.txt").read_text() == (
        f"{GUID},Test Pad,a:b0,b:b1,x:b2,y:b3,leftx:a0,lefty:a1,rightx:a3,righty:a4~,"
        "dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,leftshoulder:b4,rightshoulder:b5,"
        "lefttrigger:a2,righttrigger:a5,back:b6,start:b7,leftstick:b9,\n")

    player = running(Player())
    player.reaches("title")
    pad.press(1)
    player.reaches("quit")


@pytest.mark.parametrize("source", ["file", "variable"])
def test_the_users_mappings_are_read_and_a_bad_line_is_named(source, pad, users_file, running, monkeypatch):
    text = f"\ufeff {GUID}, Pad, b: b4\r\n\r\n0300,Cut short,a:b0\r\n{GUID},Elsewhere,b:b5,platform:Windows,"
    if source == "file":
        users_file.write_bytes(text.encode())
    else:
        monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", text)
    pad.plug_in()
    player = running(Player())
    player.reaches("title")
    player.wait_for_line(f"{users_file if source == 'file' else 'SDL_GAMECONTROLLERCONFIG'}, line 3: it must start")
    pad.press(4)
    player.reaches("quit")


def test_caps_lock_serves_as_esc_once_it_is_the_menu_key(display, running):
    subprocess.run(["setxkbmap", "-option", "caps:swapescape"], check=True)
    caps_lock = "66"  # Its keycode: the position, whatever the option makes of it.
    player = running(Player("--play", "--bots", 0, "--set", "keys.menu=Caps Lock"))
    player.reaches("none")
    player.press(caps_lock, then="pause")
    player.press(*["Up"] * 3, "Return", then="settings")
    player.press("Left", "Down", "Return", then="rebind")
    player.press(caps_lock, then="settings")
    player.press(caps_lock, then="pause")
    player.press(caps_lock, then="none")
    player.press("Return", then="chat")
    player.press(caps_lock, then="none")
    player.quit()
    assert not [event for event in player.events if event["event"] == "saved"]


def test_caps_lock_serves_as_ctrl_where_the_system_makes_it_one(display, running, server):
    subprocess.run(["setxkbmap", "-option", "ctrl:nocaps"], check=True)
    player = running(Player(server.address))
    player.reaches("none")
    player.press("Return", then="chat")
    player.type("old")
    player.xdotool("keydown", 66, "key", "a", "keyup", 66)  # Selects all.
    player.type("new")
    player.press("Return")
    assert server.wait_for("chat")["text"] == "new"


@pytest.mark.parametrize("flags, pixels", [(["--size", "320x240"], (320, 240)), ([], (1600, 900))])
def test_only_the_default_size_grows_with_the_display_scale(flags, pixels, display, monkeypatch, tmp_path):
    with Display("1600x1000") as screen:
        monkeypatch.setenv("DISPLAY", screen.name)
        subprocess.run(["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"],
                       check=True)
        without_size = MODEST[2:]
        run("snowmaze", *without_size, *flags, "--seconds", 0.1, "--screenshot", tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == pixels
