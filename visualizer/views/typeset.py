"""Fitting text to its room, by a painter's measure."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from visualizer.system.fonts import has
from visualizer.views.painter import Face

Measure = Callable[[str, int, Face], int]

_HAN = "\u2e80-\uffff"
# A line may break after a space or between Chinese characters, but never inside "(2, 3)"
# or before Chinese punctuation.
_WORDS = re.compile(rf"(?:\(\d+, \d+\)|[^ {_HAN}])+[，。：；）、？！]* *|.[，。：；）、？！]* *")
_LONGEST = 400
_FALLBACKS = ("regular", "han", "math", "rare_han")
BOX = "□"
"""What is drawn for a character that no bundled font has."""


class Run(NamedTuple):
    """A piece of a line that is set in one of the bundled fonts."""

    font: str
    text: str
    missing: str = ""
    """The characters that `text` stands for, if it is a row of boxes."""


@lru_cache(maxsize=4096)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """The pieces of a line. Each character is set in the first font that has it."""
    # A tab or an unusual space that no font has is drawn as a plain space.
    line = (" " if c.isspace() and not _font_for(c, face) else c for c in text[:_LONGEST])
    pieces = []
    for font, characters in groupby(line, lambda char: _font_for(char, face)):
        part = "".join(characters)
        pieces.append(Run(font, part) if font else Run(face, BOX * len(part), missing=part))
    return tuple(pieces)


@lru_cache(maxsize=4096)
def _font_for(char: str, face: Face) -> str | None:
    return next((font for font in (face, *_FALLBACKS) if has(font, char)), None)


def undrawable(text: str) -> list[str]:
    """The characters that no bundled font has, each once."""
    return [char for char in dict.fromkeys(text) if runs(char, "regular")[0].missing]


@lru_cache(maxsize=1024)
def shorten(measure: Measure, text: str, room: int, size: int, face: Face) -> str:
    """`text`, cut with an ellipsis if it is wider than `room`."""
    if measure(text, size, face) <= room:
        return text
    fits, too_long = 0, min(len(text), _LONGEST)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if measure(text[:middle] + "…", size, face) <= room:
            fits = middle
        else:
            too_long = middle
    return text[:fits].rstrip() + "…"


@lru_cache(maxsize=256)
def wrap(measure: Measure, text: str, room: int, size: int, face: Face) -> list[str]:
    lines = [""]
    for word in _WORDS.findall(" ".join(text[: 4 * _LONGEST].split())):
        for piece in word if measure(word.rstrip(), size, face) > room else [word]:
            if lines[-1] and measure((lines[-1] + piece).rstrip(), size, face) > room:
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines]
