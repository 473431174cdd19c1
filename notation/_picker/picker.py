"""The state of a move that is being picked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache, partial
from typing import Any

import attrs

from apsaras_core import Cell, Dance, Move, Position
from apsaras_core.messages import Language, check_language

from .._messages import phrase
from .._write.explanations import Stage, explain
from .._write.json_data import move_json
from .options import NO_MUSIC, Path, PickerOption, cells_after, option_json, paths_of
from .wrong_tap import why_not


@lru_cache(maxsize=8)  # all the pickers of one move share the result
def _paths(position: Position, moves: tuple[Move, ...] | None) -> Mapping[Move, Path]:
    for move in moves or ():
        position.play(move)
    paths = paths_of(position.legal_moves() if moves is None else moves, position)
    # Playing no music is a choice only if the same step could have music too.
    with_music = {path[:-1] for path in paths.values() if path[-1].effect}
    return {
        move: path[:-1] if path[-1] is NO_MUSIC and path[:-1] not in with_music else path
        for move, path in paths.items()
    }


def _as_moves(moves: Iterable[Move] | None) -> tuple[Move, ...] | None:
    return None if moves is None else tuple(moves)


def _as_path(options: Iterable[PickerOption]) -> Path:
    return tuple(options)


@attrs.frozen
class Picker:
    """Picks a move in stages, for a front end with buttons or taps. It is immutable: `choose` gives a new one.

    >>> from apsaras_core import new_round
    >>> picker = Picker(new_round(seed=7))
    >>> while picker.stage:
    ...     print(picker.stage, "|", picker.options[0].label())
    ...     picker = picker.choose(picker.options[0])
    card | konghou
    lying | face up · lotus 3
    cell | the middle
    >>> picker.move.card.name
    'konghou'

    A placement is `card`, `lying` and `cell`; an unknown card skips `lying`. A dance is `dancer`, `step` and
    `target`; a step that can have no music skips `target`. A pass is `pass`. A stage with a single option is still
    asked. Every move is reached by exactly one path, and every path ends in a move. In a finished round, `stage` and
    `move` are both None.

    Raises IllegalMove if one of `moves` cannot be played, and ValueError if `chosen` begins no move.
    """

    position: Position = attrs.field(validator=attrs.validators.instance_of(Position))
    """The mover's View, or a State. The options show the mover's hand, and no other secret.

    Anyone else's View offers each move that is legal in some world, so the real State may refuse it.
    """
    moves: tuple[Move, ...] | None = attrs.field(default=None, converter=_as_moves, repr=False)
    """The moves to offer; None for all the legal ones."""
    chosen: tuple[PickerOption, ...] = attrs.field(default=(), converter=_as_path, kw_only=True)
    """The options that have been chosen so far."""

    def __attrs_post_init__(self) -> None:
        if not self._remaining and self.chosen:
            raise ValueError(f"this is not one of the picker's options: {self.chosen[-1]!r}")

    @cached_property
    def _all_paths(self) -> Mapping[Move, Path]:
        """Kept here because looking it up in the shared cache hashes every move."""
        return _paths(self.position, self.moves)

    @cached_property
    def _remaining(self) -> dict[Move, Path]:
        """The moves that begin with the choices so far, each with the rest of its path."""
        depth, paths = len(self.chosen), self._all_paths
        return {move: path[depth:] for move, path in paths.items() if path[:depth] == self.chosen}

    @property
    def options(self) -> tuple[PickerOption, ...]:
        """What can be chosen now, in the order of the moves; empty exactly when `stage` is None."""
        return tuple(dict.fromkeys(rest[0] for rest in self._remaining.values() if rest))

    @property
    def stage(self) -> Stage | None:
        """What is to be chosen now; None when the move is complete, or there is no move to make."""
        return next((rest[0].stage for rest in self._remaining.values() if rest), None)

    @property
    def move(self) -> Move | None:
        """The move, to pass to `play`; None until it is complete."""
        return next((move for move, rest in self._remaining.items() if not rest), None)

    @property
    def cells(self) -> dict[str, Cell]:
        """Where to draw each apsara: as in `position.cells`, but once a step is chosen, after it and its push."""
        move = next(iter(self._remaining), None)
        has_stepped = any(option.step for option in self.chosen)
        return (
            cells_after(self.position, move)
            if has_stepped and isinstance(move, Dance)
            else self.position.cells
        )

    def choose(self, option: PickerOption) -> Picker:
        """The picker after that choice. Raises ValueError unless it is one of `options`."""
        return attrs.evolve(self, chosen=(*self.chosen, option))

    def back(self) -> Picker:
        """The picker before the last choice; an equal one if nothing is chosen."""
        return attrs.evolve(self, chosen=self.chosen[:-1])

    def path_to(self, move: Move) -> tuple[PickerOption, ...]:
        """All the options that make `move`, from the first stage on. Raises ValueError if it is not offered."""
        if (path := self._all_paths.get(move)) is None:
            raise ValueError(f"this is not one of the picker's moves: {move!r}")
        return path

    def to_json(self, lang: Language = "en") -> list[dict[str, Any]]:
        """All its moves as `to_json` gives them, each with the options of its `path_to` as `choices`.

        That is enough to pick a move without Python. A choice has its `stage`, its `label` in `lang`, and the
        `apsara` and the `cell` to tap, if it has them.
        """
        check_language(lang)
        choice = cache(partial(option_json, lang=lang))
        return [
            move_json(move, self.position) | {"choices": list(map(choice, path))}
            for move, path in self._all_paths.items()
        ]

    def prompt(self, lang: Language = "en") -> str:
        """A sentence that says what to choose now; empty when `stage` is None."""
        check_language(lang)
        return explain(self.stage, lang) if self.stage else ""

    def options_at(self, cell: tuple[int, int]) -> tuple[PickerOption, ...]:
        """The options that a tap on that cell can mean.

        There can be several: a spin and a rest, or the effects that an unknown card may have.
        """
        return tuple(option for option in self.options if option.cell == tuple(cell))

    def why_not(self, cell: tuple[int, int], lang: Language = "en") -> str:
        """A sentence that says why a tap on that cell chooses nothing; empty if it does, or `stage` is None.

        It tells nothing that the mover may not know.
        """
        check_language(lang)
        if not self.stage or self.options_at(cell):
            return ""
        if self.stage == "pass":
            return self.prompt(lang)
        example = max(self._remaining, key=lambda move: isinstance(move, Dance) and move.target is not None)
        reason = why_not(self.position, self.stage, example, Cell(*cell))
        return phrase("tap.sentence", clause=reason).text(lang)
