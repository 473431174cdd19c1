"""Writing one move."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from apsaras_core import Dance, Direction, Effect, Move, Pass, Placement, Position, Rules, Step
from apsaras_core.messages import Language, check_language

from .position_text import card_text

_DIRECTIONS_BY_OFFSET: dict[tuple[int, int], Direction] = {way.offset: way for way in Direction}

# The first Chinese form of each of the grammar's words.
_CHINESE: dict[str, str] = dict(
    [
        *zip(Direction, ("北", "东北", "东", "东南", "南", "西南", "西", "西北"), strict=True),
        *zip(Effect, "加减换同", strict=True),
        *(
            (Step.SPIN, "旋转"),
            (Step.REST, "不动"),
            (Step.LEAP, "跳"),
            ("R", "红"),
            ("B", "蓝"),
            ("pass", "跳过"),
        ),
    ]
)


def anchor_of(move: Placement, position: Position) -> tuple[str, Direction] | None:
    """The first apsara that a placement lies beside, and on which side; None for the round's first card."""
    x, y = move.cell
    for anchor, cell in position.cells.items():
        if way := _DIRECTIONS_BY_OFFSET.get((x - cell.x, y - cell.y)):
            return anchor, way
    return None


@lru_cache(maxsize=8192)
def _dance_text(move: Dance, words: Language) -> str:
    if words == "zh":
        leap = _CHINESE[Step.LEAP] if move.step is Step.LEAP else ""
        music = _CHINESE[move.effect] + _name(move.target, words) if move.effect and move.target else ""
        return f"{_name(move.dancer, words)}{leap}{_CHINESE[move.direction or move.step]}{music}"
    music = f"{move.effect.sign}{move.target}" if move.effect else ""
    return f"{move.dancer}{'^' if move.step is Step.LEAP else ':'}{move.direction or move.step}{music}"


def _name(apsara: str, words: Language) -> str:
    return _CHINESE[apsara[0]] + apsara[1:] if words == "zh" else apsara


def placement_text(name: str, card: str, beside: tuple[str, Direction] | None, words: Language) -> str:
    if beside is None:
        return f"{_name(name, words)}={card}"
    anchor, way = beside
    return f"{_name(name, words)}={card}@{_name(anchor, words)}{_CHINESE[way] if words == 'zh' else way}"


def turn_text(move: Dance | Pass, words: Language) -> str:
    if isinstance(move, Dance):
        return _dance_text(move, words)
    return _CHINESE["pass"] if words == "zh" else "pass"


def placed_card_text(move: Placement, rules: Rules, words: Language) -> str:
    card = move.card
    # A deck may have pipa and 琵琶 as two cards, so the Chinese name is used only if it reads back as this card.
    is_chinese = words == "zh" and card and card.chinese and rules.card(card.chinese) == card
    return card_text(move, "zh" if is_chinese else "en")


def move_text(move: Move, position: Position, words: Language = "en") -> str:
    """The canonical text of a move that is known to be legal."""
    if not isinstance(move, Placement):
        return turn_text(move, words)
    return placement_text(
        position.next_name or "",
        placed_card_text(move, position.rules, words),
        anchor_of(move, position),
        words,
    )


def playable(move: Move, position: Position) -> Move:
    """A move that can be played: a placement's `public()` form gets a card from the hand. Others are unchanged."""
    if isinstance(move, Placement) and not move.card and (hand := position.hand(position.mover)):
        return Placement(hand[-1], move.cell, face_down=True)
    return move


def check_fits(move: Placement, position: Position) -> None:
    """Raises IllegalMove unless the placement is legal. A `public()` form is checked with a card from the hand."""
    position.play(playable(move, position))


def format_move(move: Move, position: Position, *, words: Language = "en") -> str:
    """The one canonical text of a move in a State or a View; with `words="zh"`, in Chinese words.

    A placement takes its name and anchor from the position, and raises IllegalMove if it does not fit there.
    Its `public()` form fits wherever the placement itself does.
    """
    check_language(words)
    if isinstance(move, Placement):
        check_fits(move, position)
    elif not isinstance(move, (Dance, Pass)):
        raise TypeError(f"a move is a Placement, a Dance or a Pass, not {move!r}")
    return move_text(move, position, words)


def format_line(moves: Iterable[Move], position: Position, *, words: Language = "en") -> str:
    """Moves that are played one after another from `position`, as `format_move` writes them, with spaces between.

    No move's text has a space in it, so `split()` gives them one by one. Raises IllegalMove if one is not legal.
    """
    texts = []
    for move in moves:
        texts.append(format_move(move, position, words=words))
        position = position.play(move)
    return " ".join(texts)
