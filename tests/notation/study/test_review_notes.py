"""A review knows its own notes exactly, so it never removes a person's."""

import json

import attrs
import pytest

import notation
from apsaras_core import Color
from tests.support.cases import CASES, ROOT, SET_UP

# Every wording that release 5354ff1 wrote.
RELEASED = json.loads((ROOT / "tests" / "format1" / "review-comments.json").read_bytes())
REVIEWED = (CASES / "log-stale-review.aps").read_text(encoding="utf-8")


def record_of(text):
    return notation.loads(text)[0]


def with_comments(finding, closing):
    return record_of(f"{SET_UP} R3:rest+R4? {{{finding}}} * {{{closing}}}")


@pytest.mark.parametrize(
    ("finding", "closing"), list(zip(RELEASED["findings"], RELEASED["closings"] * 4, strict=True))
)
def test_a_released_comment_is_removed_unless_a_person_has_added_to_it(finding, closing):
    assert notation.without_review(with_comments(finding, closing)) == record_of(f"{SET_UP} R3:rest+R4 *")
    for edited in (
        with_comments(finding + " No.", closing + " No."),
        with_comments(finding + "不对。", closing + "不对。"),
    ):
        assert (notation.without_review(edited), notation.review_notes(edited)) == (edited, ())


def test_a_comment_that_only_begins_like_the_reviews_stays():
    record = record_of((CASES / "own-summary.aps").read_bytes())
    assert notation.review(record).record.line.after == ("全局复盘：下得很开心",)


def test_a_comment_that_an_editor_has_wrapped_is_still_the_reviews():
    wrapped = record_of(
        REVIEWED.replace("seem to", "seem\n  to").replace("Review", "\nReview").replace(": ", ":\xa0")
    )
    assert "Review" not in notation.dumps(notation.without_review(wrapped))


def test_a_better_line_that_a_person_has_continued_stays():
    record = record_of(REVIEWED)
    end = list(record.walk())[22]
    assert end.path == (18, 0, 2)
    (line,) = record.line.plies[18].variations
    longer = attrs.evolve(line, plies=[*line.plies, end.after.legal_moves()[0]])
    plies = list(record.line.plies)
    plies[18] = attrs.evolve(plies[18], variations=[longer])
    cleaned = notation.without_review(notation.Record(record.start, plies))
    assert cleaned.line.plies[18] == notation.Ply(plies[18].move, variations=[longer])


def test_notes_before_the_start_stay():
    cleaned = notation.without_review(record_of(REVIEWED), 15)
    assert ([note.index for note in notation.review_notes(cleaned)], cleaned.line.after) == ([14], ())


def test_every_note_of_the_stored_reviews_is_recognised():
    stored = notation.loads((ROOT / "tests" / "format1" / "reviewed.aps").read_bytes())
    assert all(map(notation.review_notes, stored))
    assert "{" not in notation.dumps(map(notation.without_review, stored))


GAMBLE = """[Position ". R3=tongbo':3 B2=(yaogu~):2 . / B1=(paixiao'-):4 R2=(konghou+):3 B4=dizi':3 R1=(ruan+):2 /
    . . B3=paiban:5 . / . . R4=sheng:4 .; blue; diagonal / leap"] 1. B3:e 1-0"""


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("color", [None, Color.BLUE])
@pytest.mark.parametrize("name", ["李雷", "a (b) } MOVE", "\x1b\u2028" * 30])
def test_a_review_names_the_player_and_still_knows_its_comment(name, color, lang):
    record = attrs.evolve(record_of(GAMBLE), tags={"Blue": name})
    reviewed = notation.review(record, 1, lang=lang, color=color)
    assert notation.printable(name[:3]) in reviewed.summary(lang)
    assert reviewed.record.line.after[0].endswith(reviewed.summary(lang))
    assert notation.without_review(record_of(notation.dumps(reviewed.record))) == record


def test_a_review_of_one_player_does_not_call_their_mistake_the_turning_point():
    record = attrs.evolve(record_of(GAMBLE), tags={"Blue": "李雷"})
    assert notation.review(record, 1).summary().startswith("The turning point was 李雷 (blue)'s B3:e")
    own = notation.review(record, 1, color=Color.BLUE)
    assert own.summary().startswith("The costliest move by 李雷 (blue) was B3:e")
    assert notation.review(own.record, 1, color=Color.RED).record == record


def test_a_stored_closing_comment_that_names_a_player_is_recognised():
    (entry,) = notation.scan(ROOT / "tests" / "format1" / "typed-forms.aps")
    assert [each[:4] for each in notation.without_review(entry.record).line.after] == ["----"]
