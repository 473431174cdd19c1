"""Positions and moves as the data that the page draws. Every rule is applied here, so the page needs none."""

from __future__ import annotations

import hashlib
from typing import Any

import notation
from apsaras_core import Apsara, Card, Cell, Color, Dance, Move, Placement, Position, Rules, View
from notation import _drawing as drawing

Json = dict[str, Any]


def moved(cell: Cell, by: Cell) -> Cell:
    return Cell(cell.x + by.x, cell.y + by.y)


def origin_after(origin: Cell, before: Position, move: Move) -> Cell:
    """Positions count cells from their own corner. The page counts from the first one's, so cards stay put."""
    shift = before.preview(move).shift
    return Cell(origin.x - shift.x, origin.y - shift.y)


def _card(card: Card) -> Json:
    return {
        "chinese": card.chinese,
        "sign": card.effect.sign,
        "lotus": [card.upright, card.turned],
    }


class Painter:
    """Makes scenes, and gathers the drawings that they refer to by key, each once."""

    def __init__(self) -> None:
        self.sprites: dict[str, Json] = {}
        self._drawn: dict[tuple[Apsara, bool], Json] = {}

    def _sprite(self, svg: str, **facts: object) -> str:
        key = hashlib.sha256(repr((svg, facts)).encode()).hexdigest()[:8]
        self.sprites.setdefault(key, {"svg": svg, **facts})
        return key

    def backdrop(self, rules: Rules) -> Json:
        """What all scenes under these rules share."""
        return {
            "wheel": self._sprite(drawing.wheel_face(rules)),
            "deck": {card.name: _card(card) for card in rules.deck},
            "ranges": self._sprite("", cells={step: sorted(cells) for step, cells in rules.ranges.items()}),
            "rulesTags": notation.format_rules(rules),
        }

    def _looks(self, apsara: Apsara, revealed: bool) -> Json:
        face = self._sprite(
            drawing.card_face(apsara, revealed=revealed),
            color=apsara.color,
            card=apsara.card and apsara.card.name,
            effect=apsara.effect,
            lotus=apsara.lotus,
            faceDown=apsara.face_down,
            heard=apsara.heard,
        )
        six = drawing.is_lotus_six(apsara)
        die = self._sprite(drawing.die_face(apsara.color, apsara.die, lotus_six=six), lotusSix=six)
        return {"name": apsara.name, "face": face, "die": die, "value": apsara.die}

    def _apsara(self, position: Position, apsara: Apsara, origin: Cell, revealed: bool) -> Json:
        if (apsara, revealed) not in self._drawn:
            self._drawn[apsara, revealed] = self._looks(apsara, revealed)
        shown = {**self._drawn[apsara, revealed], "cell": moved(apsara.cell, origin)}
        if isinstance(position, View) and not apsara.card:
            shown["candidates"] = [card.name for card in position.candidates(apsara.name)]
        return shown

    def scene(self, position: Position, origin: Cell) -> Json:
        scores, over = position.scores(), position.is_over
        leads = [score.lead(Color.RED) for score in scores]
        mean = sum(lead * ways for lead, ways in zip(leads, scores.values(), strict=True)) / sum(
            scores.values()
        )
        scene = {
            "text": notation.format_position(position),
            "cards": [self._apsara(position, each, origin, over) for each in position.apsaras],
            "mover": position.mover,
            "phase": "over" if over else "place" if position.in_set_up else "dance",
            "hands": {color: [card and card.name for card in position.hand(color)] for color in Color},
            "markers": {color: position.marker(color) for color in Color},
            "open": drawing.open_steps(position),
            "marks": self._sprite(drawing.wheel_marks(position)),
            "scores": sorted(map(str, scores)),
            "lead": [min(leads), round(mean, 2), max(leads)],
        }
        if outcome := position.outcome:
            scene["outcome"] = {
                "score": str(outcome),
                "winner": outcome.winner,
                "reason": outcome.reason,
                "dice": {Color.RED: outcome.red_dice, Color.BLUE: outcome.blue_dice},
                "columns": outcome.columns,
            }
        return scene

    def event(self, before: Position, move: Move, origin: Cell) -> Json:
        """What a move does. `before` and `move` must hold only what the reader may know."""
        preview = before.preview(move)
        event: Json = {"kind": "pass", "color": before.mover, "apsara": preview.apsara}
        if isinstance(move, Placement):
            event |= {"kind": "place", "card": move.card and move.card.name, "faceDown": move.face_down}
        elif isinstance(move, Dance):
            assert preview.cell is not None
            event |= {
                "kind": "dance",
                "step": move.step,
                "direction": move.direction,
                "cell": moved(preview.cell, origin),
                "pushed": [slide.name for slide in preview.slides[1:]],
                "plays": bool(preview.range),
                "effect": move.effect,
                "target": move.target,
                "dice": [
                    {
                        "name": change.name,
                        "value": change.after,
                        "byMusic": change.by_music,
                        "die": self._sprite(drawing.die_face(before.apsara(change.name).color, change.after)),
                    }
                    for change in preview.dice
                ],
            }
        return event

    def node(self, before: Position, move: Move, after: Position, origin: Cell) -> Json:
        """A move and the scene that it leads to; `origin` is that of `before`."""
        return {
            "text": notation.format_move(move, before),
            "event": self.event(before, move, origin),
            "scene": self.scene(after, origin_after(origin, before, move)),
        }


def options(position: Position, origin: Cell) -> list[Json]:
    """The legal moves, each with the choices that lead to it: dancer, step, target; or card, side, cell."""
    return [
        {
            "text": (text := notation.format_move(move, position)),
            "picks": _picks(position, move, text, origin),
        }
        for move in position.legal_moves()
    ]


def _picks(position: Position, move: Move, text: str, origin: Cell) -> list[Json]:
    if isinstance(move, Placement):
        return [
            {"kind": "card", "card": move.card and move.card.name},
            {
                "kind": "lying",
                "faceDown": move.face_down,
                "lotus": move.card and move.card.lotus(move.turned),
                "turned": move.turned,
            },
            {"kind": "cell", "label": text.partition("@")[2], "cell": moved(move.cell, origin)},
        ]
    if not isinstance(move, Dance):
        return [{"kind": "pass"}]
    slides = position.preview(move).slides
    cell = moved(slides[0].end, origin) if slides else None
    return [
        {"kind": "dancer", "apsara": move.dancer},
        {"kind": "step", "step": move.step, "direction": move.direction, "cell": cell},
        {"kind": "target", "apsara": move.target, "effect": move.effect},
    ]
