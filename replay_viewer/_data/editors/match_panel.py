"""The panel above the board in /play and /log: both players, their totals, and the dice as they would score."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import notation
from apsaras_core import Apsara, Cell, Color, Position

from ..i18n import localize, localized_tag, translate
from ..messages import phrase
from ..players import player_of
from ..schema import Localized, MatchPanel, PlayerRow, Scene
from ..table.ending import counted_dice
from ..table.scenes import SceneBuilder

_MAX_NAME_LENGTH = 40


def player_name(record: notation.Record, color: Color) -> Localized:
    """Return the player's name, or else their colour."""
    name, is_bot = player_of(record.tags, color)
    if is_bot:
        return translate(phrase("draft.bot", level=phrase(f"bot.{name}")))
    if name.strip() and (localized := localized_tag(record.tags, color.title())):
        return localize(lambda lang: localized[lang][:_MAX_NAME_LENGTH])
    return localize(lambda lang: notation.word(color, lang).capitalize())


def match_panel(records: Sequence[notation.Record], scene: Scene) -> MatchPanel:
    """Return the panel for the last of `records`. It has dice only if `scene` is the end of that round."""
    board = notation.Scoreboard.of(records)
    names = {color: player_name(records[-1], color) for color in Color}
    first_colors = {color: color.opponent if board.is_swapped else color for color in Color}
    standing, ending = board.standing, scene.get("ending")

    def row(color: Color) -> PlayerRow:
        first = first_colors[color]
        total = phrase("panel.total", points=standing.points(first), rounds=standing.rounds_won(first))
        return PlayerRow(
            name=names[color], total=translate(total), backs=[], isWinner=standing.winner is first
        )

    def verdict(lang: notation.Language) -> str:
        red, blue = (names[first_colors[color]][lang] for color in Color)
        return attrs.evolve(board, names=(red, blue)).verdict(lang, by_name=True)

    return MatchPanel(
        players={color: row(color) for color in Color},
        dice=ending["dice"] if ending else None,
        caption=translate(phrase("round.number", number=len(records))),
        verdict=localize(verdict) if standing.winner and ending else None,
    )


def add_open_round(panel: MatchPanel, seen: Position, scene: Scene, builder: SceneBuilder) -> None:
    """Add the backs of the cards that the user cannot see, or after set-up how the dice would score now."""
    for color, row in panel["players"].items():
        back = Apsara(color.apsara_names[0], None, Cell(0, 0), face_down=True)
        row["backs"] = [builder.hand_sprite(back) for card in seen.hand(color) if not card]
    if score := scene.get("scoreIfEnded"):
        caption = panel["caption"]
        panel["dice"] = counted_dice(builder.hands.worlds(seen))
        panel["caption"] = localize(lambda lang: f"{caption[lang]} · {score[lang]}")
