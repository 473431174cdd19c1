"""Exports records as one HTML file: an offline copy of the viewer, or a booklet of puzzles."""
