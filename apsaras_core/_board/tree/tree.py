"""The legal turns for a layout and packed dice, and which of them end the round."""

from __future__ import annotations

from functools import lru_cache

from ..._model.moves import Dance, Pass
from ..._model.terms import COLORS, MARKERS, MOTIONS, NAMES
from ..._rules import secrets
from ..memo import Memo
from ..move_tables import MoveTable, MoveTables
from ..packed import Packed
from ..paths import path_tables_for
from ..slots import SLOT_BIT, SLOTS_OF
from .layout import Layout, LayoutCache, dance_code, split_dance_code
from .packed_dice import (
    BOTH_MARKERS,
    FIVE,
    FIVES,
    HAS_SIX,
    HEARD_EFFECTS,
    MARKER,
    MARKER_SHIFT,
    MARKERS_AND_SIDE,
    SIDE,
    PackedDice,
    Turn,
    marker_of,
    pack_dice,
    turn_of,
    with_heard_effects,
    with_sample_dice,
)

_SIDES = range(len(COLORS))
_SIDE_OF = tuple(side for side in _SIDES for _ in SLOTS_OF[side])  # by slot
# For each side to move: all slots, with the mover's first.
_MOVERS_FIRST = tuple(SLOTS_OF[side] + SLOTS_OF[1 - side] for side in _SIDES)
_MARKER_AFTER = tuple(MARKERS.index(step) for step, _ in MOTIONS)  # by motion
_ONE_OF_EACH_STEP = frozenset(map(_MARKER_AFTER.index, _MARKER_AFTER))  # each step's first motion
_PASS = tuple([turn_of(Pass(), side)] for side in _SIDES)
# A cache key in `Layout.turns` is the relevant bits of the packed dice, with the kind of list in the low four bits: a
# slot for one apsara's turns, or one of these plus the side.
_ALL_TURNS, _STANDSTILL_TURNS = len(NAMES), len(NAMES) + len(COLORS)

_TurnTable = Memo[int, tuple[Turn, ...]]


@lru_cache(maxsize=256)
def _turn_table(move_table: MoveTable[Dance], side: int, unknown_index: int | None) -> _TurnTable:
    """The same table, indexed by dance code, and with a Turn for each move."""

    def turns(dance: int) -> tuple[Turn, ...]:
        moves = move_table.get(*split_dance_code(dance))
        return tuple([turn_of(move, side, unknown_index) for move in moves])

    return Memo(turns)


class Tree:
    """The game tree below a position after set-up. At most one player's cards may be unknown."""

    def __init__(self, packed: Packed) -> None:
        holdings = self.holdings = packed.holdings
        self._unknown, self._paths = secrets.unknown(holdings), path_tables_for(holdings.rules)
        self.layout = LayoutCache(self._paths).add(packed.squares, packed.board)
        self.dice = pack_dice(packed, [holdings.heard_effects.get(name) for name in self._unknown])

        # Masks for the bits of the packed dice that one apsara's turns depend on, and that one side's turns depend
        # on.
        self._slot_mask = [
            MARKER[_SIDE_OF[slot]] | FIVE[slot] | HEARD_EFFECTS * (name in self._unknown)
            for slot, name in enumerate(NAMES)
        ]
        self._side_mask = [
            MARKER[side] | HEARD_EFFECTS | sum(FIVE[slot] for slot in SLOTS_OF[side]) for side in _SIDES
        ]
        self._move_tables = Memo[int, MoveTables](
            lambda heard_effects: MoveTables(with_heard_effects(holdings, heard_effects))
        )
        self._tables = Memo(self._find_tables)
        self._turns_making_six = Memo(self._find_turns_making_six)
        # By marker: whether a player with that marker might have no legal dance.
        self._may_be_stuck = [not path_table.can_dance_in_place for path_table in self._paths.after_marker]
        stuck_markers = [marker for marker, may in enumerate(self._may_be_stuck) if may]
        self._standstills = {
            red << MARKER_SHIFT[0] | blue << MARKER_SHIFT[1]
            for red in stuck_markers
            for blue in stuck_markers
        }
        # The combinations of markers and mover from which one turn may lead to a standstill, where nobody can dance.
        self.before_standstill = {
            side | marker << MARKER_SHIFT[side] | other << MARKER_SHIFT[1 - side]
            for marker, motions in enumerate(self._paths.allowed_motions)
            if any(self._may_be_stuck[_MARKER_AFTER[motion]] for motion in motions)
            for other in stuck_markers
            for side in _SIDES
        }

    def _find_tables(self, cache_key: int) -> tuple[int, _TurnTable]:
        """One apsara's marker, and her table of turns."""
        slot = cache_key % len(NAMES)
        name, side = NAMES[slot], _SIDE_OF[slot]
        tables = self._move_tables[
            cache_key & HEARD_EFFECTS if name in self._unknown else self.dice & HEARD_EFFECTS
        ]
        unknown_index = self._unknown.index(name) if name in self._unknown else None
        move_table = tables.by_apsara[slot][cache_key & FIVE[slot] != 0]
        return marker_of(cache_key, side), _turn_table(move_table, side, unknown_index)

    def _add_turns(self, layout: Layout, dice: PackedDice, slot: int, found: list[Turn]) -> list[Turn]:
        """Add one apsara's legal turns to `found`."""
        marker, table = self._tables[dice & self._slot_mask[slot] | slot]
        for dance in layout.dances(slot, marker):
            found += table[dance]
        return found

    def turns_of(self, layout: Layout, dice: PackedDice, slot: int) -> list[Turn]:
        """The legal turns of one of the mover's apsaras, while no die shows 6."""
        cache_key = dice & self._slot_mask[slot] | slot
        turns = layout.turns.get(cache_key)
        if turns is None:
            turns = layout.turns[cache_key] = self._add_turns(layout, dice, slot, [])
        return turns

    def turns(self, layout: Layout, dice: PackedDice) -> list[Turn]:
        """All legal turns in a round that is not over, in the order of `legal_moves()`. Do not change the list."""
        side = dice & SIDE
        cache_key = dice & self._side_mask[side] | _ALL_TURNS + side
        turns = layout.turns.get(cache_key)
        if turns is None:
            turns = []
            for slot in SLOTS_OF[side]:
                # Not `turns_of`: also keeping each apsara's list would make a long search take more memory.
                self._add_turns(layout, dice, slot, turns)
            turns = layout.turns[cache_key] = turns or _PASS[side]
        return turns

    def is_over(self, layout: Layout, dice: PackedDice) -> bool:
        return dice & HAS_SIX != 0 or (
            dice & BOTH_MARKERS in self._standstills and not self._can_dance(layout, dice)
        )

    def _can_dance(self, layout: Layout, dice: PackedDice) -> bool:
        """Whether either player has a legal dance."""
        for slot in _MOVERS_FIRST[dice & SIDE]:  # noqa: SIM110 (a generator would take three times as long)
            if layout.dances(slot, marker_of(dice, _SIDE_OF[slot])):
                return True
        return False

    def standstill_turns(self, layout: Layout, dice: PackedDice) -> list[Turn]:
        """The legal turns after which nobody can dance. Call it only if the markers are in `before_standstill`."""
        cache_key = dice & (self._side_mask[dice & SIDE] | MARKERS_AND_SIDE) | _STANDSTILL_TURNS
        turns = layout.turns.get(cache_key)
        if turns is None:
            turns = []
            for slot in SLOTS_OF[dice & SIDE]:
                marker, table = self._tables[dice & self._slot_mask[slot] | slot]
                for dance in layout.dances(slot, marker):
                    turn = table[dance][0]  # the music makes no difference to who can dance next
                    if self._may_be_stuck[turn.marker] and not self._can_dance(
                        layout[turn.layout_change], turn.after(dice)
                    ):
                        turns += table[dance]
            layout.turns[cache_key] = turns
        return turns

    def turns_making_six(self, dice: PackedDice) -> list[Turn]:
        """One turn for each dice change by which the mover could bring a die to 6, if the layout allowed it."""
        return self._turns_making_six[dice & (FIVES | HEARD_EFFECTS | SIDE | MARKER[dice & SIDE])]

    def _find_turns_making_six(self, cache_key: int) -> list[Turn]:
        side, found = cache_key & SIDE, dict[int, Turn]()
        dice = with_sample_dice(cache_key)
        for slot in SLOTS_OF[side]:
            _, table = self._tables[cache_key & self._slot_mask[slot] | slot]
            fives = sum(bit for each, bit in enumerate(SLOT_BIT) if each != slot and cache_key & FIVE[each])
            for motion in _ONE_OF_EACH_STEP & self._paths.allowed_motions[marker_of(cache_key, side)]:
                for turn in table[dance_code(motion, fives)]:
                    found.setdefault(turn.dice_change, turn)
        return [turn for turn in found.values() if turn.after(dice) & HAS_SIX]
