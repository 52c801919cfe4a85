"""What the bundled fonts hold."""

import json
from functools import cache

from visualizer.system.bundled import ASSETS, FONTS


def has(name: str, char: str) -> bool:
    """Whether a font can draw a character. No font is opened to find out."""
    return char in _characters()[FONTS[name].name]


@cache
def _characters() -> dict[str, str]:
    listed: dict[str, str] = json.loads((ASSETS / "fonts" / "characters.json").read_bytes())
    return listed


@cache
def advances(name: str) -> dict[str, float]:
    """The width of each character at size 1."""
    from fontTools.ttLib import TTFont

    with TTFont(FONTS[name], lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
