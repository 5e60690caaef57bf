"""Retakes the README's pictures with the real client. It needs a display; `./run pictures` supplies a virtual one."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
WIDTH, HEIGHT = 1280, 720
REPLAY_BAR = 104  # Pixels at the bottom.


def take(client: Path, name: str, height: int, *flags: str | Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        shot = Path(home, "shot.png")
        folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA")}
        subprocess.run([client, "--no-config", "--size", f"{WIDTH}x{HEIGHT}", "--quality", "high", "--msaa", "4",
                        "--volume", "0", "--screenshot", shot, *flags],
                       env=os.environ | folders, stdout=subprocess.DEVNULL, check=True)
        with Image.open(shot) as image:
            image.convert("RGB").crop((0, 0, WIDTH, height)).save(PICTURES / name, quality=90, subsampling=0)


def main() -> None:
    client = Path(sys.argv[1], "snowmaze")
    # The recording, of a game between bots, is cut off at the moment to be shown.
    take(client, "maze.jpg", HEIGHT - REPLAY_BAR, "--replay", PICTURES / "maze.rec", "--json")
    take(client, "shore.jpg", HEIGHT, "--seconds", "2")


if __name__ == "__main__":
    main()
