"""The JSON that the scripts receive. `make lint` generates their types, static/schema.d.ts, from these classes."""

from __future__ import annotations

from typing import Literal, TypedDict

from apsaras_core import Cell, Color, Step


class Localized(TypedDict):
    """One thing in both languages: a sentence, a name, or a drawing's SVG."""

    en: str
    zh: str


# ---- What lies on a table


class _SceneCard(TypedDict):
    name: str
    color: Color
    cell: Cell
    face: str
    die: str
    label: Localized


class SceneCard(_SceneCard, total=False):
    """An apsara on the table. `face` and `die` are keys of sprites; only an unknown card has `candidates`."""

    candidates: list[Localized]


class CountedDie(TypedDict):
    """A die at the end. `values` has two values if a hidden card may make it a 6."""

    values: list[int]
    winsColumn: bool


class Ending(TypedDict):
    """How a round ended. One that stopped early has no dice."""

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
    """A position. `lead` is red's least, mean and greatest lead if the round ended here; `wheelMarks` lie on the wheel."""

    scoreIfEnded: Localized
    ending: Ending
    caveat: Localized


class DieChange(TypedDict):
    name: str
    byMusic: bool
    die: str


class MoveAnimation(TypedDict):
    """What a placement or a dance does, to be acted out or drawn as an arrow. `range` are the cells to light."""

    apsara: str
    step: Step | None
    start: Cell
    end: Cell
    range: list[Cell]
    target: Cell | None
    dice: list[DieChange]


class MoveData(TypedDict):
    """A move: its canonical `text`, as it is `written` and `description` in each language, and its deed unless a pass."""

    text: str
    written: Localized
    description: Localized
    color: Color
    animation: MoveAnimation | None


class Snapshot(TypedDict):
    """A scene, and the move that led to it unless it is the start."""

    scene: Scene
    move: MoveData | None


class RulesData(TypedDict):
    """What all scenes under one set of rules share. `wheel` and `ranges` are keys of sprites."""

    wheel: str
    ranges: str
    rulesTags: str


class _Choice(TypedDict):
    kind: Literal[
        "card", "orientation", "cell", "pass", "dancer", "step", "target", "no-music", "apsara", "side"
    ]
    label: Localized


class Choice(_Choice, total=False):
    """One of the choices that make a move. It is tapped on its `cell` or `apsara`; a step may go some `direction`."""

    apsara: str
    cell: Cell
    direction: Cell


class LegalMove(TypedDict):
    text: str
    choices: list[Choice]


# ---- A record


class Judgement(TypedDict):
    """What the review found in a move, and whether that is `proved` or estimated."""

    reason: Localized
    proved: bool


class _ReplayNode(Snapshot):
    parent: str | None
    next: str | None
    depth: int


class ReplayNode(_ReplayNode, total=False):
    """A moment of a story. `depth` is the moves up to it; `chance` is red's; `alternatives` stand in for its move."""

    mark: str
    comments: list[Localized]
    commentsBefore: list[Localized]
    commentsAfter: list[Localized]
    alternatives: list[str]
    judgement: Judgement
    better: str
    chance: float


class PuzzleInfo(TypedDict):
    """What a puzzle asks. Its `key` is the same wherever the puzzle is met."""

    key: str
    goal: Localized
    instruction: Localized


class Replay(TypedDict):
    """A record through someone's eyes, with its stops by place. Of a long one it is the part around `initialNode`."""

    viewpoint: str
    hidesSpoilers: bool
    nodes: dict[str, ReplayNode]
    order: list[str]
    initialNode: str
    length: int
    isComplete: bool
    mistakes: list[str]
    isReviewed: bool
    result: Localized
    tags: list[tuple[str, Localized]]
    publicTags: list[tuple[str, Localized]]
    puzzle: PuzzleInfo | None
    solverNote: Localized | None
    rulesData: RulesData


class Problem(TypedDict):
    """An error or a warning. One that `isWithheld` would give a puzzle away."""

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
    """The standing `before` and `after` this round, and links as far as the next one."""

    name: Localized
    before: Localized
    after: Localized
    rounds: list[RoundLink]


class RecordInfo(TypedDict):
    """What a record's page shows around the story, served or exported."""

    title: Localized
    chapter: Localized | None
    difficulty: int | None
    players: dict[Color, Localized | None]
    errors: list[Problem]
    warnings: list[Problem]
    match: MatchSummary | None
    nextPuzzle: str | None
    viewpoints: list[str]


class FileVersion(TypedDict):
    """Where a record is now. Its `fingerprint` finds it again after the file has changed."""

    name: str
    version: str
    isUpload: bool
    url: str
    fingerprint: str


class RecordPage(TypedDict):
    """A record as it is on show. It has no story if not even its start is known, and no file in an export."""

    info: RecordInfo
    replay: Replay | None
    file: FileVersion | None
    sprites: dict[str, Localized]


class ExportedRecord(TypedDict):
    """A record with every story that its page can show: one for each pair of eyes, and a puzzle's start."""

    info: RecordInfo
    defaultViewpoint: str
    replays: dict[str, Replay]


class Export(TypedDict):
    records: list[ExportedRecord]
    sprites: dict[str, Localized]


# ---- Answers to what the user does


class Verdict(TypedDict):
    """How an attempt stands. A wrong one went wrong after its first `correctMoves` moves."""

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
    """The moves that the user has made, and those that may follow. An attempt at a puzzle has a `verdict`."""

    verdict: Verdict


class Hint(TypedDict, total=False):
    """Words, with the `apsara` to look at or the whole `animation`."""

    text: Localized
    apsara: str
    animation: MoveAnimation


class Soundness(TypedDict):
    """What the solver finds wrong with a puzzle, if anything."""

    isUnsolvable: bool
    solverNote: Localized | None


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


class Button(TypedDict):
    """A button. Its `action` goes back to the server as it is."""

    id: str
    label: Localized
    action: dict[str, str]
    isPrimary: bool


class Setting(TypedDict):
    """One of some `options`, each a value with its label; or, if there are none, a text to type."""

    name: str
    label: Localized
    value: str
    options: list[tuple[str, Localized]]


class Note(TypedDict):
    kind: Literal["plain", "good", "bad"]
    text: Localized


class CardControls(TypedDict):
    """What is at hand while a card is chosen. Its `notes`, if it has any, stand in for the page's plain ones."""

    settings: list[Setting]
    buttons: list[Button]
    notes: list[Note]


class Arrow(TypedDict):
    """A move to draw as an arrow."""

    animation: MoveAnimation
    kind: Literal["good", "bad"]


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
    """A draft as it is on show. The page keeps the `draft` unread, and sends it back with each act.

    It asks for the act `autoAction` by itself. `text` is what can be saved; `boardSettings` are the settings beside the board.
    """

    autoAction: dict[str, str]
    isAnimated: bool
    arrows: list[Arrow]
    highlighted: list[str]
    tapError: Note  # why a tap made no move
    boardSettings: list[Setting]
    cardControls: dict[str, CardControls]
    settings: list[Setting]
    moves: list[Button]
    selectedMove: str
    standing: Localized
