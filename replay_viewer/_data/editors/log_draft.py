"""A log's draft: its MatchLog and the index of the selected move, as JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

import notation

from .controls import check_draft_length, parse_records, unavailable_action
from .logged_moves import move_from_json
from .match_log import MatchLog
from .round_log import RoundLog


def serialize(book: MatchLog, selected: int | None) -> str:
    rounds = [
        [notation.dumps(each.record), each.shown, each.waiting, each.waiting_end, each.is_swapped]
        for each in book.rounds
    ]
    stored = {"rounds": rounds, "open": book.index, "selected": selected}
    return check_draft_length(json.dumps(stored, ensure_ascii=False))


def is_first_form(draft: str) -> bool:
    """That is a list with one text for all rounds, of which only the last could be changed."""
    return draft.startswith("[")


def deserialize(draft: str) -> tuple[MatchLog, int | None]:
    stored = json.loads(check_draft_length(draft))
    if is_first_form(draft):
        text, shown, waiting, end, selected = stored
        *earlier, latest = parse_records(text)
        book = MatchLog.resumed([*map(RoundLog, earlier), _round_log(latest, shown, waiting, end)])
    else:
        rounds = tuple(_round_log(parse_records(text)[0], *rest) for text, *rest in stored["rounds"])
        book, selected = MatchLog(rounds).opened(stored["open"]), stored["selected"]
    if selected not in (None, *range(len(book.current.record.moves))):
        raise unavailable_action()
    return book, None if selected is None else int(selected)


def _round_log(
    record: notation.Record, shown: Mapping[str, Any], waiting: Any, end: Any, is_swapped: Any = False
) -> RoundLog:
    cards = {name: str(card) for name, card in shown.items()}
    return RoundLog(
        record, cards, tuple(move_from_json(*each) for each in waiting), str(end), bool(is_swapped)
    )
