import hashlib
import io
import re

import pytest

import notation
import replay_viewer
from tests.support.cases import CLEAN, PUZZLE, PUZZLE_POSITION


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
    assert "<h1>棋谱</h1>" in client.get("/", headers={"Accept-Language": "qq,zh-CN;q=0.8,en;q=0.5"}).text
    assert "<h1>Records</h1>" in client.get("/", headers={"Accept-Language": "qq"}).text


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


def test_every_response_has_a_content_security_policy(client):
    for path in ("/", "/static/record.js", "/nowhere"):
        assert "default-src 'none'" in client.get(path).headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "body", [[], {"moves": "x"}, {"moves": ["R9:n"]}, {"node": "99"}, {"moves": [None], "move": 3, "as": []}]
)
@pytest.mark.parametrize("action", ["try", "attempt"])
def test_a_bad_request_gets_a_reason(client, action, body):
    response = client.post(f"/_{links(client.get('/?page=3'))[-1]}/{action}", json=body)
    assert response.status_code == 400
    assert response.json["error"]


def test_a_puzzle_comes_without_its_solution_or_the_defenders_cards(tmp_path):
    (tmp_path / "p.aps").write_text(PUZZLE.replace("(?+)", "(konghou+)") + "B3:spin+B1 {spoiler}")
    client = replay_viewer.create_app([tmp_path]).test_client()
    text = client.get("/_" + client.get("/").location + "?as=all").text
    assert "R2=(?+)" in text
    assert not re.search(r"spoiler|B3:spin|R2=\(konghou", text)


def test_one_source_needs_no_list(tmp_path):
    path = tmp_path / "two.aps"
    path.write_text("* *")
    for source in (path, str(path), io.BytesIO(b"*\n*")):
        assert len(links(replay_viewer.create_app(source).test_client().get("/"))) == 2


def test_an_unknown_encoding_is_refused_at_once():
    with pytest.raises(LookupError, match="nope"):
        replay_viewer.create_app(encoding="nope")


@pytest.mark.parametrize("depth", [500, 200_000])
@pytest.mark.parametrize("action", ["try", "attempt", "hints"])
def test_deeply_nested_json_is_a_bad_request(client, action, depth):
    body = '{"moves": ' + "[" * depth + "]" * depth + "}"
    url = f"/_{links(client.get('/?page=3'))[-1]}/{action}"
    assert client.post(url, data=body, content_type="application/json").status_code == 400


def test_a_key_made_from_the_path_as_it_was_spelled_still_opens(tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "one.aps").write_text('[Event "kept"] *')
    spelled = tmp_path / "inner" / ".." / "one.aps"
    key = hashlib.sha256(bytes(spelled)).hexdigest()[:12]
    assert "kept" in replay_viewer.create_app(spelled).test_client().get(f"/record/{key}/1").text


def test_listing_a_broken_record_does_not_compute_advice(monkeypatch):
    for costly in ("report", "advice"):
        monkeypatch.setattr(notation.NotationError, costly, None)
    client = replay_viewer.create_app(io.BytesIO(CLEAN.replace("R4:se", "R4:n").encode())).test_client()
    assert "R4:n" in client.get("/?page=1").text


@pytest.mark.parametrize("query", ["Round 25", '"round 25"', "#25", "第25局", "第 25 局", "＃２５"])
def test_a_round_is_found_by_the_name_that_the_list_gives_it(tmp_path, query):
    rounds = (f'[Event "Cup"] [Round "{number}"] [Site "25"] *\n' for number in range(1, 260))
    (tmp_path / "cup.aps").write_text("".join(rounds))
    found = replay_viewer.create_app(tmp_path).test_client().get("/", query_string={"q": query})
    assert [link.rpartition("/")[2] for link in links(found)] == ["25"]


def opened(client, text):
    key = client.post("/_/open", data=text.encode()).json["key"]
    return client.get(f"/_/record/{key}/1").json


@pytest.mark.parametrize("form", ['"{}"', "“{}”", "```\n{}\n```", "`{}`"])
def test_a_pasted_position_may_be_in_quotes_or_a_fence(client, form):
    start = opened(client, form.format(PUZZLE_POSITION))["replay"]["nodes"]["0"]
    assert start["scene"]["text"] == PUZZLE_POSITION


def test_a_dropped_export_is_called_a_web_page(client):
    (error,) = opened(client, replay_viewer.export_page(notation.loads(CLEAN)))["info"]["errors"]
    assert "is a web page" in error["text"]["en"]


def test_a_puzzles_page_leads_back_to_the_course(client):
    puzzle, game = links(client.get("/puzzles"))[0], links(client.get("/?page=1"))[0]
    assert ['href="/puzzles"' in client.get(url).text for url in (puzzle, game)] == [True, False]
