"""From a stream of text to one text for each record."""
