"""What a WebSocket costs beside ENet: the server's CPU for a crowd, and the stalls when packets are lost.

It runs itself in a network namespace of its own, where nftables can drop packets. `./run bench web` includes it.
"""

import argparse
import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

import harness
from network import SETTLING, cpu_shares, free_port

CROWD = 256
LOSSY_CROWD = 16
LOSS_PERCENT = 2
TRANSPORTS = "enet", "websocket"
LOSS_RULES = f"""table inet loss {{
    chain input {{ type filter hook input priority 0; numgen random mod 100 < {LOSS_PERCENT} drop; }}
}}"""


@contextlib.contextmanager
def playing(transport, count):
    port = free_port()
    with tempfile.TemporaryDirectory() as folder, harness.Server(
            "--no-config", "--seed", 1, "--max-players", count, "--web-port", port, "--data-dir", folder) as server:
        address = server.address if transport == "enet" else f"ws://127.0.0.1:{port}"
        with harness.Program("snowmaze-bots", "--no-config", address, "--count", count, "--skill", "normal",
                             "--json") as bots:
            for _ in range(count):
                server.wait_for("join", transport=transport)
            yield server, bots


def measure_cpu(seconds):
    """The two servers run at the same time, so that a drift in the machine's speed changes both alike."""
    with contextlib.ExitStack() as stack:
        servers, crowds = zip(*(stack.enter_context(playing(transport, CROWD)) for transport in TRANSPORTS))
        for server in servers:
            server.send("restart")
        time.sleep(SETTLING)
        shares = cpu_shares(servers, lambda: time.sleep(seconds))
    for bots in crowds:
        assert json.loads(bots.lines[-1])["dropped"] == 0, bots.lines
    return shares


def measure_loss(transport, seconds):
    with playing(transport, LOSSY_CROWD) as (_, bots):
        subprocess.run(["/usr/sbin/nft", "-f", "-"], input=LOSS_RULES, encoding="utf-8", check=True)
        time.sleep(seconds)
        subprocess.run(["/usr/sbin/nft", "delete", "table", "inet", "loss"], check=True)
    return json.loads(bots.lines[-1])


def report(rounds, seconds):
    pairs = [measure_cpu(seconds) for _ in range(rounds)]
    ratios = sorted(websocket / enet for enet, websocket in pairs)
    losses = [measure_loss(transport, rounds * seconds) for transport in TRANSPORTS]
    player_minutes = LOSSY_CROWD * rounds * seconds / 60
    rows = {
        f"Server CPU for {CROWD} players, share of a core": [f"{statistics.median(each):.1%}" for each in zip(*pairs)],
        "Ratio (at most 1.5)": ["", f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"],
        f"Dropped, of {LOSSY_CROWD} at {LOSS_PERCENT}% loss (none)": [summary["dropped"] for summary in losses],
        "Stalls of over 100 ms, per player and minute": [f"{each['stalls'] / player_minutes:.2f}" for each in losses],
        "Longest wait for a snapshot, ms": [summary["longest_wait_ms"] for summary in losses],
    }
    print("| | ENet | WebSocket |\n|---|---|---|")
    for name, (enet, websocket) in rows.items():
        print(f"| {name} | {enet} | {websocket} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=float, default=10, help="how long each round measures")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if not arguments.inside:
        user = [] if os.geteuid() == 0 else ["--map-root-user"]
        os.execvp("unshare", ["unshare", *user, "--net", sys.executable, __file__, *sys.argv[1:], "--inside"])
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    report(arguments.rounds, arguments.seconds)


if __name__ == "__main__":
    main()
