"""The menus, worked with real keys."""

import json

from harness import report, run
from player import MODEST, Player


def settings_file(home):
    return home / "config" / "snowmaze" / "client.json"


def test_a_player_joins_chats_rebinds_a_key_and_finds_it_kept(display, running, server, home):
    player = running(Player())
    player.reaches("title")
    player.choose("join")
    player.type(server.address)
    player.press("Return", then="none")
    server.wait_for("join", name="Player")

    player.press("Return", then="chat")
    player.type("hello, qx")
    player.press("BackSpace", "BackSpace")
    player.type("maze")
    player.press("Return", then="none")
    server.wait_for("chat", name="Player", text="hello, maze")

    player.press("Escape", then="pause")
    player.press(*["Up"] * 3, "Return", then="settings")
    player.press("Left", *["Down"] * 19, "Return", then="rebind")  # The last tab's row for chat.
    player.press("u", then="settings")
    player.press("Escape", "Escape", then="none")
    player.quit()
    saved = json.loads(settings_file(home).read_text())
    assert saved == {"$version": 1, "recent_servers": server.address, "keys": {"chat": "U"}}

    player = running(Player())
    player.reaches("title")
    player.choose("join")
    player.press("Down", "Down", "Return", then="none")  # The recent server.
    player.press("u", then="chat")
    player.type("back again")
    player.press("Return")
    server.wait_for("chat", text="back again")


def test_one_press_plays_and_a_broken_settings_file_is_left_alone(display, running, home):
    player = running(Player())
    player.reaches("title")
    player.press("Return", then="none")
    half_edited = '{"name": "Kept", "volume": '
    settings_file(home).parent.mkdir(parents=True, exist_ok=True)
    settings_file(home).write_text(half_edited)
    player.press("F11")
    assert "client.json" in player.wait_for("not_saved")["text"]
    player.quit()
    assert settings_file(home).read_text() == half_edited

    again = run("snowmaze")
    assert again.returncode == 2 and "client.json" in again.stderr
    assert settings_file(home).read_text() == half_edited


def test_a_hosted_game_lets_in_those_who_know_its_password(display, running):
    player = running(Player("--bots", 0))
    player.reaches("title")
    player.choose("host")
    player.press(*["Up"] * 4)  # The password.
    player.type('"open sesame"')
    player.press("Return")
    port = player.wait_for("playing")["port"]
    assert player.wait_for("notice")["text"] == f"Others can join at 127.0.0.1:{port}"

    guest = ("snowmaze-bots", f"127.0.0.1:{port}", "--count", 1, "--seconds", 0.2, "--json")
    assert run(*guest).returncode == 1
    assert report(run(*guest, "--password", '"open sesame"'))["joined"] == 1


def test_the_invite_is_copied_from_the_host_screen_and_a_wrong_port_starts_nothing(display, running, server):
    server.wait_for("ready")  # It has the key that a hosted game would have, so the invite fits it.
    player = running(Player("--bots", 0))
    player.reaches("title")
    player.choose("host")
    player.press(*["Up"] * 8)  # The port.
    player.type("99999")
    player.press("Return", *["BackSpace"] * 5)
    player.type(str(server.port))
    player.press(*["Tab"] * 9, "Return", "Escape", then="title")  # Copy invite.
    player.choose("join")
    player.press("ctrl+v", "Return")
    player.wait_for("playing", port=server.port)


def test_a_saved_password_goes_to_an_address_but_not_to_an_invite(display, start_server, home):
    server = start_server("--password", "sesame")
    settings_file(home).parent.mkdir(parents=True, exist_ok=True)
    settings_file(home).write_text('{"password": "sesame"}')
    brief = "snowmaze", *MODEST, "--seconds", 0.1
    assert run(*brief, server.address).returncode == 0
    invite = server.wait_for("ready")["invite"]
    assert run(*brief, invite, "--password", "sesame").returncode == 0
    refused = run(*brief, invite)
    assert refused.returncode == 1 and "password" in refused.stderr


def test_a_password_is_asked_for_and_a_changed_key_needs_trust(display, running, start_server, tmp_path):
    server = start_server("--password", "sesame", "--data-dir", tmp_path / "first")
    player = running(Player(server.address))
    player.wait_for("disconnected", reason="wrong_password")
    player.reaches("failure")
    player.type("barley")
    player.press("Return", then="failure")
    player.wait_for("disconnected", reason="wrong_password")
    player.type("sesame")
    player.press("Return", then="none")

    server.stop()
    player.wait_for("disconnected", reason="shutting_down")
    player.reaches("failure")
    other = start_server("--port", server.port, "--data-dir", tmp_path / "second")
    player.press("Return", then="failure")
    player.wait_for("disconnected", reason="key_changed")
    assert not [event for event in other.events if event["event"] == "join"]
    player.press("Right", "Return", then="none")
    other.wait_for("join", name="Player")
