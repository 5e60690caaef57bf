"""The themes and the grounds under WebGL2, which is stricter about shaders than OpenGL is."""

import pytest

from guest import WebServer, assert_shows_a_scene
from hosting import rules

# The start looks east, along ice and at every other ground.
MAZE = """
+---+---+---+---+---+
|###|: : ^L |_ _ _1>|
+---+   +rrr+   C   +
| @  ~ ~ ~ ~x_ _ _ _|
+---+   +bbb+---+   +
|###|<1             |
+---+---+---+---+---+
"""


@pytest.mark.parametrize("theme, quality", [("village", "high"), ("ice_cave", "low"), ("garden", "medium")])
def test_a_theme_and_its_ground_are_drawn_from_the_first_download(browser, running, tmp_path, theme, quality):
    maze = tmp_path / "grounds.txt"
    maze.write_text(f"theme: {theme}\n{MAZE}")
    server = running(WebServer("--mode", "classic", "--maze", maze, *rules("snowmen=0")))
    browser.open(f"{server.url}?quality={quality}&autoplay=1")
    browser.wait_for("playing")
    browser.wait_for_frames(5)
    assert_shows_a_scene(browser.screenshot(theme))
    # The game goes on without a file or a shader that fails, and only warns of it.
    assert not [line for line in browser.console if line.startswith("warn: snowmaze: ")]
