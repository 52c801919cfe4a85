"""The painter for a series of SVG pictures, in which each distinct part is stored once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from visualizer.painters.letters import Letters
from visualizer.painters.svg import SvgPainter
from visualizer.system.memo import Memo
from visualizer.views.geometry import Point, Rect, Size
from visualizer.views.painter import Figure

T = TypeVar("T")


class SeriesPainter(SvgPainter):
    def __init__(self, size: Size, letters: Letters) -> None:
        super().__init__(size, letters)
        self.numbers: dict[str, int] = {}
        """Every part so far, numbered as they first came."""
        self.pictures: list[list[int]] = []
        """Runs of parts, each as its first number and its length."""
        self._figures: dict[tuple[Figure, Size], str] = {}
        self._kept: Memo[tuple[str, Any]] = Memo()

    def end_picture(self) -> int:
        """Keep what has been painted, and return its index in `pictures`."""
        runs: list[int] = []
        for part in self.parts:
            number = self.numbers.setdefault(part, len(self.numbers))
            if runs and number == runs[-2] + runs[-1]:
                runs[-1] += 1
            else:
                runs += number, 1
        self.pictures.append(runs)
        self.parts = []
        return len(self.pictures) - 1

    def stamp(self, figure: Figure, size: Size, corners: Iterable[Point]) -> None:
        if (markup := self._figures.get((figure, size))) is None:
            markup, _ = self._apart(lambda: figure.draw(self, Rect(0, 0, *size)))
            self._figures[figure, size] = markup
        self.parts += [f'<g transform="translate({x},{y})">{markup}</g>' for x, y in corners]

    def kept(self, rect: Rect, owner: object, key: Hashable, draw: Callable[[], T]) -> T:
        kept: tuple[str, T] = self._kept.get(owner, (key, *rect), lambda: self._apart(draw))
        self.parts.append(kept[0])
        return kept[1]

    def _apart(self, draw: Callable[[], T]) -> tuple[str, T]:
        """What `draw` paints, as one part that is not added to the picture."""
        first, result = len(self.parts), draw()
        markup = "".join(self.parts[first:])
        del self.parts[first:]
        return markup, result
