"""Checks that includes run in one direction, as docs/architecture.md draws them, and never in a circle."""

import graphlib
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# The parts that each part may include, and with them all that those may.
USES: dict[str, list[str]] = {
    "common/base": [],
    "common/os": ["common/base"],
    "common/log": ["common/os"],
    "common/settings": ["common/os"],
    "common/maze": ["common/log", "common/settings"],
    "common/maze_files": ["common/maze"],
    "common/motion": ["common/maze"],
    "common/world": ["common/motion"],
    "common/protocol": ["common/world"],
    "common/net": ["common/protocol"],
    "common/http": ["common/net"],
    "common/router": ["common/net"],
    "common/autopilot": ["common/world"],
    "server/game": ["common/world"],
    "server/net": ["server/game", "common/net", "common/autopilot"],
    "server/records": ["server/net"],
    "server/service": ["server/records", "common/maze_files"],
    "server/web": ["server/service", "common/http"],
    "server/monitor": ["server/web"],
    "server/commands": ["server/service"],
    "server/app": ["common/router", "server/commands", "server/monitor"],
    "client/view": ["common/world"],
    "client/net": ["client/view", "common/net", "common/autopilot"],
    "client/bots": ["client/net", "common/http"],
    "client/overrides": ["common/os"],
    "client/gl": ["client/overrides", "common/log", "common/settings"],
    "client/input": ["client/view"],
    "client/render": ["client/view", "client/gl"],
    "client/audio": ["client/view"],
    "client/ui": ["client/gl"],
    "client/progress": ["client/ui", "client/view"],
    "client/hud": ["client/progress"],
    "client/inspector": ["client/ui", "client/render"],
    "client/menu": ["client/progress", "client/input", "common/net", "common/maze_files"],
    "client/local": ["common/net", "common/autopilot"],
    "client/app": ["common/router",
                   "client/local", "client/menu", "client/hud", "client/inspector", "client/audio",
                   "client/net", "common/autopilot"],
    "client/web": ["client/app"],
}

# The one include that leads from the client to the server.
ONLY_BRIDGE = ("client/local", "server/app/embedded.h")

# Headers that only some parts may include, by the start of their name.
RESERVED: dict[str, tuple[str, ...]] = {
    "enet/": ("common/net", "common/os"),
    "miniupnpc/": ("common/router",),
    "natpmp.h": ("common/router",),
    "sqlite3": ("server/records",),
    "http_parser.h": ("common/http",),
    "wslay/": ("common/http",),
    "sha1.h": ("common/http",),
    "qrencode.h": ("common/base",),
    "event2/": ("server/web", "server/monitor", "server/app"),
    "GLFW/": ("client/app", "client/input", "client/gl"),
    "glad/": ("client/gl", "client/render", "client/ui", "client/app"),
    "GLES": ("client/gl",),
    "assimp/": ("client/render",),
    "AL/": ("client/audio",),
}

# The simulation reads no clock and does no I/O.
PURE_PARTS = ("common/maze", "common/motion", "common/world", "common/autopilot", "server/game")
IMPURE_HEADERS = ("common/os/", "common/log/", "common/settings/settings.h")

# The headers of ISO C that mean the same everywhere, and the starts of the names of our libraries' headers. Anything
# else is a system header, and belongs in common/os, behind the headers that it offers.
PORTABLE_HEADERS = {f"{name}.h" for name in """assert ctype errno float inttypes limits math stdalign stdarg stdatomic
    stdbool stddef stdint stdio stdlib string uchar""".split()}
LIBRARY_HEADERS = (*RESERVED, "cJSON.h", "cglm/", "sodium.h", "stb/", "stb_", "utf8proc.h")
OWN_HEADERS = ("common/", "server/", "client/", "tests/")

MOST_SOURCES_IN_A_FOLDER = 20


def part_of(path: str) -> str | None:
    return next((str(folder) for folder in Path(path).parents if str(folder) in USES), None)


def reach(part: str) -> set[str]:
    return {part}.union(*map(reach, USES[part]))


def objection(source: str, header: str) -> str | None:
    part, other = part_of(source), part_of(header)
    if part is None:
        return "its folder is missing from tools/check_layers.py"
    if (part, header) == ONLY_BRIDGE:
        return None
    if header.startswith(OWN_HEADERS) and other not in reach(part):
        return f"{part} may not include {header}"
    if any(header.startswith(start) and part not in parts for start, parts in RESERVED.items()):
        return f"{header} is not for {part}"
    if part in PURE_PARTS and header.startswith(IMPURE_HEADERS):
        return f"{part} does no I/O, so it may not include {header}"
    if ".." in header or ((ROOT / source).parent / header).exists():
        return f"spell {header} from the root"
    knows_platform = part == "common/os" and (source.endswith(".c") or str(Path(source).parent) != part)
    if not (knows_platform or header in PORTABLE_HEADERS or header.startswith(OWN_HEADERS + LIBRARY_HEADERS)):
        return f"{header} is a system header, so it belongs behind the headers of common/os"
    if not knows_platform and header.startswith("common/os/") and header.count("/") > 2:
        return f"{header} belongs to one platform"
    return None


def faults(includes: dict[str, list[str]]) -> Iterator[str]:
    for source, headers in includes.items():
        yield from (f"{source}: {reason}" for header in headers if (reason := objection(source, header)))
    for folder, count in Counter(Path(source).parent for source in includes if source.endswith(".c")).items():
        if count > MOST_SOURCES_IN_A_FOLDER:
            yield f"{folder} holds {count} .c files: split it by subject"
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        yield "Include cycle: " + " <- ".join(error.args[1])


def main() -> int:
    sources = sorted(path for top in ("common", "server", "client") for path in (ROOT / top).rglob("*.[ch]"))
    pattern = re.compile(r'^\s*#\s*include\s*["<](.+?)[">]', re.MULTILINE)
    found = list(faults({str(path.relative_to(ROOT)): pattern.findall(path.read_text("utf-8")) for path in sources}))
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
