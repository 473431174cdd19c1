"""The game as a program plays it: positions, previews, deals and goals."""
