"""The mapping that holds a record's tags."""

from __future__ import annotations

from collections.abc import Mapping

from apsaras_core._model.frozen_dict import FrozenDict

from .._text.tag_names import KNOWN_TAGS_BY_LOWER_CASE


class Tags(FrozenDict[str, str]):
    """A record's tags, in the order written. Known names match in any letter case."""

    __slots__ = ()

    def __missing__(self, name: str) -> str:
        known = KNOWN_TAGS_BY_LOWER_CASE.get(name.lower(), name) if isinstance(name, str) else name
        if known == name:
            raise KeyError(name)
        return self[known]

    # A dict's own versions of these two do not call `__missing__`.
    get = Mapping.get  # type: ignore[assignment]
    __contains__ = Mapping.__contains__
