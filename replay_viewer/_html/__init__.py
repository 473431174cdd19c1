"""What served and exported pages share: the templates, the static files and the messages."""
