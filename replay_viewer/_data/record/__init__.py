"""What the page of one record draws: its story, its match, its puzzle and its review."""
