"""From records to the data that a page draws: typed, pure, and the same for the routes and the export."""
