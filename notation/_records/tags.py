"""The mapping that holds a record's tags."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import attrs

from .._text.tag_names import BY_SPELLING


@attrs.frozen(eq=False, repr=False)
class Tags(Mapping[str, str]):
    """An immutable, hashable mapping in the order written. Known names match in any letter case."""

    _values: dict[str, str]

    def __getitem__(self, name: str) -> str:
        return self._values[BY_SPELLING.get(name.lower(), name) if isinstance(name, str) else name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)
