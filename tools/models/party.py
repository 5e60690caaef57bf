"""What the party's ingredients look like: snowballs, bonfires, gifts, ice, footprints, and a hand to hold things."""

import math

from .avatar import FUR, LEATHER
from .mesh import GLOWING, METAL, SATIN, TINTED, Material, Mesh, Part, join
from .shapes import ball, box, lathe, loft, ring, spokes, surface, tube
from .snowman import BARK, arm, snowball as packed_snow
from .things import ICE
from .vectors import Vector, circle

WRAPPING = Material("wrapping", roughness=0.45, glow=0.2)
BRIGHT_SNOW = Material("bright_snow", glow=0.3)


def snowball() -> list[Part]:
    return [Part("body", packed_snow(1, -90, 90, False, 0.07).painted(0xF4F8FF, BRIGHT_SNOW))]


def flame(radius: float, height: float) -> Mesh:
    """A twisted tongue of fire that stands on the origin."""
    shape = ((0.5, 0), (1, 0.2), (0.8, 0.42), (0.4, 0.7), (0, 1))
    rings = [[(s * radius * reach + 0.3 * radius * math.sin(6 * up), up * height, c * radius * reach)
              for c, s in circle(5, 1.5 * up)] for reach, up in shape]
    fire = loft(rings, 30).painted(0xFFC828, GLOWING)
    return fire.blended(0xF02800, lambda p: 1.5 * p[1] / height - 0.1)


def bonfire() -> list[Part]:
    stones = join(*(ball(0.24 + 0.04 * math.sin(2.3 * i), 5).stretched(1.25, 0.8, 1).moved(y=0.1, z=1.2)
                    .turned(y=360 * i / 11).painted((0x6C6A72, 0x585660, 0x7E7A7C)[i % 3]) for i in range(11)))
    log = tube([(0, 0.05, 0.95), (0.08, 0.55, 0.55), (0.16, 1.05, 0.12)], 0.14, 0.1, 5).painted(BARK)
    logs = spokes(log.blended(0x120A08, lambda p: p[1] * 1.2), 6)
    embers = lathe([(1.05, 0.02), (0.5, 0.16), (0, 0.2)], 9).painted(0xFF5A10, GLOWING)
    parts = [Part("body", stones + logs + embers.blended(0x180604, lambda p: math.hypot(p[0], p[2]) * 1.1))]
    tongues = spokes(flame(0.24, 1.1).turned(x=-10).moved(z=0.48), 3)
    return parts + [Part("flame", flame(0.46, 1.85), (0, 0.15, 0)), Part("tongues", tongues, (0, 0.15, 0)),
                    Part("licks", tongues.stretched(y=0.8).turned(y=60), (0, 0.15, 0))]


def gift() -> list[Part]:
    def wrapped(width: float, height: float, code: int) -> Mesh:
        ribbons = box(0.2, height + 0.02, width + 0.03) + box(width + 0.03, height + 0.02, 0.2)
        return box(width, height, width, 0.03).painted(code, WRAPPING) + ribbons.painted(0xFFE9A8, METAL)
    loop = ring(0.19, 0.055, 8, 4).stretched(x=1.3, y=1.6).turned(x=90, z=28).moved(x=0.22, y=0.32)
    bow = (spokes(loop, 4).turned(y=45) + ball(0.1, 6).moved(y=0.19)).painted(0xFFD24A, METAL)
    return [Part("body", wrapped(1, 0.8, 0x16A060).moved(y=0.4)),
            Part("lid", wrapped(1.12, 0.24, 0xE0303C) + bow, (0, 0.86, 0))]


def ice_patch() -> list[Part]:
    """A cracked sheet of radius 1, with splinters along its edge."""
    rim: list[Vector] = [(s * (0.94 + 0.08 * math.sin(2.7 * i)), 0.02, c * (0.94 + 0.08 * math.cos(1.9 * i)))
                         for i, (c, s) in enumerate(circle(13))]
    inner: list[Vector] = [(x * 0.5 + 0.07 * math.sin(5 * z), 0.04, z * 0.5) for x, _, z in rim]
    middle: Vector = (0.1, 0.045, -0.05)
    facets = [face for i in range(13) for face in
              ([rim[i - 1], rim[i], inner[i]], [rim[i - 1], inner[i], inner[i - 1]], [inner[i - 1], inner[i], middle])]
    splinters = join(*(lathe([(0.05, 0), (0, 0.14 + 0.06 * math.sin(i))], 3, 1).turned(x=25).moved(z=0.9)
                       .turned(y=47 * i) for i in range(15)))
    blues = (0x2C96F0, 0x5CBCF8, 0x48A8F0, 0x9CE0FF)
    sheet = surface(facets, 1).patterned(lambda p: blues[int(37 * p[0] + 51 * p[2] + 99) % 4], ICE)
    return [Part("body", sheet + splinters.painted(0xD8F2FF, ICE))]


def footprint() -> list[Part]:
    """A pair of boot prints that lead toward +z."""
    def oval_at(z: float, half_width: float, half_length: float) -> Mesh:
        return surface([[(s * half_width, 0.03, z + c * half_length) for c, s in circle(8)]])
    boot = (oval_at(0.14, 0.17, 0.26) + oval_at(-0.3, 0.13, 0.12)).painted(0xFFFFFF, TINTED)
    return [Part("body", boot.turned(y=8).moved(x=0.3, z=0.45) + boot.turned(y=-8).moved(x=-0.3, z=-0.45))]


def torch() -> list[Part]:
    """It is held at the origin."""
    stick = tube([(0, -0.3, 0), (0, 0.6, 0)], 0.045, 0.06, 5).painted(BARK)
    rags = lathe([(0.06, 0.45), (0.12, 0.52), (0.12, 0.68), (0, 0.7)], 6).painted(0x2A201C, SATIN)
    return [Part("body", stick + rags), Part("flame", flame(0.17, 0.62), (0, 0.64, 0))]


def hand() -> list[Part]:
    """The player's own right hand as they see it: a mitten at the origin, or a snowman's twig."""
    sleeve = tube([(-0.16, -0.5, -0.62), (-0.03, -0.12, -0.2)], 0.19, 0.14, 10).painted(0xE4E4E4, TINTED)
    cuff = ring(0.125, 0.06, 10, 5).turned(x=50, y=16).moved(-0.03, -0.11, -0.18).painted(FUR)
    palm = ball(0.15, 10).stretched(1, 0.6, 1.35).turned(x=-24).moved(y=-0.03)
    thumb = ball(0.06, 7).stretched(z=1.7).turned(x=-40, y=30).moved(0.14, 0.02, -0.03)
    return [Part("mitten", sleeve + cuff + (palm + thumb).painted(LEATHER)),
            Part("snowball", packed_snow(0.14, -90, 90, True, 0.05), (0, 0.15, 0)),
            Part("twig", arm(True).turned(y=-80).turned(x=-25).moved(-0.05, -0.35, -0.55))]
