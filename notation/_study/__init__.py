"""What the search finds, written into records: reviews, and the solutions of puzzles."""
