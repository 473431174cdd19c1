"""The rule book, a chapter a file, in the order of docs/rules.md."""
