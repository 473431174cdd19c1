"""The data for the page of one record: its replay, match, puzzle and review."""
