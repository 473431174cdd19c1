"""Moves that the user makes: trying out a line, and attempting a puzzle."""

from __future__ import annotations

import attrs

import notation
from apsaras_core import Cell, Goal, Move, Position, search

from ._scenes import Json, Painter, options, origin_after
from ._story import HOME, SOLVER_SECONDS, START, readable, seen, stops, with_solution


class Trial:
    """Moves played on from one position. Raises NotationError for one that is not legal."""

    def __init__(self, start: Position, origin: Cell, texts: list[str]) -> None:
        self._start, self.position, self._origin = start, start, origin
        self._painter = Painter()
        self._moves: list[Move] = []
        self._nodes: list[Json] = []
        for text in texts:
            self.play(notation.parse_move(text, self.position))

    def play(self, move: Move) -> None:
        before, self.position = self.position, self.position.play(move)
        self._moves.append(move)
        self._nodes.append(self._painter.node(before, move, self.position, self._origin))
        self._origin = origin_after(self._origin, before, move)

    def goal_now(self, goal: Goal) -> Goal:
        """What is left of a puzzle's goal. Raises ValueError if no turn is."""
        return attrs.evolve(goal, turns=goal.turns - len(self._moves) // 2)

    def answer(self, **more: object) -> Json:
        start = notation.format_position(self._start)
        return {
            "nodes": self._nodes,
            "options": options(self.position, self._origin),
            "record": notation.dumps(notation.Record(self._start, self._moves, {"Position": start})),
            "sprites": self._painter.sprites,
            **more,
        }


def try_line(record: notation.Record, eyes: str, place: str, texts: list[str]) -> Json:
    """Raises ValueError for a place that the record does not have."""
    if place == START:
        return Trial(seen(record.start, eyes), HOME, texts).answer()
    for stop in stops(readable(with_solution(record), eyes), eyes):
        if stop.place == place:
            return Trial(stop.after, origin_after(stop.origin, stop.before, stop.move), texts).answer()
    raise ValueError("the record has no such place")


def _puzzle(record: notation.Record, texts: list[str]) -> tuple[Trial, Goal]:
    if not record.goal:
        raise ValueError("this record is no puzzle")
    trial = Trial(record.goal.solver_view(record.start), HOME, texts)
    return trial, trial.goal_now(record.goal)


def attempt(record: notation.Record, texts: list[str], text: str) -> Json:
    """Judge the solver's move `text` after the moves so far, and answer it."""
    trial, goal = _puzzle(record, texts)
    move = notation.parse_move(text, trial.position)
    verdict = search.judge(trial.position, goal, move, SOLVER_SECONDS)
    if verdict.meets_goal is None:
        return trial.answer(verdict="unknown")
    trial.play(move)
    if verdict.defence:
        trial.play(verdict.defence)
    return trial.answer(
        verdict="wrong" if not verdict.meets_goal else "solved" if trial.position.is_over else "right"
    )


def hint(record: notation.Record, texts: list[str]) -> Json:
    trial, goal = _puzzle(record, texts)
    solution = search.solve(trial.position, goal, SOLVER_SECONDS)
    key = next(iter(solution.line or solution.keys), None)
    if key is None:
        return {"verdict": "hopeless" if solution.finished else "unknown"}
    return {"text": notation.format_move(key, trial.position), "apsara": trial.position.preview(key).apsara}
