import html
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings

import notation
import replay_viewer
from apsaras_core import search
from tests.notation.records.test_unknown_cards import DEAL, REDS_LOG
from tests.support import strategies
from tests.support.cases import CLEAN, PUZZLE, SET_UP, SIDES
from tests.support.exports import data_text, exported_records


def test_an_export_for_one_side_does_not_depend_on_the_others_secrets():
    def page(first, second):
        text = (
            f'[Note "{first}"]' + SET_UP.replace("paiban'", first).replace("pipa'", second) + f"{{{second}}}"
        )
        return replay_viewer.export_page(notation.loads(text), side="red")

    assert page("paiban'", "pipa'") == page("paixiao", "paiban")


@settings(max_examples=settings().max_examples // 3)
@given(strategies.records())
def test_any_record_can_be_shown_from_any_viewpoint(record):
    replays = exported_records(replay_viewer.export_page([record]))[0]["replays"]
    for viewpoint, side in SIDES.items():
        shown = [replays[viewpoint]["nodes"][str(ply)]["scene"]["text"] for ply in range(len(record.states))]
        assert shown == [notation.format_position(state.view(side)) for state in record.states]


def test_a_known_hand_that_places_unknown_cards_can_be_shown():
    records = notation.loads(DEAL + REDS_LOG)
    assert "B1=(?)@R1nw" in replay_viewer.export_page(records)


def test_an_export_asks_the_solver_once_even_if_it_finds_nothing(monkeypatch):
    calls, solve = [], search.solve
    monkeypatch.setattr(search, "solve", lambda *given, **more: calls.append(given) or solve(*given, **more))
    replay_viewer.export_page(notation.loads(PUZZLE.replace("wins in 2", "wins by 4 in 1")))
    assert len(calls) == 1


def test_a_usual_round_is_small_and_the_page_is_recognisably_ours():
    page = replay_viewer.export_page(notation.loads(CLEAN))
    assert len(data_text(page).encode()) < 30_000
    assert page.startswith("<!doctype html>") and 'id="data"' in page and "Flying Apsaras" in page


def test_the_other_side_gets_neither_a_puzzles_goal_nor_its_solution():
    page = replay_viewer.export_page(notation.loads(PUZZLE + "B3:spin+B1 *"), side="red")
    assert "B3:spin" not in page + str(exported_records(page))


def test_progress_counts_the_records():
    steps = []
    replay_viewer.export_page(notation.loads("* *"), progress=lambda *step: steps.append(step))
    assert steps == [(1, 2), (2, 2)]


def test_too_many_moves_are_refused(monkeypatch):
    records = notation.loads(CLEAN)
    with pytest.raises(ValueError, match="a page takes 5,000 at most"):
        replay_viewer.export_page(records * 400)
    monkeypatch.setattr("replay_viewer._export.data.MAX_MOVES_PER_RECORD", 26)
    with pytest.raises(ValueError, match="record 1 has 27 moves"):
        replay_viewer.export_page(records)


LIST_LOADED_MODULES = """
import sys, notation
from replay_viewer import export_page
export_page(notation.loads("R1=pipa *"))
print(sorted({"flask", "waitress", "werkzeug"} & set(sys.modules)))
from replay_viewer import create_app, serve
print(type(create_app()).__name__, serve.__name__)
"""


@pytest.mark.slow
def test_an_export_loads_no_server():
    printed = subprocess.run(
        [sys.executable, "-c", LIST_LOADED_MODULES], capture_output=True, text=True, check=True
    ).stdout
    assert printed.splitlines() == ["[]", "Flask serve"]


def test_the_package_lists_its_lazy_imports_and_has_no_other_names():
    assert set(replay_viewer.__all__) <= set(dir(replay_viewer))
    assert not hasattr(replay_viewer, "guard")


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="fr"):
        replay_viewer.export_page(notation.loads("*"), lang="fr")


def test_the_part_without_scripts_has_a_records_text_as_text_and_not_the_defenders_card():
    text = '[Title "<b>"]' + PUZZLE.replace("(?+)", "(konghou+)") + "B3:spin+B1 {<i onclick>} *"
    preview = (
        replay_viewer.export_page(notation.loads(text)).partition('class="preview"')[2].partition("viewer")[0]
    )
    assert "&lt;b&gt;" in preview and "&lt;i onclick&gt;" in preview and "<b>" not in preview
    assert "pipa" in preview and "konghou" not in preview


def test_one_record_needs_no_list_and_a_notebook_stores_the_page_once():
    (record,), texts = notation.loads(PUZZLE), []
    page = replay_viewer.export_page(record)
    assert page == replay_viewer.export_page([record])
    for each in (page, replay_viewer.export_booklet([record])):
        each._repr_pretty_(SimpleNamespace(text=texts.append), False)
        assert html.escape(each) in each._repr_html_() and len(texts.pop()) < 50


@pytest.mark.parametrize("side", SIDES)
def test_a_puzzle_that_is_played_to_its_end_has_a_replay_for_any_side(side):
    records = notation.loads(PUZZLE + "B3:spin+B1 R4:ne-B2 B3:ne")
    (exported,) = exported_records(replay_viewer.export_page(records, side=side))
    assert exported["defaultViewpoint"] in exported["replays"]
