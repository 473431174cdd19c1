"""From a clipping to a Record, and from a file to its entries: with errors, warnings and slips."""
