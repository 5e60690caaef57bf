"""An installed copy works from anywhere, for anyone, with nothing from the checkout."""

import configparser
import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness import BUILD, report, run

pytestmark = pytest.mark.plain_build

NOBODY = 65534


@pytest.fixture
def prefix():
    """Installed for one prefix and then moved to another, which has a space in its name."""
    with tempfile.TemporaryDirectory(prefix="snowmaze-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir", folder / "stage"],
                       check=True)
        yield next(folder.rglob("bin/snowmaze-server")).parents[1].rename(folder / "my games")


@pytest.fixture
def stranger(prefix, home, monkeypatch):
    """Options that run a program from / as an ordinary user with an empty home."""
    folder = prefix.parent / "home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    if os.getuid() != 0:
        return {"cwd": "/"}
    os.chown(folder, NOBODY, NOBODY)
    return {"cwd": "/", "user": NOBODY, "group": NOBODY, "extra_groups": []}


def test_it_hosts_simulated_clients(prefix, stranger, start_server):
    server = start_server("--config", prefix / "share/snowmaze/config/classic.json", "--maze", "all",
                          program=prefix / "bin/snowmaze-server", **stranger)
    bots = run(prefix / "bin/snowmaze-bots", server.address, "--count", 2, "--seconds", 1, "--json", **stranger)
    assert report(bots)["joined"] == 2
    assert (prefix / "share/man/man6/snowmaze-server.6").is_file()


@pytest.mark.parametrize("program", ["snowmaze-server", "snowmaze-bots"])
def test_the_headless_programs_link_no_graphics_or_sound(program):
    linked = subprocess.run(["ldd", BUILD / program], capture_output=True, encoding="utf-8", check=True).stdout
    assert "libenet" in linked
    assert not [name for name in ("libGL", "libglfw", "libX11", "libopenal", "libassimp", "libstb") if name in linked]


def test_the_desktop_entry_opens_an_invite(prefix, stranger, display, server, start):
    entries = configparser.ConfigParser(interpolation=None)
    entries.read(prefix / "share/applications/snowmaze.desktop")
    entry = entries["Desktop Entry"]
    assert "x-scheme-handler/snowmaze" in entry["MimeType"].split(";")
    program, *words = entry["Exec"].split()
    assert words[-2:] == ["--", "%u"], "A link must never be read as a flag."
    start(prefix / "bin" / program, "--size", "320x240", "--quality", "low", *words[:-1],
          server.wait_for("ready")["invite"], **stranger)
    server.wait_for("join")


def test_it_plays_with_its_own_data(prefix, stranger, display):
    play = [prefix / "bin/snowmaze", "--play", "--size", "320x240", "--quality", "low", "--seconds", 1, "--json"]
    assert report(run(*play, **stranger))["frames"] > 0
    for path in ("applications/snowmaze.desktop", "icons/hicolor/scalable/apps/snowmaze.svg", "man/man6/snowmaze.6"):
        assert (prefix / "share" / path).is_file()

    (prefix / "share/snowmaze/shaders/ui.frag").unlink()
    finished = run(*play, **stranger)
    assert finished.returncode == 1 and "ui.frag" in finished.stderr
