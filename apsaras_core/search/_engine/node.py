"""A position in the search tree, with a convenient but slower interface for code outside the inner loops."""

from __future__ import annotations

import attrs

from ..._board.tree import Layout, PackedDice, Tree, side_of
from ..._game.position import Position
from ..._model.moves import Move


@attrs.frozen(eq=False)
class Node:
    tree: Tree
    layout: Layout
    dice: PackedDice

    @staticmethod
    def root(view: Position) -> Node:
        """The root of a new tree. Set-up must be over, and the mover's own cards known."""
        tree = Tree(view._packed)
        return Node(tree, tree.layout, tree.dice)

    @property
    def side(self) -> int:
        return side_of(self.dice)

    @property
    def is_over(self) -> bool:
        return self.tree.is_over(self.layout, self.dice)

    def children(self) -> dict[Move, Node]:
        """Where each move leads, in the order of `legal_moves()`."""
        tree, layout, dice = self.tree, self.layout, self.dice
        turns = () if self.is_over else tree.turns(layout, dice)
        return {turn.move: Node(tree, layout[turn.layout_change], turn.after(dice)) for turn in turns}

    def after(self, *moves: Move) -> Node:
        """The node after `moves`, which must be legal."""
        node = self
        for move in moves:
            node = node.children()[move]
        return node
