"""Maze files in a game that runs inside the page."""

import json

from browser import ENTER, ESCAPE, PAGE
from guest import FileServer
from harness import wait_until

UP, DOWN, RIGHT = "\ue013", "\ue015", "\ue014"

# No test can work the system's own dialogue, so this answers for it.
PICK_A_FILE = """HTMLInputElement.prototype.click = function () {
    const chosen = new DataTransfer();
    chosen.items.add(new File(["P....\\n.###.\\n.....\\n"], "My maze.txt"));
    this.files = chosen.files;
    this.dispatchEvent(new Event("change"));
}"""


def play(browser, url, maze):
    browser.open(url + "nothing-here")  # The game's own page would save its settings as it closed.
    settings = json.dumps({"mode": "crawl", "bots": 0, "maze": maze})
    browser.evaluate(f"localStorage.setItem('snowmaze:/user/config/client.json', {json.dumps(settings)})")
    browser.open(url + "?quality=low")
    wait_until(lambda: browser.text_of("join") == "Play")
    browser.click(browser.centre_of("join"))
    browser.wait_for("playing")


def test_a_shipped_maze_is_played_and_a_picked_file_is_kept_for_the_next_visit(browser, running):
    url = running(FileServer(PAGE)).url
    play(browser, url, "old-keep")
    browser.evaluate(PICK_A_FILE)
    for keys, screen in ((ESCAPE, "pause"), (UP * 4 + ENTER, "game"), (DOWN + ENTER, "mazes")):
        browser.type(keys)
        browser.reaches(screen)
    browser.type(UP + RIGHT + ENTER)
    wait_until(lambda: browser.evaluate("localStorage['snowmaze:/user/data/mazes/My maze.txt']"))
    browser.wait_for_frames(12)
    browser.screenshot("mazes")
    play(browser, url, "My maze")
