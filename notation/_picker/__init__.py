"""Picking a move in stages, as a graphical front end does."""
