"""The scripts as one, since a page on disk may not load modules. Each module keeps a scope of its own.

This reads no more JavaScript than it must. It knows these forms, at the start of a line, and refuses all others:

    import { a, b } from "./relative.js";
    export const a        export function a        export async function a        export class A
"""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Mapping

_NAME = r"[A-Za-z_$][\w$]*"
_PARTS = re.compile(
    rf"""
      ^[ ]*(?://[^\n]*|/\*.*?\*/)  # a comment that begins its line may say anything
    | ^import[ ]\{{(?P<names>\s*{_NAME}(?:,\s*{_NAME})*,?\s*)\}}[ ]from[ ]"(?P<path>\.\.?/[\w./-]+)";$
    | ^export[ ](?=(?:const|function|async[ ]function|class)[ ](?P<exported>{_NAME}))
    | (?P<unknown>(?<![\w$])(?:import|export)(?![\w$]))
    """,
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
_ENDS_THE_ELEMENT = re.compile("</script|<!--", re.IGNORECASE)


class BundleError(Exception):
    """A script is written in a way that would not work in an exported page."""


def bundle(entry: str, sources: Mapping[str, str]) -> str:
    """The module `entry` after all that it imports, as the text of one `<script type="module">`."""
    exports: dict[str, list[str]] = {}
    scopes: list[str] = []

    def add(module: str, importers: tuple[str, ...]) -> None:
        imports, own, body = _taken_apart(module, sources[module])
        for path, names in imports:
            if path not in sources:
                raise BundleError(f"{module} imports {path}, which does not exist")
            if path in (*importers, module):
                raise BundleError(f"imports go in a circle: {' -> '.join((*importers, module, path))}")
            if path not in exports:
                add(path, (*importers, module))
            if missing := [name for name in names if name not in exports[path]]:
                raise BundleError(f"{module} imports {', '.join(missing)}, which {path} does not export")
        exports[module] = own
        parameters = ", ".join(f"{{ {', '.join(names)} }}" for _, names in imports)
        arguments = ", ".join(_slot(path) for path, _ in imports)
        scope = f"async ({parameters}) => {{\n{body}\nreturn {{ {', '.join(own)} }};\n}}"
        scopes.append(f"{_slot(module)} = await ({scope})({arguments});\n")

    add(entry, ())
    return "const bundled = {};\n" + "".join(scopes)


def _slot(module: str) -> str:
    return f"bundled[{json.dumps(module)}]"


def _taken_apart(module: str, source: str) -> tuple[list[tuple[str, list[str]]], list[str], str]:
    """A module's imports as (path, names), the names that it exports, and its text without either keyword."""
    imports: list[tuple[str, list[str]]] = []
    exports: list[str] = []

    def refusal(found: re.Match[str]) -> BundleError:
        index = source.count("\n", 0, found.start())
        line = source.split("\n")[index].strip()
        return BundleError(f"{module}, line {index + 1}, cannot go into an exported page: {line}")

    def take(part: re.Match[str]) -> str:
        if part["unknown"]:
            raise refusal(part)
        if part["path"]:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), part["path"]))
            imports.append((path, re.findall(_NAME, part["names"])))
        elif part["exported"]:
            exports.append(part["exported"])
        else:
            return part[0]
        return ""

    if found := _ENDS_THE_ELEMENT.search(source):
        raise refusal(found)
    return imports, exports, _PARTS.sub(take, source)
