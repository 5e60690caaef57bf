"""Coloured triangles, and the parts and models that they make up. Models face +z, with y up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from .vectors import Vector, add, colour, dot, length, mix, rotate, scale, subtract, unit


@dataclass(frozen=True)
class Material:
    name: str
    roughness: float = 0.9
    metallic: float = 0
    glow: float = 0


MATT = Material("matt")
SATIN = Material("satin", roughness=0.45)
GLOSSY = Material("glossy", roughness=0.2)
METAL = Material("metal", roughness=0.25, metallic=0.6)
GLOWING = Material("glowing", glow=1)
TINTED = Material("tinted", roughness=0.7)  # The game multiplies it by the player's colour.


@dataclass(frozen=True)
class Vertex:
    position: Vector
    normal: Vector
    colour: Vector = (1, 1, 1)
    material: Material = MATT


@dataclass(frozen=True)
class Mesh:
    triangles: tuple[tuple[Vertex, ...], ...] = ()

    def __add__(self, other: Mesh) -> Mesh:
        return Mesh(self.triangles + other.triangles)

    def mapped(self, change: Callable[[Vertex], Vertex]) -> Mesh:
        return Mesh(tuple(tuple(map(change, triangle)) for triangle in self.triangles))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self.mapped(lambda v: replace(v, position=add(v.position, (x, y, z))))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        """By degrees about x, then y, then z."""
        def turn(a: Vector) -> Vector:
            return rotate(rotate(rotate(a, (1, 0, 0), x), (0, 1, 0), y), (0, 0, 1), z)
        return self.mapped(lambda v: replace(v, position=turn(v.position), normal=turn(v.normal)))

    def stretched(self, x: float = 1, y: float = 1, z: float = 1) -> Mesh:
        def stretch(v: Vertex) -> Vertex:
            p, n = v.position, v.normal
            return replace(v, position=(p[0] * x, p[1] * y, p[2] * z), normal=unit((n[0] / x, n[1] / y, n[2] / z)))
        mesh = self.mapped(stretch)
        return mesh if x * y * z > 0 else Mesh(tuple(triangle[::-1] for triangle in mesh.triangles))

    def paired(self) -> Mesh:
        """Itself and its mirror image, left and right."""
        return self + self.stretched(x=-1)

    def inside_out(self) -> Mesh:
        flipped = self.mapped(lambda v: replace(v, normal=scale(v.normal, -1)))
        return Mesh(tuple(triangle[::-1] for triangle in flipped.triangles))

    def painted(self, code: int, material: Material = MATT) -> Mesh:
        return self.mapped(lambda v: replace(v, colour=colour(code), material=material))

    def blended(self, code: int, share: Callable[[Vector], float]) -> Mesh:
        """Mixes in a colour, by a share that depends on the place."""
        return self.mapped(lambda v: replace(v, colour=mix(v.colour, colour(code), share(v.position))))

    def patterned(self, code: Callable[[Vector], int], material: Material = MATT) -> Mesh:
        """Paints each triangle by where its centre is, which gives crisp stripes."""
        def paint(triangle: tuple[Vertex, ...]) -> Mesh:
            a, b, c = (vertex.position for vertex in triangle)
            return Mesh((triangle,)).painted(code(scale(add(add(a, b), c), 1 / 3)), material)
        return join(*map(paint, self.triangles))

    def shaded_by(self, *balls: tuple[Vector, float]) -> Mesh:
        """Darkens it by the share of the sky that balls, each a centre and a radius, would hide."""
        def shade(v: Vertex) -> Vertex:
            light = 1.0
            for centre, radius in balls:
                toward = subtract(centre, v.position)
                light *= 1 - 0.75 * max(dot(v.normal, unit(toward)), 0) * min(radius / length(toward), 1) ** 2
            return replace(v, colour=scale(v.colour, light))
        return self.mapped(shade)


def join(*meshes: Mesh) -> Mesh:
    return sum(meshes, Mesh())


@dataclass(frozen=True)
class Part:
    """A piece that moves as one. Its mesh is given around its pivot."""
    name: str
    mesh: Mesh
    pivot: Vector = (0, 0, 0)


def left_and_right(name: str, mesh: Mesh, pivot: Vector) -> list[Part]:
    """A part on the model's own left, which is +x, and its mirror image."""
    return [Part(f"{name}_left", mesh, pivot),
            Part(f"{name}_right", mesh.stretched(x=-1), (-pivot[0], pivot[1], pivot[2]))]
