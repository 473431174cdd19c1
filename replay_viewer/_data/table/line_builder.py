"""Builds the page data for a line of moves that the user tries."""

from __future__ import annotations

from collections.abc import Iterable

import notation
from apsaras_core import Move, Position, Refusal

from ..messages import phrase
from ..schema import Snapshot, TriedLine
from .choices import legal_moves
from .scenes import SceneBuilder


class LineBuilder:
    """Plays moves from `start`, which is drawn in `frame`. Raises NotationError if a move in `texts` is illegal."""

    def __init__(
        self, start: Position, frame: notation.Frame, builder: SceneBuilder, texts: Iterable[str] = ()
    ) -> None:
        self._start, self.position, self.frame, self.scene_builder = start, start, frame, builder
        self.moves: list[Move] = []
        self.nodes: list[Snapshot] = []
        for text in texts:
            self.play(notation.parse_move(text, self.position))

    def play(self, move: Move) -> None:
        before, after = self.position, self.position.play(move)
        if not self.scene_builder.hands.allows(before, move):
            raise Refusal(phrase("no-world-fits"))
        self.position = after
        self.moves.append(move)
        self.nodes.append(self.scene_builder.snapshot(before, move, self.position, self.frame))
        self.frame = self.frame.after(before, move)

    def build(self) -> TriedLine:
        start = notation.format_position(self._start)
        possible = [
            move
            for move in self.position.legal_moves()
            if self.scene_builder.hands.allows(self.position, move)
        ]
        return TriedLine(
            nodes=self.nodes,
            legalMoves=legal_moves(notation.Picker(self.position, possible), self.frame),
            record=notation.dumps(notation.Record(self._start, self.moves, {"Position": start})),
            sprites=self.scene_builder.sprites,
        )
