"""Where in a picture the maze lies: inside a frame, an outer wall or a blank margin."""

import numpy as np
from PIL import Image

from visualizer.mazes.formats.pictures.palette import Pixels

Box = tuple[slice, slice]

_WHITE = 245
# The share of ink on each side of an outer wall, and on its four sides together.
_LEAST_SIDE, _LEAST_OUTLINE = 0.45, 0.75
# An outer wall is open at most this many times as often as the maze is.
_OPEN_EDGE = 0.45
# The share of ink on each side of a frame, and its length beside the longest line's.
_LONG_LINE = 0.75
MOST_GAPS = 2
# Smoothed lettering has more shades than this.
_PLAIN_COLORS = 32


def around(ink: Pixels) -> Box:
    return _span(np.asarray(ink.any(1)), np.asarray(ink.any(0)))


def _span(rows: Pixels, cols: Pixels) -> Box:
    ys, xs = np.flatnonzero(rows), np.flatnonzero(cols)
    return slice(int(ys[0]), int(ys[-1]) + 1), slice(int(xs[0]), int(xs[-1]) + 1)


def _outline(ink: Pixels) -> list[Pixels]:
    return [ink[0], ink[:, -1], ink[-1, ::-1], ink[::-1, 0]]


def is_enclosed(ink: Pixels) -> bool:
    """Whether the edge is mostly ink, and clearly more so than the rest."""
    shares = [side.mean() for side in _outline(ink)]
    walled = min(shares) >= _LEAST_SIDE and np.mean(shares) >= _LEAST_OUTLINE
    open_inside = 1 - np.count_nonzero(ink) / ink.size
    return bool(walled and 1 - np.mean(shares) < _OPEN_EDGE * open_inside)


def is_sealed(ink: Pixels) -> bool:
    """Whether the ink has an outer wall, with no more gaps than a way in and a way out."""
    ink = ink[around(ink)]
    edge = np.concatenate(_outline(ink))
    return is_enclosed(ink) and bool((edge > np.roll(edge, 1)).sum() <= MOST_GAPS)


def framed(image: Image.Image) -> list[Image.Image]:
    """The picture, the part of it in a frame on a white page, or both where that is unclear."""
    ink = np.asarray(image.convert("L")) < _WHITE
    if not ink.any() or any(side.any() for side in _outline(ink)):
        return [image]
    rows, cols = np.count_nonzero(ink, axis=1), np.count_nonzero(ink, axis=0)
    ys, xs = box = _span(rows >= _LONG_LINE * rows.max(), cols >= _LONG_LINE * cols.max())
    if min(side.mean() for side in _outline(ink[box])) < _LONG_LINE:
        return [image]
    inside = image.crop((xs.start, ys.start, xs.stop, ys.stop))
    if box != around(ink):
        large = 2 * ink[box].size > ink[around(ink)].size
        lettered = image.getcolors(_PLAIN_COLORS) is None
        return [inside] if large and lettered else [inside, image]
    # White is only the page if the maze is drawn in other colors.
    return [inside if ink[box].all() and inside.getcolors(1) is None else image]


def boxes(walls: Pixels, paint: Pixels) -> list[Box]:
    """The inside of an outer wall. With none: all, all but an even margin, and just the ink."""
    tight = around(walls | paint)
    for box in (tight, around(walls)):
        if is_enclosed(walls[box]):
            return [box]
    (height, width), (ys, xs) = walls.shape, tight
    whole = slice(0, height), slice(0, width)
    margin = min(ys.start, xs.start, height - ys.stop, width - xs.stop)
    even = slice(margin, height - margin), slice(margin, width - margin)
    return [whole] if not margin else [whole, even] if even == tight else [whole, even, tight]
