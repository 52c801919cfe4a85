"""Points and rectangles, in whole pixels."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

Point = tuple[int, int]
Size = tuple[int, int]


@dataclass(slots=True)
class Rect:
    x: int
    y: int
    w: int
    h: int

    @classmethod
    def around(cls, center: Point, w: int, h: int) -> Rect:
        return cls(center[0] - w // 2, center[1] - h // 2, w, h)

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.w, self.h))

    def __bool__(self) -> bool:
        return self.w > 0 and self.h > 0

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def center(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def copy(self) -> Rect:
        return Rect(self.x, self.y, self.w, self.h)

    def with_width(self, w: int) -> Rect:
        return Rect(self.x, self.y, w, self.h)

    def inflate(self, across: int, down: int) -> Rect:
        """Larger by that much in all, about the same center."""
        return Rect(self.x - across // 2, self.y - down // 2, self.w + across, self.h + down)

    def clip(self, other: Rect) -> Rect:
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))


def rect_between(start: Rect, end: Rect, share: float) -> Rect:
    return Rect(*(a + round((b - a) * share) for a, b in zip(start, end, strict=True)))


def between(start: Point, end: Point, share: float) -> Point:
    (x, y), (far_x, far_y) = start, end
    return x + round((far_x - x) * share), y + round((far_y - y) * share)
