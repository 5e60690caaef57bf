"""open_port against a real miniupnpd, with guests who come from behind a NAT of their own."""

import time

import pytest

from harness import PATIENCE, report, wait_until
from homes import Internet
from hosting import QUICK_LEVELS, SERVER
from player import Player

PORT, WEB_PORT = 27272, 8080
PAGE = "<title>The page</title>"
PROTOCOLS = ["UPnP", "NAT-PMP"]


@pytest.fixture
def internet(machine, tmp_path):
    return Internet(machine, tmp_path)


@pytest.fixture
def with_page(tmp_path):
    (tmp_path / "page").mkdir()
    (tmp_path / "page/index.html").write_text(PAGE)
    return "--web-port", WEB_PORT, "--web-dir", tmp_path / "page"


def finishes_a_level(guest, address):
    summary = report(guest.run("snowmaze-bots", address, "--levels", 1, "--json"))
    return summary["joined"] == 1 and summary["levels"] >= 1


def test_a_router_that_has_restarted_opens_the_port_again(internet):
    """Both protocols wait for their renewal, a minute later, together."""
    invites = {}
    for protocol in PROTOCOLS:
        host = internet.home()
        daemon = host.answer_requests([protocol])
        invites[host] = host.computer.serve("--open-port").wait_for("port_opened", by=protocol)["invite"]
        daemon.stop()
        host.firewall("flush chain inet filter prerouting_miniupnpd; flush chain inet filter miniupnpd")
        host.answer_requests([protocol])
    for host, invite in invites.items():
        wait_until(lambda: time.sleep(1) or host.forwarded_ports() == [PORT], timeout=60 + PATIENCE)
        assert internet.connect().run(SERVER, "--query", invite).returncode == 0


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_guest_joins_by_the_invite_and_reaches_the_page(internet, with_page, protocol):
    host, guest = internet.home(), internet.home()
    host.answer_requests([protocol])
    server = host.computer.serve("--open-port", *QUICK_LEVELS, *with_page)
    opened = server.wait_for("port_opened", by=protocol, address=host.router.address, port=PORT, web_port=WEB_PORT)
    assert opened["invite"] == f"snowmaze://{host.router.address}:{PORT}#{server.ready['fingerprint']}"

    assert finishes_a_level(guest.computer, opened["invite"])
    server.wait_for("join", address=guest.router.address, transport="enet")
    assert opened["url"] == f"http://{host.router.address}:{WEB_PORT}/" and PAGE in guest.computer.fetch(opened["url"])
    assert finishes_a_level(guest.computer, f"ws://{host.router.address}:{WEB_PORT}")

    assert host.forwarded_ports() == [WEB_PORT, PORT]
    assert server.stop() == 0 and host.forwarded_ports() == []


def test_a_page_that_is_kept_to_this_machine_is_not_forwarded(internet, with_page):
    host = internet.home()
    host.answer_requests()
    server = host.computer.serve("--open-port", *with_page, "--web-bind", "127.0.0.1")
    assert server.wait_for("port_opened", web_port=0)["url"] == "" and host.forwarded_ports() == [PORT]


def test_nothing_is_asked_without_the_setting(internet):
    host = internet.home()
    host.answer_requests()
    host.firewall('insert rule inet filter input iifname "lan" meta l4proto { udp, tcp } counter')
    host.computer.serve()
    assert "No answer" in internet.home().computer.run(SERVER, "--query", host.router.address).stderr
    assert "counter packets 0 " in host.router.do("/usr/sbin/nft", "list", "chain", "inet", "filter", "input")


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_port_that_the_router_has_given_away_is_replaced_by_another(internet, protocol):
    host = internet.home()
    host.answer_requests([protocol])
    host.computer.ip("address add 192.168.2.3/24 dev wan")
    first = host.computer.serve("--open-port", "--bind", "192.168.2.2")
    first.wait_for("port_opened", port=PORT)
    host.computer.ip("route replace 192.168.2.0/24 dev wan src 192.168.2.3")
    opened = host.computer.serve("--open-port", "--bind", "192.168.2.3").wait_for("port_opened")
    assert opened["port"] != PORT and internet.connect().run(SERVER, "--query", opened["invite"]).returncode == 0


def test_a_router_that_refuses(internet):
    host = internet.home()
    host.answer_requests(rule="deny")
    told = host.computer.serve("--open-port").wait_for("port_not_opened", reason="refused")
    assert f"forward UDP port {PORT} to {host.computer.address}" in told["text"]
    assert host.forwarded_ports() == []


def test_a_silent_router_holds_nothing_up(internet):
    host = internet.home()
    host.firewall('insert rule inet filter input iifname "lan" drop')
    server = host.computer.serve("--open-port", *QUICK_LEVELS)
    assert finishes_a_level(host.computer, server.ready["invite"])
    assert "does not answer" in server.wait_for("port_not_opened", reason="silent")["text"]
    assert server.stop() == 0


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_router_behind_another(internet, protocol):
    host = internet.home(behind=internet.home())
    host.answer_requests([protocol])
    told = host.computer.serve("--open-port").wait_for("port_not_opened", reason="behind_another")
    assert "Only people on this network" in told["text"]


def test_an_ipv6_only_guest_plays_beside_an_ipv4_one(internet):
    host, modern, old = internet.connect(ipv6=True), internet.connect(ipv4=False, ipv6=True), internet.home()
    server = host.serve(*QUICK_LEVELS)
    old.computer.start("snowmaze-bots", server.ready["invite"])
    server.wait_for("join", address=old.router.address)
    assert finishes_a_level(modern, f"snowmaze://[{host.address6}]:{PORT}#{server.ready['fingerprint']}")
    server.wait_for("join", address=modern.address6)
    assert report(modern.run(SERVER, "--query", host.address6))["players"] >= 1


def test_a_game_hosted_from_the_menu_opens_the_port_and_its_invite_lets_a_friend_in(internet, display, running):
    host, guest = internet.home(), internet.home()
    host.answer_requests()
    player = running(Player("--host-bind", "any", "--bots", 0, launcher=host.computer.inside()))
    player.reaches("title")
    player.choose("host")
    player.press(*["Up"] * 8)  # The port.
    player.type("30000")
    player.press("Down", "Return")
    player.wait_for("saved", key="open_port")
    time.sleep(2)  # Nothing is to happen, so there is no event to wait for.
    assert host.forwarded_ports() == [], "Until the game holds the port, it may be another program's."
    player.press("Up", "Return")
    player.wait_for("playing", port=30000)
    invite = player.wait_for("port_opened", address=host.router.address, port=30000)["invite"]

    friend = running(Player("--", invite, launcher=guest.computer.inside()))
    friend.wait_for("playing", host=host.router.address)
    friend.stop()
    assert player.stop() == 0 and host.forwarded_ports() == []
