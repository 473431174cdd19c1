"""What holds at every ply, under every set of rules. Connectivity comes first."""

import copy
import pickle

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import notation
from apsaras_core import Color, Dance, IllegalMove, Pass, Placement, Reason, State, Step
from tests.support import slow_rules, strategies
from tests.support.moves import every_move, nearly_legal_moves


def accepted(state, offered):
    moves = set()
    for move in offered:
        try:
            state.play(move)
            moves.add(move)
        except IllegalMove as error:
            assert isinstance(error.code, Reason)
            assert (error.code is Reason.ROUND_OVER) == state.is_over
    return moves


def check_transition(before, move):
    text = notation.format_position(before)
    after, preview = before.play(move), before.preview(move)
    assert notation.format_position(before) == text
    assert after.mover is before.mover.opponent
    assert after.marker(after.mover) == before.marker(after.mover)
    assert (move in before.final_moves()) == after.is_over

    cells, dice = before.cells, before.dice
    if isinstance(move, Dance):
        last = before.marker(before.mover)
        assert last is None or move.step in before.rules.wheel[last]
        assert after.marker(before.mover) is move.step
        assert after.dice == slow_rules.dice_after(before, move)
        was, now = before.apsara(move.dancer), after.apsara(move.dancer)
        assert now.turned == (was.turned ^ (move.step is Step.SPIN))
        assert now.heard == (was.heard or (was.face_down and move.target is not None))
        cells |= {slide.name: slide.end for slide in preview.slides}
        assert cells == slow_rules.danced(before, move.dancer, move.step, move.direction)
        assert set(preview.targets) == {name for name, cell in cells.items() if cell in preview.range}
    else:
        assert after.marker(before.mover) == before.marker(before.mover)
    if isinstance(move, Placement):
        cells[preview.apsara], dice[preview.apsara] = preview.cell, 1
    for change in preview.dice:
        assert dice[change.name] == change.before != change.after
        dice[change.name] = change.after
    assert {name: slow_rules.plus(cell, preview.shift) for name, cell in cells.items()} == after.cells
    assert dice == after.dice
    return after


def transformed(state, turn, swap):
    """The state on a turned or mirrored table, perhaps with the colours swapped, and the same map for moves."""

    def name(old):
        return old and swap and {"R": "B", "B": "R"}[old[0]] + old[1] or old  # noqa: RUF021

    def color(old):
        return old.opponent if swap else old

    ranges = {step: [turn(*cell) for cell in cells] for step, cells in state.rules.ranges.items()}
    apsaras = [attrs.evolve(each, name=name(each.name), cell=turn(*each.cell)) for each in state.apsaras]
    markers, hands = ({color(each): get(each) for each in Color} for get in (state.marker, state.hand))
    twin = State(apsaras, color(state.mover), markers, hands, attrs.evolve(state.rules, ranges=ranges))
    west, north = (min([each.cell[axis] for each in apsaras], default=0) for axis in (0, 1))
    ways = {way: text for text, way in slow_rules.WAYS.items()}

    def move_map(move):
        if isinstance(move, Placement):
            return attrs.evolve(move, cell=slow_rules.plus(turn(*move.cell), (-west, -north)))
        if isinstance(move, Pass):
            return move
        direction = move.direction and ways[turn(*move.direction.offset)]
        return Dance(name(move.dancer), move.step, direction, name(move.target), move.effect)

    return twin, move_map


symmetries = st.tuples(
    st.sampled_from([lambda x, y: (-y, x), lambda x, y: (-x, y), lambda x, y: (x, y)]), st.booleans()
)


def check_symmetry(state, move, turn, swap):
    twin, move_map = transformed(state, turn, swap)
    assert set(map(move_map, state.legal_moves())) == set(twin.legal_moves())
    after, twin_after = state.play(move), twin.play(move_map(move))
    assert transformed(after, turn, swap)[0] == twin_after
    if after.outcome:
        assert after.outcome.lead(after.mover) == twin_after.outcome.lead(twin_after.mover)


class WholeRounds(RuleBasedStateMachine):
    @initialize(state=strategies.starts)
    def deal(self, state):
        self.start = self.state = state

    @rule(choice=st.integers(0, 10**6), symmetry=symmetries)
    def move(self, choice, symmetry):
        moves = self.state.legal_moves()
        if not moves:
            self.state = self.start
            return
        move = moves[choice % len(moves)]
        assert notation.parse_move(notation.format_move(move, self.state), self.state) == move
        assert pickle.loads(pickle.dumps(move)) == move
        check_symmetry(self.state, move, *symmetry)
        self.state = check_transition(self.state, move)

    @invariant()
    def cards_are_one_group_on_distinct_cells(self):
        cells = [each.cell for each in self.state.apsaras]
        assert slow_rules.is_one_group(cells)
        assert len(set(cells)) == len(cells)

    @invariant()
    def dice_show_one_to_six(self):
        assert all(1 <= each.die <= 6 for each in self.state.apsaras)

    @invariant()
    def play_accepts_exactly_the_listed_moves(self):
        listed = self.state.legal_moves()
        assert len(set(listed)) == len(listed)
        offered = [*listed, *nearly_legal_moves(self.state)]
        assert accepted(self.state, offered) == set(listed) == slow_rules.legal_moves(self.state)
        assert (not listed) == self.state.is_over == (self.state.outcome is not None)

    @invariant()
    def text_and_pickle_round_trip(self):
        text = notation.format_position(self.state)
        copies = notation.parse_position(text, self.state.rules), pickle.loads(pickle.dumps(self.state))
        for again in (*copies, copy.deepcopy(self.state)):
            assert (again, hash(again)) == (self.state, hash(self.state))
            assert again.legal_moves() == self.state.legal_moves()


TestWholeRounds = WholeRounds.TestCase
TestWholeRounds.settings = settings(max_examples=settings().max_examples // 6, stateful_step_count=45)


@given(strategies.states)
def test_every_legal_move_keeps_the_cards_in_one_group(state):
    for move in state.legal_moves():
        cells = list(state.play(move).cells.values())
        assert slow_rules.is_one_group(cells)
        assert len(set(cells)) == len(cells)


@settings(max_examples=5 * settings().max_examples)
@given(strategies.arbitrary_states())
def test_the_fast_generator_agrees_with_the_slow_one(state):
    assert set(state.legal_moves()) == slow_rules.legal_moves(state)
    assert [(score.red, score.blue) for score in state.scores()] == [slow_rules.points(state)]


@settings(max_examples=settings().max_examples // 2)
@given(strategies.reachable_states(most=7))
def test_every_placement_of_any_set_up(state):
    assert accepted(state, every_move(state)) == set(state.legal_moves())


@given(strategies.arbitrary_states(), symmetries)
def test_every_move_of_any_position(state, symmetry):
    assert accepted(state, every_move(state)) == set(state.legal_moves())
    for move in state.legal_moves():
        check_transition(state, move)
    for move in state.legal_moves()[:1]:
        check_symmetry(state, move, *symmetry)


@given(strategies.arbitrary_states())
def test_a_dance_without_its_music_previews_its_targets(state):
    dances = [move for move in state.legal_moves() if isinstance(move, Dance)]
    for bare in {move.without_music() for move in dances}:
        preview = state.preview(bare)
        assert set(preview.targets) == {move.target for move in dances if move.without_music() == bare} - {
            None
        }
        assert preview.complete == (bare in dances)
