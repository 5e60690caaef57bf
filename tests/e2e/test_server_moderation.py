"""What hosts, moderators and players can do about a nuisance."""

import json
import time

import pytest

from harness import PATIENCE, run
from hosting import SERVER, ask, order, refusal
from outsider import RELIABLE, Outsider, Refused, Writer
from web_client import join_by_web

PROFILE = 4
BANNED = 5  # The reason, as numbered on the wire.


class Room:
    """People who stand in one server's game and chat. `reason` is set on whoever is put out."""

    def __init__(self, server):
        self.server, self.people = server, []

    def enter(self, name, source="127.0.0.1"):
        person = Outsider(self.server.port, name, is_bot=False, source=source)
        person.reason = None
        self.people.append(person)
        self.until(lambda: person.snapshot or person.reason is not None)
        return person

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, [person.chat for person in self.people]
            for person in (person for person in self.people if person.reason is None):
                try:
                    person.receive()
                    if person.snapshot:
                        person.send_inputs()
                except Refused as refused:
                    person.reason = refused.args[0]

    def hears(self, person, text):
        """Returns all that the person has heard since the last call, up to a line that holds the text."""
        self.until(lambda: any(text in line for line in person.chat))
        heard, person.chat = "\n".join(person.chat), []
        return heard

    def says(self, person, line, answer):
        person.say(line)
        return self.hears(person, answer)


@pytest.fixture
def open_room(start_server):
    return lambda *flags: Room(start_server("--mode", "sandbox", *flags))


def rename(person, name):
    writer = Writer(PROFILE)
    writer.delta(["colour", "is_bot"], {}, {})
    writer.text(name)
    person.send(RELIABLE, writer.finish())


def test_a_player_who_is_named_by_id_is_answered_by_name(server, join):
    eve = join(server, "Eve").joined()
    for add, remove, state in [("mute", "unmute", "muted"), ("mod", "unmod", "a moderator")]:
        assert refusal(server, f"{remove} {eve.id}") == f"Eve is not {state}.\n"
        ask(server, f"{add} {eve.key}")
        assert ask(server, f"{remove} {eve.id}") == f"Eve is no longer {state}.\nSaved.\n"


def test_a_muted_player_reaches_nobody_until_the_mute_is_lifted(open_room):
    room = open_room()
    ann, eve = room.enter("Ann"), room.enter("Eve")
    assert ask(room.server, f"mute {eve.welcome['id']} 2h spam") == "Muted Eve for 2h.\nSaved.\n"
    room.hears(eve, "You are muted for 2h. spam")
    rename(eve, "Buy my skis")
    room.says(eve, "first", "you are muted")
    room.says(eve, "/votekick Ann", "while you are muted")
    assert "(Eve)" in ask(room.server, "mutes") and " Eve\n" in ask(room.server, "players")
    ask(room.server, "unmute eve")
    eve.say("second")
    assert room.hears(ann, "second") == "second"
    room.until(lambda: "Buy my skis" in eve.names.values())
    room.server.wait_for("rename", id=eve.welcome["id"], name="Buy my skis", was="Eve")
    ask(room.server, "mute 127.0.3.0/24")
    room.says(room.enter("Mallory", "127.0.3.9"), "third", "you are muted")


def test_a_muted_player_who_reconnects_keeps_their_name(server, join):
    join(server, "Eve").joined()
    ask(server, "mute Eve")
    join(server, "Buy my skis", key="Eve")
    server.wait_for("leave")
    assert server.wait_for("join")["name"] == "Eve" and "skis" not in ask(server, "players")


def test_a_player_mutes_someone_for_themselves_alone(open_room):
    room = open_room()
    ann, bob, eve = room.enter("Ann"), room.enter("Bob"), room.enter("Eve")
    room.says(ann, "/ignore eve", "no longer get")
    eve.say("first")
    room.hears(bob, "first")
    assert "first" not in room.says(ann, "/unignore Eve", "again")
    eve.say("second")
    room.hears(ann, "second")


def test_each_may_give_only_their_own_commands(open_room):
    room = open_room("--welcome", "Be kind.")
    ann, mod, eve = room.enter("Ann"), room.enter("Mod"), room.enter("Eve")
    room.hears(eve, "Be kind.")
    ask(room.server, "op Ann")
    assert ask(room.server, "mod Mod") == "Mod is a moderator.\nSaved.\n"
    eve.say("/help")
    listed = room.says(eve, "/top", "Nobody has set a record")
    assert [line.split()[0].rstrip(":") for line in listed.splitlines()[:5]] == [
        "/help", "/top", "/ignore", "/unignore", "/votekick"] and "/kick" not in listed
    assert room.says(mod, "/help", "/mutes").endswith("\n/players /recent /kick /mute /unmute /mutes")
    room.says(eve, "/kick Mod", "Only this server's admins and moderators")
    for line in "/ban Eve", "/set password x", "/op Mod", "/mode crawl", "/quit":
        room.says(mod, line, "Only this server's admins can")
    for line in "/kick Ann", "/mute Ann":
        room.says(mod, line, "A moderator cannot")
    room.says(mod, "/mute 127.0.0.1", "A moderator names a player")
    assert "127.0.0.1" not in room.says(mod, "/players", " Eve")
    ask(room.server, "mute Mod")
    room.says(mod, "/unmute Mod", "Only an admin")
    room.says(mod, "/mute Eve", "Saved.")
    room.says(mod, f"/kick {eve.welcome['id']} too loud", "Kicked Eve.")
    room.server.wait_for("kick", name="Eve", reason="too loud")
    assert ann.reason is None


def test_a_range_is_banned_whole_and_no_further(open_room):
    room = open_room()
    inside = room.enter("Eve", "127.0.5.200")
    assert "127.0.4.0/23 for good, which removed 1" in ask(room.server, "ban 127.0.4.77/23")
    room.until(lambda: inside.reason == BANNED)
    assert room.enter("Ann", "127.0.6.1").reason is None
    ask(room.server, "ban 2001:DB8:0:1:2::3")
    ask(room.server, "ban 2001:db8:77:1::/48")
    assert ask(room.server, "bans").split() == ["127.0.4.0/23", "2001:db8:0:1::/64", "2001:db8:77::/48"]
    ask(room.server, "unban 127.0.5.0/23")
    assert room.enter("Bob", "127.0.5.200").reason is None


def test_someone_who_has_just_left_can_be_banned_and_nobody_in_their_place(server, join):
    join(server, "Ann").joined()
    gone = join(server, "Ann Lee").joined()
    gone.stop()
    server.wait_for("leave")
    assert ask(server, "recent").endswith(" Ann Lee\n")
    assert "Ann Lee has left" in refusal(server, "kick Ann Lee") and gone.key in refusal(server, "op Ann Lee")
    assert ask(server, "ban ann lee rude").startswith("Banned Ann Lee for good.\n")
    join(server, "Angel", key="Ann Lee").is_out("banned")


def test_the_allow_list_admits_its_keys_and_staff_and_tells_others_their_key(start_server, join):
    server = start_server("--allow-list")
    keys = {}
    for name in "Ann", "Bob":
        stranger = join(server, name)
        stranger.is_out("admits only the players on its list")
        keys[name] = "\n".join(stranger.lines).split("your key: ")[1][:64]
    server.wait_for("refused", reason="not_allowed")
    ask(server, f"allow {keys['Ann']}")
    ask(server, f"mod {keys['Bob']}")
    assert [join(server, name).joined().key for name in keys] == list(keys.values())
    ask(server, "disallow Ann")
    join(server, "Ann").is_out("on its list")


def test_reserved_places_are_for_staff(start_server, join):
    server = start_server("--max-players", 3)
    boss = join(server, "Boss").joined()
    ask(server, "op Boss")
    ask(server, "set reserved_slots 2")
    join(server, "Ann").joined()
    boss.stop()
    server.wait_for("leave")
    join(server, "Bob").is_out("full")
    join(server, "Boss").joined()
    ask(server, "set reserved_slots 1")
    join(server, "Bob").joined()


def test_a_vote_counts_each_address_once(open_room):
    room = open_room()
    ann = room.enter("Ann", "127.0.0.2")
    gang = [room.enter(f"Eve {number}", "127.0.0.9") for number in "ABC"]
    room.says(gang[0], "/votekick Ann", "1 of 3")
    for eve in gang:
        room.says(eve, "/votekick Ann", "one vote a minute")
    bob, cy = room.enter("Bob", "127.0.0.3"), room.enter("Cy", "127.0.0.4")
    ask(room.server, "mod Cy")
    room.says(bob, "/votekick Cy", "cannot be voted out")
    room.says(ann, "/votekick Eve A", "Eve A: vote 1 of 3")
    room.says(bob, f"/votekick {gang[0].welcome['id']}", "Eve A: vote 2 of 3")
    room.says(cy, "/votekick Eve A", "Eve A was voted out")
    room.until(lambda: gang[0].reason == BANNED)
    assert ann.reason is gang[1].reason is None and ask(room.server, "bans").count("left") == 1
    ask(room.server, "set vote_kick false")
    room.says(ann, "/votekick Bob", "no votes")


def test_a_vote_does_not_ban_a_proxy_on_this_machine(start_web):
    room = Room(start_web("--mode", "sandbox"))
    voters = [room.enter(f"Voter {number}", f"127.0.0.{number}") for number in (2, 3, 4)]
    eve = join_by_web(room.server.web_port, "Eve", "192.0.2.7")
    for voter, answer in zip(voters, ("1 of 3", "2 of 3", "voted out")):
        room.says(voter, "/votekick Eve", answer)
    assert eve.websocket.close_status() == 4000 + BANNED
    assert "127.0.0.1" not in ask(room.server, "bans")


def test_what_was_set_can_be_saved(start_server, tmp_path):
    settings = tmp_path / "server.json"
    settings.write_text('{"bot_skill": "easy"}')
    server = start_server("--config", settings, "--name", "Flag")
    assert "Nothing" in ask(server, "save")
    for line in "set password secret", "set name Other", "mode crawl":
        ask(server, line)
    answer = ask(server, "save")
    assert "secret" not in answer and [line.split()[1] for line in answer.splitlines() if "flag" in line] == ["name"]
    assert json.loads(settings.read_bytes()) == {"bot_skill": "easy", "password": "secret", "name": "Other",
                                                 "mode": "crawl", "$version": 1}
    ask(server, "reload")
    assert ask(server, "get password") == "password = (set)\n"


def test_a_command_answers_in_json(server, join):
    def answer(line, status=0, port=server.port):
        finished = order(port, line, "--json")
        found = json.loads(finished.stdout)
        assert finished.returncode == status and found["ok"] == (status == 0)
        return found

    ann = join(server, 'Ann "Ё"').joined()
    [listed] = answer("players")["players"]
    assert {"id": ann.id, "name": ann.name, "key": ann.key, "role": "player", "muted": False}.items() <= listed.items()
    assert answer("status")["players"] == 1 and answer("get mode")["settings"] == {"mode": "arena"}
    assert answer("ban 192.0.2.1 why")["text"].endswith("Saved.\n")
    assert answer("bans")["entries"] == [{"target": "192.0.2.1", "name": "", "note": "why", "expires": 0}]
    assert "No player" in answer("kick Bob", 1)["text"] and "No server" in answer("status", 1, port=1)["text"]
    assert run(SERVER, "--json").returncode == 2
