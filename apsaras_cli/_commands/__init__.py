"""One module per command, with its arguments and printing. The help texts are in `locales/`."""
