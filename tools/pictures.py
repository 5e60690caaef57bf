"""Retakes the pictures in docs/pictures. It needs a display; `./run pictures` supplies a virtual one."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
WIDTH, HEIGHT = 1280, 720
REPLAY_BAR = 104  # Pixels at the bottom.

# The flags of render_still for each picture on the sheet of places.
PLACES = (
    "--theme village --level 2 --seed 4 --look-at fir --distance 13 --pitch 14",
    "--theme garden --level 2 --seed 4 --look-at fountain --distance 10 --pitch 8 --turn -12",
    "--theme ice_cave --level 2 --seed 3 --look-at spire --distance 13 --pitch 10",
    "--theme dungeon --level 3 --seed 2 --look-at door --distance 9",
    "--theme dungeon --level 5 --seed 1 --look-at well --distance 9 --pitch 5",
    "--theme village --level 7 --seed 3 --look-at deep_snow --distance 7",
    "--theme garden --level 3 --seed 1 --look-at statue --distance 12 --pitch 12",
    "--theme ice_cave --level 4 --seed 1 --look-at tunnel --distance 11 --pitch 5",
)


def take(client: Path, name: str, height: int, *flags: str | Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        shot = Path(home, "shot.png")
        folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA")}
        subprocess.run([client, "--no-config", "--size", f"{WIDTH}x{HEIGHT}", "--quality", "high", "--msaa", "4",
                        "--volume", "0", "--screenshot", shot, *flags],
                       env=os.environ | folders, stdout=subprocess.DEVNULL, check=True)
        with Image.open(shot) as image:
            image.convert("RGB").crop((0, 0, WIDTH, height)).save(PICTURES / name, quality=90, subsampling=0)


def take_places(render_still: Path) -> None:
    width, height = WIDTH // 2, HEIGHT // 2
    sheet = Image.new("RGB", (2 * width, len(PLACES) // 2 * height))
    with tempfile.TemporaryDirectory() as folder:
        shot = Path(folder, "shot.png")
        for index, flags in enumerate(PLACES):
            subprocess.run([render_still, shot, "--size", f"{WIDTH}x{HEIGHT}", "--quality", "high", *flags.split()],
                           stdout=subprocess.DEVNULL, check=True)
            with Image.open(shot) as image:
                sheet.paste(image.reduce(2), (index % 2 * width, index // 2 * height))
    sheet.save(PICTURES / "places.jpg", quality=85, subsampling=0)


def main() -> None:
    client = Path(sys.argv[1], "snowmaze")
    # The recording, of a game between bots, is cut off at the moment to be shown.
    take(client, "maze.jpg", HEIGHT - REPLAY_BAR, "--replay", PICTURES / "maze.rec", "--json")
    take(client, "shore.jpg", HEIGHT, "--seconds", "2")
    take_places(Path(sys.argv[1], "tests/image/render_still"))


if __name__ == "__main__":
    main()
