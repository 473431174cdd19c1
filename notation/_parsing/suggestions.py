"""The legal moves that look most like a mistyped one."""

from __future__ import annotations

from difflib import SequenceMatcher

from apsaras_core import Position
from apsaras_core.messages import Language

from .._text.normalising import normalise
from .._write.move_text import move_text


def language_of(normalised: str) -> Language:
    """The language for suggestions: Chinese if the move names its apsara in Chinese."""
    return "en" if normalised[:1].isascii() else "zh"


def nearest_moves(typed: str, position: Position, min_similarity: float = 0.0) -> tuple[str, ...]:
    """Up to three legal moves, the most similar to the typed text first."""
    wanted = normalise(typed[:60]).replace(" ", "")
    words = language_of(wanted)
    for card in position.rules.deck:
        chinese = card.chinese or card.name
        wanted = wanted.replace(chinese, card.name) if words == "en" else wanted.replace(card.name, chinese)
    matcher = SequenceMatcher(b=wanted)
    scored = []
    for move in position.legal_moves():
        text = move_text(move, position, words)
        matcher.set_seq1(text[:60].lower())
        if (ratio := matcher.ratio()) >= min_similarity:
            # Among similar moves, those of the apsara that was named come first.
            scored.append((ratio + 0.1 * (text[:2].lower() == wanted[:2]), text))
    scored.sort(key=lambda pair: -pair[0])
    return tuple(text for score, text in scored[:3] if score >= scored[0][0] - 0.1)
