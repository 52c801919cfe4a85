"""Lining text up in a terminal."""

from collections.abc import Sequence
from unicodedata import east_asian_width


def aligned(rows: Sequence[Sequence[str]], gap: int = 2) -> list[str]:
    widths = [max(map(_width, column)) + gap for column in zip(*rows, strict=True)]
    return [
        "".join(
            text + " " * (width - _width(text)) for text, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]


def _width(text: str) -> int:
    """A Chinese character takes two columns."""
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
