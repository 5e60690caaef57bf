"""Runs Meson's tests and the end-to-end tests of one build folder, and adds up the results."""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
SERVER_TESTS = "tests/e2e/test_server_*.py"
VIRTUAL_SCREEN = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24 -noreset"]


def count_meson(log: Path) -> Counter[str]:
    """Counts each case of each program, and a program that failed without naming a case as one."""
    tally: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        lines = re.findall(r"^(not )?ok \d+(.*)", program.get("stdout", ""), re.MULTILINE)
        cases = Counter("skipped" if "# SKIP" in rest else "failed" if bad else "passed" for bad, rest in lines)
        outcome = {"OK": "passed", "SKIP": "skipped"}.get(program["result"], "failed")
        cases[outcome] = max(cases[outcome], 1)
        tally += cases
    return tally


def count_pytest(log: Path) -> Counter[str]:
    def outcome(case: ElementTree.Element) -> str:
        notes = {child.tag for child in case}
        return "failed" if notes & {"failure", "error"} else "skipped" if "skipped" in notes else "passed"

    return Counter(map(outcome, ElementTree.parse(log).iter("testcase")))


def run_counted(command: list[str], log: Path, count: Callable[[Path], Counter[str]]) -> Counter[str]:
    log.unlink(missing_ok=True)
    status = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, check=False).returncode
    tally = count(log) if log.exists() else Counter()
    if status != 0:
        tally["failed"] = max(tally["failed"], 1)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--sanitized", action="store_true", help="leave out what needs a window or a plain build")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    os.environ["SNOWMAZE_BUILD"] = str(build)
    logs = build / "meson-logs"

    meson = ["meson", "test", "-C", str(build), "--no-rebuild", "--print-errorlogs", "--logbase", "tests"]
    pytest = [sys.executable, "-m", "pytest", "-ra", "--tb=short", "-p", "no:cacheprovider"]
    if arguments.sanitized:
        meson += ["--no-suite", "window"]
        pytest += ["-m", "not window and not plain_build"]
    else:
        meson = VIRTUAL_SCREEN + meson

    tally = run_counted(meson, logs / "tests.json", count_meson)
    # The server's tests spend their time waiting, so they run side by side. The others need the processor.
    for log, selection in [
        (logs / "e2e-server.xml", ["-n", "4", *map(str, sorted(ROOT.glob(SERVER_TESTS)))]),
        (logs / "e2e.xml", ["tests/e2e", f"--ignore-glob={SERVER_TESTS}"]),
    ]:
        tally += run_counted([*pytest, f"--junitxml={log}", *selection], log, count_pytest)
    if tally["skipped"]:
        print(f"{tally['skipped']} skipped")
    print(f"{tally['passed']} passed, {tally['failed']} failed")
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
