import os
import shutil
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest
from werkzeug.serving import WSGIRequestHandler, make_server

import replay_viewer
from replay_viewer._storage.file_index import file_key
from tests.support.command import COMMAND

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]

# Stock Firefox is driven over WebDriver BiDi, which cannot emulate these settings for one page.
FIREFOX_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "dom.events.testing.asyncClipboard": True,
    "browser.sessionhistory.max_total_viewers": 0,  # the driver misses a page that comes back from the cache
}


def pytest_generate_tests(metafunc):
    """Every browser test runs in Chromium. Those marked `smoke` run in Firefox too."""
    if "browser" in metafunc.fixturenames:
        names = ["chromium", *["firefox"] * bool(metafunc.definition.get_closest_marker("smoke"))]
        metafunc.parametrize(
            "browser", [pytest.param(name, marks=pytest.mark.browser) for name in names], indirect=True
        )


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    # The fastest browser comes first.
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "msedge"
    path = installed(os.environ.get("APSARAS_BROWSER", ""), *names) or playwright.chromium.executable_path
    if not Path(path).exists():
        advice = "no browser: install one (apt-get install chromium), or set APSARAS_BROWSER to its path"
        (pytest.fail if os.environ.get("APSARAS_REQUIRE_BROWSER") else pytest.skip)(advice)
    with closing(playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)) as launched:
        yield launched


@pytest.fixture(scope="session")
def firefox(playwright):
    """Firefox's driver does not support animations, pages without scripts, double clicks or downloads."""
    path = installed("firefox-esr", "firefox") or pytest.skip("no Firefox (apt-get install firefox-esr)")
    options = {"channel": "moz-firefox", "executable_path": path, "firefox_user_prefs": FIREFOX_PREFERENCES}
    with closing(playwright.firefox.launch(**options)) as launched:
        yield launched


@pytest.fixture
def browser(request):
    """Each browser is launched once, and shared by all tests of a worker."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_page(browser):
    """Opens pages. The test fails if a page throws, violates its Content-Security-Policy or requests another site."""
    contexts, problems = [], []

    def new_page(url, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB", **options}
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: problems.append(error))
        page.on(
            "console", lambda message: "Content Security" in message.text and problems.append(message.text)
        )
        own = ("http://127.0.0.1:", "blob:http://127.0.0.1:", "file:", "data:")
        page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
        page.goto(url)
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def serve():
    """Runs the real `apsaras view` on the examples, and returns its URL. Most tests use `viewer` instead."""
    processes = []

    def serve(*, port=0, command=COMMAND):
        arguments = ["view", "--no-browser", "--port", str(port)]
        processes.append(subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True))
        return processes[-1].stdout.readline().strip()

    yield serve
    for process in processes:
        process.terminate()
        process.communicate()


class Viewer:
    """Runs the app in this process, which starts much faster than the command, and can be stopped and restarted."""

    def __init__(self, folder):
        self.folder, self.url, self._server, self._port = folder, "", None, 0

    def save(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def start(self, *sources):
        app = replay_viewer.create_app(sources)
        self._server = make_server("127.0.0.1", self._port, app, threaded=True, request_handler=QuietHandler)
        self._port = self._server.port
        self.url = f"http://127.0.0.1:{self._port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self.url

    def list(self, files):
        """Start on files made from {name: text}, and return the URL of the first page."""
        for name, text in files.items():
            self.save(name, text)
        return self.start(self.folder)

    def show(self, *texts):
        """Start on one file with these records, and return the URL of the first record."""
        self.save("one.aps", "\n".join(texts))
        return f"{self.start(self.folder)}record/{file_key(self.folder / 'one.aps')}/1"

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None


class QuietHandler(WSGIRequestHandler):
    """Closes each connection, so that a stopped viewer really is unreachable. It also logs nothing."""

    protocol_version = "HTTP/1.0"

    def log(self, *_):
        pass


@pytest.fixture
def viewer(tmp_path):
    (tmp_path / "records").mkdir()
    made = Viewer(tmp_path / "records")
    yield made
    made.stop()
