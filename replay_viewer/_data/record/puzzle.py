"""Attempts at a puzzle, and hints. Both raise ValueError for a record that is none, or a move that is illegal."""

from __future__ import annotations

from typing import Literal

import attrs

import notation
from apsaras_core import Goal, Move, Position, search
from apsaras_core._words import phrase

from ..cache import Memory
from ..i18n import in_both, said, tag_words
from ..schema import Hint, Localized, TriedLine, Verdict
from ..table.ending import result_phrase
from ..table.line_builder import Trial
from . import solution
from .replay import painter_for
from .solution import Cancel, instruction
from .viewpoint import first_eyes

_judged = Memory[search.Verdict](512)


def _begun(record: notation.Record) -> tuple[Trial, Goal]:
    if not record.goal:
        raise ValueError("this record is no puzzle")
    painter = painter_for(record, first_eyes(record), {})
    return Trial(record.goal.solver_view(record.start), notation.Frame(), painter), record.goal


def _judge(position: Position, goal: Goal, move: Move, cancel: Cancel) -> search.Verdict:
    """Every attempt is judged from its first move, so that its address alone decides; hence the memory."""
    asked = position, goal, move
    verdict = _judged.get(asked) or search.judge(*asked, solution.SOLVER_SECONDS, cancel=cancel)
    if verdict.meets_goal is not None:
        _judged.keep(asked, verdict)
    return verdict


def _solved_words(end: Position) -> Localized:
    if not end.is_over:
        return said(phrase("task.solved"))
    return said(phrase("task.solved-so", ending=result_phrase(list(end.scores()))))


def attempt(record: notation.Record, texts: list[str], cancel: Cancel = None) -> TriedLine:
    """Judge each move of the solver's, and answer the last. A wrong line can be played on while turns are left."""
    (trial, goal), left = _begun(record), list(texts)
    kind: Literal["ask", "right", "solved", "wrong", "unknown"] = "ask"
    text, turns, correct_moves = said(instruction(goal)), goal.turns, 0
    while left and turns and not trial.position.is_over:
        move = notation.parse_move(left.pop(0), trial.position)
        judged = _judge(trial.position, attrs.evolve(goal, turns=turns), move, cancel)
        if judged.meets_goal is None:
            kind, text = "wrong" if kind == "wrong" else "unknown", said(phrase("task.timeout"))
            break
        trial.play(move)
        turns -= 1
        if judged.defence:
            trial.play(judged.defence)
            del left[:1]  # the defence is the server's to choose, whatever the address says
        if judged.miss:
            kind, text = "wrong", in_both(judged.miss.text)
            if judged.miss.world:
                trial.nodes[-1]["scene"] = trial.painter.scene(judged.miss.world, trial.frame)
        elif kind == "wrong":
            text = said(phrase("task.too-late"))
        else:
            correct_moves = len(trial.moves)
            kind = "solved" if judged.solved else "right"
            text = _solved_words(trial.position) if judged.solved else said(phrase("task.right"))
    line = trial.line()
    line["verdict"] = Verdict(
        kind=kind, text=text, turnsLeft=said(phrase("task.turns", turns=turns)), correctMoves=correct_moves
    )
    if not turns:
        line["legalMoves"] = []
    return line


def hints(record: notation.Record, texts: list[str], cancel: Cancel = None) -> list[Hint]:
    """Each tells more than the one before: the author's, the dancer, the move."""
    trial, goal = _begun(record)
    for text in texts:
        trial.play(notation.parse_move(text, trial.position))
    position, goal = trial.position, attrs.evolve(goal, turns=goal.turns - len(texts) // 2)
    found = search.solve(position, goal, solution.SOLVER_SECONDS, cancel=cancel)
    authors = None if texts else tag_words(record.tags, "Hint")
    given = [Hint(text=authors)] if authors else []
    key = next(iter(found.line or found.keys), None)
    if key is None:
        return [*given, Hint(text=said(phrase("task.hopeless" if found.finished else "task.no-hint")))]
    played = trial.painter.move_data(position, key, trial.frame)
    whole = Hint(
        text=in_both(lambda lang: phrase("task.play", sentence=played["description"][lang]).text(lang))
    )
    if animation := played["animation"]:
        given.append(
            Hint(text=said(phrase("task.look", apsara=animation["apsara"])), apsara=animation["apsara"])
        )
        whole["animation"] = animation
    return [*given, whole]
