"""The command's English messages. In a help text, a paragraph that begins with \\b is not rewrapped."""

CATALOGUE = {
    # Help
    "help.apsaras": """Flying Apsaras, a board game by Roychen: replay, check and solve its records.

Exit status: 0, 1 for a finding in the input, 2 for a wrong call.

\b
Example:
  apsaras view""",
    "help.view": """Replay records and try puzzles in a browser. With no path, shows the examples.

\b
Example:
  apsaras view games --no-browser""",
    "help.check": """Replay every record, and report each bad one and each match's standing.

A folder means all its .aps files, and - means standard input.

\b
Example:
  apsaras check friday.aps""",
    "help.fmt": """Print records as canonical text in UTF-8, with every tag, comment, mark and variation.

\b
Examples:
  apsaras fmt --write games
  apsaras fmt --as blue adjourned.aps -o for-blue.aps""",
    "help.show": """Draw a position of a record, and print its text.

Without options: the first record's last position, or if it is a puzzle, its first.

\b
Example:
  apsaras show friday.aps --record 2 --ply 12 --as red""",
    "help.moves": """List the legal moves of a position, one per line.

\b
Example:
  apsaras moves "R1=pipa:1; blue; - / -; ? ? ? / dizi sheng yaogu paiban\"""",
    "help.rules": """Print the template for entering the cards and ranges of a printed game.

\b
Example:
  apsaras rules -o my-game.aps""",
    "help.review": """Show where rounds were won and lost, by what each player knew at the time.

It prints the records with marks, reasons and better lines. Your own notes stay.

\b
Example:
  apsaras review friday.aps -o reviewed.aps""",
    "help.solve": """Prove puzzles: all keys, the fewest turns, a main line, and why a puzzle is unsound.

The exit status is 0 only if every puzzle is proved sound. Records without a Goal are skipped.

\b
Example:
  apsaras solve puzzles.aps --time 60""",
    "help.selfplay": """Let two bots play, taking turns to start, and print the records.

\b
Example:
  apsaras selfplay --games 10 --seed 1 --blue greedy -o games.aps""",
    "help.mine": """Find sound puzzles in the main lines of records, and print each once.

\b
Example:
  apsaras mine games.aps --turns 2 -o puzzles.aps""",
    "help.stats": """Show the players' results, and statistics on starting, hiding, cards and steps.

Up to three files or folders are shown side by side. More are counted together.

\b
Example:
  apsaras stats old-deck.aps new-deck.aps""",
    "help.export": """Write the viewer and a file's records as one page that works offline.

\b
Example:
  apsaras export friday.aps -o friday.html --record 2""",
    # An option's help is "option.COMMAND.FLAG" if that key exists, or else the shared "option.FLAG".
    "option.help": "Show this message and exit.",
    "option.version": "Show the version and exit.",
    "option.lang": "The language; default: APSARAS_LANG, or the system's.",
    "option.json": "Print one line of JSON for each record.",
    "option.encoding": "Read files in this encoding, without guessing.",
    "option.rules": "A file of Deck, Wheel, Range and Options tags.",
    "option.as": "Leave out what that side may not know.",
    "option.record": "Which record of the file, from 1.",
    "option.jobs": "Processes to use; default: all cores.",
    "option.output": "Write to this file, in UTF-8.",
    "option.force": "Let -o replace a file.",
    "option.view.port": "If it is busy, a free one is used.",
    "option.view.no-browser": "Only print the address.",
    "option.fmt.write": "Rewrite each file, unless it has an error or a guessed encoding.",
    "option.fmt.check": "Only say which files are not in canonical form.",
    "option.words": "Write moves in English or in Chinese words.",
    "option.show.ply": "The position after N moves; 0 is the start.",
    "option.show.svg": "Print a picture in SVG instead.",
    "option.solve.time": "Give each puzzle S seconds.",
    "option.selfplay.games": "How many rounds to play.",
    "option.selfplay.seed": "The same seed gives the same records.",
    "option.selfplay.red": "Red's bot.",
    "option.selfplay.blue": "Blue's bot.",
    "option.selfplay.match": "Play N whole matches instead of N rounds.",
    "option.selfplay.max-plies": "Record a round as unfinished after this many moves.",
    "option.mine.turns": 'Find "wins in N" puzzles.',
    "option.stats.json": "Print one line of JSON for each FILE.",
    "option.solve.full": "Print each puzzle as a record with its full solution.",
    "option.review.turns": "How many turns ahead the proofs look; default: 3.",
    "option.mine.survives": 'Find "survives N" puzzles instead.',
    "option.mine.theme": "Only puzzles with this theme. Repeat it to ask for several at once.",
    "option.mine.difficulty": "Only this difficulty, 1 to 5. Repeat it to allow several.",
    "option.mine.no-duals": "Only puzzles with one right move at every turn of the main line.",
    "option.mine.time": "Give up on a position after S seconds.",
    "option.export.booklet": "Write puzzles, hints and solutions for printing instead.",
    "option.export.output": "The page to write.",
    "version": "apsaras, version {version}",
    # Any command
    "error": "error: {why}",
    "warning": "warning: {why}",
    "about.file": "{file}: {what}",
    "about.record": "{file}: record {number}: {what}",
    "records": "{count:,} {count:record|records}",
    "left-out": "{count:,} {count:record|records} with an error {count:is|are} left out of the result",
    "plies": "{count:,} {count:ply|plies}",
    "no-such-encoding": "{name} is not a text encoding; try gb18030, big5 or utf-16-le",
    "no-such-record": "the file has {records}",
    "empty-folder": "this folder has no .aps file",
    "reads-its-output": "the output goes to this very file, so it is not read",
    "no-rules": "this file has no Deck, Wheel, Range or Options tag, and no game; `apsaras rules` prints a template",
    "rules-left-out": "a second record begins on line {line}, after a * or with a repeated tag, "
    "and its {tags:and} will not be used",
    "matches-join": 'the file before this one ends with a match "{match}" too, '
    "so the result will read as one match; rename one if they are two",
    "worker-lost": "a worker process was killed, so the work is incomplete; what was finished is kept",
    "slips.enough": "To save time, the remaining errors are not searched for slips. "
    "To search a record, check it alone.",
    # Writing files
    "output.exists": "{file} exists; choose another name, or add --force to replace it",
    "output.is-input": "{file} is being read, and would be lost; choose another name",
    "output.no-folder": "there is no folder {folder}",
    "output.nothing": "nothing is written to {file}",
    "output.partial": "the work was cut short; what was finished is in {file}",
    "output.beside": "{file} is left as it was; what was finished is in {other}",
    "file.irregular": "this is not a regular file",
    "file.read-only": "the file is read-only",
    "file.half-written": "it could not be written completely; all its new text is in {draft}",
    # Operating system errors, in the system's usual English wording
    "os.ENOENT": "No such file or directory",
    "os.EACCES": "Permission denied",
    "os.EPERM": "Operation not permitted",
    "os.EISDIR": "Is a directory",
    "os.ENOTDIR": "Not a directory",
    "os.ENOSPC": "No space left on device",
    "os.EROFS": "Read-only file system",
    "os.ELOOP": "Too many levels of symbolic links",
    "os.ENAMETOOLONG": "File name too long",
    "os.EFBIG": "File too large",
    "os.EIO": "Input/output error",
    # check
    "check.ok": "ok, {plies}, {result}",
    "check.bad": "error on line {line}",
    "check.match": 'match "{match}": {standing}',
    "check.all-good": "{records}, none bad",
    "check.some-bad": "{records}, {bad:,} bad",
    # fmt
    "fmt.write-and-check": "use --write or --check, not both",
    "fmt.write-and-as": "--write with --as would erase cards and comments; write a new file with -o instead",
    "fmt.write-stdin": "--write needs a file, not standard input",
    "fmt.output-and-in-place": "-o cannot be used with --write or --check",
    "fmt.too-large": "once formatted: {why}",
    "fmt.has-errors": "has errors",
    "fmt.has-errors-left": "has errors, and is left as it was",
    "fmt.not-canonical": "is not in canonical form",
    "fmt.guessed": "left as it was, because its encoding is a guess; if its text looks right, add --encoding {guess}",
    "fmt.backup": "converting to UTF-8; the old file is kept as {backup}",
    "fmt.was-valid-utf-8": "warning: the old file was valid UTF-8 too; if the new one is garbled, use the backup",
    "fmt.changed": "left as it was, because it changed while it was being read",
    "fmt.rewritten": "rewritten",
    # show, moves
    "show.no-such-ply": "the record has {plies}",
    "show.goal": "goal: {goal}",
    "show.spoils": "this shows {apsaras:and}, which the solver must not see; add --as {side} to hide them",
    "moves.none": "no moves: {why}",
    # solve, selfplay, mine
    "seconds": "it must be a number of seconds, 0 or more",
    "solve.no-goal": "skipped, since it has no Goal tag",
    "solve.no-puzzle": 'there is no puzzle here: a puzzle has a Position and a Goal, like [Goal "red wins in 2"]',
    "solve.sound": "{goal}: sound",
    "solve.unsound": "{goal}: unsound",
    "solve.time": "{goal}: unknown, out of time",
    "solve.keys": "{count:key|keys}: {keys:spaces}",
    "solve.keys-so-far": "keys so far: {keys:spaces}",
    "solve.shortest": "shortest: {turns} {turns:turn|turns}",
    "solve.line": "main line: {line:spaces}",
    "solve.depth": "{goal}: unknown, too deep to search; try fewer turns",
    "solve.duals": "duals after {line:spaces}: {moves:spaces}",
    "solve.grade": "difficulty {difficulty}; themes: {themes:commas}",
    "solve.plain": "plain",
    "solve.variation": "the variation {line:spaces} at move {number} fails. {why} If intended, mark it with ?",
    "solve.full-and-json": "--full prints records, so it cannot be used with --json",
    "solve.progress": "solving",
    "review.progress": "reviewing",
    "flaw.no-key": "no first move meets the goal",
    "flaw.second-key": "a second key: {line:spaces}",
    "flaw.shorter-win": "a shorter win: {line:spaces}",
    "flaw.misses": "the solution's {move} does not meet the goal: {line:spaces}",
    "flaw.refuted": "the solution's {move} is refuted by {color}'s {reply}: {line:spaces}",
    "selfplay.progress": "playing",
    "mine.progress": "mining",
    "mine.unsettled": "{count:,} {count:position|positions} ran out of time",
    "mine.found": "found {count:,} {count:puzzle|puzzles}",
    # stats
    "stats.results": "won|drawn|lost|points",
    "stats.together": "{count} files together",
    "stats.rounds": "rounds",
    "stats.unfinished": "unfinished",
    "stats.median_plies": "plies, median",
    "stats.taken": "win rate (a draw counts half)",
    "stats.starter": "the starter",
    "stats.hiding": "who hides more",
    "stats.often": "how often",
    "stats.draws": "a draw",
    "stats.face_down": "face down",
    "stats.legend": "+/- and = are 95% margins; ? marks too few rounds to say anything.",
    "stats.legend.differ": "* marks a difference between the files that chance does not explain.",
    # view, export
    "view.other-port": "Port {port} is not free, so another is used.",
    "view.running": "The viewer is running. Ctrl+C stops it.",
    "export.over-records": "the page could overwrite records; choose a name like page.html",
    "export.booklet-and-as": "a booklet shows each puzzle as its solver sees it, so --as cannot be used with it",
    "export.errors": "Nothing is written. Fix the errors, or choose a good record with --record.",
    "export.flaw": "puzzle {number}: {flaw}",
}
