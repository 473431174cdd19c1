"""Lists the moves and settings that can change a composition, and applies them."""

from __future__ import annotations

from itertools import product

import attrs

from apsaras_core import HAND_SIZE, TOP_DIE, Apsara, Card, Cell, Color, Direction, Effect, Goal, Rules, Step
from apsaras_core.messages import Phrase, as_phrase
from notation import PickerOption

from ..i18n import translate
from ..messages import phrase
from ..schema import Choice, LegalMove, Setting
from ..table.choices import choice_of
from ..table.scenes import card_phrase
from .composition import Composition
from .controls import apsara_label, color_setting, setting, term_label, unavailable_action

_MAX_TURNS = 6
_MAX_COORDINATE = 10_000
_ORIENTATIONS = {
    "up": (False, False),
    "up-turned": (True, False),
    "down": (False, True),
    "down-turned": (True, True),
}


def check_drawable(apsara: Apsara) -> Apsara:
    """Return `apsara` unchanged. Raises ValueError if her die or her cell is out of range."""
    is_die = type(apsara.die) is int and 1 <= apsara.die <= TOP_DIE
    if not is_die or max(map(abs, apsara.cell)) > _MAX_COORDINATE:
        raise unavailable_action()
    return apsara


def _card_label(card: Card | None) -> Phrase:
    return card_phrase(card) if card else phrase("term.unknown-card")


def _free_cells(apsaras: tuple[Apsara, ...]) -> list[Choice]:
    """Return the empty cells next to a card, each labelled by its direction from its first neighbour."""
    taken, free = {each.cell for each in apsaras}, dict[Cell, PickerOption]()
    for each, direction in product(apsaras, Direction):
        if (cell := each.cell + direction.offset) not in taken:
            free.setdefault(
                cell, PickerOption(stage="cell", cell=cell, anchor=each.name, direction=direction)
            )
    options = free.values() or [PickerOption(stage="cell", cell=Cell(0, 0))]
    return [choice_of(option, Cell(0, 0)) for option in options]


def moves(composition: Composition) -> list[LegalMove]:
    """List the edits that can be made by tapping.

    To move a card, the user chooses the card and then a cell. To add one, the user chooses a cell, a side and a
    card.
    """
    used = {each.card for each in composition.apsaras}
    cards = {
        card.name if card else "?": Choice(kind="card", label=translate(_card_label(card)))
        for card in [*(card for card in composition.rules.deck if card not in used), None]
    }
    names = composition.next_names()
    sides = {
        name: [Choice(kind="side", label=translate(term_label(Color.of_apsara(name))))] * (len(names) > 1)
        for name in names
    }
    cells = _free_cells(composition.apsaras)
    return [
        *(
            LegalMove(
                text="{} {} {}".format(each.name, *cell["cell"]),
                choices=[
                    Choice(kind="apsara", label=translate(apsara_label(each.name)), apsara=each.name),
                    cell,
                ],
            )
            for each, cell in product(composition.apsaras, cells)
        ),
        *(
            LegalMove(
                text="{} {} {} {}".format(name, *cell["cell"], card),
                choices=[cell, *sides[name], cards[card]],
            )
            for cell, name, card in product(cells, names, cards)
        ),
    ]


def _card(name: str, rules: Rules) -> Card | None:
    return None if name == "?" else rules.card(name)


def apply_move(composition: Composition, text: str) -> Composition:
    """Apply one of the edits that `moves` lists, given by its text."""
    name, x, y, *placed = text.split()
    cell = Cell(int(x), int(y))
    if placed:
        composition = composition.with_apsara(Apsara(name, _card(placed[0], composition.rules), cell))
    composition = composition.changed(name, cell=cell)
    check_drawable(composition.apsara(name))
    return composition


def card_settings(apsara: Apsara, rules: Rules) -> list[Setting]:
    name, card = apsara.name, apsara.card
    cards = [(each.name if each else "?", _card_label(each)) for each in (*rules.deck, None)]
    dice = [(die, term_label(die)) for die in range(1, TOP_DIE + 1)]
    settings = [
        setting(f"{name}.card", apsara_label(name), card.name if card else "?", cards),
        setting(f"{name}.die", phrase("set.die"), apsara.die, dice),
    ]
    if card:
        value = next(
            key for key, flags in _ORIENTATIONS.items() if flags == (apsara.turned, apsara.face_down)
        )
        orientations = [
            (key, as_phrase(PickerOption(stage="lying", card=card, turned=turned, face_down=face_down).label))
            for key, (turned, face_down) in _ORIENTATIONS.items()
        ]
        # The setting's name is `lying` because saved drafts contain it.
        settings.append(setting(f"{name}.lying", phrase("set.orientation"), value, orientations))
    if apsara.face_down:
        effects = dict.fromkeys(each.effect for each in ([card] if card else rules.deck))
        signs = [(None, phrase("set.unheard")), *((effect, term_label(effect)) for effect in effects)]
        settings.append(setting(f"{name}.heard", phrase("set.heard"), apsara.heard and apsara.effect, signs))
    return settings


def goal_settings(goal: Goal) -> list[Setting]:
    margins = [(margin, phrase("set.wins-by", margin=margin)) for margin in range(2, HAND_SIZE + 1)]
    kinds = [(1, phrase("set.wins")), *margins, ("survives", phrase("set.survives"))]
    turns = [(count, term_label(count)) for count in sorted({*range(1, _MAX_TURNS + 1), goal.turns})]
    return [
        color_setting("mover", phrase("set.mover"), goal.color),
        setting("goal", phrase("set.goal"), goal.margin if goal.kind == "wins" else goal.kind, kinds),
        setting("turns", phrase("set.turns"), goal.turns, turns),
    ]


def marker_settings(composition: Composition) -> list[Setting]:
    steps = [(None, phrase("scene.no-marker")), *((step, term_label(step)) for step in Step)]
    return [
        setting(f"{color}.marker", phrase("set.marker", color=color), composition.markers[color], steps)
        for color in Color
    ]


def _apply_goal_setting(goal: Goal, name: str, value: str) -> Goal:
    if name == "mover":
        return attrs.evolve(goal, color=Color(value))
    if name == "turns":
        return attrs.evolve(goal, turns=int(value))
    if name != "goal":
        raise unavailable_action()
    if value == "survives":
        return Goal(goal.color, goal.turns, kind="survives")
    return Goal(goal.color, goal.turns, int(value))


def apply_setting(composition: Composition, name: str, value: str) -> Composition:
    """Return the composition with the setting `name` changed to `value`."""
    owner, _, field = name.rpartition(".")
    if field == "marker":
        markers = {**composition.markers, Color(owner): Step(value) if value else None}
        return attrs.evolve(composition, markers=markers)
    if field == "card":
        return composition.changed(owner, card=_card(value, composition.rules))
    if field == "die":
        apsara = attrs.evolve(composition.apsara(owner), die=int(value))
        return composition.with_apsara(check_drawable(apsara))
    if field == "lying":
        turned, face_down = _ORIENTATIONS[value]
        return composition.changed(owner, turned=turned, face_down=face_down)
    if field == "heard":
        return composition.changed(owner, heard=bool(value), effect=Effect(value) if value else None)
    return attrs.evolve(composition, goal=_apply_goal_setting(composition.goal, name, value))
