"""Every command on the real server: at the console, through the socket, and in an admin's chat."""

import contextlib
import json
import re
import socket
import stat
import subprocess

import pytest

from harness import command, run, wait_until
from hosting import SERVER, ask, data_folder, order, query, refusal, run_unprivileged

COMMANDS = """help top ignore unignore votekick players recent kick mute unmute mutes status map say ban unban bans op
    deop admins mod unmod mods allow disallow allowed forget mode maze level restart bots get set unset save reload
    quit backup restore"""


def test_help_lists_every_command(server):
    assert [line.split()[0] for line in ask(server, "help").splitlines()] == COMMANDS.split()
    assert ask(server, "help kick").startswith("kick ")
    assert len({line.rindex("  ") for line in ask(server, "help").splitlines()}) == 1, "the sentences form one column"


def test_status_players_and_map_show_the_live_game(start_server, join):
    server = start_server("--name", "Igloo", "--mode", "classic", "--set", "rules.caught=never")
    assert "Nobody" in ask(server, "players")
    ann = join(server, "Ann Lee").joined()
    status = ask(server, "status")
    for fact in ("Igloo", server.address, "classic, level 1, 4x4", "1 of 64", server.wait_for("ready")["fingerprint"]):
        assert fact in status
    assert re.search(rf"^ +{ann.id} .* 127\.0\.0\.1 +player Ann Lee$", ask(server, "players"), re.MULTILINE)
    *maze, legend = ask(server, "map").splitlines()
    assert len(maze) == 9 and "".join(maze).count("@") == 1 and "@ player" in legend


def test_say_reaches_the_players(server, join):
    ann = join(server, "Ann").joined()
    ann.wait_for_line("Level 1")
    server.send("say Back in 5 %s minutes")
    ann.hears("Back in 5 %s minutes")
    assert "at most" in refusal(server, "say " + "x" * 300)


def test_kick_takes_the_longest_name_or_an_id(server, join):
    ann, longer = [join(server, name).joined() for name in ("Ann", "Ann Ёлка")]
    assert ask(server, "kick ann ёлка too loud") == "Kicked Ann Ёлка.\n"
    longer.is_out("kicked from the game. You may join again. The server says: too loud")
    assert ask(server, f"kick {ann.id}") == "Kicked Ann.\n"
    server.wait_for("leave", name="Ann", reason="kicked")
    assert "No player" in refusal(server, "kick Ann")


def test_a_banned_player_is_refused_after_a_restart_and_under_another_name(start_server, join):
    server = start_server()
    eve = join(server, "Eve").joined()
    assert re.fullmatch(r"Banned Eve for good.*\n.* address: ban 127.0.0.1\nSaved.\n", ask(server, "ban Eve cheating"))
    eve.is_out("banned")
    server.stop()

    server = start_server()
    join(server, "Angel", key="Eve").is_out("banned")
    server.wait_for("refused", reason="banned")
    join(server, "Eve", key="another").joined()
    assert "(Eve): cheating" in ask(server, "bans")
    assert "no longer banned" in ask(server, "unban eve")
    assert "Nobody" in ask(server, "bans")
    join(server, "Angel", key="Eve").joined()


def test_a_ban_by_address_holds_for_every_key_until_it_ends(server, join):
    ann = join(server, "Ann").joined()
    assert "removed 1" in ask(server, "ban 127.0.0.1 2h")
    ann.is_out("banned")
    join(server, "Bob").is_out("banned")
    assert re.fullmatch(r"127\.0\.0\.1, (2h|1h 59m) left\n", ask(server, "bans"))
    ask(server, "ban 127.0.0.1 1s")
    wait_until(lambda: "Nobody" in ask(server, "bans"))
    join(server, "Bob").joined()


def test_only_an_admins_key_gives_commands_in_chat(start_server, join):
    server = start_server()
    join(server, "Ann", "--say", "/quit").hears("Only this server's admins")
    assert ask(server, "op Ann") == "Ann is an admin.\nSaved.\n"
    join(server, "Ann", "--say", "/mode crawl").hears("mode = crawl")
    server.stop()

    server = start_server()
    impostor = join(server, "Ann", "--say", "/op Ann", key="another").joined()
    server.wait_for("denied", name="Ann")
    join(server, "Boss", "--say", "/help", key="Ann").hears("/reload /quit")
    join(server, "Boss", "--say", f"/ban {impostor.id}", key="Ann").hears("Saved.")
    impostor.is_out("banned")
    assert not any(line.startswith("Boss:") for line in impostor.lines)
    assert not any(event["event"] == "chat" for event in server.events)
    assert ask(server, "admins").count("\n") == 1
    ask(server, "deop Boss")
    join(server, "Boss", "--say", "/quit", key="Ann").hears("Only this server's admins")


def test_an_admin_can_kick_themselves_and_stop_the_server(server, join):
    ask(server, f"op {join(server, 'Ann').joined().key}")
    join(server, "Ann", "--say", "/kick Ann").is_out("kicked")
    join(server, "Ann", "--say", "/quit").is_out("shutting down")
    assert server.wait() == 0


def test_mode_level_and_restart(start_server):
    server = start_server("--level", 2)
    server.wait_for("level", level=2, mode="arena")
    assert ask(server, "mode Classic") == ask(server, "mode") == "mode = classic\n"
    server.wait_for("level", level=2, mode="classic", width=5, height=5, snowmen=1)
    ask(server, "level 7")
    server.wait_for("level", level=7, width=10)
    assert "7" in ask(server, "level")
    ask(server, "restart")
    server.wait_for("level", level=2, mode="classic")


def test_bots_come_and_go(server):
    ask(server, "bots 2")
    names = [server.wait_for("join", bot=True)["name"] for _ in range(2)]
    assert "bots" in refusal(server, f"ban {names[0]}")
    ask(server, "bots 0")
    assert sorted(server.wait_for("leave")["name"] for _ in range(2)) == sorted(names)


def test_get_set_and_reload(start_server, tmp_path):
    settings = tmp_path / "server.json"
    settings.write_text(json.dumps({"name": "First"}))
    server = start_server("--config", settings)
    for line in "set name Снег 2", 'set name "Снег 2"', "set NAME=Снег 2", "set name = Снег 2":
        ask(server, "set name other")
        ask(server, line)
        assert ask(server, "get name") == "name = Снег 2\n"
    assert query(server.address)["name"] == "Снег 2"
    ask(server, "set rules.maze_side 9")
    server.wait_for("level", width=9)
    assert "rules.maze_side = 9\n" in ask(server, "get")
    ask(server, "mode crawl")
    assert ask(server, "reload") == "Reloaded.\n"
    assert ask(server, "get name") == "name = First\n"
    server.wait_for("setting", key="mode", value="arena")


def test_mistakes_are_named_and_change_nothing(server):
    before = ask(server, "get")
    for line, cause in {
        "dance": "no such command", "kick": "Usage: kick PLAYER", "quit now": "Usage: quit", "mode chess": "arena",
        "level 0": "from 1 to", "level two": "from 1 to", "bots -1": "from 0 to", "set nmae x": "name",
        "set name": "value", "set port 1": "only when the server starts", "set Tick-Rate 30": "only when",
        "get rules": "group", "top chess": "no mode", "ban 192.0.2.1 10": "not a time", "ban 9": "No player",
        "ban 192.0.2.0/2": "/8 to /32", "ban 2001:db8::/65": "/16 to /64", "ignore 1": "in the game's chat",
        "unban 192.0.2.1": "not banned", "op 192.0.2.1": "never an address", "deop Ann": "not an admin",
        "say " + "x" * 100000: "at most",
    }.items():
        assert cause in refusal(server, line), line
    assert ask(server, "get") == before and "Nobody" in ask(server, "bans")


def test_a_script_as_an_editor_saves_it_runs_in_order():
    script = "\ufeffBAN\t192.0.2.1  1h\r\n\r\n  /bans \r\nquit"
    finished = run(SERVER, "--bind", "127.0.0.1", "--port", 0, input=script)
    assert finished.returncode == 0
    assert re.search(r"^Saved\.$.*^192\.0\.2\.1, .*^Stopping\.$", finished.stdout, re.MULTILINE | re.DOTALL)


def test_the_socket_takes_the_same_commands(start_server, tmp_path):
    folder = tmp_path / ("deep" * 40)
    server = start_server("--data-dir", folder, "--set", "rules.maze_side=256")
    path = folder / f"server-{server.port}.sock"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600 and stat.S_IMODE(folder.stat().st_mode) == 0o700
    for line in "help", "map", "get", "top":
        assert order(server.port, line, "--data-dir", folder).stdout == ask(server, line)
    assert order(0, "ban 192.0.2.1", "--data-dir", folder).stdout.endswith("Saved.\n")
    refused = order(server.port, "kick Ann", "--data-dir", folder)
    assert refused.returncode == 1 and "No player" in refused.stderr
    assert f"Try --port {server.port}" in order(1, "quit", "--data-dir", folder).stderr
    assert order(server.port, "quit", "--data-dir", folder).stdout == "Stopping.\n"
    assert server.wait() == 0 and not path.exists()
    for port in server.port, 0:
        missing = order(port, "status", "--data-dir", folder)
        assert missing.returncode == 1 and "No server runs" in missing.stderr


def test_a_caller_without_the_right_is_told_who_has_it(server):
    server.wait_for("ready")
    data_folder().chmod(0)
    answers = [run_unprivileged("--port", port, "--command", "status") for port in (server.port, 0)]
    data_folder().chmod(0o700)
    for answer in answers:
        assert answer.returncode == 1 and "as the server's user or root" in answer.stderr


def test_callers_who_stall_or_vanish_hold_nobody_up(server, monkeypatch):
    monkeypatch.chdir(data_folder())
    with socket.socket(socket.AF_UNIX) as silent:
        silent.connect(f"server-{server.port}.sock")
        with socket.socket(socket.AF_UNIX) as hasty:
            hasty.connect(f"server-{server.port}.sock")
            hasty.sendall(b"ban 192.0.2.1\n")
        server.wait_for("ban")
        assert order(server.port, "bans").stdout == "192.0.2.1\n"
        silent.sendall(b"x" * 600)
        assert silent.recv(100).startswith(b"error\nA command may have")


def test_a_caller_too_many_is_told_so(server, monkeypatch):
    monkeypatch.chdir(data_folder())
    with contextlib.ExitStack() as callers:
        for _ in range(32):
            callers.enter_context(socket.socket(socket.AF_UNIX)).connect(f"server-{server.port}.sock")
        refused = order(server.port, "status")
    assert refused.returncode == 1 and "busy with 32 commands" in refused.stderr
    wait_until(lambda: order(server.port, "status").returncode == 0)


def test_servers_with_one_port_and_folder_are_told_apart_by_their_address(start_server):
    first = start_server("--name", "First")
    start_server("--name", "Second", "--bind", "127.0.0.2", "--port", first.port)
    for bind, name in ("127.0.0.1", "First"), ("127.0.0.2", "Second"):
        assert order(first.port, "get name", "--bind", bind).stdout == f"name = {name}\n"
    unclear = order(first.port, "quit")
    assert unclear.returncode == 1 and "Several servers" in unclear.stderr


def test_a_command_reaches_the_server_of_its_own_container(start):
    if subprocess.run(["unshare", "--net", "true"], capture_output=True, check=False).returncode != 0:
        pytest.skip("This user may not make network namespaces")
    flags = "--log-format", "json", "--name"
    pods = {name: start("/usr/bin/unshare", "--net", *command(SERVER, *flags, name)) for name in ("A", "B", "C")}
    for pod in pods.values():
        pod.wait_for("ready")
    for name, pod in pods.items():
        for port in 27272, 0:
            inside = run("/usr/bin/nsenter", "--net", "--target", pod.process.pid,
                         *command(SERVER, "--port", port, "--command", "get name"))
            assert inside.stdout == f"name = {name}\n", inside.stderr
    assert "Several servers" in order(27272, "quit").stderr


def test_the_variables_that_kubernetes_sets_for_services_are_no_settings(monkeypatch):
    monkeypatch.setenv("SNOWMAZE_SERVER_PORT", "udp://192.0.2.1:1234")
    monkeypatch.setenv("SNOWMAZE_SERVER_METRICS_PORT", "tcp://192.0.2.1:9100")
    monkeypatch.setenv("SNOWMAZE_SERVER_NAME", "tcp://is a name")
    settings = json.loads(run(SERVER, "--print-config").stdout)
    assert (settings["port"], settings["metrics_port"], settings["name"]) == (27272, 0, "tcp://is a name")
