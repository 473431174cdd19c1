"""Writes the page data's TypedDicts as TypeScript declarations. `make lint` runs this before it checks the scripts."""

import enum
import inspect
import json
import types
from pathlib import Path
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from apsaras_core import Cell
from replay_viewer._data import schema

TARGET = Path(schema.__file__).parents[1] / "static" / "schema.d.ts"
HEADER = "// Generated from _data/schema.py by `make lint`. Do not edit.\n"
LOCALIZED = "export type Localized = Record<string, string>;\n"
PRIMITIVES = {str: "string", int: "number", float: "number", bool: "boolean", types.NoneType: "null"}


def union_of_literals(values):
    return " | ".join(map(json.dumps, values))


def type_expression(hint):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is None:
        return PRIMITIVES.get(hint, hint.__name__)
    if origin is Literal:
        return union_of_literals(arguments)
    parts = [type_expression(each) for each in arguments]
    if origin in (Union, types.UnionType):
        return " | ".join(parts)
    return {list: "ReadonlyArray<{}>", dict: "Record<{}>", tuple: "[{}]"}[origin].format(", ".join(parts))


def definition(cls):
    if cls is Cell:
        return "[number, number]"
    if issubclass(cls, enum.Enum):
        return union_of_literals(each.value for each in cls)
    fields = [
        f"  {key}{'' if key in cls.__required_keys__ else '?'}: {type_expression(hint)};\n"
        for key, hint in get_type_hints(cls).items()
    ]
    return "{\n" + "".join(fields) + "}"


if __name__ == "__main__":
    declarations = [
        f"/** {cls.__doc__ or name} */\nexport type {name} = {definition(cls)};\n"
        for name, cls in inspect.getmembers(schema, inspect.isclass)
        if not name.startswith("_") and (is_typeddict(cls) or cls is Cell or issubclass(cls, enum.Enum))
    ]
    TARGET.write_text("\n".join([HEADER, LOCALIZED, *declarations]), encoding="utf-8")
