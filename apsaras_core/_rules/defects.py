"""From a description of a position to a Table, naming every defect on the way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import attrs

from .._model.apsara import Apsara
from .._model.errors import InvalidPosition
from .._board.grid import OFF, SQUARES, board_of, groups
from .._model.moves import as_card
from .._model.ruleset import Card, Rules
from .._board.packed import Cast, Hand, Table, in_deck_order
from .._model.terms import (
    COLORS,
    HAND_SIZE,
    MARKERS,
    MOST_FACE_DOWN,
    NAMES,
    SLOTS,
    TOP_DIE,
    Cell,
    Color,
    Step,
    listed,
    side_of,
)


def arrange(
    apsaras: Iterable[Apsara],
    mover: Color,
    markers: Mapping[Color, Step | None],
    hands: Mapping[Color, Iterable[Card | None]],
    rules: Rules,
    *,
    unknown_allowed: bool,
) -> Table:
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules value, not {rules!r}")
    steps = {Color(color): Step(step) for color, step in markers.items() if step is not None}
    held = dict.fromkeys(COLORS, ()) | {
        Color(color): tuple(map(as_card, hand)) for color, hand in hands.items()
    }
    sketch = _Sketch(tuple(apsaras), Color(mover), steps, held, rules)
    defects = list(sketch.defects())
    if not unknown_allowed and None in sketch.cards():
        defects.append("it has unknown cards, so it is a view and not a full state")
    if defects:
        raise InvalidPosition(dict.fromkeys(defects))
    return sketch.table()


def _repeated(things: Iterable[object]) -> list[object]:
    return [thing for thing, count in Counter(things).items() if count > 1 and thing is not None]


@attrs.frozen
class _Sketch:
    """A position as someone described it, right or wrong."""

    apsaras: tuple[Apsara, ...]
    mover: Color
    markers: Mapping[Color, Step]
    hands: Mapping[Color, Hand]
    rules: Rules

    def cards(self) -> list[Card | None]:
        return [*(each.card for each in self.apsaras), *self.hands[Color.RED], *self.hands[Color.BLUE]]

    def placed(self, color: Color) -> list[Apsara]:
        return [each for each in self.apsaras if each.color is color]

    def defects(self) -> Iterator[str]:
        yield from self._name_defects()
        yield from self._cell_defects()
        yield from self._card_defects()
        yield from self._dice_defects()
        yield from self._secret_defects()
        yield from self._hand_defects()
        if len(self.apsaras) < len(NAMES):
            yield from self._set_up_defects()

    def _name_defects(self) -> Iterator[str]:
        names = [each.name for each in self.apsaras]
        yield from (f"{name} occurs twice" for name in _repeated(names))
        for name in dict.fromkeys(names):
            if name not in SLOTS:
                yield f"there is no {name}: the apsaras are R1-R4 and B1-B4"
            elif SLOTS[name] % HAND_SIZE and (before := NAMES[SLOTS[name] - 1]) not in names:
                yield f"{before} is skipped: there is {name} but no {before}"

    def _cell_defects(self) -> Iterator[str]:
        for cell in _repeated(each.cell for each in self.apsaras):
            yield f"{listed(each.name for each in self.apsaras if each.cell == cell)} lie on one cell"
        main, *strays = groups(each.cell for each in self.apsaras) or [set()]
        if strays:
            apart = listed(dict.fromkeys(each.name for each in self.apsaras if each.cell not in main))
            yield f"the cards are not one group: nothing joins {apart} to the rest"

    def _card_defects(self) -> Iterator[str]:
        cards = self.cards()
        yield from (f"the card {card} occurs twice" for card in _repeated(cards))
        yield from (f"{card} is not in the deck" for card in cards if card and card not in self.rules.deck)

    def _dice_defects(self) -> Iterator[str]:
        for each in self.apsaras:
            if type(each.die) is not int or not 1 <= each.die <= TOP_DIE:
                yield f"{each.name}'s die shows {each.die}, but dice run from 1 to 6"
        sixes = [each.name for each in self.apsaras if each.die == TOP_DIE]
        if len(sixes) > 1:
            yield f"{listed(sixes)} show 6, but the first 6 ends the round"

    def _secret_defects(self) -> Iterator[str]:
        for color in COLORS:
            if (count := sum(each.face_down for each in self.placed(color))) > MOST_FACE_DOWN:
                yield f"{color} has {count} cards face down, but may have two at most"
        for each in self.apsaras:
            if each.heard and not each.face_down:
                yield f"{each.name} is heard, but only a face-down card can be"
            if each.card and each.effect is not each.card.effect:
                yield f"{each.name} has the sign of {each.effect}, but {each.card} plays {each.card.effect}"
            if not each.card and (each.turned or not each.face_down):
                yield f"{each.name} is unknown, so it lies face down, with no known end on top"
            if not each.card and each.heard != (each.effect is not None):
                yield f"{each.name} is unknown, so its effect is known exactly if it has been heard"
        cards = set(self.cards())
        unseen = Counter(card.effect for card in self.rules.deck if card not in cards)
        heard = Counter(each.effect for each in self.apsaras if not each.card and each.effect)
        for effect, count in heard.items():
            if count > unseen[effect]:
                who = listed(each.name for each in self.apsaras if not each.card and each.effect is effect)
                yield f"no world fits: {who} played {effect}, but the unseen cards that do are {unseen[effect]}"

    def _hand_defects(self) -> Iterator[str]:
        for color in COLORS:
            due, held = max(0, HAND_SIZE - len(self.placed(color))), len(self.hands[color])
            if held != due:
                yield f"{color}'s hand has the wrong size: it should hold {due}, not {held}"

    def _set_up_defects(self) -> Iterator[str]:
        for each in self.apsaras:
            if each.die != 1:
                yield f"{each.name}'s die shows {each.die}, but during set-up every die shows 1"
            if each.heard:
                yield f"{each.name} is heard, but no music is played during set-up"
        for color, step in self.markers.items():
            yield f"{color}'s marker is on {step}, but nobody dances during set-up"
        own, other = len(self.placed(self.mover)), len(self.placed(self.mover.opponent))
        if other - own not in (0, 1):
            yield f"{self.mover} cannot be the mover, having placed {own} to {self.mover.opponent}'s {other}"

    def table(self) -> Table:
        by_name = {each.name: each for each in self.apsaras}
        slots = [by_name.get(name) for name in NAMES]
        west = min((each.cell.x for each in self.apsaras), default=0)
        north = min((each.cell.y for each in self.apsaras), default=0)
        squares = bytes(SQUARES[Cell(a.cell.x - west, a.cell.y - north)] if a else OFF for a in slots)

        def bits(flag: str) -> int:
            return sum(getattr(each, flag) << SLOTS[each.name] for each in self.apsaras)

        red, blue = (in_deck_order(self.hands[color], self.rules) for color in COLORS)
        cards = tuple(each.card if each else None for each in slots)
        signs = tuple(each.effect if each and not each.card else None for each in slots)
        return Table(
            cast=Cast(self.rules, cards, signs, bits("face_down"), (red, blue)),
            squares=squares,
            board=board_of(square for square in squares if square != OFF),
            dice=bytes(each.die if each else 1 for each in slots),
            turned=bits("turned"),
            heard=bits("heard"),
            side=side_of(self.mover),
            marker=MARKERS.index(self.markers.get(self.mover)),
            other_marker=MARKERS.index(self.markers.get(self.mover.opponent)),
        )
