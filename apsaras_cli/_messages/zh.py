"""The command's Chinese, model-written. Click cannot wrap Chinese, so help texts bring their own line ends."""

CATALOGUE = {
    # Help
    "help.apsaras": """《飞天》是 Roychen 设计的桌游。本命令用来回放、检查和求解它的棋谱。

退出码：0 表示正常，1 表示输入有问题，2 表示命令写错了。

\b
示例：
  apsaras view""",
    "help.view": """在浏览器里回放棋谱、试解棋题。

不给路径时，显示自带的示例。

\b
示例：
  apsaras view games --no-browser""",
    "help.check": """检查每份棋谱，报告错误和每场比赛的总分。

文件夹代表其中的 .aps 文件，- 代表标准输入。

\b
示例：
  apsaras check friday.aps""",
    "help.fmt": """把棋谱整理成 UTF-8 的规范写法。

标签、注释、评注符号和变化都会保留。

着法默认写成英文；要写成中文，请加 --words zh。

\b
示例：
  apsaras fmt --write --words zh games
  apsaras fmt --words zh friday.aps -o 周五.aps""",
    "help.show": """画出棋谱中的一个局面，并给出它的文字写法。

不加选项时，画第一份棋谱最后的局面；如果是棋题，则画开始的局面。

\b
示例：
  apsaras show friday.aps --record 2 --ply 12 --as red""",
    "help.moves": """列出一个局面的合法着法，每行一手。

\b
示例：
  apsaras moves "R1=琵琶:1; blue; - / -; ? ? ? / 笛子 笙 腰鼓 拍板\"""",
    "help.rules": """输出一份模板，用来录入实体版的牌和奏乐范围。

\b
示例：
  apsaras rules -o 我的飞天.aps""",
    "help.review": """复盘：按每位棋手当时知道的信息，指出胜负的关键。

输出带有标记、理由和更好走法的棋谱。原有的注释都会保留。

\b
示例：
  apsaras review friday.aps -o reviewed.aps""",
    "help.solve": """证明棋题：给出正解和主线，或说明为什么不成立。

只有每道题都证明成立，退出码才是 0。没有 Goal 标签的棋谱会略过。

\b
示例：
  apsaras solve puzzles.aps --time 60""",
    "help.selfplay": """让两个电脑棋手轮流先手对下，并输出棋谱。

\b
示例：
  apsaras selfplay --games 10 --seed 1 --blue greedy -o games.aps""",
    "help.mine": """从棋谱的主线中找出成立的棋题。

\b
示例：
  apsaras mine games.aps --turns 2 -o puzzles.aps""",
    "help.stats": """统计棋手的成绩，以及先手、各张牌、舞步和暗牌的平衡性。

不超过三个文件或文件夹时并排显示，更多则合在一起统计。

\b
示例：
  apsaras stats old-deck.aps new-deck.aps""",
    "help.export": """把棋谱和查看器写成一个可以离线打开的网页。

\b
示例：
  apsaras export friday.aps -o friday.html --record 2""",
    "option.help": "显示本帮助并退出。",
    "option.version": "显示版本并退出。",
    "option.lang": "语言；默认取 APSARAS_LANG 或系统语言。",
    "option.json": "每份棋谱输出一行 JSON。",
    "option.encoding": "按这个编码读取文件，不作猜测。",
    "option.rules": "写有规则标签的文件。",
    "option.as": "略去这一方不该知道的内容。",
    "option.record": "文件中的第几份棋谱，从 1 数起。",
    "option.jobs": "使用的进程数；默认用所有核心。",
    "option.output": "以 UTF-8 写入这个文件。",
    "option.force": "允许 -o 覆盖已有的文件。",
    "option.view.port": "端口；如被占用，就另选一个。",
    "option.view.no-browser": "只输出网址，不打开浏览器。",
    "option.fmt.write": "改写原文件；有错或编码靠猜的不改。",
    "option.fmt.check": "只指出哪些文件不是规范写法。",
    "option.words": "用英文还是中文写着法。",
    "option.show.ply": "第 N 手之后的局面；0 是开始。",
    "option.show.svg": "改为输出 SVG 图片。",
    "option.solve.time": "每道题最多用 S 秒。",
    "option.selfplay.games": "下多少局。",
    "option.selfplay.seed": "种子相同，棋谱就相同。",
    "option.selfplay.red": "红方的电脑棋手。",
    "option.selfplay.blue": "蓝方的电脑棋手。",
    "option.selfplay.match": "下 N 场完整的比赛，而不是 N 局。",
    "option.selfplay.max-plies": "超过这么多手，就记为未下完。",
    "option.mine.turns": "寻找“N 手内获胜”的棋题。",
    "option.stats.json": "每个 FILE 输出一行 JSON。",
    "option.solve.full": "把每道题连同完整答案写成棋谱。",
    "option.review.turns": "证明时向前看多少手；默认是 3。",
    "option.mine.survives": "改为寻找“坚持 N 手”的棋题。",
    "option.mine.theme": "只要有这个主题的棋题。重复使用表示同时具备。",
    "option.mine.difficulty": "只要这个难度，1 到 5。可以重复使用。",
    "option.mine.no-duals": "只要主线上每一手都只有一个正解的棋题。",
    "option.mine.time": "一个局面超过 S 秒就略过。",
    "option.export.booklet": "改为输出供打印的棋题、提示和答案。",
    "option.export.output": "要写的网页。",
    "version": "apsaras，版本{version}",
    # Any command
    "error": "错误：{why}",
    "warning": "警告：{why}",
    "about.file": "{file}：{what}",
    "about.record": "{file}：第{number}份棋谱：{what}",
    "records": "{count:,}份棋谱",
    "left-out": "有{count:,}份棋谱有错，没有写进结果",
    "plies": "{count:,}手",
    "no-such-encoding": "{name}不是文字编码；可以试试 gb18030、big5 或 utf-16-le",
    "no-such-record": "文件里只有{records}",
    "empty-folder": "这个文件夹里没有 .aps 文件",
    "reads-its-output": "输出正写入这个文件，所以不读取它",
    "no-rules": "这个文件里既没有 Deck、Wheel、Range、Options 标签，也没有对局；apsaras rules 可以输出模板",
    "rules-left-out": "从第{line}行起是另一份棋谱（前面有 * 或标签重复了），其中的{tags:and}不会生效",
    "matches-join": "上一个文件的最后一场比赛也叫“{match}”，合在一起会被算作同一场；如果是两场，请给其中一场改名",
    "worker-lost": "有一个工作进程被终止了，工作没有做完；已完成的部分已经保留",
    "slips.enough": "为了节省时间，没有为每份棋谱查找笔误。单独检查有错的棋谱，就能找到它的笔误。",
    # Writing files
    "output.exists": "{file}已经存在；请换个名字，或加上 --force 来覆盖",
    "output.is-input": "{file}正被读取，覆盖就会丢失它；请换个名字",
    "output.no-folder": "没有{folder}这个文件夹",
    "output.nothing": "没有写入{file}",
    "output.partial": "工作没有做完；已完成的部分在{file}里",
    "output.beside": "{file}保持原样；已完成的部分在{other}里",
    "file.irregular": "这不是普通的文件",
    "file.read-only": "文件是只读的",
    "file.half-written": "没能完整写入；全部的新内容在{draft}里",
    # The system's errors
    "os.ENOENT": "没有这个文件或文件夹",
    "os.EACCES": "没有权限",
    "os.EPERM": "不允许这个操作",
    "os.EISDIR": "这是文件夹",
    "os.ENOTDIR": "这不是文件夹",
    "os.ENOSPC": "磁盘已满",
    "os.EROFS": "磁盘是只读的",
    "os.ELOOP": "符号链接绕成了圈",
    "os.ENAMETOOLONG": "文件名太长",
    "os.EFBIG": "文件太大",
    "os.EIO": "读写出错",
    # check
    "check.ok": "无误，{plies}，{result}",
    "check.bad": "第{line}行有错",
    "check.match": "比赛“{match}”：{standing}",
    "check.all-good": "共{records}，都没有错",
    "check.some-bad": "共{records}，{bad:,}份有错",
    # fmt
    "fmt.write-and-check": "--write 和 --check 只能用一个",
    "fmt.write-and-as": "--write 和 --as 一起用会抹掉牌名和注释；请用 -o 写入新文件",
    "fmt.write-stdin": "--write 需要文件，不能用标准输入",
    "fmt.output-and-in-place": "-o 不能和 --write 或 --check 一起用",
    "fmt.too-large": "整理之后：{why}",
    "fmt.has-errors": "有错",
    "fmt.has-errors-left": "有错，保持原样",
    "fmt.not-canonical": "不是规范写法",
    "fmt.guessed": "保持原样，因为它的编码是猜的；如果文字没有乱码，请加上 --encoding {guess}",
    "fmt.backup": "将转换成 UTF-8；原文件另存为{backup}",
    "fmt.was-valid-utf-8": "警告：原文件也是有效的 UTF-8；如果新文件出现乱码，请换回原文件",
    "fmt.changed": "保持原样，因为读取期间它被改动了",
    "fmt.rewritten": "已改写",
    # show, moves
    "show.no-such-ply": "这份棋谱只有{plies}",
    "show.goal": "目标：{goal}",
    "show.spoils": "图中亮出了解题者不该看到的{apsaras:and}；加上 --as {side} 就能隐藏",
    "moves.none": "没有着法：{why}",
    # solve, selfplay, mine
    "seconds": "应当是秒数，不能小于 0",
    "solve.no-goal": "没有 Goal 标签，已略过",
    "solve.no-puzzle": '这里没有棋题：棋题要有 Position 和 Goal 标签，例如 [Goal "红方2手内获胜"]',
    "solve.sound": "{goal}：成立",
    "solve.unsound": "{goal}：不成立",
    "solve.time": "{goal}：超时，没有结论",
    "solve.keys": "正解（{count}个）：{keys:spaces}",
    "solve.keys-so-far": "已找到的正解：{keys:spaces}",
    "solve.shortest": "最快：{turns}手",
    "solve.line": "主线：{line:spaces}",
    "solve.depth": "{goal}：手数太多，算不到底，没有结论；请减少手数",
    "solve.duals": "{line:spaces}之后还有别的走法：{moves:spaces}",
    "solve.grade": "难度{difficulty}；主题：{themes:commas}",
    "solve.plain": "无",
    "solve.variation": "第{number}回合的变着{line:spaces}不成立。{why}如果是有意的，请给它的第一手标上 ?。",
    "solve.full-and-json": "--full 输出的是棋谱，不能与 --json 同时使用",
    "solve.progress": "解题中",
    "review.progress": "复盘中",
    "flaw.no-key": "没有哪个第一手能达到目标",
    "flaw.second-key": "另一个正解：{line:spaces}",
    "flaw.shorter-win": "更快的胜法：{line:spaces}",
    "flaw.misses": "答案中的{move}达不到目标：{line:spaces}",
    "flaw.refuted": "答案中的{move}会被{color}的{reply}化解：{line:spaces}",
    "selfplay.progress": "对局中",
    "mine.progress": "寻找棋题",
    "mine.unsettled": "有{count:,}个局面求解超时",
    "mine.found": "找到{count:,}道棋题",
    # stats
    "stats.results": "胜|平|负|得失分",
    "stats.together": "{count}个文件合计",
    "stats.rounds": "局数",
    "stats.unfinished": "未下完",
    "stats.median_plies": "手数中位数",
    "stats.taken": "得分率（平局算一半）",
    "stats.starter": "先手",
    "stats.hiding": "暗牌较多的一方",
    "stats.often": "出现的比例",
    "stats.draws": "平局",
    "stats.face_down": "背面朝上",
    "stats.legend": "+/- 和 = 是 95% 的误差范围；? 表示局数太少，说明不了问题。",
    "stats.legend.differ": "* 表示文件之间的差别不像是偶然。",
    # view, export
    "view.other-port": "端口{port}被占用了，已另选一个。",
    "view.running": "查看器正在运行，按 Ctrl+C 停止。",
    "export.over-records": "网页会覆盖棋谱；请取 page.html 这样的名字",
    "export.booklet-and-as": "题集总是按解题者的视角画，所以不能和 --as 一起用",
    "export.errors": "没有写入任何内容。请改正错误，或用 --record 选一份无误的棋谱。",
    "export.flaw": "第{number}题：{flaw}",
}
