"""Reading records and files, with their errors, warnings and slips."""
