"""Every script and emoji, through the browser's own text engine and its input methods."""

from browser import BACKSPACE, ENTER
from guest import WebServer, join as enter
from writing import CALM, check_chat


def open_chat(browser, running):
    server = running(WebServer(*CALM))
    enter(browser, server.url)
    browser.type(ENTER)
    browser.reaches("chat")
    browser.wait_for_frames(2)
    return server


def test_chat_shows_every_script(browser, running, join):
    server = open_chat(browser, running)
    browser.resize(1280, 720)
    check_chat(server, join, browser.screenshot)


def test_an_input_method_revises_what_it_typed(browser, running):
    server = open_chat(browser, running)
    browser.type("😀")
    # An input method rewrites the end of the hidden field, as these do.
    for text in "ni", "你", "你กี่", "你กี", "你กี👍🏽", "你กี👍🏽👍🏽":
        browser.evaluate(f"""(field => {{
            field.setSelectionRange(field.value.search(/[^ ]|$/), field.value.length);
            document.execCommand("insertText", false, "{text}");
        }})(document.getElementById("typing"))""")
    browser.type(BACKSPACE + ENTER)
    assert server.wait_for("chat")["text"] == "😀你กี👍🏽"
