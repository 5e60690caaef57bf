"""What lies about in the maze: tokens, chests, balls, and the shields, ice and markers that come and go."""

import math

from .mesh import GLOSSY, GLOWING, METAL, SATIN, TINTED, Material, Mesh, Part, join
from .shapes import ball, box, lathe, loft, slab, star, surface
from .vectors import Vector, circle

GOLD = Material("gold", roughness=0.2, metallic=0.55, glow=0.3)
ICE = Material("ice", roughness=0.1, metallic=0.35, glow=0.25)
WOODS, IRON, BRASS = (0x8A5428, 0x74431E, 0x965E30), 0x3C3A46, 0xE0A838


def token() -> list[Part]:
    def rim(size: float, notch: float, z: float) -> list[Vector]:
        reaches = [size * (notch if i % 2 else 1) for i in range(10)]
        return [(-s * reach, c * reach, z) for reach, (c, s) in zip(reaches, circle(10))]
    edge = loft([rim(0.4, 0.55, -0.1), rim(0.62, 0.56, 0), rim(0.4, 0.55, 0.1)], 1, False).painted(0xFFA012, GOLD)
    face = loft([rim(0.4, 0.55, 0.1), rim(0, 0, 0.21)], 1, False).painted(0xFFD23E, GOLD)
    # Only the far side of this larger shell is drawn, which gives the star a dark outline against any background.
    shell = loft([rim(0, 0, -0.27), rim(0.76, 0.58, 0), rim(0, 0, 0.27)], 1, False).inside_out().painted(0x240C00, GOLD)
    return [Part("body", edge + face + face.turned(y=180) + shell)]


def chest() -> list[Part]:
    def wood(height: float) -> int:
        return WOODS[int(height * 3.4) % len(WOODS)]

    def level(y: float, inset: float = 0) -> list[Vector]:
        x, z = 0.96 - inset, 0.6 - inset
        return [(x, y, z), (x, y, -z), (-x, y, -z), (-x, y, z)]

    def vault(radius: float, width: float) -> Mesh:
        outline = [(radius * math.cos(math.pi * i / 6), (radius - 0.1) * math.sin(math.pi * i / 6)) for i in range(7)]
        return slab(outline, width).turned(y=90)

    planks = loft([level(y) for y in (0, 0.28, 0.56, 0.85)], 25, False).patterned(lambda p: wood(p[1]))
    lining = loft([level(0.85), level(0.85, 0.1), level(0.5, 0.1)], 25, False).painted(0x4A2A14)
    straps = box(0.18, 0.85, 0.06).moved(0.55, 0.425, 0.61) + box(0.16, 0.85, 0.16).moved(0.92, 0.425, 0.56)
    lock = box(0.3, 0.32, 0.06).moved(0, 0.66, 0.62).painted(BRASS, METAL)
    keyhole = slab([(-0.04, -0.08), (0.04, -0.08), (0, 0.08)], 0.02).moved(0, 0.63, 0.645).painted(0x100C08)
    body = planks + lining + (straps + straps.stretched(z=-1)).paired().painted(IRON, SATIN) + lock + keyhole
    floor = surface([level(0.5, 0.1)]).painted(0x301A0C)

    cover = vault(0.6, 1.92).patterned(lambda p: WOODS[1] if abs(p[0]) > 0.95 else wood(p[2] + 2))
    hoops = (vault(0.65, 0.18).moved(x=0.55) + vault(0.65, 0.14).moved(x=0.93)).paired().painted(IRON, SATIN)
    hasp = box(0.16, 0.26, 0.06).moved(0, 0.06, 0.62).painted(BRASS, METAL)
    heap = lathe([(0.55, 0.55), (0.35, 0.8), (0, 0.92)], 7, 1).stretched(x=1.5, z=0.9).painted(0xFFC22E, GOLD)
    return [Part("body", body + floor),
            Part("lid", (cover + hoops.moved(y=-0.002) + hasp).moved(z=0.6), (0, 0.85, -0.6)),
            Part("treasure", heap.moved(y=-0.5), (0, 0.5, 0))]


def marble(fine: bool) -> list[Part]:
    return [Part("body", ball(1, 18 if fine else 10).painted(0xFFFFFF, GLOSSY))]


def beach_ball(fine: bool) -> list[Part]:
    def panel(p: Vector) -> int:
        gore = int((math.atan2(p[0], p[2]) + math.pi) / math.tau * 6)
        white = gore % 2 or abs(p[1]) > (0.93 if fine else 0.88)
        return 0xFFFAF0 if white else (0xF03A30, 0x1E7CE8, 0xFFC81E)[gore // 2]
    return [Part("body", ball(1, 18 if fine else 12).patterned(panel, GLOSSY))]


def shield() -> list[Part]:
    return [Part("body", ball(1, 18).painted(0x50E8FF, GLOWING))]


def ice() -> list[Part]:
    """A roughly hewn block around a player, with shards at its foot."""
    def level(y: float, reach: float, seed: float) -> list[Vector]:
        return [(s * reach * (1 + 0.09 * math.sin(seed + 2.4 * i)), y * (1 + 0.05 * math.sin(3 * seed + 1.7 * i)),
                 c * reach * (1 + 0.09 * math.cos(seed + 1.9 * i))) for i, (c, s) in enumerate(circle(7, seed % 1))]
    peak: Vector = (0.1, 3.8, 0)
    rings = [level(0, 1.2, 1), level(1.5, 1.25, 2.3), level(3.05, 1.15, 3.1), level(3.6, 0.7, 4.4), [peak] * 7]
    facets = [face for low, high in zip(rings, rings[1:]) for i in range(7)
              for face in ([low[i - 1], low[i], high[i - 1]], [low[i], high[i], high[i - 1]])]
    shards = join(*(lathe([(0.24, 0), (0.2, size * 0.7), (0, size)], 4, 1).turned(x=22).moved(z=1.1).turned(y=turn)
                    for turn, size in ((35, 0.9), (60, 0.55), (170, 1.0), (290, 0.75))))
    blues = (0x1478E0, 0x48B0F8, 0x0C5CC4, 0x86D8FF)
    block = (surface(facets, 1) + shards).patterned(lambda p: blues[int(37 * p[0] + 23 * p[1] + 51 * p[2]) % 4], ICE)
    return [Part("body", block.blended(0xFFFFFF, lambda p: (p[1] - 3.1) * 1.2))]


def marker() -> list[Part]:
    """An arrowhead that points down at the origin, with a star on top."""
    head = lathe([(0, 0), (0.55, 0.95), (0, 0.8)], 4, 1).painted(0xFFFFFF, TINTED)
    return [Part("body", head + star(0.34, 0.12, 4).moved(y=1.3).painted(0xFFFFFF, Material("lit", glow=0.6)))]
