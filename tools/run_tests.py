"""Runs Meson's tests and the end-to-end tests of one build folder side by side, and adds up the results."""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tally import PYTEST, Tally, count_meson, count_pytest, report, run_counted

VIRTUAL_SCREEN = ["xvfb-run", "-a", "-s", "-screen 0 1280x720x24 -noreset"]
# The tests without a window spend their time waiting. Each window takes a share of the processor.
SERVER_WORKERS = 4
WINDOW_WORKERS = 2


def run_meson(build: Path, with_windows: bool) -> Tally:
    meson = ["meson", "test", "-C", str(build), "--no-rebuild", "--print-errorlogs", "--logbase", "tests"]
    command = [*VIRTUAL_SCREEN, *meson] if with_windows else [*meson, "--no-suite", "window"]
    return run_counted(command, build / "meson-logs/tests.json", count_meson)


def run_pytest(markers: str, workers: int, log: Path) -> tuple[Tally, str]:
    """Returns the output too, so that it can be printed in one piece."""
    command = [*PYTEST, "-m", markers, "-n", str(workers), f"--junitxml={log}", "tests/e2e"]
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        tally = run_counted(command, log, count_pytest, output)
        output.seek(0)
        return tally, output.read()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--instrumented", action="store_true",
                        help="for sanitizers and coverage: leave out what needs a window or a plain build")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    os.environ["SNOWMAZE_BUILD"] = str(build)
    os.environ["MESA_SHADER_CACHE_DIR"] = str(build / "tests")  # Meson's tests keep their shaders there too.
    logs = build / "meson-logs"

    if arguments.instrumented:
        groups = [("not window and not plain_build", SERVER_WORKERS, logs / "e2e.xml")]
    else:
        groups = [("not window", SERVER_WORKERS, logs / "e2e.xml"), ("window", WINDOW_WORKERS, logs / "e2e-window.xml")]
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(run_pytest, *group) for group in groups]
        total = run_meson(build, with_windows=not arguments.instrumented)
        print("Waiting for the end-to-end tests, which have been running meanwhile.", flush=True)
        for run in runs:
            tally, output = run.result()
            print(output, end="", flush=True)
            total += tally
    return report(total)


if __name__ == "__main__":
    sys.exit(main())
