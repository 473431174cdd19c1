"""The legal turns of a layout and a tally, and which of them end the round."""

from __future__ import annotations

from functools import lru_cache

from ..._model.moves import Dance, Pass
from ..._model.terms import COLORS, MARKERS, MOTIONS, NAMES
from ..._rules import secrets
from ..move_tables import MoveTable, MoveTables
from ..packed import Packed
from ..paths import path_tables_for
from ..slots import APSARA_SETS, SLOT_BIT, SLOTS_OF
from .layout import Layout, LayoutCache
from .memo import Memo
from .packed_dice import (
    BOTH_MARKERS,
    FIVE,
    FIVES,
    MARKER,
    MARKER_AT,
    MARKERS_AND_SIDE,
    SIDE,
    SIGNS,
    SIX,
    PackedDice,
    Turn,
    marker_of,
    pack_dice,
    slide_code,
    turn_of,
    with_heard_effects,
    with_sample_dice,
)

_SIDES = range(len(COLORS))
_SIDE_OF = tuple(side for side in _SIDES for _ in SLOTS_OF[side])  # by slot
_MARKER_AFTER = tuple(MARKERS.index(step) for step, _ in MOTIONS)  # by figure
_ONE_OF_EACH_STEP = frozenset(map(_MARKER_AFTER.index, _MARKER_AFTER))
_PASS = tuple([turn_of(Pass(), side)] for side in _SIDES)
# Questions to `Layout.turns`, which fit into a tally's low bits. Below these are the slots, for one apsara's turns.
_ALL_TURNS, _STALLING = len(NAMES), len(NAMES) + len(COLORS)


@lru_cache(maxsize=256)
def _turn_table(move_table: MoveTable, side: int, secret: int | None) -> Memo[int, tuple[Turn, ...]]:
    """From one of `Layout.dances` to its turns."""
    return Memo(
        lambda dance: tuple(
            [turn_of(move, side, secret) for move in move_table.learn(*divmod(dance, APSARA_SETS))]
        )
    )


class Tree:
    """All that can follow a position after set-up. Only one player's cards may be unknown in it."""

    def __init__(self, packed: Packed) -> None:
        holdings = self.holdings = packed.holdings
        self._unknown, self._paths = secrets.unknown(holdings), path_tables_for(holdings.rules)
        self.layout = LayoutCache(self._paths).add(packed.squares, packed.board)
        self.dice = pack_dice(packed, [holdings.signs.get(name) for name in self._unknown])

        # The bits of a tally on which one apsara's turns depend, and one side's.
        self._of_slot = [
            MARKER[_SIDE_OF[slot]] | FIVE[slot] | SIGNS * (name in self._unknown)
            for slot, name in enumerate(NAMES)
        ]
        self._of_side = [MARKER[side] | SIGNS | sum(FIVE[slot] for slot in SLOTS_OF[side]) for side in _SIDES]
        self._move_tables = Memo[int, MoveTables](
            lambda signs: MoveTables(with_heard_effects(holdings, signs))
        )
        self._tables = Memo(self._table)
        self._ending_turns = Memo(self._find_ending_turns)
        self._may_stall = [not path_table.may_stay for path_table in self._paths.after_marker]  # by marker
        stalling = [marker for marker, may in enumerate(self._may_stall) if may]
        self._standstills = {
            red << MARKER_AT[0] | blue << MARKER_AT[1] for red in stalling for blue in stalling
        }
        # The markers and the mover with which one turn may bring a standstill.
        self.before_standstill = {
            side | marker << MARKER_AT[side] | other << MARKER_AT[1 - side]
            for marker, motions in enumerate(self._paths.open_motions)
            if any(self._may_stall[_MARKER_AFTER[motion]] for motion in motions)
            for other in stalling
            for side in _SIDES
        }

    def _table(self, question: int) -> tuple[int, Memo[int, tuple[Turn, ...]]]:
        slot = question % len(NAMES)
        name, side = NAMES[slot], _SIDE_OF[slot]
        tables = self._move_tables[question & SIGNS if name in self._unknown else self.dice & SIGNS]
        secret = self._unknown.index(name) if name in self._unknown else None
        move_table = tables.by_apsara[slot][question & FIVE[slot] != 0]
        return marker_of(question, side), _turn_table(move_table, side, secret)

    def turns_of(self, layout: Layout, dice: PackedDice, slot: int) -> list[Turn]:
        """The legal turns of one of the mover's apsaras, while no die shows 6."""
        question = dice & self._of_slot[slot] | slot
        turns = layout.turns.get(question)
        if turns is None:
            marker, table = self._tables[question]
            turns = layout.turns[question] = []
            for dance in layout.dances(slot, marker):
                turns += table[dance]
        return turns

    def turns(self, layout: Layout, dice: PackedDice) -> list[Turn]:
        """All legal turns in a round that is not over, in the order of `legal_moves()`. Do not change the list."""
        side = dice & SIDE
        question = dice & self._of_side[side] | _ALL_TURNS + side
        turns = layout.turns.get(question)
        if turns is None:
            turns = []
            for slot in SLOTS_OF[side]:
                marker, table = self._tables[dice & self._of_slot[slot] | slot]
                for dance in layout.dances(slot, marker):
                    turns += table[dance]
            turns = layout.turns[question] = turns or _PASS[side]
        return turns

    def is_over(self, layout: Layout, dice: PackedDice) -> bool:
        if dice & SIX:
            return True
        return dice & BOTH_MARKERS in self._standstills and not (
            layout.can_dance(0, marker_of(dice, 0)) or layout.can_dance(1, marker_of(dice, 1))
        )

    def stalling(self, layout: Layout, dice: PackedDice) -> list[Turn]:
        """The legal turns after which nobody can dance. Ask only with markers that are in `before_standstill`."""
        side = dice & SIDE
        question = dice & (self._of_side[side] | MARKERS_AND_SIDE) | _STALLING
        turns = layout.turns.get(question)
        if turns is None:
            frozen = self._stalling_dances(layout, side, marker_of(dice, side), marker_of(dice, 1 - side))
            legal = self.turns(layout, dice) if frozen else []
            turns = [turn for turn in legal if isinstance(turn.move, Dance) and turn.move._code[:2] in frozen]
            layout.turns[question] = turns
        return turns

    def _stalling_dances(self, layout: Layout, side: int, marker: int, other: int) -> list[tuple[int, int]]:
        """Each as its slot and its figure."""
        frozen = []
        for slot in SLOTS_OF[side]:
            for dance in layout.dances(slot, marker):
                motion = dance // APSARA_SETS
                if self._may_stall[then := _MARKER_AFTER[motion]]:
                    after = layout[slide_code(slot, motion)]
                    if not (after.can_dance(1 - side, other) or after.can_dance(side, then)):
                        frozen.append((slot, motion))
        return frozen

    def sixes(self, dice: PackedDice) -> list[Turn]:
        """A turn for each deed with which the mover could make a six, if the cards lay right."""
        return self._ending_turns[dice & (FIVES | SIGNS | SIDE | MARKER[dice & SIDE])]

    def _find_ending_turns(self, question: int) -> list[Turn]:
        side, found = question & SIDE, dict[int, Turn]()
        dice = with_sample_dice(question)
        for slot in SLOTS_OF[side]:
            marker, table = self._tables[question & self._of_slot[slot] | slot]
            fives = sum(
                SLOT_BIT[each] for each in range(len(NAMES)) if question & FIVE[each] and each != slot
            )
            for motion in _ONE_OF_EACH_STEP & self._paths.open_motions[marker]:
                for turn in table[motion * APSARA_SETS + fives]:
                    found.setdefault(turn.dice_change, turn)
        return [turn for turn in found.values() if turn.after(dice) & SIX]
