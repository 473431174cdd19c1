"""apsaras solve"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import click

import notation
from apsaras_core import Goal, Move, Position, search
from notation import printable

from .. import _input
from .._output import counted, say, say_json, tell


def _line(position: Position, moves: Iterable[Move]) -> list[str]:
    texts = []
    for move in moves:
        texts.append(notation.format_move(move, position))
        position = position.play(move)
    return texts


def _keys(start: Position, solution: search.Solution) -> list[str]:
    return sorted(notation.format_move(key, start) for key in solution.keys)


def _reason(start: Position, goal: Goal, flaw: search.Flaw) -> str:
    line = _line(start, flaw.line)
    if flaw.code == "no-key":
        return "no first move meets the goal"
    if flaw.code == "second-key":
        return f"a second key: {line[0]}"
    if flaw.code == "shorter-win":
        return f"a shorter win: {' '.join(line)}"
    if len(line) % 2:
        return f"the solution's {line[-1]} does not meet the goal: {' '.join(line)}"
    return f"the solution's {line[-2]} is refuted by {goal.color.opponent}'s {line[-1]}: {' '.join(line)}"


def _story(start: Position, goal: Goal, solution: search.Solution) -> Iterator[str]:
    keys = " ".join(_keys(start, solution))
    if not solution.finished:
        yield f"{goal}: unknown, out of time"
        if keys:
            yield f"  keys so far: {keys}"
        return
    yield f"{goal}: {'sound' if solution.sound else 'unsound'}"
    if solution.shortest:
        yield f"  {'key' if len(solution.keys) == 1 else 'keys'}: {keys}"
        yield f"  shortest: {counted(solution.shortest, 'turn')}"
        yield f"  main line: {' '.join(_line(start, solution.line))}"
    yield from (f"  {_reason(start, goal, flaw)}" for flaw in solution.flaws)


def _seconds(context: click.Context, parameter: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not seconds >= 0:
        raise click.BadParameter("it must be a number of seconds, 0 or more")
    return seconds


@click.command()
@_input.files_argument
@_input.json_option
@click.option(
    "--time", "seconds", metavar="S", type=float, callback=_seconds, help="Give each puzzle S seconds."
)
@_input.encoding_option
def solve(paths: tuple[str, ...], as_json: bool, seconds: float | None, encoding: str | None) -> None:
    """Prove puzzles: all keys, the fewest turns, a main line, and why a puzzle is unsound.

    The exit status is 0 only if every puzzle is proved sound. Records without a Goal are passed over.

    \b
    Example:
      apsaras solve puzzles.aps --time 60
    """
    reader = _input.Reader(encoding)
    puzzles = 0
    for file in reader.files(paths):
        for entry in reader.entries(file):
            record, place = entry.record, f"{printable(file)}: record {entry.number}"
            answer: dict[str, object] = {
                "file": file,
                "record": entry.number,
                "sound": None,
                "keys": None,
                "shortest": None,
            }
            if record and not record.goal:
                tell(f"{place}: passed over, since it has no Goal tag")
                continue
            puzzles += 1
            if record and record.goal:
                start = record.goal.solver_view(record.start)
                solution = search.solve(start, record.goal, seconds, line=record.moves)
                reader.failed |= not solution.sound
                if solution.finished:
                    answer |= {
                        "sound": solution.sound,
                        "keys": _keys(start, solution),
                        "shortest": solution.shortest,
                    }
                if not as_json:
                    say(f"{place}: " + "\n".join(_story(start, record.goal, solution)))
            if as_json:
                say_json(answer)
    if not puzzles and not reader.failed:
        reader.fail(
            'there is no puzzle here: a puzzle has a Position and a Goal, like [Goal "red wins in 2"]'
        )
    reader.finish()
