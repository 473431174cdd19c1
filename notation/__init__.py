"""Text for moves, positions, records and puzzles of Flying Apsaras, and diagrams of positions.

>>> (record,) = loads("1. R1=pipa B1=(dizi')@R1e *")
>>> format_position(record.final)
"R1=pipa:1 B1=(dizi'):1; red; - / -; ? ? ? / ? ? ?"
"""

from ._diagram import diagram
from ._drawing import svg
from ._errors import ERROR_CODES, NotationError, NotationWarning
from ._files import find_files
from ._line import Line, Ply
from ._moves import format_move, parse_move
from ._position_text import format_position
from ._positions import parse_position, parse_view
from ._record import Record, Visit
from ._scan import Entry, loads, scan
from ._terminal import printable
from ._writer import dumps, format_rules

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
