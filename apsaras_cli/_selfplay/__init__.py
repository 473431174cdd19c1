"""The players of `apsaras selfplay`, and the games between them."""
