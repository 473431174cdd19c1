"""apsaras rules"""

from __future__ import annotations

from pathlib import Path

import click

from .. import _options, _output
from .._destination import results_to
from .._messages import language


@click.command()
@_options.output
@_options.force
def rules(output: str | None, force: bool) -> None:
    # In the wheel the templates lie inside this package; in a checkout, among the examples.
    package = Path(__file__).parents[1]
    folder = package / "rules" if (package / "rules").is_dir() else package.parent / "examples" / "rules"
    translated = folder / f"printed-game.{language()}.aps"
    template = translated if translated.exists() else folder / "printed-game.aps"
    with results_to(output, force):
        _output.print_notation(template.read_text(encoding="utf-8"))
