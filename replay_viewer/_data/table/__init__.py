"""The data for any page with a table: scenes, moves, endings, and the choices that make up a move."""
