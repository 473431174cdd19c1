import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.apsaras_cli.conftest import COMMAND

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        names = os.environ.get("APSARAS_BROWSER", "chromium"), "chromium-browser", "google-chrome", "msedge"
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            advice = "no browser: install one (apt-get install chromium), or set APSARAS_BROWSER to its path"
            (pytest.fail if os.environ.get("APSARAS_REQUIRE_BROWSER") else pytest.skip)(advice)
        launched = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens pages, and fails the test if one throws, breaks its content policy or asks another site for anything."""
    contexts, complaints = [], []

    def new_page(url, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB", **options}
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: complaints.append(error))
        page.on(
            "console", lambda message: "Content Security" in message.text and complaints.append(message.text)
        )
        own = ("http://127.0.0.1:", "file:", "data:")
        page.on("request", lambda request: request.url.startswith(own) or complaints.append(request.url))
        page.goto(url)
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def serve(tmp_path):
    """Runs `apsaras view` on files made from {name: text}, or with none on the examples. Gives its URL."""
    processes = []

    def serve(files=None, *, port=0, command=COMMAND):
        for name, text in (files or {}).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        arguments = ["view", *([tmp_path] if files else []), "--no-browser", "--port", str(port)]
        processes.append(subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True))
        return processes[-1].stdout.readline().strip()

    yield serve
    for process in processes:
        process.terminate()
        process.communicate()
