"""The way out of an expedition's level: a trapdoor under two crossed arches, which look alike from every corridor."""

import math

from .mesh import GLOWING, METAL, SATIN, Mesh, Part, join, left_and_right
from .shapes import ball, box, lathe, slab, spokes, star, tube
from .things import BRASS, GOLD, IRON, WOODS

HALF_WIDTH = 1.25  # Of the opening.
GREEN = 0x3CF08C


def frame() -> Mesh:
    kerb = join(*(box(0.72, 0.22, 0.44, 0.06).moved(0.76 * (i - 1.5) + 0.18, 0.08, HALF_WIDTH + 0.24)
                  .painted((0x7E7A7C, 0x6C6A72)[i % 2]) for i in range(4)))
    bow = [(0.0, 2.7 + 1.9 * math.sin(math.radians(angle)), 2.75 * math.cos(math.radians(angle)))
           for angle in range(0, 91, 18)]
    rib = tube([(0, 0, 2.75), *bow], 0.13, 0.08, 5).painted(IRON, METAL)
    foot = lathe([(0.3, 0), (0.24, 0.5), (0, 0.55)], 5, 1).painted(0x7E7A7C).moved(z=2.75)
    roof = lathe([(0.5, 4.15), (0.06, 4.45), (0, 4.95)], 6, 1).painted(BRASS, METAL)
    return spokes(kerb, 4) + spokes(rib + foot, 4).turned(y=45) + roof


def stairs() -> Mesh:
    """Steps that grow brighter toward the light below. They are flat, since the ground has no hole."""
    depth = 2 * HALF_WIDTH / 5
    shades = (0x0C4A2A, 0x168A4A, 0x24C068, GREEN, 0xC8FFDC)
    return join(*(box(2 * HALF_WIDTH, 0.04, depth).moved(y=0.03, z=depth * (i - 2)).painted(shade, GLOWING)
                  for i, shade in enumerate(shades)))


def leaf() -> Mesh:
    """Half of the trapdoor, with its hinge along z."""
    planks = join(*(box(HALF_WIDTH, 0.12, 0.49, 0.02).moved(z=0.5 * (i - 2)).painted(WOODS[i % 3]) for i in range(5)))
    straps = join(*(box(1.05, 0.16, 0.14).moved(x=0.1, z=z) for z in (-0.75, 0.75))).painted(IRON, SATIN)
    return (planks + straps).moved(x=-HALF_WIDTH / 2)


def way_out() -> list[Part]:
    lamp = ball(0.34, 8)
    head = slab([(0, -0.55), (0.55, 0.05), (-0.55, 0.05)], 0.16)
    arrow = (head + box(0.4, 0.55, 0.16).moved(y=0.3)).painted(GREEN, GLOWING)
    return [Part("body", frame() + stairs()),
            *left_and_right("leaf", leaf(), (HALF_WIDTH, 0.14, 0)),
            Part("lock", star(0.6, 0.1).turned(x=-90).painted(0xFFD23E, GOLD), (0, 0.26, 0)),
            Part("shut_lamp", lamp.painted(0xFF3C28, GLOWING), (0, 3.9, 0)),
            Part("open_lamp", lamp.painted(GREEN, GLOWING), (0, 3.9, 0)),
            Part("arrow", arrow, (0, 2.3, 0))]
