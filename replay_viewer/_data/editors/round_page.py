"""The parts of the page that /play and /log share: the open round, the record's text and the match standing."""

from __future__ import annotations

from collections.abc import Sequence

import notation
from apsaras_core import Color, Position

from ..i18n import localize, translate
from ..messages import phrase
from ..record.match import match_summary
from ..record.review import TURNING_POINT
from ..record.summary import RecordSummary
from ..schema import Button, EditorPage, Localized, Snapshot
from ..table.ending import recorded_ending
from ..table.scenes import SceneBuilder
from .controls import button, note
from .match_panel import match_panel, player_name


def snapshot_after(
    builder: SceneBuilder,
    record: notation.Record,
    positions: Sequence[Position],
    frames: Sequence[notation.Frame],
    count: int,
) -> Snapshot:
    """Return the snapshot after `count` moves of `record`, which must hold nothing that the user may not see.

    `positions` and `frames` are those of the record, as they are to be shown.
    """
    moves = record.moves
    last = builder.move_data(positions[count - 1], moves[count - 1], frames[count - 1]) if count else None
    scene = builder.scene(positions[count], frames[count])
    if count == len(moves) and (ending := recorded_ending(record, builder.hands)):
        scene["ending"] = ending
    return Snapshot(scene=scene, move=last)


def _standing(records: Sequence[notation.Record]) -> Localized | None:
    rounds = {
        number: RecordSummary(url="", number=number, tags=each.tags, score=each.score)
        for number, each in enumerate(records, 1)
        if "Match" in each.tags
    }
    if not rounds or not (summary := match_summary(last := rounds[len(rounds)], rounds.get)):
        return None
    return summary["after"] if last.score else summary["before"]


def _end_of_round_buttons(records: Sequence[notation.Record], index: int) -> list[Button]:
    record = records[index]
    match_goes_on = record.score and not notation.Scoreboard.of(records).standing.winner
    has_next_round = index < len(records) - 1 or match_goes_on
    target = f"{index + 1}#review=1&ply={TURNING_POINT}"
    review = button("open", phrase("do.review"), primary=not has_next_round, target=target)
    return [
        *([button("next-round", primary=True)] if has_next_round else []),
        *([review] if not record.final.in_set_up else []),
    ]


def round_page(
    draft: str, records: Sequence[notation.Record], index: int, builder: SceneBuilder, snapshot: Snapshot
) -> EditorPage:
    """Build the page for the round at `index`. The caller adds the moves.

    `records` must hold nothing that the user may not see.
    """
    record, ending = records[index], snapshot["scene"].get("ending")
    players = {color.value: player_name(record, color).get for color in Color}
    page = EditorPage(
        draft=draft,
        title=translate(phrase("draft.title", **players, round=index + 1, count=len(record.moves))),
        text=localize(lambda lang: notation.dumps(records, words=lang)),
        snapshot=snapshot,
        rulesData=builder.rules_data(record.rules),
        legalMoves=[],
        notes=[note(snapshot["move"]["description"])] if snapshot["move"] else [],
        buttons=_end_of_round_buttons(records, index) if ending else [],
        sprites=builder.sprites,
    )
    page["matchPanel"] = match_panel(records[: index + 1], snapshot["scene"])
    if standing := _standing(records):
        page["standing"] = standing
    if ending:
        standing = _standing(records[: index + 1]) if record.score else None
        page["notes"] = [
            note(ending["headline"], "good"),
            *[note(ending["details"])] * bool(ending["dice"]),
            *page["notes"],
            *([note(standing)] if standing else []),
        ]
        page["highlighted"] = [
            each.name for each in record.final.apsaras if each.face_down and each.card and ending["dice"]
        ]
    return page
