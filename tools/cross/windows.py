"""Builds Snowmaze for Windows, and packs it, with the page that was built before, into a zip in build-package/."""

import argparse
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

from cross.sources import fetch
from cross.web import PAGE
from cross.windows_libraries import CMOCKA, PREFIX, SHIPPED, WORK, build_library, version

ROOT = Path(__file__).resolve().parents[2]
BUILD = WORK / "snowmaze"
PACKAGES = ROOT / "build-package"
PROGRAMS = "snowmaze.exe", "snowmaze-server.exe", "snowmaze-bots.exe"
# With these folders, the programs are installed beside their data.
OPTIONS = "--prefix=/", "--bindir=snowmaze", "--datadir=.", "-Ddebug=false", "-Dtests=enabled"
RUNTIME_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")
COMMON_LICENCES = Path("/usr/share/common-licenses")

NOTICE = """\
Snowmaze uses the libraries below. The file of each name here says who wrote it, and under what terms.
Each was built from the Debian source package of that name and version.

{libraries}

OpenAL32.dll and qrencode.dll are under the GNU Lesser General Public License, whose text is here too.
You may replace them with builds of your own. Their source is in {sources},
which is published beside this zip file, and tools/cross in Snowmaze's source builds them.
"""


def compile_targets(*targets: str) -> None:
    """With no targets, it builds the tests too."""
    for library in *SHIPPED, CMOCKA:
        build_library(library)
    if not (BUILD / "build.ninja").exists():
        constants = WORK / "constants.ini"
        constants.write_text(f"[constants]\nlibraries = '{PREFIX}'\n", encoding="utf-8")
        subprocess.run(["meson", "setup", BUILD, ROOT, "--cross-file", constants,
                        "--cross-file", Path(__file__).with_suffix(".ini"), *OPTIONS], check=True)
    subprocess.run(["ninja", "-C", BUILD, *targets], check=True)


def install_game(staging: Path) -> Path:
    """Returns the folder that holds the programs and their data."""
    subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--strip", "--destdir", staging],
                   check=True)
    game = staging / "snowmaze"
    (staging / "doc" / "snowmaze" / "docs").rename(game / "docs")
    shutil.copy(ROOT / "LICENSE", game / "LICENSE.txt")
    # Meson installs the page only if it was there when the build folder was set up.
    shutil.copytree(PAGE, game / "web", dirs_exist_ok=True)
    for library in (PREFIX / "bin").glob("*.dll"):
        shutil.copy(library, game)
    return game


def install_licences(folder: Path, sources: Path) -> None:
    folder.mkdir()
    for library in SHIPPED:
        shutil.copy(fetch(library.package) / "debian" / "copyright", folder / f"{library.package}.txt")
    shutil.copy(RUNTIME_LICENCE, folder / "mingw-w64.txt")
    for name in "LGPL-2", "LGPL-2.1", "Apache-2.0":  # Debian's files refer to these rather than quote them.
        shutil.copy(COMMON_LICENCES / name, folder / f"{name}.txt")
    libraries = "\n".join(f"  {library.package} {version(library)}" for library in SHIPPED)
    (folder / "README.txt").write_text(NOTICE.format(libraries=libraries, sources=sources.name), encoding="utf-8")


def pack_lgpl_sources(archive: Path) -> None:
    """Whoever hands out such a library has to offer its source from the same place."""
    with tarfile.open(archive, "w:gz") as packed:
        for library in SHIPPED:
            if library.is_lgpl:
                packed.add(fetch(library.package), library.package)


def make_package() -> Path:
    """Returns the zip file."""
    compile_targets(*PROGRAMS)
    project = json.loads((BUILD / "meson-info" / "intro-projectinfo.json").read_text(encoding="utf-8"))
    name = f"snowmaze-{project['version']}"
    sources = PACKAGES / f"{name}-lgpl-sources.tar.gz"
    staging = WORK / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    PACKAGES.mkdir(exist_ok=True)

    game = install_game(staging).rename(staging / name)
    install_licences(game / "licences", sources)
    pack_lgpl_sources(sources)
    return Path(shutil.make_archive(str(PACKAGES / f"{name}-windows"), "zip", staging, name))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(make_package())


if __name__ == "__main__":
    main()
