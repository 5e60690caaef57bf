"""Measures today's server and renderer in turns with the release's, and prints today's figure over the release's.

Arguments are numbers of players and names of qualities. A quality may be followed by a scene, as in low:shore. The word
"start" times the launch to the title screen, with an empty shader cache and a warm one. Run it on an otherwise idle
machine.
"""

import statistics
import sys
import tempfile

import harness
import network
import render

sys.path.append(str(harness.ROOT / "tests/compat"))
import release  # noqa: E402

SERVER_TURNS = 5
RENDERER_TURNS = 7  # A software renderer's frame rate varies more from run to run.


def compare(title, count, measure, names):
    """`measure` takes a build folder. Each turn swaps the order, so that a drift in the machine's speed cancels."""
    builds = [release.RELEASE_BUILD, harness.BUILD]
    turns = [{build: measure(build) for build in builds[::(-1) ** turn]} for turn in range(count)]
    print(f"{title:<24}{'release':>10}{'today':>10}  ratio")
    for name in names:
        old, new = ([turn[build][name] for turn in turns] for build in builds)
        ratios = sorted(b / a for a, b in zip(old, new))
        print(f"  {name:<22}{statistics.median(old):10.4g}{statistics.median(new):10.4g}"
              f"  {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})", flush=True)


def compare_servers(count):
    with tempfile.TemporaryDirectory() as folder:
        compare(f"{count} players", SERVER_TURNS,
                lambda build: network.measure_game(count, folder, build / "snowmaze-server"),
                ["cpu", "p99", "down", "memory"])


def compare_renderers(quality, scene="maze"):
    with harness.Display() as display, tempfile.TemporaryDirectory() as home:
        environment = render.environment_for(display, home)

        def measure(build):
            return render.measure(quality, scene, environment, str(build / "snowmaze"))

        for build in release.RELEASE_BUILD, harness.BUILD:
            measure(build)  # This fills the shader cache.
        compare(f"{quality}, {scene}", RENDERER_TURNS, measure, ["fps", "draw_calls", "first_frame_ms"])


def compare_starts(quality="auto"):
    with harness.Display() as display:
        compare(f"title screen, {quality}", RENDERER_TURNS,
                lambda build: render.measure_first_starts(quality, display, str(build / "snowmaze")),
                ["cold_start_ms", "warm_start_ms"])


def main():
    release.build_release()
    for word in sys.argv[1:] or ("64", "1024", "low", "high", "start"):
        if word.isdigit():
            compare_servers(int(word))
        elif word == "start":
            compare_starts()
        else:
            compare_renderers(*word.split(":"))


if __name__ == "__main__":
    main()
