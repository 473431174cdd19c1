"""The viewer as a static site, which runs the same Flask app in the visitor's browser. See also static/site/."""
