"""Text for moves, positions, records and puzzles of Flying Apsaras, and diagrams of positions.

>>> (record,) = loads("1. R1=pipa B1=(dizi')@R1e *")
>>> format_position(record.final)
"R1=pipa:1 B1=(dizi'):1; red; - / -; ? ? ? / ? ? ?"
"""

from ._draw.diagram import diagram
from ._drawing import svg
from ._errors import ERROR_CODES, NotationError, NotationWarning
from ._text.files import find_files
from ._records.line import Line, Ply
from ._syntax.move_reader import format_move, parse_move
from ._write.position_text import format_position
from ._syntax.position_reader import parse_position, parse_view
from ._records.record import Record, Visit
from ._reading.scan import Entry, loads, scan
from ._text.terminal import printable
from ._records.writer import dumps, format_rules

__all__ = [
    "ERROR_CODES",
    "Entry",
    "Line",
    "NotationError",
    "NotationWarning",
    "Ply",
    "Record",
    "Visit",
    "diagram",
    "dumps",
    "find_files",
    "format_move",
    "format_position",
    "format_rules",
    "loads",
    "parse_move",
    "parse_position",
    "parse_view",
    "printable",
    "scan",
    "svg",
]
