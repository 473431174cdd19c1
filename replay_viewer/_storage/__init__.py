"""The user's files, uploads and matches in play. The user's files are read only as far as needed, and never written."""
