"""The choices that make up each move, and their labels."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

import attrs

from apsaras_core import Card, Cell, Dance, Direction, Effect, Move, Placement, Position, Step
from apsaras_core.messages import Language, Phrase, as_phrase

from .._messages import phrase
from .._write.explanations import Stage
from .._write.json_data import Json
from .._write.move_text import anchor_of


@attrs.frozen(cache_hash=True, kw_only=True)
class PickerOption:
    """One thing that a player can choose in a Picker. Offer it as a button, or as a tap on `apsara` or `cell`.

    | stage | what is set |
    |---|---|
    | `card` | `card`, unless it is an unknown one |
    | `lying` | `card`, `turned` and `face_down` |
    | `cell` | `cell`; `anchor` and `direction`, except for the round's first card |
    | `dancer` | `apsara` and her `cell` |
    | `step` | `step`; `direction` and the `cell` where it ends, or for a spin or a rest the `apsara` and her `cell` |
    | `target` | `effect`, `apsara` and her `cell` after any push; nothing for playing no music |
    | `pass` | nothing |
    """

    stage: Stage
    """The stage at which it is offered."""
    apsara: str | None = None
    """The name of the apsara to tap."""
    cell: Cell | None = None
    """The cell to tap, in the coordinates of the position before the move."""
    card: Card | None = None
    turned: bool = False
    face_down: bool = False
    anchor: str | None = None
    """The apsara that a new card lies beside, in `direction` from her."""
    step: Step | None = None
    direction: Direction | None = None
    effect: Effect | None = None

    def label(self, lang: Language = "en") -> str:
        """A few words for a button, such as "leap north". No two of a Picker's options have the same label."""
        return self._phrase().text(lang)

    def _phrase(self) -> Phrase:
        match self.stage:
            case "card":
                return as_phrase(self.card) if self.card else phrase("term.unknown-card")
            case "lying" if self.card:
                face = phrase(
                    "choice.down" if self.face_down else "choice.up", lotus=self.card.lotus(self.turned)
                )
                is_ambiguous = self.turned and self.card.upright == self.card.turned
                return phrase("choice.turned", orientation=face) if is_ambiguous else face
            case "cell":
                return phrase(
                    "choice.beside" if self.anchor else "choice.middle",
                    anchor=self.anchor,
                    direction=self.direction,
                )
            case "dancer":
                return phrase("apsara.name", apsara=self.apsara)
            case "step" if self.direction:
                return phrase("choice.step", step=self.step, direction=self.direction)
            case "step":
                return as_phrase(self.step)
            case "target":
                return phrase(f"choice.{self.effect or 'no-music'}", target=self.apsara)
        return phrase("choice.pass")


Path = tuple[PickerOption, ...]

NO_MUSIC = PickerOption(stage="target")


def cells_after(position: Position, dance: Dance) -> dict[str, Cell]:
    """Where each apsara lies once the dancer has taken her step, in the coordinates of `position`."""
    return position.cells | {slide.name: slide.end for slide in position.preview(dance).slides}


def paths_of(moves: Iterable[Move], position: Position) -> dict[Move, Path]:
    """The options that make each of these legal moves. A dance without music ends in NO_MUSIC."""
    # A position has hundreds of moves, but they share a few dozen cells and steps.
    cell_options: dict[Cell, PickerOption] = {}
    cells_by_step: dict[tuple[str, Step, Direction | None], dict[str, Cell]] = {}
    paths: dict[Move, Path] = {}
    for move in moves:
        if isinstance(move, Placement):
            if move.cell not in cell_options:
                cell_options[move.cell] = _cell_option(move, position)
            paths[move] = (*_card_options(move.card, move.turned, move.face_down), cell_options[move.cell])
        elif isinstance(move, Dance):
            if (step := (move.dancer, move.step, move.direction)) not in cells_by_step:
                cells_by_step[step] = cells_after(position, move)
            paths[move] = _dance_options(move, position, cells_by_step[step])
        else:
            paths[move] = (PickerOption(stage="pass"),)
    return paths


@lru_cache(maxsize=256)
def _card_options(card: Card | None, turned: bool, face_down: bool) -> Path:
    which = PickerOption(stage="card", card=card)
    lying = PickerOption(stage="lying", card=card, turned=turned, face_down=face_down)
    return (which, lying) if card else (which,)  # an unknown card can lie only one way


def _cell_option(move: Placement, position: Position) -> PickerOption:
    anchor, direction = anchor_of(move, position) or (None, None)
    return PickerOption(stage="cell", cell=move.cell, anchor=anchor, direction=direction)


def _dance_options(move: Dance, position: Position, cells: dict[str, Cell]) -> Path:
    """`cells` are those after the step."""
    dancer, target = move.dancer, move.target
    staying = None if move.direction else dancer
    return (
        PickerOption(stage="dancer", apsara=dancer, cell=position.cells[dancer]),
        PickerOption(
            stage="step", apsara=staying, cell=cells[dancer], step=move.step, direction=move.direction
        ),
        PickerOption(stage="target", apsara=target, cell=cells[target], effect=move.effect)
        if target
        else NO_MUSIC,
    )


def option_json(option: PickerOption, lang: Language) -> Json:
    """Only what the move's own JSON lacks, since a list of moves repeats each choice many times."""
    taps = {"apsara": option.apsara, "cell": option.cell and list(option.cell)}
    return {"stage": option.stage, "label": option.label(lang)} | {
        name: value for name, value in taps.items() if value
    }
