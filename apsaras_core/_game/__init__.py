"""The public API for playing: positions, previews, deals and goals."""
