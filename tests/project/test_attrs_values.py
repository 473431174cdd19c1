"""Every public value behaves as an attrs value, under the names of its constructor's arguments."""

import copy
import inspect
import io
import json
import pickle

import attr
import attrs
import pytest

import apsaras_core
import notation
from apsaras_core import STANDARD, Cell, Color, Goal, InvalidPosition, Match, Pass, Rules, Score, Step, search
from notation import NotationError, Record
from tests.support.cases import CLEAN, PUZZLE_POSITION, random_round

(ROUND,) = notation.loads(CLEAN)
STATE = ROUND.states[12]
ANNOTATED = Record(ROUND.start, ROUND.moves[:12], {"Red": "greedy"}).annotated(9, mark="!", comment="Good")
CLASSES = {
    value
    for package in (apsaras_core, search, notation)
    for value in map(vars(package).get, package.__all__)
    if inspect.isclass(value) and attrs.has(value)
} - {apsaras_core.Position}


def values_in(value):
    """The value and all that it holds."""
    yield value
    if attrs.has(type(value)):
        value = attrs.astuple(value, recurse=False)
    for part in value if isinstance(value, (tuple, list)) else ():
        yield from values_in(part)


@pytest.fixture(scope="module")
def samples():
    view, goal = notation.parse_view(PUZZLE_POSITION), Goal(Color.BLUE, 2)
    (mistyped,) = notation.scan(io.StringIO(CLEAN.replace("B4:sw", "B4:se")))
    reviewed = notation.review(ROUND, 2)
    made = [
        *(
            ROUND,
            ROUND.known_deal(),
            ANNOTATED,
            ROUND.final.outcome,
            Score(2, 1),
            Pass(),
            mistyped,
            mistyped.errors[0].slips,
        ),
        *(
            ROUND.frames(),
            list(ANNOTATED.walk()),
            [each.before.preview(each.ply.move) for each in ROUND.walk()],
        ),
        *(notation.MatchRecord.new(seed=1).resign(Color.RED).scoreboard, notation.MatchRecord.new(seed=1)),
        *(notation.Termination("agreed"), ANNOTATED.stop(notation.Termination("resigns", Color.RED))),
        *(
            notation.stats([attrs.evolve(ROUND, tags={"Red": "甲", "Blue": "乙"})]),
            reviewed,
            notation.review_notes(reviewed.record),
        ),
        (picker := notation.Picker(view)).choose(picker.options[0]),
        notation.parse_position_parts(PUZZLE_POSITION),
        *(view, search.solve(view, Goal(Color.BLUE, 3)), search.analyse(view, positions=500)),
        [search.judge(view, goal, move) for move in view.legal_moves()],
        next(search.mine((state for seed in range(50) for state in random_round(seed)[0][8:]), 1)),
    ]
    return [value for value in values_in(made) if type(value) in CLASSES]


def test_there_is_a_sample_of_every_class(samples):
    assert set(map(type, samples)) == CLASSES


@pytest.mark.parametrize("kind", sorted(CLASSES, key=str), ids=lambda kind: kind.__name__)
def test_evolve_and_asdict_go_by_the_constructor(kind, samples):
    for value in [each for each in samples if type(each) is kind][:40]:
        arguments = attrs.asdict(value, recurse=False)
        assert set(arguments) == set(attrs.asdict(value)) == set(inspect.signature(kind).parameters)
        assert kind(**arguments) == attrs.evolve(value) == copy.copy(value) == value
        assert all(
            attrs.evolve(value, **{name: arguments[name]}) == value for name in arguments.keys() - {"moves"}
        )


def test_an_evolved_position_is_checked_and_keeps_the_rest():
    other = attrs.evolve(STATE, mover=STATE.mover.opponent, rules=Rules(music="may"))
    assert (other.mover, other.rules.music) == (STATE.mover.opponent, "may")
    assert (other.apsaras, other.markers, other.hands) == (STATE.apsaras, STATE.markers, STATE.hands)
    assert attrs.evolve(STATE.view(None), markers={Color.RED: Step.LEAP}).marker(Color.RED) is Step.LEAP
    with pytest.raises(InvalidPosition):
        attrs.evolve(STATE, apsaras=STATE.apsaras[1:])


def test_an_evolved_record_is_checked_and_keeps_its_notes():
    renamed = attrs.evolve(ANNOTATED, tags={"Red": "strong"})
    assert (renamed.tags["Red"], renamed.line) == ("strong", ANNOTATED.line)
    assert attrs.evolve(ANNOTATED, moves=ROUND.moves).score == ROUND.score
    assert attrs.evolve(ROUND, line=ANNOTATED.line, result=None).line == ANNOTATED.line
    with pytest.raises(NotationError, match="1-1"):
        attrs.evolve(ROUND, moves=ROUND.moves[:12])


def test_the_points_of_a_match_are_a_field_and_a_method():
    match = attrs.evolve(Match().after(Score(2, 1)), points=(3, 1))
    assert attrs.asdict(match) == {"rounds": 1, "points": (3, 1), "won": (1, 0)}
    assert (match.points(Color.RED), Match.points(match, Color.BLUE)) == (3, 1)
    assert pickle.loads(pickle.dumps(match)) == match


def test_the_dict_of_a_view_holds_no_secret():
    hidden = [each for each in attrs.asdict(STATE.view(None))["apsaras"] if each["face_down"]]
    assert [each["card"] for each in hidden] == [None] * 3


def test_a_record_as_lists_and_dicts_is_plain_data():
    plain = json.loads(json.dumps(attr.asdict(ROUND)))
    assert (plain["tags"]["Red"], plain["start"]["rules"]["wheel"]["rest"]) == ("红队", ["spin", "diagonal"])


@pytest.mark.parametrize("mapping", [ROUND.tags, STANDARD.wheel, STANDARD.ranges])
def test_mappings_in_values_cannot_be_changed(mapping):
    key = next(iter(mapping))
    for change in (
        "__setitem__",
        "setdefault",
        "pop",
        "__delitem__",
        "update",
        "__ior__",
        "clear",
        "popitem",
    ):
        with pytest.raises(TypeError, match="cannot be changed"):
            getattr(mapping, change)(key, None)
    assert hash(pickle.loads(pickle.dumps(mapping))) == hash(mapping)


def test_a_cell_needs_two_numbers():
    assert Cell([1, 2]) == Cell(x=1, y=2)
    with pytest.raises(TypeError):
        Cell(1)
