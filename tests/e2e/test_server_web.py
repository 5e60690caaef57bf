"""The web port: the page's files, the status, and players on WebSockets."""

import gzip
import json
import os
import pty
import shutil
import socket
import struct
import subprocess

import pytest
from PIL import ImageGrab
from websockets.frames import Opcode

from harness import BUILD, ROOT, command, report, run, wait_until
from hosting import LEFT, QUICK_LEVELS, SERVER, ask, free_port, rests
from outsider import Outsider, Refused
from player import Player
from web_client import FULL, SHUTTING_DOWN, join_by_web, request


def test_the_page_is_served_compressed_and_cached(start_web, page):
    port = start_web().web_port
    plain = request(port, "/?name=%3Cscript%3E")
    assert plain.body == (page / "index.html").read_bytes() and "Content-Encoding" not in plain.headers
    assert plain.headers["Content-Type"] == "text/html; charset=utf-8"
    assert "default-src 'self'" in plain.headers["Content-Security-Policy"]

    packed = request(port, "/game.wasm", {"Accept-Encoding": "deflate, GZIP;q=0.5, br"})
    assert gzip.decompress(packed.body) == (page / "game.wasm").read_bytes()
    assert [packed.headers[name] for name in ("Content-Type", "Content-Encoding", "Vary")] == [
        "application/wasm", "gzip", "Accept-Encoding"]
    assert "Content-Encoding" not in request(port, "/game.wasm", {"Accept-Encoding": "gzip; q=0"}).headers

    again = request(port, "/game.wasm", {"Accept-Encoding": "gzip", "If-None-Match": packed.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")
    assert request(port, "/game.wasm", {"If-None-Match": packed.headers["ETag"]}).status == 200
    head = request(port, "/game.wasm", method="HEAD")
    assert int(head.headers["Content-Length"]) == (page / "game.wasm").stat().st_size


def test_a_changed_file_is_not_taken_from_the_cache(start_web, page):
    old = request(start_web().web_port, "/")
    (page / "index.html").write_text("<p>newer</p>")
    assert request(start_web().web_port, "/", {"If-None-Match": old.headers["ETag"]}).body == b"<p>newer</p>"


def test_without_a_page_it_says_so_and_still_takes_players(start_web, tmp_path):
    server = start_web("--web-dir", tmp_path / "nothing")
    assert "index.html" in server.wait_for("warning")["text"]
    assert b"no page" in request(server.web_port, "/").body
    join_by_web(server.web_port, "Ann")


def test_a_port_in_use_and_a_bad_proxy_are_named(start_web):
    flags = "--bind", "127.0.0.1", "--port", 0
    taken = run(SERVER, *flags, "--web-port", (port := start_web().web_port))
    assert taken.returncode == 1 and f"TCP 127.0.0.1:{port}" in taken.stderr and "in use" in taken.stderr
    bad = run(SERVER, *flags, "--trusted-proxies", "127.0.0.1, proxy.example")
    assert bad.returncode == 2 and "trusted" in bad.stderr


def test_it_listens_where_bind_says_unless_web_bind_differs(start_web):
    server = start_web()
    assert server.wait_for("web", port=server.web_port)["url"] == f"http://127.0.0.1:{server.web_port}/"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", server.web_port))
    assert request(start_web("--web-bind", "127.0.0.2").web_port, "/", host="127.0.0.2").status == 200


def test_it_listens_on_both_families_by_default(start):
    if run("/usr/bin/unshare", "-rn", "ip", "link", "set", "lo", "up").returncode != 0:
        pytest.skip("Network namespaces may not be made here.")
    server = start("/usr/bin/unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh",
                   *command(SERVER, "--web-port", 8080, "--log-format", "json"))
    assert server.wait_for("listening")["address"] == "::"
    assert server.wait_for("web")["url"] == "http://127.0.0.1:8080/"
    for host in "[::1]", "127.0.0.1":
        start("/usr/bin/nsenter", "-t", server.process.pid, "-U", "-n", "--preserve-credentials",
              *command("snowmaze-bots", f"ws://{host}:8080"))
        server.wait_for("join", address=host.strip("[]"), transport="websocket")


def test_the_status_tells_a_guest_about_the_game(start_web):
    server = start_web("--name", '<b>"Ours"</b>', "--max-players", 2, "--bots", 2)
    ann = join_by_web(server.web_port, "<i>Ann</i>")
    status = json.loads(request(server.web_port, "/status").body)
    assert {"name": '<b>"Ours"</b>', "people": 1, "bots": 1, "full": False, "password": False}.items() <= status.items()
    assert status["players"][0] == {"name": "<i>Ann</i>", "bot": False} and status["players"][1]["bot"]
    bob = join_by_web(server.web_port, "Bob")
    with pytest.raises(Refused, match=f"^{FULL}$"):
        join_by_web(server.web_port, "Cat")
    ask(server, "set password secret")
    assert {"full": True, "password": True}.items() <= json.loads(request(server.web_port, "/status").body).items()
    bob.websocket.socket.close()
    server.wait_for("leave", name="Bob")
    assert not json.loads(request(server.web_port, "/status").body)["full"]
    ask(server, "set reserved_slots 1")
    assert json.loads(request(server.web_port, "/status").body)["full"]
    ann.play(1)


def test_a_websocket_wakes_an_idle_server_and_shares_the_world_with_enet(start_web):
    server = start_web()
    wait_until(lambda: rests(server.process.pid))
    ann = join_by_web(server.web_port, "Ann")
    server.wait_for("join", name="Ann", transport="websocket", address="127.0.0.1")
    bob = Outsider(server.port, "Bob")
    bob.run_until(lambda: bob.snapshot)
    ann.say("Hello from a browser")
    bob.run_until(lambda: "Hello from a browser" in bob.chat)
    ann.play(10, forward=100)
    assert ann.websocket.round_trips
    ann.websocket.send(struct.pack(">H", 4000 + LEFT), Opcode.CLOSE)
    server.wait_for("leave", name="Ann", reason="left")
    bob.peer.disconnect_now(LEFT)
    wait_until(lambda: rests(server.process.pid))


def test_players_hear_why_their_websocket_ends(start_web):
    server = start_web()
    ann, bob = join_by_web(server.web_port, "Ann"), join_by_web(server.web_port, "Bob")
    bob.websocket.socket.close()
    server.wait_for("leave", name="Bob", reason="timed_out")
    assert server.stop() == 0 and ann.websocket.close_status() == 4000 + SHUTTING_DOWN


def test_bots_clear_a_level_over_websockets(start_web):
    server = start_web(*QUICK_LEVELS)
    summary = report(run("snowmaze-bots", f" WS://127.0.0.1:{server.web_port}/", "--count", 3, "--levels", 1, "--json"))
    assert summary["levels"] >= 1
    server.wait_for("join", transport="websocket")
    server.wait_for("leave", reason="left")
    ask(server, "set password secret")
    refused = run("snowmaze-bots", f"ws://127.0.0.1:{server.web_port}")
    assert refused.returncode == 1 and "password is wrong" in refused.stdout + refused.stderr


@pytest.mark.parametrize("flags, cause", [(["wss://127.0.0.1:1"], "TLS"), (["ws://127.0.0.1:1/?a"], "folder"),
                                          (["ws://127.0.0.1:1", "--loss", 5], "datagrams")])
def test_bots_refuse_what_a_websocket_cannot_do(flags, cause):
    refused = run("snowmaze-bots", *flags)
    assert refused.returncode == 2 and cause in refused.stderr


def read_qr_code(picture):
    return run("/usr/bin/zbarimg", "--raw", "--nodbus", picture).stdout.strip()


def first_output(page, port, log_format, reader, writer):
    """What the server prints up to its `ready` event."""
    flags = "--bind", "127.0.0.1", "--port", 0, "--web-port", port, "--web-dir", page, "--log-format", log_format
    with subprocess.Popen(command(SERVER, *flags), stdin=subprocess.DEVNULL, stdout=writer) as process:
        os.close(writer)
        lines = []
        with open(reader, encoding="utf-8") as output:
            while not lines or "ready" not in lines[-1]:
                lines.append(next(output).rstrip("\n"))
            process.terminate()
    return lines


def test_only_a_terminal_gets_the_qr_code_and_it_holds_the_link(page, tmp_path):
    port = free_port()
    assert not any("█" in line for line in first_output(page, port, "text", *os.pipe()))
    assert all(json.loads(line) for line in first_output(page, port, "json", *pty.openpty()))
    picture = [line for line in first_output(page, port, "text", *pty.openpty()) if line[0] in "█▀"]
    rows = [[character in light for character in line] for line in picture for light in ("█▀", "█▄")]
    (tmp_path / "code.pgm").write_bytes(f"P5 {4 * len(rows[0])} {4 * len(rows)} 255\n".encode() + b"".join(
        4 * b"".join(4 * bytes([255 * is_light]) for is_light in row) for row in rows))
    assert read_qr_code(tmp_path / "code.pgm") == f"http://127.0.0.1:{port}/"


def test_a_game_hosted_from_the_menu_shows_its_link_and_lets_browsers_in(display, running, page, tmp_path):
    data = tmp_path / "prefix/share/snowmaze"
    shutil.copytree(page, data / "web")
    for name in "assets", "shaders":
        (data / name).symlink_to(ROOT / name)
    (tmp_path / "prefix/bin").mkdir()
    program = shutil.copy(BUILD / "snowmaze", tmp_path / "prefix/bin")
    port = free_port()
    host = running(Player("--mode", "arena", "--bots", 0, "--host-port", port, "--size", "800x600", program=program))

    def shows_link():
        ImageGrab.grab(xdisplay=display.name).save(tmp_path / "screen.png")
        return read_qr_code(tmp_path / "screen.png") == f"http://127.0.0.1:{port}/"

    host.reaches("title")
    host.choose("host", card=4)
    wait_until(shows_link)
    host.press("Return", then="none")
    wait_until(lambda: not shows_link())
    assert request(port, "/").body == (page / "index.html").read_bytes()
    assert len(json.loads(request(port, "/status").body)["players"]) == 1
    assert join_by_web(port, "Ann").welcome["id"] == 2
    host.press("Escape", then="pause")
    wait_until(shows_link)
