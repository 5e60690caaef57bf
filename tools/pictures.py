"""Retakes the pictures in docs/pictures. It needs a display; `./run pictures` supplies a virtual one."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"
WIDTH, HEIGHT = 1280, 720

# The animation is drawn larger than it is shown, which smooths its edges.
DRAWN_SIZE, SHOWN_SIZE = "1200x540", (720, 324)
FRAME_RATE = 15
# Its shots: a recording of a party round between bots, which is cut off where the shot ends, and render_clip's flags.
SHOTS = {
    "village.rec": "--frames 46 --east 69.9 --south 63.9 --up 4 --yaw 309 --pitch -4",
    "garden.rec": "--frames 38",
    "ice_cave.rec": "--frames 22",
}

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


def take_shot(render_clip: Path, recording: str) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([render_clip, PICTURES / recording, "--folder", folder, "--size", DRAWN_SIZE,
                        "--rate", str(FRAME_RATE), *SHOTS[recording].split()], check=True)
        return [Image.open(path).convert("RGB").resize(SHOWN_SIZE, Image.Resampling.LANCZOS)
                for path in sorted(Path(folder).iterdir())]


def take_animation(render_clip: Path) -> None:
    first, *rest = (frame for recording in SHOTS for frame in take_shot(render_clip, recording))
    # With kmax=1 each frame is stored whole. Stored as a difference, it leaves blocks behind whatever moves.
    first.save(PICTURES / "party.webp", save_all=True, append_images=rest,
               duration=round(1000 / FRAME_RATE), quality=36, method=6, kmin=0, kmax=1)


def take_menu(client: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shot = Path(folder, "shot.png")
        subprocess.run([client, "--no-config", "--size", f"{WIDTH}x{HEIGHT}", "--quality", "high", "--msaa", "4",
                        "--volume", "0", "--seconds", "2", "--screenshot", shot], stdout=subprocess.DEVNULL, check=True)
        with Image.open(shot) as image:
            image.convert("RGB").save(PICTURES / "shore.jpg", quality=90, subsampling=0)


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
    build = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as home:
        # The user's own progress and replaced assets must not show.
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        take_animation(build / "tests/image/render_clip")
        take_menu(build / "snowmaze")
        take_places(build / "tests/image/render_still")


if __name__ == "__main__":
    main()
