"""Writes the JSON Schemas, the modes' files, the settings reference and the man pages from the programs' output."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = {"server": "snowmaze-server", "client": "snowmaze", "bots": "snowmaze-bots"}

Json = dict[str, Any]

INTRODUCTION = """\
# Settings

<!-- Written by `./run docs`. Edit the programs' settings tables or tools/describe_programs.py instead. -->

Each source beats those above it:

| Source | Example |
|---|---|
| A JSON file: `--config FILE`, or else `server.json` or `client.json` in `~/.config/snowmaze/` \
| `{"max_players": 8, "rules": {"walk_speed": 5}}` |
| The environment: `SNOWMAZE_SERVER_`, `SNOWMAZE_CLIENT_` or `SNOWMAZE_BOTS_`, then the key in capitals \
| `SNOWMAZE_SERVER_MAX_PLAYERS=8`, `SNOWMAZE_SERVER_RULES_WALK_SPEED=5` |
| Flags, and `--set` for dotted keys | `--max-players 8`, `--cheats`, `--no-cheats`, `--set rules.walk_speed=5` |

`--print-config` prints the result without its secrets, `--check-config` only checks it, and `--no-config` ignores the
usual file and the environment. `--help` also lists the flags that apply to one run and are never stored.
`--check-config` does not open the file that `maze` names; the server's `--print-maze` does.

A file is JSON of at most 1 MiB, with no comments or trailing commas. It is UTF-8, or UTF-16 with a byte-order mark.
Keys and named values may be in any letter case.
Numbers may be in quotes, and then, as on the command line, the decimal mark may be a comma; `1,000` is refused,
since it has two meanings. `"$schema"` may name one of the schemas in `config/`, which gives an editor completion;
`"$version"`, if present, is 1. An empty environment variable counts as unset. A bad setting ends the program with exit
status 2 and a message that gives the file, the place and the cause.
"""


def ask(program: Path, *flags: str) -> str:
    return subprocess.run([program, "--no-config", *flags], capture_output=True, encoding="utf-8", check=True).stdout


def leaves(schema: Json, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    for name, entry in schema["properties"].items():
        if entry.get("type") == "object":
            yield from leaves(entry, (*path, name))
        elif not name.startswith("$"):
            yield (*path, name), entry


def code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`" if value != "" else "none"


def values_taken(entry: Json) -> str:
    if "enum" in entry:
        return ", ".join(map(code, entry["enum"]))
    if "minimum" in entry:
        return f"{'whole, ' if entry['type'] == 'integer' else ''}{entry['minimum']} to {entry['maximum']}"
    if "maxLength" in entry:
        return f"text, up to {entry['maxLength']} bytes"
    return str(entry.get("title", "`true`, `false`"))


def default_of(path: tuple[str, ...], configs: dict[str, Json]) -> str:
    """One value, or each value beside the modes that have it."""
    modes_by_value: dict[str, list[str]] = {}
    for mode, config in configs.items():
        value: Any = config
        for name in path:
            value = value.get(name, "")
        modes_by_value.setdefault(code(value), []).append(mode)
    if len(modes_by_value) == 1 or path == ("mode",):
        return next(iter(modes_by_value))
    return "; ".join(f"{value} in {', '.join(modes)}" for value, modes in modes_by_value.items())


def reference(program: Path, schema: Json) -> str:
    usual = json.loads(ask(program, "--print-config"))
    configs = {usual.get("mode", ""): usual}
    for mode in schema["properties"].get("mode", {}).get("enum", []):
        configs[mode] = json.loads(ask(program, "--print-config", "--mode", mode))
    rows = [(code(".".join(path)), values_taken(entry), default_of(path, configs), entry["description"])
            for path, entry in leaves(schema)]
    table = "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |\n" for row in rows)
    return f"\n## {program.name}\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n{table}"


def roff(text: str) -> str:
    return "\\&" + " ".join(text.split()).replace("\\", "\\e").replace("-", "\\-")


def man_page(program: Path) -> str:
    """--help has a heading and then sections, each either prose or a list of entries with hanging text."""
    heading, *sections = ask(program, "--help").split("\n\n")
    usage, summary = heading.removeprefix("Usage: ").split("\n", 1)
    lines = ['.\\" Written by ./run docs.', f'.TH {program.name.upper()} 6 "" Snowmaze', ".nh", ".ad l",
             ".SH NAME", roff(f"{program.name} - {summary}").removeprefix("\\&"), ".SH SYNOPSIS", roff(usage)]
    for section in sections:
        title, body = section.split(":\n", 1)
        lines.append(f".SH {roff(title.upper())}")
        if title in ("Sources", "Exit status"):
            lines.append(roff(body))
            continue
        for entry in re.split(r"\n(?=  \S)", body):
            label, text = re.split(r"\s{2,}", entry.strip(), maxsplit=1)
            lines += [".TP", f".B {roff(label)}", roff(text)]
    others = ", ".join(f"{name}(6)" for name in PROGRAMS.values() if name != program.name)
    return "\n".join([*lines, ".SH SEE ALSO", roff(others), ""])


def mode_files(server: Path) -> Iterator[tuple[str, str]]:
    for mode in json.loads(ask(server, "--print-schema"))["properties"]["mode"]["enum"]:
        config = json.loads(ask(server, "--print-config", "--mode", mode))
        rules = {key: config[key] for key in ("mode", "cheats", "rules")}
        yield f"config/{mode}.json", json.dumps(rules, indent=2) + "\n"


def generate(build: Path) -> dict[str, str]:
    files = {"docs/settings.md": INTRODUCTION, **dict(mode_files(build / PROGRAMS["server"]))}
    for role, name in PROGRAMS.items():
        schema = json.loads(ask(build / name, "--print-schema"))
        files[f"config/{role}.schema.json"] = json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
        files[f"packaging/man/{name}.6"] = man_page(build / name)
        files["docs/settings.md"] += reference(build / name, schema)
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the programs")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    arguments = parser.parse_args()
    stale = {name: text for name, text in generate(arguments.build.resolve()).items()
             if not (ROOT / name).exists() or (ROOT / name).read_text("utf-8") != text}
    for name, text in stale.items():
        if arguments.check:
            print(f"{name} is out of date: ./run docs writes it anew.")
        else:
            (ROOT / name).write_text(text, "utf-8")
            print(f"Wrote {name}")
    return 1 if stale and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
