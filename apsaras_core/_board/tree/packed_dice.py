"""A tally is a position but for where the cards lie, in one int; a Turn says what a move does to it.

From the low end: the mover's side, whether a die shows 6, two spare bits, both markers, what each unknown
card was heard to play, and for each slot its die, whether its card is turned, and whether the die is a five.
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
from ..move_tables import DICE_AFTER, DIE_AFTER, FIVE_OR_NOT, IS_FIVE, TURNS_CARD
from ..packed import Packed
from ..slots import SLOT_BIT, SLOTS_OF

PackedDice = int
Row = tuple[tuple[int, bool], ...]  # one player's dice, each with whether its card is turned
_V = TypeVar("_V")

SIDE, SIX = 1, 2
MARKER_AT = (4, 7)  # by side
_SIGN_AT = tuple(10 + 3 * number for number in range(MOST_FACE_DOWN))
_DIE_AT = tuple(16 + 5 * slot for slot in range(len(NAMES)))
_THREE_BITS, _TURNED, _FIVE, _FIELD = 7, 8, 16, 31
_SIGNS = (None, *Effect)

SIGNS = sum(_THREE_BITS << at for at in _SIGN_AT)
MARKER = tuple(_THREE_BITS << at for at in MARKER_AT)  # by side
BOTH_MARKERS = sum(MARKER)
MARKERS_AND_SIDE = BOTH_MARKERS | SIDE
FIVE = tuple(_FIVE << at for at in _DIE_AT)  # by slot
FIVES = sum(FIVE)
ROW = tuple(sum(_FIELD << _DIE_AT[slot] for slot in slots) for slots in SLOTS_OF)  # by side
DICE = sum(ROW) | SIGNS

MOST_CACHED = 50_000  # answers, in a search's cache that is keyed by packed dice
NO_SLIDE = -1  # the way of a turn that moves no card


def _die_bits(slot: int, die: int) -> int:
    return (die | _FIVE * IS_FIVE[die]) << _DIE_AT[slot] | SIX * ends_round(die)


def pack_dice(packed: Packed, signs: Sequence[Effect | None]) -> PackedDice:
    """`signs` has what each unknown card was heard to play."""
    side = packed.side
    dice = side | packed.marker << MARKER_AT[side] | packed.other_marker << MARKER_AT[1 - side]
    for slot, die in enumerate(packed.dice):
        dice |= _die_bits(slot, die) | (_TURNED << _DIE_AT[slot] if packed.turned & SLOT_BIT[slot] else 0)
    return dice | sum(_SIGNS.index(sign) << at for sign, at in zip(signs, _SIGN_AT, strict=False))


def with_sample_dice(dice: PackedDice) -> PackedDice:
    """Given only which dice are fives: a whole tally, in which the other dice show 1."""
    return dice | sum(_die_bits(slot, FIVE_OR_NOT[dice & FIVE[slot] != 0]) for slot in range(len(NAMES)))


def side_of(dice: PackedDice) -> int:
    """The mover's."""
    return dice & SIDE


def has_six(dice: PackedDice) -> bool:
    return dice & SIX != 0


def marker_of(dice: PackedDice, side: int) -> int:
    return dice >> MARKER_AT[side] & _THREE_BITS


def die_of(dice: PackedDice, slot: int) -> int:
    return dice >> _DIE_AT[slot] & _THREE_BITS


def with_heard_effects(holdings: Holdings, dice: PackedDice) -> Holdings:
    """The cast, with what the tally says that its unknown cards have played."""
    for name, at in zip(secrets.unknown(holdings), _SIGN_AT, strict=False):
        if sign := _SIGNS[dice >> at & _THREE_BITS]:
            holdings = secrets.after_hearing(holdings, name, sign)
    return holdings


_DIE_AND_END = [(field & _THREE_BITS, bool(field & _TURNED)) for field in range(_FIELD + 1)]


def row_of(dice: PackedDice, side: int) -> Row:
    return tuple([_DIE_AND_END[dice >> _DIE_AT[slot] & _FIELD] for slot in SLOTS_OF[side]])


def by_row(side: int, work: Callable[[Row], _V]) -> Callable[[PackedDice], _V]:
    """Remember what depends on one player's dice and ends alone."""
    memo, mask = Memo[int, _V](lambda bits: work(row_of(bits, side))), ROW[side]
    return lambda dice: memo[dice & mask]


def slide_code(slot: int, motion: int) -> int:
    """What a dance does to a layout, as a number."""
    return slot * len(MOTIONS) + motion if MOTIONS[motion][1] else NO_SLIDE


_DICE_CHANGES: dict[object, int] = {}
_numbers = count()


def _number_of(dice_change: object) -> int:
    """Threads that meet a deed at once must agree on its number, which a `cache` would not promise."""
    return _DICE_CHANGES.setdefault(dice_change, next(_numbers))


class Turn:
    """A move after set-up. Turns with one `dice_change` change a tally alike, but for the marker."""

    __slots__ = ("_change", "_keep", "_read", "_set", "dice_change", "marker", "move", "slide", "slot")

    def __init__(self, move: Dance | Pass, side: int, secret: int | None) -> None:
        self.move = move
        self.slot, self.slide, self.dice_change = SLOTS_OF[side][0], NO_SLIDE, -1
        self.marker = MARKERS.index(None if isinstance(move, Pass) else move.step)
        self._change = Memo[int, int](lambda _: 0)
        self._read, self._keep, self._set = 0, ~SIDE, 1 - side
        if isinstance(move, Pass):
            return
        self.slot, motion, marker, target = move._code
        dice_change = self.slot, DIE_AFTER[marker], TURNS_CARD[marker], target, move.effect
        self.slide, self.dice_change, self._change = (
            slide_code(self.slot, motion),
            _number_of(dice_change),
            _change(*dice_change),
        )
        self._read = _FIELD << _DIE_AT[self.slot]
        if target is not None:
            self._read |= (_FIELD ^ _TURNED) << _DIE_AT[target]
        self._keep &= ~(self._read | MARKER[side])
        self._set |= marker << MARKER_AT[side]
        if secret is not None:
            self._set |= _SIGNS.index(move.effect) << _SIGN_AT[secret]

    def after(self, dice: PackedDice) -> PackedDice:
        return dice & self._keep | self._set | self._change[dice & self._read]


@cache
def turn_of(move: Dance | Pass, side: int, secret: int | None = None) -> Turn:
    """`secret` says which of the unknown cards dances, if one does. Each turn is made once."""
    return Turn(move, side, secret)


@cache
def _change(
    slot: int, die_after: bytes, turns_card: bool, target: int | None, effect: Effect | None
) -> Memo[int, int]:
    """From the dancer's and the target's bits to what they become."""

    def changed(bits: int) -> int:
        end = (bits ^ _TURNED * turns_card << _DIE_AT[slot]) & _TURNED << _DIE_AT[slot]
        own = die_after[die_of(bits, slot)]
        if target is None:
            return end | _die_bits(slot, own)
        own, other = DICE_AFTER[effect][own][die_of(bits, target)]
        return end | _die_bits(slot, own) | _die_bits(target, other)

    return Memo(changed)
