"""The records that a viewer was given. Files are read only as far as anyone has asked, and never written."""
