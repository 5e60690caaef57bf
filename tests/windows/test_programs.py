"""The three programs of the zip file, used as on Windows, and together with those built for Linux."""

import json
import os
import pty
import re
import select
import shutil
import signal
import socket
import struct
import subprocess
import zipfile
from types import SimpleNamespace

import numpy
import pytest
from PIL import Image

from cross.windows import PACKAGES, WORK
from cross.windows_libraries import SHIPPED, TARGET
from harness import PATIENCE, Server, report, run, wait_until
from hosting import QUICK_LEVELS, ask, fetch, free_port
from player import MODEST, Player
from wine import GAME, LOCAL, PROFILE, ROAMING, on_windows, windows_path, wine
from writing import CALM, COMPOSE, check_chat, check_input_method

# Nobody is caught, and nearly every step into a new cell scores.
PEACEFUL = ("--mode", "classic", "--seed", 1, "--set", "rules.snowmen=0", "--set", "rules.token_percent=90")
PART_OF_WINDOWS = set("""advapi32 avrt bcrypt dwrite gdi32 iphlpapi kernel32 msvcrt ole32 psapi shell32 shlwapi
    user32 winmm ws2_32""".split())


@pytest.fixture(autouse=True)
def new_user():
    for folder in ROAMING, LOCAL:
        shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def start_windows_server(running):
    return lambda *arguments: running(Server(*arguments, program=on_windows("snowmaze-server")))


@pytest.fixture
def start_windows_game(running):
    screen = SimpleNamespace(name=os.environ["WINE_DISPLAY"])
    return lambda *arguments: running(Player(*arguments, program=on_windows("snowmaze"), display=screen))


def output_of(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True, timeout=PATIENCE).stdout


def xdotool(*arguments):
    return output_of("env", f"DISPLAY={os.environ['WINE_DISPLAY']}", "xdotool", *map(str, arguments))


def give_keyboard_to(title):
    """There is no window manager to do it."""
    xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$", "windowfocus", "--sync")


def keep_screenshot(player, name):
    """It stays in the work folder, for people to look at."""
    taken = player.screenshot().replace("\\", "/").rsplit("/", 1)[1]
    return shutil.copy(LOCAL / "screenshots" / taken, WORK / name)


def test_the_zip_holds_the_licences_and_needs_nothing_installed():
    with zipfile.ZipFile(max(PACKAGES.glob("snowmaze-*-windows.zip"), key=os.path.getmtime)) as archive:
        names = {name.split("/", 1)[1] for name in archive.namelist()}
    assert {"LICENSE.txt", "licences/LGPL-2.txt", *(f"licences/{each.package}.txt" for each in SHIPPED)} <= names
    binaries = {name for name in names if name.endswith((".exe", ".dll"))}
    assert {"snowmaze.exe", "snowmaze-server.exe", "snowmaze-bots.exe", "OpenAL32.dll"} <= binaries
    for name in binaries:
        headers = output_of(f"{TARGET}-objdump", "-p", GAME / name)
        needed = set(re.findall(r"DLL Name: (.*)", headers)) - binaries
        assert {library.lower().removesuffix(".dll") for library in needed} <= PART_OF_WINDOWS
        if name.endswith(".exe"):
            assert ("(Windows GUI)" in headers) == (name == "snowmaze.exe"), "Only the game has no console."


def test_the_game_has_its_icon():
    assert "--type=14 --name='GLFW_ICON'" in output_of("wrestool", "--list", GAME / "snowmaze.exe")


def test_the_game_answers_into_a_pipe():
    finished = run(on_windows("snowmaze"), "--help")
    assert finished.returncode == 0 and "%APPDATA%\\snowmaze\\client.json" in finished.stdout
    assert json.loads(run(on_windows("snowmaze"), "--name", "홈 José", "--print-config").stdout)["name"] == "홈 José"
    refused = run(on_windows("snowmaze"), "--no-such-flag")
    assert refused.returncode == 2 and "such-flag" in refused.stderr


def test_the_shipped_mazes_and_a_folder_of_the_users_are_read():
    assert "r b doors" in run(on_windows("snowmaze-server"), "--maze", "old-keep", "--print-maze").stdout
    folder = LOCAL / "미로 mazes"
    folder.mkdir(parents=True)
    (folder / "é.txt").write_bytes(b"P....\r\n.###.\r\n")
    (folder / "Thumbs.db").write_bytes(bytes(8))
    printed = run(on_windows("snowmaze-server"), "--maze", windows_path(folder), "--print-maze").stdout
    assert printed.startswith("+---" * 5 + "+\n")


def test_a_modders_files_are_used_and_their_folder_is_shown_as_windows_writes_it():
    folder = LOCAL / "overrides"
    (folder / "Models").mkdir(parents=True)
    (folder / "Models" / "Snowman.OBJ").write_text("mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    (folder / "Models" / "a.mtl").write_text("newmtl a\nmap_Kd D:\\Art\\피부.bmp\n", encoding="utf-8")
    Image.new("RGB", (3, 3)).save(folder / "Models" / "피부.bmp")
    (folder / "Models" / "gift.blend").write_text("BLENDER")
    finished = run(on_windows("snowmaze"), "--check-overrides")
    assert finished.returncode == 2 and finished.stdout.splitlines() == [
        "Models/Snowman.OBJ: used as models/snowman",
        "Models/a.mtl: used by Models/Snowman.OBJ",
        "Models/gift.blend: IGNORED: .blend files cannot be read: export it as .glb",
        "Models/피부.bmp: used by Models/Snowman.OBJ",
        f"3 used and 1 ignored in {windows_path(folder)}"]


def test_a_solo_game_is_played_with_real_keys(start_windows_game):
    player = start_windows_game("--size", "960x540", "--render-scale", 1, "--mode", "classic", "--seed", 1, "--json")
    player.reaches("title")
    give_keyboard_to("Snowmaze")
    player.press("Return", then="none")

    def look():
        with Image.open(keep_screenshot(player, "screenshot.png")) as picture:
            return numpy.asarray(picture.convert("RGB"), dtype=int)[150:400, 300:660]  # Clear of the HUD.

    before = look()
    assert before.mean() > 20 and len(numpy.unique(before.reshape(-1, 3), axis=0)) > 300
    player.xdotool("keydown", "Left")
    wait_until(lambda: abs(look() - before).mean() > 25)
    player.xdotool("keyup", "Left")
    player.press("F11")
    wait_until((ROAMING / "client.json").exists)
    player.quit()
    assert player.events[-1]["frames"] > 0 and player.events[-1]["gl_messages"] == 0
    assert (LOCAL / "records.db").exists()


@pytest.fixture
def doubled_display_scale():
    setting = r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/f"
    wine("reg", "add", *setting, "/t", "REG_DWORD", "/d", "192")
    yield
    wine("reg", "delete", *setting)


def test_a_given_size_is_in_pixels_at_any_display_scale(doubled_display_scale, start_windows_game):
    player = start_windows_game("--size", "480x270", "--frame-cap", 20)
    player.reaches("title")
    give_keyboard_to("Snowmaze")
    with Image.open(keep_screenshot(player, "scaled.png")) as picture:
        assert picture.size == (480, 270)


def test_chat_shows_and_takes_every_script(start_windows_game, start_server, join, home, monkeypatch):
    (home / "compose").write_text(COMPOSE, encoding="utf-8")
    monkeypatch.setenv("XCOMPOSEFILE", str(home / "compose"))
    server = start_server(*CALM)
    player = start_windows_game(server.address, "--size", "1280x720", "--render-scale", 0.25, "--frame-cap", 20)
    player.reaches("none")
    give_keyboard_to("Snowmaze")
    player.press("Return", then="chat")
    check_chat(server, join, lambda name: Image.open(keep_screenshot(player, f"chat-{name}.png")))
    check_input_method(server, player)


def test_a_windows_client_plays_on_a_linux_server_and_replays_it(start_windows_game, start_server):
    server = start_server(*PEACEFUL)
    recording = windows_path(PROFILE / "Games" / "경기.replay")
    player = start_windows_game(server.address, "--name", "홈 José", "--record", recording, "--json")
    player.reaches("none")
    give_keyboard_to("Snowmaze")
    tokens = ask(server, "map").count(".")
    player.walk_until(lambda: ask(server, "map").count(".") < tokens)
    player.quit()
    left = server.wait_for("leave", name="홈 José", reason="left")
    assert player.events[-1]["tokens"] == left["tokens"] > 0
    assert report(run(on_windows("snowmaze"), *MODEST, "--replay", recording, "--seconds", 1, "--json"))["frames"] > 0


def test_a_linux_client_plays_on_a_windows_server(display, start_windows_server, running):
    server = start_windows_server(*PEACEFUL)
    player = running(Player(server.address, "--name", "Åsa"))
    player.reaches("none")
    tokens = ask(server, "map").count(".")
    player.walk_until(lambda: ask(server, "map").count(".") < tokens)
    player.quit()
    assert server.wait_for("leave", name="Åsa", reason="left")["tokens"] > 0


@pytest.mark.parametrize("host", ["127.0.0.1", "[::1]"])
def test_a_server_on_every_address_answers_in_both_families(start_windows_server, host):
    server = start_windows_server("--bind", "any", *QUICK_LEVELS)
    for bots in "snowmaze-bots", on_windows("snowmaze-bots"):
        assert report(run(bots, f"{host}:{server.port}", "--levels", 1, "--json"))["levels"] >= 1


def test_the_page_in_the_zip_is_served_and_its_websocket_plays(start_windows_server):
    port = free_port()
    server = start_windows_server("--web-port", port, *QUICK_LEVELS)
    assert fetch(port, "/") == (GAME / "web" / "index.html").read_text(encoding="utf-8")
    assert report(run(on_windows("snowmaze-bots"), f"ws://127.0.0.1:{port}", "--levels", 1, "--json"))["levels"] >= 1
    server.wait_for("join", transport="websocket")


def test_a_record_survives_a_restart(start_windows_server):
    server = start_windows_server(*QUICK_LEVELS)
    assert "Nobody" in ask(server, "top")
    bots = run(on_windows("snowmaze-bots"), server.address, "--as-people", "--name", "José", "--levels", 1, "--json")
    assert report(bots)["levels"] >= 1
    server.wait_for("record", name="José")
    assert server.stop(signal.SIGINT) == 0  # Wine turns this into Ctrl+C.
    assert (LOCAL / "records.db").exists()

    again = start_windows_server(*QUICK_LEVELS)
    assert "José" in ask(again, "top")
    assert again.wait_for("ready")["fingerprint"] == server.wait_for("ready")["fingerprint"]


def order(server, line):
    return run(on_windows("snowmaze-server"), "--port", server.port, "--command", line)


def test_commands_reach_the_server_but_only_with_its_secret(start_windows_server, join):
    server = start_windows_server()
    listener = join(server, "Ann").joined()
    [file] = LOCAL.glob("*.sock")
    _, port = struct.unpack_from("<IH", file.read_bytes())
    with socket.create_connection(("127.0.0.1", port), timeout=PATIENCE) as stranger:
        stranger.sendall(b"0" * 32 + b"say from a stranger\n")
        assert stranger.recv(100) == b""

    assert order(server, "say 안녕 José").returncode == 0
    listener.hears("안녕 José")
    assert "stranger" not in "".join(listener.lines)
    assert order(server, "quit").returncode == 0 and server.wait() == 0
    assert not file.exists()


def test_a_server_that_was_killed_leaves_nothing_in_the_way(start_windows_server):
    first = start_windows_server()
    first.stop(signal.SIGKILL)
    wait_until(lambda: "No server runs" in order(first, "status").stderr)
    second = start_windows_server("--port", first.port)
    assert order(second, "status").returncode == 0 and len(list(LOCAL.glob("*.sock"))) == 1


def test_a_port_in_use_is_explained(start_windows_server):
    refused = run(on_windows("snowmaze-server"), "--bind", "127.0.0.1", "--port", start_windows_server().port)
    assert refused.returncode == 1 and "the port is in use" in refused.stderr


def test_many_piped_commands_are_each_answered(start_windows_server):
    port = free_port()
    server = start_windows_server("--metrics-port", port)
    server.send("\r\n".join(["status"] * 300))
    for _ in range(300):
        server.wait_for("reply")
    assert "snowmaze_tick_seconds" in fetch(port, "/metrics")


class Console:
    """A program in a terminal, which Wine presents to it as a Windows console."""

    def __init__(self, *command):
        self.terminal, inner = pty.openpty()
        self.process = subprocess.Popen(["setsid", "--ctty", *map(str, command)], stdin=inner, stdout=inner,
                                        stderr=inner, cwd=GAME)
        os.close(inner)
        self.shown = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def type(self, text):
        os.write(self.terminal, text.encode())

    def shows(self, text):
        while text.encode() not in self.shown:
            assert select.select([self.terminal], [], [], PATIENCE)[0], self.shown
            self.shown += os.read(self.terminal, 4096)


def test_the_server_is_worked_from_a_console_and_stops_at_ctrl_c(join):
    port = free_port(socket.SOCK_DGRAM)
    with Console(on_windows("snowmaze-server"), "--bind", "127.0.0.1", "--port", port) as console:
        console.shows("ready")
        listener = join(SimpleNamespace(address=f"127.0.0.1:{port}"), "Zoë")
        console.shows("Zoë")
        console.type("say déjà vu\r")
        listener.hears("déjà vu")
        console.type("\x03")
        assert console.process.wait(PATIENCE) == 0
        listener.is_out("shut")


def test_the_game_answers_in_the_console_that_started_it():
    with Console(on_windows("cmd"), "/c", "snowmaze --help & pause") as console:
        console.shows("--print-schema")


def test_a_link_opens_the_game(start_server):
    key = r"HKEY_CURRENT_USER\Software\Classes\snowmaze"
    machine_key = key.replace("CURRENT_USER", "LOCAL_MACHINE")
    for stale in key, machine_key:
        run(on_windows("reg"), "delete", stale, "/f")
    ROAMING.mkdir()
    (ROAMING / "client.json").write_text(json.dumps({"name": "Linked", "size": "480x360", "quality": "low"}))
    assert run(on_windows("snowmaze"), "--version").returncode == 0
    assert run(on_windows("reg"), "query", machine_key).returncode != 0
    # Unlike Windows, Wine 8 looks for a link's program only among the machine's classes.
    assert run(on_windows("reg"), "copy", key, machine_key, "/s", "/f").returncode == 0

    server = start_server()
    subprocess.run([on_windows("start"), server.wait_for("ready")["invite"]], stdin=subprocess.DEVNULL,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True, timeout=PATIENCE)
    server.wait_for("join", name="Linked")
    give_keyboard_to("Snowmaze")
    xdotool("key", "alt+F4")
    server.wait_for("leave", name="Linked", reason="left")
