"""Hypothesis strategies for rules, positions and records."""

import unicodedata

from hypothesis import assume
from hypothesis import strategies as st

import notation
from apsaras_core import FAR, STANDARD, Apsara, Card, Color, Effect, Rules, State, Step, new_round
from tests.support.slow_rules import neighbours

colors = st.sampled_from(Color)
sides = st.sampled_from([*Color, None])
steps = st.sampled_from(Step)
counts = st.integers(1, 6)
offsets = st.one_of(*(st.tuples(st.integers(-n, n), st.integers(-n, n)) for n in (2, 7))).filter(any)
card_names = st.text(st.characters(categories=["L", "M"]), min_size=1, max_size=5)
texts = st.lists(
    st.sampled_from([*'\\"{}[]｛｝“”【 \n\r\t', '\n[Red "x"]', "\n [A "]) | st.text(max_size=4), max_size=6
).map("".join)

decks = st.lists(
    st.builds(Card, card_names, st.sampled_from(Effect), counts, counts),
    min_size=9,
    max_size=9,
    unique_by=lambda card: unicodedata.normalize("NFKC", card.name).casefold(),
)
other_rules = st.builds(
    Rules,
    deck=st.just(STANDARD.deck) | decks,
    wheel=st.dictionaries(steps, st.sets(steps, min_size=1, max_size=3)),
    ranges=st.dictionaries(steps, st.just(FAR) | st.sets(offsets, min_size=1, max_size=10), max_size=3),
    push=st.sampled_from(["one", "chain"]),
    leap=st.sampled_from(["clear", "push"]),
    music=st.sampled_from(["must", "may"]),
    hidden=st.sampled_from(["plays", "silent"]),
    diagonal=st.sampled_from(["between", "clear"]),
)
rules = st.just(STANDARD) | other_rules
starts = st.builds(new_round, seed=st.integers(0, 10**6), starter=colors, rules=rules)


def any_move(draw, position):
    moves = position.legal_moves()
    return moves[draw(st.integers(0, 10**6)) % len(moves)]


@st.composite
def reachable_states(draw, fewest=0, most=40):
    state = draw(starts)
    for _ in range(draw(st.integers(fewest, most))):
        if not state.is_over:
            state = state.play(any_move(draw, state))
    return state


@st.composite
def arbitrary_states(draw):
    """Valid positions after set-up, reachable or not. Half grow from the latest card, which makes thin ones."""
    chosen, cells, thin = draw(rules), [(0, 0)], draw(st.booleans())
    while len(cells) < 8:
        free = thin and neighbours(cells[-1]) - {*cells}
        cells.append(
            draw(st.sampled_from(sorted(free or {n for cell in cells for n in neighbours(cell)} - {*cells})))
        )
    cells, cards = draw(st.permutations(cells)), draw(st.permutations(chosen.deck))
    down = [draw(st.sets(st.integers(0, 3), max_size=2)) for _ in Color]
    six = draw(st.integers(0, 60))
    apsaras = [
        Apsara(
            f"{'RB'[n // 4]}{n % 4 + 1}",
            cards[n],
            cells[n],
            die=6 if n == six else draw(st.integers(1, 5)),
            turned=draw(st.booleans()),
            face_down=n % 4 in down[n // 4],
            heard=n % 4 in down[n // 4] and draw(st.booleans()),
        )
        for n in range(8)
    ]
    return State(apsaras, draw(colors), {color: draw(st.none() | steps) for color in Color}, rules=chosen)


states = reachable_states() | arbitrary_states()


def _line(draw, position, most, depth):
    plies = []
    for _ in range(draw(st.integers(1 if depth else 0, most))):
        if position.is_over:
            break
        move = any_move(draw, position)
        if draw(st.integers(0, 4)):
            plies.append(notation.Ply(move))
        else:
            variations = [
                _line(draw, position, 3, depth + 1) for _ in range(draw(st.integers(0, 2)) * (depth < 3))
            ]
            mark = draw(st.sampled_from(["", "!", "?", "!!", "??", "!?", "?!"]))
            plies.append(notation.Ply(move, mark, draw(st.lists(texts, max_size=2)), variations))
        position = position.play(move)
    return notation.Line(plies, draw(st.lists(texts, max_size=1)), draw(st.lists(texts, max_size=1)))


@st.composite
def records(draw):
    """Whole trees, from a deal or any position, with all cards known or as one side sees them."""
    start = draw(starts | states)
    if draw(st.booleans()):
        start = start.view(draw(sides))
    names = st.sampled_from(["Event", "Red", "Blue", "Round", "Note", "x_1", "备注"])
    try:
        return notation.Record(
            start, _line(draw, start, 30, 0), draw(st.dictionaries(names, texts, max_size=3))
        )
    except notation.NotationError as error:
        # A variation drew a card from an unknown hand, and the main line later gave it to the other side.
        assume(error.code != "no-world-fits")
        raise
