"""Turns positions and moves into the data that a page draws. All rules are applied here, so the scripts need none."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from functools import lru_cache

import attrs

import notation
from apsaras_core import Apsara, Card, Cell, Color, Dance, KnownDeal, Move, Position, Rules, Step
from apsaras_core.messages import Phrase
from notation import draw

from ..i18n import localize, translate
from ..messages import phrase
from ..schema import DieChange, Localized, MoveAnimation, MoveData, RulesData, Scene, SceneCard, Snapshot
from .ending import position_ending

_MAX_SCORES_NAMED = 3


def _sprite(body_in: Callable[[notation.Language], str]) -> tuple[str, Localized]:
    drawn = localize(body_in)
    return hashlib.sha256("".join(drawn.values()).encode()).hexdigest()[:8], drawn


@lru_cache(maxsize=2048)
def _card_appearance(
    apsara: Apsara, revealed: bool
) -> tuple[tuple[str, Localized], tuple[str, Localized], Localized]:
    """Return the sprite of the apsara's face, the sprite of her die, and her accessible label."""
    return (
        _sprite(lambda lang: draw.card(apsara, with_die=False, revealed=revealed, lang=lang).body),
        _sprite(lambda _: draw.die(apsara.color, apsara.die, is_lotus_six=apsara.is_lotus_six).body),
        localize(lambda lang: notation.word(apsara, lang)),
    )


def card_phrase(card: Card) -> Phrase:
    return phrase("scene.card", card=card, sign=card.effect.sign, upright=card.upright, turned=card.turned)


def marker_phrase(step: Step | None) -> Phrase:
    return phrase("scene.marker", step=step) if step else phrase("scene.no-marker")


def _status(position: Position) -> Phrase:
    if position.is_over:
        return phrase("scene.over")
    if position.in_set_up:
        return phrase("scene.place", color=position.mover)
    if not (marker := position.marker(position.mover)):
        return phrase("scene.any-step", color=position.mover)
    return phrase("scene.dance", color=position.mover, steps=position.rules.steps_after(marker))


def _leads_phrase(low: int, high: int) -> Phrase:
    """Sum up many possible scores, given red's least and greatest lead."""
    if low < 0 < high:
        return phrase("scene.leads.open")
    fewest, most = sorted((abs(low), abs(high)))
    return phrase("scene.leads", color=Color.RED if high > 0 else Color.BLUE, low=fewest, high=most)


def _player_status(position: Position, color: Color) -> Phrase:
    if hand := position.hand(color):
        return phrase("scene.hand", cards=[card or "?" for card in hand])
    return marker_phrase(position.marker(color))


@attrs.frozen
class SceneBuilder:
    """Builds scenes, and collects in `sprites` the drawings that they refer to by key.

    It hides nothing, so pass it only positions that the user may see. `owner` is the side whose views those are, if
    any, and `hands` is what is known of the deal.
    """

    sprites: dict[str, Localized] = attrs.Factory(dict)
    hands: KnownDeal = attrs.Factory(KnownDeal)
    owner: Color | None = None

    def _register(self, sprite: tuple[str, Localized]) -> str:
        self.sprites.setdefault(*sprite)
        return sprite[0]

    def blank_sprite(self) -> str:
        """Return the key of an empty sprite."""
        return self._register(_sprite(lambda _: ""))

    def hand_sprite(self, apsara: Apsara) -> str:
        """Return the key of that apsara's card as it looks in a hand, without a name or a die."""
        return self._register(
            _sprite(lambda lang: draw.card(apsara, with_die=False, with_name=False, lang=lang).body)
        )

    def rules_data(self, rules: Rules) -> RulesData:
        return RulesData(
            wheel=self._register(_sprite(lambda lang: draw.wheel(rules, lang=lang).body)),
            ranges=self._register(_sprite(lambda lang: draw.ranges(rules, lang=lang).body)),
            rulesTags=notation.format_rules(rules),
        )

    def scene_card(self, apsara: Apsara, cell: Cell, *, revealed: bool = False) -> SceneCard:
        face, die, label = _card_appearance(attrs.evolve(apsara, cell=Cell(0, 0)), revealed)
        return SceneCard(
            name=apsara.name,
            color=apsara.color,
            cell=cell,
            face=self._register(face),
            die=self._register(die),
            label=label,
        )

    def scene(self, position: Position, frame: notation.Frame) -> Scene:
        scores, over, cells = self.hands.scores(position), position.is_over, frame.cells(position)
        leads = [score.lead(Color.RED) for score in scores]
        mean = sum(score.lead(Color.RED) * ways for score, ways in scores.items()) / sum(scores.values())
        cards = {
            each.name: self.scene_card(each, cells[each.name], revealed=over) for each in position.apsaras
        }
        for name, candidates in self.hands.candidates(position).items():
            cards[name]["candidates"] = [translate(card_phrase(card)) for card in candidates]
        scene = Scene(
            text=notation.format_position(position),
            cards=list(cards.values()),
            mover=position.mover,
            phase="over" if over else "place" if position.in_set_up else "dance",
            status=translate(_status(position)),
            players={color: translate(_player_status(position, color)) for color in Color},
            wheelMarks=self._register(_sprite(lambda lang: draw.markers(position, lang=lang).body)),
            lead=(min(leads), round(mean, 2), max(leads)),
        )
        if over:
            scene["ending"] = position_ending(position, self.hands)
        elif len(scores) > _MAX_SCORES_NAMED:
            scene["scoreIfEnded"] = translate(_leads_phrase(min(leads), max(leads)))
        elif not position.in_set_up:
            scene["scoreIfEnded"] = translate(phrase("scene.scores", scores=sorted(map(str, scores))))
        if self.owner and None in position.cards_of(self.owner):
            scene["caveat"] = translate(phrase("scene.no-view", color=self.owner))
        return scene

    def supposed_scene(self, world: Position, known: Position, frame: notation.Frame) -> Scene:
        """Return the scene of `world`, which is one way that the unknown cards of the ending `known` may lie."""
        scene, supposed = self.scene(world, frame), [each.name for each in known.apsaras if not each.card]
        if supposed:
            cards = [phrase("end.card", apsara=name, card=world.apsara(name).card) for name in supposed]
            scene["ending"] = position_ending(world, self.hands, supposed=supposed)
            scene["caveat"] = translate(phrase("scene.supposed", cards=cards))
        return scene

    def animation(self, before: Position, move: Move, frame: notation.Frame) -> MoveAnimation | None:
        preview = before.preview(move)
        if preview.apsara is None or preview.cell is None:
            return None
        step, target = (move.step, move.target) if isinstance(move, Dance) else (None, None)
        starts, end = frame.cells(before), preview.cell + frame.origin
        ends = starts | {slide.name: slide.end + frame.origin for slide in preview.slides}
        # After a rest the music reaches nearly every cell, so only the cells with a card are highlighted.
        in_range = (
            [ends[name] for name in preview.targets]
            if step is Step.REST
            else [cell + frame.origin for cell in preview.range]
        )
        return MoveAnimation(
            apsara=preview.apsara,
            step=step,
            start=starts.get(preview.apsara, end),
            end=end,
            range=in_range,
            target=ends[target] if target else None,
            dice=[
                DieChange(
                    name=each.name, byMusic=each.by_music, die=self._die_sprite(before, each.name, each.after)
                )
                for each in preview.dice
            ],
        )

    def _die_sprite(self, position: Position, name: str, value: int) -> str:
        return self._register(_sprite(lambda _: draw.die(position.apsara(name).color, value).body))

    def move_data(self, before: Position, move: Move, frame: notation.Frame) -> MoveData:
        written = localize(lambda lang: notation.format_move(move, before, words=lang))
        return MoveData(
            text=written["en"],
            written=written,
            description=localize(lambda lang: notation.describe(move, before, lang)),
            color=before.mover,
            animation=self.animation(before, move, frame),
        )

    def snapshot(self, before: Position, move: Move, after: Position, frame: notation.Frame) -> Snapshot:
        """Return a move together with the scene that it leads to. `frame` is the frame of `before`."""
        return Snapshot(
            move=self.move_data(before, move, frame), scene=self.scene(after, frame.after(before, move))
        )
