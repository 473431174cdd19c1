import json
import re
import socket
import sys
from urllib.request import urlopen

import pytest
from hypothesis import given, settings

import notation
import replay_viewer
from apsaras_core import search
from replay_viewer import _pages
from tests.notation.test_unknown_cards import DEAL, REDS_LOG
from tests.support import strategies
from tests.support.cases import CLEAN, PUZZLE, SET_UP, SIDES


@pytest.fixture
def client(tmp_path):
    (tmp_path / "shown").mkdir()
    games = "".join(CLEAN.replace("红队", f"player{n}x") for n in range(120))
    (tmp_path / "shown" / "games.aps").write_text(games + PUZZLE, encoding="utf-8")
    (tmp_path / "private.aps").write_text('[Red "private"] *')
    return replay_viewer.create_app([tmp_path / "shown"]).test_client()


def links(response):
    return re.findall(r'href="(/record/[^"]+)"', response.text)


def test_the_list_is_paged_and_searchable(client):
    assert [len(links(client.get(f"/?page={page}"))) for page in (1, 2, 3, 4)] == [50, 50, 21, 0]
    assert [link.rpartition("/")[2] for link in links(client.get("/?q=PLAYER117X+round"))] == ["118"]
    assert len(links(client.get("/?page=nonsense"))) == 50


def test_the_language_is_the_browsers(client):
    assert "<h1>棋谱</h1>" in client.get("/", headers={"Accept-Language": "fr,zh-CN;q=0.8,en;q=0.5"}).text
    assert "<h1>Records</h1>" in client.get("/", headers={"Accept-Language": "fr"}).text


def test_both_languages_have_every_message():
    english, chinese = _pages.messages().values()
    assert set(english) == {key for key in chinese if not key.startswith("code.")}
    assert {f"code.{code}" for code in notation.ERROR_CODES} <= set(chinese)
    for key, text in english.items():
        assert set(re.findall(r"\{\w+\}", text)) == set(re.findall(r"\{\w+\}", chinese[key]))


@pytest.mark.parametrize("host", ["example.test", "127.0.0.1.example.test", "localhost@example.test", ""])
def test_a_foreign_host_is_refused(client, host):
    response = client.get("/", environ_overrides={"HTTP_HOST": host})
    assert response.status_code == 403
    assert "player" not in response.text


def test_another_sites_page_cannot_post(client):
    assert client.post("/_/open", data=CLEAN, headers={"Origin": "http://example.test"}).status_code == 403


@pytest.mark.parametrize(
    "path",
    [
        "/static/../_app.py",
        "/static/..%2f_app.py",
        "/record/..%2fprivate.aps/1",
        "/?file=../private.aps",
        "/_/record/x/1",
    ],
)
def test_only_the_given_records_can_be_reached(client, path):
    assert client.get(path).status_code == 404


def test_uploads_have_a_limit(client):
    assert client.post("/_/open", data=b"*" * (9 << 20)).status_code == 413
    opened = client.get(
        client.post("/_/open", data=CLEAN.encode("utf-16")).json["url"], follow_redirects=True
    )
    assert "Random round 20" in opened.text


def test_every_answer_has_a_content_policy(client):
    for path in ("/", "/static/record.js", "/nowhere"):
        assert "default-src 'none'" in client.get(path).headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "body", [[], {"moves": "x"}, {"moves": ["R9:n"]}, {"place": "99"}, {"moves": [None], "move": 3, "as": []}]
)
@pytest.mark.parametrize("action", ["try", "attempt"])
def test_a_bad_request_is_told_why(client, action, body):
    response = client.post(f"/_{links(client.get('/?page=3'))[-1]}/{action}", json=body)
    assert response.status_code == 400
    assert response.json["error"]


def test_a_puzzle_comes_without_its_solution_or_the_defenders_cards(tmp_path):
    (tmp_path / "p.aps").write_text(PUZZLE.replace("(?+)", "(konghou+)") + "B3:spin+B1 {spoiler}")
    client = replay_viewer.create_app([tmp_path]).test_client()
    text = client.get("/_" + client.get("/").location + "?as=all").text
    assert "R2=(?+)" in text
    assert not re.search(r"spoiler|B3:spin|R2=\(konghou", text)


def test_an_export_for_one_side_does_not_depend_on_the_others_secrets():
    def page(first, second):
        text = (
            f'[Note "{first}"]' + SET_UP.replace("paiban'", first).replace("pipa'", second) + f"{{{second}}}"
        )
        return replay_viewer.export_page(notation.loads(text), side="red")

    assert page("paiban'", "pipa'") == page("paixiao", "paiban")


@settings(max_examples=settings().max_examples // 3)
@given(strategies.records())
def test_any_record_can_be_shown_through_any_eyes(record):
    data = re.search(r'id="data">(.*?)</script>', replay_viewer.export_page([record]))[1]
    stories = json.loads(data)["records"][0]["stories"]
    for eyes, side in SIDES.items():
        shown = [stories[eyes]["nodes"][str(ply)]["scene"]["text"] for ply in range(len(record.states))]
        assert shown == [notation.format_position(state.view(side)) for state in record.states]


def test_a_known_hand_that_places_unknown_cards_can_be_shown():
    records = notation.loads(DEAL + REDS_LOG)
    assert "B1=(?)@R1nw" in replay_viewer.export_page(records)


def test_an_export_asks_the_solver_once_even_if_it_finds_nothing(monkeypatch):
    asked, solve = [], search.solve
    monkeypatch.setattr(search, "solve", lambda *arguments: asked.append(arguments) or solve(*arguments))
    replay_viewer.export_page(notation.loads(PUZZLE.replace("in 2", "in 1")))
    assert len(asked) == 1


ODD_MACHINE = """
import mimetypes, socket, apsaras_cli
mimetypes.add_type("text/plain", ".js")
socket.gethostname = lambda: "飞天的电脑"
def fail(*arguments):
    raise UnicodeDecodeError("utf-8", b"\\xb7", 0, 1, "invalid start byte")
socket.getfqdn = socket.gethostbyaddr = socket.gethostbyname = fail
apsaras_cli.main()
"""


def test_it_starts_on_an_odd_machine_whose_port_is_busy(serve):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        url = serve(port=port, command=[sys.executable, "-c", ODD_MACHINE])
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", url)
    assert f":{port}/" not in url
    with urlopen(url + "static/record.js") as response:
        assert response.headers.get_content_type() == "text/javascript"
    with urlopen(url + "_/version") as response:
        assert json.load(response)["version"]
