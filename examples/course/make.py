"""Makes the course in examples/puzzles/: `python examples/course/make.py`, from a clone. It takes a few minutes.

Two `careful` bots play rounds, and each place in a chapter takes the first sound puzzle that fits it, has no duals,
and comes from a round that no other place has used. The chapters' names, the titles and the hints are in texts.json,
and are model-written.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from functools import cache
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

import attrs

import notation
from apsaras_core import Color, Dance, Effect, State, Step, new_round, search

HERE = Path(__file__).parent
LAST_POSITIONS = 9  # of a round: earlier ones rarely hold a puzzle


class Chapter(NamedTuple):
    name: str
    fits: Callable[[search.Puzzle], bool]
    face_up: tuple[int, ...]  # the turns of each puzzle without hidden cards
    as_played: tuple[int, ...] = ()
    kind: str = "wins"


def key_pushes(puzzle: search.Puzzle) -> bool:
    return len(puzzle.view.preview(puzzle.line[0]).slides) > 1


def key_is_music(puzzle: search.Puzzle) -> bool:
    key = puzzle.line[0]
    is_heard = any(
        change.by_music and change.before != change.after for change in puzzle.view.preview(key).dice
    )
    return is_heard and isinstance(key, Dance) and (key.step is Step.REST or key.effect is not Effect.RAISE)


CHAPTERS = (
    Chapter(
        "finishing",
        lambda puzzle: puzzle.goal.margin == 1 and puzzle.difficulty in (1, 2),
        (1, 1, 1, 1, 1, 2, 2, 2),
    ),
    Chapter("lotus", lambda puzzle: "lotus" in puzzle.themes, (1, 1, 1, 2, 2, 2, 2, 3, 3)),
    Chapter("wheel", lambda puzzle: "wheel" in puzzle.themes, (2, 2, 2, 2, 2, 3, 3, 3)),
    Chapter("pushes", key_pushes, (1, 1, 2, 2, 2), (2, 3, 3)),
    Chapter("music", key_is_music, (1, 2, 2, 2, 3), (2, 2, 3, 4)),
    Chapter("hidden-cards", lambda puzzle: "deduction" in puzzle.themes, (), (1, 1, 1, 2, 2, 2, 3, 3, 4)),
    Chapter("holding-on", lambda puzzle: True, (1, 1, 1, 2, 2), (1, 2, 2, 3), "survives"),
)


@cache
def last_positions(number: int) -> list[State]:
    seed = f"course/{number}"
    states = [new_round(seed=seed, starter=list(Color)[number % 2])]
    for move in search.play_round(states[0], search.bot("careful", seed), search.bot("careful", f"{seed}'")):
        states.append(states[-1].play(move))
    return states[-LAST_POSITIONS:]


def turned_face_up(state: State) -> State:
    apsaras = [attrs.evolve(each, face_down=False, heard=False) for each in state.apsaras]
    return State(apsaras, state.mover, {color: state.marker(color) for color in Color})


@cache
def puzzles_of(
    number: int, turns: int, kind: Literal["wins", "survives"], face_up: bool
) -> list[search.Puzzle]:
    states = [
        turned_face_up(state) if face_up else state for state in last_positions(number) if not state.in_set_up
    ]
    found = search.mine(states, turns, kind=kind)
    return [puzzle for puzzle in found if not puzzle.duals and "pass" not in puzzle.themes]


def chosen(chapter: Chapter, used: set[int]) -> list[search.Puzzle]:
    """The chapter's puzzles, from the easiest to the hardest."""
    puzzles = []
    for turns, face_up in [(n, True) for n in chapter.face_up] + [(n, False) for n in chapter.as_played]:
        rounds = (number for number in count(1) if number not in used)
        number, puzzle = next(
            (number, puzzle)
            for number in rounds
            for puzzle in puzzles_of(number, turns, chapter.kind, face_up)
            if chapter.fits(puzzle)
        )
        used.add(number)
        puzzles.append(puzzle)
        print(f"{chapter.name}: {puzzle.goal}, from round {number}", file=sys.stderr)
    return sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.goal.turns))


def written_out(puzzle: search.Puzzle, tags: dict[str, str]) -> notation.Record:
    """With its full solution, and the reason why each try fails in both languages."""
    solution = search.solve(puzzle.view, puzzle.goal, full=True)
    record = notation.puzzle_record(puzzle, tags)
    for number, miss in enumerate(solution.tries):
        record = record.annotated(0, variation=miss.line).annotated((0, number, 0), mark="?")
        for lang in notation.LANGUAGES:
            record = record.annotated((0, number, len(miss.line) - 1), comment=f"[{lang}] {miss.text(lang)}")
    return notation.with_full_solution(record, solution)


def main() -> None:
    texts, used = json.loads((HERE / "texts.json").read_text(encoding="utf-8")), set[int]()
    for number, chapter in enumerate(CHAPTERS, 1):
        records, own = [], texts[chapter.name]
        for puzzle, (key, title, title_zh, hint, hint_zh) in zip(
            chosen(chapter, used), own["puzzles"], strict=True
        ):
            if key != notation.format_move(puzzle.line[0], puzzle.view):
                sys.exit(f"the texts of “{title}” were written for another puzzle")
            tags = {"Chapter": own["en"], "Chapter-zh": own["zh"], "Title": title, "Title-zh": title_zh}
            tags |= {"Hint": hint, "Hint-zh": hint_zh, "Annotator": "title and hint are model-written"}
            tags |= {"Annotator-zh": "标题和提示由模型撰写"}
            records.append(written_out(puzzle, tags))
        file = HERE.parent / "puzzles" / f"{number}-{chapter.name}.aps"
        file.write_text(notation.dumps(records), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
