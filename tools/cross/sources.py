"""Fetches and unpacks Debian source packages, and prints the folder of each.

They come from the mirror that this machine's apt uses, and apt checks their signatures. It works with lists of its own
for this, so it needs no root and leaves the machine's settings alone.
"""

import argparse
import fcntl
import functools
import shutil
import subprocess
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "build-cross" / "sources"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# Some mirrors lack files of the older release. The newer one is asked for those.
RELEASES = "bookworm", "trixie"


def find_mirror() -> str:
    """The mirror from which this machine's apt gets Debian itself."""
    command = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    mirrors = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.split()
    if not mirrors:
        sys.exit("This build needs Debian's source packages, and this machine's apt knows no Debian mirror. On Debian, "
                 "run apt-get update. Elsewhere, see Other systems in the README.")
    return mirrors[0]


@functools.cache
def apt_for(release: str) -> list[str]:
    """An apt-get command that knows the source packages of one release, and nothing else."""
    state = SOURCES / ".apt" / release
    (state / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    (state / "sources.list").write_text(f"deb-src [signed-by={KEYRING}] {find_mirror()} {release} main\n")
    (state / "apt.conf").write_text(f"""
        Dir::Etc::SourceList "{state}/sources.list";
        Dir::Etc::SourceParts "-";
        Dir::State::Lists "{state}/lists";
        Dir::State::Status "/dev/null";
        Dir::Cache "{state}";
        APT::Sandbox::User "root";
        #clear APT::Update;
    """)
    apt = ["apt-get", "-qq", "-c", str(state / "apt.conf")]
    subprocess.run([*apt, "--error-on=any", "update"], stdout=sys.stderr, check=True)
    return apt


def download(package: str, folder: Path) -> Path:
    """Returns the package's .dsc file, which names its other files."""
    errors = []
    for release in RELEASES:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        result = subprocess.run([*apt_for(release), "source", "--only-source", "--download-only", package], cwd=folder,
                                capture_output=True, encoding="utf-8", check=False)
        if result.returncode == 0:
            return next(folder.glob("*.dsc"))
        errors.append(f"From {release}:\n{result.stderr}")
    sys.exit(f"Cannot fetch the source package {package}.\n" + "".join(errors))


def fetch(package: str) -> Path:
    """Returns the folder of the package's source, with Debian's patches applied. Its licence is debian/copyright."""
    folder = SOURCES / package
    SOURCES.mkdir(parents=True, exist_ok=True)
    with open(SOURCES / ".lock", "w", encoding="utf-8") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            print(f"Fetching the source of {package}", file=sys.stderr, flush=True)
            scratch = SOURCES / ".download"
            # The folder gets its name last, so that an interrupted run leaves no half of it to be reused.
            subprocess.run(["dpkg-source", "-q", "--no-check", "--extract", download(package, scratch), "unpacked"],
                           cwd=scratch, stdout=subprocess.DEVNULL, check=True)
            (scratch / "unpacked").rename(folder)
            shutil.rmtree(scratch)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", metavar="package", help="a source package, such as libsodium")
    for package in parser.parse_args().packages:
        print(fetch(package))


if __name__ == "__main__":
    main()
