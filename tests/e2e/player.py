"""The real client in a window, worked with real key and mouse events."""

import os
import subprocess

from harness import PATIENCE, Program, command, wait_until

# A small, cheap window, and no packet beyond loopback.
MODEST = ("--size", "480x360", "--quality", "low", "--render-scale", 0.5, "--frame-cap", 60,
          "--host-bind", "127.0.0.1", "--host-port", 0, "--set", "lan_search=false")
MOUSE_STEPS_PER_DEGREE = 7.93


class Player(Program):
    """It opens on `display`, or else on the one in DISPLAY. `launcher` is a command to run it under."""

    def __init__(self, *arguments, display=None, program="snowmaze", launcher=()):
        self.environment = {**os.environ, "DISPLAY": display.name} if display else None
        super().__init__(*launcher, *command(program, *MODEST, "--log", "json", *arguments), env=self.environment)

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=PATIENCE, env=self.environment)

    def reaches(self, screen):
        """Waits for the next change to that screen. In a game with no menu open it is "none"."""
        return self.wait_for("screen", name=screen)

    def press(self, *keys, then=None):
        self.xdotool("key", *keys)
        if then:
            self.reaches(then)

    def choose(self, screen, card=0):
        """Opens a screen from the title, where the focus must still be on that mode's card."""
        links = ["host", "join", "setup", "settings", "help", "quit"]
        self.press(*["shift+Tab"] * (card + len(links) - links.index(screen)), "Return", then=screen)

    def type(self, text):
        self.xdotool("type", "--", text)

    def turn(self, degrees):
        # The first motion after a capture only tells the client where the cursor is.
        self.xdotool("mousemove_relative", 0, 1, "mousemove_relative", round(degrees * MOUSE_STEPS_PER_DEGREE), 0)

    def walk_until(self, condition):
        self.xdotool("keydown", "w")
        wait_until(condition)
        self.xdotool("keyup", "w")

    def focus(self, has_it=True):
        """Gives the keyboard to the game's window or to the desktop, as a window manager would."""
        window = ("--class", "snowmaze") if has_it else ("--maxdepth", 0, "--name", "")
        self.xdotool("search", *window, "windowfocus")

    def screenshot(self):
        """Presses the screenshot key and returns the file's path."""
        self.press("F12")
        return self.wait_for("notice", where=lambda event: event["text"].endswith(".png"))["text"].split(" ", 1)[1]

    def quit(self):
        """Quits from within a game, as a player would."""
        self.press("q", then="quit")
        self.press("Right", "Return")  # For a host the focus starts on Stay.
        assert self.wait() == 0, "\n".join(self.lines)
