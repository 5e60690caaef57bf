"""The programs of the installed packages host, serve the page, join and keep a record."""

import player
from harness import report, run
from hosting import QUICK_LEVELS, fetch, free_port, order


def test_the_server_has_its_page_and_takes_websockets(start_server):
    start_server("--web-port", port := free_port(), *QUICK_LEVELS)
    assert fetch(port, "/") == "The packaged page"
    assert report(run("snowmaze-bots", f"ws://127.0.0.1:{port}", "--levels", 1, "--json"))["joined"] == 1


def test_the_shipped_mazes_are_there():
    assert "r b doors" in run("snowmaze-server", "--maze", "old-keep", "--print-maze").stdout


def test_a_record_outlasts_a_restart_and_play_goes_on(display, start_server, running, join):
    first = start_server(*QUICK_LEVELS)
    with join(first, "Åsa"):
        record = first.wait_for("record", name="Åsa", level=1)
    assert first.stop() == 0
    assert not [event for event in first.events if event["event"] == "warning"]

    second = start_server(*QUICK_LEVELS, "--port", first.port)
    second.wait_for("ready")
    assert order(second.port, "top").stdout.endswith(" Åsa\n")
    with join(second, "Bob"):
        second.wait_for("record", name="Bob")
    with join(second, "Åsa"):
        better = second.wait_for("record", name="Åsa")
    assert better["key"] == record["key"] and (better["level"], -better["time_ms"]) > (1, -record["time_ms"])
    leaders = order(second.port, "top").stdout
    assert "Åsa" in leaders and "Bob" in leaders

    third = start_server(*QUICK_LEVELS)
    client = running(player.Player(third.address, "--autoplay"))
    third.wait_for("cleared")
    assert client.stop() == 0
