"""Every script and emoji, in the real client."""

import shutil

from PIL import Image

from harness import BUILD
from player import Player
from writing import CALM, COMPOSE, check_chat, check_input_method


def test_chat_shows_and_takes_every_script(display, running, start_server, join, home, monkeypatch):
    (home / "compose").write_text(COMPOSE, encoding="utf-8")
    monkeypatch.setenv("XCOMPOSEFILE", str(home / "compose"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    server = start_server(*CALM)
    player = running(Player(server.address, "--size", "1280x720", "--render-scale", 0.25, "--frame-cap", 20))
    player.reaches("none")
    player.press("Return", then="chat")
    check_chat(server, join, lambda name: Image.open(shutil.copy(player.screenshot(), BUILD / f"chat-{name}.png")))
    check_input_method(server, player)
