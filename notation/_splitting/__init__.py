"""The first step of reading: splitting a stream of text into the texts of its records."""
