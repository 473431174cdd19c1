"""From a record's text to a Record, and from a file to its entries: with errors, warnings and slips."""
