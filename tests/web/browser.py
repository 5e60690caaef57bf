"""Real browsers, worked through WebDriver BiDi, whose key, mouse and touch events a page cannot tell from a user's."""

import base64
import contextlib
import io
import itertools
import json
import os
import queue
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import urllib.request
from pathlib import Path

import websocket
from PIL import Image

from harness import PATIENCE, ROOT, Display, wait_until

PAGE = ROOT / "build-web" / "page"
SCREENSHOTS = ROOT / "build-web" / "screenshots"

# WebDriver's names for the keys that type nothing.
ENTER, ESCAPE, BACKSPACE, F11, UP = "\ue006", "\ue00c", "\ue003", "\ue03b", "\ue013"

FIREFOX_PREFERENCES = {"webgl.force-enabled": True, "dom.w3c_touch_events.enabled": 1,
                       "pointer-lock-api.warning.timeout": 0, "network.manage-offline-status": False,
                       "network.proxy.type": 0}

# The test of the proxy makes its own certificate.
CAPABILITIES = {"acceptInsecureCerts": True}

# Browsers count 127.0.0.1 as secure, so the namespace's loopback also gets an address that is reserved for examples.
INSECURE_HOST = "192.0.2.1"


def is_isolated():
    """Browsers talk to their makers' servers unasked, so they run only where there is nothing but loopback."""
    return [name for _, name in socket.if_nameindex()] == ["lo"]


def isolated(command):
    """The same command, run in a new network namespace."""
    user = [] if os.geteuid() == 0 else ["--map-root-user"]
    script = f'ip link set lo up && ip address add {INSECURE_HOST}/32 dev lo && exec "$@"'
    return ["unshare", *user, "--net", "sh", "-c", script, "sh", *command]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"There is no {names[0]} on the PATH."
    return found


class Browser:
    """One browser with a fresh profile, on a screen of its own. `events` gathers the game's log from its console."""

    def __init__(self, kind, *flags):
        assert is_isolated(), "Run this through ./run test web or ./run bench web."
        self.kind = kind
        self.console = []
        self.events = []
        self.requests = []
        self._taken = set()
        self._replies = queue.Queue()
        self._ids = itertools.count()
        with contextlib.ExitStack() as self._stack:
            self.display = self._stack.enter_context(Display("1400x1000"))
            self._profile = Path(self._stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            {"chromium": self._start_chromium, "firefox": self._start_firefox}[kind](flags)
            self.tab = self.call("browsingContext.getTree")["contexts"][0]["context"]
            self.call("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"])
            self._stack = self._stack.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _launch(self, port, *command):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                   env={**os.environ, "DISPLAY": self.display.name, "HOME": str(self._profile)},
                                   start_new_session=True)
        self._stack.callback(process.wait)
        self._stack.callback(os.killpg, process.pid, signal.SIGKILL)
        wait_until(lambda: is_listening(port), 2 * PATIENCE)

    def _connect(self, url):
        self._socket = websocket.create_connection(url, suppress_origin=True, skip_utf8_validation=True,
                                                   http_no_proxy=["*"])
        threading.Thread(target=self._read, daemon=True).start()

    def _start_chromium(self, flags):
        port = free_port()
        self._launch(port, program("chromedriver"), f"--port={port}")
        # Its sandbox cannot start as root, which is what everyone is inside the namespace.
        options = {"binary": program("chromium", "chromium-browser"),
                   "excludeSwitches": ["disable-background-timer-throttling"],
                   "args": ["--no-sandbox", "--no-proxy-server", "--use-angle=gl", "--ignore-gpu-blocklist",
                            "--disable-dev-shm-usage", "--window-size=1400,1000", "--window-position=0,0",
                            f"--user-data-dir={self._profile}", *flags]}
        needed = {**CAPABILITIES, "webSocketUrl": True, "goog:chromeOptions": options}
        wanted = {"capabilities": {"alwaysMatch": needed}}
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://127.0.0.1:{port}/session", json.dumps(wanted).encode(), 2 * PATIENCE) as reply:
            granted = json.load(reply)["value"]["capabilities"]
        self.version = granted["browserVersion"]
        self._connect(granted["webSocketUrl"])

    def _start_firefox(self, flags):
        port = free_port()
        (self._profile / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_PREFERENCES.items()))
        self._launch(port, program("firefox-esr", "firefox"), "--profile", self._profile, "--width", "1400",
                     "--height", "1000", f"--remote-debugging-port={port}", *flags)
        self._connect(f"ws://127.0.0.1:{port}/session")
        granted = self.call("session.new", capabilities={"alwaysMatch": CAPABILITIES})["capabilities"]
        self.version = granted["browserVersion"]

    def _read(self):
        with contextlib.suppress(OSError, websocket.WebSocketException):
            while text := self._socket.recv():
                message = json.loads(text)
                if message["type"] != "event":
                    self._replies.put(message)
                elif message["method"] == "network.beforeRequestSent":
                    self.requests.append(message["params"]["request"]["url"])
                elif (line := message["params"]["text"] or "").startswith('{"'):
                    self.events.append(json.loads(line))
                else:
                    self.console.append(f"{message['params']['level']}: {line}")

    def call(self, method, **parameters):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": parameters}))
        reply = self._replies.get(timeout=2 * PATIENCE)
        assert reply["type"] == "success", reply
        return reply["result"]

    def evaluate(self, expression):
        """The value of a JavaScript expression, which may be a promise."""
        outcome = self.call("script.evaluate", target={"context": self.tab}, awaitPromise=True,
                            expression=f"Promise.resolve({expression}).then(value => JSON.stringify([value]))")
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])[0]

    def start_afresh(self):
        self.call("input.releaseActions", context=self.tab)
        self.resize(480, 400)
        for record in (self.console, self.events, self.requests, self._taken):
            record.clear()

    def resize(self, width, height, pixel_ratio=1):
        self.call("browsingContext.setViewport", context=self.tab, viewport={"width": width, "height": height},
                  devicePixelRatio=pixel_ratio)

    def open(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def text_of(self, element):
        return self.evaluate(f"document.getElementById('{element}').textContent")

    def centre_of(self, element):
        box = self.evaluate(f"document.getElementById('{element}').getBoundingClientRect()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def wait_for(self, event, timeout=2 * PATIENCE, **fields):
        """The earliest event in the game's log with those fields which no earlier call has returned."""
        def find():
            wanted = {"event": event, **fields}.items()
            return [i for i, found in enumerate(self.events) if i not in self._taken and wanted <= found.items()]

        try:
            index = wait_until(find, timeout)[0]
        except AssertionError:
            raise AssertionError(f"No {event} {fields} in {self.events}\n" + "\n".join(self.console[-20:])) from None
        self._taken.add(index)
        return self.events[index]

    def reaches(self, screen):
        self.wait_for("screen", name=screen)

    def report(self):
        """See web_report in client/web/entry.c."""
        return self.evaluate("snowmazeReport()")

    def wait_for_frames(self, count):
        first = self.report()["frames"]
        wait_until(lambda: self.report()["frames"] >= first + count)

    def _act(self, source, actions):
        self.call("input.performActions", context=self.tab, actions=[{**source, "actions": actions}])

    def key(self, key, *ways):
        self._act({"type": "key", "id": "keys"}, [{"type": f"key{way}", "value": key} for way in ways])

    def type(self, text):
        for key in text:
            self.key(key, "Down", "Up")

    def pointer(self, kind, *steps):
        """`kind` is "mouse" or "touch". Each step is "Down", "Up" or a place to move to."""
        self._act({"type": "pointer", "id": kind, "parameters": {"pointerType": kind}},
                  [{"type": f"pointer{step}", "button": 0} if isinstance(step, str) else
                   {"type": "pointerMove", "x": round(step[0]), "y": round(step[1])} for step in steps])

    def click(self, place):
        self.pointer("mouse", place, "Down", "Up")

    def tap(self, place):
        self.pointer("touch", place, "Down", "Up")

    def xdotool(self, *arguments):
        """A locked pointer is moved only by the system's own events."""
        subprocess.run(["xdotool", *map(str, arguments)], check=True, env={**os.environ, "DISPLAY": self.display.name})

    def screenshot(self, name):
        """Returns the picture, and keeps it in build-web/screenshots/ to be looked at."""
        data = base64.b64decode(self.call("browsingContext.captureScreenshot", context=self.tab)["data"])
        SCREENSHOTS.mkdir(exist_ok=True)
        (SCREENSHOTS / f"{self.kind}-{name}.png").write_bytes(data)
        return Image.open(io.BytesIO(data)).convert("RGB")
