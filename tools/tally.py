"""Counts the tests that passed, failed and were skipped, for the line with which every suite ends."""

import json
import re
import subprocess
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
PYTEST = ["/usr/bin/python3", "-m", "pytest", "-ra", "--tb=short"]

Tally = Counter[str]
Command = Sequence[str | Path]


def count_meson(log: Path) -> Tally:
    """Counts each case of each program, and a program that failed without naming a case as one."""
    tally = Tally()
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        lines = re.findall(r"^(not )?ok \d+(.*)", program.get("stdout", ""), re.MULTILINE)
        cases = Tally("skipped" if "# SKIP" in rest else "failed" if bad else "passed" for bad, rest in lines)
        outcome = {"OK": "passed", "SKIP": "skipped"}.get(program["result"], "failed")
        cases[outcome] = max(cases[outcome], 1)
        tally += cases
    return tally


def count_pytest(log: Path) -> Tally:
    def outcome(case: ElementTree.Element) -> str:
        notes = {child.tag for child in case}
        return "failed" if notes & {"failure", "error"} else "skipped" if "skipped" in notes else "passed"

    return Tally(map(outcome, ElementTree.parse(log).iter("testcase")))


def at_least_one_failure_unless(succeeded: bool, tally: Tally) -> Tally:
    """A command may fail, as when a build does, without any test having failed."""
    return tally if succeeded else tally | Tally(failed=1)


def run_counted(command: Command, log: Path, count: Callable[[Path], Tally], output: IO[str] | None = None) -> Tally:
    """Runs a command that writes its results to `log`. What it prints goes to `output`, if that is given."""
    log.unlink(missing_ok=True)
    status = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                            check=False).returncode
    return at_least_one_failure_unless(status == 0, count(log) if log.exists() else Tally())


def run_suite(command: Command) -> Tally:
    """Runs a command that ends with a `report`, and passes its output on as it comes."""
    lines = []
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8",
                          errors="replace") as process:
        for line in process.stdout or []:
            print(line, end="", flush=True)
            lines.append(line)
    figures = re.search(r"^(?:(\d+) skipped\n)?(\d+) passed, (\d+) failed\n\Z", "".join(lines[-2:]), re.MULTILINE)
    if figures is None:
        return Tally(failed=1)
    skipped, passed, failed = map(int, figures.groups("0"))
    return at_least_one_failure_unless(process.returncode == 0, Tally(skipped=skipped, passed=passed, failed=failed))


def report(tally: Tally) -> int:
    """Prints a suite's last lines, and returns its exit status."""
    if tally["skipped"]:
        print(f"{tally['skipped']} skipped")
    print(f"{tally['passed']} passed, {tally['failed']} failed")
    return 1 if tally["failed"] else 0
