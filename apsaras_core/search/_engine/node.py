"""A position of the search's tree, for the code around the search, which has time to name its moves."""

from __future__ import annotations

import attrs

from ..._board.tree import Layout, Tally, Tree, side_of
from ..._game.position import Position
from ..._model.moves import Move


@attrs.frozen(eq=False)
class Node:
    tree: Tree
    layout: Layout
    tally: Tally

    @staticmethod
    def root(view: Position) -> Node:
        """After set-up, and with the mover's own cards known."""
        tree = Tree(view._packed)
        return Node(tree, tree.layout, tree.tally)

    @property
    def side(self) -> int:
        return side_of(self.tally)

    @property
    def is_over(self) -> bool:
        return self.tree.is_over(self.layout, self.tally)

    def children(self) -> dict[Move, Node]:
        """Where each move leads, in the order of `legal_moves()`."""
        tree, layout, tally = self.tree, self.layout, self.tally
        turns = () if self.is_over else tree.turns(layout, tally)
        return {turn.move: Node(tree, layout[turn.way], turn.after(tally)) for turn in turns}

    def after(self, *moves: Move) -> Node:
        """The moves must be legal."""
        node = self
        for move in moves:
            node = node.children()[move]
        return node
