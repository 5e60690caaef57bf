"""Builds the browser's client, and leaves the page in build-web/page/."""

import argparse
import fcntl
import gzip
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from cross.models import bake_models
from cross.sources import fetch
from cross.web_libraries import PREFIX, build_libraries

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "build-web"
WASM = OUT / "wasm"
PAGE = OUT / "page"

JPEG_QUALITY = 80
PREVIEW_REDUCTION = 8  # A preview of a texture is this many times narrower.
# The source packages whose code is in the page. Of the first two it holds only what their headers define.
CREDITED = "cglm", "libstb", "cjson", "libsodium", "sqlite3", "utf8proc"

# Meson 1.0 does not know that emcc takes -std=c17.
CROSS_FILE = f"""
[binaries]
c = 'emcc'
ar = 'emar'
pkgconfig = 'pkg-config'
[properties]
pkg_config_libdir = '{PREFIX}/lib/pkgconfig'
[built-in options]
c_std = 'none'
c_args = ['-std=c17', '-isystem{PREFIX}/include']
[host_machine]
system = 'emscripten'
cpu_family = 'wasm32'
cpu = 'wasm32'
endian = 'little'
"""


def compile_game(*targets: str) -> None:
    os.environ["NODE_PATH"] = "/usr/share/nodejs"  # Debian's Emscripten finds its own modules only with this.
    build_libraries()
    if not (WASM / "build.ninja").exists():
        (OUT / "emscripten.ini").write_text(CROSS_FILE, encoding="utf-8")
        subprocess.run(["meson", "setup", WASM, ROOT, "--cross-file", OUT / "emscripten.ini", "-Ddebug=false",
                        "-Doptimization=2", "-Dassimp=disabled", "-Dtests=enabled"], stdout=sys.stderr, check=True)
    subprocess.run(["ninja", "-C", WASM, *targets], stdout=sys.stderr, check=True)


def as_jpeg(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    # Normal maps hold their detail in the colours, which JPEG would otherwise keep at half the resolution.
    image.save(encoded, "JPEG", quality=JPEG_QUALITY, subsampling=0, optimize=True)
    return encoded.getvalue()


def textures(reduction: int) -> Iterator[tuple[str, bytes]]:
    """As PNG the textures alone would be twice the whole download. See client/gl/image.h for the second file."""
    for path in sorted((ROOT / "assets" / "textures").iterdir()):
        name = f"assets/textures/{path.stem}.jpg"
        with Image.open(path) as image:
            yield name, as_jpeg(image.convert("RGB").reduce(reduction))
            if image.mode == "RGBA":
                yield f"{name}.alpha", as_jpeg(image.getchannel("A").reduce(reduction))


def game_files(native_build: Path) -> Iterator[tuple[str, bytes]]:
    """All that play needs. Its textures are previews, which the page replaces once play has begun."""
    yield from textures(PREVIEW_REDUCTION)
    for path in sorted(path for top in ("assets", "shaders") for path in (ROOT / top).rglob("*") if path.is_file()):
        name = path.relative_to(ROOT).as_posix()
        if name.endswith(".json"):
            yield name, re.sub(rb'("textures/\w+)\.png"', rb'\1.jpg"', path.read_bytes())
        elif not name.startswith(("assets/models/", "assets/textures/")):
            yield name, path.read_bytes()
    with tempfile.TemporaryDirectory() as baked:
        bake_models(native_build, Path(baked))
        yield from ((f"assets/models/{path.name}", path.read_bytes()) for path in sorted(Path(baked).iterdir()))


def pack(files: dict[str, bytes]) -> bytes:
    """client/web/page/files.js unpacks this."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def licences() -> bytes:
    files = {"Snowmaze": ROOT / "LICENSE", "Inter": ROOT / "assets" / "fonts" / "LICENSE.txt",
             "Emscripten": Path("/usr/share/doc/emscripten/copyright"),
             **{package: fetch(package) / "debian" / "copyright" for package in CREDITED}}
    return b"\n".join(f"==== {name}\n\n".encode() + path.read_bytes() for name, path in files.items())


def page_files(native_build: Path) -> dict[str, bytes]:
    source = ROOT / "client" / "web"
    files = {path.name: path.read_bytes() for path in (source / "page").iterdir() if path.suffix in (".html", ".js")}
    files |= {name: (WASM / "client" / "web" / name).read_bytes() for name in ("snowmaze.js", "snowmaze.wasm")}
    files["snowmaze.data"] = pack(dict(game_files(native_build)))
    files["textures.data"] = pack(dict(textures(1)))
    files["icon.svg"] = (ROOT / "packaging" / "snowmaze.svg").read_bytes()
    files["licences.txt"] = licences()
    size = len(files["snowmaze.data"]) + len(files["snowmaze.wasm"])
    files["index.html"] = files["index.html"].replace(b"@BYTES@", str(size).encode())
    return files


def write_page(files: dict[str, bytes]) -> None:
    """Each file gets a compressed copy, which the server sends to the browsers that take it."""
    shutil.rmtree(PAGE, ignore_errors=True)
    PAGE.mkdir()
    for name, content in files.items():
        (PAGE / name).write_bytes(content)
        (PAGE / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def write_package() -> Path:
    about = json.loads((WASM / "meson-info" / "intro-projectinfo.json").read_text("utf-8"))
    path = ROOT / "build-package" / f"snowmaze-{about['version']}-web.zip"
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for file in sorted(PAGE.iterdir()):
            package.write(file, f"{path.stem}/{file.name}")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("native_build", type=Path, help="a build folder with the client, in which the models are baked")
    parser.add_argument("--package", action="store_true", help="also write the page as a .zip in build-package/")
    parser.add_argument("--tests", action="store_true", help="also build the tests that run as WebAssembly")
    arguments = parser.parse_args()
    OUT.mkdir(exist_ok=True)
    with open(OUT / "run.lock", "w", encoding="utf-8") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            compile_game(*([] if arguments.tests else ["client/web/snowmaze.js"]))
            write_page(page_files(arguments.native_build))
        except subprocess.CalledProcessError as error:
            sys.exit(f"The page was not built, because {error.cmd[0]} failed.")
        if arguments.package:
            print(write_package())


if __name__ == "__main__":
    main()
