"""The checks that guard the project can themselves fail."""

import json
import runpy
import sys

import pytest

from harness import ROOT

pytestmark = pytest.mark.plain_build

sys.path.append(str(ROOT / "tools"))  # The tools import each other.
layers = runpy.run_path(str(ROOT / "tools/check_layers.py"))
runner = runpy.run_path(str(ROOT / "tools/run_tests.py"))


@pytest.mark.parametrize("includes, words", [
    ({"server/net/a.c": ["client/net/session.h"]}, "may not include"),
    ({"common/base/a.c": ["common/maze/maze.h"]}, "may not include"),
    ({"client/render/actors/a.c": ["common/net/udp/udp_transport.h"]}, "may not include"),
    ({"client/bots/a.c": ["GLFW/glfw3.h"]}, "is not for"),
    ({"server/game/a.c": ["common/os/clock.h"]}, "no I/O"),
    ({"server/app/a.c": ["unistd.h"]}, "system header"),
    ({"common/os/a.h": ["time.h"]}, "system header"),
    ({"client/app/a.c": ["common/os/posix/timespec.h"]}, "one platform"),
    ({"client/app/a.c": ["server/app/embedded.h"]}, "may not include"),
    ({"client/local/a.c": ["server/net/server.h"]}, "may not include"),
    ({f"common/base/{number}.c": [] for number in range(21)}, "split it"),
    ({"common/base/a.c": ["text.h"]}, "from the root"),
    ({"common/new/a.c": ["stdio.h"]}, "missing from"),
    ({"server/net/a.h": ["server/net/b.h"], "server/net/b.h": ["server/net/a.h"]}, "cycle"),
])
def test_includes_against_the_grain_are_found(includes, words):
    (fault,) = layers["faults"](includes)
    assert words in fault


def test_a_crash_counts_as_a_failure(tmp_path):
    programs = [("OK", "1..2\nok 1 - a\nok 2 # SKIP b\n"), ("FAIL", "not ok 1 - a\nnot ok 2 - b\n"),
                ("ERROR", "1..9\nok 1 - a\n"), ("TIMEOUT", "")]
    log = tmp_path / "log.json"
    log.write_text("\n".join(json.dumps({"result": result, "stdout": output}) for result, output in programs))
    assert runner["count_meson"](log) == {"passed": 2, "skipped": 1, "failed": 4}
    assert runner["run_counted"]([sys.executable, "-c", "exit(3)"], log, runner["count_meson"]) == {"failed": 1}
