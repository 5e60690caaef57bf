"""A Windows machine made of Wine, whose user has unpacked the zip file on the desktop."""

import os
import shlex
import shutil
import subprocess
import zipfile

from cross.windows import WORK

USER = "홈 José"
PREFIX = WORK / "wine"
PROFILE = PREFIX / "drive_c" / "users" / USER
GAME = PROFILE / "Games" / "Snowmaze"
ROAMING, LOCAL = (PROFILE / "AppData" / kind / "snowmaze" for kind in ("Roaming", "Local"))
LAUNCHERS = WORK / "launchers"
SCREEN = "1280x720"
# Wine must neither offer to download .NET and a browser, nor put entries in this machine's menus.
ENVIRONMENT = {"WINEPREFIX": str(PREFIX), "USER": USER, "HOME": str(WORK), "LC_ALL": "C.UTF-8", "WINEDEBUG": "-all",
               "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}

# Wine's DirectWrite looks for Tahoma for Latin, for a fixed Noto font for each other script, and for none for emoji. So
# the game's first choice of font is replaced by Firefox's emoji, which are in the same format as those of Windows.
EMOJI_FONT = "/usr/lib/firefox-esr/fonts/TwemojiMozilla.ttf"
FONT_REPLACEMENTS = {"Segoe UI": "Twemoji Mozilla", "Tahoma": "DejaVu Sans",
                     **{f"Noto Sans CJK {region}": "WenQuanYi Micro Hei" for region in ("JP", "KR", "SC", "TC")}}


def wine(*arguments, program="wine"):
    subprocess.run([program, *arguments], env=os.environ | ENVIRONMENT, stdin=subprocess.DEVNULL, check=True)


def boot():
    """Wine's own services start here, where they inherit no pipe that a test would wait on."""
    PREFIX.mkdir(exist_ok=True)
    wine("--persistent", program="wineserver")
    wine("wineboot")
    wine("reg", "add", r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts", "/v", "Twemoji Mozilla (TrueType)",
         "/d", "Z:" + EMOJI_FONT.replace("/", "\\"), "/f")
    for missing, font in FONT_REPLACEMENTS.items():
        wine("reg", "add", r"HKCU\Software\Wine\Fonts\Replacements", "/v", missing, "/d", font, "/f")


def shut_down():
    wine("--kill", program="wineserver")


def unpack(package):
    """The folder gets another name than it has in the zip file, as users give it."""
    shutil.rmtree(GAME.parent, ignore_errors=True)
    with zipfile.ZipFile(package) as archive:
        archive.extractall(GAME.parent)
    [folder] = GAME.parent.iterdir()
    folder.rename(GAME)


def on_windows(program):
    """A script that runs a program of the game's folder, or one of Wine's, and that the harness can start."""
    settings = ENVIRONMENT | {"DISPLAY": os.environ["WINE_DISPLAY"]}
    path = GAME / f"{program}.exe"
    command = ["env", "-u", "XDG_CONFIG_HOME", "-u", "XDG_DATA_HOME", *map("=".join, settings.items()),
               "wine", str(path) if path.exists() else program]
    script = LAUNCHERS / str(os.getpid()) / program
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n', encoding="utf-8")
    script.chmod(0o755)
    return script


def windows_path(path):
    return "C:\\" + "\\".join(path.relative_to(PREFIX / "drive_c").parts)
