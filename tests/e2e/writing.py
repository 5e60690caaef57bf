"""Checks of chat in many scripts, which the tests for Linux, Windows and the browser share."""

import numpy

from harness import wait_until
from hosting import rules

# Nobody is caught, and the level outlasts the test.
CALM = ["--mode", "classic", "--seed", 1, *rules("snowmen=0 maze_side=40")]

SPEAKERS = {
    "小明": "雪人来了，快跑！他就在左边的走廊里，别往那边去。",
    "민준": "눈사람이 온다! 빨리 도망가 😱",
    "نور": "مرحبا! رجل الثلج في الممر 3 على اليسار، اركضوا إلى النار الآن قبل أن يصل",
    "דנה": "שלום, יש לי 12 אסימונים!",
    "किरण": "नमस्ते, क्षमा कीजिए, मैं फिर खो गई",
    "น้ำฝน": "ตุ๊กตาหิมะกำลังมาทางนี้ วิ่งเร็วเข้า",
    "Zoë 🦊": "Run! 😀 👍🏽 👩‍👩‍👧 🇧🇷 ❤️ Z" + "\u0301\u0323" * 20 + " さようなら 💚",
}

# For X's own input method: the keys 1 and 2 commit an emoji with a skin tone, and 1 and 3 two Chinese characters.
COMPOSE = '<1> <2> : "👍🏽"\n<1> <3> : "小明"\n'


def hearts_in(picture):
    """The top right corner of each green heart in the chat, from the top down, and the picture's pixels."""
    pixels = numpy.asarray(picture.convert("RGB"), dtype=int)[picture.height // 3:, :picture.width // 3]
    red, green, blue = pixels.transpose(2, 0, 1)
    is_heart = (green > 160) & (red < 140) & (blue < 100)
    rows = is_heart.sum(axis=1) >= 8
    tops = [row for row in range(1, len(rows) - 6) if rows[row:row + 6].all() and not rows[row - 1]]
    return [(top, is_heart[top + 2].nonzero()[0].max()) for top in tops], pixels


def words_after_hearts(picture):
    hearts, pixels = hearts_in(picture)
    return [pixels[top - 3:top + 16, right + 4:right + 36].min(axis=2) > 150 for top, right in hearts]


def check_chat(server, join, look):
    """The chat must be open in a window of 1280x720. `look(name)` takes a screenshot, and keeps it under that name."""
    assert not words_after_hearts(look("scripts"))
    for name, words in SPEAKERS.items():
        join(server, name, "--say", words)
        server.wait_for("chat", name=name, text=words)
    wait_until(lambda: len(words_after_hearts(look("scripts"))) == 1)

    for name in "小明", "민준", "小明":
        server.send(f"say 💚 {name}")

    def last_three():
        words = words_after_hearts(look("names"))[1:]
        return len(words) == 3 and all(word.any() for word in words) and words

    first, other, again = wait_until(last_three)
    assert (first != other).sum() > 30 > 2 * (first != again).sum()


def check_input_method(server, player):
    """The player was started with COMPOSE, and has the chat open."""
    player.press("1", "3", "1", "2", "1", "2", "BackSpace", "a", "Return")
    assert server.wait_for("chat", name="Player")["text"] == "小明👍🏽a"
