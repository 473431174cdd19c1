"""The viewer and some records as one HTML file."""
