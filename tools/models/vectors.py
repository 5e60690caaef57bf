"""Points, directions and colours as plain triples."""

import math

Vector = tuple[float, float, float]


def add(a: Vector, b: Vector, times: float = 1) -> Vector:
    return (a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times)


def subtract(a: Vector, b: Vector) -> Vector:
    return add(a, b, -1)


def scale(a: Vector, factor: float) -> Vector:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def mix(a: Vector, b: Vector, share: float) -> Vector:
    return add(a, subtract(b, a), min(max(share, 0), 1))


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def length(a: Vector) -> float:
    return math.sqrt(dot(a, a))


def unit(a: Vector) -> Vector:
    return scale(a, 1 / length(a))


def rotate(a: Vector, axis: Vector, degrees: float) -> Vector:
    """Turns `a` anticlockwise about a unit axis."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return add(add(scale(a, cosine), cross(axis, a), sine), axis, dot(axis, a) * (1 - cosine))


def circle(count: int, start: float = 0) -> list[tuple[float, float]]:
    """Evenly spaced points of the unit circle, anticlockwise from `start` of a step."""
    angles = [math.tau * (step + start) / count for step in range(count)]
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


def colour(code: int) -> Vector:
    """The linear colour of an sRGB code such as 0xFF8000."""
    def linear(shift: int) -> float:
        value = (code >> shift & 0xFF) / 255
        return value / 12.92 if value <= 0.04045 else math.pow((value + 0.055) / 1.055, 2.4)
    return (linear(16), linear(8), linear(0))
