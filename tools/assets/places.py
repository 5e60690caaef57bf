"""Paints the textures of the village, the garden, the ice cave and the sky's dome. Run it with no arguments.

They are nearly grey, because the meshes and the materials give them their colours.
"""

import numpy as np

from painting import SIDE, Field, colour, coordinates, halved, mix, noise, normal_map, save, slopes, step
from textures import cobbles, courses, lit_from_above, stonework

# Where the strips of house.png end, from its top. client/render/maze/house_builder.c has the same numbers.
PLASTER_END, STONE_END = 0.375, 0.75
BOARDS = 4


def house() -> None:
    _, down = coordinates()
    trowel = noise(100, 0.05, 1.3)
    plaster = 0.9 + 0.018 * noise(101, 0.2, 1.5) + 0.01 * noise(102, 0.01)
    palette = ["#d8d2ca", "#c2c0c0", "#e2d6c6", "#b4b4ba", "#d0c2b4"]
    stone, stone_height = stonework(110, courses(16, 8, rounding=0.025), palette, "#7c7672", 0.003)

    boards = courses(4 * BOARDS, 1, stagger=0, rounding=0.001)
    grain = 0.05 * noise(120, 0.006, stretch=20).T + 0.04 * noise(121, 0.05, stretch=5).T
    roundness = np.sqrt(step(0, 0.45, 0.5 - np.abs(boards.down - 0.5)))
    timber = (0.82 + grain + 0.08 * boards.each(122)) * (0.45 + 0.55 * roundness)

    strips = [down < PLASTER_END, down < STONE_END]
    height = np.select(strips, [0.0005 * trowel, stone_height], 0.007 * roundness + 0.002 * grain)
    plain = lit_from_above(np.dstack([np.where(strips[0], plaster, timber)] * 3), height, 0.16)
    save("house", mix(plain, stone, (strips[1] & ~strips[0]) * 1.0), 2)
    save("house_normal", halved(normal_map(height)), 4)


def scattered(seed: int, count: int, length: float, width: float, pointed: float) -> tuple[Field, Field, Field]:
    """Drops leaves or pebbles on each other. For each pixel: how late its one fell, a random number for it, and how
    far inside its outline the pixel is. All run from 0 to 1."""
    random = np.random.default_rng(seed)
    layer, chance, inside = np.zeros((3, SIDE, SIDE))
    reach = np.arange(-int(1.3 * length * SIDE), int(1.3 * length * SIDE) + 1)
    x, y = np.meshgrid(reach / SIDE, reach / SIDE)
    for index in range(count):
        turn, size = random.normal(np.pi / 2, 1.0), random.uniform(0.7, 1.25)
        along = (x * np.cos(turn) + y * np.sin(turn)) / (length * size)
        aside = np.abs(y * np.cos(turn) - x * np.sin(turn)) / (width * size)
        depth = 1 - along**2 - aside ** (2 - pointed)
        patch = np.ix_((reach + random.integers(SIDE)) % SIDE, (reach + random.integers(SIDE)) % SIDE)
        for field, value in (layer, index / count), (chance, random.random()), (inside, depth):
            field[patch] = np.where(depth > 0, value, field[patch])
    return layer, chance, inside


def hedge() -> None:
    layer, chance, inside = scattered(130, 2600, 0.034, 0.019, pointed=1)
    clumps = noise(131, 0.22)
    height = 0.004 * layer + 0.004 * inside + 0.004 * clumps
    light = (0.3 + 0.62 * layer**2.2) * (0.8 + 0.2 * step(0, 0.5, inside)) * (1 + 0.09 * clumps)
    leaves = mix(colour("#d8f0f8"), colour("#ffffd0"), chance * layer) * light[..., None]
    save("hedge", halved(lit_from_above(leaves, height, 0.16)), 4)
    save("hedge_normal", halved(normal_map(height)), 8)


def gravel() -> None:
    layer, chance, inside = scattered(140, 5000, 0.014, 0.011, pointed=0)
    height = 0.003 * np.sqrt(inside)
    light = (0.66 + 0.14 * layer + 0.12 * chance) * (0.8 + 0.2 * step(0, 0.5, inside))
    stones = mix(colour("#ffffff"), colour("#ffe8d4"), step(0.5, 1, chance)) * light[..., None]
    lying = 0.45 + 0.045 * noise(141, 0.25, 1.4) + 0.075 * noise(142, 0.008, 1.6)
    save("gravel", halved(np.dstack([lit_from_above(stones, height, 0.12), lying])), 4)
    save("gravel_normal", halved(normal_map(height)), 8)


def ice() -> None:
    """Cracks and bubbles, which the shader shows a little way below the surface."""
    def cracks(seed: int, count: int, width: float) -> Field:
        inset = np.abs(cobbles(seed, count).inset + 0.0022 * noise(seed, 0.05, 1.2))
        return np.asarray((np.exp(-inset / width) + 0.3 * np.exp(-inset / (9 * width)))
                          * step(-0.9, 0.7, noise(seed + 1, 0.25)))
    bubbles = step(2.3, 2.9, noise(150, 0.008, 0.7)) * step(0, 1, noise(151, 0.2))
    save("ice", 0.52 + 0.045 * noise(152, 0.3, 1.2) + 0.36 * cracks(153, 4, 0.0028) + 0.14 * cracks(156, 8, 0.002)
         + 0.25 * bubbles, 2)


def clouds() -> None:
    """The density in red, and its slopes in green and blue."""
    density = noise(160, 0.16, 0.95, stretch=1.5) + 0.16 * noise(161, 0.03)
    across, down = slopes(noise(160, 0.16, 0.85, stretch=1.5))
    save("clouds", halved(0.5 + np.dstack([density / 7, across / 220, down / 220])))


def pale_sky() -> None:
    """What shiny things reflect under a dome. Its faces are 8 wide, so that the browser's preview has 1 pixel each."""
    save("sky_pale", np.tile(colour("#a8b0d0"), (6 * 8, 8, 1)))


def main() -> None:
    for paint in house, hedge, gravel, ice, clouds, pale_sky:
        paint()


if __name__ == "__main__":
    main()
