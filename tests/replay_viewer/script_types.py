"""Makes the scripts' types from the page data's. Run after a change: python -m tests.replay_viewer.script_types"""

import enum
import inspect
import json
import types
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from apsaras_core import Cell
from replay_viewer._data import shapes
from replay_viewer._html.assets import PACKAGE

TARGET = PACKAGE / "static" / "shapes.js"
HEAD = "// Types only, made from _data/shapes.py by: python -m tests.replay_viewer.script_types\n"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", types.NoneType: "null"}


def literals(values):
    return " | ".join(map(json.dumps, values))


def spelled(kind):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is None:
        return PLAIN.get(kind, kind.__name__)
    if origin is Literal:
        return literals(arguments)
    parts = [spelled(each) for each in arguments]
    if origin in (Union, types.UnionType):
        return " | ".join(parts)
    return {list: "ReadonlyArray<{}>", dict: "Record<{}>", tuple: "[{}]"}[origin].format(", ".join(parts))


def typedef(name, kind):
    if kind is Cell:
        return "/** @typedef {[number, number]} Cell */\n"
    if issubclass(kind, enum.Enum):
        return f"/** @typedef {{{literals(each.value for each in kind)}}} {name} */\n"
    fields = [
        f"@property {{{spelled(hint)}}} {key if key in kind.__required_keys__ else f'[{key}]'}"
        for key, hint in get_type_hints(kind).items()
    ]
    lines = [*filter(None, [kind.__doc__]), f"@typedef {{object}} {name}", *fields]
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */\n"


def text():
    typedefs = [
        typedef(name, kind)
        for name, kind in vars(shapes).items()
        if inspect.isclass(kind) and not name.startswith("_")
        if is_typeddict(kind) or kind is Cell or issubclass(kind, enum.Enum)
    ]
    return "\n".join([HEAD, *typedefs, "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(text(), encoding="utf-8", newline="\n")
