"""The rule book: the rules written for clarity, one chapter per file, as in docs/rules.md."""
