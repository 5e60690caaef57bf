"""What the real client sends to its speakers at full volume, as OpenAL Soft's wave writer records it."""

import numpy
import pytest

from harness import wait_until
from player import Player

RATE = 48000
HOP = RATE // 100
EXCERPT_SECONDS = 4
SETTLING_SECONDS = 6  # For the fanfare before the podium's tune, and for the first frames, which are slow.


@pytest.fixture
def record(display, running, tmp_path, monkeypatch):
    """record(seconds, screen, *flags) gives that much sound from that screen on, as left and right from -1 to 1."""
    wave = tmp_path / "sound.wav"
    settings = tmp_path / "alsoft.conf"
    # Floats keep what other samples would clip.
    settings.write_text(f"frequency = {RATE}\nchannels = stereo\nsample-type = float32\n[wave]\nfile = {wave}\n")
    monkeypatch.setenv("ALSOFT_CONF", str(settings))
    monkeypatch.setenv("ALSOFT_DRIVERS", "wave")

    def record_one(seconds, screen, *flags):
        player = running(Player("--size", "160x160", "--frame-cap", 20, "--volume", 100, "--music-volume", 100, *flags))
        player.reaches(screen)
        start = wait_until(lambda: wave.exists() and wave.stat().st_size) // 8
        count = round(seconds * RATE)
        wait_until(lambda: wave.stat().st_size // 8 > start + count + RATE // 10, timeout=2 * seconds + 30)
        player.stop()
        data = wave.read_bytes()
        return numpy.frombuffer(data, "<f4", 2 * count, data.index(b"data") + 8 + 8 * start).reshape(-1, 2)

    return record_one


def decibels(amplitude):
    return 20 * numpy.log10(amplitude)


def level(sound):
    return decibels(numpy.sqrt(numpy.mean(sound ** 2)))


def spectra(sound):
    """The pitches from 250 to 2,500 Hz in every hundredth of a second."""
    size = 2048
    windows = numpy.lib.stride_tricks.sliding_window_view(sound.mean(axis=1), size)[::HOP]
    return abs(numpy.fft.rfft(windows * numpy.hanning(size))[:, 250 * size // RATE:2500 * size // RATE])


def repeat_time(sound):
    """How many seconds earlier the recording's end was played before, and how alike the two are, up to 1."""
    whole = spectra(sound)
    length = EXCERPT_SECONDS * RATE // HOP
    likeness = [numpy.corrcoef(whole[-length:].ravel(), whole[first:first + length].ravel())[0, 1]
                for first in range(length)]
    return (len(whole) - length - numpy.argmax(likeness)) * HOP / RATE, max(likeness)


def loudest_click(sound):
    """A jump in the samples reaches above 20 kHz, where the instruments are faint."""
    taps = numpy.arange(-64, 65)
    high_pass = numpy.sinc(taps / 8) / 8 * numpy.blackman(len(taps)) * (-1.0) ** taps
    return decibels(abs(numpy.convolve(sound[:, 0], high_pass, "valid")).max())


PODIUM = ("--mode", "party", "--bots", 2, "--lobby-seconds", 0, "--set", "rules.round_ms=1000",
          "--set", "rules.match_levels=1", "--set", "rules.pause_ms=200", "--set", "rules.podium_ms=300000")


# The lengths follow from the bars, beats and tempos in client/audio/music/score.c.
@pytest.mark.parametrize("tune, loop_seconds", [
    ("maze", 32 * 4 * 60 / 104), ("title", 32 * 3 * 60 / 138), ("podium", 16 * 4 * 60 / 126)])
def test_a_tune_keeps_its_level_and_loops_in_time_without_a_click(tune, loop_seconds, record, start_server):
    seconds = SETTLING_SECONDS + loop_seconds + 1.5 * EXCERPT_SECONDS
    if tune == "title":
        sound = record(seconds, "title")
    elif tune == "maze":
        sound = record(seconds, "none", "--play", "--mode", "crawl", "--bots", 0, "--seed", 1)
    else:
        sound = record(seconds + 5, "none", start_server(*PODIUM).address)[5 * RATE:]
    sound = sound[SETTLING_SECONDS * RATE:]
    quietest = min(level(sound[first:first + RATE]) for first in range(0, len(sound) - RATE, RATE // 4))
    peak, click = decibels(abs(sound).max()), loudest_click(sound)
    seconds, likeness = repeat_time(sound)
    print(f"{tune}: level {level(sound):.1f}, quietest second {quietest:.1f}, peak {peak:.1f}, click {click:.1f} dBFS; "
          f"repeats after {seconds:.2f} s of {loop_seconds:.2f}, with likeness {likeness:.2f}")
    assert -26 < level(sound) < -17 and quietest > level(sound) - 8 and peak < -3
    assert click < (-42 if tune == "podium" else -52)  # The surf beside the podium reaches that high.
    assert likeness > 0.8 and abs(seconds - loop_seconds) < 0.03


def test_a_crowded_blizzard_does_not_clip(record, start_server):
    server = start_server("--mode", "party", "--bots", 16, "--seed", 1, "--lobby-seconds", 0,
                          "--set", "rules.round_ms=30000")
    sound = record(30, "none", server.address, "--autoplay")
    print(f"blizzard: level {level(sound):.1f}, peak {decibels(abs(sound).max()):.1f} dBFS")
    assert level(sound) > -26 and abs(sound).max() < 1.01  # The limiter holds it at 1.


def test_without_its_volume_only_the_wind_is_left(record):
    sound = record(8, "title", "--music-volume", 0)
    print(f"wind: level {level(sound):.1f} dBFS")
    assert -50 < level(sound) < -30
