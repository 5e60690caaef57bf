"""Proves docs/protocol.md: a client that knows only the document plays on the real server."""

import struct
from pathlib import Path

import pytest

from outsider import BRIEF_SNAPSHOT, CELL, Outsider, Reader, Refused

WRONG_PASSWORD, VERSION = 3, 4
USE = 8

LEVER_ICE_AND_TUNNEL = """theme: ice_cave
+---+---+---+---+
|@^Lr ~  ~1>| . |
+   +---+   +   +
|           |<1 |
+---+---+---+---+
"""


@pytest.mark.parametrize("version", [1, 2])
def test_an_outsider_joins_walks_and_reads_its_position_back(start_server, version):
    server = start_server("--mode", "classic", "--seed", 5, "--name", "Ice house", "--password", "pâté",
                          "--set", "rules.caught=never")
    client = Outsider(server.port, "Снежок", "pâté", offer=1 << 16 | version)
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


def test_an_outsider_reads_the_ground_and_takes_a_door_ice_and_a_tunnel(start_server, tmp_path):
    (tmp_path / "maze.txt").write_text(LEVER_ICE_AND_TUNNEL)
    server = start_server("--mode", "arena", "--maze", tmp_path / "maze.txt", "--set", "rules.caught=never")
    with pytest.raises(Refused) as refusal:
        old = Outsider(server.port, "Old")
        old.run_until(lambda: old.welcome)
    assert refusal.value.args == (VERSION,)

    client = Outsider(server.port, "New", offer=1 << 16 | 2)
    client.run_until(lambda: client.snapshot and client.maze)
    lever, ice, mouth = client.maze[:3]
    assert (client.level["theme"], client.level["has_ground"]) == (3, 1)
    assert (lever["fitting"], lever["side"], lever["east"], ice["floor"]) == (1, 0, 2, 1)
    assert (mouth["fitting"], mouth["side"], mouth["far_end"]) == (2, 1, (3, 1))

    client.play(1, buttons=USE)
    client.run_until(lambda: client.snapshot["doors_swapped"] and client.snapshot["swap_tick"] == 0)
    client.play(60, forward=15, yaw=16384)
    assert client.snapshot["glide_x"] == pytest.approx(client.level["walk_speed"], abs=60)
    client.play(90, forward=15, yaw=16384)
    assert (client.snapshot["tunnels"], client.snapshot["x"] // CELL, client.snapshot["z"] // CELL) == (1, 3, 1)


class Viewer(Outsider):
    """Takes its messages from a recording, and connects to nothing."""

    def connect(self, port, source):
        pass

    def shake_hands(self, name, password, is_bot):
        pass


def test_an_outsider_reads_a_recorded_party_as_our_client_does():
    """tests/integration/test_fixtures_protocol_2.c makes the same sum."""
    data = (Path(__file__).parents[1] / "fixtures/1.1/party.rec").read_bytes()[20:]
    viewer, total = Viewer(0, ""), 0
    while data:
        end = 8 + struct.unpack_from("<H", data)[0]
        message, data = data[8:end], data[end:]
        viewer.take(Reader(message))
        if message[0] != BRIEF_SNAPSHOT:
            continue
        own = viewer.snapshot
        total = 31 * total + own["tick"] + 3 * own["x"] + 5 * own["z"] + 7 * own["yaw"]
        for key, entity in sorted(own["entities"].items()):
            lengths = 16 * (3 * entity["x"] + 5 * entity["z"] + 11 * entity["height"])
            total = 31 * total + key + lengths + 7 * 256 * entity["yaw"] + 13 * entity["flags"] + 17 * entity["kind"]
        total %= 1 << 32
    assert total == 0x2330193a
