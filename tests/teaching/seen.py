"""Keys in, and what was drawn out. Only this file of the folder knows the product's insides."""

import re
import shutil
import tempfile
import weakref
from pathlib import Path
from typing import NamedTuple

from tests.headless import Headless
from visualizer.views.theme import LIGHT


class Drawn(NamedTuple):
    """One frame, in pixels. A box is (left, top, right, bottom)."""

    texts: list
    """(text, x, y) by its center, in the cells and outside them."""
    bold: list
    """Those of the texts that are in bold type."""
    arrows: list
    """(x, y, down, right): the center of a parent arrow, and the signs of the way it points."""
    mazes: list
    """For each maze from left to right, the box of each (row, col)."""
    cards: list
    """The box of each card: a maze, a panel or the pseudocode."""
    highlights: list
    """The box of the mark on the lit line of pseudocode."""
    lines: list
    """((x, y), (x, y)) for each thin line, such as an edge of the tree."""
    rings: list
    """The box of each ring that approves or refuses a cell."""


class Window:
    def __init__(self, maze, *arguments):
        # The file must outlast this call, or the window says that it is gone.
        path = Path(tempfile.mkdtemp(), "maze.csv" if "," in maze else "maze.txt")
        weakref.finalize(self, shutil.rmtree, path.parent)
        path.write_text(maze)
        self._user = Headless(path, *arguments)
        # The notice says how the file was read, and covers part of the maze.
        self._user.session.overlays.clear_notice()

    def press(self, *keys):
        self._user.press(*keys)

    def drawn(self):
        painted = self._user.draw()
        mazes = [
            {(r, c): _box(frame.rect((r, c))) for r in range(frame.rows) for c in range(frame.cols)}
            for frame in self._user.interface.canvas.frames
        ]
        boxes = painted.boxes
        return Drawn(
            _joined(painted.texts),
            painted.bold,
            [
                (*rect.center, *_pointing(outline))
                for outline, rect, color in painted.polygons
                if color == LIGHT.soft
            ],
            mazes,
            [
                _box(rect)
                for rect, *look in boxes
                if look == [LIGHT.card, LIGHT.line, 12] and rect.w != rect.h  # Not a floor cell.
            ],
            [_box(rect) for rect, *look in boxes if look == [LIGHT.ink, None, 2]],
            [tuple(points) for points, width in painted.lines if width == 1],
            [_box(rect) for rect, fill, edge, _ in boxes if edge in (LIGHT.good, LIGHT.bad)],
        )


def _joined(texts):
    """A sum and the total under it are one text, such as 2+5=7."""
    joined = []
    for text, x, y in texts:
        if (
            joined
            and re.fullmatch(r"[\d.]+\+[\d.×]+", joined[-1][0])
            and abs(joined[-1][1] - x) < 2
        ):
            text = f"{joined.pop()[0]}={text}"
        joined.append((text, x, y))
    return joined


def _box(rect):
    return rect.x, rect.y, rect.right, rect.bottom


def _pointing(outline):
    """A triangle's weight lies behind its middle."""
    behind = [sum(axis) / 3 - 0.5 for axis in zip(*outline, strict=True)]
    right, down = (round(-part / max(map(abs, behind))) for part in behind)
    return down, right
