"""apsaras show, apsaras moves"""

from __future__ import annotations

import sys

import click

import notation
from apsaras_core import Position

from .. import _input
from .. import _output


@click.command()
@_input.file_argument
@_input.record_option
@click.option(
    "--ply", metavar="N", type=click.IntRange(min=0), help="The position after N moves; 0 is the start."
)
@_input.side_option
@click.option("--svg", is_flag=True, help="Print a picture instead.")
@_input.encoding_option
def show(
    file: str, number: int | None, ply: int | None, side: str | None, svg: bool, encoding: str | None
) -> None:
    """Draw a position of a record, and print its text.

    Without options: the first record's last position, or if it is a puzzle, its first.

    \b
    Example:
      apsaras show friday.aps --record 2 --ply 12 --as red
    """
    record = _input.Reader(encoding).record(file, number or 1)
    last = len(record.moves)
    if ply is not None and ply > last:
        raise click.BadParameter(f"the record has {_output.counted(last, 'ply')}", param_hint="--ply")
    position: Position = record.states[ply if ply is not None else 0 if record.goal else last]
    if side:
        position = position.view(_input.SIDES[side])
    if svg:
        _output.emit(notation.svg(position) + "\n")
    else:
        goal = f"goal: {record.goal}\n" if record.goal and not ply else ""
        _output.emit(f"{notation.diagram(position)}\n{goal}\n{notation.format_position(position)}\n")


# An empty table is written "-; red; ...", which would otherwise be taken for an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("text", metavar="POSITION")
@_input.rules_option
@_input.encoding_option
def moves(text: str, rules_file: str | None, encoding: str | None) -> None:
    """List the legal moves of a position, one a line.

    \b
    Example:
      apsaras moves "R1=pipa:1; blue; - / -; ? ? ? / dizi sheng yaogu paiban"
    """
    if text.startswith("--"):
        raise click.NoSuchOption(notation.printable(text))
    rules = _input.rules_from(rules_file, encoding)
    try:
        position = notation.parse_view(text, rules)
    except notation.NotationError as error:
        _output.tell(error.report())
        sys.exit(1)
    _output.emit("".join(notation.format_move(move, position) + "\n" for move in position.legal_moves()))
    if position.is_over:
        _output.tell("no moves: the round is over" + (f", {position.outcome}" if position.outcome else ""))
