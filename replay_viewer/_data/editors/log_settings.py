"""The fields and menus of /log, and what a change to each does."""

from __future__ import annotations

import re
from itertools import product

import notation
from apsaras_core import HAND_SIZE, Color, Score
from apsaras_core.messages import Phrase

from ..messages import phrase
from ..schema import Setting
from .controls import apsara_label, color_setting, match_name_setting, setting, term_label, unavailable_action
from .match_log import MatchLog
from .round_log import RoundLog

# A comment's field is named by the number of moves before it, and by its index there unless it is the first.
COMMENT_FIELD = re.compile(r"comment\.(\d+)(?:\.(\d+))?")


def start_form() -> list[Setting]:
    names = [setting(tag, phrase(f"set.{tag.lower()}"), None) for tag in ("Red", "Blue", "Match")]
    return [*names, color_setting("starter", phrase("set.starter"))]


def apply_setting(book: MatchLog, name: str, value: str) -> MatchLog:
    log, (apsara, _, suffix) = book.current, name.partition(".")
    if name in ("Red", "Blue"):
        return book.renamed(Color(name.lower()), value)
    if name in ("Match", "Event"):
        return book.tagged(name, value)
    if name == "starter":
        return book.with_current(log.started_by(Color(value)))
    if found := COMMENT_FIELD.fullmatch(name):
        return book.with_current(log.commented(int(found[1]), int(found[2] or 0), value))
    if name == "result":
        return book.with_current(log.ended(value))
    if suffix == "shown":
        return book.with_current(log.with_revealed_card(apsara, value))
    raise unavailable_action()


def move_name(record: notation.Record, index: int) -> Phrase:
    """Name a move by its player and its move number in the record's text."""
    return phrase("log.move", color=record.states[index].mover, number=index // 2 + 1)


def starter_setting(book: MatchLog) -> Setting:
    options = [
        (
            color,
            phrase("set.player", color=color, name=player.name[:20]) if player.name else term_label(color),
        )
        for color, player in book.players(book.current).items()
    ]
    return setting("starter", phrase("set.starter"), book.current.record.start.mover, options, size="wide")


def _early_ending_setting(record: notation.Record) -> Setting:
    given_up = [notation.Termination(kind, color) for kind in ("resigns", "forfeits") for color in Color]
    points = (pair for pair in product(range(HAND_SIZE + 1), repeat=2) if sum(pair) <= HAND_SIZE)
    options: list[tuple[object, Phrase]] = [
        (None, phrase("set.no-early-ending")),
        *((each, term_label(each.phrase)) for each in given_up),
        *((f"agreed {Score(*pair)}", phrase("set.agreed", score=str(Score(*pair)))) for pair in points),
    ]
    ending = record.termination
    value = f"{ending} {record.score}" if ending and not ending.color else ending
    return setting("result", phrase("set.early"), value, options)


def _card_setting(log: RoundLog, name: str, label: Phrase) -> Setting:
    options = [
        (text, phrase("set.revealed-card", card=way.card, lotus=way.card.lotus(way.turned)))
        for text, way in log.ways_to_reveal(name).items()
        if way.card
    ]
    shown = log.saved.final.apsara(name)
    value = shown.card and shown.card.name + "'" * shown.turned
    # The setting's name is `shown` because saved drafts contain it.
    return setting(f"{name}.shown", label, value, [(None, phrase("set.unknown")), *options])


def reveal_settings(log: RoundLog) -> list[Setting]:
    """Return a setting for each unknown card, and one for the score if more than one score is still possible."""
    unknown = [each.name for each in log.record.final.apsaras if not each.card]
    settings = [_card_setting(log, name, apsara_label(name)) for name in unknown]
    if len(scores := sorted(map(str, log.saved.final.scores()))) > 1:
        options = [(None, phrase("set.unknown")), *((score, term_label(score)) for score in scores)]
        settings.append(setting("result", phrase("set.score"), log.saved.score, options))
    return settings


def sidebar_settings(book: MatchLog, count: int) -> list[Setting]:
    """The comments are those after `count` moves."""
    log, record = book.current, book.current.record
    label = (
        phrase("set.comment", move=move_name(record, count - 1)) if count else phrase("set.opening-comment")
    )
    named = [each.name for each in record.final.apsaras if each.face_down and each.card]
    return [
        *(
            setting(f"comment.{count}" + f".{number}" * bool(number), label, text, size="lines")
            for number, text in enumerate(log.comments(count) or [""])
        ),
        *(
            setting(color.title(), phrase(f"set.{color}"), each.name)
            for color, each in book.players(log).items()
        ),
        match_name_setting(book.rounds[0].record.tags),
        setting("Event", phrase("set.event"), record.tags.get("Event")),
        *(
            [_card_setting(log, name, phrase("set.face-down", apsara=name)) for name in named]
            if record.final.is_over
            else [_early_ending_setting(record)]
        ),
    ]
