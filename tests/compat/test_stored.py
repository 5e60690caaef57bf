"""What the release's programs write to the disk, today's programs open."""

import json
import os
import shutil
from pathlib import Path

import pytest

from harness import BUILD, report, run
from hosting import QUICK_LEVELS, SERVER, ask, data_folder
from player import MODEST, Player
from release import RELEASE_BUILD, SOURCES


def test_the_keys_records_bans_and_admins_hold(display, start_server, running):
    def stored(server):
        return server.wait_for("ready")["fingerprint"], *(ask(server, line) for line in ("top", "bans", "admins"))

    old = start_server(*QUICK_LEVELS, program=RELEASE_BUILD / SERVER)
    client = running(Player(old.address, "--name", "Åsa", "--autoplay", program=RELEASE_BUILD / "snowmaze"))
    key = old.wait_for("record", name="Åsa")["key"]
    ask(old, "op Åsa")
    assert client.stop() == 0
    ask(old, "ban 192.0.2.1 rudeness")
    before = stored(old)
    assert "Åsa" in before[1] and "rudeness" in before[2] and "Åsa" in before[3]
    assert old.stop() == 0

    new = start_server(*QUICK_LEVELS, "--port", old.port)
    assert stored(new) == before
    running(Player(new.address)).reaches("none")  # It would stop to warn if it did not know the server's key.
    assert new.wait_for("join")["key"] == key


def leaves(settings, prefix=""):
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        elif not key.startswith("$"):
            yield prefix + key, value


@pytest.mark.parametrize("program, flags", [
    (SERVER, ["--mode", "crawl", "--name", "Fjäll", "--set", "rules.walk_speed=5.5"]),
    ("snowmaze", ["--name", "Åsa", "--colour", "#00ff00", "--set", "keys.jump=J, Pad B"]),
    ("snowmaze-bots", ["--count", 3, "--latency", 200]),
])
def test_every_setting_keeps_its_value(program, flags):
    path = Path(os.environ["HOME"], "settings.json")
    path.write_text(run(RELEASE_BUILD / program, *flags, "--print-config").stdout, encoding="utf-8")
    then = dict(leaves(json.loads(path.read_bytes())))
    now = dict(leaves(json.loads(run(program, "--config", path, "--print-config").stdout)))
    assert len(then) > 10 and {key: now.get(key) for key in then} == then


@pytest.mark.parametrize("mode", ["classic", "arena"])
def test_a_recording_plays_to_the_same_end(mode, display, tmp_path, start_server, running):
    recording = tmp_path / "game.rec"
    server = start_server(*QUICK_LEVELS, "--mode", mode, program=RELEASE_BUILD / SERVER)
    client = running(Player(server.address, "--autoplay", "--record", recording, program=RELEASE_BUILD / "snowmaze"))
    server.wait_for("cleared", level=2)
    assert client.stop() == 0
    then, now = (report(run(build / "snowmaze", *MODEST, "--replay", recording, "--json"))["tokens"]
                 for build in (RELEASE_BUILD, BUILD))
    assert now == then > 0


def test_the_releases_assets_serve_as_overrides():
    for kind in "materials", "models", "textures", "themes":
        shutil.copytree(SOURCES / "assets" / kind, data_folder() / "overrides" / kind)
    finished = run("snowmaze", "--check-overrides")
    assert finished.returncode == 0 and ", but " not in finished.stdout, finished.stdout
