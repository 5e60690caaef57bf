"""The snowman, with a face for each mood. `fine` is the version for close up."""

import math
from dataclasses import replace
from functools import partial

from .mesh import GLOSSY, GLOWING, METAL, SATIN, Mesh, Part, Vertex, join, left_and_right
from .shapes import Outline, arc, ball, decal, lathe, loft, on_ball, oval, ring, spokes, star, surface, tube
from .vectors import Vector, add, circle, scale, unit

SNOW, SHADE, COAL, BARK, WOOL, STRIPE = 0xF4F8FF, 0xA9C2F0, 0x121118, 0x54341F, 0xC8202C, 0xF5E6C8
BASE, CHEST, HEAD = (0, 0.7, 0), (0, 1.72, 0), (0, 2.74, 0)
HEAD_RADIUS = 0.62
SKIN = HEAD_RADIUS + 0.012  # Just clear of the snow.


def snowball(radius: float, low: float, high: float, fine: bool, lumps: float) -> Mesh:
    """Only the latitudes that its neighbours leave in sight, packed by hand and blue underneath."""
    def pack(v: Vertex) -> Vertex:
        x, y, z = v.position
        dents = (math.sin(7 * x + 5 * y + 1), math.sin(8 * y + 6 * z), math.sin(7 * z - 6 * x + 2))
        return replace(v, position=scale(v.position, 1 + lumps * dents[0] * dents[2]),
                       normal=unit(add(unit(v.position), dents, 0.07)))
    sides = 18 if fine else 9
    round_ball = lathe(arc(radius, round(sides * (high - low) / 340), low, high), sides, 180)
    return round_ball.mapped(pack).painted(SNOW).blended(SHADE, lambda p: 0.1 - 0.8 * p[1] / radius)


def coal(radius: float, x: float, y: float, size: float, fine: bool) -> Mesh:
    return decal(radius, oval(x, y, size, size * 0.92, 6 if fine else 4), size * 0.7).painted(COAL, SATIN)


def twig(points: Outline, first_radius: float, last_radius: float, fine: bool) -> Mesh:
    path = [on_ball(SKIN + 0.02, x, y) for x, y in (points if fine else (points[0], points[-1]))]
    return tube(path, first_radius, last_radius, 4 if fine else 3).painted(0x2A1A12)


def torso(fine: bool) -> Mesh:
    snow = snowball(0.72, -50, 58, fine, 0.02).shaded_by(((0, -1.02, 0), 0.9), ((0, 0.98, 0), 0.7))
    buttons = join(*(coal(0.73, x, y, 0.095, fine) for x, y in ((0.01, 0.24), (-0.02, -0.02), (0.02, -0.29))))
    scarf = ring(0.5, 0.145, 16 if fine else 8, 5 if fine else 3).patterned(
        lambda p: STRIPE if fine and int((math.atan2(p[0], p[2]) + math.pi) / math.tau * 16) % 4 == 1 else WOOL)
    return snow + buttons + scarf.shaded_by(((0, 0.5, 0), 0.62)).turned(x=9).moved(y=0.45)


def scarf_tail(fine: bool) -> Mesh:
    path = [(0.0, -0.03), (-0.16, 0.14), (-0.36, 0.23), (-0.46, 0.25), (-0.64, 0.26), (-0.74, 0.26), (-0.9, 0.27)]
    rings = [[(c * (0.15 - y * 0.05), y, z + s * 0.045) for c, s in circle(4)] for y, z in path[::1 if fine else 2]]
    return loft(rings, 125).patterned(
        lambda p: STRIPE if fine and (-0.46 < p[1] < -0.36 or -0.74 < p[1] < -0.64) else WOOL).turned(y=38)


def arm(fine: bool) -> Mesh:
    wrist: Vector = (0.66, 0.1, 0.1)
    limb = tube([(-0.08, 0, 0), (0.36, -0.06, 0), wrist], 0.075, 0.045, 5 if fine else 3)
    fingers: list[list[Vector]] = [[(0.76, 0.3, 0.1), (0.8, 0.46, 0.22)], [(0.88, 0.17, 0.12), (1.03, 0.2, 0.26)],
                                   [(0.84, -0.02, 0.14), (0.95, -0.1, 0.28)]]
    hand = join(*(tube([wrist, *(finger if fine else finger[1:])], 0.048, 0, 4 if fine else 3) for finger in fingers))
    return (limb + hand).painted(BARK).blended(0x8A5C38, lambda p: p[0] - 0.3)


def hat(fine: bool) -> Mesh:
    sides = 14 if fine else 7
    felt = lathe([(0.3, 0), (0.66, 0.05), (0.41, 0.07)], sides, 40) + lathe([(0.39, 0.22), (0.46, 0.6)], sides)
    band = lathe([(0.41, 0.07), (0.39, 0.22)], sides).painted(WOOL, SATIN)
    drift = lathe([(0.46, 0.6), (0.38, 0.67), (0, 0.7)] if fine else [(0.46, 0.6), (0, 0.69)], sides).painted(SNOW)
    mesh = felt.painted(0x23212E, SATIN) + band + drift
    if fine:
        leaf = surface([[(0, 0, 0), (0.12, 0, 0.03), (0.21, 0.13, 0.02), (0.05, 0.11, 0.03)]]).painted(0x2E8B3E, SATIN)
        mesh += (leaf.paired() + ball(0.05, 5).painted(0xFFC23C, METAL)).moved(y=0.16, z=0.42).turned(y=-28)
    return mesh.turned(x=-9, z=-8)


def nose(fine: bool) -> Mesh:
    path: list[Vector] = [(0, 0, -0.06), (0.005, 0, 0.14), (0.03, -0.025, 0.33), (0.09, -0.08, 0.52)]
    carrot = tube(path if fine else path[::3], 0.125, 0.012, 8 if fine else 4).painted(0xF0580A, SATIN)
    return carrot.blended(0xFFA030, lambda p: p[2] * 1.6)


def grin(x: float) -> float:
    return -0.3 + 1.4 * x * x + 0.05 * x


def calm_face(fine: bool) -> Mesh:
    """Odd eyes, raised brows and a grin that is a little too wide."""
    mesh = Mesh()
    for x, size in ((-0.215, 0.125), (0.225, 0.1)):
        mesh += decal(SKIN, oval(x, 0.15, size, size * 1.15, 10 if fine else 6), 0.03, 1 + fine).painted(COAL, GLOSSY)
    for step in range(-3, 4):
        mesh += coal(SKIN, step * 0.122, grin(step * 0.122), 0.058 - 0.003 * abs(step), fine)
    if fine:
        mesh += twig([(-0.1, 0.37), (-0.22, 0.385), (-0.35, 0.31)], 0.026, 0.014, fine)
        mesh += twig([(0.12, 0.34), (0.23, 0.34), (0.34, 0.27)], 0.026, 0.014, fine)
    return mesh


def pupils() -> Mesh:
    dots = join(*(decal(SKIN + 0.045, oval(x, 0.15, 0.019, 0.019, 8)) for x in (-0.205, 0.22)))
    return dots.painted(0x70D8FF, GLOWING)


def leer() -> Mesh:
    """What the calm face becomes close up: sunken, weeping eyes, and a slit of small teeth behind the coals."""
    mesh = Mesh()
    for x, size in ((-0.215, 0.235), (0.225, 0.2)):
        hollow = decal(SKIN - 0.006, oval(x, 0.14, size, size * 1.1, 10), steps=2).painted(SNOW)
        mesh += hollow.blended(0x141C38, partial(depth_in_hollow, (x, 0.14), size))
        for side, run in ((-0.04, 0.2), (0.05, 0.13)):
            tear = [(x + side - 0.022, 0.08), (x + side, 0.04 - run), (x + side + 0.022, 0.08)]
            mesh += decal(SKIN, tear).painted(COAL)

    def edge(x: float, side: float, lift: float = 0) -> Vector:
        return on_ball(SKIN + lift, x, grin(x) + side * 0.085 * (1 - (x / 0.48) ** 2))
    columns = [step * 0.08 for step in range(-6, 7)]
    pairs = list(zip(columns, columns[1:]))
    slit = surface([[edge(a, -1), edge(b, -1), edge(b, 1), edge(a, 1)] for a, b in pairs]).painted(0x08060C)
    teeth = surface([[edge(a, 1, 0.035), edge((a + b) / 2, -0.3, 0.035), edge(b, 1, 0.035)]
                     for a, b in pairs[1:-1]])
    return mesh + slit + teeth.painted(0xF2FAFF, GLOSSY)


def depth_in_hollow(centre: tuple[float, float], size: float, point: Vector) -> float:
    return 1.85 * (1 - math.hypot(point[0] - centre[0], (point[1] - centre[1]) / 1.1) / size)


def lip(x: float, upper: bool) -> float:
    """The height of the angry mouth's edge: a crescent with its horns upward."""
    reach = (x / 0.47) ** 2
    return -0.13 + 0.13 * reach if upper else -0.47 + 0.47 * math.pow(reach, 1.4)


def icicles(places: list[tuple[float, float]], upper: bool) -> Mesh:
    def icicle(x: float, size: float) -> Mesh:
        left, right = (on_ball(SKIN + 0.015, x + side, lip(x + side, upper)) for side in (-0.052, 0.052))
        ridge = on_ball(SKIN + 0.05, x, lip(x, upper))
        tip = on_ball(SKIN + 0.03, x * 0.94, lip(x, upper) + (-size if upper else size))
        faces = [[left, tip, ridge], [ridge, tip, right]]
        return surface(faces if upper else [face[::-1] for face in faces], 1)
    return join(*(icicle(x, size) for x, size in places)).painted(0xF2FAFF, GLOSSY).paired()


def maw(fine: bool) -> Mesh:
    columns = [0.47 * math.sin(math.pi * step / 8) for step in range(-4, 5, 1 if fine else 2)]
    rows = [[on_ball(SKIN + (0.005 if fine else 0.02), x, lip(x, False) + (lip(x, True) - lip(x, False)) * share)
             for x in columns] for share in (0, 0.5, 1)]
    throat = surface([[low[i], low[i + 1], high[i + 1], high[i]]
                      for low, high in zip(rows, rows[1:]) for i in range(len(columns) - 1)])
    return throat.painted(0x100204, GLOWING).blended(0xB0200A, lambda p: 1 - math.hypot(p[0] * 2.6, (p[1] + 0.3) * 7))


def angry_face(fine: bool) -> Mesh:
    """Slanted burning eyes under heavy brows, and a maw full of icicles."""
    socket = [(0.05, 0.07), (0.2, 0.025), (0.36, 0.08), (0.44, 0.2), (0.42, 0.33), (0.24, 0.22)]
    fire = [(0.11, 0.09), (0.21, 0.065), (0.33, 0.11), (0.385, 0.19), (0.38, 0.265), (0.24, 0.18)]
    ember = decal(SKIN + 0.014, fire, 0.015).painted(0xFF0C02, GLOWING)
    eye = decal(SKIN, socket, 0.005).painted(COAL) + ember.blended(
        0xFFB428, lambda p: 1 - 12 * math.hypot(p[0] - 0.275, p[1] - 0.15))
    brow = twig([(0.03, 0.11), (0.24, 0.265), (0.47, 0.39)], 0.06, 0.035, fine)
    teeth = icicles([(0.055, 0.13), (0.165, 0.21), (0.275, 0.13), (0.375, 0.1)], True)
    return (eye + brow).paired() + maw(fine) + teeth


def stunned_face(fine: bool) -> Mesh:
    """Crossed-out eyes and a wavering mouth."""
    cross = join(*(twig([(0.13, 0.16 - rise), (0.23, 0.16), (0.33, 0.16 + rise)], 0.035, 0.035, fine)
                   for rise in (-0.1, 0.1)))
    waver = [(step * 0.11, -0.27 + 0.04 * (-1) ** step) for step in range(-2, 3)]
    return cross.paired() + twig(waver, 0.03, 0.03, fine)


def snowman(fine: bool) -> list[Part]:
    base = snowball(0.9, -52, 66, fine, 0.025).shaded_by(((0, 1.02, 0), 0.72), ((0, -2.2, 0), 1.4))
    head = snowball(HEAD_RADIUS, -72, 90, fine, 0).shaded_by(((0, 0.95, 0), 0.5))
    stars = spokes(star(0.17, 0.05, 5 if fine else 4).moved(z=0.85), 3).painted(0xFFD84A, GLOWING)
    parts = [
        Part("body", base.moved(*BASE)),
        Part("torso", torso(fine), CHEST),
        Part("scarf", scarf_tail(fine), (0.32, 2.14, 0.42)),
        *left_and_right("arm", arm(fine), (0.64, 1.92, 0.05)),
        Part("head", head, HEAD),
        Part("hat", hat(fine), (0.05, 3.16, -0.06)),
        Part("nose", nose(fine), add(HEAD, (0, -0.03, HEAD_RADIUS))),
        Part("face_calm", calm_face(fine), HEAD),
        Part("face_angry", angry_face(fine), HEAD),
        Part("face_stunned", stunned_face(fine), HEAD),
        Part("stars", stars, (0, 3.36, 0)),
    ]
    if fine:
        parts += [Part("pupils", pupils(), HEAD), Part("leer", leer(), HEAD),
                  Part("jaw", icicles([(0.06, 0.1), (0.2, 0.14)], False), HEAD)]
    return parts
