"""Writes the island's detail maps. Each holds a slope in red and green, and patterns in the other channels."""

import numpy as np

from painting import Field, coordinates, noise, save, slopes, step


def save_detail(name: str, height: Field, *patterns: Field) -> None:
    """Patterns run from -0.5 to 0.5."""
    across, down = slopes(height)
    scale = -0.2 / np.hypot(across, down).mean()
    save(name, np.dstack([across * scale, down * scale, *patterns]) + 0.5, 4)


def sand() -> None:
    across, down = coordinates()
    wave = 2 * np.pi * (19 * across + 4 * down) + 3.4 * noise(1, 0.16, 0.55)
    ripples = (np.sin(wave) + 0.22 * np.sin(2 * wave)) * step(-1.6, 1.2, noise(2, 0.3, 0.6))
    height = ripples + 1.6 * noise(3, 0.09, 0.7) + 0.07 * noise(4, 0.006)
    shells = step(3.1, 3.6, noise(5, 0.006, 0.4))
    grain = 0.045 * noise(6, 0.003) + 0.04 * noise(7, 0.2) + 0.03 * ripples + 0.45 * shells
    save_detail("sand", height, grain, 0.11 * noise(8, 0.2, 1.1))


def crags() -> None:
    ridges = np.sum([-np.abs(noise(10 + octave, 0.34 / 2**octave, 0.4)) / 2.1**octave for octave in range(5)], axis=0)
    exposed = (ridges - ridges.mean()) / ridges.std()
    save_detail("crags", ridges, 0.06 * exposed + 0.1 * noise(20, 0.02), 0.15 * noise(21, 0.04, 1.2))


def ripples() -> None:
    height = noise(30, 0.13, 0.75, stretch=1.3)
    lace = np.maximum(step(0.7, 0, np.abs(noise(31, 0.09, 0.6))), 0.8 * step(0.7, 0, np.abs(noise(32, 0.04, 0.6))))
    save_detail("ripples", height, 0.42 * (lace - lace.mean()) + 0.09 * noise(33, 0.15, 1.2))


if __name__ == "__main__":
    sand()
    crags()
    ripples()
