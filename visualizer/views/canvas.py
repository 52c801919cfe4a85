"""A painter with a theme and a scale, which remembers where its controls were drawn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, NamedTuple, TypeVar

from solvers import Cell
from visualizer.text import language, notation
from visualizer.views import typeset
from visualizer.views.camera import Frame
from visualizer.views.geometry import Point, Rect
from visualizer.views.painter import Face, Measurer, Painter
from visualizer.views.theme import Color, Theme, mix

# The name of an action in the window's table, or something to call.
Command = str | Callable[[], object]
Anchor = Literal["midleft", "center", "midright"]
T = TypeVar("T")
SMALLEST_TEXT = 16
FINGER = 51
"""The least side of something to tap: 44 real pixels on a phone."""
_BUTTON_FACES: dict[bool, Face] = {False: "regular", True: "bold"}
_NOTCH = 0.075
# The least room that a screen needs in each layout.
_WIDE, _TALL = (1100, 720), (445, 960)


class Spot(NamedTuple):
    rect: Rect
    command: Command


class Scrolled(NamedTuple):
    """A panel that scrolls, as it was drawn."""

    rect: Rect
    heading: Rect
    top: int
    most: int
    """The first line that is shown, and the greatest that it can be."""


class Canvas:
    """Lengths passed as `size` or to `px` are pixels of a 1280x720 window; rects are real ones."""

    def __init__(
        self,
        painter: Painter,
        theme: Theme,
        text_size: float = 1,
        pointer: Point | None = None,
        scale: float | None = None,
    ) -> None:
        """With no `scale`, a whole screen just fits."""
        self.painter, self.theme, self.pointer = painter, theme, pointer
        self.rect = Rect(0, 0, *painter.size)
        self.tall = self.rect.h > self.rect.w
        """Whether parts stand one under another, as on a phone."""
        wide, high = _TALL if self.tall else _WIDE
        fitting = min(self.rect.w / wide, self.rect.h / high)
        self.scale = scale or max(fitting * text_size, 0.3)
        self.text_size = text_size
        self.spots: list[Spot] = []
        self.frames: list[Frame] = []
        self.resting_frames: list[Frame] = []
        """Where the mazes will be once they have stopped gliding."""
        self.cells: list[tuple[Rect, Cell]] = []
        """Places outside the maze that stand for a cell, such as the nodes of the tree."""
        self.covered: Rect | None = None
        """What a lesson's toolbar hides of the stage, while it is shown."""
        self.timeline: Rect | None = None
        self.listing: Scrolled | None = None
        self.numeral_lines = 0
        """How many lines of a numeral the cells of the last maze had room for."""

    @contextmanager
    def giving_way(self, fits: Callable[[], bool]) -> Iterator[None]:
        """Meanwhile, enlarged text shrinks until it `fits`, but not below the usual size."""
        scale, text_size = self.scale, self.text_size
        while self.text_size > 1 and not fits():
            self.text_size = max(self.text_size - _NOTCH, 1)
            self.scale = scale * self.text_size / text_size
        try:
            yield
        finally:
            self.scale, self.text_size = scale, text_size

    def usual(self) -> AbstractContextManager[None]:
        """For the maze, and what would take its room: on a wide canvas, these are not enlarged."""
        return self.giving_way(lambda: self.tall)

    def muted(self) -> Canvas:
        """A canvas like this one that draws nothing, to see where things would stand."""
        return Canvas(Measurer(self.painter), self.theme, self.text_size, scale=self.scale)

    def modest(self) -> AbstractContextManager[None]:
        """For controls, which grow with the text only in a window with height to spare."""
        return self.giving_way(lambda: not self.tall and self.scale <= self.rect.h / 720)

    def modest_if_tall(self) -> AbstractContextManager[None]:
        """For what fills a tall window's width at the usual size."""
        return self.giving_way(lambda: not self.tall)

    def either(self, wide: T, tall: T) -> T:
        """The value for this canvas's layout."""
        return tall if self.tall else wide

    def px(self, length: float) -> int:
        return max(round(length * self.scale), length > 0)

    def inset(self, rect: Rect, across: float, down: float) -> Rect:
        inner = rect.inflate(-2 * self.px(across), -2 * self.px(down))
        return Rect(inner.x, inner.y, max(inner.w, 1), max(inner.h, 1))

    def cut(self, rect: Rect, side: str, length: float) -> Rect:
        """Take a strip off one side of `rect`, which shrinks, and return the strip."""
        strip = rect.copy()
        if side in ("top", "bottom"):
            strip.h = min(self.px(length), rect.h)
            rect.h -= strip.h
            strip.y, rect.y = (rect.y, strip.bottom) if side == "top" else (rect.bottom, rect.y)
        else:
            strip.w = min(self.px(length), rect.w)
            rect.w -= strip.w
            strip.x, rect.x = (rect.x, strip.right) if side == "left" else (rect.right, rect.x)
        return strip

    def kept(self, rect: Rect, key: Hashable, draw: Callable[[], object]) -> None:
        """Draw a part that seldom changes. A painter may reuse it while `key` stays equal."""

        def spots_drawn() -> list[Spot]:
            first = len(self.spots)
            draw()
            spots, self.spots = self.spots[first:], self.spots[:first]
            return spots

        pointer = self.pointer if self.pointer and rect.holds(self.pointer) else None
        look = key, self.scale, language(), notation(), pointer
        spots = self.painter.kept(rect, self.theme, look, spots_drawn)
        self.spots += spots

    def box(
        self,
        rect: Rect,
        fill: Color | None,
        edge: Color | None = None,
        radius: float = 10,
        line: float = 1,
    ) -> None:
        self.painter.box(rect, fill, edge, self.px(radius), self.px(line))

    def card(self, rect: Rect) -> None:
        self.box(rect, self.theme.card, self.theme.line, 12)

    def dot(
        self, center: Point, side: int, fill: Color, edge: Color | None = None, line: int = 1
    ) -> None:
        self.painter.box(Rect.around(center, side, side), fill, edge, side // 2, line)

    def width(self, text: str, size: float, face: Face = "regular") -> float:
        """In the same units as `size`."""
        return (self.painter.measure(text, self.px(size), face) + 1) / self.scale

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 18,
        color: Color | None = None,
        face: Face = "regular",
        anchor: Anchor = "midleft",
    ) -> Rect:
        """One line within `rect`, cut short if need be. Enlarged text shrinks first."""
        pixels, measure = self.px(size), self.painter.measure
        least = self.px(SMALLEST_TEXT / self.text_size) if self.text_size > 1 else pixels
        while pixels > least and measure(text, pixels, face) > rect.w:
            pixels -= 1
        text = typeset.shorten(measure, text, rect.w, pixels, face)
        width, (left, middle) = measure(text, pixels, face), rect.center
        if anchor == "center":
            left -= width // 2
        else:
            left = rect.x if anchor == "midleft" else rect.right - width
        self.painter.text(text, (left, middle), pixels, color or self.theme.ink, face)
        return Rect(left, middle - pixels * 2 // 3, width, pixels * 4 // 3)

    def lines(self, text: str, room: int, size: float, face: Face = "regular") -> list[str]:
        return typeset.wrap(self.painter.measure, text, room, self.px(size), face)

    def height(self, text: str, room: int, size: float, face: Face = "regular") -> float:
        """Of `text` as a paragraph, in the same units as `size`."""
        lines = len(self.lines(text, room, size, face)) if text else 0
        return lines * self.px(size * 1.25) / self.scale

    def phrase(
        self,
        text: str,
        rect: Rect,
        size: int,
        color: Color | None = None,
        face: Face = "regular",
        anchor: Anchor = "midleft",
    ) -> None:
        """What is one line in the wide layout, and may take several in the tall one."""
        draw = self.paragraph if self.tall else self.text
        draw(text, rect, size, color, face, anchor)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: int = 18,
        color: Color | None = None,
        face: Face = "regular",
        anchor: Anchor = "midleft",
    ) -> None:
        """Wrapped text at `size`, or as much smaller as it takes to fit."""
        while True:
            lines, pitch = self.lines(text, rect.w, size, face), self.px(size * 1.25)
            most = max(rect.h // pitch, 1)
            if len(lines) <= most or size <= SMALLEST_TEXT / self.text_size:
                break
            size -= 1
        if len(lines) > most:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])]
        top = rect.center[1] - len(lines) * pitch // 2
        for at, line in enumerate(lines):
            self.text(
                line, Rect(rect.x, top + at * pitch, rect.w, pitch), size, color, face, anchor
            )

    def spot(self, rect: Rect, command: Command) -> bool:
        """Make `rect` clickable. True if the pointer is on it."""
        self.spots.append(Spot(rect, command))
        return self.pointer is not None and rect.holds(self.pointer)

    def button(self, rect: Rect, label: str, command: Command, on: bool = False) -> Color:
        """Draw a button, and return the color for anything else drawn on it."""
        theme = self.theme
        fill, ink = (theme.accent, theme.on_accent) if on else (theme.card, theme.ink)
        if self.spot(rect, command):
            fill = mix(fill, theme.ink, 0.08)
        self.box(rect, fill, None if on else theme.line, 8)
        place, face = self.inset(rect, 3, 0), _BUTTON_FACES[on]
        if self.tall and self.painter.measure(label, self.px(17), face) > place.w:
            self.paragraph(label, place, SMALLEST_TEXT, ink, face, "center")
        else:
            self.text(label, place, 17, ink, face, "center")
        return ink

    def button_width(self, label: str) -> float:
        words = self.width(label, 17, "bold")
        return self.either(words + 24, max(words + 16, FINGER))

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.holds(point)), None)

    def frame_at(self, point: Point) -> Frame | None:
        if self.covered and self.covered.holds(point):
            return None
        return next((frame for frame in self.frames if Rect(*frame.view).holds(point)), None)

    def cell_at(self, point: Point) -> Cell | None:
        if frame := self.frame_at(point):
            return frame.cell_at(point)
        return next((cell for rect, cell in reversed(self.cells) if rect.holds(point)), None)
