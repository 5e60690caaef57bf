"""Fixtures that keep each test away from the user's own files, screen and speakers."""

import contextlib
import gzip
import os
import tempfile

import pytest

from harness import Display, Program, Server, assert_no_sanitizer_report
from hosting import Player, free_port
from machines import Machine, skip_without_namespaces


def pytest_configure(config):
    config.addinivalue_line("markers", "window: needs the graphical client; given to every test that uses `display`")
    config.addinivalue_line("markers", "plain_build: says nothing new, or cannot pass, in an instrumented build")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "display" in item.fixturenames:
            item.add_marker("window")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A scratch home, with the XDG folders config/, data/ and cache/ in it, and a clean environment."""
    for name in list(os.environ):
        if name.startswith(("SNOWMAZE_", "AGONES_")) or name in ("DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name)
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    for kind in ("config", "data", "cache", "state"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(folder / kind))
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    # The path of a local socket must be short, which pytest's own folders are not.
    with tempfile.TemporaryDirectory(prefix="snowmaze-") as runtime:
        monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)
        yield folder


@pytest.fixture
def running(home):
    """Ends what the test has started, and fails it if a sanitizer spoke up meanwhile."""
    programs = []

    def keep(program):
        programs.append(stack.enter_context(program))
        return program

    with contextlib.ExitStack() as stack:
        yield keep
    for program in programs:
        assert_no_sanitizer_report("\n".join(program.lines))


@pytest.fixture
def start(running):
    """start("snowmaze-bots", *arguments) gives a Program that ends with the test."""
    return lambda *arguments, **options: running(Program(*arguments, **options))


@pytest.fixture
def start_server(running):
    """start_server(*flags) gives a Server that ends with the test."""
    return lambda *arguments, **options: running(Server(*arguments, **options))


@pytest.fixture
def server(start_server):
    """A server with the default settings."""
    return start_server()


@pytest.fixture
def page(tmp_path):
    """A folder that stands in for the browser's page."""
    folder = tmp_path / "page"
    folder.mkdir()
    (folder / "index.html").write_text("<p>Snowmaze</p>")
    (folder / "game.wasm").write_bytes(bytes(range(256)) * 8192)
    (folder / "game.wasm.gz").write_bytes(gzip.compress((folder / "game.wasm").read_bytes()))
    return folder


@pytest.fixture
def start_web(start_server, page):
    """start_web(*flags) gives a Server that serves that folder on its `web_port`."""
    def start_one(*flags):
        port = free_port()
        server = start_server("--web-port", port, "--web-dir", page, *flags)
        server.web_port = port
        return server

    return start_one


@pytest.fixture
def join(running):
    """join(server, name, *flags) gives a simulated person who plays until the test ends."""
    return lambda *arguments, **options: running(Player(*arguments, **options))


@pytest.fixture
def machine(running):
    """A network namespace with nothing but loopback."""
    skip_without_namespaces()
    return Machine(running)


@pytest.fixture(scope="session")
def shader_cache(tmp_path_factory):
    return os.environ.get("MESA_SHADER_CACHE_DIR") or tmp_path_factory.mktemp("shaders")


@pytest.fixture
def display(home, shader_cache, monkeypatch):
    """A fresh virtual screen in DISPLAY. Mesa's compiled shaders are shared between tests, to save time."""
    with Display() as screen:
        monkeypatch.setenv("DISPLAY", screen.name)
        monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(shader_cache))
        yield screen
