"""The progress bar for long work."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def progress(items: Iterable[T], total: int | None = None) -> Iterable[T]:
    """Pass `items` through. A bar shows after half a second, and only on a terminal."""
    from tqdm import tqdm

    return tqdm(items, total=total, disable=None, delay=0.5, leave=False)
