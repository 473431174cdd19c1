"""The review of a round: where it was won and lost, by what each player knew then."""
