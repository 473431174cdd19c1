"""The JSON that the scripts receive. `make lint` generates their types, static/schema.d.ts, from these classes."""

from __future__ import annotations

import enum
from typing import Literal, TypedDict

from apsaras_core import Cell, Color, Step
from notation import Stage

Localized = dict[str, str]
"""A sentence, a name or a drawing's SVG, by language."""


# ---- The table


class _SceneCard(TypedDict):
    name: str
    color: Color
    cell: Cell
    face: str
    die: str
    label: Localized


class SceneCard(_SceneCard, total=False):
    """An apsara on the table. `face` and `die` are sprite keys. Only an unknown card has `candidates`."""

    candidates: list[Localized]


class CountedDie(TypedDict):
    """One side's die in a column, as it counts. It has several `values` if hidden cards decide which it is."""

    values: list[int]
    isLotusSix: bool
    winsColumn: bool
    mayWinColumn: bool


class Ending(TypedDict):
    """How a round ended. `dice` is None if the round stopped early."""

    headline: Localized
    details: Localized
    dice: dict[Color, list[CountedDie]] | None


class _Scene(TypedDict):
    text: str
    cards: list[SceneCard]
    mover: Color
    phase: Literal["place", "dance", "over"]
    status: Localized
    players: dict[Color, Localized]
    wheelMarks: str
    lead: tuple[int, float, int]


class Scene(_Scene, total=False):
    """A position, ready to draw.

    `lead` is red's least, mean and greatest lead if the round ended here. `wheelMarks` is the key of the sprite
    that is drawn over the wheel.
    """

    scoreIfEnded: Localized
    ending: Ending
    caveat: Localized


class DieChange(TypedDict):
    name: str
    byMusic: bool
    die: str


class MoveAnimation(TypedDict):
    """What a placement or a dance does, for animating it or drawing it as an arrow.

    `range` has the cells to highlight as the music's range.
    """

    apsara: str
    step: Step | None
    start: Cell
    end: Cell
    range: list[Cell]
    target: Cell | None
    dice: list[DieChange]


class MoveData(TypedDict):
    """A move. `text` is its canonical notation, `written` its localized notation, and `description` a sentence.

    A pass has no `animation`.
    """

    text: str
    written: Localized
    description: Localized
    color: Color
    animation: MoveAnimation | None


class Snapshot(TypedDict):
    """A scene and the move that led to it. At the start, `move` is None."""

    scene: Scene
    move: MoveData | None


class RulesData(TypedDict):
    """The data that all scenes under one set of rules share. `wheel` and `ranges` are sprite keys."""

    wheel: str
    ranges: str
    rulesTags: str


class Lying(str, enum.Enum):
    """How a card lies: face up or face down, and upright or turned."""

    UP = "up"
    UP_TURNED = "up-turned"
    DOWN = "down"
    DOWN_TURNED = "down-turned"


class StepPreview(TypedDict):
    """What a step would do: its `animation` without music, and the new `cells` of the cards that it moves.

    `help` is the key of the message that explains the step.
    """

    animation: MoveAnimation
    cells: dict[str, Cell]
    help: str


class _Choice(TypedDict):
    kind: Stage | Literal["apsara", "side"]  # the last two are the puzzle editor's
    label: Localized


class Choice(_Choice, total=False):
    """One of the choices that make up a move.

    The user makes it by tapping its `cell` or its `apsara`. A step to another cell has a `direction`.

    The other fields are only in /play. `card` and `lying` name a HandCard and one of its faces. `help` has the keys
    of the messages that a newcomer needs for this choice.
    """

    apsara: str
    cell: Cell
    direction: Cell
    card: str
    lying: Lying
    preview: StepPreview
    help: list[str]


class LegalMove(TypedDict):
    text: str
    choices: list[Choice]


# ---- A record


class Judgement(TypedDict):
    """The review's criticism of a move, and whether it is `proved` or only estimated."""

    reason: Localized
    proved: bool


class _ReplayNode(Snapshot):
    parent: str | None
    next: str | None
    depth: int


class ReplayNode(_ReplayNode, total=False):
    """A node of a replay's move tree.

    `depth` is the number of moves played, and `chance` is red's chance of winning. `parent`, `next`, `better`,
    `refutation` and `alternatives` are node ids. The refutation is the first move of the win that this move allows.
    The alternatives are all moves that the record has at this point, including this one.
    """

    mark: str
    comments: list[Localized]
    commentsBefore: list[Localized]
    commentsAfter: list[Localized]
    alternatives: list[str]
    judgement: Judgement
    better: str
    refutation: str
    chance: float


class ReviewResult(TypedDict):
    """What a review that has just been run concludes. `turningPoint` is a node id."""

    summary: Localized
    turningPoint: str | None


class PuzzleInfo(TypedDict):
    """A puzzle's goal. Any of its `keys` identifies it in any file. The first is stored once it is solved."""

    keys: list[str]
    goal: Localized
    instruction: Localized


class Replay(TypedDict):
    """A record from one viewpoint, with its nodes by id.

    A long record is not `isComplete`: only the part around `initialNode` is present. If `hidesSpoilers` is true,
    the page hides later moves and annotations until the user asks for them, and shows only the `publicTags`.
    """

    viewpoint: str
    hidesSpoilers: bool
    nodes: dict[str, ReplayNode]
    order: list[str]
    initialNode: str
    length: int
    isComplete: bool
    mistakes: list[str]
    review: ReviewResult | None
    result: Localized
    tags: list[tuple[str, Localized]]
    publicTags: list[tuple[str, Localized]]
    puzzle: PuzzleInfo | None
    solverNote: Localized | None
    rulesData: RulesData


class Problem(TypedDict):
    """An error or a warning. If `isWithheld`, its details are left out because they could reveal a solution."""

    line: int
    column: int
    text: Localized
    advice: Localized | None
    excerpt: str
    isWithheld: bool


class RoundLink(TypedDict):
    url: str
    label: Localized
    current: bool


class MatchSummary(TypedDict):
    """The match standing `before` and `after` this round, and links to the rounds up to the next one."""

    name: Localized
    before: Localized
    after: Localized
    rounds: list[RoundLink]


class RecordInfo(TypedDict):
    """What a record's page shows besides the replay, whether it is served or exported.

    `isPlayable` is false for an exported puzzle that has no answers.
    """

    title: Localized
    chapter: Localized | None
    difficulty: int | None
    players: dict[Color, Localized | None]
    errors: list[Problem]
    warnings: list[Problem]
    match: MatchSummary | None
    nextPuzzle: str | None
    viewpoints: list[str]
    isPlayable: bool


class FileVersion(TypedDict):
    """A record's current file and URL. The `fingerprint` finds the record again after the file has changed."""

    name: str
    version: str
    isUpload: bool
    url: str
    fingerprint: str


class RecordPage(TypedDict):
    """The data of a record's page. `replay` is None if even the start is unreadable, and `file` in an export."""

    info: RecordInfo
    replay: Replay | None
    file: FileVersion | None
    sprites: dict[str, Localized]


# ---- Responses to what the user does


class Verdict(TypedDict):
    """The verdict on an attempt at a puzzle. A wrong attempt was right for its first `correctMoves` moves."""

    kind: Literal["ask", "right", "solved", "wrong", "unknown"]
    text: Localized
    turnsLeft: Localized
    correctMoves: int


class _TriedLine(TypedDict):
    nodes: list[Snapshot]
    legalMoves: list[LegalMove]
    record: str
    sprites: dict[str, Localized]


class TriedLine(_TriedLine, total=False):
    """The moves that the user has tried, and the legal moves after them. An attempt at a puzzle has a `verdict`."""

    verdict: Verdict


class Hint(TypedDict, total=False):
    """A hint's text, optionally with the `apsara` to highlight or the move to draw as an arrow."""

    text: Localized
    apsara: str
    animation: MoveAnimation


class Soundness(TypedDict):
    """What the solver finds wrong with a puzzle, if anything."""

    isUnsolvable: bool
    solverNote: Localized | None


class Progress(TypedDict):
    """The response while a background job is still running."""

    done: int
    total: int | None


class _Version(TypedDict):
    version: str


class Version(_Version, total=False):
    """A `version` that changes whenever the files do. For the whole list, `count` is set once all records are read."""

    count: int | None


# ---- An export


class Answer(TypedDict):
    """What a server would respond to one attempt at a puzzle. `next` has the answer to each legal move."""

    line: TriedLine
    hints: list[Hint]
    next: dict[str, Answer]


class _ExportedRecord(TypedDict):
    info: RecordInfo
    defaultViewpoint: str
    replays: dict[str, Replay]


class ExportedRecord(_ExportedRecord, total=False):
    """A record with every replay that its page can show: one for each viewpoint, and one for an unsolved puzzle.

    A puzzle has its `soundness`, and the `answer` for its start if it can be played.
    """

    soundness: Soundness
    answer: Answer


class Export(TypedDict):
    records: list[ExportedRecord]
    sprites: dict[str, Localized]


# ---- The editors


class Button(TypedDict):
    """A button. Pressing it sends its `action` back to the server unchanged."""

    id: str
    label: Localized
    action: dict[str, str]
    isPrimary: bool


class Setting(TypedDict):
    """A menu of `options`, each a value and its label. Without options, it is a text field."""

    name: str
    label: Localized
    value: str
    options: list[tuple[str, Localized]]
    size: Literal["short", "wide", "lines"]


class Note(TypedDict):
    kind: Literal["plain", "good", "bad"]
    text: Localized


class CardControls(TypedDict):
    """The controls for a selected card. Its `notes`, if there are any, replace the page's plain notes."""

    settings: list[Setting]
    buttons: list[Button]
    notes: list[Note]


class Arrow(TypedDict):
    """A move to draw as an arrow."""

    animation: MoveAnimation
    kind: Literal["good", "bad"]


class HandCard(TypedDict):
    """A card in the user's hand, with a sprite key and a label for each way that it can lie."""

    name: str
    faces: dict[Lying, str]
    labels: dict[Lying, Localized]


class PlayerRow(TypedDict):
    """A player with their `total` in the match. `backs` are the sprite keys of the unseen cards in their hand."""

    name: Localized
    total: Localized
    backs: list[str]
    isWinner: bool


class MatchPanel(TypedDict):
    """Both players above the board. `dice` are the columns as they stand, and a `verdict` ends the match."""

    players: dict[Color, PlayerRow]
    dice: dict[Color, list[CountedDie]] | None
    caption: Localized
    verdict: Localized | None


class _EditorPage(TypedDict):
    draft: str
    title: Localized
    text: Localized | None
    snapshot: Snapshot
    rulesData: RulesData
    legalMoves: list[LegalMove]
    notes: list[Note]
    buttons: list[Button]
    sprites: dict[str, Localized]


class EditorPage(_EditorPage, total=False):
    """The data of an editor's page.

    The script treats `draft` as opaque, and sends it back with each action. It sends `autoAction` without waiting
    for the user, and `context` with each move. `text` is the record that can be saved. `boardSettings` are shown
    beside the board, and `settings` in the sidebar.
    """

    autoAction: dict[str, str]
    context: dict[str, str]
    isAnimated: bool
    arrows: list[Arrow]
    highlighted: list[str]
    tapError: Note  # explains why a tap made no move
    boardSettings: list[Setting]
    cardControls: dict[str, CardControls]
    settings: list[Setting]
    rounds: list[Button]  # the open round's is primary
    moves: list[Button]
    selectedMove: str
    standing: Localized
    matchPanel: MatchPanel
    hand: list[HandCard]
    hasHelp: bool
    warning: Localized
    textWarning: Localized  # says what the text lacks
