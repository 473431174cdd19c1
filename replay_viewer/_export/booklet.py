"""A booklet of puzzles for printing: diagrams and goals, then hints, then solutions. The page has no scripts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import attrs
from markupsafe import Markup

import notation
from apsaras_core import STANDARD, Goal, Refusal, Rules, search
from apsaras_core.messages import check_language
from notation import draw

from .._data.i18n import localized_tag
from .._data.messages import phrase
from .._data.record.solution import SOLVER_SECONDS, goal_text, solve_puzzle, soundness, with_solution
from .._data.table.scenes import card_phrase
from .._html.render import render
from .notebook import NotebookPage
from .printed import cards_svg, main_line_html, marker_text, move_number, variation_html, variation_parts


class _Puzzle(NamedTuple):
    number: int
    chapter: str
    title: str
    goal: str
    stars: str
    rules: Rules
    picture: Markup
    markers: list[str]
    hint: str
    flaw: str
    key: str
    line: Markup
    tries: list[Markup]
    defences: list[Markup]


class _Legend(NamedTuple):
    """The parts of one set of rules that a reader needs in order to solve the puzzles."""

    name: str
    wheel: Markup
    ranges: Markup
    deck: list[str]
    options: str


def _legend(rules: Rules, name: str, lang: notation.Language) -> _Legend:
    return _Legend(
        name=name,
        wheel=Markup(draw.wheel(rules, lang=lang).body),
        ranges=Markup(draw.ranges(rules, lang=lang).body),
        deck=[card_phrase(card).text(lang) for card in rules.deck],
        options=" ".join(
            f"{name}={value}" for name, value in rules.options.items() if value != STANDARD.options[name]
        ),
    )


def _defences_by_answer(solved: notation.Record, lang: notation.Language) -> list[Markup]:
    """Format the other defences, with one line for all those that get the same answer."""
    groups = defaultdict(list)
    for count, ply in list(enumerate(solved.line.plies))[1::2]:
        for variation in ply.variations:
            defence, *answer = variation_parts(variation, solved.states[count], count, lang)
            groups[count, Markup(" ").join(answer)].append(defence)
    return [
        Markup("{}{} {}").format(move_number(count), " / ".join(defences), answer)
        for (count, answer), defences in groups.items()
    ]


def _with_failure_reasons(record: notation.Record, lang: notation.Language) -> notation.Record:
    """Mark each failing move of the solving side with `?`, and put the generated reasons into `lang`."""
    for visit, miss in list(notation.failing_variations(record, SOLVER_SECONDS)):
        record = record.annotated(visit.path, mark="?", comment=None if miss.line[1:] else miss.text(lang))
    return notation.translate_reasons(record, lang, SOLVER_SECONDS)


def _with_whole_main_line(record: notation.Record, solution: search.Solution) -> notation.Record:
    """Extend the record with the rest of the solver's main line, since an author may have written only the key."""
    rest = solution.main_line[len(record.moves) :]
    if not record.goal or not rest or record.moves + rest != solution.main_line:
        return record
    line = attrs.evolve(record.line, plies=(*record.line.plies, *rest))
    tags = {name: value for name, value in record.tags.items() if name != "Deal"}
    return notation.Record(record.goal.solver_view(record.start), line, tags)


def _puzzle(number: int, record: notation.Record, goal: Goal, lang: notation.Language) -> _Puzzle:
    def tag(name: str) -> str:
        localized = localized_tag(record.tags, name)
        return localized[lang] if localized else ""

    start = goal.solver_view(record.start)
    solution = solve_puzzle(record)
    solved = _with_failure_reasons(_with_whole_main_line(with_solution(record, solution), solution), lang)
    flaw = soundness(solution)["solverNote"]
    tries = [
        variation_html(variation, solved.states[count], count, lang)
        for count, ply in list(enumerate(solved.line.plies))[::2]
        for variation in ply.variations
    ]
    key = next(iter(solved.moves), None)
    dancer = key and start.preview(key).apsara
    difficulty = int(tag("Difficulty")) if tag("Difficulty") in ("1", "2", "3", "4", "5") else 0
    return _Puzzle(
        number=number,
        chapter=tag("Chapter"),
        title=tag("Title"),
        goal=goal_text(goal)[lang],
        stars="★" * difficulty + "☆" * (5 - difficulty) if difficulty else "",
        rules=record.rules,
        picture=cards_svg(start, lang),
        markers=[marker_text(start, color, lang) for color in (goal.color, goal.color.opponent)],
        hint=tag("Hint") or (phrase("puzzle.look", apsara=dancer).text(lang) if dancer else "–"),
        flaw=flaw[lang] if flaw else "",
        key=notation.describe(key, start, lang) if key else "",
        line=main_line_html(solved, lang),
        tries=tries,
        defences=_defences_by_answer(solved, lang),
    )


def export_booklet(
    records: Iterable[notation.Record],
    *,
    lang: notation.Language = "en",
    on_flaw: Callable[[int, str], object] | None = None,
) -> str:
    """Return one HTML page that prints the puzzles among `records` on A4, as their solvers see them.

    If a puzzle's own solution is missing or wrong, the solver's is printed. `on_flaw` is called with the puzzle's
    number and the reason for each puzzle that is not proved sound. Raises ValueError if there is no puzzle.
    """
    check_language(lang)
    goals = ((record, record.goal) for record in records if record.goal)
    puzzles = [_puzzle(number, record, goal, lang) for number, (record, goal) in enumerate(goals, start=1)]
    if not puzzles:
        raise Refusal(phrase("booklet.nothing"))
    for puzzle in puzzles:
        if on_flaw and puzzle.flaw:
            on_flaw(puzzle.number, puzzle.flaw)
    rule_sets = list(dict.fromkeys(puzzle.rules for puzzle in puzzles))
    legends = {
        rules: _legend(rules, phrase("booklet.rules", number=number).text(lang) * (len(rule_sets) > 1), lang)
        for number, rules in enumerate(rule_sets, start=1)
    }
    page = render(
        "booklet.html",
        lang,
        puzzles=puzzles,
        legends=legends,
        rules=[notation.explain(topic, lang) for topic in ("dance", "music", "score")],
        text=lambda key: phrase(f"booklet.{key}").text(lang),
    )
    return NotebookPage(page)
