"""What a visitor of a static site downloads and waits for, in Chromium, beside Pyodide's start with nothing in it."""

from __future__ import annotations

import gzip
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import replay_viewer

RUNTIME = Path(__file__).parents[1] / "node_modules" / "pyodide"
LATER_VISITS = 5
START_BARE = """url => new Promise(done => {
    const script = `import { loadPyodide } from "${url}"; await loadPyodide(); postMessage(1);`;
    const file = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    new Worker(file, { type: "module" }).onmessage = done;
}).then(() => {})"""

sent: list[int] = []


@cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class CompressingHandler(SimpleHTTPRequestHandler):
    """Sends gzip that may be cached for ten minutes."""

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        sent.append(len(data := compressed(file)))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(str(file)))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(data)
        return None

    def log_message(self, *_: object) -> None:
        pass


def visit(page: Page, url: str) -> tuple[float, float]:
    """Return the seconds until the first page shows, and until the cards of a new match are in the visitor's hand."""

    def tap(selector: str) -> float:
        script = """selector => { const found = document.querySelector("iframe")?.contentDocument;
            const element = found?.readyState === "complete" && found.querySelector(selector);
            return element && !void element.click(); }"""
        page.wait_for_function(script, arg=selector, timeout=120_000)
        return time.perf_counter() - began

    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    first_page = tap("a.cover[href='/play']")
    tap("#begin button")
    waits = first_page, tap("#hand-0")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(1000)  # the bytecode is being stored
    return waits


def bare_start(page: Page, url: str) -> tuple[float]:
    page.goto(url + "pyodide/package.json")
    began = time.perf_counter()
    page.evaluate(START_BARE, url + "pyodide/pyodide.mjs")
    return (time.perf_counter() - began,)


def main(root: Path) -> None:
    replay_viewer.write_site(root / "site", RUNTIME)
    shutil.copytree(RUNTIME, root / "pyodide")
    for file in filter(Path.is_file, root.rglob("*")):
        compressed(file)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(CompressingHandler, directory=str(root)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url, browser = f"http://127.0.0.1:{server.server_port}/", shutil.which("chromium-headless-shell")

    def in_new_browser(measure: Callable[[Page, str], tuple[float, ...]], url: str) -> tuple[float, ...]:
        with playwright.chromium.launch_persistent_context(
            root / "profile", executable_path=browser, viewport={"width": 375, "height": 667}, bypass_csp=True
        ) as context:
            return measure(context.new_page(), url)

    with sync_playwright() as playwright:
        first_page, playable = in_new_browser(visit, url + "site/")
        print(
            f"first visit: {sum(sent) / 1e6:.1f} MB, first page {first_page:.1f} s, can play {playable:.1f} s"
        )
        later = [
            (*in_new_browser(visit, url + "site/"), *in_new_browser(bare_start, url))
            for _ in range(LATER_VISITS)
        ]
    first_page, playable, bare = map(statistics.median, zip(*later, strict=True))
    print(
        f"later visits: first page {first_page:.1f} s, can play {playable:.1f} s (the second {later[0][1]:.1f} s)"
    )
    print(f"Pyodide alone starts in {bare:.1f} s; a later visit takes {playable / bare:.1f}x that")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
