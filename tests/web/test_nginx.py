"""The recipe for nginx in docs/hosting.md, run as it is printed but for its ports and its certificate."""

import gzip
import http.client
import json
import re
import shlex
import shutil
import socket
import ssl

import pytest

from browser import PAGE
from guest import join, wait_until_moved
from harness import PATIENCE, ROOT, run, wait_until
from hosting import ask, free_port
from outsider import Refused
from web_client import BANNED, TOO_MANY_FROM_ADDRESS, WebOutsider, WebSocket, connect

NGINX = shutil.which("nginx") or ROOT / "build-tools/nginx"
NAME = "example.org"

# What the distribution's nginx.conf would put around the recipe, with every file in a scratch folder.
FRAME = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {}
}}"""


class Site:
    def __init__(self, port, certificate):
        self.port = port
        self.tls = ssl.create_default_context(cafile=certificate)

    def is_up(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def connect(self, source="127.0.0.1"):
        return self.tls.wrap_socket(connect(self.port, source), server_hostname=NAME)

    def get(self, path, headers=None):
        connection = http.client.HTTPConnection(NAME, timeout=PATIENCE)
        connection.sock = self.connect()
        connection.request("GET", path, headers=headers or {})
        return connection.getresponse()

    def join(self, name, source, headers=None):
        headers = {"Host": NAME, "Origin": f"https://{NAME}"} | (headers or {})
        guest = WebOutsider(WebSocket(self.connect(source), headers, "/maze/"), name)
        guest.run_until(lambda: guest.snapshot)
        return guest


@pytest.fixture
def site(start, start_web, tmp_path):
    section = (ROOT / "docs/hosting.md").read_text("utf-8").split("### Behind a proxy")[1]
    flags = shlex.split(re.search(r"```sh\nsnowmaze-server (.*?)\n```", section)[1])
    recipe = re.search(r"```nginx\n(.*?)```", section, re.DOTALL)[1]
    web_port, port = free_port(), free_port()
    server = start_web(*(web_port if flag == "8080" else flag for flag in flags), "--max-per-address", 1)
    for printed, ours in (":8080", f":{web_port}"), ("listen 443", f"listen 127.0.0.1:{port}"), ("/etc/ssl", tmp_path):
        assert printed in recipe
        recipe = recipe.replace(printed, str(ours))
    certificate = tmp_path / f"{NAME}.pem"
    assert run("/usr/bin/openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
               "-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}", "-out", certificate,
               "-keyout", tmp_path / f"{NAME}.key").returncode == 0
    (tmp_path / "nginx.conf").write_text(FRAME.format(recipe))
    nginx = start(NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr")
    site = Site(port, certificate)
    site.server = server
    wait_until(lambda: site.is_up() or nginx.process.poll() is not None)
    assert site.is_up(), nginx.lines
    return site


def test_the_page_comes_from_the_sub_path(site, page):
    assert site.get("/maze").headers["Location"].endswith("/maze/")
    assert site.get("/maze/?name=Ann").read() == (page / "index.html").read_bytes()
    packed = site.get("/maze/game.wasm", {"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.read()) == (page / "game.wasm").read_bytes()
    cached = {"Accept-Encoding": "gzip", "If-None-Match": packed.headers["ETag"]}
    assert site.get("/maze/game.wasm", cached).status == 304
    assert json.load(site.get("/maze/status"))["people"] == 0


def test_players_keep_their_own_addresses(site):
    ann = site.join("Ann", "127.0.0.7", {"X-Forwarded-For": "192.0.2.1"})
    site.server.wait_for("join", name="Ann", address="127.0.0.7", transport="websocket")
    ann.play(10, forward=100)
    with pytest.raises(Refused, match=f"^{TOO_MANY_FROM_ADDRESS}$"):
        site.join("Amy", "127.0.0.7")
    ask(site.server, "ban 127.0.0.7")
    with pytest.raises(Refused, match=f"^{BANNED}$"):
        site.join("Ann", "127.0.0.7", {"X-Forwarded-For": "192.0.2.1"})
    site.join("Bob", "127.0.0.8").play(1)


@pytest.mark.parametrize("page", [PAGE], ids=["real"])
def test_a_browser_plays_through_it(site, browser):
    join(browser, f"https://127.0.0.1:{site.port}/maze/", "name=Ann")
    site.server.wait_for("join", name="Ann", transport="websocket")
    start = browser.report()["position"]
    browser.key("w", "Down")
    wait_until_moved(browser, start)
