import json
import re
import socket
import sys
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from replay_viewer._web.server import _listen

MISCONFIGURED_MACHINE = """
import mimetypes, socket, apsaras_cli
mimetypes.add_type("text/plain", ".js")
socket.gethostname = lambda: "飞天的电脑"
def fail(*arguments):
    raise UnicodeDecodeError("utf-8", b"\\xb7", 0, 1, "invalid start byte")
socket.getfqdn = socket.gethostbyaddr = socket.gethostbyname = fail
apsaras_cli.main()
"""


@pytest.mark.slow
def test_it_starts_on_a_misconfigured_machine_whose_port_is_busy(serve):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        url = serve(port=port, command=[sys.executable, "-c", MISCONFIGURED_MACHINE])
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", url)
    assert f":{port}/" not in url
    with urlopen(url + "static/record.js") as response:
        assert response.headers.get_content_type() == "text/javascript"
    with urlopen(url + "_/version") as response:
        assert json.load(response)["version"]


def test_a_port_that_was_just_released_is_reused():
    with _listen(0) as first, socket.create_connection(first.getsockname()):
        port = first.getsockname()[1]
        first.accept()[0].close()  # the end that closes first is left in TIME_WAIT
    with _listen(port) as second:
        assert second.getsockname()[1] == port


def test_on_windows_the_port_is_neither_shared_nor_held_exclusively(monkeypatch):
    options = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(socket, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", -5, raising=False)
    monkeypatch.setattr(socket.socket, "setsockopt", lambda _, *option: options.append(option))
    with _listen(0):
        assert options == []
