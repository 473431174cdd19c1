"""Tools built on records: reviews, puzzle solutions and statistics."""
