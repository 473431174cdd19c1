"""Judges attempts at a puzzle, and gives hints.

Both raise ValueError if the record is not a puzzle, or if a move is illegal.
"""

from __future__ import annotations

from typing import Literal

import attrs

import notation
from apsaras_core import Goal, Move, Position, search

from ..cache import BoundedCache
from ..i18n import localize, localized_tag, translate
from ..messages import phrase
from ..schema import Hint, Localized, MoveData, TriedLine, Verdict
from ..table.ending import result_phrase
from ..table.line_builder import LineBuilder
from . import solution
from .replay import scene_builder_for
from .solution import Cancel, instruction
from .viewpoint import default_viewpoint

_verdicts = BoundedCache[search.Verdict](512)


def _start_attempt(record: notation.Record) -> tuple[LineBuilder, Goal]:
    if not record.goal:
        raise ValueError("this record is not a puzzle")
    builder = scene_builder_for(record, default_viewpoint(record), {})
    return LineBuilder(record.goal.solver_view(record.start), notation.Frame(), builder), record.goal


def _judge(position: Position, goal: Goal, move: Move, cancel: Cancel) -> search.Verdict:
    """Judge one move. The result is cached because each request judges the whole attempt again.

    The server keeps no state for an attempt, so the page's URL alone decides the verdict.
    """
    key = position, goal, move
    verdict = _verdicts.get(key) or search.judge(*key, solution.SOLVER_SECONDS, cancel=cancel)
    if verdict.meets_goal is not None:
        _verdicts.put(key, verdict)
    return verdict


def _solved_text(end: Position) -> Localized:
    if not end.is_over:
        return translate(phrase("puzzle.solved"))
    return translate(phrase("puzzle.solved-with-ending", ending=result_phrase(list(end.scores()))))


def attempt(record: notation.Record, texts: list[str], cancel: Cancel = None) -> TriedLine:
    """Judge each of the user's moves in `texts`, and play the best defence after it.

    After a wrong move, the user may continue while turns are left.
    """
    (line, goal), remaining = _start_attempt(record), list(texts)
    kind: Literal["ask", "right", "solved", "wrong", "unknown"] = "ask"
    text, turns, correct_moves = instruction(goal), goal.turns, 0
    while remaining and turns and not line.position.is_over:
        move = notation.parse_move(remaining.pop(0), line.position)
        judged = _judge(line.position, attrs.evolve(goal, turns=turns), move, cancel)
        if judged.meets_goal is None:
            kind, text = "wrong" if kind == "wrong" else "unknown", translate(phrase("puzzle.timeout"))
            break
        line.play(move)
        turns -= 1
        if judged.defence:
            line.play(judged.defence)
            del remaining[:1]  # the server chooses the defence, and ignores the one in the URL
        if judged.miss:
            kind, text = "wrong", localize(judged.miss.text)
            if judged.miss.world:
                line.nodes[-1]["scene"] = line.scene_builder.supposed_scene(
                    judged.miss.world, line.position, line.frame
                )
        elif kind == "wrong":
            text = translate(phrase("puzzle.too-late"))
        else:
            correct_moves = len(line.moves)
            kind = "solved" if judged.solved else "right"
            text = _solved_text(line.position) if judged.solved else translate(phrase("puzzle.right"))
    result = line.build()
    result["verdict"] = Verdict(
        kind=kind,
        text=text,
        turnsLeft=translate(phrase("puzzle.turns", turns=turns)),
        correctMoves=correct_moves,
    )
    if not turns:
        result["legalMoves"] = []
    return result


def advice_to_play(move: MoveData) -> Localized:
    return localize(lambda lang: phrase("puzzle.play", sentence=move["description"][lang]).text(lang))


def hints(record: notation.Record, texts: list[str], cancel: Cancel = None) -> list[Hint]:
    """Return the hints from weakest to strongest: the author's hint, the dancer, and the whole move."""
    line, goal = _start_attempt(record)
    for text in texts:
        line.play(notation.parse_move(text, line.position))
    position, goal = line.position, attrs.evolve(goal, turns=goal.turns - len(texts) // 2)
    found = search.solve(position, goal, solution.SOLVER_SECONDS, cancel=cancel)
    authors_hint = None if texts else localized_tag(record.tags, "Hint")
    earlier = [Hint(text=authors_hint)] if authors_hint else []
    key = next(iter(found.line or found.keys), None)
    if key is None:
        return [
            *earlier,
            Hint(text=translate(phrase("puzzle.unsolvable" if found.finished else "puzzle.no-hint"))),
        ]
    move_data = line.scene_builder.move_data(position, key, line.frame)
    full_hint = Hint(text=advice_to_play(move_data))
    if animation := move_data["animation"]:
        earlier.append(
            Hint(
                text=translate(phrase("puzzle.look", apsara=animation["apsara"])), apsara=animation["apsara"]
            )
        )
        full_hint["animation"] = animation
    return [*earlier, full_hint]
