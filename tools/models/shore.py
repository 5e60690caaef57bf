"""What stands and moves on the shore. The chair and the podium fill their boxes in common/motion/props.c."""

from .mesh import GLOSSY, GLOWING, MATT, METAL, SATIN, Mesh, Part, join, left_and_right
from .shapes import arc, ball, box, lathe, slab, spokes, star, surface, tube
from .vectors import Vector, circle

TEAK, CREAM, RUBBER, CHROME = 0xC08A50, 0xFFF6E4, 0x24232A, 0xD0D6E0


def chair() -> list[Part]:
    """A striped deck chair, open underneath from side to side."""
    def rail(*path: Vector) -> Mesh:
        return tube(path, 0.075, 0.075, 4)
    frame = (rail((0.83, 0.05, 0.2), (0.83, 1.94, -1.54)) + rail((0.72, 0.05, -1.5), (0.72, 0.88, 1.54))
             + rail((0.83, 0.04, -1.42), (0.83, 1.45, -1.1)) + rail((0.8, 0.02, 1.42), (0.8, 0.86, 1.3))).paired()
    bars = join(*(rail((-0.86, y, z), (0.86, y, z)) for y, z in ((1.9, -1.5), (0.87, 1.5))))
    sag = [(1.98, -1.5), (1.35, -1.08), (0.88, -0.55), (0.68, 0.05), (0.72, 0.75), (0.95, 1.52)]
    edges = [0.66 * (step / 3.5 - 1) for step in range(8)]
    canvas = surface([[(left, y0, z0), (left, y1, z1), (right, y1, z1), (right, y0, z0)]
                      for left, right in zip(edges, edges[1:]) for (y0, z0), (y1, z1) in zip(sag, sag[1:])])
    canvas = canvas.patterned(lambda p: CREAM if round(p[0] / 0.66 * 3.5) % 2 else 0xE8483A)
    return [Part("body", (frame + bars).painted(TEAK) + canvas + canvas.inside_out().moved(y=-0.01))]


def podium() -> list[Part]:
    """Each step has a medal on its front, with a stroke for each place."""
    def step(place: int, x: float, height: float, medal: int) -> Mesh:
        block = box(2.92, height - 0.12, 2.84).moved(y=height / 2 - 0.06).painted(0x27407C, SATIN)
        top = box(3, 0.14, 3, 0.04).moved(y=height - 0.07).painted(CREAM)
        carpet = surface([[(c * 1.15, height + 0.012, -s * 1.15) for c, s in circle(16)]]).painted(medal, MATT)
        size = height * 0.34
        disc = lathe([(size, 0), (size * 0.9, 0.04), (0, 0.04)], 14, 30).turned(x=90).painted(medal, METAL)
        strokes = join(*(box(size * 0.2, size * 1.05, 0.04).moved((i - (place - 1) / 2) * size * 0.38, 0, 0.05)
                         for i in range(place))).painted(0x1C2850)
        stars = star(size * 0.45, 0.05).moved(x=0.45 + size).painted(medal, METAL).paired()
        return (block + top + carpet + (disc + strokes + stars).moved(0, height / 2 - 0.06, 1.42)).moved(x=x)
    return [Part("body", step(1, 0, 1.8, 0xFFC832) + step(2, -3, 1.2, 0xD4DCE8) + step(3, 3, 0.6, 0xD0803C))]


def crab() -> list[Part]:
    shell, belly = 0xE8482A, 0xFFD0A0
    body = ball(0.3, 10).stretched(1.25, 0.52, 0.9).painted(shell, SATIN).blended(belly, lambda p: -p[1] * 12)
    eye = (tube([(0.09, 0.08, 0.17), (0.12, 0.2, 0.21)], 0.025, 0.02, 3).painted(shell)
           + ball(0.06, 6).moved(0.12, 0.24, 0.21).painted(0xFFFFFF, GLOSSY)
           + ball(0.033, 4).moved(0.115, 0.245, 0.255).painted(0x101014, GLOSSY))
    claw = (tube([(0, 0, 0), (0.15, 0.02, 0.08), (0.15, 0.06, 0.2)], 0.035, 0.05, 4)
            + ball(0.1, 6).stretched(0.8, 1, 1.2).moved(0.14, 0.08, 0.26)
            + tube([(0.13, 0.12, 0.3), (0.1, 0.16, 0.42), (0.06, 0.11, 0.52)], 0.06, 0, 4)
            + tube([(0.13, 0.04, 0.3), (0.07, 0.03, 0.48)], 0.045, 0, 4)).painted(shell, SATIN)
    leg = tube([(0, 0, 0), (0.2, 0.07, 0), (0.34, -0.22, 0)], 0.045, 0.012, 4).painted(shell, SATIN)
    parts = [Part("body", body + eye.paired(), (0, 0.25, 0)),
             *left_and_right("claw", claw.blended(belly, lambda p: p[2] * 5 - 1.7), (0.22, 0.24, 0.14))]
    for name, z, splay in (("front", 0.06, -15), ("middle", -0.05, 12), ("back", -0.15, 40)):
        parts += left_and_right(f"leg_{name}", leg.turned(y=splay), (0.28, 0.22, z))
    return parts


def wheel(radius: float, width: float) -> Mesh:
    """On an axle along x, with its hub to the left. The spokes and the tread show it turning."""
    half = width / 2
    tyre = lathe([(0, -half), (radius * 0.88, -half), (radius, -half / 2), (radius, half / 2), (radius * 0.88, half),
                  (radius * 0.55, half), (0, half * 0.2)], 12, 50).painted(RUBBER)
    spoke = surface([[(0, 0.035, -0.06), (-0.13, 0, radius * 0.6), (0.13, 0, radius * 0.6)]]).moved(y=half + 0.005)
    tread = box(0.13, width * 0.8, 0.05).moved(z=radius * 0.966 - 0.015).turned(y=15).painted(0x45434E)
    cap = lathe([(0.13, half), (0, half + 0.1)], 6).painted(CHROME, METAL)
    return (tyre + spokes(spoke.painted(CREAM, SATIN), 5) + spokes(tread, 4) + cap).turned(z=-90)


def buggy() -> list[Part]:
    paint = 0xFF6A1A
    bonnet = slab([(0.55, 0.45), (1.8, 0.5), (2.0, 0.75), (1.85, 1.05), (0.55, 1.42)], 1.5).turned(y=-90)
    stripe = slab([(0.54, 1.3), (1.9, 0.9), (1.86, 1.065), (0.54, 1.435)], 0.36).turned(y=-90).painted(CREAM, GLOSSY)
    flank = slab([(-1.8, 0.5), (0.7, 0.45), (0.7, 1.3), (0.1, 1.05), (-1.8, 1.3)], 0.18).turned(y=-90).moved(x=0.84)
    tail = box(1.7, 0.8, 0.9, 0.1).moved(0, 0.9, -1.42)
    shell = (bonnet + flank.paired() + tail).painted(paint, GLOSSY) + stripe
    seat = box(1.6, 0.35, 1.7).moved(0, 0.62, -0.2) + box(1.3, 1.1, 0.24, 0.08).turned(x=-10).moved(0, 1.35, -0.98)
    hoop = tube([(0.85, 1.2, -1.1), (0.82, 2.3, -1.2), (0.55, 2.62, -1.22), (0, 2.62, -1.22)], 0.07, 0.07, 5)
    stay = tube([(0.8, 2.25, -1.2), (0.7, 1.25, -1.8)], 0.05, 0.05, 4)
    bumper = tube([(0, 0.58, 2.1), (0.65, 0.58, 2.08), (0.85, 0.58, 1.85)], 0.07, 0.07, 5)
    pipe = tube([(0.3, 1.2, -1.6), (0.36, 1.5, -1.8), (0.4, 1.6, -2.1)], 0.08, 0.12, 6)
    lamp = (lathe(arc(0.22, 2, -90, 0), 8).painted(CHROME, METAL)
            + lathe([(0.22, 0), (0, 0.07)], 8).painted(0xFFF0C0, GLOWING)).turned(x=90).moved(0.56, 1.27, 1.68)
    brake = box(0.3, 0.15, 0.05).moved(0.52, 1.0, -1.88).painted(0xD01810, GLOWING)
    axles = join(*(tube([(-1.1, y, z), (1.1, y, z)], 0.07, 0.07, 4) for y, z in ((0.55, 1.3), (0.68, -1.3))))
    rim = tube([(0.32 * c, 0.32 * s, 0) for c, s in circle(8) + circle(8)[:1]], 0.045, 0.045, 4) + box(0.62, 0.09, 0.05)
    trim = (hoop + stay + bumper + pipe).painted(CHROME, METAL) + lamp + brake
    body = shell + (seat + axles).painted(0x34303C, SATIN) + trim.paired()
    return [Part("body", body),
            Part("steering", rim.painted(RUBBER, SATIN), (0, 1.62, 0.56)),
            *left_and_right("wheel_front", wheel(0.55, 0.42), (1.2, 0.55, 1.3)),
            *left_and_right("wheel_back", wheel(0.68, 0.6), (1.26, 0.68, -1.3))]
