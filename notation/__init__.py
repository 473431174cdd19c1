"""Text for moves, positions, records and puzzles of Flying Apsaras, and pictures of positions.

>>> (record,) = loads("1. R1=pipa B1=(dizi')@R1e *")
>>> format_position(record.final)
"R1=pipa:1 B1=(dizi'):1; red; - / -; ? ? ? / ? ? ?"

A function that takes `lang` or `words` raises ValueError unless that is one of LANGUAGES. `lang` is the language of
sentences. `words` is that of moves, which have words in English and Chinese only: any other gets the English ones.
"""

from apsaras_core.messages import LANGUAGES, Language

from . import draw
from ._draw.diagram import diagram
from ._draw.frame import Frame
from ._draw.picture import card_svg, svg
from ._errors import ERROR_CODES, NotationError, NotationWarning, Slip
from ._parsing.move_reader import parse_move, translate_move
from ._parsing.position_reader import PositionParts, parse_position, parse_position_parts, parse_view
from ._parsing.result import Termination
from ._parsing.rule_tags import parse_rules
from ._parsing.tag_values import parse_goal
from ._picker.options import PickerOption
from ._picker.picker import Picker
from ._reading.scan import Entry, find_files, loads, scan
from ._records.line import Line, Ply
from ._records.match_record import MatchRecord
from ._records.record import Record, Visit
from ._records.scoreboard import Scoreboard
from ._records.sides import SIDES, Side
from ._records.writer import Writer, dumps
from ._study.players import Pair, Results
from ._study.review import ReviewedRecord, review
from ._study.review_notes import ReviewNote, review_notes, without_review
from ._study.shares import Share
from ._study.solution import failing_variations, puzzle_record, translate_reasons, with_full_solution
from ._study.stats import Stats, stats
from ._text.tag_names import RULE_TAGS
from ._text.terminal import printable
from ._write.explanations import RULE_TOPICS, Stage, explain, tip
from ._write.json_data import json_schema, to_json
from ._write.move_text import format_line, format_move
from ._write.position_text import format_position
from ._write.rules_text import format_rules
from ._write.sentences import describe, word

__all__ = [
    "ERROR_CODES",
    "LANGUAGES",
    "RULE_TAGS",
    "RULE_TOPICS",
    "SIDES",
    "Entry",
    "Frame",
    "Language",
    "Line",
    "MatchRecord",
    "NotationError",
    "NotationWarning",
    "Pair",
    "Picker",
    "PickerOption",
    "Ply",
    "PositionParts",
    "Record",
    "Results",
    "ReviewNote",
    "ReviewedRecord",
    "Scoreboard",
    "Share",
    "Side",
    "Slip",
    "Stage",
    "Stats",
    "Termination",
    "Visit",
    "Writer",
    "card_svg",
    "describe",
    "diagram",
    "draw",
    "dumps",
    "explain",
    "failing_variations",
    "find_files",
    "format_line",
    "format_move",
    "format_position",
    "format_rules",
    "json_schema",
    "loads",
    "parse_goal",
    "parse_move",
    "parse_position",
    "parse_position_parts",
    "parse_rules",
    "parse_view",
    "printable",
    "puzzle_record",
    "review",
    "review_notes",
    "scan",
    "stats",
    "svg",
    "tip",
    "to_json",
    "translate_move",
    "translate_reasons",
    "with_full_solution",
    "without_review",
    "word",
]
