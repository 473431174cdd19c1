"""Moves, positions and the game's terms in words."""

from __future__ import annotations

from typing import Protocol, runtime_checkable

from apsaras_core import (
    Apsara,
    Card,
    Color,
    Dance,
    Direction,
    Effect,
    Ending,
    Goal,
    Match,
    Move,
    Placement,
    Position,
    Score,
    Step,
)
from apsaras_core.messages import Language, Phrase, as_phrase
from apsaras_core.search import Theme

from .._messages import phrase
from .move_text import anchor_of, check_fits


@runtime_checkable
class HasPhrase(Protocol):
    @property
    def phrase(self) -> Phrase: ...


def describe(move: Move, before: Position, lang: Language = "en") -> str:
    """One sentence: the dance and the dancer's die, any push, the music. Raises IllegalMove.

    It names a face-down card if `move` does, so pass `move.public()` for the other player.

    >>> from apsaras_core import new_round
    >>> describe(Placement(None, (0, 0), face_down=True), new_round())
    'Red places an unknown card face down as R1.'
    """
    if isinstance(move, Placement):
        return _placement_phrase(move, before).text(lang)
    if isinstance(move, Dance):
        return _dance_phrase(move, before).text(lang)
    before.play(move)
    return phrase("move.pass", color=before.mover).text(lang)


def _card_or_unknown(card: Card | None) -> Card | Phrase:
    return card or phrase("term.unknown-card", value=None)


def _placement_phrase(move: Placement, before: Position) -> Phrase:
    check_fits(move, before)
    orientation = "-".join(["turned"] * move.turned + ["face-down"] * move.face_down) or "upright"
    facts = {
        "color": before.mover,
        "apsara": before.next_name,
        "card": _card_or_unknown(move.card),
        "lying": phrase(f"lying.{orientation}"),
    }
    if beside := anchor_of(move, before):
        return phrase("move.place-beside", anchor=beside[0], direction=beside[1], **facts)
    return phrase("move.place", **facts)


def _dance_phrase(move: Dance, before: Position) -> Phrase:
    preview, dice = before.preview(move), before.dice
    dice |= {change.name: change.after for change in preview.dice if not change.by_music}
    dance = phrase(f"dance.{move.step}", dancer=move.dancer, direction=move.direction, die=dice[move.dancer])
    if pushed := [slide.name for slide in preview.slides[1:]]:
        dance = phrase("dance.pushing", dance=dance, pushed=pushed)
    if move.target is None:
        return phrase("move.dance", dance=dance)
    changed = {change.name: change.after for change in preview.dice if change.by_music}
    dice |= changed
    music = phrase(
        f"music.{move.effect if changed else 'nothing'}",
        dancer=move.dancer,
        target=move.target,
        own=dice[move.dancer],
        die=dice[move.target],
    )
    return phrase("move.dance-and-music", dance=dance, music=music)


def score_phrase(score: Score) -> Phrase:
    return phrase("score.won" if score.winner else "score.drawn", score=str(score), winner=score.winner)


def standing_phrase(match: Match, winner: object) -> Phrase:
    return phrase(
        "standing.won" if match.winner else "standing.open",
        winner=winner,
        rounds=match.rounds,
        points="-".join(str(match.points(color)) for color in Color),
        won="-".join(str(match.rounds_won(color)) for color in Color),
    )


def status_phrase(position: Position) -> Phrase:
    if not position.is_over:
        return phrase("status.place" if position.in_set_up else "status.dance", color=position.mover)
    outcome = position.outcome
    return phrase("status.over", score=score_phrase(outcome)) if outcome else phrase("status.open")


def hand_phrase(position: Position, color: Color) -> Phrase:
    cards = [card or "?" for card in position.hand(color)]
    return phrase("hand" if cards else "hand.empty", color=color, cards=cards)


def marker_phrase(position: Position, color: Color) -> Phrase:
    marker = position.marker(color)
    steps = position.rules.steps_after(marker)
    return phrase("marker" if marker else "marker.none", color=color, marker=marker, steps=steps)


def _apsara_phrase(apsara: Apsara) -> Phrase:
    traits = [
        apsara.effect,
        apsara.lotus and phrase("trait.lotus", lotus=apsara.lotus),
        apsara.is_lotus_six and phrase("trait.six"),
        apsara.face_down and phrase("trait.face-down"),
        apsara.heard and phrase("trait.heard"),
    ]
    card = _card_or_unknown(apsara.card)
    return phrase("apsara", name=apsara.name, card=card, die=apsara.die, traits=[*filter(None, traits)])


def _goal_phrase(goal: Goal) -> Phrase:
    key = "goal.wins-by" if goal.margin > 1 else f"goal.{goal.kind}"
    return phrase(key, color=goal.color, turns=goal.turns, margin=goal.margin)


Term = (
    Color
    | Step
    | Direction
    | Effect
    | Ending
    | Theme
    | Card
    | Goal
    | Apsara
    | Score
    | Match
    | Position
    | HasPhrase
    | str
)


def word(term: Term, lang: Language = "en") -> str:
    """A term of the game, or how things stand, in one of LANGUAGES.

    >>> word(Step.LEAP, "zh"), word(Direction.NE), word(Score(2, 1))
    ('跳跃', 'north-east', '2-1, red wins')

    It takes a Color, a Step, a Direction, an Effect, an Ending, a Theme, a Card, a Goal, a Score, a Termination, an
    Apsara, or an apsara's name such as "R1". For a Position or a Record it says whose move it is, or how the round
    ended. For a Match, a Scoreboard or a MatchRecord it gives the standing. For anything else with a `phrase`, such
    as an error, it gives that phrase. Raises TypeError for other values.
    """
    return _term_phrase(term).text(lang)


def _term_phrase(term: Term) -> Phrase:
    match term:
        case Color() | Step() | Direction() | Effect() | Ending() | Theme() | Card():
            return as_phrase(term)
        case str() if term in (*Color.RED.apsara_names, *Color.BLUE.apsara_names):
            return phrase("apsara.name", apsara=term)
        case Goal():
            return _goal_phrase(term)
        case Apsara():
            return _apsara_phrase(term)
        case Score():
            return score_phrase(term)
        case Match():
            return standing_phrase(term, term.winner)
        case Position():
            return status_phrase(term)
        case HasPhrase():
            return term.phrase
    raise TypeError(f"there is no word for {term!r}: give a term of the game, such as Step.LEAP or Color.RED")
