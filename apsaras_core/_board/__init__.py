"""The rules as lookup tables and bitboards, for speed. All of the core's bit manipulation is in this package."""
