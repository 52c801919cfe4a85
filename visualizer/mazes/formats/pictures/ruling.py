"""Cells set apart by grid lines, as in a spreadsheet or a plot."""

import numpy as np
from PIL import Image

from visualizer.mazes.formats.pictures.lattice import Places, Reals
from visualizer.mazes.formats.pictures.margins import around
from visualizer.mazes.formats.pictures.palette import CONTRAST, Pixels, distance, vivid

# The least difference in brightness, from 0 to 255, between a grid line and the cells.
_FAINT = 10
# The share of a grid line that shows, and the share of cells that are of one color.
_NEARLY_ALL = 0.98
# As shares of a cell: the thickest line, how much sizes differ, and where its corners are seen.
_THICKEST, _UNEVEN, _INSET = 0.34, 0.25, 0.15
_LIGHT = 192


def ruled_cells(image: Image.Image) -> Image.Image | None:
    """The picture at a pixel a cell, if lines run right across it between all its cells."""
    grey = image.convert("L")
    levels = np.asarray(grey)
    # Lines may have the wall's color, and be hidden by it. They show against the other color.
    for paper in np.argsort(grey.histogram())[:-3:-1].tolist():
        ink = (levels < paper - _FAINT) | (levels > paper + _FAINT)
        if not ink.any():
            break
        ys, xs = box = around(ink)
        if (down := _cells(ink[box])) is None or (across := _cells(ink[box].T)) is None:
            continue
        down, across = down + ys.start, across + xs.start
        # Only a line between two like cells is surely no soft edge of a block.
        blank = ~ink[np.ix_(down.mean(1).astype(int), across.mean(1).astype(int))]
        parted = (blank[1:] & blank[:-1]).any() or (blank[:, 1:] & blank[:, :-1]).any()
        if parted and (cells := _colors(np.asarray(image), down, across)) is not None:
            return cells
    return None


def _cells(ink: Pixels) -> Reals | None:
    """The top and bottom of each row of cells. Rows that are cut short are left out."""
    is_line = np.count_nonzero(ink, axis=1) >= _NEARLY_ALL * ink.shape[1]
    spans = np.flatnonzero(np.diff(np.r_[True, is_line, True])).reshape(-1, 2)
    if len(spans) < 2:
        return None
    heights = spans[:, 1] - spans[:, 0]
    height, line = np.quantile(heights, 0.5, method="higher"), (spans[1:, 0] - spans[:-1, 1]).min()
    whole = np.abs(heights - height) <= max(1, _UNEVEN * height)
    if line > _THICKEST * height or not whole[1:-1].all():
        return None
    # A row with no cell of the paper's color looks like one thick line.
    tops: list[float] = []
    pitch = height + line
    for begin, end in np.r_[0, spans.ravel(), len(ink)].reshape(-1, 2):
        count = int((end - begin) / pitch + _UNEVEN)
        first = begin + line if begin else end - count * pitch
        tops.extend(first + pitch * np.arange(count))
    rows = np.r_[spans[whole], np.c_[tops, np.add(tops, height)]]
    return np.asarray(np.sort(rows, axis=0).clip(0, len(ink)))


def _colors(pixels: Places, down: Reals, across: Reals) -> Image.Image | None:
    """A cell has the color of its corners, which lettering spares, or of a dot in its middle."""

    def at(y: float, x: float) -> Places:
        rows, cols = (down @ [1 - y, y]).astype(int), (across @ [1 - x, x]).astype(int)
        return np.asarray(pixels[np.ix_(rows, cols)])

    corners = np.array([at(y, x) for y in (_INSET, 1 - _INSET) for x in (_INSET, 1 - _INSET)])
    cells = np.median(corners, axis=0).astype(np.uint8)
    if (distance(corners, cells) < CONTRAST).all(0).mean() < _NEARLY_ALL:
        return None
    middle = at(0.5, 0.5)
    cells = np.where((vivid(middle) & ~vivid(cells))[..., None], middle, cells)
    top, left = _is_heading(cells), _is_heading(cells.swapaxes(0, 1))
    cells = cells[int(top) :, int(left) :]
    return Image.fromarray(cells) if distance(cells, cells[0, 0]).max() >= CONTRAST else None


def _is_heading(cells: Places) -> bool:
    """Whether the first row is in a light shade of its own, as a spreadsheet's letters are."""
    shade = cells[0, -1]
    if len(cells) < 3 or shade.min() < _LIGHT or (cells[0] == shade).all(1).mean() <= 0.5:
        return False
    return bool(distance(cells[1:, 1:], shade).min(initial=_FAINT) >= _FAINT / 2)
