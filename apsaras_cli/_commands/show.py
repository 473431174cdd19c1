"""apsaras show"""

from __future__ import annotations

import click

import notation
from apsaras_core import Position

from .. import _input, _options, _output
from .._destination import results_to
from .._messages import language, translate


@click.command()
@_options.file
@_options.record
@click.option("--ply", metavar="N", type=click.IntRange(min=0))
@_options.side
@click.option("--svg", is_flag=True)
@_options.encoding
@_options.output
@_options.force
def show(
    file: str,
    number: int | None,
    ply: int | None,
    side: notation.Side | None,
    svg: bool,
    encoding: str | None,
    output: str | None,
    force: bool,
) -> None:
    record, lang = _input.Reader(encoding).record(file, number or 1), language()
    last = len(record.moves)
    if ply is not None and ply > last:
        raise click.BadParameter(
            translate("show.no-such-ply", plies=translate("plies", count=last)), param_hint="--ply"
        )
    position: Position = record.states[ply if ply is not None else 0 if record.goal else last]
    if side:
        position = position.view(notation.SIDES[side])
    elif record.goal:
        position = position.view(record.goal.color)

    lines = [notation.diagram(position, lang=lang)]
    goal = None if ply else record.goal
    if goal:
        lines.append(translate("show.goal", goal=notation.word(goal, lang)))
    elif record.score and not position.outcome and ply in (None, last):
        lines.append(notation.word(record, lang))
    lines += ["", notation.format_position(position)]
    with results_to(output, force, [file]):
        text = notation.svg(position, lang=lang, goal=goal) if svg else "\n".join(lines)
        _output.print_notation(text + "\n")
