"""What programs may rely on. A line of public_api.txt that is no longer true is a broken promise."""

import enum
import inspect
from pathlib import Path
from typing import Protocol

import apsaras_cli
import apsaras_core
import notation
import replay_viewer
from apsaras_cli._main import apsaras

PINNED = Path(__file__).with_name("public_api.txt")
MODULES = (
    apsaras_core,
    apsaras_core.messages,
    apsaras_core.search,
    notation,
    notation.draw,
    replay_viewer,
    apsaras_cli,
)


def parameters(name, function):
    """A line for each parameter, so that a new optional one adds a line and changes none."""
    signature = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield f"{name} requires ({', '.join(each.name for each in signature if each.default is each.empty)})"
    for index, each in enumerate(signature):
        yield f"{name} takes {each.name}" + ("" if each.kind is each.KEYWORD_ONLY else f" at {index}")


def members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{each.name} = {each.value}" for each in kind)
    elif inspect.isfunction(kind.__init__) and Protocol not in kind.__bases__:
        yield from parameters(name, kind)
    own = [base for base in kind.__mro__ if base.__module__.startswith(("apsaras_core", "notation"))]
    for member in sorted({member for base in own for member in vars(base) if not member.startswith("_")}):
        value = inspect.getattr_static(kind, member, None)
        if inspect.isfunction(value) or isinstance(value, staticmethod):
            yield from parameters(f"{name}.{member}", getattr(kind, member))
        elif not (issubclass(kind, enum.Enum) and member in kind.__members__):
            yield f"{name}.{member}"


def surface():
    for package in MODULES:
        for name in package.__all__:
            value, name = getattr(package, name), f"{package.__name__}.{name}"
            yield name
            if inspect.isclass(value):
                yield from members(name, value)
            elif inspect.isfunction(value):
                yield from parameters(name, value)
    yield from (
        f"notation.NotationError.{name}" for name in vars(notation.NotationError("", "")) if name[0] != "_"
    )
    yield from (f"error code {code}" for code in notation.ERROR_CODES)
    yield from (f"bot {name}" for name in apsaras_core.search.BOTS)
    for name, command in apsaras.commands.items():
        for parameter in command.params:
            required = " (required)" * parameter.required
            flags = parameter.opts if parameter.param_type_name == "option" else ["ARGUMENT"]
            yield from (f"apsaras {name} {flag}{required}" for flag in flags)
    routes = (rule.rule for rule in replay_viewer.create_app().url_map.iter_rules())
    yield from (f"route {route}" for route in routes if not route.startswith(("/_/", "/static/")))


def test_nothing_public_is_broken():
    assert sorted(set(PINNED.read_text().splitlines()) - set(surface())) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(set(surface()) - set(PINNED.read_text().splitlines())) == []
