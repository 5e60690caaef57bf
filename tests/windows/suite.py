"""Builds the package for Windows, and runs what is in it under Wine. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

import wine  # noqa: E402
from cross.windows import WORK, compile_targets, make_package  # noqa: E402
from harness import Display  # noqa: E402
from tally import PYTEST, count_pytest, report, run_counted  # noqa: E402

# Wine gets a network with loopback alone, and a folder of its own for X's sockets. No process outlives the tests.
ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc", "sh", "-ec",
            'ip link set lo up; mkdir -p /tmp/.X11-unix; mount -t tmpfs tmpfs /tmp/.X11-unix; "$@"; exit', "sh"]
INSIDE = "--inside"


def run_tests(arguments):
    log = WORK / "results.xml"
    with Display(wine.SCREEN) as screen:
        os.environ["DISPLAY"] = os.environ["WINE_DISPLAY"] = screen.name
        wine.boot()
        # The programs' tests share the screen, the keyboard and AppData, so one worker runs them in turn.
        pytest = [*PYTEST, "-n", "2", "--dist=loadfile", f"--junitxml={log}", "tests/windows", *arguments]
        tally = run_counted(pytest, log, count_pytest)
        wine.shut_down()
    shutil.rmtree(wine.LAUNCHERS, ignore_errors=True)
    return report(tally)


def main():
    if sys.argv[1:2] == [INSIDE]:
        return run_tests(sys.argv[2:])
    compile_targets()
    wine.unpack(make_package())
    return subprocess.run([*ISOLATED, sys.executable, __file__, INSIDE, *sys.argv[1:]], check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
