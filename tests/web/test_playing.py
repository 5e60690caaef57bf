"""Playing in real browsers, with real key, mouse and touch events."""

import json
import zipfile

import pytest

from browser import BACKSPACE, ENTER, ESCAPE, F11, INSECURE_HOST, UP
from guest import (PEACEFUL, FileServer, WebServer, assert_shows_a_scene, join, open_first_screen, score_by_walking,
                   wait_until_moved)
from harness import ROOT, wait_until
from hosting import rules
from player import Player

only_chromium = pytest.mark.parametrize("browser", ["chromium"], indirect=True)

# The middles of the touch buttons on a screen of 390x844: see client/app/controls/touch_overlay.c.
JUMP_BUTTON, MENU_BUTTON, CHAT_BUTTON = (345, 785), (354, 253), (354, 307)
THROW_BUTTON, READY_BUTTON = (273, 785), (273, 713)
PULL_BUTTON = THROW_BUTTON  # Where there are no snowballs.


def test_a_browser_and_a_native_client_meet_chat_and_clear_a_level(browser, display, running):
    server = running(WebServer(*PEACEFUL, "--name", "<i>Den</i>"))
    native = running(Player(server.address, "--name", "<b>Åsa", "--frame-cap", 20))
    native.reaches("none")

    browser.resize(1280, 720)
    assert open_first_screen(browser, server.url + "?quality=low") == "Playing now: \u2068<b>Åsa\u2069."
    assert browser.text_of("title") == "<i>Den</i>"
    browser.click(browser.centre_of("name"))
    browser.type("Zoe")
    browser.screenshot("first-screen")
    browser.click(browser.centre_of("join"))
    joined = server.wait_for("join", name="Zoe", transport="websocket")
    browser.reaches("none")
    browser.wait_for("nearby", players=1)
    native.wait_for("nearby", players=1)

    native.press("Return", then="chat")
    native.type("Hello, browser")
    native.press("Return", then="none")
    browser.wait_for("chat", name="<b>Åsa", text="Hello, browser")
    browser.type(ENTER)
    browser.reaches("chat")
    browser.type(f"Hi there?{BACKSPACE}!{ENTER}")
    native.wait_for("chat", name="Zoe", text="Hi there!")
    assert_shows_a_scene(browser.screenshot("1280x720"))

    browser.resize(480, 360)
    score_by_walking(browser)
    score = browser.report()["score"]
    browser.open(server.url + "?quality=low")
    wait_until(lambda: browser.evaluate("document.getElementById('name').value") == "Zoe")
    browser.click(browser.centre_of("join"))
    server.wait_for("join", name="Zoe", key=joined["key"])
    browser.wait_for("playing"), browser.wait_for("playing")
    assert browser.report()["score"] >= score

    # For the rest of the level, the autopilot steers both.
    native.quit()
    native = running(Player(server.address, "--name", "Åsa", "--autoplay", "--frame-cap", 20))
    server.wait_for("join", name="Åsa")
    browser.open(server.url + "?quality=low&autoplay=1")
    browser.wait_for("playing")
    server.wait_for("cleared", timeout=240)
    wait_until(lambda: browser.report()["level"] == 2)
    assert browser.report()["score"] > score
    native.quit()
    assert server.wait_for("leave", name="Åsa")["tokens"] > 0


def test_a_clean_link_needs_no_correction_and_no_secure_context(browser, running):
    server = running(WebServer(*PEACEFUL, host=INSECURE_HOST))
    browser.open(server.url + "?quality=low&autoplay=1&name=Pilot&colour=no-such-colour")
    server.wait_for("join", name="Pilot")
    assert browser.evaluate("isSecureContext") is False
    browser.reaches("none")
    wait_until(lambda: browser.report()["score"] >= 6)
    assert browser.report()["mispredictions"] == 0


def test_the_mouse_is_locked_and_turns_the_view_until_the_menu_opens(browser, running):
    join(browser, running(WebServer(*PEACEFUL)).url)
    # With no window manager, nothing else would give the window the focus that a lock needs.
    browser.xdotool("search", "--onlyvisible", "--class", browser.kind, "windowfocus", "--sync")
    wait_until(lambda: browser.xdotool("mousemove", 200, 300, "click", 1) or
               browser.evaluate("document.pointerLockElement !== null"))
    yaw = browser.report()["yaw"]
    wait_until(lambda: browser.xdotool("mousemove_relative", 20, 0) or abs(browser.report()["yaw"] - yaw) > 0.1)
    browser.type(ESCAPE)
    browser.reaches("pause")
    wait_until(lambda: browser.evaluate("document.pointerLockElement === null"))


@only_chromium
def test_full_screen_sound_and_a_gamepad_work_and_settings_last(browser, running):
    server = running(WebServer(*PEACEFUL))
    open_first_screen(browser, server.url + "?quality=low")
    # A virtual screen has no gamepad and no speaker, so the page is given the one and overheard at the other.
    browser.evaluate("""(() => {
        window.pad = {mapping: "standard", axes: [0, 0, 0, 0], buttons: Array(17).fill({value: 0})};
        navigator.getGamepads = () => [pad];
        window.heard = {music: 0, effects: 0};
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...times) {
            const sounds = this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
            heard[this.buffer.numberOfChannels === 2 ? "music" : "effects"] += sounds ? this.buffer.duration : 0;
            start.apply(this, times);
        };
    })()""")
    browser.click(browser.centre_of("join"))
    browser.reaches("none")
    start = browser.report()["position"]
    browser.evaluate("pad.axes[1] = -1")
    wait_until_moved(browser, start)
    wait_until(lambda: browser.evaluate("heard.effects > 0 && heard.music > 3"))
    browser.evaluate("pad.buttons[9] = {value: 1}")
    browser.reaches("pause")

    browser.type(F11)
    wait_until(lambda: browser.evaluate("document.fullscreenElement !== null"))
    browser.wait_for("saved", key="full_screen")
    join(browser, server.url)
    browser.type("w")
    wait_until(lambda: browser.evaluate("document.fullscreenElement !== null"))
    browser.type(F11)
    wait_until(lambda: browser.evaluate("document.fullscreenElement === null"))


def test_fingers_walk_look_jump_chat_and_work_the_menu(browser, running):
    server = running(WebServer(*PEACEFUL, *rules("snowballs=3")))
    browser.resize(390, 844)
    open_first_screen(browser, server.url + "?quality=low&name=Thumb")
    browser.screenshot("390x844-first-screen")
    browser.tap(browser.centre_of("join"))
    browser.reaches("none")

    before = browser.report()
    browser.pointer("touch", (90, 700), "Down", (90, 650))
    wait_until_moved(browser, before["position"])
    browser.pointer("touch", "Up", (220, 450), "Down", (260, 450), (300, 450), "Up")
    wait_until(lambda: abs(browser.report()["yaw"] - before["yaw"]) > 0.3)
    browser.pointer("touch", (300, 450), "Down", (260, 450), (220, 450), "Up", JUMP_BUTTON, "Down")
    wait_until(lambda: browser.report()["position"][1] > 0.1)
    browser.pointer("touch", "Up")

    browser.tap(CHAT_BUTTON)
    browser.reaches("chat")
    assert browser.evaluate("document.activeElement.id") == "typing"
    # A phone's keyboard sends no keys, but edits the field, and rewrites a word when it corrects it.
    browser.evaluate("""["insertText:helo", "delete", "insertText:lo é"].map(edit => edit.split(":"))
                        .map(([command, text]) => document.execCommand(command, false, text))""")
    browser.type(ENTER)
    server.wait_for("chat", name="Thumb", text="hello é")
    browser.wait_for("chat", text="hello é")
    assert_shows_a_scene(browser.screenshot("390x844"))

    browser.tap(MENU_BUTTON)
    browser.reaches("pause")
    browser.screenshot("390x844-menu")
    browser.resize(844, 390)
    browser.wait_for_frames(2)
    browser.screenshot("844x390-menu")
    browser.tap((422, 86))  # Resume.
    browser.reaches("none"), browser.reaches("none")
    assert_shows_a_scene(browser.screenshot("844x390"))


@only_chromium
def test_fingers_work_the_title_screen_either_way_up(browser, running):
    browser.resize(390, 844)
    join(browser, running(WebServer(*PEACEFUL)).url)
    browser.tap((200, 450))  # The first touch brings up the buttons.
    browser.wait_for_frames(2)
    for size, help_button, card in [((390, 844), (195, 815), (290, 700)), ((844, 390), (586, 361), (780, 290))]:
        browser.tap(MENU_BUTTON)
        browser.reaches("pause")
        browser.type(UP + ENTER)  # Leave.
        browser.reaches("title")
        browser.resize(*size)
        browser.wait_for_frames(3)
        browser.screenshot("{}x{}-title".format(*size))
        browser.tap(help_button)
        browser.reaches("help")
        browser.wait_for_frames(2)
        browser.screenshot("{}x{}-help".format(*size))
        browser.tap((size[0] / 2, 342 if size[0] > size[1] else 760))  # Back.
        browser.reaches("title")
        browser.wait_for_frames(2)
        browser.tap(card)
        browser.reaches("none")
    browser.wait_for("saved", key="mode")


@only_chromium
def test_fingers_get_ready_and_throw_in_a_party(browser, running):
    server = running(WebServer("--mode", "party", "--seed", 1, "--lobby-seconds", 3600))
    browser.resize(390, 844)
    join(browser, server.url)
    browser.tap((200, 450))  # The first touch brings up the buttons.
    browser.wait_for_frames(2)
    browser.screenshot("390x844-lobby")
    assert not browser.report()["playing"]
    browser.tap(READY_BUTTON)
    wait_until(lambda: browser.report()["playing"])

    held = wait_until(lambda: browser.report()["snowballs"])
    # It takes another tap if a snowman has frozen the player just then.
    wait_until(lambda: browser.tap(THROW_BUTTON) or browser.report()["snowballs"] < held)
    browser.screenshot("390x844-party")


@only_chromium
def test_a_finger_pulls_a_lever(browser, running, tmp_path):
    (tmp_path / "maze.txt").write_text("+---+---+---+\n"
                                       "|@^L    r . |\n"
                                       "+---+   +   +\n"
                                       "|###|       |\n"
                                       "+---+---+---+\n")
    server = running(WebServer(*PEACEFUL, "--maze", tmp_path / "maze.txt"))
    browser.resize(390, 844)
    open_first_screen(browser, server.url + "?quality=low")
    browser.tap(browser.centre_of("join"))
    browser.reaches("none")
    browser.wait_for_frames(2)
    browser.screenshot("390x844-lever")
    browser.tap(PULL_BUTTON)
    browser.pointer("touch", (90, 700), "Down", (90, 650))
    server.wait_for("cleared")


@pytest.mark.parametrize("browser, mode", [("chromium", "hunt"), ("firefox", "expedition"), ("chromium", "crawl")],
                         indirect=["browser"])
def test_the_other_modes_draw_and_score(browser, running, mode):
    server = running(WebServer("--mode", mode, "--seed", 1, "--bots", 2 if mode == "hunt" else 0, "--lobby-seconds", 1))
    browser.open(server.url + "?quality=low&autoplay=1")
    browser.reaches("none")
    wait_until(lambda: browser.report()["playing"] and browser.report()["score"] > 0, timeout=120)
    browser.screenshot(mode)


def host_static_package(running, tmp_path):
    """Returns the address of the page."""
    package = max((ROOT / "build-package").glob("snowmaze-*-web.zip"), key=lambda path: path.stat().st_mtime)
    with zipfile.ZipFile(package) as archive:
        archive.extractall(tmp_path / "site" / "games")
    return f"{running(FileServer(tmp_path / 'site')).url}games/{package.stem}/"


@only_chromium
def test_the_static_package_plays_a_level_from_a_sub_path_of_a_plain_host(browser, running, tmp_path):
    url = host_static_package(running, tmp_path)
    open_first_screen(browser, url)
    assert browser.text_of("join") == "Play"
    browser.evaluate("""localStorage.setItem("snowmaze:/user/config/client.json",
                                             '{"mode": "arena", "bots": 7, "bot_skill": "hard", "seed": 1}')""")
    browser.open(url + "?quality=low&autoplay=1")
    browser.reaches("none")
    browser.wait_for("nearby")
    wait_until(lambda: browser.report()["level"] == 2, timeout=300)
    assert browser.report()["score"] > 0


@only_chromium
def test_the_static_package_keeps_the_progress_of_an_expedition(browser, running, tmp_path):
    url = host_static_package(running, tmp_path)
    open_first_screen(browser, url)
    browser.evaluate("""localStorage.setItem("snowmaze:/user/config/client.json",
                                             '{"mode": "expedition", "bot_skill": "hard", "seed": 1}')""")
    join(browser, url)
    # A token lies straight ahead. Bots take the others.
    score_by_walking(browser)
    browser.type(ENTER)
    browser.reaches("chat")
    browser.type(f"/set bots 4{ENTER}")
    browser.wait_for("progress", depth=1, timeout=300)
    browser.screenshot("expedition-results")
    open_first_screen(browser, url)
    assert json.loads(browser.evaluate('localStorage.getItem("snowmaze:/user/data/progress.json")'))["depth"] == 1
