"""The bots, and how each of them chooses."""
