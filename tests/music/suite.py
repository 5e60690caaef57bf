"""Records the real client's music through a whole loop of each tune, and measures it. Arguments go to pytest."""

import sys

from tally import PYTEST, ROOT, count_pytest, report, run_counted


def main():
    log = ROOT / "build-tools/music.xml"
    # The recordings are made in real time, so they run side by side. What they print is the figures.
    pytest = [*PYTEST, "-rP", "-n", "2", f"--junitxml={log}", "tests/music", *sys.argv[1:]]
    return report(run_counted(pytest, log, count_pytest))


if __name__ == "__main__":
    sys.exit(main())
