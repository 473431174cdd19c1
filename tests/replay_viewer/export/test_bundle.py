import subprocess

import pytest

from replay_viewer._export.bundle import BundleError, bundle

LIBRARY = {"lib/a.js": "export const a = 1;\nconst hidden = 2;\n"}


def test_modules_run_once_in_order_and_keep_their_own_names(node):
    sources = {
        "main.js": 'import {\n  left,\n  Box,\n} from "./lib/left.js";\nimport { right } from "./right.js";\n'
        'const name = "main";\nconsole.log(name, left(), await right(), new Box().size);',
        "lib/left.js": 'import { base } from "../base.js";\nconst name = "left";\n'
        "export function left() { return name + base; }\nexport class Box { size = 3; }",
        "right.js": 'import { base } from "./base.js";\nconst name = "right", bundled = 1;\n'
        "export async function right() { return name + (base + bundled); } // no line end",
        "base.js": '// export default\n/**\n * @import { A } from "./nowhere.js"\n */\n'
        'console.log("base");\nexport const base = 1;',
        "unused.js": "export default 1;",
    }
    script = bundle("main.js", sources)
    run = subprocess.run([node, "--input-type=module"], input=script, capture_output=True, text=True)
    assert run.stdout.splitlines() == ["base", "main left1 right2 3"], run.stderr


@pytest.mark.parametrize(
    "line",
    [
        "import { a } from './lib/a.js';",
        'import { a } from "./lib/a.js"',
        'import {a} from"./lib/a.js";',
        '  import { a } from "./lib/a.js";',
        '/* why */ import { a } from "./lib/a.js";',
        'import { a as b } from "./lib/a.js";',
        'import a from "./lib/a.js";',
        'import * as all from "./lib/a.js";',
        'import "./lib/a.js";',
        'import { a } from "a-package";',
        'const late = await import("./lib/a.js");',
        "const here = import.meta.url;",
        "export default 1;",
        "export let changing = 1;",
        "export const { x, y } = point;",
        "export function* each() {}",
        "const x = 1; export { x };",
        'export { a } from "./lib/a.js";',
        'export * from "./lib/a.js";',
        'const end = "</SCRIPT>";',
        "// <!-- a comment",
    ],
)
def test_any_other_form_is_refused_with_its_line(line):
    with pytest.raises(BundleError) as refusal:
        bundle("main.js", {"main.js": f"// first\n{line}\n", **LIBRARY})
    assert str(refusal.value) == f"main.js, line 2, cannot go into an exported page: {line.strip()}"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ('import { a } from "./a.js";', "imports a.js, which does not exist"),
        ('import { a, hidden } from "./lib/a.js";', "imports hidden, which lib/a.js does not export"),
        ('import { back } from "./back.js";', "circle: main.js -> back.js -> main.js"),
    ],
)
def test_an_import_that_cannot_be_met_is_refused(source, reason):
    with pytest.raises(BundleError, match=reason):
        bundle("main.js", {"main.js": source, "back.js": 'import { x } from "./main.js";', **LIBRARY})
