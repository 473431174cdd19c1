"""The JSON that the scripts receive. `make lint` generates their types, static/schema.d.ts, from these classes."""

from __future__ import annotations

from typing import Literal, TypedDict

from apsaras_core import Cell, Color, Step


class Words(TypedDict):
    """One thing in both languages: a sentence, a name, or a drawing's SVG."""

    en: str
    zh: str


# ---- What lies on a table


class _Figure(TypedDict):
    name: str
    color: Color
    cell: Cell
    face: str
    die: str
    label: Words


class Figure(_Figure, total=False):
    """An apsara on the table. `face` and `die` are keys of sprites; only an unknown card has `candidates`."""

    candidates: list[Words]


class CountedDie(TypedDict):
    """A die at the end. `counts` has two values if a hidden card may make it a 6."""

    counts: list[int]
    scores: bool


class Ending(TypedDict):
    """How a round ended. One that stopped early has no dice."""

    headline: Words
    facts: Words
    dice: dict[Color, list[CountedDie]] | None


class _Scene(TypedDict):
    text: str
    cards: list[Figure]
    mover: Color
    phase: Literal["place", "dance", "over"]
    status: Words
    players: dict[Color, Words]
    marks: str
    lead: tuple[int, float, int]


class Scene(_Scene, total=False):
    """A position. `lead` is red's least, mean and greatest lead if the round ended here; `marks` lie on the wheel."""

    ifEnded: Words
    ending: Ending
    caveat: Words


class DieRoll(TypedDict):
    name: str
    byMusic: bool
    die: str


class Deed(TypedDict):
    """What a placement or a dance does, to be acted out or drawn as an arrow. `reach` are the cells to light."""

    apsara: str
    step: Step | None
    start: Cell
    end: Cell
    reach: list[Cell]
    target: Cell | None
    dice: list[DieRoll]


class Played(TypedDict):
    """A move: its canonical `text`, as it is `written` and `said` in each language, and its deed unless a pass."""

    text: str
    written: Words
    said: Words
    color: Color
    deed: Deed | None


class Moment(TypedDict):
    """A scene, and the move that led to it unless it is the start."""

    scene: Scene
    move: Played | None


class Backdrop(TypedDict):
    """What all scenes under one set of rules share. `wheel` and `ranges` are keys of sprites."""

    wheel: str
    ranges: str
    rulesTags: str


class _Choice(TypedDict):
    kind: Literal["card", "lying", "cell", "pass", "dancer", "step", "target", "silence", "apsara", "side"]
    label: Words


class Choice(_Choice, total=False):
    """One of the choices that make a move. It is tapped on its `cell` or `apsara`; a step may go some `way`."""

    apsara: str
    cell: Cell
    way: Cell


class LegalMove(TypedDict):
    text: str
    choices: list[Choice]


# ---- A record


class Judgement(TypedDict):
    """What the review found in a move, and whether that is `proved` or estimated."""

    reason: Words
    proved: bool


class _Stop(Moment):
    parent: str | None
    next: str | None
    count: int


class Stop(_Stop, total=False):
    """A moment of a story. `count` is the moves up to it; `chance` is red's; `rivals` stand in for its move."""

    mark: str
    comments: list[Words]
    before: list[Words]
    after: list[Words]
    rivals: list[str]
    judgement: Judgement
    better: str
    chance: float


class Task(TypedDict):
    """What a puzzle asks. Its `key` is the same wherever the puzzle is met."""

    key: str
    color: Color
    goal: Words
    instruction: Words


class Story(TypedDict):
    """A record through someone's eyes, with its stops by place. Of a long one it is the part around `landing`."""

    eyes: str
    isVeiled: bool
    nodes: dict[str, Stop]
    order: list[str]
    landing: str
    length: int
    isWhole: bool
    mistakes: list[str]
    isReviewed: bool
    result: Words
    tags: list[tuple[str, Words]]
    plainTags: list[tuple[str, Words]]
    task: Task | None
    finding: Words | None
    backdrop: Backdrop


class Problem(TypedDict):
    """An error or a warning. One that `isWithheld` would give a puzzle away."""

    line: int
    column: int
    text: Words
    advice: Words | None
    excerpt: str
    isWithheld: bool


class RoundLink(TypedDict):
    url: str
    label: Words
    current: bool


class MatchSummary(TypedDict):
    """The standing `before` and `after` this round, and links as far as the next one."""

    name: Words
    before: Words
    after: Words
    rounds: list[RoundLink]


class About(TypedDict):
    """What a record's page shows around the story, served or exported."""

    title: Words
    chapter: Words | None
    difficulty: int | None
    players: dict[Color, Words | None]
    errors: list[Problem]
    warnings: list[Problem]
    match: MatchSummary | None
    nextPuzzle: str | None
    allEyes: list[str]


class FileVersion(TypedDict):
    """Where a record is now. Its `identity` finds it again after the file has changed."""

    key: str
    name: str
    version: str
    isUpload: bool
    url: str
    identity: str


class RecordPage(TypedDict):
    """A record as it is on show. It has no story if not even its start is known, and no file in an export."""

    about: About
    story: Story | None
    file: FileVersion | None
    sprites: dict[str, Words]


class ExportedRecord(TypedDict):
    """A record with every story that its page can show: one for each pair of eyes, and a puzzle's start."""

    about: About
    firstEyes: str
    stories: dict[str, Story]


class Export(TypedDict):
    records: list[ExportedRecord]
    sprites: dict[str, Words]


# ---- Answers to what the user does


class Verdict(TypedDict):
    """How an attempt stands. A wrong one went wrong after its first `good` moves."""

    kind: Literal["ask", "right", "solved", "wrong", "unknown"]
    text: Words
    turnsLeft: Words
    good: int


class _TriedLine(TypedDict):
    nodes: list[Moment]
    legalMoves: list[LegalMove]
    record: str
    sprites: dict[str, Words]


class TriedLine(_TriedLine, total=False):
    """The moves that the user has made, and those that may follow. An attempt at a puzzle has a `verdict`."""

    verdict: Verdict


class Hint(TypedDict, total=False):
    """Words, with the `apsara` to look at or the whole `deed`."""

    text: Words
    apsara: str
    deed: Deed


class Soundness(TypedDict):
    """What the solver finds wrong with a puzzle, if anything."""

    isHopeless: bool
    finding: Words | None


class Progress(TypedDict):
    """The answer while a search goes on."""

    done: int
    total: int | None


class _Version(TypedDict):
    version: str


class Version(_Version, total=False):
    """Changes whenever the files do. The whole list also has its `count`, once all is read."""

    count: int | None


# ---- A record in the making


class Action(TypedDict):
    """A button. Its `act` goes back to the server as it is."""

    id: str
    label: Words
    act: dict[str, str]
    isPrimary: bool


class Setting(TypedDict):
    """One of some `options`, each a value with its label; or, if there are none, a text to type."""

    name: str
    label: Words
    value: str
    options: list[tuple[str, Words]]


class Note(TypedDict):
    kind: Literal["plain", "good", "bad"]
    text: Words


class CardControls(TypedDict):
    """What is at hand while a card is chosen. Its `notes`, if it has any, stand in for the page's plain ones."""

    settings: list[Setting]
    actions: list[Action]
    notes: list[Note]


class Advice(TypedDict):
    """A move to draw as an arrow."""

    deed: Deed
    kind: Literal["good", "bad"]


class _DraftPage(TypedDict):
    draft: str
    title: Words
    text: Words | None
    moment: Moment
    backdrop: Backdrop
    legalMoves: list[LegalMove]
    notes: list[Note]
    actions: list[Action]
    sprites: dict[str, Words]


class DraftPage(_DraftPage, total=False):
    """A draft as it is on show. The page keeps the `draft` unread, and sends it back with each act.

    It asks for the act `next` by itself. `text` is what can be saved; `atHand` are the settings beside the board.
    """

    next: dict[str, str]
    isActed: bool
    arrows: list[Advice]
    pointed: list[str]
    refusal: Note  # why a tap made no move
    atHand: list[Setting]
    ofCards: dict[str, CardControls]
    settings: list[Setting]
    moves: list[Action]
    visited: str
    standing: Words
