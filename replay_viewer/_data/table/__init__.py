"""What any page with a table draws: scenes, moves, endings, and the choices that make a move."""
