"""From positions to pictures: the diagram, and the SVG with its parts."""
