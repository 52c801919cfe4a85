"""A surface with a theme and a scale, which remembers where its controls were drawn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal, NamedTuple

from pygame import Rect, Surface

from solvers import Cell
from visualizer.text import language
from visualizer.views import shapes, typeset
from visualizer.views.memo import Memo
from visualizer.views.theme import Color, Theme, mix
from visualizer.views.typeset import Face

if TYPE_CHECKING:
    from visualizer.views.camera import Frame

# The name of an action in the window's table, or something to call.
Command = str | Callable[[], object]
Anchor = Literal["midleft", "center", "midright"]
SMALLEST_TEXT = 16


class Spot(NamedTuple):
    rect: Rect
    command: Command


KEPT: Memo[tuple[Surface, list[Spot]]] = Memo(12)


class Canvas:
    """Lengths passed as `size` or to `px` are pixels of a 1280x720 window; rects are real ones."""

    def __init__(
        self,
        surface: Surface,
        theme: Theme,
        text_size: float = 1,
        pointer: tuple[int, int] | None = None,
    ) -> None:
        self.surface, self.theme, self.pointer = surface, theme, pointer
        self.rect = surface.get_rect()
        self.scale = max(min(self.rect.w / 1100, self.rect.h / 720) * text_size, 0.3)
        self.spots: list[Spot] = []
        self.frames: list[Frame] = []
        self.cells: list[tuple[Rect, Cell]] = []
        """Places outside the maze that stand for a cell, such as the nodes of the tree."""
        self.timeline: Rect | None = None

    def px(self, length: float) -> int:
        return max(round(length * self.scale), length > 0)

    def inset(self, rect: Rect, across: float, down: float) -> Rect:
        inner = rect.inflate(-2 * self.px(across), -2 * self.px(down))
        return Rect(inner.topleft, (max(inner.w, 1), max(inner.h, 1)))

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

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def kept(self, rect: Rect, key: Hashable, draw: Callable[[], object]) -> None:
        """Draw a part that seldom changes, or copy it from the last frame with an equal `key`."""

        def picture() -> tuple[Surface, list[Spot]]:
            first = len(self.spots)
            draw()
            spots, self.spots = self.spots[first:], self.spots[:first]
            return self.surface.subsurface(area).copy(), spots

        area = rect.clip(self.rect)
        if not area:
            return
        pointer = self.pointer if self.pointer and rect.collidepoint(self.pointer) else None
        look = key, tuple(rect), self.scale, language(), pointer
        surface, spots = KEPT.get(self.theme, look, picture)
        self.surface.blit(surface, area)
        self.spots += spots

    def box(
        self,
        rect: Rect,
        fill: Color | None,
        edge: Color | None = None,
        radius: float = 10,
        line: float = 1,
    ) -> None:
        shapes.box(self.surface, rect, self.px(radius), fill, edge, self.px(line))

    def card(self, rect: Rect) -> None:
        self.box(rect, self.theme.card, self.theme.line, 12)

    def stamp(self, sprite: Surface, center: tuple[float, float]) -> None:
        self.surface.blit(sprite, sprite.get_rect(center=center))

    def width(self, text: str, size: float, face: Face = "regular") -> float:
        """In the same units as `size`."""
        return (typeset.width(text, self.px(size), face) + 1) / self.scale

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 18,
        color: Color | None = None,
        face: Face = "regular",
        anchor: Anchor = "midleft",
    ) -> Rect:
        """One line within `rect`, cut short if need be."""
        pixels = self.px(size)
        text = typeset.shorten(text, rect.w, pixels, face)
        line = typeset.render(text, pixels, color or self.theme.ink, face)
        place = line.get_rect(**{anchor: getattr(rect, anchor)})
        self.surface.blit(line, place)
        return place

    def lines(self, text: str, room: int, size: float, face: Face = "regular") -> list[str]:
        return typeset.wrap(text, room, self.px(size), face)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: int = 18,
        color: Color | None = None,
        face: Face = "regular",
    ) -> None:
        """Wrapped text at `size`, or as much smaller as it takes to fit."""
        while True:
            lines, pitch = self.lines(text, rect.w, size, face), self.px(size * 1.25)
            most = max(rect.h // pitch, 1)
            if len(lines) <= most or size <= SMALLEST_TEXT:
                break
            size -= 1
        if len(lines) > most:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])]
        top = rect.centery - len(lines) * pitch // 2
        for at, line in enumerate(lines):
            self.text(line, Rect(rect.x, top + at * pitch, rect.w, pitch), size, color, face)

    def spot(self, rect: Rect, command: Command) -> bool:
        """Make `rect` clickable. True if the pointer is on it."""
        self.spots.append(Spot(rect, command))
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def button(self, rect: Rect, label: str, command: Command, on: bool = False) -> Color:
        """Draw a button, and return the color for anything else drawn on it."""
        theme = self.theme
        fill, ink = (theme.accent, theme.on_accent) if on else (theme.card, theme.ink)
        if self.spot(rect, command):
            fill = mix(fill, theme.ink, 0.08)
        self.box(rect, fill, None if on else theme.line, 8)
        self.text(label, self.inset(rect, 3, 0), 17, ink, "bold" if on else "regular", "center")
        return ink

    def button_width(self, label: str) -> float:
        return self.width(label, 17, "bold") + 24
