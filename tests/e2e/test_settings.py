"""Settings, good and bad, as the real programs take them."""

import json

import jsonschema
import pytest

from harness import ROOT, run

CONFIG = ROOT / "config"
PROGRAMS = {"server": "snowmaze-server", "bots": "snowmaze-bots", "client": "snowmaze"}
EXAMPLES = sorted(path for path in CONFIG.rglob("*.json") if not path.name.endswith(".schema.json"))


def marks(role):
    return [pytest.mark.window] if role == "client" else []


def role_of(example):
    return example.stem if example.stem in PROGRAMS else "server"


every_role = pytest.mark.parametrize("role", [pytest.param(role, marks=marks(role)) for role in PROGRAMS])


def printed(role, *flags):
    finished = run(PROGRAMS[role], "--print-config", *flags)
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)


def validate(role, settings):
    jsonschema.validate(settings, json.loads((CONFIG / f"{role}.schema.json").read_text("utf-8")))


def as_people_type(value):
    if isinstance(value, dict):
        return {key.upper(): as_people_type(member) for key, member in value.items()}
    return str(value) if isinstance(value, (int, float)) else value


@every_role
def test_help_and_version(role):
    program = PROGRAMS[role]
    assert run(program, "--help").stdout.startswith(f"Usage: {program} ")
    assert run(program, "--version").stdout.split()[0] == program


@every_role
def test_printed_settings_fit_the_schema_and_read_back_however_they_are_saved(role, tmp_path):
    settings = printed(role, "--name", "Снеговик 雪", "--password", "hunter2")
    validate(role, settings)
    assert settings["name"] == "Снеговик 雪" and "hunter2" not in json.dumps(settings)
    file = tmp_path / "my settings.json"
    typed = as_people_type({"$version": 1, **settings})
    for encoding in ("utf-8-sig", "utf-16"):
        file.write_text(json.dumps(typed, indent=2, ensure_ascii=False), encoding, newline="\r\n")
        assert printed(role, "--config", file) == settings


@pytest.mark.parametrize("example", [pytest.param(path, id=path.name, marks=marks(role_of(path))) for path in EXAMPLES])
def test_examples_are_valid(example):
    validate(role_of(example), json.loads(example.read_text("utf-8")))
    finished = run(PROGRAMS[role_of(example)], "--check-config", "--config", example)
    assert finished.returncode == 0, finished.stderr


@every_role
@pytest.mark.parametrize("content, words", [
    (b'{\n  "name": "a",\n}', ["line 3, column 1", "trailing commas"]),
    (b'{\n  // Mine\n}', ["line 2, column 3", "no comments"]),
    (b'{"nmae": "a"}', ["line 1, column 2", 'Did you mean "name"?']),
    (b'{"name": "a",\n"Name": "b"}', ["line 2", "name is given twice"]),
    (b'{"name": ["a"]}', ["name must be text", "not a list"]),
    (b'{"seed": 1e30}', ["seed must be a whole number from"]),
    ('{"name": "雪", "nmae": "a"}'.encode("utf-16"), ["line 1, column 15", 'Did you mean "name"?']),
    (b"{}" + b" " * 2**20, ["too large", "1048576"]),
    (None, ["No such file"]),
], ids=["comma", "comment", "unknown", "duplicate", "type", "range", "utf-16", "huge", "missing"])
def test_a_bad_file_ends_the_program_with_file_place_and_cause(role, content, words, tmp_path):
    file = tmp_path / "bad.json"
    if content is not None:
        file.write_bytes(content)
    harmless = {"server": ["--bind", "127.0.0.1", "--port", 0], "bots": ["127.0.0.1"], "client": []}
    finished = run(PROGRAMS[role], "--config", file, *harmless[role])
    assert (finished.returncode, finished.stdout) == (2, "")
    assert all(word in finished.stderr for word in [str(file), *words]), finished.stderr


@every_role
def test_flags_beat_the_environment_which_beats_the_file(role, tmp_path, monkeypatch):
    file = tmp_path / "settings.json"
    file.write_text('{"name": "file"}')
    assert printed(role, "--config", file)["name"] == "file"
    monkeypatch.setenv(f"SNOWMAZE_{role.upper()}_NAME", "variable")
    assert printed(role, "--config", file)["name"] == "variable"
    assert printed(role, "--config", file, "--name", "flag")["name"] == "flag"


def test_a_mode_gives_the_rules_their_defaults_and_the_host_has_the_last_word():
    rules = printed("server", "--set", "rules.walk_speed=5", "--mode", " Classic ")["rules"]
    assert (rules["walk_speed"], rules["sprint_speed"]) == (5, 8.6)
    assert printed("server")["rules"]["sprint_speed"] != 8.6
