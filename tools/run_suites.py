"""Runs the plain tests and then each of the named suites, and adds up the results."""

import sys
import time

from tally import ROOT, Tally, report, run_suite


def main() -> int:
    total = Tally()
    summary = []
    for arguments in [["test"], *(["test", suite] for suite in sys.argv[1:])]:
        print("\n==== ./run", *arguments, flush=True)
        began = time.monotonic()
        tally = run_suite([ROOT / "run", *arguments])
        minutes, seconds = divmod(round(time.monotonic() - began), 60)
        summary.append(f"{minutes:3}:{seconds:02}  ./run {' '.join(arguments)}{'  FAILED' if tally['failed'] else ''}")
        print(summary[-1], flush=True)
        total += tally
    print("\n==== All suites", *summary, sep="\n")
    return report(total)


if __name__ == "__main__":
    sys.exit(main())
