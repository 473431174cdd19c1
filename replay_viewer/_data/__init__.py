"""Turns records into the JSON data that a page draws. The routes and the export share these typed functions."""
