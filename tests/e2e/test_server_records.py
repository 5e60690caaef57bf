"""The records and the key in data_dir: what goes in, what survives, and what is refused."""

import contextlib
import hashlib
import json
import os
import random
import re
import resource
import shutil
import signal
import sqlite3
import stat
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import ROOT, Server, command, run, wait_until
from hosting import (QUICK_LEVELS, QUICK_RULES, SERVER, Player, ask, data_folder, order, query, refusal, rules,
                     run_unprivileged, visit)
from outsider import Outsider

FIXTURE = ROOT / "tests/fixtures/server-1"


def connect(folder=None):
    return contextlib.closing(sqlite3.connect((folder or data_folder()) / "records.db", isolation_level=None))


def dump(table, columns="*"):
    with connect() as database:
        return database.execute(f"SELECT {columns} FROM {table} ORDER BY 1").fetchall()


def test_a_cleared_level_reaches_the_console_the_client_and_the_file(start_server, join):
    server = start_server(*QUICK_LEVELS)
    assert "Nobody" in ask(server, "top")
    join(server, "Ann")
    record = server.wait_for("record", name="Ann", mode="classic", level=1)
    assert record["time_ms"] == server.wait_for("cleared", level=1)["time_ms"]
    assert [row["name"] for row in visit(server, "Bob")] == ["Ann"]
    server.stop()

    with connect() as database:
        assert database.execute("SELECT key, visits, tokens FROM players WHERE name = 'Ann'").fetchall() == [
            (record["key"], 1, server.wait_for("leave", name="Ann")["tokens"])]
    assert stat.S_IMODE((data_folder() / "records.db").stat().st_mode) == 0o600
    changes = "maze_growth=0 token_percent=1 walk_speed=20 caught=never pause_ms=200"
    stored = "".join(f"rules.{change}\n" for change in changes.split())
    assert record["variant"] == hashlib.sha256(stored.encode()).hexdigest()[:16]

    server = start_server(*reversed(QUICK_RULES))
    assert "Nobody" in ask(server, "top") and visit(server, "Bob") == []
    ask(server, "mode classic")
    assert ask(server, "top").endswith(" Ann\n") and visit(server, "Bob")[0]["name"] == "Ann"
    assert ask(server, "top classic") == "Nobody has set a record in classic yet.\n"
    ask(server, "set rules.walk_speed 19")
    assert "Nobody" in ask(server, "top") and visit(server, "Bob") == []


@pytest.mark.parametrize("mode", ["classic", "arena", "crawl", "sandbox"])
def test_a_modes_own_rules_spelled_out_are_no_change(start_server, mode):
    server = start_server("--config", ROOT / f"config/{mode}.json", "--tick-rate", 30)
    assert ask(server, "top") == ask(server, f"top {mode}")
    ask(server, "set rules.thaw_points 99")
    assert "changed rules" in ask(server, "top")


def test_bots_bystanders_and_skipped_levels_set_no_records(start_server, join):
    with_bots, skipping = start_server(*QUICK_LEVELS, "--bots", 2), start_server(*QUICK_LEVELS, "--level", 2)
    join(skipping, "Ann")
    bob = Outsider(with_bots.port, "Bob", is_bot=False)
    bob.run_until(lambda: bob.level)
    joined = with_bots.wait_for("join", name="Bob")["time"]
    bob.run_until(lambda: any(event["event"] == "cleared" and event["time"] > joined for event in with_bots.events))
    bob.peer.disconnect_now()
    skipping.wait_for("cleared")
    assert with_bots.stop() == skipping.stop() == 0
    assert dump("bests") == [] and dump("players", "name, tokens") == []


def test_the_totals_count_each_catch_and_win(start_server, join):
    matches = start_server(*QUICK_LEVELS, *rules("match_levels=1 podium_ms=200"))
    hunt = start_server("--mode", "classic", "--seed", 0, *rules("snowmen=2 catch_radius=2.5 pause_ms=200"),
                        *rules("snowman_speed=20 snowman_hurried_speed=20"))
    for server, name in (matches, "Ann"), (matches, "Bob"), (hunt, "Cy"):
        join(server, name).joined()
    ask(matches, "restart")  # Ann may have passed the last level alone, and that run would never end as a match.
    matches.wait_for("match_over")
    hunt.wait_for("caught")
    assert matches.stop() == hunt.stop() == 0
    logged = Counter((event["event"], event.get("name")) for event in matches.events + hunt.events)
    stored = {name: counts for name, *counts in dump("players", "name, catches, wins")}
    for name in "Ann", "Bob", "Cy":
        catches, wins = stored.get(name, [0, 0])
        assert catches == logged["caught", name]
        # The log names only the first of those who tie.
        played = logged["match_over", "Ann"] + logged["match_over", "Bob"] if name != "Cy" else 0
        assert logged["match_over", name] <= wins <= played


LISTING = "ban", "mute", "mod", "allow"


def kill_repeatedly(folder, seed, rounds):
    """Returns how many entries of lists and how many records were reported as saved."""
    chance = random.Random(seed)
    listed, records = set(), set()
    for number in range(rounds):
        with Server(*QUICK_LEVELS, "--data-dir", folder) as server, contextlib.ExitStack() as players:
            if number % 3 == 1:
                players.enter_context(Player(server, f"P{seed}-{number}"))
                server.wait_for(chance.choice(["cleared", "record"]))
            elif number % 3 == 2:
                server.send("ban 192.0.2.1")
                server.wait_for("ban")
            server.send("\n".join(f"{chance.choice(LISTING)} {number:032x}{host:032x}" for host in range(200)))
            time.sleep(chance.uniform(0, 0.03))
            server.stop(signal.SIGKILL)
        listed |= {(event["event"], event["target"]) for event in server.events if event["event"] in LISTING}
        records |= {(event["key"], event["level"]) for event in server.events if event["event"] == "record"}

    # Each start has had to open what the last kill left.
    with Server("--data-dir", folder) as server:
        shown = {verb: ask(server, f"{verb}s" if verb != "allow" else "allowed").split() for verb in LISTING}
        assert all(target in shown[verb] for verb, target in listed)
    with connect(folder) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        bests = dict(database.execute("SELECT key, level FROM bests"))
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        assert {key for key, in database.execute("SELECT key FROM newcomers")} >= set(bests)
    assert all(bests[key] >= level for key, level in records)
    return len(listed), len(records)


@pytest.mark.plain_build
def test_what_was_reported_as_saved_survives_fifty_kills(tmp_path):
    with ThreadPoolExecutor(5) as lanes:
        bans, records = zip(*lanes.map(lambda lane: kill_repeatedly(tmp_path / str(lane), lane, 10), range(5)))
    assert sum(bans) > 0 and sum(records) > 0


def test_sockets_that_killed_servers_left_are_cleared_away(start_server):
    killed, living = start_server(), start_server()
    killed.stop(signal.SIGKILL)
    for path in data_folder().glob("*.sock"):
        os.utime(path, (0, 0))
    newest = start_server()
    assert {path.name for path in data_folder().glob("*.sock")} == {f"server-{s.port}.sock" for s in (living, newest)}


def test_the_files_of_version_1_are_migrated_and_nothing_is_lost(start_server):
    shutil.copytree(FIXTURE, data_folder())
    before = dump("bests", "key, mode, level, time_ms, achieved"), dump("players"), dump("listings")
    assert dump("pragma_user_version") == [(1,)] and all(before)
    server = start_server()
    assert dump("pragma_user_version") == [(3,)]
    assert before == (dump("bests", "key, mode, level, time_ms, achieved"), dump("players"), dump("listings"))
    assert server.wait_for("ready")["fingerprint"] == "17f8-7b9c-6ed4-c4c3-36b1-dba3-856a-5cb0"
    assert re.fullmatch(r"192\.0\.2\.1, \d+w.* left\n6b0b718c[0-9a-f]{56} \(Eve\): cheating\n", ask(server, "bans"))
    assert ask(server, "admins").endswith(" (Ann)\n")
    assert ask(server, "top classic").splitlines()[2].split() == "1 2 2.68 2 2 0 0 4s Ann".split()
    assert ask(server, "unban Eve").endswith("Saved.\n")


def test_the_empty_file_that_1_0_left_with_a_newer_sqlite_is_taken_into_use(start_server):
    """There, 1.0 made records.db, failed to write a byte to it, and refused it at every later start."""
    data_folder().mkdir(parents=True)
    shutil.copy(FIXTURE / "server.key", data_folder())
    (data_folder() / "records.db").touch(0o600)
    server = start_server()
    assert server.wait_for("ready")["fingerprint"] == "17f8-7b9c-6ed4-c4c3-36b1-dba3-856a-5cb0"
    assert ask(server, "ban 192.0.2.1").endswith("Saved.\n")
    assert server.stop() == 0
    assert ask(start_server(), "bans") == "192.0.2.1\n"


def spoil(offset):
    def change(path):
        with path.open("r+b") as file:
            file.seek(offset)
            file.write(b"\xa5" * 64)
    return change


def execute(sql):
    def change(path):
        with connect(path.parent) as database:
            database.execute(sql)
    return change


@pytest.mark.parametrize("name, change, cause", [
    ("records.db", execute("PRAGMA user_version = 1000"), "newer"),
    ("records.db", execute("PRAGMA application_id = 7"), "not a Snowmaze database"),
    ("records.db", spoil(0), "damaged"),
    ("records.db", spoil(4096), "damaged"),
    ("records.db", lambda path: os.truncate(path, 6000), "damaged"),
    ("records.db", execute("ALTER TABLE bests RENAME level TO stage"), "no such column"),  # Stops a migration halfway.
    ("server.key", spoil(20), "not a key file"),
])
def test_a_newer_or_damaged_file_is_refused_and_left_untouched(name, change, cause):
    shutil.copytree(FIXTURE, data_folder())
    change(data_folder() / name)
    before = (data_folder() / name).read_bytes()
    finished = run(SERVER, "--bind", "127.0.0.1", "--port", 0)
    assert (finished.returncode, finished.stdout) == (1, "") and cause in finished.stderr and name in finished.stderr
    assert (data_folder() / name).read_bytes() == before
    assert set(os.listdir(data_folder())) == set(os.listdir(FIXTURE))


def test_records_that_are_somebody_elses_are_named_as_such():
    shutil.copytree(FIXTURE, data_folder())
    (data_folder() / "records.db").chmod(0)
    finished = run_unprivileged("--bind", "127.0.0.1", "--port", 0)
    assert finished.returncode == 1 and "records.db: its owner or permissions" in finished.stderr


def test_a_write_that_waits_stalls_no_tick(server, join):
    ask(server, "ban 192.0.2.1")
    with connect() as database:
        database.execute("BEGIN EXCLUSIVE")
        server.send("ban 192.0.2.2")
        wait_until(lambda: "Records: 1 unsaved" in order(server.port, "status").stdout)
        join(server, "Ann").joined()
        assert not any(event.get("target") == "192.0.2.2" for event in server.events)
    server.wait_for("ban", target="192.0.2.2")


def test_what_could_not_be_written_holds_and_is_saved_later(server, join):
    server.wait_for("ready")
    _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, hard))
    eve = join(server, "Eve").joined()
    assert "Cannot save" in refusal(server, "ban Eve")
    eve.is_out("banned")
    join(server, "Angel", key="Eve").is_out("banned")
    unsaved = order(server.port, "ban 192.0.2.9")
    assert unsaved.returncode == 1 and "for good. Cannot save" in unsaved.stderr
    join(server, "Ann").joined()
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
    server.wait_for("ban", name="Eve")
    server.wait_for("saving_again")
    assert [event["event"] for event in server.events].count("warning") == 1


def test_what_could_not_be_written_is_tried_again_on_stopping(server):
    server.wait_for("ready")
    _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, hard))
    assert "Cannot save" in refusal(server, "ban 192.0.2.1")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
    assert server.stop() == 0
    assert dump("listings", "target") == [("192.0.2.1",)]


@pytest.mark.plain_build
def test_a_caller_whose_change_is_unsaved_at_the_end_is_told_so(server, start):
    ask(server, "ban 192.0.2.1")
    with connect() as database:
        database.execute("BEGIN EXCLUSIVE")
        caller = start(SERVER, "--port", server.port, "--command", "ban 192.0.2.2")
        server.wait_for("command", command="ban")
        assert server.stop() == 0
    assert caller.wait() == 1 and re.search("stopped before that was saved|database is locked", caller.lines[0])


def test_a_disk_that_is_full_from_the_start_is_reported_and_play_goes_on(start, join, tmp_path):
    fill = f"mount -t tmpfs -o size=4k none '{tmp_path}' && head -c 4096 /dev/zero >'{tmp_path}/filler'"
    if run("/usr/bin/unshare", "-rm", "sh", "-c", fill).returncode != 0:
        pytest.skip("Mount namespaces may not be made here.")
    flags = ["--bind", "127.0.0.1", "--port", 0, "--log-format", "json", "--data-dir", tmp_path, *QUICK_LEVELS]
    server = start("/usr/bin/unshare", "-rm", "sh", "-c", fill + ' && exec "$@"', "sh", *command(SERVER, *flags))
    server.address = f"127.0.0.1:{server.wait_for('listening')['port']}"
    assert "for this run only" in server.wait_for("warning")["text"]
    join(server, "Ann")
    assert "disk is full" in server.wait_for("warning")["text"]
    server.wait_for("level", level=2)
    assert server.stop() == 0
    assert "unsaved" in server.wait_for("warning")["text"]


def test_two_servers_share_one_folder(start_server, join):
    first, second = start_server("--name", "First"), start_server("--name", "Second")
    assert first.wait_for("ready")["fingerprint"] == second.wait_for("ready")["fingerprint"]
    assert "Second" in order(second.port, "status").stdout and query(first.address)["name"] == "First"
    assert "exactly one" in order(0, "quit").stderr
    eve = join(second, "Eve").joined()
    for host in range(10):
        first.send(f"ban 10.0.1.{host}")
        second.send(f"ban 10.0.2.{host}")
    for server in [first, second] * 10:
        assert server.wait_for("reply")["text"].endswith("Saved.\n")
    ask(first, f"ban {eve.key}")
    eve.is_out("banned")
    assert ask(second, "bans").count("\n") == 21


def test_a_ban_hides_a_record_for_as_long_as_it_lasts_and_forget_removes_it(start_server):
    shutil.copytree(FIXTURE, data_folder())
    server = start_server("--mode", "classic")
    [ann] = [row for row in json.loads(order(server.port, "top", "--json").stdout)["leaders"] if row["name"] == "Ann"]
    ask(server, f"ban {ann['key']}")
    assert " Ann\n" not in ask(server, "top") and "Ann" not in [row["name"] for row in visit(server, "Bob")]
    ask(server, f"ban {ann['key']} 2s")
    wait_until(lambda: " Ann\n" in ask(server, "top"))
    assert ask(server, "forget ann") == "Forgot any totals and bests of Ann.\nSaved.\n"
    assert " Ann\n" not in ask(server, "top") and (ann["key"],) not in dump("players", "key") + dump("bests", "key")
    assert "No player" in refusal(server, "forget Ann")


def test_a_timed_mode_has_no_leaderboard(start_server):
    assert "no leaderboard" in ask(start_server("--mode", "party"), "top")
