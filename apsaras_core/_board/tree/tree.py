"""The legal turns of a layout and a tally, and which of them end the round."""

from __future__ import annotations

from functools import lru_cache

from ..._model.moves import Dance, Pass
from ..._model.terms import COLORS, FIGURES, MARKERS, NAMES
from ..._rules import secrets
from ..band import Band, Repertoire
from ..packed import Packed, cast_of
from ..paths import paths_for
from ..slots import CROWDS, SLOT_BIT, SLOTS_OF
from .layout import Floor, Layout
from .memo import Memo
from .tally import (
    BOTH_MARKERS,
    FIVE,
    FIVES,
    MARKER,
    MARKER_AT,
    MARKERS_AND_SIDE,
    SIDE,
    SIGNS,
    SIX,
    Tally,
    Turn,
    marker_of,
    once_signed,
    tally_of,
    turn_of,
    way_of,
    with_plainest_dice,
)

_SIDES = range(len(COLORS))
_SIDE_OF = tuple(side for side in _SIDES for _ in SLOTS_OF[side])  # by slot
_MARKER_AFTER = tuple(MARKERS.index(step) for step, _ in FIGURES)  # by figure
_ONE_OF_EACH_STEP = frozenset(map(_MARKER_AFTER.index, _MARKER_AFTER))
_PASS = tuple([turn_of(Pass(), side)] for side in _SIDES)
# Questions to `Layout.turns`, which fit into a tally's low bits. Below these are the slots, for one apsara's turns.
_ALL_TURNS, _FREEZING = len(NAMES), len(NAMES) + len(COLORS)


@lru_cache(maxsize=256)
def _turn_table(repertoire: Repertoire, side: int, secret: int | None) -> Memo[int, tuple[Turn, ...]]:
    """From one of `Layout.dances` to its turns."""
    return Memo(
        lambda dance: tuple(
            [turn_of(move, side, secret) for move in repertoire.learn(*divmod(dance, CROWDS))]
        )
    )


class Tree:
    """All that can follow a position after set-up. Only one player's cards may be unknown in it."""

    def __init__(self, packed: Packed) -> None:
        cast = self.cast = cast_of(packed)
        self._unknown, self._paths = secrets.unknown(cast), paths_for(cast.rules)
        self.layout = Floor(self._paths).add(packed[1], packed[2])
        self.tally = tally_of(packed, [cast.signs.get(name) for name in self._unknown])

        # The bits of a tally on which one apsara's turns depend, and one side's.
        self._of_slot = [
            MARKER[_SIDE_OF[slot]] | FIVE[slot] | SIGNS * (name in self._unknown)
            for slot, name in enumerate(NAMES)
        ]
        self._of_side = [MARKER[side] | SIGNS | sum(FIVE[slot] for slot in SLOTS_OF[side]) for side in _SIDES]
        self._bands = Memo[int, Band](lambda signs: Band(once_signed(cast, signs)))
        self._tables = Memo(self._table)
        self._sixes = Memo(self._making_a_six)
        self._may_freeze = [not fan.may_stay for fan in self._paths.after_marker]  # by marker
        freezing = [marker for marker, may in enumerate(self._may_freeze) if may]
        self._standstills = {
            red << MARKER_AT[0] | blue << MARKER_AT[1] for red in freezing for blue in freezing
        }
        # The markers and the mover with which one turn may bring a standstill.
        self.before_standstill = {
            side | marker << MARKER_AT[side] | other << MARKER_AT[1 - side]
            for marker, figures in enumerate(self._paths.open_figures)
            if any(self._may_freeze[_MARKER_AFTER[figure]] for figure in figures)
            for other in freezing
            for side in _SIDES
        }

    def _table(self, question: int) -> tuple[int, Memo[int, tuple[Turn, ...]]]:
        slot = question % len(NAMES)
        name, side = NAMES[slot], _SIDE_OF[slot]
        band = self._bands[question & SIGNS if name in self._unknown else self.tally & SIGNS]
        secret = self._unknown.index(name) if name in self._unknown else None
        repertoire = band.repertoires[slot][question & FIVE[slot] != 0]
        return marker_of(question, side), _turn_table(repertoire, side, secret)

    def turns_of(self, layout: Layout, tally: Tally, slot: int) -> list[Turn]:
        """The legal turns of one of the mover's apsaras, while no die shows 6."""
        question = tally & self._of_slot[slot] | slot
        turns = layout.turns.get(question)
        if turns is None:
            marker, table = self._tables[question]
            turns = layout.turns[question] = []
            for dance in layout.dances(slot, marker):
                turns += table[dance]
        return turns

    def turns(self, layout: Layout, tally: Tally) -> list[Turn]:
        """All legal turns in a round that is not over, in the order of `legal_moves()`. Do not change the list."""
        side = tally & SIDE
        question = tally & self._of_side[side] | _ALL_TURNS + side
        turns = layout.turns.get(question)
        if turns is None:
            turns = []
            for slot in SLOTS_OF[side]:
                marker, table = self._tables[tally & self._of_slot[slot] | slot]
                for dance in layout.dances(slot, marker):
                    turns += table[dance]
            turns = layout.turns[question] = turns or _PASS[side]
        return turns

    def is_over(self, layout: Layout, tally: Tally) -> bool:
        if tally & SIX:
            return True
        return tally & BOTH_MARKERS in self._standstills and not (
            layout.can_dance(0, marker_of(tally, 0)) or layout.can_dance(1, marker_of(tally, 1))
        )

    def freezing(self, layout: Layout, tally: Tally) -> list[Turn]:
        """The legal turns after which nobody can dance. Ask only with markers that are in `before_standstill`."""
        side = tally & SIDE
        question = tally & (self._of_side[side] | MARKERS_AND_SIDE) | _FREEZING
        turns = layout.turns.get(question)
        if turns is None:
            frozen = self._freezing_dances(layout, side, marker_of(tally, side), marker_of(tally, 1 - side))
            legal = self.turns(layout, tally) if frozen else []
            turns = [turn for turn in legal if isinstance(turn.move, Dance) and turn.move._code[:2] in frozen]
            layout.turns[question] = turns
        return turns

    def _freezing_dances(self, layout: Layout, side: int, marker: int, other: int) -> list[tuple[int, int]]:
        """Each as its slot and its figure."""
        frozen = []
        for slot in SLOTS_OF[side]:
            for dance in layout.dances(slot, marker):
                figure = dance // CROWDS
                if self._may_freeze[then := _MARKER_AFTER[figure]]:
                    after = layout[way_of(slot, figure)]
                    if not (after.can_dance(1 - side, other) or after.can_dance(side, then)):
                        frozen.append((slot, figure))
        return frozen

    def sixes(self, tally: Tally) -> list[Turn]:
        """A turn for each deed with which the mover could make a six, if the cards lay right."""
        return self._sixes[tally & (FIVES | SIGNS | SIDE | MARKER[tally & SIDE])]

    def _making_a_six(self, question: int) -> list[Turn]:
        side, found = question & SIDE, dict[int, Turn]()
        tally = with_plainest_dice(question)
        for slot in SLOTS_OF[side]:
            marker, table = self._tables[question & self._of_slot[slot] | slot]
            fives = sum(
                SLOT_BIT[each] for each in range(len(NAMES)) if question & FIVE[each] and each != slot
            )
            for figure in _ONE_OF_EACH_STEP & self._paths.open_figures[marker]:
                for turn in table[figure * CROWDS + fives]:
                    found.setdefault(turn.deed, turn)
        return [turn for turn in found.values() if turn.after(tally) & SIX]
