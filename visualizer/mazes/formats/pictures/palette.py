"""The few colors that a picture is drawn in, and those of them that a legend names."""

from colorsys import rgb_to_hsv

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from visualizer.mazes.formats.legend import Roles, absent_entries
from visualizer.text import InputError

Pixels = NDArray[np.bool_]
Colors = NDArray[np.int64]

# Colors are told apart by the channel, from 0 to 255, in which they differ most.
CONTRAST = 48
_MOST_MAIN = 12
# A color's name, such as green, serves for any color within this many degrees of its hue.
_SAME_HUE = 35
_NAMES = {"#000000": "black", "#ffffff": "white"}


def distance(colors: NDArray[np.number], others: NDArray[np.number]) -> Colors:
    apart: Colors = np.abs(colors.astype(int) - others.astype(int)).max(axis=-1)
    return apart


def vivid(colors: NDArray[np.integer]) -> Pixels:
    return np.asarray(np.ptp(colors[..., :3], axis=-1) >= CONTRAST)


def hue(color: Colors) -> int:
    return int(360 * rgb_to_hsv(*color)[0])


def color_named(name: str) -> Colors:
    try:
        return np.array(ImageColor.getrgb(name)[:3])
    except ValueError:
        raise InputError("picture.bad_color", name=name) from None


def name_of(color: Colors) -> str:
    code = "#{:02x}{:02x}{:02x}".format(*color)
    return _NAMES.get(code, code)


def main_colors(colors: Colors, counts: Colors) -> list[Colors]:
    """The commonest colors that differ clearly from one another."""
    main: list[Colors] = []
    left = counts.copy()
    while left.any() and len(main) < _MOST_MAIN:
        main.append(colors[left.argmax()])
        left[distance(colors, main[-1]) < CONTRAST] = 0
    return main


def matched(legend: Roles, colors: Colors, counts: Colors) -> Roles:
    """The legend in the picture's own colors, commonest first."""
    if not legend:
        return {}
    main, found = main_colors(colors, counts), {}
    for name in legend:
        wanted = color_named(name.lower())
        exact = list(colors[distance(colors, wanted) == 0])
        alike = [color for color in main if distance(color, wanted) < CONTRAST]
        if not name.startswith("#") and vivid(wanted):
            alike += [color for color in main if vivid(color) and _has_hue(color, wanted)]
        if exact or alike:
            found[name] = (exact or alike)[0]
    if absent := absent_entries(legend, found):
        symbols = ", ".join(map(name_of, main))
        raise InputError("reading.legend.absent", entries=absent.lower(), symbols=symbols)
    ranked = sorted(found, key=lambda name: -counts[distance(colors, found[name]) == 0].sum())
    return {name_of(found[name]): legend[name] for name in ranked}


def _has_hue(color: Colors, other: Colors) -> bool:
    apart = abs(hue(color) - hue(other))
    return min(apart, 360 - apart) <= _SAME_HUE
