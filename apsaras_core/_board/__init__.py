"""The rule book as tables, for speed. This is the only place with shifts and masks."""
