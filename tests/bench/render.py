"""Measures the renderer at 1280x720, with no MSAA, under an X server of its own.

Arguments name the qualities to measure; all three by default. With the argument "themes", it only compares the
themes. The frame rates mean most beside another game's, taken on the same machine at the same time.
"""

import os
import sys
import tempfile
from typing import Any

import harness

SCENES = ("maze", "large_maze", "level_change", "shore")
THEMES = ("village", "ice_cave", "garden")
QUALITIES = ("low", "medium", "high")


def measure(quality: str, scene: str, environment: dict[str, str], program: str = "snowmaze",
            seconds: int = 0) -> dict[str, Any]:
    finished = harness.run(program, "--no-config", "--benchmark", "--benchmark-scene", scene, "--quality", quality,
                           "--size", "1280x720", "--seconds", str(seconds), "--json", env=environment, timeout=None)
    return dict(harness.report(finished))


def environment_for(display: harness.Display, home: str) -> dict[str, str]:
    """Mesa keeps its shader cache under `home` too."""
    folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "CACHE")}
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MESA_SHADER_CACHE")}
    return {**inherited, **folders, "DISPLAY": display.name, "ALSOFT_DRIVERS": "null"}


def measure_first_starts(quality: str, display: harness.Display, program: str = "snowmaze") -> dict[str, float]:
    """Milliseconds from the launch to the title screen: for a newcomer, whose shader cache is empty, and then again."""
    with tempfile.TemporaryDirectory() as home:
        runs = {name: harness.run(program, "--quality", quality, "--size", "1280x720", "--seconds", "0.1", "--json",
                                  env=environment_for(display, home), timeout=None)
                for name in ("cold_start_ms", "warm_start_ms")}
    return {name: harness.report(finished)["first_frame_ms"] for name, finished in runs.items()}


def show_target(name: str, value: float, target: str, met: bool) -> None:
    print(f"  {name:<42}{value:8.2f}  {target:<14}{'' if met else 'MISSED'}".rstrip())


def show_scene_targets(results: dict[str, dict[str, Any]]) -> None:
    maze = results["maze"]
    large = maze["fps"] / results["large_maze"]["fps"]
    change = results["level_change"]["frame_ms_max"]
    shore = results["shore"]["fps"] / maze["fps"]
    show_target("Frame time, 256x256 over 16x16", large, "at most 1.2", large <= 1.2)
    show_target("Longest frame with level changes, ms", change, "at most 100", change <= 100)
    show_target("Frame rate, shore over maze", shore, "at least 0.6", shore >= 0.6)
    show_target("Launch to first frame, ms", maze["first_frame_ms"], "under 1000", maze["first_frame_ms"] < 1000)


def report(quality: str, only_themes: bool, display: harness.Display, home: str) -> None:
    environment = environment_for(display, home)
    # The first runs fill the shader cache. A theme's shaders are all warmed up in its first frames.
    for scene in () if only_themes else ("level_change", "shore"):
        measure(quality, scene, environment)
    for scene in ("maze", *THEMES):
        measure(quality, scene, environment, seconds=3)
    scenes = ("maze", *THEMES) if only_themes else (*SCENES, *THEMES)
    results = {scene: measure(quality, scene, environment) for scene in scenes}

    print(f"{quality:<16}{'fps':>8}{'p99 ms':>9}{'max ms':>9}{'draw calls':>12}")
    for scene, result in results.items():
        print(f"  {scene:<14}{result['fps']:8.1f}{result['frame_ms_p99']:9.1f}{result['frame_ms_max']:9.1f}"
              f"{result['draw_calls']:12}")
    calls = max(result["draw_calls"] for result in results.values())
    show_target("Draw calls", calls, "at most 60", calls <= 60)
    for theme in THEMES:
        ratio = results[theme]["fps"] / results["maze"]["fps"]
        show_target(f"Frame rate, {theme} over maze", ratio, "at least 0.85", ratio >= 0.85)
    if not only_themes:
        show_scene_targets(results)
        starts = measure_first_starts(quality, display)
        show_target("Title screen with an empty cache, ms", starts["cold_start_ms"], "", True)
        show_target("Title screen with a warm cache, ms", starts["warm_start_ms"], "under 1000",
                    starts["warm_start_ms"] < 1000)
    print(flush=True)


def main() -> None:
    qualities = [argument for argument in sys.argv[1:] if argument != "themes"]
    with harness.Display() as display, tempfile.TemporaryDirectory() as home:
        for quality in qualities or QUALITIES:
            report(quality, "themes" in sys.argv[1:], display, home)


if __name__ == "__main__":
    main()
