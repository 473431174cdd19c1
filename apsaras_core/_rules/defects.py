"""Validating a position. It need not be reachable by play, but it must be consistent."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

import attrs

from .._messages import Phrase, phrase
from .._model.apsara import Apsara
from .._model.cards import Card
from .._model.ruleset import Rules
from .._model.table import Hand, Holdings, Table, in_deck_order
from .._model.terms import COLORS, HAND_SIZE, MOST_FACE_DOWN, NAMES, NAMES_OF, TOP_DIE, Color, Step
from .ending import ends_round
from .group import groups

_T = TypeVar("_T")


def _defect(code: str, **facts: object) -> Phrase:
    return phrase(f"defect.{code}", **facts)


def _repeated(things: Iterable[_T]) -> list[_T]:
    return [thing for thing, count in Counter(things).items() if count > 1 and thing is not None]


@attrs.frozen
class UncheckedPosition:
    """The arguments given for a position, before they are validated."""

    apsaras: tuple[Apsara, ...]
    mover: Color
    markers: Mapping[Color, Step]
    hands: Mapping[Color, Hand]
    rules: Rules

    def defects(self, *, unknown_allowed: bool) -> Iterator[Phrase]:
        yield from self._name_defects()
        yield from self._cell_defects()
        yield from self._card_defects()
        yield from self._dice_defects()
        yield from self._secret_defects()
        yield from self._hand_defects()
        if len(self.apsaras) < len(NAMES):
            yield from self._set_up_defects()
        if not unknown_allowed and None in self._cards():
            yield _defect("unknown-cards")

    def table(self) -> Table:
        """Build the Table. Call this only if there are no defects."""
        apsaras = sorted(self.apsaras, key=lambda each: NAMES.index(each.name))
        holdings = Holdings(
            self.rules,
            cards={each.name: each.card for each in apsaras},
            face_down=frozenset(each.name for each in apsaras if each.face_down),
            heard_effects={each.name: each.effect for each in apsaras if each.effect and not each.card},
            hands=tuple(in_deck_order(self.hands[color], self.rules) for color in COLORS),
        )
        return Table(
            holdings,
            cells={each.name: each.cell for each in apsaras},
            dice={each.name: each.die for each in apsaras},
            turned=frozenset(each.name for each in apsaras if each.turned),
            heard=frozenset(each.name for each in apsaras if each.heard),
            mover=self.mover,
            markers={color: self.markers.get(color) for color in COLORS},
        )

    def _cards(self) -> list[Card | None]:
        return [*(each.card for each in self.apsaras), *self.hands[Color.RED], *self.hands[Color.BLUE]]

    def _placed(self, color: Color) -> list[Apsara]:
        return [each for each in self.apsaras if each.color is color]

    def _name_defects(self) -> Iterator[Phrase]:
        names = [each.name for each in self.apsaras]
        yield from (_defect("name-twice", apsara=name) for name in _repeated(names))
        for each in self.apsaras:
            own = NAMES_OF[each.color]
            if each.name not in own:
                yield _defect("no-such-apsara", apsara=each.name)
            elif each.name != own[0] and (before := own[own.index(each.name) - 1]) not in names:
                yield _defect("name-skipped", apsara=each.name, skipped=before)

    def _cell_defects(self) -> Iterator[Phrase]:
        for cell in _repeated(each.cell for each in self.apsaras):
            sharing = [each.name for each in self.apsaras if each.cell == cell]
            yield _defect("shared-cell", apsaras=sharing, cell=cell)
        main, *strays = groups(each.cell for each in self.apsaras) or [set()]
        if strays:
            apart = dict.fromkeys(each.name for each in self.apsaras if each.cell not in main)
            yield _defect("not-one-group", apsaras=list(apart))

    def _card_defects(self) -> Iterator[Phrase]:
        cards, deck = self._cards(), set(self.rules.deck)
        for card in _repeated(cards):
            yield _defect("card-twice", card=card, apsaras=[a.name for a in self.apsaras if a.card == card])
        for card in cards:
            if card and card not in deck:
                yield _defect("not-in-deck", card=card)

    def _dice_defects(self) -> Iterator[Phrase]:
        for each in self.apsaras:
            if type(each.die) is not int or not 1 <= each.die <= TOP_DIE:
                yield _defect("no-such-die", apsara=each.name, die=each.die)
        sixes = [each.name for each in self.apsaras if ends_round(each.die)]
        if len(sixes) > 1:
            yield _defect("two-sixes", apsaras=sixes)

    def _secret_defects(self) -> Iterator[Phrase]:
        for color in COLORS:
            hidden = [each.name for each in self._placed(color) if each.face_down]
            if len(hidden) > MOST_FACE_DOWN:
                yield _defect("too-many-face-down", color=color, count=len(hidden), apsaras=hidden)
        for each in self.apsaras:
            name, card = each.name, each.card
            if each.heard and not each.face_down:
                yield _defect("heard-face-up", apsara=name)
            if card and each.effect is not card.effect:
                yield _defect("wrong-sign", apsara=name, sign=each.effect, card=card, effect=card.effect)
            if not card and (each.turned or not each.face_down):
                yield _defect("unknown-face-up", apsara=name)
            if not card and each.heard != (each.effect is not None):
                yield _defect("unknown-effect", apsara=name)
        cards = set(self._cards())
        unseen = Counter(card.effect for card in self.rules.deck if card not in cards)
        heard = Counter(each.effect for each in self.apsaras if not each.card and each.effect)
        for effect, count in heard.items():
            if count > unseen[effect]:
                who = [each.name for each in self.apsaras if not each.card and each.effect is effect]
                yield _defect("no-world", apsaras=who, effect=effect, count=unseen[effect])

    def _hand_defects(self) -> Iterator[Phrase]:
        for color in COLORS:
            expected, held = max(0, HAND_SIZE - len(self._placed(color))), len(self.hands[color])
            if held != expected:
                yield _defect("hand-size", color=color, due=expected, count=held)

    def _set_up_defects(self) -> Iterator[Phrase]:
        for each in self.apsaras:
            if each.die != 1:
                yield _defect("die-in-set-up", apsara=each.name, die=each.die)
            if each.heard:
                yield _defect("heard-in-set-up", apsara=each.name)
        for color, step in self.markers.items():
            yield _defect("marker-in-set-up", color=color, step=step)
        mover, opponent = self.mover, self.mover.opponent
        own, other = len(self._placed(mover)), len(self._placed(opponent))
        if other - own not in (0, 1):
            yield _defect("wrong-mover", color=mover, placed=own, opponent=opponent, opponent_placed=other)
