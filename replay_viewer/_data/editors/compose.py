"""A puzzle that is set up by taps. Its draft is the composition, those before it, a title and a hint."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import attrs

import notation
from apsaras_core import Apsara, Cell, Color, Goal, Rules, Step, View, search
from apsaras_core._model.terms import NAMES
from apsaras_core._words import phrase
from notation._study.composition import Composition

from ..cache import Memory
from ..i18n import as_is, in_both, said
from ..record.solution import Cancel, goal_words
from ..schema import CardControls, EditorPage, Scene, Snapshot
from ..table.scenes import Painter, marker_phrase
from . import compose_edits
from .compose_verdict import findings
from .controls import Action, button, note, record_of, senseless, setting, taken_apart, within_limit

SEARCHES = ("solve",)
SOLVER_SECONDS = 60.0

_TAGS = ("Title", "Hint")
_MENDABLE = ("invalid-position", "invalid-goal")
_MOST_UNDONE = 100

Progress = Callable[[int, int | None], object] | None

_solutions = Memory[search.Solution](64)


@attrs.frozen
class _Work:
    now: Composition
    tags: Mapping[str, str]
    past: tuple[Any, ...] = ()
    """The earlier compositions, as `_plain` gives them."""


def _plain(composition: Composition) -> list[Any]:
    goal = composition.goal
    apsaras = [
        [a.name, a.card and a.card.name, a.cell, a.die, a.turned, a.face_down, a.heard, a.effect]
        for a in composition.apsaras
    ]
    markers = [composition.markers[color] for color in Color]
    return [apsaras, markers, [goal.color, goal.turns, goal.margin], goal.kind]


def _composition(plain: Any, rules: Rules) -> Composition:
    apsaras, markers, goal, kind = plain
    steps = {color: Step(step) if step else None for color, step in zip(Color, markers, strict=True)}
    composition = Composition(rules, (), steps, Goal(*goal, kind=kind))
    for name, card, *rest in apsaras[: len(NAMES)]:
        apsara = Apsara(name, None if card is None else rules.card(card), *rest)
        composition = composition.with_apsara(compose_edits.checked(apsara))
    return composition


def _draft(work: _Work) -> str:
    parts = notation.format_rules(work.now.rules), _plain(work.now), work.tags, work.past[-_MOST_UNDONE:]
    return within_limit(json.dumps(parts, ensure_ascii=False, separators=(",", ":")))


def _read(draft: str) -> _Work:
    rules_text, now, tags, past = json.loads(within_limit(draft))
    rules = notation.loads(rules_text + "*")[0].rules
    return _Work(_composition(now, rules), {tag: str(tags.get(tag, "")) for tag in _TAGS}, tuple(past))


def _pasted(source: notation.Entry) -> Composition:
    """An impossible position is opened too, to be mended here, unless its cards cannot even be told apart."""
    if "Position" in source.tags and source.errors and source.errors[0].code in _MENDABLE:
        with suppress(ValueError):
            composition = Composition.described(source.tags)
            if len({compose_edits.checked(each).name for each in composition.apsaras}) == len(
                composition.apsaras
            ):
                return composition
    record = record_of(source)
    return Composition.of(record.start if record.goal else record.final, record.goal)


def begun(source: notation.Entry) -> str:
    """From where `source` starts if it is a puzzle, and otherwise from where it ends. Raises ValueError."""
    return _draft(_Work(_pasted(source), {tag: source.tags.get(tag, "") for tag in _TAGS}))


def _after(work: _Work, action: Action) -> _Work:
    do = action["do"]
    if do in ("show", "solve"):
        return work
    if do == "undo":
        return (
            _Work(_composition(work.past[-1], work.now.rules), work.tags, work.past[:-1])
            if work.past
            else work
        )
    if do == "set" and action["name"] in _TAGS:
        return attrs.evolve(work, tags={**work.tags, action["name"]: action["value"]})
    if do == "set":
        now = compose_edits.set_to(work.now, action["name"], action["value"])
    elif do == "move":
        now = compose_edits.moved(work.now, action["text"])
    elif do == "remove":
        now = work.now.without(action["apsara"])
    else:
        raise senseless()
    return work if now == work.now else _Work(now, work.tags, (*work.past, _plain(work.now)))


def _sketch(composition: Composition, painter: Painter) -> Scene:
    """The cards as they lie, though they make no position."""
    return Scene(
        text="",
        cards=[painter.scene_card(each, each.cell) for each in composition.apsaras],
        mover=composition.goal.color,
        phase="place",
        status=goal_words(composition.goal),
        players={color: said(marker_phrase(composition.markers[color])) for color in Color},
        wheelMarks=painter.blank(),
        lead=(0, 0, 0),
    )


def _solution(view: View, goal: Goal, cancel: Cancel, progress: Progress) -> search.Solution:
    solution = search.solve(
        view, goal, SOLVER_SECONDS, grade=True, full=True, progress=progress, cancel=cancel
    )
    if solution.finished:
        _solutions.keep((view, goal), solution)
    return solution


def _add_verdict(
    page: EditorPage, work: _Work, solution: search.Solution, painter: Painter, frame: notation.Frame
) -> None:
    goal, tags = work.now.goal, {tag: text for tag, text in work.tags.items() if text.strip()}
    puzzle = notation.Record.of_puzzle(work.now.view(), goal, tags=tags)
    page["notes"], page["arrows"] = findings(puzzle.start, solution, painter, frame)
    page["text"] = in_both(
        lambda lang: notation.dumps(notation.with_full_solution(puzzle, solution, lang), words=lang)
    )
    page["buttons"].append(button("open", phrase("do.try"), place="1"))
    if not solution.finished:
        page["buttons"].append(button("solve"))


def answered(draft: str, action: Action, cancel: Cancel = None, progress: Progress = None) -> EditorPage:
    """Raises ValueError."""
    with taken_apart():
        work = _after(_read(draft), action)
    now, painter, defects = work.now, Painter(), work.now.defects()
    title, is_unfinished = work.tags["Title"].strip()[:80], len(now.apsaras) < len(NAMES)
    page = EditorPage(
        draft=_draft(work),
        title=as_is(title) if title else goal_words(now.goal),
        text=None,
        snapshot=Snapshot(scene=_sketch(now, painter), move=None),
        rulesData=painter.rules_data(now.rules),
        legalMoves=compose_edits.moves(now),
        notes=[
            note(phrase("draft.sentence", clause=each.said), "bad" if each.apsaras else "plain")
            for each in defects
        ],
        buttons=[button("undo")] if work.past else [],
        sprites=painter.sprites,
        highlighted=[name for each in defects for name in each.apsaras],
        cardControls={
            each.name: CardControls(
                settings=compose_edits.card_settings(each, now.rules),
                buttons=[button("remove", apsara=each.name)],
                notes=[note(phrase("compose.chosen", apsara=each.name))] if is_unfinished else [],
            )
            for each in now.apsaras
        },
        boardSettings=compose_edits.goal_settings(now.goal),
        settings=[
            *compose_edits.marker_settings(now),
            *(setting(tag, phrase(f"set.{tag.lower()}"), work.tags[tag]) for tag in _TAGS),
        ],
    )
    if defects:
        return page
    corner = Cell(*map(min, zip(*(each.cell for each in now.apsaras), strict=True)))
    view, frame = now.goal.solver_view(now.view()), notation.Frame(corner)
    page["snapshot"]["scene"] = painter.scene(now.view(), frame)
    solution = _solutions.get((view, now.goal))
    if not solution and action["do"] != "solve":
        page["autoAction"] = {"do": "solve"}
    else:
        _add_verdict(page, work, solution or _solution(view, now.goal, cancel, progress), painter, frame)
    return page
