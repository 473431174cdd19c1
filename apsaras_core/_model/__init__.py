"""What the game is made of, as plain values: terms, cards, rules as data, moves and the table."""
