"""Records and matches as values, and writing them."""
