"""Noise, colour and PNG helpers for the texture generators. Every field repeats at its edges."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]
ASSETS = Path(__file__).resolve().parents[2] / "assets"
SIDE = 512


def noise(seed: int, size: float, roughness: float = 1.0, stretch: float = 1.0) -> Field:
    """Mean 0 and deviation 1, in features about `size` of the picture wide and `stretch` times as tall."""
    white = np.random.default_rng(seed).standard_normal((SIDE, SIDE))
    cycles = np.fft.fftfreq(SIDE, 1 / SIDE)
    frequency = np.hypot(cycles[None, :], cycles[:, None] * stretch) * size
    field = np.fft.ifft2(np.fft.fft2(white) / (1 + frequency**2) ** (1.5 / roughness)).real
    return np.asarray((field - field.mean()) / field.std())


def coordinates() -> tuple[Field, Field]:
    """The centres of the pixels from 0 to 1: across, and down."""
    steps = (np.arange(SIDE) + 0.5) / SIDE
    across, down = np.meshgrid(steps, steps)
    return across, down


def step(low: float, high: float, value: Field) -> Field:
    """GLSL's smoothstep, which here may also fall."""
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def colour(text: str) -> Field:
    return np.array(list(bytes.fromhex(text.removeprefix("#")))) / 255


def mix(a: Field, b: Field, share: Field) -> Field:
    return np.asarray(a + (b - a) * share[..., None])


def sample(field: Field, across: Field, down: Field) -> Field:
    """Bilinear look-up, with 1 as the field's period."""
    x, y = across * SIDE, down * SIDE
    left, top = np.floor(x).astype(int), np.floor(y).astype(int)
    total = np.zeros_like(x)
    for row, row_weight in ((top, 1 - (y - top)), (top + 1, y - top)):
        for column, weight in ((left, 1 - (x - left)), (left + 1, x - left)):
            total += field[row % SIDE, column % SIDE] * row_weight * weight
    return total


def slopes(height: Field) -> tuple[Field, Field]:
    """How fast a height in picture widths rises: across, and down."""
    across = (np.roll(height, -1, 1) - np.roll(height, 1, 1)) * SIDE / 2
    down = (np.roll(height, -1, 0) - np.roll(height, 1, 0)) * SIDE / 2
    return across, down


def save(name: str, pixels: Field, grain: int = 1) -> None:
    """Rounds to multiples of `grain`, which makes a noisy picture's file much smaller."""
    levels = np.clip(np.round(pixels * 255 / grain) * grain, 0, 255).astype(np.uint8)
    Image.fromarray(levels).save(ASSETS / "textures" / f"{name}.png", optimize=True)


def normal_map(height: Field) -> Field:
    """With red to the right and green up."""
    across, down = slopes(height)
    normal = np.dstack([-across, down, np.ones_like(height)])
    return np.asarray(normal / np.linalg.norm(normal, axis=2, keepdims=True) / 2 + 0.5)


def save_surface(name: str, albedo: Field, height: Field) -> None:
    save(name, albedo, 2)
    save(f"{name}_normal", normal_map(height), 4)


def halved(pixels: Field) -> Field:
    """At half the width and height, for a texture that covers half as much."""
    return np.asarray((pixels[::2, ::2] + pixels[1::2, ::2] + pixels[::2, 1::2] + pixels[1::2, 1::2]) / 4)
