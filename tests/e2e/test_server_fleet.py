"""The server under Agones, against a mock sidecar on loopback."""

import json
import os
import signal
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness import run, wait_until
from hosting import SERVER, TIMED_OUT, ask
from outsider import Outsider

COUNTER = "/v1beta1/counters/players"


class Sidecar(ThreadingHTTPServer):
    """Keeps the state as Agones does. `faults` gives a path an HTTP status, or "hang"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Call, bind_and_activate=False)
        self.server_bind()
        self.state = "Scheduled"
        self.counter = None
        self.calls = []
        self.faults = {}
        self.finished = threading.Event()
        self.thread = threading.Thread(target=self.serve_forever, args=[0.01])

    def start(self):
        self.server_activate()
        self.thread.start()

    def end(self):
        self.finished.set()
        if self.thread.is_alive():
            self.shutdown()
        self.server_close()

    def accept(self, method, path, body):
        states = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown", "/health": self.state}
        if (method, body) == ("POST", b"{}") and path in states:
            self.state = self.state if path == "/health" else states[path]
            return {}
        if (method, path) == ("PATCH", COUNTER):
            self.counter = json.loads(body)
            return self.counter
        assert (method, path) == ("GET", "/gameserver")
        return {"status": {"state": self.state}}


class Call(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        fault = self.server.faults.get(self.path)
        self.server.calls.append(self.path)
        if fault == "hang":
            self.server.finished.wait()
            return
        reply = json.dumps({} if fault else self.server.accept(self.command, self.path, body)).encode()
        self.send_response(fault or 200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    do_GET = do_POST = do_PATCH = answer

    def log_message(self, *_):
        pass


@pytest.fixture
def sidecar(home, monkeypatch):
    mock = Sidecar()
    monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(mock.server_port))
    yield mock
    mock.end()


def test_a_server_is_ready_then_in_use_and_ends_when_its_players_have_gone(sidecar, start_server, join):
    sidecar.start()
    server = start_server("--bots", 3, "--max-players", 8)
    server.wait_for("fleet", state="ready")
    server.wait_for("join", bot=True)
    assert sidecar.state == "Ready"
    ann = join(server, "Ann").joined()
    wait_until(lambda: sidecar.counter == {"count": "1", "capacity": "8"})
    assert sidecar.state == "Allocated" and "/health" in sidecar.calls
    ann.stop()
    assert server.wait() == 0 and sidecar.state == "Shutdown"


def test_a_sidecar_that_starts_late_catches_up(sidecar, start_server, join):
    server = start_server()
    assert "does not answer" in server.wait_for("warning")["text"]
    join(server, "Ann").joined()
    sidecar.start()
    wait_until(lambda: sidecar.counter)
    assert list(dict.fromkeys(path for path in sidecar.calls if path != "/health")) == ["/ready", "/allocate", COUNTER]
    assert server.stop() == 0
    wait_until(lambda: sidecar.state == "Shutdown")


def test_an_empty_server_waits_for_a_player_who_dropped_out(sidecar, start_server, join):
    sidecar.start()
    server = start_server()
    ann = Outsider(server.port, "Ann")
    ann.run_until(lambda: sidecar.counter)
    ann.peer.disconnect_now(TIMED_OUT)
    server.wait_for("leave", reason="timed_out")
    wait_until(lambda: sidecar.counter["count"] == "0" or sidecar.state == "Shutdown")
    assert sidecar.state == "Allocated"
    join(server, "Bob").joined()


def test_a_call_that_fails_is_tried_again_and_a_missing_counter_blocks_nothing(sidecar, start_server, join):
    sidecar.faults = {"/ready": 500, COUNTER: 404}
    sidecar.start()
    server = start_server()
    assert "/ready with 500" in server.wait_for("warning")["text"]
    del sidecar.faults["/ready"]
    ann = join(server, "Ann").joined()
    assert "404" in server.wait_for("warning")["text"]
    ann.stop()
    assert server.wait() == 0 and sidecar.state == "Shutdown"


def test_a_sidecar_that_hangs_stops_neither_play_nor_health_nor_the_end(sidecar, start_server, join):
    sidecar.faults = {"/ready": "hang", "/shutdown": "hang"}
    sidecar.start()
    server = start_server()
    wait_until(lambda: "/ready" in sidecar.calls)
    del sidecar.faults["/ready"]
    join(server, "Ann").joined()
    server.wait_for("fleet", state="allocated")
    assert sidecar.calls.count("/health") >= 2
    assert server.stop() == 0


def test_health_comes_from_the_thread_that_ticks(sidecar, start_server, tmp_path):
    """Opening a pipe that has no writer blocks the loop alone; the other threads live on."""
    settings = tmp_path / "server.json"
    settings.write_text("{}")
    sidecar.start()
    server = start_server("--config", settings)
    server.wait_for("fleet", state="ready")
    settings.unlink()
    os.mkfifo(settings)
    server.process.send_signal(signal.SIGHUP)
    with settings.open("w") as pipe:
        beats = sidecar.calls.count("/health")
        time.sleep(2.2)
        assert sidecar.calls.count("/health") <= beats + 1  # One may have been on its way.
        pipe.write("{}")
    wait_until(lambda: sidecar.calls.count("/health") > beats)
    assert "Players" in ask(server, "status")


def test_a_server_that_is_allocated_to_nobody_gives_itself_back(sidecar, start_server):
    sidecar.start()
    server = start_server("--fleet-patience", 0)
    server.wait_for("fleet", state="ready")
    sidecar.state = "Allocated"
    assert server.wait() == 0 and sidecar.state == "Shutdown"


def test_a_port_that_is_no_number_is_refused(monkeypatch):
    monkeypatch.setenv("AGONES_SDK_HTTP_PORT", "many")
    finished = run(SERVER, "--bind", "127.0.0.1", "--port", 0)
    assert finished.returncode == 1 and "AGONES_SDK_HTTP_PORT" in finished.stderr
