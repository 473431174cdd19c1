"""Puzzles: proving, explaining and finding them."""
