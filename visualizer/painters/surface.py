"""The painter for pygame surfaces: the window, pictures and animations."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar

import pygame
from pygame import Surface

from visualizer.painters import sprites
from visualizer.painters.letters import Letters
from visualizer.system.memo import Memo
from visualizer.views.geometry import Point, Rect, Size
from visualizer.views.painter import Face, Figure, Outline, Painter, Picture
from visualizer.views.theme import Color

T = TypeVar("T")
_KEPT: Memo[tuple[Surface, set[str], Any]] = Memo(24)
# A larger box is quicker as four kept corners with plain fills between them.
_LARGEST_SPRITE = 12_000
_GLOW_LEVELS = 6


class SurfacePainter(Painter):
    measure = staticmethod(sprites.width)

    def __init__(self, surface: Surface, letters: Letters | None = None) -> None:
        self.surface, self.size, self.letters = surface, surface.size, letters or Letters()

    @classmethod
    def blank(cls, size: Size, letters: Letters | None = None) -> SurfacePainter:
        return cls(Surface(size), letters)

    def rgb(self) -> bytes:
        return pygame.image.tobytes(self.surface, "RGB")

    def box(
        self,
        rect: Rect,
        fill: Color | None,
        edge: Color | None = None,
        radius: int = 0,
        line: int = 0,
    ) -> None:
        x, y, w, h = rect.x, rect.y, rect.w, rect.h
        if w <= 0 or h <= 0:
            return
        line = line if edge else 0
        radius = min(max(radius, line), w // 2, h // 2)
        if radius and w * h < _LARGEST_SPRITE:
            self.surface.blit(sprites.rounded((w, h), radius, fill, edge, line), (x, y))
            return
        if radius:
            corners = sprites.rounded((2 * radius, 2 * radius), radius, fill, edge, line)
            for across, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
                place = x + across * (w - radius), y + down * (h - radius)
                self.surface.blit(corners, place, (across * radius, down * radius, radius, radius))
        wide, tall = w - 2 * radius, h - 2 * radius
        if fill:
            self._fill(fill, x, y + radius, w, tall)
            for top in (y, y + h - radius) if radius else ():
                self._fill(fill, x + radius, top, wide, radius)
        if edge:
            for top, left in ((y, x), (y + h - line, x + w - line)):
                self._fill(edge, x + radius, top, wide, line)
                self._fill(edge, left, y + radius, line, tall)

    def _fill(self, color: Color, x: int, y: int, w: int, h: int) -> None:
        # Surface.fill moves a rectangle that starts off the surface, where it should cut it.
        self.surface.fill(color, self.surface.get_clip().clip(x, y, w, h))

    def line(self, points: Sequence[Point], color: Color, width: int) -> None:
        if len(points) > 2:
            pygame.draw.lines(self.surface, color, False, points, width)
            return
        (x, y), (far_x, far_y) = points
        if x == far_x or y == far_y:
            left, top = min(x, far_x) - width // 2, min(y, far_y) - width // 2
            self._fill(color, left, top, abs(far_x - x) + width, abs(far_y - y) + width)
        else:
            pygame.draw.aaline(self.surface, color, points[0], points[1], width)

    def polygon(self, outline: Outline, rect: Rect, color: Color) -> None:
        self.surface.blit(sprites.polygon(outline, (rect.w, rect.h), color), (rect.x, rect.y))

    def text(self, text: str, start: Point, size: int, color: Color, face: Face) -> None:
        self.letters.add(text, face)
        line = sprites.line_of(text, size, color, face)
        self.surface.blit(line, (start[0], start[1] - line.height // 2))

    def image(self, picture: Picture, rect: Rect) -> None:
        image = pygame.image.frombuffer(picture.pixels, picture.size, "P")
        image.set_palette(picture.palette)
        if picture.opacity < 1:
            # Blending is several times quicker in the surface's own format.
            image = image.convert(self.surface)
            image.set_alpha(round(255 * picture.opacity))
        if image.size != (rect.w, rect.h):
            image = pygame.transform.scale(image, (rect.w, rect.h))
        if picture.zero_is_clear:
            image.set_colorkey(picture.palette[0])
        self.surface.blit(image, (rect.x, rect.y))

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(*rect))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def glow(self, centers: Iterable[Point], radius: int, color: Color, strength: float) -> None:
        sprite = sprites.halo(radius, color, round(strength * _GLOW_LEVELS) / _GLOW_LEVELS)
        self.surface.fblits([(sprite, (x - radius, y - radius)) for x, y in centers])

    def stamp(self, figure: Figure, size: Size, corners: Iterable[Point]) -> None:
        sprite, missing = _sprite(figure, size)
        self.letters.missing |= missing
        self.surface.fblits([(sprite, corner) for corner in corners])

    def kept(self, rect: Rect, owner: object, key: Hashable, draw: Callable[[], T]) -> T:
        area = self.surface.get_clip().clip(*rect)

        def drawn() -> tuple[Surface, set[str], T]:
            # Whichever painter reuses this part must learn what is missing from it.
            letters, self.letters = self.letters, Letters()
            try:
                result = draw()
                return self.surface.subsurface(area).copy(), self.letters.missing, result
            finally:
                self.letters = letters

        if not area:
            return draw()
        kept: tuple[Surface, set[str], T] = _KEPT.get(owner, (key, tuple(area)), drawn)
        picture, missing, result = kept
        self.surface.blit(picture, area)
        self.letters.missing |= missing
        return result


@lru_cache(maxsize=1500)
def _sprite(figure: Figure, size: Size) -> tuple[Surface, set[str]]:
    """The figure's picture, and the characters that are missing from it."""
    sprite = Surface(size, pygame.SRCALPHA)
    figure.draw(painter := SurfacePainter(sprite), Rect(0, 0, *size))
    if pygame.mask.from_surface(sprite, 254).count() < size[0] * size[1]:
        return sprite, painter.letters.missing
    # With no alpha, it is copied and not blended, which is much quicker.
    solid = Surface(size)
    solid.blit(sprite)
    return solid, painter.letters.missing
