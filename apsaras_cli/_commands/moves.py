"""apsaras moves"""

from __future__ import annotations

import sys

import click

import notation

from .. import _input, _options, _output
from .._messages import language, translate


# An empty table is written "-; red; ...", which would otherwise be taken for an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("text", metavar="POSITION")
@_options.rules
@_options.encoding
def moves(text: str, rules_file: str | None, encoding: str | None) -> None:
    if text.startswith("--"):
        raise click.NoSuchOption(notation.printable(text))
    rules = _input.rules_from(rules_file, encoding)
    try:
        position = notation.parse_view(text, rules)
    except notation.NotationError as error:
        _output.print_notice(error.report(language()))
        sys.exit(1)
    _output.print_notation(
        "".join(notation.format_move(move, position) + "\n" for move in position.legal_moves())
    )
    if position.is_over:
        _output.print_notice(translate("moves.none", why=notation.word(position, language())))
