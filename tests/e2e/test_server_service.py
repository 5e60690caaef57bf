"""The server as a process that is left alone: its start, its streams, its signals and its stalls."""

import json
import os
import pty
import re
import resource
import signal
import socket
import subprocess
import termios
import time

import pytest

from harness import PATIENCE, ROOT, command, run, wait_until
from hosting import SERVER, ask, data_folder, fetch, free_port, metrics, order, query, refusal, rests
from outsider import Outsider

LOCAL = ["--bind", "127.0.0.1", "--port", 0]


@pytest.fixture
def unread_server():
    """A server whose log nobody reads past the first line, which is returned too."""
    flags = [*LOCAL, "--log-format", "json", "--set", "rules.maze_side=256"]
    with subprocess.Popen(command(SERVER, *flags), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        try:
            yield process, json.loads(process.stdout.readline())["port"]
        finally:
            process.kill()


def test_the_first_lines_say_how_to_join(start):
    server = start(SERVER, *LOCAL)
    server.wait_for_line(" level ")
    listening, ready = server.lines[:2]
    port = listening.split("port=")[1].split()[0]
    assert "UDP" in listening and "127.0.0.1" in listening
    assert "fingerprint=" in ready and f"snowmaze 127.0.0.1:{port}" in ready


def test_no_router_is_asked_to_forward_to_loopback(start_server):
    assert start_server("--open-port").wait_for("port_not_opened")["reason"] in ("wrong_bind", "unsupported")


def test_print_maze_follows_the_seed():
    first, again, other = [run(SERVER, "--print-maze", "--level", 5, "--seed", seed).stdout for seed in (0, 0, 1)]
    assert first == again != other and first.startswith("+---" * 8 + "+\n")
    assert run(SERVER, "--print-maze", "--level", 5).stdout != run(SERVER, "--print-maze", "--level", 5).stdout


def test_the_example_settings_are_the_defaults():
    example = run(SERVER, "--config", ROOT / "config/server.json", "--print-config")
    assert example.returncode == 0 and example.stdout == run(SERVER, "--print-config").stdout


def test_what_keeps_it_from_starting_gets_a_sentence(server, tmp_path):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for flags, status, cause in [
            (["--port", server.port], 1, "in use"), (["--metrics-port", taken.getsockname()[1]], 1, "in use"),
            (["--data-dir", tmp_path / "file/x"], 1, "--data-dir"), (["--data-dir", "~/x"], 2, "shell"),
            (["--bind", "nowhere"], 2, "IP address"), (["--query", "host:0"], 2, "port"),
        ]:
            finished = run(SERVER, *LOCAL, *flags)
            assert (finished.returncode, finished.stdout) == (status, "") and cause in finished.stderr, flags


@pytest.mark.parametrize("redirection", ["<&-", "</dev/null", "</dev/zero", "</", "<&- >&- 2>&-", ">/dev/full"])
def test_useless_streams_neither_stop_it_nor_keep_it_busy(start, redirection):
    server = start("/bin/sh", "-c", f'exec "$@" {redirection}', "sh", *command(SERVER, *LOCAL))
    wait_until(lambda: order(0, "status").returncode == 0)
    wait_until(lambda: rests(server.process.pid))
    assert server.stop() == 0


def test_the_end_of_the_input_ends_only_the_console(server, join):
    server.process.stdin.close()
    wait_until(lambda: rests(server.process.pid))
    join(server, "Ann").joined()


def test_it_runs_in_the_background_and_takes_commands_again_in_front(start):
    keyboard, terminal = pty.openpty()
    modes = termios.tcgetattr(terminal)
    modes[3] |= termios.TOSTOP
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
    script = """"$@" >&2 & trap 'kill $!' EXIT; echo "pid $!"; read -r _; fg"""
    shell = start("/usr/bin/setsid", "--ctty", "/bin/bash", "-mc", script, "bash", *command(SERVER, *LOCAL),
                  stdin=terminal, stderr=terminal)
    pid = int(shell.wait_for_line("pid ").split()[1])
    wait_until(lambda: order(0, "status").returncode == 0)
    wait_until(lambda: rests(pid))
    os.write(keyboard, b"\nquit\n")
    assert shell.wait() == 0
    os.close(keyboard)
    os.close(terminal)


def test_a_log_reader_that_stalls_loses_lines_but_stops_nothing(unread_server):
    process, port = unread_server
    process.stdin.write(b"map\n" * 4 + b"set name Awake\n")
    # On a busy machine, drawing the maps can take longer than one query waits.
    wait_until(lambda: '"name":"Awake"' in run(SERVER, "--query", f"127.0.0.1:{port}").stdout)
    wait_until(lambda: rests(process.pid))
    assert any(b"log_dropped" in line for line in open(process.stdout.fileno(), "rb", closefd=False))


def test_it_ends_although_its_log_is_stuck(unread_server):
    process, _ = unread_server
    process.stdin.write(b"map\nquit\n")
    assert process.wait(PATIENCE) == 0


def test_a_log_reader_that_goes_away_stops_nothing(unread_server):
    process, port = unread_server
    process.stdout.close()
    assert order(port, "say hello").returncode == 0
    wait_until(lambda: rests(process.pid))
    assert query(f"127.0.0.1:{port}")["players"] == 0


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_to_stop_tells_the_players(server, join, how):
    ann = join(server, "Ann").joined()
    assert server.stop(how) == 0
    ann.is_out("shutting down")


@pytest.mark.plain_build
def test_a_player_who_does_not_answer_cannot_hold_up_the_end(start_server):
    def seconds_to_stop():
        server = start_server()
        silent = Outsider(server.port, "Ann")
        silent.run_until(lambda: silent.welcome)
        began = time.monotonic()
        assert server.stop() == 0
        return time.monotonic() - began

    # Waiting for the player would take 3 s every time; a busy machine makes it late only now and then.
    assert any(seconds_to_stop() < 2 for _ in range(5))


def test_sighup_reloads_and_a_bad_file_keeps_the_old_settings(start_server, tmp_path):
    settings = tmp_path / "server.json"
    settings.write_text('{"name": "First"}')
    server = start_server("--config", settings)
    settings.write_text('{"name": "Second", "max_players": 8}')
    server.process.send_signal(signal.SIGHUP)
    server.wait_for("reload", ok=True)
    assert "max_players" in server.wait_for("warning")["text"]
    settings.write_text('{"name": "Third",\n "bots": 2,}')
    server.process.send_signal(signal.SIGHUP)
    assert str(settings) in server.wait_for("reload", ok=False)["text"]
    assert "old settings stay" in refusal(server, "reload")
    status = query(server.address)
    assert (status["name"], status["max_players"], status["bots"]) == ("Second", 64, 0)
    assert [event["event"] for event in server.events].count("level") == 1


@pytest.mark.parametrize("shell", [[], ["/bin/bash", "--norc", "-ic", '"$@"; :', "bash"]], ids=["alone", "in_a_shell"])
def test_closing_the_terminal_changes_nothing_and_sighup_still_reloads(start, shell):
    keyboard, terminal = pty.openpty()
    with_pid = ["/bin/sh", "-c", 'echo "pid $$"; exec "$@"', "sh", *command(SERVER, *LOCAL, "--log-format", "json")]
    server = start("/usr/bin/setsid", "--ctty", *shell, *with_pid, stdin=terminal, stderr=terminal)
    os.close(terminal)
    pid = int(server.wait_for_line("pid ").split()[1])
    try:
        port = server.wait_for("listening")["port"]
        os.kill(pid, signal.SIGHUP)
        server.wait_for("reload")
        order(port, "set password secret")
        os.kill(pid, signal.SIGHUP)  # As from a shell that hears of the closing first.
        os.close(keyboard)
        server.wait_for("terminal_closed")
        assert query(f"127.0.0.1:{port}")["password"]
        wait_until(lambda: os.kill(pid, signal.SIGHUP) or not query(f"127.0.0.1:{port}")["password"])
    finally:
        os.kill(pid, signal.SIGTERM)


def test_a_reload_logs_all_that_it_changes(server):
    before = ask(server, "get").splitlines()
    for line in "set password secret", "set name Other", "mode crawl":
        ask(server, line)
    changed = set(before) - set(ask(server, "get").splitlines())
    start = len(server.events)
    ask(server, "reload")
    assert {f"{event['key']} = {event['value']}" for event in server.events[start:] if "value" in event} == changed
    assert "removed the password" in server.wait_for("warning")["text"]


def test_a_nul_in_a_command_is_passed_over(server, monkeypatch):
    server.send("\0")
    assert ask(server, "mo\0de") == "mode = arena\n"
    monkeypatch.chdir(data_folder())
    with socket.socket(socket.AF_UNIX) as caller:
        caller.connect(f"server-{server.port}.sock")
        caller.sendall(b"mo\0de\n")
        assert caller.recv(100) == b"ok\nmode = arena\n"


def test_a_stall_is_skipped_rather_than_made_up(start_server):
    port = free_port()
    server = start_server("--bots", 1, "--metrics-port", port)
    server.wait_for("join")
    began, before = time.monotonic(), metrics(port)
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(1)
    server.process.send_signal(signal.SIGCONT)
    wait_until(lambda: metrics(port)["ticks_skipped_total"] - before["ticks_skipped_total"] >= 50)
    ticks = metrics(port)["ticks_total"] - before["ticks_total"]
    assert ticks <= (time.monotonic() - began - 1) * 60 + 10


def test_an_empty_server_does_not_tick(start_server, join):
    port = free_port()
    server = start_server("--metrics-port", port)
    join(server, "Ann").joined().stop()

    def has_stopped():
        ticks = metrics(port)["ticks_total"]
        return rests(server.process.pid) and metrics(port)["ticks_total"] == ticks

    wait_until(has_stopped)


def test_running_out_of_files_does_not_keep_it_busy(start_server):
    port = free_port()
    server = start_server("--metrics-port", port)
    ask(server, "status")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (0, hard))
    with socket.create_connection(("127.0.0.1", port)):
        wait_until(lambda: rests(server.process.pid))
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (soft, hard))
    assert fetch(port, "/healthz") == "ok\n"


def test_secrets_are_never_printed(start_server, join, tmp_path):
    settings = tmp_path / "server.json"
    settings.write_text('{"password": "hunter1"}')
    port = free_port()
    server = start_server("--config", settings, "--data-dir", tmp_path, "--metrics-port", port)
    join(server, "Eve", "--password", "hunter0").is_out("password is wrong")
    join(server, "Ann", "--password", "hunter1", "--say", "/set password hunter2")
    server.wait_for("denied")
    for line in "get", "get password", "status", "set password hunter3", "set password=hunter4":
        ask(server, line)
    for line in "hunter5", "sett password hunter6", "set pasword hunter7", "set password " + "hunter8" * 30:
        refusal(server, line)
    join(server, "Bob", "--password", "hunter4").joined()
    shown = [fetch(port, "/metrics"), str(query(server.address)),
             run(SERVER, "--config", settings, "--print-config").stdout]
    for broken in '{"password": ["hunter9"]}', '{"password": "hunter9" x}':
        settings.write_text(broken)
        refusal(server, "reload")
    server.stop()
    everything = "\n".join(shown + server.lines)
    assert not re.search(r"hunter\d", everything)
    assert (tmp_path / "server.key").read_text().split()[1] not in everything
