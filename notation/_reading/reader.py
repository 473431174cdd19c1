"""Reading one record, whose text has been split off: normalise it, parse it, and replay it."""

from __future__ import annotations

import attrs

from .._grammar import start_of
from .._parsing.record_parser import ParsedRecord, from_tree, parse_record
from .._parsing.result import read_result, read_score, score_of
from .._parsing.suggestions import nearest_moves
from .._records.line import Line, Ply
from .._records.record import Record, replayed_record
from .._splitting.record_text import RecordText
from .._splitting.split import split_records
from .._text.fault import Fault, Source
from .header import Header, WrittenTags, read_header
from .near_misses import near_misses, run_on_comments
from .replaying import LinePlayer, checked_score
from .slips import SlipFinder


@attrs.define
class ReadResult:
    """The result of reading one record. If there are `faults`, `record` is the part before the first, or None."""

    tags: dict[str, str]
    record: Record | None
    faults: list[Fault]
    warnings: list[Fault]


def read_record(text: RecordText) -> ReadResult:
    """Bad text raises no exception: its errors are in the result's `faults`."""
    parsed = from_tree(text.tree) if text.tree else parse_record(text.normalised(), text.fault)
    tags = WrittenTags(text.content, parsed)
    warnings = [*near_misses(tags), *run_on_comments(text)]  # before the replay makes the tags canonical
    record, faults = _replay(text, parsed, tags)
    return ReadResult(tags.values, record, faults, warnings)


def _replay(text: RecordText, parsed: ParsedRecord, tags: WrittenTags) -> tuple[Record | None, list[Fault]]:
    """Play every line, and stop at the first thing that is wrong."""
    typed, faults = text.content, [parsed.fault] if parsed.fault else []
    try:
        header = read_header(tags, parsed.line.moves)
    except Fault as fault:
        if fault.code == "newer-format":  # a newer format may have other syntax, so report nothing else
            return None, [fault]
        # After a syntax error, the tags may only seem wrong because the rest of the record is missing.
        is_real_fault = not parsed.fault or (parsed.line.moves and fault.code != "invalid-shown")
        return None, [fault, *faults] if is_real_fault else faults

    player = LinePlayer(typed, parsed.line.count_moves())
    plies, replay, score = list[Ply](), header.replay, None
    termination = read_result(parsed.ending)[0] if parsed.ending else None
    try:
        player.play(parsed.line, header.placements, replay, plies, depth=0)
        if not parsed.fault:
            score = checked_score(parsed, tags, replay, termination)
        elif parsed.fault.code == "syntax" and (plies or "Position" in tags.values):
            stray = typed[parsed.fault.at : parsed.fault.at + parsed.fault.length]
            parsed.fault.position = player.final_positions[parsed.depth]
            parsed.fault.suggestions = nearest_moves(stray, parsed.fault.position, min_similarity=0.6)
    except Fault as fault:
        if not parsed.fault:
            fault.find_slips = _slip_finder(text.source, parsed, tags, header, fault)
        faults = sorted([fault, *faults], key=lambda each: each.at)

    before = [text.title] * bool(text.title) + player.comments(parsed.line.before)
    line = Line(plies, before, player.comments(parsed.line.after))
    return replayed_record(
        tags.values, line, score, termination if score else None, replay, header.goal
    ), faults


def _is_one_good_record(text: str) -> bool:
    *records, _end_of_file = split_records(iter([text]))
    return len(records) == 1 and not read_record(records[0]).faults


def _slip_finder(
    source: Source, parsed: ParsedRecord, tags: WrittenTags, header: Header, fault: Fault
) -> SlipFinder | None:
    """A SlipFinder if the fault is in a main-line move or in the result, and the record is not a puzzle."""
    moves = parsed.line.moves
    failed_at = next((index for index, (_, at) in enumerate(moves) if at == fault.at), None)
    if fault.code == "wrong-result" and not parsed.ending:
        failed_at = len(moves)
    if failed_at is None or header.goal or not moves:
        return None
    try:
        stated = (score_of(parsed.result.value) if parsed.result else None) or tags.read("Result", read_score)
    except Fault:
        return None
    shown = tags.normalised_value("Shown")
    end = (parsed.result.value, start_of(parsed.result)) if parsed.result else None
    return SlipFinder(
        source, header, moves, failed_at, None if parsed.ending else stated, end, shown, _is_one_good_record
    )
