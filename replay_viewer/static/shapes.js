// Types only, made from _data/shapes.py by: python -m tests.replay_viewer.script_types

/** @typedef {[number, number]} Cell */

/** @typedef {"red" | "blue"} Color */

/** @typedef {"spin" | "diagonal" | "leap" | "straight" | "rest"} Step */

/**
 * One thing in both languages: a sentence, a name, or a drawing's SVG.
 * @typedef {object} Words
 * @property {string} en
 * @property {string} zh
 */

/**
 * An apsara on the table. `face` and `die` are keys of sprites; only an unknown card has `candidates`.
 * @typedef {object} Figure
 * @property {string} name
 * @property {Color} color
 * @property {Cell} cell
 * @property {string} face
 * @property {string} die
 * @property {Words} label
 * @property {ReadonlyArray<Words>} [candidates]
 */

/**
 * A die at the end. `counts` has two values if a hidden card may make it a 6.
 * @typedef {object} CountedDie
 * @property {ReadonlyArray<number>} counts
 * @property {boolean} scores
 */

/**
 * How a round ended. One that stopped early has no dice.
 * @typedef {object} Ending
 * @property {Words} headline
 * @property {Words} facts
 * @property {Record<Color, ReadonlyArray<CountedDie>> | null} dice
 */

/**
 * A position. `lead` is red's least, mean and greatest lead if the round ended here; `marks` lie on the wheel.
 * @typedef {object} Scene
 * @property {string} text
 * @property {ReadonlyArray<Figure>} cards
 * @property {Color} mover
 * @property {"place" | "dance" | "over"} phase
 * @property {Words} status
 * @property {Record<Color, Words>} players
 * @property {string} marks
 * @property {[number, number, number]} lead
 * @property {Words} [ifEnded]
 * @property {Ending} [ending]
 * @property {Words} [caveat]
 */

/**
 * @typedef {object} DieRoll
 * @property {string} name
 * @property {boolean} byMusic
 * @property {string} die
 */

/**
 * What a placement or a dance does, to be acted out or drawn as an arrow. `reach` are the cells to light.
 * @typedef {object} Deed
 * @property {string} apsara
 * @property {Step | null} step
 * @property {Cell} start
 * @property {Cell} end
 * @property {ReadonlyArray<Cell>} reach
 * @property {Cell | null} target
 * @property {ReadonlyArray<DieRoll>} dice
 */

/**
 * A move: its canonical `text`, as it is `written` and `said` in each language, and its deed unless a pass.
 * @typedef {object} Played
 * @property {string} text
 * @property {Words} written
 * @property {Words} said
 * @property {Color} color
 * @property {Deed | null} deed
 */

/**
 * A scene, and the move that led to it unless it is the start.
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {Played | null} move
 */

/**
 * What all scenes under one set of rules share. `wheel` and `ranges` are keys of sprites.
 * @typedef {object} Backdrop
 * @property {string} wheel
 * @property {string} ranges
 * @property {string} rulesTags
 */

/**
 * One of the choices that make a move. It is tapped on its `cell` or `apsara`; a step may go some `way`.
 * @typedef {object} Choice
 * @property {"card" | "lying" | "cell" | "pass" | "dancer" | "step" | "target" | "silence" | "apsara" | "side"} kind
 * @property {Words} label
 * @property {string} [apsara]
 * @property {Cell} [cell]
 * @property {Cell} [way]
 */

/**
 * @typedef {object} LegalMove
 * @property {string} text
 * @property {ReadonlyArray<Choice>} choices
 */

/**
 * What the review found in a move, and whether that is `proved` or estimated.
 * @typedef {object} Judgement
 * @property {Words} reason
 * @property {boolean} proved
 */

/**
 * A moment of a story. `count` is the moves up to it; `chance` is red's; `rivals` stand in for its move.
 * @typedef {object} Stop
 * @property {Scene} scene
 * @property {Played | null} move
 * @property {string | null} parent
 * @property {string | null} next
 * @property {number} count
 * @property {string} [mark]
 * @property {ReadonlyArray<Words>} [comments]
 * @property {ReadonlyArray<Words>} [before]
 * @property {ReadonlyArray<Words>} [after]
 * @property {ReadonlyArray<string>} [rivals]
 * @property {Judgement} [judgement]
 * @property {string} [better]
 * @property {number} [chance]
 */

/**
 * What a puzzle asks. Its `key` is the same wherever the puzzle is met.
 * @typedef {object} Task
 * @property {string} key
 * @property {Color} color
 * @property {Words} goal
 * @property {Words} instruction
 */

/**
 * A record through someone's eyes, with its stops by place. Of a long one it is the part around `landing`.
 * @typedef {object} Story
 * @property {string} eyes
 * @property {boolean} isVeiled
 * @property {Record<string, Stop>} nodes
 * @property {ReadonlyArray<string>} order
 * @property {string} landing
 * @property {number} length
 * @property {boolean} isWhole
 * @property {ReadonlyArray<string>} mistakes
 * @property {boolean} isReviewed
 * @property {Words} result
 * @property {ReadonlyArray<[string, Words]>} tags
 * @property {ReadonlyArray<[string, Words]>} plainTags
 * @property {Task | null} task
 * @property {Words | null} finding
 * @property {Backdrop} backdrop
 */

/**
 * An error or a warning. One that `isWithheld` would give a puzzle away.
 * @typedef {object} Problem
 * @property {number} line
 * @property {number} column
 * @property {Words} text
 * @property {Words | null} advice
 * @property {string} excerpt
 * @property {boolean} isWithheld
 */

/**
 * @typedef {object} RoundLink
 * @property {string} url
 * @property {Words} label
 * @property {boolean} current
 */

/**
 * The standing `before` and `after` this round, and links as far as the next one.
 * @typedef {object} MatchSummary
 * @property {Words} name
 * @property {Words} before
 * @property {Words} after
 * @property {ReadonlyArray<RoundLink>} rounds
 */

/**
 * What a record's page shows around the story, served or exported.
 * @typedef {object} About
 * @property {Words} title
 * @property {Words | null} chapter
 * @property {number | null} difficulty
 * @property {Record<Color, Words | null>} players
 * @property {ReadonlyArray<Problem>} errors
 * @property {ReadonlyArray<Problem>} warnings
 * @property {MatchSummary | null} match
 * @property {string | null} nextPuzzle
 * @property {ReadonlyArray<string>} allEyes
 */

/**
 * Where a record is now. Its `identity` finds it again after the file has changed.
 * @typedef {object} FileVersion
 * @property {string} key
 * @property {string} name
 * @property {string} version
 * @property {boolean} isUpload
 * @property {string} url
 * @property {string} identity
 */

/**
 * A record as it is on show. It has no story if not even its start is known, and no file in an export.
 * @typedef {object} RecordPage
 * @property {About} about
 * @property {Story | null} story
 * @property {FileVersion | null} file
 * @property {Record<string, Words>} sprites
 */

/**
 * A record with every story that its page can show: one for each pair of eyes, and a puzzle's start.
 * @typedef {object} ExportedRecord
 * @property {About} about
 * @property {string} firstEyes
 * @property {Record<string, Story>} stories
 */

/**
 * @typedef {object} Export
 * @property {ReadonlyArray<ExportedRecord>} records
 * @property {Record<string, Words>} sprites
 */

/**
 * How an attempt stands. A wrong one went wrong after its first `good` moves.
 * @typedef {object} Verdict
 * @property {"ask" | "right" | "solved" | "wrong" | "unknown"} kind
 * @property {Words} text
 * @property {Words} turnsLeft
 * @property {number} good
 */

/**
 * The moves that the user has made, and those that may follow. An attempt at a puzzle has a `verdict`.
 * @typedef {object} TriedLine
 * @property {ReadonlyArray<Moment>} nodes
 * @property {ReadonlyArray<LegalMove>} legalMoves
 * @property {string} record
 * @property {Record<string, Words>} sprites
 * @property {Verdict} [verdict]
 */

/**
 * Words, with the `apsara` to look at or the whole `deed`.
 * @typedef {object} Hint
 * @property {Words} [text]
 * @property {string} [apsara]
 * @property {Deed} [deed]
 */

/**
 * What the solver finds wrong with a puzzle, if anything.
 * @typedef {object} Soundness
 * @property {boolean} isHopeless
 * @property {Words | null} finding
 */

/**
 * The answer while a search goes on.
 * @typedef {object} Progress
 * @property {number} done
 * @property {number | null} total
 */

/**
 * Changes whenever the files do. The whole list also has its `count`, once all is read.
 * @typedef {object} Version
 * @property {string} version
 * @property {number | null} [count]
 */

/**
 * A button. Its `act` goes back to the server as it is.
 * @typedef {object} Action
 * @property {string} id
 * @property {Words} label
 * @property {Record<string, string>} act
 * @property {boolean} isPrimary
 */

/**
 * One of some `options`, each a value with its label; or, if there are none, a text to type.
 * @typedef {object} Setting
 * @property {string} name
 * @property {Words} label
 * @property {string} value
 * @property {ReadonlyArray<[string, Words]>} options
 */

/**
 * @typedef {object} Note
 * @property {"plain" | "good" | "bad"} kind
 * @property {Words} text
 */

/**
 * What is at hand while a card is chosen. Its `notes`, if it has any, stand in for the page's plain ones.
 * @typedef {object} CardControls
 * @property {ReadonlyArray<Setting>} settings
 * @property {ReadonlyArray<Action>} actions
 * @property {ReadonlyArray<Note>} notes
 */

/**
 * A move to draw as an arrow.
 * @typedef {object} Advice
 * @property {Deed} deed
 * @property {"good" | "bad"} kind
 */

/**
 * A draft as it is on show. The page keeps the `draft` unread, and sends it back with each act.

    It asks for the act `next` by itself. `text` is what can be saved; `atHand` are the settings beside the board.
    
 * @typedef {object} DraftPage
 * @property {string} draft
 * @property {Words} title
 * @property {Words | null} text
 * @property {Moment} moment
 * @property {Backdrop} backdrop
 * @property {ReadonlyArray<LegalMove>} legalMoves
 * @property {ReadonlyArray<Note>} notes
 * @property {ReadonlyArray<Action>} actions
 * @property {Record<string, Words>} sprites
 * @property {Record<string, string>} [next]
 * @property {boolean} [isActed]
 * @property {ReadonlyArray<Advice>} [arrows]
 * @property {ReadonlyArray<string>} [pointed]
 * @property {Note} [refusal]
 * @property {ReadonlyArray<Setting>} [atHand]
 * @property {Record<string, CardControls>} [ofCards]
 * @property {ReadonlyArray<Setting>} [settings]
 * @property {ReadonlyArray<Action>} [moves]
 * @property {string} [visited]
 * @property {Words} [standing]
 */

export {};
