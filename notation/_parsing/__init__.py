"""Parsing normalised text with Lark: records, moves, positions and the values of tags."""
