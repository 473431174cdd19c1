"""A file a command: arguments and printing. Their help is in the catalogues of `_messages`."""
