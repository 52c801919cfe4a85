"""Small pygame surfaces that are made once and kept: smooth-edged shapes, and lines of text."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Surface

from visualizer.system.bundled import FONTS
from visualizer.views.geometry import Size
from visualizer.views.painter import BASELINE, Face, Outline
from visualizer.views.theme import Color
from visualizer.views.typeset import runs

_LINE_HEIGHT = 1.36
_HALO = 32


def _smooth(size: Size, edge: Color, draw: Callable[[Surface, int], object]) -> Surface:
    """Drawn large, and scaled down."""
    times = 4 if max(size) < 150 else 2
    large = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
    large.fill((*edge, 0))
    draw(large, times)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=256)
def rounded(size: Size, radius: int, fill: Color | None, edge: Color | None, line: int) -> Surface:
    def draw(large: Surface, times: int) -> None:
        area = large.get_rect()
        if edge:
            pygame.draw.rect(large, edge, area, border_radius=radius * times)
            area.inflate_ip(-2 * line * times, -2 * line * times)
        inside = fill or (*(edge or (0, 0, 0)), 0)
        pygame.draw.rect(large, inside, area, border_radius=max(radius - line, 0) * times)

    return _smooth(size, edge or fill or (0, 0, 0), draw)


@lru_cache(maxsize=128)
def polygon(outline: Outline, size: Size, color: Color) -> Surface:
    def draw(large: Surface, times: int) -> None:
        pygame.draw.polygon(large, color, [(x * large.width, y * large.height) for x, y in outline])

    return _smooth(size, color, draw)


@lru_cache(maxsize=32)
def halo(radius: int, color: Color, strength: float) -> Surface:
    """A disc that fades towards its edge. It is drawn small, and scaled."""
    small = Surface((2 * _HALO, 2 * _HALO), pygame.SRCALPHA)
    small.fill((*color, 0))
    for ring in range(_HALO, 0, -1):
        opacity = min(1.7 * (1 - ring / _HALO), 1) ** 2 * strength
        pygame.draw.circle(small, (*color, round(230 * opacity)), (_HALO, _HALO), ring)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


@lru_cache(maxsize=48)
def _font(name: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(FONTS[name], size)


@lru_cache(maxsize=8192)
def width(text: str, size: int, face: Face) -> int:
    return sum(_font(run.font, size).size(run.text)[0] for run in runs(text, face))


@lru_cache(maxsize=1024)
def line_of(text: str, size: int, color: Color, face: Face) -> Surface:
    """With the middle of its capitals at the middle of the surface."""
    line = Surface((width(text, size, face), round(size * _LINE_HEIGHT)), pygame.SRCALPHA)
    left, baseline = 0, round(size * (_LINE_HEIGHT / 2 + BASELINE))
    for run in runs(text, face):
        font = _font(run.font, size)
        if font.size(run.text)[0]:
            piece = font.render(run.text, True, color)
            left = line.blit(piece, (left, baseline - font.get_ascent())).right
    return line
