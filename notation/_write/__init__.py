"""From values to text: the canonical forms, sentences and JSON."""
