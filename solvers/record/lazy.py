"""A list whose items are worked out only when they are read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar, overload

T = TypeVar("T")


class Lazy(Sequence[T]):
    """`[item(key) for key in keys]`, without the work. It equals a list or tuple of the same."""

    def __init__(self, keys: Sequence[int], item: Callable[[int], T]) -> None:
        self._keys, self._item = keys, item

    def __len__(self) -> int:
        return len(self._keys)

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[T]: ...
    def __getitem__(self, at: int | slice) -> T | Sequence[T]:
        if isinstance(at, slice):
            return Lazy(self._keys[at], self._item)
        return self._item(self._keys[at])

    def __iter__(self) -> Iterator[T]:
        return map(self._item, self._keys)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
