"""From bytes to text: files, decoding, folding, limits, and faults that know their offset."""
