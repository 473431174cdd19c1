"""The mapping that holds a record's tags."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NoReturn

from .._text.tag_names import KNOWN_TAGS_BY_LOWER_CASE


class Tags(dict[str, str]):
    """A record's tags, in the order written. They cannot be changed, and known names match in any letter case."""

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a record's tags cannot be changed; use attrs.evolve(record, tags=...)")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Tags, (dict(self),)

    def __missing__(self, name: str) -> str:
        known = KNOWN_TAGS_BY_LOWER_CASE.get(name.lower(), name) if isinstance(name, str) else name
        if known == name:
            raise KeyError(name)
        return self[known]

    # A dict's own versions of these two do not call `__missing__`.
    get = Mapping.get  # type: ignore[assignment]
    __contains__ = Mapping.__contains__
