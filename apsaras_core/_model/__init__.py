"""The game's basic values: terms, cards, configurable rules, moves and the table."""
