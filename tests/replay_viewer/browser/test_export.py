"""An exported page runs its own scripts and no others."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

import notation
import replay_viewer
from tests.support.browser import exported, shows
from tests.support.cases import SET_UP

(RECORD,) = notation.loads(SET_UP)


@pytest.mark.smoke
def test_scripts_injected_into_an_export_do_not_run(browser, tmp_path):
    other_export = replay_viewer.export_page(notation.loads("*"))
    other_nonce = re.search('nonce="(.+?)"', other_export)[1]
    injected = f"""
        <script>window.injected = "inline"</script>
        <script src="data:text/javascript,window.injected = 'src'"></script>
        <script type="module" src="data:text/javascript,window.injected = 'module'"></script>
        <script type="importmap">{{"imports": {{"record.js": "data:text/javascript,window.injected = 'map'"}}}}</script>
        <script nonce="{other_nonce}">window.injected = "nonce"</script>
        <img src="data:," onerror="window.injected = 'handler'">"""
    path = tmp_path / "page.html"
    path.write_text(
        replay_viewer.export_page([RECORD]).replace("<main>", "<main>" + injected), encoding="utf-8"
    )
    # The `new_page` fixture would fail the test for the policy violations that are expected here.
    with closing(browser.new_context(offline=True)) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        shows(page, RECORD.start)
        expect(page.locator("#too-old")).to_be_hidden()
        assert page.evaluate("window.injected") is None


def test_a_browser_without_import_maps_is_told_that_it_is_too_old(new_page, tmp_path):
    page = new_page("about:blank")
    page.add_init_script("delete HTMLScriptElement.supports")
    page.goto(exported(tmp_path, SET_UP))
    expect(page.get_by_text("This browser is too old to show the page.")).to_be_visible()
