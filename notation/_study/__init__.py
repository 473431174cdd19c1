"""Tools built on records: reviews, puzzle solutions, statistics, and the values behind the editors."""
