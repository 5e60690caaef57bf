"""The programs of one version work with the server of the other, in both directions."""

import json

import pytest

import player
from harness import BUILD, report, run
from hosting import QUICK_LEVELS, SERVER, rules
from release import RELEASE_BUILD

pytestmark = pytest.mark.parametrize("host, guest", [
    pytest.param(BUILD, RELEASE_BUILD, id="todays_server"),
    pytest.param(RELEASE_BUILD, BUILD, id="released_server"),
])

HURRIED = rules("walk_speed=16 sprint_speed=20 token_percent=10 pause_ms=200 caught=never start_ashore=false")


@pytest.mark.parametrize("mode", ["classic", "arena", "crawl", "sandbox"])
def test_bots_are_let_into_a_mode_with_its_own_rules(host, guest, mode, start_server):
    server = start_server("--mode", mode, "--bots", 4, program=host / SERVER)
    figures = report(run(guest / "snowmaze-bots", server.address, "--count", 2, "--seconds", 1, "--json"))
    assert (figures["joined"], figures["dropped"]) == (2, 0)


@pytest.mark.parametrize("mode", ["classic", "arena", "crawl", "sandbox"])
def test_bots_clear_a_level_and_predict_what_the_server_does(host, guest, mode, start_server):
    server = start_server("--mode", mode, "--seed", 3, *HURRIED, program=host / SERVER)
    figures = report(run(guest / "snowmaze-bots", server.address, "--count", 3, "--levels", 1, "--json"))
    assert (figures["joined"], figures["dropped"], figures["levels"], figures["correction_p99"]) == (3, 0, 1, 0)
    assert figures["tokens"] > 0


def test_passwords_chat_and_kicks_get_across(host, guest, start_server, join):
    server = start_server("--password", "sesame", program=host / SERVER)
    join(server, "Eve", "--password", "barley", program=guest / "snowmaze-bots").is_out("The password is wrong")
    zoya = join(server, "Зоя", "--password", "sesame", "--say", "Привет", program=guest / "snowmaze-bots")
    server.wait_for("chat", name="Зоя", text="Привет")
    server.send("say Welcome")
    zoya.hears("Welcome")
    server.send("kick Зоя time for bed")
    zoya.is_out("time for bed")


def test_the_client_clears_levels(host, guest, display, start_server, running):
    server = start_server(*QUICK_LEVELS, program=host / SERVER)
    client = running(player.Player(server.address, "--name", "Åsa", "--autoplay", "--json", program=guest / "snowmaze"))
    server.wait_for("cleared", level=2)
    if guest == RELEASE_BUILD:  # Today's client says that its autopilot is a bot, and bots set no records.
        server.wait_for("record", name="Åsa", level=1)
    assert server.wait_for("join")["bot"] == (guest != RELEASE_BUILD)
    assert client.stop() == 0
    assert client.events[-1]["tokens"] > 0 and server.wait_for("leave", name="Åsa")["reason"] == "left"


def test_the_query_is_answered(host, guest, start_server):
    server = start_server("--name", "Fjäll", "--mode", "crawl", "--level", 2, "--max-players", 9, "--password", "x",
                          program=host / SERVER)
    status = json.loads(run(guest / SERVER, "--query", server.address).stdout)
    expected = {"name": "Fjäll", "address": "127.0.0.1", "port": server.port, "mode": "crawl", "level": 2, "players": 0,
                "bots": 0, "max_players": 9, "password": True, "version": server.listening["version"]}
    assert {key: status[key] for key in expected} == expected
    assert (status["version"] == "1.0.0") == (host == RELEASE_BUILD)
    assert status["protocol_version"] >= 1 and status["ping_ms"] >= 0


def test_commands_are_obeyed(host, guest, start_server):
    server = start_server(program=host / SERVER)
    server.wait_for("ready")
    banned = run(guest / SERVER, "--port", server.port, "--command", "ban 192.0.2.1")
    assert banned.returncode == 0 and banned.stdout.endswith("Saved.\n")
    assert run(guest / SERVER, "--port", 0, "--command", "bans").stdout == "192.0.2.1\n"
    assert run(guest / SERVER, "--port", server.port, "--command", "kick Nobody").returncode == 1
    assert run(guest / SERVER, "--port", server.port, "--command", "quit").returncode == 0
    assert server.wait() == 0
