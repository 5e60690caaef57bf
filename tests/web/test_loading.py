"""What the page loads before play, and what it leaves for later."""

from guest import PEACEFUL, WebServer
from harness import wait_until

# It lists, for each texture that is given a picture, the widths of its pictures in order, without their mipmaps.
WATCH_UPLOADS = """() => {
    window.widths = new Map();
    const upload = WebGL2RenderingContext.prototype.texImage2D;
    WebGL2RenderingContext.prototype.texImage2D = function (target, level, format, width, height, ...rest) {
        const isFlat = target === this.TEXTURE_2D;
        if (level === 0 && (isFlat || target === this.TEXTURE_CUBE_MAP_POSITIVE_X)) {
            const texture = this.getParameter(isFlat ? this.TEXTURE_BINDING_2D : this.TEXTURE_BINDING_CUBE_MAP);
            widths.set(texture, widths.get(texture) || {isFlat, list: []}).get(texture).list.push(width);
        }
        upload.call(this, target, level, format, width, height, ...rest);
    };
    const log = console.log;
    console.log = line => {
        window.playingAt = window.playingAt || line.includes('"playing"') && performance.now();
        log(line);
    };
}"""


def test_the_full_textures_come_after_play_has_begun_and_replace_every_preview(browser, running):
    watch = browser.call("script.addPreloadScript", functionDeclaration=WATCH_UPLOADS)["script"]
    browser.open(running(WebServer(*PEACEFUL)).url + "?quality=low&autoplay=1")
    browser.call("script.removePreloadScript", script=watch)
    browser.wait_for("playing")

    def previews():
        """A flat texture's preview is 64 wide, and every sky has one."""
        uploads = browser.evaluate("[...widths.values()]")
        return [each for each in uploads if each["list"][0] == 64 or not each["isFlat"]]

    wait_until(lambda: all(each["list"] == [each["list"][0], 8 * each["list"][0]] for each in previews()), 60)
    assert {each["isFlat"] for each in previews()} == {True, False}
    assert browser.evaluate("""performance.getEntriesByName(new URL("textures.data", location).href)[0].startTime
                               >= playingAt""")
