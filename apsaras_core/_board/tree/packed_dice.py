"""Packed dice hold a whole position, except where the cards lie, in one int. A Turn applies a move to them.

    bit 0       the mover's side
    bit 1       whether a die shows 6
    bits 2-3    unused, which leaves room for the cache keys of `Tree`
    bits 4-9    red's and blue's markers, three bits each
    bits 10-15  the effect that each unknown card was heard to play, three bits each
    bits 16-55  five bits per slot: three for its die, one if its card is turned, one if the die is a five

An unknown card counts as turned if it has spun an odd number of times since the search began.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from typing import TypeVar

from ..._model.moves import Dance, Pass
from ..._model.table import Holdings
from ..._model.terms import MARKERS, MOST_FACE_DOWN, MOTIONS, NAMES, Effect
from ..._rules import secrets
from ..._rules.ending import ends_round
from ..memo import Memo
from ..move_tables import DICE_AFTER, DIE_AFTER, IS_FIVE, ROTATES_CARD, SAMPLE_DICE
from ..packed import Packed
from ..slots import SLOT_BIT, SLOTS_OF

PackedDice = int
PlayerDice = tuple[tuple[int, bool], ...]  # one player's dice, each with whether its card is turned
_V = TypeVar("_V")

SIDE, HAS_SIX = 1, 2
MARKER_SHIFT = (4, 7)  # by side
_EFFECT_SHIFT = tuple(10 + 3 * number for number in range(MOST_FACE_DOWN))
_DIE_SHIFT = tuple(16 + 5 * slot for slot in range(len(NAMES)))
_THREE_BITS, _TURNED, _FIVE, _FIELD = 7, 8, 16, 31
_EFFECT_CODES = (None, *Effect)

HEARD_EFFECTS = sum(_THREE_BITS << shift for shift in _EFFECT_SHIFT)
MARKER = tuple(_THREE_BITS << shift for shift in MARKER_SHIFT)  # by side
BOTH_MARKERS = sum(MARKER)
MARKERS_AND_SIDE = BOTH_MARKERS | SIDE
FIVE = tuple(_FIVE << shift for shift in _DIE_SHIFT)  # by slot
FIVES = sum(FIVE)
DICE_OF_SIDE = tuple(sum(_FIELD << _DIE_SHIFT[slot] for slot in slots) for slots in SLOTS_OF)  # by side
DICE = sum(DICE_OF_SIDE) | HEARD_EFFECTS

MOST_CACHED = 50_000  # the most entries in each search cache that is keyed by packed dice
NO_LAYOUT_CHANGE = -1  # the `layout_change` of a turn that moves no card


def _die_bits(slot: int, die: int) -> int:
    return (die | _FIVE * IS_FIVE[die]) << _DIE_SHIFT[slot] | HAS_SIX * ends_round(die)


def pack_dice(packed: Packed, heard_effects: Sequence[Effect | None]) -> PackedDice:
    """`heard_effects` has the effect of each unknown card, or None if it has not been heard."""
    side = packed.side
    dice = side | packed.marker << MARKER_SHIFT[side] | packed.other_marker << MARKER_SHIFT[1 - side]
    for slot, die in enumerate(packed.dice):
        dice |= _die_bits(slot, die) | (_TURNED << _DIE_SHIFT[slot] if packed.turned & SLOT_BIT[slot] else 0)
    return dice | sum(
        _EFFECT_CODES.index(effect) << shift
        for effect, shift in zip(heard_effects, _EFFECT_SHIFT, strict=False)
    )


def with_sample_dice(dice: PackedDice) -> PackedDice:
    """Given packed dice with only the five flags, fill in die values: 5 where the flag is set, otherwise 1."""
    return dice | sum(_die_bits(slot, SAMPLE_DICE[dice & FIVE[slot] != 0]) for slot in range(len(NAMES)))


def side_of(dice: PackedDice) -> int:
    """The side to move."""
    return dice & SIDE


def has_six(dice: PackedDice) -> bool:
    return dice & HAS_SIX != 0


def marker_of(dice: PackedDice, side: int) -> int:
    return dice >> MARKER_SHIFT[side] & _THREE_BITS


def die_of(dice: PackedDice, slot: int) -> int:
    return dice >> _DIE_SHIFT[slot] & _THREE_BITS


def with_heard_effects(holdings: Holdings, dice: PackedDice) -> Holdings:
    """The holdings, updated with the effects that `dice` records for the unknown cards."""
    for name, shift in zip(secrets.unknown(holdings), _EFFECT_SHIFT, strict=False):
        if effect := _EFFECT_CODES[dice >> shift & _THREE_BITS]:
            holdings = secrets.after_hearing(holdings, name, effect)
    return holdings


_DIE_AND_TURNED = [(field & _THREE_BITS, bool(field & _TURNED)) for field in range(_FIELD + 1)]


def player_dice(dice: PackedDice, side: int) -> PlayerDice:
    return tuple([_DIE_AND_TURNED[dice >> _DIE_SHIFT[slot] & _FIELD] for slot in SLOTS_OF[side]])


def cached_by_player_dice(side: int, compute: Callable[[PlayerDice], _V]) -> Callable[[PackedDice], _V]:
    """Turn a function of one player's dice into a cached function of the packed dice."""
    memo, mask = Memo[int, _V](lambda bits: compute(player_dice(bits, side))), DICE_OF_SIDE[side]
    return lambda dice: memo[dice & mask]


def layout_change_code(slot: int, motion: int) -> int:
    """Encode a dancer and her motion as the number by which a Layout looks up the next layout."""
    return slot * len(MOTIONS) + motion if MOTIONS[motion][1] else NO_LAYOUT_CHANGE


_DICE_CHANGE_IDS: dict[object, int] = {}
_next_ids = count()


def _id_of(dice_change: object) -> int:
    """A unique id for a dice change. `setdefault` makes concurrent threads agree on it, which `cache` would not."""
    return _DICE_CHANGE_IDS.setdefault(dice_change, next(_next_ids))


class Turn:
    """A move after set-up, with precomputed masks that apply it to packed dice.

    Turns with the same `dice_change` change the packed dice in the same way, apart from the marker.
    """

    __slots__ = (
        "_change_table",
        "_keep_mask",
        "_read_mask",
        "_set_bits",
        "dice_change",
        "layout_change",
        "marker",
        "move",
        "slot",
    )

    def __init__(self, move: Dance | Pass, side: int, unknown_index: int | None) -> None:
        self.move = move
        self.slot, self.layout_change, self.dice_change = SLOTS_OF[side][0], NO_LAYOUT_CHANGE, -1
        self.marker = MARKERS.index(None if isinstance(move, Pass) else move.step)
        self._change_table = Memo[int, int](lambda _: 0)
        self._read_mask, self._keep_mask, self._set_bits = 0, ~SIDE, 1 - side
        if isinstance(move, Pass):
            return
        self.slot, motion, marker, target = move._code
        dice_change = self.slot, DIE_AFTER[marker], ROTATES_CARD[marker], target, move.effect
        self.layout_change, self.dice_change, self._change_table = (
            layout_change_code(self.slot, motion),
            _id_of(dice_change),
            _change_table(*dice_change),
        )
        self._read_mask = _FIELD << _DIE_SHIFT[self.slot]
        if target is not None:
            self._read_mask |= (_FIELD ^ _TURNED) << _DIE_SHIFT[target]
        self._keep_mask &= ~(self._read_mask | MARKER[side])
        self._set_bits |= marker << MARKER_SHIFT[side]
        if unknown_index is not None:
            self._set_bits |= _EFFECT_CODES.index(move.effect) << _EFFECT_SHIFT[unknown_index]

    def after(self, dice: PackedDice) -> PackedDice:
        return dice & self._keep_mask | self._set_bits | self._change_table[dice & self._read_mask]


@cache
def turn_of(move: Dance | Pass, side: int, unknown_index: int | None = None) -> Turn:
    """The shared Turn for a move. `unknown_index` is the dancer's index among the unknown cards, if she is one."""
    return Turn(move, side, unknown_index)


@cache
def _change_table(
    slot: int, die_after: bytes, rotates_card: bool, target: int | None, effect: Effect | None
) -> Memo[int, int]:
    """A table from the dancer's and the target's bits before a turn to their bits after it."""

    def changed(bits: int) -> int:
        turned_mask = _TURNED << _DIE_SHIFT[slot]
        turned_bit = (~bits if rotates_card else bits) & turned_mask
        own = die_after[die_of(bits, slot)]
        if target is None:
            return turned_bit | _die_bits(slot, own)
        own, other = DICE_AFTER[effect][own][die_of(bits, target)]
        return turned_bit | _die_bits(slot, own) | _die_bits(target, other)

    return Memo(changed)
