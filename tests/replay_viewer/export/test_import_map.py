from urllib.parse import unquote

from replay_viewer._export.import_map import import_map


def embedded_sources(sources):
    urls = import_map("main.js", sources)["imports"]
    return {name: unquote(url.removeprefix("data:text/javascript,")) for name, url in urls.items()}


def test_only_imported_modules_are_embedded_and_their_imports_use_the_maps_names():
    sources = {
        "main.js": 'import {\n  a,\n} from "./lib/a.js";\n/** @import { T } from "./types.js" */',
        "lib/a.js": 'import { b } from "../b.js";\nimport "./a.js";',
        "b.js": 'export const b = "./not-a-module.js";',
        "unused.js": "",
    }
    assert embedded_sources(sources) == {
        "main.js": 'import {\n  a,\n} from "lib/a.js";\n/** @import { T } from "./types.js" */',
        "lib/a.js": 'import { b } from "b.js";\nimport "lib/a.js";',
        "b.js": sources["b.js"],
    }


def test_a_source_can_end_neither_its_url_nor_the_script_element():
    sources = {"main.js": '// <!-- 飞\n"</script>#%41";'}
    assert embedded_sources(sources) == sources
    assert not set("<#\n") & set(import_map("main.js", sources)["imports"]["main.js"])
