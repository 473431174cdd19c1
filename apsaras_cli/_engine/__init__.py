"""The engine protocol: a JSON object a line, and one answer to each. docs/engine.md describes it."""
