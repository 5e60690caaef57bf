"""Builds the libraries for Windows, from their Debian sources, into a folder where Meson finds them.

Most are compiled straight from a list of files. Their own builds would spend minutes on asking what Windows has, and
then make tools and variants that the game does not use.
"""

import os
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from cross.sources import SOURCES, fetch

TARGET = "x86_64-w64-mingw32"
# Only the compilers with POSIX threads have the std::thread that OpenAL Soft needs.
CC, CXX = f"{TARGET}-gcc-posix", f"{TARGET}-g++-posix"
WORK = SOURCES.parent / "windows"
PREFIX = WORK / "prefix"


@dataclass(frozen=True)
class Library:
    """The fields are lists of words. Paths are patterns, relative to the source package."""

    package: str
    names: str  # What pkg-config calls it. The first, less "lib", is also what the linker calls it.
    sources: str = ""
    headers: str = ""  # Files and folders. PATTERN=FOLDER puts them in a folder of that name.
    flags: str = ""  # For compiling it.
    user_flags: str = ""  # For compiling it, and whatever uses it.
    system_libraries: str = ""
    prepare: str = ""  # A shell command that generates files. It runs in the build folder, and knows $SOURCE.
    is_lgpl: bool = False  # It becomes a DLL, because that licence wants users to be able to replace it.


CMOCKA_HAS = "MALLOC_H INTTYPES_H SIGNAL_H STRINGS_H IO_H SNPRINTF VSNPRINTF GCC_THREAD_LOCAL_STORAGE"

CMOCKA = Library("cmocka", "cmocka", "src/cmocka.c", "include/cmocka.h",
                 flags="-I$SOURCE/include " + " ".join(f"-DHAVE_{feature}" for feature in CMOCKA_HAS.split()))
OPENAL = Library("openal-soft", "openal", headers="include/AL", is_lgpl=True)
SHIPPED = [
    OPENAL,
    Library("cglm", "cglm", headers="include/cglm"),
    Library("cjson", "libcjson", "cJSON.c", "cJSON.h", user_flags="-DCJSON_HIDE_SYMBOLS"),
    Library("enet", "libenet", "*.c", "include/enet", system_libraries="ws2_32 winmm"),
    Library("glfw3", "glfw3",
            "src/context.c src/init.c src/input.c src/monitor.c src/vulkan.c src/window.c src/win32_*.c "
            "src/wgl_context.c src/egl_context.c src/osmesa_context.c", "include/GLFW",
            # The second asks a laptop with two graphics processors for the faster.
            flags="-D_GLFW_WIN32 -D_GLFW_USE_HYBRID_HPG -DUNICODE", system_libraries="gdi32"),
    Library("http-parser", "http_parser", "http_parser.c", "http_parser.h"),
    Library("libevent", "libevent_core libevent_extra",
            "buffer.c buffer_iocp.c bufferevent.c bufferevent_[!o]*.c event.c event_iocp.c evdns.c evmap.c "
            "evthread.c evthread_win32.c evutil*.c http.c listener.c log.c signal.c strlcpy.c win32select.c",
            "include/event2 WIN32-Code/nmake/event2", flags="-I$SOURCE/WIN32-Code -I$SOURCE/WIN32-Code/nmake "
            "-I$SOURCE/compat -DEVENT__HAVE_STRTOK_R", user_flags="-DEVENT__HAVE_STDINT_H -DEVENT__HAVE_SYS_TIME_H",
            system_libraries="ws2_32 iphlpapi"),
    Library("libmd", "libmd", "src/sha1.c", "include/sha1.h", flags="-DBYTE_ORDER=1234 -DLITTLE_ENDIAN=1234",
            prepare="touch config.h"),
    Library("libnatpmp", "natpmp", "natpmp.c getgateway.c wingettimeofday.c", "natpmp.h natpmp_declspec.h",
            flags="-DWIN32", user_flags="-DNATPMP_STATICLIB -DENABLE_STRNATPMPERR", system_libraries="ws2_32 iphlpapi"),
    Library("libsodium", "libsodium", "src/libsodium/**/*.c",
            "src/libsodium/include/sodium* builds/msvc/version.h=sodium",
            flags="-I../prefix/include/sodium -DCONFIGURED -DNATIVE_LITTLE_ENDIAN -DHAVE_TI_MODE -fno-strict-aliasing",
            user_flags="-DSODIUM_STATIC"),
    Library("libstb", "stb", headers="stb_*.h"),
    Library("miniupnpc", "miniupnpc",
            "src/addr_is_reserved.c src/connecthostport.c src/igd_desc_parse.c src/minisoap.c src/minissdpc.c "
            "src/miniupnpc.c src/miniwget.c src/minixml.c src/portlistingparse.c src/receivedata.c "
            "src/upnp[cder][a-z]*.c",
            "include/*.h=miniupnpc", flags="-I$SOURCE/include -DMINIUPNPC_SET_SOCKET_TIMEOUT",
            user_flags="-DMINIUPNP_STATICLIB", system_libraries="ws2_32 iphlpapi",
            prepare="sed \"s|OS/version|Windows|; s|\\\"version|\\\"$(cat $SOURCE/VERSION)|\" "
                    "$SOURCE/miniupnpcstrings.h.in >miniupnpcstrings.h"),
    Library("qrencode", "libqrencode", "bitstream.c *mask.c *spec.c qrencode.c qrinput.c rsecc.c split.c", "qrencode.h",
            flags="-DSTATIC_IN_RELEASE=static -DMAJOR_VERSION=4 -DMINOR_VERSION=1 -DMICRO_VERSION=1 "
                  "-DVERSION='\"4.1.1\"'", is_lgpl=True),
    Library("sqlite3", "sqlite3", "$BUILD/sqlite3.c", "$BUILD/sqlite3.h", flags="-O1 -DSQLITE_OMIT_LOAD_EXTENSION",
            prepare="make -s -f $SOURCE/Makefile.linux-gcc TOP=$SOURCE OPTS= sqlite3.c"),
    Library("utf8proc", "libutf8proc", "utf8proc.c", "utf8proc.h", user_flags="-DUTF8PROC_STATIC"),
    Library("wslay", "libwslay", "lib/*.c", "lib/includes/wslay/wslay.h=wslay $BUILD/wslayver.h=wslay",
            flags="-DHAVE_WINSOCK2_H", system_libraries="ws2_32",
            prepare="cp $SOURCE/lib/includes/wslay/wslayver.h.in wslayver.h"),
    # assimp needs the two before it.
    Library("utfcpp", "utfcpp", headers="source/*"),
    Library("zlib", "zlib", "adler32.c crc32.c inf*.c zutil.c contrib/minizip/ioapi.c contrib/minizip/unzip.c",
            "zconf.h zlib.h contrib/minizip/ioapi.h contrib/minizip/unzip.h", flags="-DNOUNCRYPT"),
    Library("assimp", "assimp", "$BUILD/*.cpp", "include/assimp $BUILD/config.h=assimp",
            flags="-O1 -Wa,-mbig-obj -include left_out.h -I$SOURCE -I$SOURCE/code -I$SOURCE/contrib/pugixml/src "
                  "-I$SOURCE/contrib/rapidjson/include -DNDEBUG -DASSIMP_BUILD_NO_EXPORT -DASSIMP_BUILD_NO_OWN_ZLIB "
                  "-DRAPIDJSON_HAS_STDSTRING -DRAPIDJSON_NOMEMBERITERATORCLASS", system_libraries="zlib stdc++",
            prepare=Path(__file__).with_name("prepare_assimp.sh").read_text(encoding="utf-8")),
]


def run(*command: str | Path) -> None:
    """Shows what the command says only if it fails."""
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", check=False)
    if result.returncode != 0:
        raise SystemExit(f"{result.stdout}\nThis failed: {shlex.join(map(str, command))}")


def find(pattern: str, source: Path, build: Path) -> list[Path]:
    folder = build if pattern.startswith("$BUILD/") else source
    paths = sorted(folder.glob(pattern.removeprefix("$BUILD/")))
    if not paths:
        raise SystemExit(f"There is no {pattern} in {folder}.")
    return paths


def link_name(library: Library) -> str:
    return library.names.split()[0].removeprefix("lib")


def system_flags(library: Library) -> str:
    return " ".join(f"-l{name}" for name in library.system_libraries.split())


def install_headers(library: Library, source: Path, build: Path) -> None:
    for pattern, _, folder in (word.partition("=") for word in library.headers.split()):
        place = PREFIX / "include" / folder
        place.mkdir(exist_ok=True)
        for path in find(pattern, source, build):
            if path.is_dir():
                shutil.copytree(path, place / path.name, dirs_exist_ok=True)
            else:
                shutil.copy2(path, place)


def compile_sources(library: Library, source: Path, build: Path) -> None:
    def escaped(path: Path) -> str:
        return str(path).replace(" ", "$ ")

    name = link_name(library)
    files = [path for pattern in library.sources.split() for path in find(pattern, source, build)]
    objects = [f"{number}-{path.stem}.o" for number, path in enumerate(files)]
    link = (f"{CC} -shared -static -s -o ../prefix/bin/{name}.dll -Wl,--out-implib,$out $in {system_flags(library)}"
            if library.is_lgpl else f"rm -f $out && {TARGET}-ar rcs $out $in")
    (build / "build.ninja").write_text("\n".join([
        f"SOURCE = {os.path.relpath(source, build)}",
        "rule compile",
        f"  command = {CC} -O2 -w -I. -I../prefix/include {library.flags} {library.user_flags} -c $in -o $out",
        "rule link",
        f"  command = {link}",
        *(f"build {output}: compile {escaped(path)}" for output, path in zip(objects, files)),
        f"build ../prefix/lib/lib{name}.a: link {' '.join(objects)}\n",
    ]))
    run("ninja", "-C", build, f"-j{os.cpu_count()}")


def compile_openal(source: Path, build: Path) -> None:
    """It keeps WASAPI, which every Windows has, and the writer of WAV files, by which the tests listen."""
    unwanted = ("UTILS EXAMPLES EAX UPDATE_BUILD_VERSION BACKEND_WINMM BACKEND_DSOUND BACKEND_PIPEWIRE "
                "BACKEND_PULSEAUDIO BACKEND_JACK BACKEND_PORTAUDIO")
    run("cmake", "-S", source, "-B", build, "-G", "Ninja", "-DCMAKE_SYSTEM_NAME=Windows", f"-DCMAKE_C_COMPILER={CC}",
        f"-DCMAKE_CXX_COMPILER={CXX}", f"-DCMAKE_RC_COMPILER={TARGET}-windres", "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG", "-DCMAKE_SHARED_LINKER_FLAGS=-static -s",
        "-DALSOFT_REQUIRE_WASAPI=ON", *(f"-DALSOFT_{option}=OFF" for option in unwanted.split()))
    run("ninja", "-C", build, f"-j{os.cpu_count()}")
    shutil.copy2(build / "OpenAL32.dll", PREFIX / "bin")
    shutil.copy2(build / "libOpenAL32.dll.a", PREFIX / "lib" / "libopenal.a")


def describe_to_pkg_config(library: Library) -> None:
    libraries = f"-l{link_name(library)} {system_flags(library)}" if library.sources or library is OPENAL else ""
    for name in library.names.split():
        (PREFIX / "lib" / "pkgconfig" / f"{name}.pc").write_text(
            f"Name: {name}\nDescription:\nVersion: {version(library)}\n"
            f"Cflags: {library.user_flags}\nLibs: {libraries}\n")


def version(library: Library) -> str:
    """The version of the Debian package, from the first line of its changelog."""
    with open(fetch(library.package) / "debian" / "changelog", encoding="utf-8") as changelog:
        return changelog.readline().split()[1].strip("()").split(":")[-1]


def build_library(library: Library) -> None:
    """Does nothing if the library was built by the same row before."""
    build = WORK / library.package
    stamp = build / "built-from"
    if stamp.exists() and stamp.read_text() == repr(library):
        return
    source = fetch(library.package)
    print(f"Building {library.package} for Windows", flush=True)
    for folder in build, PREFIX / "bin", PREFIX / "include", PREFIX / "lib" / "pkgconfig":
        folder.mkdir(parents=True, exist_ok=True)
    run("env", "-C", build, f"SOURCE={os.path.relpath(source, build)}", "sh", "-ec", library.prepare)
    install_headers(library, source, build)
    if library is OPENAL:
        compile_openal(source, build)
    elif library.sources:
        compile_sources(library, source, build)
    describe_to_pkg_config(library)
    stamp.write_text(repr(library))
