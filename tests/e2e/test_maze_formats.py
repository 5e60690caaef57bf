"""Maze files as other programs and people save them, seen through --print-maze."""

import re
import struct
import zlib

import numpy
import pytest
from PIL import Image, ImageDraw

from harness import run
from hosting import SERVER
from maze_pictures import as_drawing, as_picture, random_blocks, scaled, with_entrances

ROWS = with_entrances(random_blocks(17, 11, seed=1))


def print_maze(path, content):
    """The name says nothing of the format."""
    if isinstance(content, Image.Image):
        content.save(path, "PNG")
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return run(SERVER, "--maze", path, "--print-maze", "--seed", 1)


@pytest.fixture
def walls_of(tmp_path):
    def read(content):
        finished = print_maze(tmp_path / "maze", content)
        assert finished.returncode == 0, finished.stderr
        return [re.sub(r"[.S@E]", " ", line) for line in finished.stdout.splitlines()[:-1]]

    return read


def blocks_in(drawing):
    return ["".join("#" if block == "#" else " " for block in line[2::4]) for line in drawing[1::2]]


THIN = as_drawing(random_blocks(17, 11, seed=1))

WAYS_TO_SAVE = {
    "as Notepad's Unicode": lambda lines: "\r\n".join(lines).encode("utf-16"),
    "clean": lambda lines: "\n".join(lines) + "\n",
    "Notepad": lambda lines: "\ufeff" + "\r\n".join(lines),
    "old Mac": lambda lines: "\r".join(lines),
    "trailing spaces": lambda lines: "".join(line + " " * (i % 4) + "\t\n" for i, line in enumerate(lines)),
    "indented": lambda lines: "".join(f"\t{line}\n" for line in lines),
    "double-spaced": lambda lines: "\n\n".join(lines),
    "from a web page": lambda lines: "```\n" + "\n".join(lines).replace(" ", "\u00a0") + "\n```",
    "title and legend": lambda lines: "\n".join(["# My first maze", "# 17 x 11", "", *lines, "# = wall, P = start"]),
    "Latin-1 title": lambda lines: "Labyrinthe d'été\n".encode("latin-1") + "\n".join(lines).encode(),
    "tabs": lambda lines: "\n".join("".join(re.sub(r"  +$", "\t", line[i:i + 8]) if len(line) > i + 8 else line[i:]
                                            for i in range(0, len(line), 8)) for line in lines),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_text_reads_the_same_however_it_was_saved(walls_of, way):
    save = WAYS_TO_SAVE[way]
    assert blocks_in(walls_of(save(ROWS))) == ROWS
    assert walls_of(save(as_drawing(ROWS))) == THIN
    assert walls_of(save(as_drawing(ROWS, post="o"))) == THIN
    grid = [row.replace("#", "@").replace(" ", ".") for row in ROWS]
    assert blocks_in(walls_of(save(["type octile", "height 23", "width 35", "map", *grid]))) == ROWS


def test_drawings_may_have_other_widths_and_other_characters(walls_of):
    for span in (1, 2, 5):
        assert walls_of("\n".join(line.rstrip() for line in as_drawing(ROWS, span=span))) == THIN
    assert walls_of("\n".join(THIN).translate(str.maketrans("+-|", "┼─│"))) == THIN
    assert walls_of("\n".join(THIN).replace("-+-", "---")) == THIN
    for wall, floor in ("*.", "█ "):
        assert blocks_in(walls_of("\n".join(ROWS).replace("#", wall).replace(" ", floor))) == ROWS


def captioned(image):
    ImageDraw.Draw(image).text((45, 5), "Maze 12, by a generator", "black")
    return image


def solved(image):
    ImageDraw.Draw(image).line((9, 0, 9, 9), "red", 3)
    for z, row in enumerate(ROWS[:-1]):
        for x, block in enumerate(row[:-1]):
            if block == " " and x % 2 == 0:
                ImageDraw.Draw(image).line((8 * x - 7, 8 * z + 1, 8 * x + 9, 8 * z + 1), "red", 3)
    return image


def sixteen_bits(image):
    return Image.fromarray(numpy.asarray(image.convert("L")).astype(numpy.uint16) * 257)


BLOCK_PICTURES = {
    "a pixel each": lambda: as_picture(ROWS, 1, 1),
    "one bit": lambda: as_picture(ROWS, 3, 3).convert("1"),
    "a palette and a margin": lambda: as_picture(ROWS, 10, 10, 7, "navy", "wheat").quantize(),
    "sixteen bits": lambda: sixteen_bits(as_picture(ROWS, 2, 2, margin=2)),
    "a transparent floor": lambda: as_picture(ROWS, 8, 8, paper=(0, 0, 0, 0), mode="RGBA"),
    "grey on grey": lambda: as_picture(ROWS, 4, 4, ink="#555", paper="#bbb"),
    "stretched unevenly": lambda: scaled(as_picture(ROWS, 1, 1), 13.7, Image.NEAREST),
    "blurred": lambda: scaled(as_picture(ROWS, 4, 4, margin=5), 2.3, Image.BICUBIC),
    "shrunk": lambda: scaled(as_picture(ROWS, 20, 20), 0.31),
}

THIN_PICTURES = {
    "two in sixteen": lambda: as_picture(ROWS, 2, 14),
    "hairlines": lambda: as_picture(ROWS, 1, 4, margin=3),
    "thick walls": lambda: as_picture(ROWS, 10, 15, margin=10),
    "a caption": lambda: captioned(as_picture(ROWS, 2, 18, margin=30)),
    "a solution": lambda: solved(as_picture(ROWS, 2, 14)),
    "blue ink": lambda: as_picture(ROWS, 3, 20, ink="blue"),
    "anti-aliased": lambda: scaled(as_picture(ROWS, 8, 70, margin=33), 0.25),
    "faint hairlines": lambda: scaled(as_picture(ROWS, 8, 91, margin=33), 0.125, Image.BOX),
    "enlarged": lambda: scaled(as_picture(ROWS, 2, 14, margin=4), 2.7),
    "a clipped border": lambda: as_picture(ROWS, 4, 20).crop((2, 2, 17 * 24 + 2, 11 * 24 + 2)),
}


@pytest.mark.parametrize("kind", BLOCK_PICTURES)
def test_a_picture_of_blocks_gives_a_cell_for_each(walls_of, kind):
    assert blocks_in(walls_of(BLOCK_PICTURES[kind]())) == ROWS


@pytest.mark.parametrize("kind", THIN_PICTURES)
def test_a_picture_of_thin_walls_gives_those_walls(walls_of, kind):
    assert walls_of(THIN_PICTURES[kind]()) == THIN


def test_a_picture_needs_no_outer_wall(walls_of):
    rows = [row[1:-1] for row in ROWS[1:-1]]
    assert blocks_in(walls_of(as_picture(rows, 5, 5))) == rows


def png_of_header(width, height, data=b""):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b""))


def test_the_largest_maze_is_read(walls_of):
    rows = random_blocks(256, 256, seed=2)
    assert walls_of(as_picture(rows, 1, 3)) == walls_of("\n".join(as_drawing(rows))) == as_drawing(rows)


@pytest.mark.parametrize("make, cause", [
    (lambda: png_of_header(100000, 100000), "it is 100000 by 100000 pixels, and the limit is 5000"),
    (lambda: png_of_header(40, 40, b"short"), "damaged or cut short"),
    (lambda: as_picture(random_blocks(129, 3, seed=3), 2, 2), "it has 259 columns, and the limit is 256"),
    (lambda: as_picture(random_blocks(3, 257, seed=3), 1, 5), "it has 257 rows, and the limit is 256"),
    (lambda: Image.new("L", (30, 30)), "no dark walls on a light floor"),
    (lambda: b"#" * (4 << 20) + b"\n", "too large: the limit is 4194304 bytes"),
    (lambda: "\n".join(ROWS).encode("utf-16-le"), "line 1, column 2: the byte 0 is not text"),
])
def test_what_cannot_be_played_is_refused_with_its_cause(tmp_path, make, cause):
    finished = print_maze(tmp_path / "maze", make())
    assert finished.returncode == 1 and finished.stdout == ""
    assert cause in finished.stderr and str(tmp_path / "maze") in finished.stderr


@pytest.mark.parametrize("count, content, cause", [
    (1001, b"P.", "more than 1000 mazes"),
    (16, b"P." + b"#" * 254 + b"\n#" * 255, "more than 1000000 cells in all"),
    (2, png_of_header(5000, 5000), "more than 50000000 bytes and pixels in all"),
], ids=["mazes", "cells", "pixels"])
def test_a_folder_that_would_stall_the_server_is_refused_with_its_limit(tmp_path, count, content, cause):
    folder = tmp_path / "mazes"
    folder.mkdir()
    for number in range(count):
        (folder / str(number)).write_bytes(content)
    finished = run(SERVER, "--print-maze", "--maze", folder)
    assert finished.returncode == 1 and cause in finished.stderr and str(folder) in finished.stderr
    (folder / "0").unlink()
    assert "limit" not in run(SERVER, "--print-maze", "--maze", folder).stderr
