"""An evening in a real window: the lobby, and the host's menus."""

from harness import wait_until
from hosting import ask, order
from player import Player


def answer(line):
    return order(0, line).stdout


def test_a_round_begins_when_the_only_person_says_ready(display, running, start_server):
    server = start_server("--mode", "hunt", "--bots", 3, "--lobby-seconds", 3600)
    player = running(Player(server.address))
    player.reaches("none")
    server.wait_for("level")
    player.press("e")
    assert server.wait_for("level")["tokens"] > 0


def test_the_host_changes_the_game_from_the_menu(display, running):
    player = running(Player("--play", "--mode", "crawl"))
    player.reaches("none")
    assert order(0, 'set rules {"snowballs": 2}').returncode == 0
    player.press("Escape", then="pause")
    player.press(*["Up"] * 4, "Return", then="game")
    player.press("Left", "Up", "Right", "Return", then="none")  # The mode before, and then "Start afresh".
    wait_until(lambda: answer("get mode") == "mode = arena\n")
    assert answer("get rules.snowballs") == "rules.snowballs = 0\n"


def test_a_guest_calls_a_vote_from_the_list_of_players(display, running, server, join):
    other = join(server, "Pest").joined()
    player = running(Player(server.address))
    player.reaches("none")
    ask(server, "op Player")  # Only the commands of the staff are logged.

    def opens_a_player():
        # Until the server has sent it, the list holds nothing but "Back".
        player.press("Escape", then="pause")
        player.press(*["Up"] * 4, "Right", "Return", then="players")
        player.press("Return")
        if player.wait_for("screen", where=lambda event: event["name"] in ("player", "pause"))["name"] == "player":
            return True
        player.press("Escape", then="none")
        return False

    wait_until(opens_a_player)
    player.press("Up", "Return", then="none")
    assert server.wait_for("command", command="votekick")["id"] != other.id
