"""What the tests of snowmaze-server share."""

import json
import os
import socket
import time
import urllib.request
from pathlib import Path

from harness import PATIENCE, Program, run

SERVER = "snowmaze-server"

# A level of one token that a player clears in about a second.
QUICK_RULES = "maze_growth=0 token_percent=1 walk_speed=20 pause_ms=200 caught=never"
QUICK_LEVELS = ["--mode", "classic", "--seed", 0, *(f"--set=rules.{rule}" for rule in QUICK_RULES.split())]


class Player(Program):
    """A client who is no bot. Players with the same `key`, which is the name unless given, are one person."""

    def __init__(self, server, name, key=None, password="", autoplay=False):
        data = Path(os.environ["HOME"], "players", key or name)
        super().__init__("tests/e2e/test-player", server.address, name, password, *["autoplay"][:autoplay],
                         env={**os.environ, "XDG_DATA_HOME": str(data), "XDG_CONFIG_HOME": str(data)})

    def joined(self):
        self.id = self.wait_for("playing")["id"]
        return self

    def hears(self, text):
        return self.wait_for("chat", lambda chat: text in chat["text"])

    def leave(self):
        self.process.stdin.close()
        assert self.wait() == 0


def data_folder():
    return Path(os.environ["XDG_DATA_HOME"], "snowmaze")


def ask(server, line):
    """The console's answer to a command that must succeed."""
    server.send(line)
    return server.wait_for("reply")["text"]


def refusal(server, line):
    """The console's answer to a command that must fail."""
    server.send(line)
    return server.wait_for("error")["text"]


def order(port, line, *flags):
    """Gives a command through the socket, and returns the CompletedProcess."""
    return run(SERVER, "--port", port, "--command", line, *flags)


def query(address):
    finished = run(SERVER, "--query", address)
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(port, path):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{port}{path}", timeout=PATIENCE) as response:
        return response.read().decode()


def metrics(port):
    lines = [line.rsplit(" ", 1) for line in fetch(port, "/metrics").splitlines() if not line.startswith("#")]
    return {name.removeprefix("snowmaze_"): float(value) for name, value in lines}


def rests(pid):
    """Whether the process uses next to no CPU for a moment. One that spins fails this however busy the machine is."""
    def look():
        threads = [path.read_text().rpartition(") ")[2].split() for path in Path(f"/proc/{pid}/task").glob("*/stat")]
        return {fields[0] for fields in threads}, sum(int(fields[11]) + int(fields[12]) for fields in threads)

    before = look()
    time.sleep(0.1)
    return before == look() and before[0] == {"S"}
