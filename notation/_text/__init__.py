"""Low-level text handling: finding files, decoding, normalising, escapes, limits, and faults."""
