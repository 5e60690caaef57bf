"""Makes mazes, and writes them in the forms that other programs save."""

import random

from PIL import Image, ImageDraw


def random_blocks(width, height, seed):
    """A maze of that many rooms, with a few loops, as rows of "#" and " " that have a wall all round."""
    chance = random.Random(seed)
    rows = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    rows[1][1] = " "
    trail = [(1, 1)]
    while trail:
        x, z = trail[-1]
        ways = [(dx, dz) for dx, dz in ((2, 0), (-2, 0), (0, 2), (0, -2))
                if 0 < x + dx < 2 * width and 0 < z + dz < 2 * height
                and (rows[z + dz][x + dx] == "#" or chance.random() < 0.01)]
        if ways:
            dx, dz = chance.choice(ways)
            rows[z + dz // 2][x + dx // 2] = rows[z + dz][x + dx] = " "
            trail.append((x + dx, z + dz))
        else:
            trail.pop()
    return ["".join(row) for row in rows]


def with_entrances(rows):
    return ["# " + rows[0][2:], *rows[1:-2], rows[-2][:-1] + " ", rows[-1]]


def as_drawing(rows, post="+", span=3):
    """The same maze with thin walls."""
    def piece(x, z, block):
        if z % 2 == 0:
            return post if x % 2 == 0 else ("-" if block == "#" else " ") * span
        return " " * span if x % 2 == 1 else "|" if block == "#" else " "

    return ["".join(piece(x, z, block) for x, block in enumerate(row)) for z, row in enumerate(rows)]


def as_picture(rows, wall, passage, margin=0, ink="black", paper="white", mode="RGB"):
    """Even rows and columns are `wall` pixels thick, and odd ones `passage`."""
    def place(index):
        return margin + (index + 1) // 2 * wall + index // 2 * passage

    image = Image.new(mode, (place(len(rows[0])) + margin, place(len(rows)) + margin), paper)
    pen = ImageDraw.Draw(image)
    for z, row in enumerate(rows):
        for x, block in enumerate(row):
            if block == "#":
                pen.rectangle((place(x), place(z), place(x + 1) - 1, place(z + 1) - 1), ink)
    return image


def scaled(image, factor, how=Image.LANCZOS):
    return image.resize((round(image.width * factor), round(image.height * factor)), how)
