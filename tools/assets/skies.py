"""Paints each theme's sky in assets/textures, to match its sun and fog. Run it with no arguments."""

import json
from dataclasses import dataclass

import numpy as np

from painting import ASSETS, Field, colour, mix, noise, sample, save, step


@dataclass
class Palette:
    low: str
    middle: str
    zenith: str
    glow: str  # Around the sun.
    cloud: str
    cloud_lit: str
    cover: float
    side: int = 512


PALETTES = {
    "island": Palette("#a58fbc", "#4a5fa6", "#17245a", "#ffc078", "#4c5088", "#ffb59a", 0.35),
    "plains": Palette("#e08f8c", "#7a5a9c", "#2a2a66", "#ffb050", "#6a4070", "#ff9c6a", 0.15),
    "dungeon": Palette("#141a30", "#0e1428", "#070a18", "#38466a", "#0c1020", "#28324e", 0.5, 128),
}


def directions(side: int) -> Field:
    """Of the six stacked faces. A face's outer pixels lie on the cube's edges, so that neighbours agree."""
    s, t = np.meshgrid(np.linspace(-1, 1, side), np.linspace(-1, 1, side))
    one = np.ones_like(s)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    stacked = np.vstack([np.dstack(face) for face in faces])
    return np.asarray(stacked / np.linalg.norm(stacked, axis=2, keepdims=True))


def cloud_density(way: Field, shift: Field) -> Field:
    reach = 0.11 / (np.maximum(way[..., 1], 0) + 0.16)
    across, down = way[..., 0] * reach + shift[0], way[..., 2] * reach + shift[2]
    return np.asarray(sample(noise(1, 0.13, 1.12, stretch=2.2), across, down)
                      + 0.13 * sample(noise(2, 0.05, 1.2), across * 3, down * 2))


def paint(name: str, palette: Palette) -> None:
    theme = json.loads((ASSETS / "themes" / f"{name}.json").read_text())
    bearing, elevation = np.radians([theme["sun"]["bearing"], theme["sun"]["elevation"]])
    level = np.array([np.sin(bearing), 0, -np.cos(bearing)])
    sun = level * np.cos(elevation) + np.array([0, np.sin(elevation), 0])
    way = directions(palette.side)
    up = way[..., 1]
    from_sun = np.arccos(np.clip(way @ sun, -1, 1))
    sunward = (0.5 + 0.5 * (way @ level) / np.maximum(np.hypot(way[..., 0], way[..., 2]), 1e-6)) ** 4

    sky = mix(colour(palette.low), colour(palette.middle), step(-0.05, 0.45, up))
    sky = mix(sky, colour(palette.zenith), step(0.15, 1.0, up))
    sky = mix(sky, colour(palette.glow), 0.9 * sunward * step(0.72, -0.05, up) ** 1.5)

    density = cloud_density(way, np.zeros(3)) + palette.cover - 0.6
    rim = step(-0.25, 0.6, density - (cloud_density(way, level * 0.012) + palette.cover - 0.6))
    lit = rim * (0.35 + 0.65 * step(2.4, 0.4, from_sun)) * step(1.25, 0.2, up) + 0.5 * step(0.7, 0.1, from_sun)
    cloud = mix(colour(palette.cloud), colour(palette.cloud_lit), np.minimum(lit, 1))
    sky = mix(sky, cloud, 0.85 * step(-0.1, 1.1, density) * step(0.02, 0.2, up))

    # As fog_colour in shaders/lib/fog.glsl, so that far land melts into the sky.
    horizon = mix(colour(theme["fog"]["colour"]), colour(theme["fog"]["sunward_colour"]), sunward)
    sky = mix(sky, colour(palette.glow), 0.85 * np.exp(-from_sun / 0.22))
    if not theme["roofed"]:
        sky = mix(sky, colour("#fff8e0"), np.maximum(step(0.036, 0.028, from_sun), 0.9 * np.exp(-from_sun / 0.07)))
    save(f"sky_{name}", mix(horizon, sky, step(0, 0.1, up)))


def main() -> None:
    for name, palette in PALETTES.items():
        paint(name, palette)


if __name__ == "__main__":
    main()
