"""The goals as they are defined: a full search over the States that the solver cannot tell apart."""


def plain_holds(worlds, goal, turns):
    """The solver has just moved, and has `turns` more."""
    if worlds[0].outcome:
        least = goal.margin if goal.kind == "wins" else 0
        return all(world.outcome.lead(goal.color) >= least for world in worlds)
    if goal.kind == "wins" and not turns:
        return False
    replies = {}
    for world in worlds:
        for reply in world.legal_moves():
            replies.setdefault(reply, []).append(world.play(reply))
    return all(
        plain_holds(after, goal, 0) if after[0].outcome else not turns or any(plain_keys(after, goal, turns))
        for after in replies.values()
    )


def plain_keys(worlds, goal, turns):
    moves = worlds[0].legal_moves()
    return (move for move in moves if plain_holds([world.play(move) for world in worlds], goal, turns - 1))
