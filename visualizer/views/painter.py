"""All that a view can do to a picture. Lengths are in pixels, from the top left."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Literal, NamedTuple, Protocol, TypeVar

from visualizer.views.geometry import Point, Rect, Size
from visualizer.views.theme import Color

T = TypeVar("T")
Face = Literal["regular", "bold", "mono"]
Outline = tuple[tuple[float, float], ...]
"""The corners of a polygon, in a unit square."""
BASELINE = 0.36
"""How far the baseline is below the middle of a line of text, as a share of its size."""


class Picture(NamedTuple):
    """A byte a pixel, row after row."""

    pixels: bytes | memoryview
    size: Size
    palette: Sequence[Color]
    zero_is_clear: bool = False
    opacity: float = 1


class Figure(Protocol):
    """A small drawing that is the same wherever it stands. Equal figures look the same."""

    def __hash__(self) -> int: ...

    def draw(self, painter: Painter, rect: Rect) -> None: ...


class Painter(ABC):
    size: Size

    @abstractmethod
    def box(
        self,
        rect: Rect,
        fill: Color | None,
        edge: Color | None = None,
        radius: int = 0,
        line: int = 0,
    ) -> None:
        """The edge is `line` wide, and lies inside `rect`."""

    @abstractmethod
    def line(self, points: Sequence[Point], color: Color, width: int) -> None:
        """With square ends."""

    @abstractmethod
    def polygon(self, outline: Outline, rect: Rect, color: Color) -> None: ...

    @abstractmethod
    def text(self, text: str, start: Point, size: int, color: Color, face: Face) -> None:
        """One line. `start` is the middle of its left end."""

    @abstractmethod
    def image(self, picture: Picture, rect: Rect) -> None:
        """Scaled to `rect`, with no smoothing."""

    @abstractmethod
    def clip(self, rect: Rect) -> AbstractContextManager[None]: ...

    @staticmethod
    @abstractmethod
    def measure(text: str, size: int, face: Face) -> int:
        """The width of one line."""

    def glow(self, centers: Iterable[Point], radius: int, color: Color, strength: float) -> None:  # noqa: B027
        """Soft light around these points. It tells nothing new, so a painter may leave it out."""

    # The two below add nothing to a picture. They tell a painter what it could keep and reuse.

    def stamp(self, figure: Figure, size: Size, corners: Iterable[Point]) -> None:
        for corner in corners:
            figure.draw(self, Rect(*corner, *size))

    def kept(self, rect: Rect, owner: object, key: Hashable, draw: Callable[[], T]) -> T:
        """`draw()`, which fills `rect` alike for this very `owner` and an equal `key`."""
        return draw()


class Measurer(Painter):
    """It measures text as another painter does, and draws nothing."""

    def __init__(self, other: Painter) -> None:
        self.size, self._other = other.size, other

    def measure(self, text: str, size: int, face: Face) -> int:  # type: ignore[override]
        return self._other.measure(text, size, face)

    def _nothing(self, *arguments: object, **named: object) -> None:
        pass

    box = line = polygon = text = image = _nothing

    def clip(self, rect: Rect) -> AbstractContextManager[None]:
        return nullcontext()
