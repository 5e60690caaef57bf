"""Checks, from the symbols in a build's object files, that no source files call each other in a circle."""

import graphlib
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def sources_by_object(build: Path) -> dict[str, str]:
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        source = (build / entry["file"]).resolve()
        if any(source.is_relative_to(ROOT / top) for top in ("common", "server", "client")):
            sources[str(source.relative_to(ROOT))] = entry["output"]
    return {output: source for source, output in sources.items()}


def symbols(build: Path, which: str) -> list[tuple[str, str]]:
    """Each symbol of that kind, with its source file. One call lists them all, because nm is slow to start."""
    sources = sources_by_object(build)
    command = ["nm", "--extern-only", "--portability", "--print-file-name", which, *sources]
    listing = subprocess.run(command, cwd=build, capture_output=True, encoding="utf-8", check=True).stdout
    rows = (line.split(": ", 1) for line in listing.splitlines())
    return [(description.split()[0], sources[output]) for output, description in rows]


def main() -> int:
    build = Path(sys.argv[1])
    owners = dict(symbols(build, "--defined-only"))
    calls = defaultdict(set)
    for symbol, source in symbols(build, "--undefined-only"):
        if symbol in owners:
            calls[source].add(owners[symbol])
    try:
        graphlib.TopologicalSorter(calls).prepare()
    except graphlib.CycleError as error:
        print("These call each other in a circle: " + " <- ".join(error.args[1]))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
