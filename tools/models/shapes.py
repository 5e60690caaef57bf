"""The few shapes that every model is made from."""

import math
from collections import defaultdict
from collections.abc import Sequence

from .mesh import Mesh, Vertex, join
from .vectors import Vector, add, circle, cross, dot, length, scale, subtract, unit

Outline = Sequence[tuple[float, float]]


def surface(faces: Sequence[Sequence[Vector]], crease: float = 65) -> Mesh:
    """Convex anticlockwise faces, shaded smoothly wherever they meet at less than `crease` degrees."""
    def place(point: Vector) -> tuple[int, ...]:
        return tuple(round(value * 1e5) for value in point)

    kept = []
    around = defaultdict(list)
    for face in faces:
        points = list({place(point): point for point in face}.values())
        area: Vector = (0, 0, 0)
        for a, b in zip(points, points[1:] + points[:1]):
            area = add(area, cross(a, b))
        if length(area) > 1e-9:
            kept.append((points, unit(area)))
            for point in points:
                around[place(point)].append(unit(area))

    def vertex(point: Vector, own: Vector) -> Vertex:
        total: Vector = (0, 0, 0)
        for normal in around[place(point)]:
            if dot(normal, own) > math.cos(math.radians(crease)):
                total = add(total, normal)
        return Vertex(point, unit(total))

    return Mesh(tuple(tuple(vertex(point, normal) for point in (points[0], b, c))
                      for points, normal in kept for b, c in zip(points[1:], points[2:])))


def loft(rings: Sequence[Sequence[Vector]], crease: float = 65, capped: bool = True) -> Mesh:
    """A skin over rings of as many points each, which run anticlockwise as seen from the last."""
    faces: list[Sequence[Vector]] = [[low[i - 1], low[i], high[i], high[i - 1]]
                                     for low, high in zip(rings, rings[1:]) for i in range(len(low))]
    return surface(faces + ([rings[0][::-1], rings[-1]] if capped else []), crease)


def lathe(profile: Outline, sides: int, crease: float = 65) -> Mesh:
    """Spins (radius, height) points about y. They run upward on the outside."""
    return loft([[(radius * s, y, radius * c) for c, s in circle(sides)] for radius, y in profile], crease, False)


def arc(radius: float, steps: int, start: float = -90, end: float = 90) -> Outline:
    """A profile for `lathe`: a ball between two latitudes."""
    angles = [math.radians(start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def ball(radius: float, sides: int) -> Mesh:
    return lathe(arc(radius, max(sides // 2, 2)), sides, 180)


def ring(radius: float, thickness: float, sides: int, steps: int) -> Mesh:
    profile = [(radius + thickness * c, thickness * s) for c, s in circle(steps)]
    return lathe(profile + profile[:1], sides, 180)


def tube(path: Sequence[Vector], first_radius: float, last_radius: float, sides: int) -> Mesh:
    rings = []
    across: Vector = (0.6, 0.48, 0.64)  # Any direction that no path starts in.
    for index, point in enumerate(path):
        along = unit(subtract(path[min(index + 1, len(path) - 1)], path[max(index - 1, 0)]))
        across = unit(add(across, along, -dot(across, along)))
        radius = first_radius + (last_radius - first_radius) * index / (len(path) - 1)
        rings.append([add(add(point, across, radius * c), cross(along, across), radius * s) for c, s in circle(sides)])
    return loft(rings, 80 if sides > 4 else 125)


def slab(outline: Outline, depth: float, crease: float = 40) -> Mesh:
    """A convex anticlockwise outline in x and y, made `depth` thick."""
    return loft([[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)], crease)


def box(width: float, height: float, depth: float, bevel: float = 0) -> Mesh:
    def level(y: float, inset: float) -> list[Vector]:
        x, z = width / 2 - inset, depth / 2 - inset
        corner = [(x - bevel, z), (x, z - bevel), (x, bevel - z), (x - bevel, -z)]
        return [(a, y, b) for a, b in corner] + [(-a, y, -b) for a, b in corner]
    top = height / 2
    return loft([level(-top, bevel), level(bevel - top, 0), level(top - bevel, 0), level(top, bevel)], 25)


def star(radius: float, depth: float, points: int = 5) -> Mesh:
    """A faceted star that faces z, with a point upward."""
    rim = [scale((-s, c, 0), radius * (0.48 if i % 2 else 1)) for i, (c, s) in enumerate(circle(2 * points))]
    return loft([[(0, 0, -depth)] * len(rim), rim, [(0, 0, depth)] * len(rim)], 1)


def on_ball(radius: float, x: float, y: float) -> Vector:
    """The point on the front of a ball that is seen at (x, y)."""
    return (x, y, math.sqrt(radius * radius - x * x - y * y))


def decal(radius: float, outline: Outline, bulge: float = 0, steps: int = 1) -> Mesh:
    """An anticlockwise outline drawn on the front of a ball, its middle raised by `bulge`."""
    mid_x, mid_y = (sum(values) / len(outline) for values in zip(*outline))
    shares = [1 - step / steps for step in range(steps + 1)]
    return loft([[add(on_ball(radius, mid_x + (x - mid_x) * share, mid_y + (y - mid_y) * share),
                      (0, 0, bulge * math.sqrt(1 - share * share))) for x, y in outline] for share in shares],
                180, False)


def oval(x: float, y: float, half_width: float, half_height: float, sides: int) -> Outline:
    return [(x + half_width * c, y + half_height * s) for c, s in circle(sides)]


def spokes(mesh: Mesh, count: int) -> Mesh:
    """Copies of a mesh, evenly spread around y."""
    return join(*(mesh.turned(y=360 * step / count) for step in range(count)))
