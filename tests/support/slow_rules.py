"""The rules once more, slowly and plainly, on a dict of cells. The fast core must agree with this."""

from itertools import product

from apsaras_core import Color, Dance, Direction, Effect, Pass, Placement, Step

WAYS = {
    "n": (0, -1), "ne": (1, -1), "e": (1, 0), "se": (1, 1),
    "s": (0, 1), "sw": (-1, 1), "w": (-1, 0), "nw": (-1, -1),
}  # fmt: skip
DIRECTIONS = {
    Step.SPIN: [None],
    Step.DIAGONAL: ["ne", "se", "sw", "nw"],
    Step.LEAP: list(WAYS),
    Step.STRAIGHT: ["n", "e", "s", "w"],
    Step.REST: [None],
}


def plus(cell, way):
    return cell[0] + way[0], cell[1] + way[1]


def neighbours(cell):
    return {plus(cell, way) for way in WAYS.values()}


def is_one_group(cells):
    cells = set(cells)
    group = set(list(cells)[:1])
    for _ in cells:
        group |= {near for cell in group for near in neighbours(cell) if near in cells}
    return group == cells


def danced(state, name, step, direction):
    """Every apsara's cell after a dance, or None if it is not legal."""
    cells = {each.name: tuple(each.cell) for each in state.apsaras}
    if direction is None:
        return cells
    at, way = {cell: other for other, cell in cells.items()}, WAYS[direction]
    landing = plus(cells[name], way)
    if step is Step.LEAP:
        if at.get(landing, "-")[0] != name[0]:
            return None
        landing = plus(landing, way)
        if landing in at and state.rules.leap == "clear":
            return None
    pushed, ahead = [], landing
    while ahead in at:
        pushed.append(at[ahead])
        ahead = plus(ahead, way)
    if len(pushed) > 1 and state.rules.push == "one":
        return None
    for x, y in [cells[other] for other in pushed] + [cells[name]] * (step is Step.DIAGONAL):
        if state.rules.diagonal == "clear" and all(way) and (x + way[0], y) in at and (x, y + way[1]) in at:
            return None
    cells |= {name: landing} | {other: plus(cells[other], way) for other in pushed}
    return cells if is_one_group(cells.values()) else None


def dances(state, color):
    marker = state.marker(color)
    for dancer in state.apsaras:
        for step in Step if marker is None else state.rules.wheel[marker]:
            for direction in DIRECTIONS[step] if dancer.color is color else []:
                if cells := danced(state, dancer.name, step, direction):
                    yield dancer, step, direction and Direction(direction), cells


def placements(state):
    cells = {tuple(each.cell) for each in state.apsaras}
    free = {near for cell in cells for near in neighbours(cell)} - cells if cells else {(0, 0)}
    down = sum(each.face_down for each in state.apsaras if each.color is state.mover)
    faces = [False, True] if down < 2 else [False]
    return {Placement(*parts) for parts in product(state.hand(state.mover), free, [False, True], faces)}


def legal_moves(state):
    if len(state.apsaras) < 8:
        return placements(state)
    if any(each.die == 6 for each in state.apsaras):
        return set()
    moves, rules = set(), state.rules
    for dancer, step, direction, cells in dances(state, state.mover):
        x, y = cells[dancer.name]
        targets = [name for name, (tx, ty) in cells.items() if (tx - x, ty - y) in rules.ranges[step]]
        if (dancer.die == 5 and step is not Step.REST) or (dancer.face_down and rules.hidden == "silent"):
            targets = []
        moves |= {Dance(dancer.name, step, direction, target, dancer.card.effect) for target in targets}
        if not targets or rules.music == "may":
            moves.add(Dance(dancer.name, step, direction))
    if moves or not any(dances(state, state.mover.opponent)):
        return moves
    return {Pass()}


def dice_after(state, move):
    dice = {each.name: each.die for each in state.apsaras}
    dice[move.dancer] += move.step is not Step.REST
    own, other = dice[move.dancer], dice.get(move.target)
    if move.effect is Effect.RAISE:
        dice[move.target] = other + 1
    elif move.effect is Effect.LOWER:
        dice[move.target] = max(1, other - 1)
    elif move.effect is Effect.SWAP:
        dice[move.target], dice[move.dancer] = own, other
    elif move.effect is Effect.MATCH:
        dice[move.target] = own
    return dice


def points(state):
    def counted(color):
        own = [each for each in state.apsaras if each.color is color]
        return sorted(6 if a.die == (a.card.turned if a.turned else a.card.upright) else a.die for a in own)

    columns = list(zip(counted(Color.RED), counted(Color.BLUE), strict=True))
    return sum(red > blue for red, blue in columns), sum(red < blue for red, blue in columns)
