"""From a stream of text to one clipping of tokens for each record."""
