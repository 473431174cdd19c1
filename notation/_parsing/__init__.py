"""From tokens to values: moves, positions, tags and the tree of a record."""
