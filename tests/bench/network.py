"""Measures the real server under simulated clients on loopback, first alone and then beside a bare ENet server.

Each figure is the median of three rounds. Arguments are numbers of players, who play arena unless another mode follows,
as in 1024:party. Run it on an otherwise idle machine.
"""

import json
import os
import re
import socket
import statistics
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import harness

CROWDS = ["64", "256", "1024", "2048", "64:party", "1024:party"]
ROUNDS = 3
SECONDS = 20
# Time for a maze that fits the whole crowd to reach everyone.
SETTLING = 4
# What ENet puts before one unsequenced packet in a datagram.
ENET_HEADERS = 10
# Two cores cannot run both servers and their clients for a larger crowd.
MOST_BESIDE_BARE = 1024


def cpu_seconds(program):
    tasks = Path(f"/proc/{program.process.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def cpu_shares(programs, meanwhile):
    before, began = [cpu_seconds(program) for program in programs], time.monotonic()
    meanwhile()
    return [(cpu_seconds(program) - used) / (time.monotonic() - began) for program, used in zip(programs, before)]


def stolen_seconds():
    """How long a hypervisor has kept the mean core waiting. It shows up in ticks as if it were work."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK") / os.cpu_count()


def peak_mebibytes(program):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{program.process.pid}/status").read_text())[1]) / 1024


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def metrics(port):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"http://127.0.0.1:{port}/metrics", timeout=10) as reply:
        lines = [line.rsplit(" ", 1) for line in reply.read().decode().splitlines() if not line.startswith("#")]
    values = {name.removeprefix("snowmaze_"): float(value) for name, value in lines}
    return values | {"time": time.monotonic(), "stolen": stolen_seconds()}


def tick_ms(growth, share):
    """The time within which that share of the ticks ended, interpolated in its bucket as Prometheus does it."""
    buckets = sorted((float(name.split('"')[1]), count) for name, count in growth.items() if "seconds_bucket" in name)
    rank = share * growth["tick_seconds_count"]
    for (low, below), (high, within) in zip([(0, 0), *buckets], buckets):
        if within >= rank:
            return 1000 * (low + (high - low) * (rank - below) / (within - below))


def play_with_a_level_change(server):
    time.sleep(SECONDS / 2)
    server.send("level 2")
    time.sleep(SECONDS / 2)


def watch(server, port, *others):
    """Plays from a new start. Returns the growth of the metrics, and each program's share of a core."""
    server.send("restart")
    time.sleep(SETTLING)
    before = metrics(port)
    shares = cpu_shares([server, *others], lambda: play_with_a_level_change(server))
    return {name: value - before[name] for name, value in metrics(port).items()}, shares


def measure_alone(server, port, count):
    growth, [cpu] = watch(server, port)
    each = count * growth["time"]
    return {
        "cpu": cpu, "memory": peak_mebibytes(server),
        "hertz": growth["ticks_total"] / growth["time"], "stolen": growth["stolen"] / growth["time"],
        "p99": tick_ms(growth, 0.99), "worst": tick_ms(growth, 1),
        "down": growth["sent_bytes_total"] / each, "up": growth["received_bytes_total"] / each,
        "packet_down": growth["sent_bytes_total"] / growth["sent_datagrams_total"] - ENET_HEADERS,
        "packet_up": growth["received_bytes_total"] / growth["received_datagrams_total"] - ENET_HEADERS,
    }


def measure_beside_bare(server, port, count, alone):
    """The two servers run at the same time, so that a drift in the machine's speed changes both alike."""
    with harness.Program("tests/bench/bare_enet", "server", count, round(alone["packet_down"])) as bare:
        with harness.Program("tests/bench/bare_enet", "clients", count, round(alone["packet_up"]),
                             bare.wait_for_line("")) as clients:
            growth, [cpu, bare_cpu] = watch(server, port, bare)
    datagrams = growth["sent_datagrams_total"] + growth["received_datagrams_total"]
    return {"over_bare": cpu / bare_cpu, "datagrams": datagrams / count / growth["time"],
            "bare_datagrams": float(clients.lines[-1])}


def measure_game(count, folder, program="snowmaze-server", mode="arena", beside_bare=False):
    port = free_port()
    flags = ["--no-config", "--seed", 1, "--max-players", count, "--metrics-port", port, "--data-dir", folder]
    if mode != "arena":
        flags += ["--mode", mode, "--lobby-seconds", 0]
    with harness.Server(*flags, program=program) as server, harness.Program(
            "snowmaze-bots", "--no-config", server.address, "--count", count, "--skill", "normal", "--seconds", 300,
            "--json") as bots:
        harness.wait_until(lambda: sum(event["event"] == "join" for event in server.events) >= count)
        figures = measure_alone(server, port, count)
        if beside_bare:
            figures |= measure_beside_bare(server, port, count, figures)
        bots.stop()
    return figures | {"dropped": json.loads(bots.lines[-1])["dropped"]}


def with_range(rounds, name):
    values = sorted(figures[name] for figures in rounds)
    return f"{statistics.median(values):.2f} ({values[0]:.2f} to {values[-1]:.2f})"


def column(folder, players, mode="arena"):
    count = int(players)
    rounds = [measure_game(count, folder, mode=mode, beside_bare=count <= MOST_BESIDE_BARE) for _ in range(ROUNDS)]
    game = {name: statistics.median(figures[name] for figures in rounds) for name in rounds[0]}
    # Clients that are starved of processor time send less, which would make our server look cheap.
    comparable = [each for each in rounds if "over_bare" in each and each["datagrams"] > 0.95 * each["bare_datagrams"]]
    return {
        "Players": f"{count:,} in `{mode}`",
        "Server CPU, share of a core": f"{game['cpu']:.1%}",
        "CPU per player and snapshot, µs": f"{game['cpu'] / count / 30 * 1e6:.1f}",
        "CPU over bare ENet's (at most 1.6 in `arena`, 2 in `party`)": (
            with_range(comparable, "over_bare") if comparable else ""),
        "Rounds in which both moved as many datagrams": len(comparable),
        "Ticks a second (60)": f"{game['hertz']:.1f}",
        "p99 work of a tick, ms (at most 10 at 1,024)": with_range(rounds, "p99"),
        "Longest tick, ms": f"≤ {game['worst']:g}",
        "Down per player, B/s (at most 2,000 in `arena`, 3,000 in `party`)": f"{game['down']:.0f}",
        "Up per player, B/s (at most 1,600)": f"{game['up']:.0f}",
        "Peak memory, MiB (at most 12 at 64, 48 at 1,024)": f"{game['memory']:.1f}",
        "Players dropped": sum(figures["dropped"] for figures in rounds),
        "Time stolen by the hypervisor": f"{game['stolen']:.1%}",
    }


def report_empty_server():
    launches = []
    for _ in range(11):
        with tempfile.TemporaryDirectory() as folder:
            began = time.monotonic()
            with harness.Server("--no-config", "--data-dir", folder):
                launches.append(1000 * (time.monotonic() - began))
    with tempfile.TemporaryDirectory() as folder, harness.Server("--no-config", "--data-dir", folder) as server:
        time.sleep(1)
        [idle] = cpu_shares([server], lambda: time.sleep(SECONDS / 2))
    print(f"Empty server: {idle:.4%} of a core (at most 0.05%); listening {statistics.median(launches):.1f} ms after "
          f"launch, at worst {max(launches):.1f} (at most 25).")


def main():
    with tempfile.TemporaryDirectory() as folder:
        columns = [column(folder, *word.split(":")) for word in sys.argv[1:] or CROWDS]
    for name in columns[0]:
        print(f"| {name} | " + " | ".join(str(figures[name]) for figures in columns) + " |")
        if name == "Players":
            print("|---" * (len(columns) + 1) + "|")
    report_empty_server()


if __name__ == "__main__":
    main()
