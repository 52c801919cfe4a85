"""Smooth-edged shapes. Each is drawn large once, scaled down and kept."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from visualizer.views.theme import Color

Point = tuple[float, float]
Outline = tuple[Point, ...]


def _smooth(size: tuple[int, int], edge: Color, draw: Callable[[Surface, int], object]) -> Surface:
    times = 4 if max(size) < 150 else 2
    large = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
    large.fill((*edge, 0))
    draw(large, times)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=256)
def rounded(
    size: tuple[int, int], radius: int, fill: Color | None, edge: Color | None = None, line: int = 0
) -> Surface:
    def draw(large: Surface, times: int) -> None:
        area = large.get_rect()
        if edge:
            pygame.draw.rect(large, edge, area, border_radius=radius * times)
            area.inflate_ip(-2 * line * times, -2 * line * times)
        inside = fill or (*(edge or (0, 0, 0)), 0)
        pygame.draw.rect(large, inside, area, border_radius=max(radius - line, 0) * times)

    return _smooth(size, edge or fill or (0, 0, 0), draw)


def box(
    surface: Surface,
    rect: Rect,
    radius: int,
    fill: Color | None,
    edge: Color | None = None,
    line: int = 0,
) -> None:
    """A rounded rectangle of any size: four kept corners, and plain fills between them."""
    if rect.w <= 0 or rect.h <= 0:
        return
    line = line if edge else 0
    radius = min(max(radius, line), rect.w // 2, rect.h // 2)
    if rect.w * rect.h < 12_000:
        surface.blit(rounded(rect.size, radius, fill, edge, line), rect)
        return
    x, y, w, h = rect
    corners = rounded((2 * radius, 2 * radius), radius, fill, edge, line)
    for across in (0, 1):
        for down in (0, 1):
            place = x + across * (w - radius), y + down * (h - radius)
            surface.blit(corners, place, (across * radius, down * radius, radius, radius))
    wide, tall = w - 2 * radius, h - 2 * radius
    if fill:
        paint(surface, fill, Rect(x, y + radius, w, tall))
        for top in (y, y + h - radius):
            paint(surface, fill, Rect(x + radius, top, wide, radius))
    if edge:
        for top, left in ((y, x), (y + h - line, x + w - line)):
            paint(surface, edge, Rect(x + radius, top, wide, line))
            paint(surface, edge, Rect(left, y + radius, line, tall))


def paint(surface: Surface, color: Color, rect: Rect) -> None:
    # Surface.fill moves a rectangle that starts off the surface, where it should cut it.
    surface.fill(color, rect.clip(surface.get_clip()))


@lru_cache(maxsize=128)
def glyph(outlines: tuple[Outline, ...], size: int, color: Color) -> Surface:
    """Filled polygons, given in a unit square."""

    def draw(large: Surface, times: int) -> None:
        for outline in outlines:
            pygame.draw.polygon(large, color, [Vector2(at) * size * times for at in outline])

    return _smooth((size, size), color, draw)


@lru_cache(maxsize=64)
def arrow(down: int, right: int, size: int, color: Color) -> Surface:
    angle = Vector2(1, 0).angle_to((right, down))
    tips = (Vector2(tip).rotate(angle) for tip in ((0.42, 0), (-0.3, -0.38), (-0.3, 0.38)))
    return glyph((tuple((tip.x + 0.5, tip.y + 0.5) for tip in tips),), size, color)


def bar(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def stroke(
    surface: Surface, color: Color, a: Sequence[float], b: Sequence[float], width: int
) -> None:
    """A line with square ends."""
    if a[0] == b[0] or a[1] == b[1]:
        line = Rect(a[0], a[1], b[0] - a[0], b[1] - a[1])
        line.normalize()
        paint(surface, color, line.inflate(width, width))
    else:
        pygame.draw.aaline(surface, color, a, b, width)
