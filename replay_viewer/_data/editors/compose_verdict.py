"""Reports the solver's results to a puzzle's author. Unlike the page for solving a puzzle, it names the moves."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

import notation
from apsaras_core import Move, Position, search

from ..i18n import localize
from ..messages import phrase
from ..schema import Arrow, Localized, Note
from ..table.scenes import SceneBuilder
from .controls import note

_MAX_ARROWS = 4
_MAX_LINES = 12


def _sentence_with_lines(
    key: str, start: Position, lines: Sequence[Sequence[Move]], after: Sequence[Move] = (), **facts: object
) -> Localized:
    """Return the sentence `key`, which lists `lines`. They begin once the moves `after` are played from `start`."""
    position = reduce(Position.play, after, start)

    def sentence(lang: notation.Language) -> str:
        texts = [notation.format_line(line, position, words=lang) for line in lines[:_MAX_LINES]]
        texts += ["…"] * (len(lines) > _MAX_LINES)
        prefix = notation.format_line(after, start, words=lang)
        return phrase(key, lines=texts, count=len(lines), after=prefix, **facts).text(lang)

    return localize(sentence)


def verdict_of(
    start: Position, solution: search.Solution, builder: SceneBuilder, frame: notation.Frame
) -> tuple[list[Note], list[Arrow]]:
    """Return the notes that state the verdict, and arrows for the key move and any second keys."""
    if not solution.finished:
        return [note(phrase("solver.timeout"), "bad")], []
    if not solution.keys:
        return [note(phrase("compose.no-key"), "bad")], []

    key = solution.main_line[0]
    others = [move for move in solution.keys if move != key]
    notes = []
    if solution.sound:
        sound = _sentence_with_lines("compose.sound", start, [[key]], grade=solution.difficulty)
        notes.append(note(sound, "good"))
    if others:
        second_keys = _sentence_with_lines("compose.second-keys", start, [[move] for move in others])
        notes += [note(second_keys, "bad"), note(_sentence_with_lines("compose.key", start, [[key]]))]
    for flaw in solution.flaws:
        if flaw.code == "shorter-win":
            shorter = _sentence_with_lines("compose.shorter", start, [flaw.line], turns=solution.shortest)
            notes.append(note(shorter, "bad"))
    for before, duals in groupby(solution.duals, lambda line: line[:-1]):
        dual_moves = [line[-1:] for line in duals]
        notes.append(note(_sentence_with_lines("compose.duals", start, dual_moves, after=before)))
    animations = {move: builder.animation(start, move, frame) for move in [*others[:_MAX_ARROWS], key]}
    return notes, [
        Arrow(animation=animation, kind="good" if move == key else "bad")
        for move, animation in animations.items()
        if animation
    ]
