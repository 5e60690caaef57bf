"""Proves docs/protocol.md: a client that knows only the document plays on the real server."""

import pytest

from outsider import CELL, Outsider, Refused

WRONG_PASSWORD = 3


def test_an_outsider_joins_walks_and_reads_its_position_back(start_server):
    server = start_server("--mode", "classic", "--seed", 5, "--name", "Ice house", "--password", "pâté",
                          "--set", "rules.caught=never")
    client = Outsider(server.port, "Снежок", "pâté")
    client.run_until(lambda: client.snapshot and client.maze)
    assert server.wait_for("join", name="Снежок", id=client.welcome["id"])["key"] == client.key.hex()
    assert client.server_key.hex().startswith(server.wait_for("ready")["fingerprint"].replace("-", ""))
    assert (client.welcome["name"], client.names[client.welcome["id"]]) == ("Ice house", "Снежок")
    assert (client.level["width"], client.level["tick_rate"], client.level["walk_speed"]) == (4, 60, 4096)
    assert len(client.snapshot["tokens"]) == client.snapshot["tokens_left"] > 0

    start = client.snapshot
    side = next(side for side in range(4) if client.is_open(start["x"] // CELL, start["z"] // CELL, side))
    client.play(90, forward=15, yaw=side * 16384)  # A cell, at 4 units a second.
    east, south = [(0, -1), (1, 0), (0, 1), (-1, 0)][side]
    assert client.snapshot["x"] == pytest.approx(start["x"] + east * CELL, abs=90)
    assert client.snapshot["z"] == pytest.approx(start["z"] + south * CELL, abs=90)
    assert client.snapshot["yaw"] == side * 16384

    snowman, = client.snapshot["entities"].values()
    assert snowman["kind"] == 1
    assert CELL // 2 in (snowman["x"] * 16 % CELL, snowman["z"] * 16 % CELL)

    client.say("hello from outside")
    client.run_until(lambda: client.chat == ["hello from outside"])
    server.wait_for("chat", name="Снежок", text="hello from outside")


def test_an_outsider_reads_the_reason_for_a_refusal(start_server):
    client = Outsider(start_server("--password", "secret").port, "Guesser", "guess")
    with pytest.raises(Refused) as refusal:
        client.run_until(lambda: client.welcome)
    assert refusal.value.args == (WRONG_PASSWORD,)
