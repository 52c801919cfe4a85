"""The small drawings that a maze repeats: tiles, arrows and numerals."""

from math import hypot
from typing import NamedTuple

from visualizer.views.geometry import Rect
from visualizer.views.painter import Painter
from visualizer.views.theme import Color


class Tile(NamedTuple):
    fill: Color | None
    edge: Color | None = None
    radius: int = 0
    line: int = 0
    behind: Color | None = None
    """The floor's color, if nothing else shows around the tile. That is much quicker to draw."""

    def draw(self, painter: Painter, rect: Rect) -> None:
        if self.behind:
            painter.box(rect, self.behind)
        painter.box(rect, self.fill, self.edge, self.radius, self.line)


class Arrow(NamedTuple):
    down: int
    right: int
    color: Color

    def draw(self, painter: Painter, rect: Rect) -> None:
        length = hypot(self.down, self.right)
        cos, sin = self.right / length, self.down / length
        tips = (0.42, 0), (-0.3, -0.38), (-0.3, 0.38)
        outline = tuple((0.5 + x * cos - y * sin, 0.5 + x * sin + y * cos) for x, y in tips)
        painter.polygon(outline, rect, self.color)


class Bead(NamedTuple):
    """On a bead that fills its rect. A second line is smaller, and stands above, clear of
    what a cell holds in its lower corners.
    """

    text: str
    size: int
    small: int
    ink: Color
    fill: Color | None
    edge: Color | None

    def draw(self, painter: Painter, rect: Rect) -> None:
        (first, _, second), (x, y) = self.text.partition("\n"), rect.center
        if self.fill:
            radius = rect.h // (4 if second else 2)
            painter.box(rect, self.fill, self.edge, radius, max(rect.h // 20, 1))
        lines = [(first, self.size, y)]
        if second:
            low = y + self.small // 8
            above = low - (self.size + self.small) * 7 // 16
            lines = [(second, self.small, above), (first, self.size, low)]
        for line, size, middle in lines:
            left = x - painter.measure(line, size, "bold") // 2
            painter.text(line, (left, middle), size, self.ink, "bold")
