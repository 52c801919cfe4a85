"""Long lists in a small panel. When one overflows, both of its ends stay visible."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from solvers import Plan
from visualizer.text import cell_text, notation, say
from visualizer.views.canvas import SMALLEST_TEXT, Anchor, Canvas
from visualizer.views.chips import LEFT_OUT, Chip, Item, Put, draw_chip
from visualizer.views.geometry import Point, Rect

_TWO_COLUMNS = 500
_NOTE = 22
_USUAL_IN_STRIP = 19
_LEAST_PITCH, _LARGEST_TYPE = 30, 34
_PITCH_PER_SIZE, _NOTE_SHARE = 5 / 3, 0.7


def both_ends(count: int, room: int) -> list[int | None]:
    """The places of a list that fit in `room` slots, with None for the part left out."""
    if count <= room:
        return [*range(count)]
    if room < 3:
        return [0] if room == 1 else [0, None]
    tail = max((room - 1) // 3, 1)
    return [*range(room - 1 - tail), None, *range(count - tail, count)]


def _aside(canvas: Canvas, text: str, rect: Rect, anchor: Anchor = "center") -> None:
    canvas.text(text, rect, SMALLEST_TEXT, canvas.theme.soft, anchor=anchor)


def widest_cell(plan: Plan) -> str:
    """A text as wide as that of any cell."""
    if notation().lettered:
        return "(W)"
    return re.sub(r"\d", "0", cell_text((plan.rows - 1, plan.cols - 1)))


class Chips:
    """Lays a list of cells out in a panel. `widest` is as wide as any item's text."""

    def __init__(
        self,
        canvas: Canvas,
        area: Rect,
        count: int,
        item: Callable[[int], Item],
        widest: str,
        put: Put | None = None,
    ) -> None:
        """With no `put`, each chip is drawn where it rests."""
        self.canvas, self.area, self.count, self.item = canvas, area, count, item
        self.widest, self.put = widest, put or partial(draw_chip, canvas)
        self.gap, self.note_size = canvas.px(6), float(SMALLEST_TEXT)
        # Short coordinates leave room for larger type.
        self._use_size(canvas.either(21 if len(widest) <= len("(0, 00)") else 18, 17))

    def _use_size(self, size: float) -> None:
        canvas, self.size = self.canvas, size
        # On a tall stage, a chip is at least as wide as the name of its layer.
        width = max(canvas.width(self.widest, size, "bold") + size * 2 / 3, canvas.either(0, 60))
        self.width, self.height = min(canvas.px(width), self.area.w), canvas.px(size * 1.3 + 5)
        self.across = max((self.area.w + self.gap) // (self.width + self.gap), 1)

    def _enlarge(self, fits: Callable[[], bool]) -> None:
        """Use the largest type that `fits`, if that is larger than the present one."""
        least = self.size
        for size in range(self.canvas.either(_LARGEST_TYPE, 0), int(least), -2):
            self._use_size(size)
            if fits():
                return
        self._use_size(least)

    def _fit(self, pitch: int) -> int:
        return max((self.area.h + self.gap) // pitch, 1)

    def _draw(
        self, corner: Point, place: int | None, shown: int, note_room: int = 0
    ) -> Item | None:
        rect = Rect(*corner, self.width, self.height)
        if place is None:
            _aside(self.canvas, f"+{self.count - shown + 1:,}", rect)
            self.put(Chip(LEFT_OUT, rect, self.size))
            return None
        self.put(Chip(item := self.item(place), rect, self.size, note_room, self.note_size))
        return item

    def flow(self, layered: bool = False) -> None:
        """In reading order. A `layered` queue has its ends named, and each of its layers once."""
        canvas, area, across, step = self.canvas, self.area, self.across, self.width + self.gap
        pitch, line = self.height + canvas.px(5), canvas.px(_NOTE)
        ends = layered and area.h >= canvas.px(canvas.either(110, 76)) and across > 1
        if ends:
            front = canvas.cut(area, "top", _NOTE).with_width(self.width)
            _aside(canvas, say("views.front"), front)
        noted = layered and area.h >= self.height + line
        # A queue holds two layers at most, so two rows at most have a note below them.
        down = max((area.h + self.gap - 2 * line * noted) // pitch, 1)
        places = both_ends(self.count, across * down - ends)
        column, y, said, note_row = 0, area.y, "", False
        for at, place in enumerate(places, 1):
            is_back = ends and at == len(places)
            if column + is_back >= across:
                column, y, note_row = 0, y + pitch + line * note_row, False
            x, column = area.x + column * step, column + 1
            item = self._draw((x, y), place, len(places))
            if item and noted and item.note != said:
                said, note_row = item.note, True
                _aside(canvas, said, Rect(x - self.gap // 2, y + self.height, step, line))
            if is_back:
                _aside(canvas, say("views.back"), Rect(x + step, y, step, self.height), "midleft")

    def strip(self, most: int = 0, longest_note: str = "") -> None:
        """In a single row, each with its note beside it.

        The type is as large as the row allows, unless that leaves no room for `most` entries.
        """
        canvas, gap = self.canvas, self.canvas.px(4)
        by_height = min(max(self.area.h / canvas.scale * 0.62, SMALLEST_TEXT), _LARGEST_TYPE)
        entry = canvas.width(self.widest + longest_note, by_height, "bold") + by_height
        by_width = by_height * self.area.w / canvas.px(max(most, 1) * entry)
        self.size = min(by_height, max(by_width, _USUAL_IN_STRIP))
        self.width = canvas.px(canvas.width(self.widest, self.size, "bold") + self.size * 0.75)
        self.height = round(self.area.h * self.size / by_height)
        self.note_size = max(self.size * _NOTE_SHARE, SMALLEST_TEXT)

        def beside(place: int | None) -> int:
            note = "" if place is None else self.item(place).note
            return canvas.px(canvas.width(note, self.note_size) + self.note_size) if note else 0

        for room in range(max((self.area.w + gap) // (self.width + gap), 1), 0, -1):
            places = both_ends(self.count, room)
            notes = [*map(beside, places)]
            if len(places) * (self.width + gap) - gap + sum(notes) <= self.area.w:
                break
        left = self.area.x
        for place, note_room in zip(places, notes, strict=True):
            self._draw((left, self.area.y), place, len(places), note_room)
            left += self.width + note_room + gap

    def wrap(self, pitch: float) -> None:
        """Small, in reading order, in rows that are `pitch` apart."""
        canvas, self.size = self.canvas, SMALLEST_TEXT
        self.width = canvas.px(canvas.width(self.widest, self.size, "bold") + 14)
        self.height, step = canvas.px(pitch - 4), self.width + canvas.px(4)
        across = max((self.area.w + canvas.px(4)) // step, 1)
        places = both_ends(self.count, across * max(round(self.area.h / canvas.px(pitch)), 1))
        for at, place in enumerate(places):
            top = self.area.y + at // across * canvas.px(pitch) + canvas.px(2)
            self._draw((self.area.x + at % across * step, top), place, len(places))

    def columns(self, most: int) -> None:
        """Down like printed lines, or across in a tall stage's low panel.

        The list grows to `most` entries, and its chips are as large as that allows.
        """
        gap = self.canvas.px(4)
        self._enlarge(lambda: self.across * self._fit(self.height + gap) >= most)
        pitch, step = self.height + gap, self.width + self.gap
        down = self._fit(pitch)
        places = both_ends(self.count, self.across * down)
        for at, place in enumerate(places):
            row, column = self.canvas.either((at % down, at // down), divmod(at, self.across))
            self._draw((self.area.x + column * step, self.area.y + row * pitch), place, len(places))

    def holds_in_rows(self, most: int) -> bool:
        return not self.canvas.tall and most <= self.area.h // self.canvas.px(_LEAST_PITCH)

    def rows(self, most: int, longest_note: str) -> None:
        """One to a row, with its note beside it. A wide panel has a second column for them.

        The list never has more than `most` entries, and its chips are as large as that allows.
        """
        canvas, area = self.canvas, self.area

        def pitch() -> int:
            return canvas.px(canvas.either(self.size * _PITCH_PER_SIZE, 26))

        def holds_note(size: float) -> bool:
            return self.width + canvas.px(canvas.width(longest_note, size) + size / 3) <= area.w

        self._use_size(canvas.either(18, SMALLEST_TEXT))
        self._enlarge(lambda: most * pitch() <= area.h and holds_note(SMALLEST_TEXT))
        sizes = range(int(self.size * _NOTE_SHARE), SMALLEST_TEXT, -1)
        self.note_size = next(filter(holds_note, sizes), SMALLEST_TEXT)
        self.height = pitch() - canvas.px(self.size / 6)
        down = max((area.h + canvas.either(0, canvas.px(3))) // pitch(), 1)
        widths = [area.w]
        if canvas.tall:
            self.width = canvas.px(canvas.width(self.widest, self.size, "bold") + 12)
            widths = self._measured_columns(down, 6)
        elif most > down and area.w >= canvas.px(_TWO_COLUMNS):
            widths = [area.w // 2] * 2
        places = both_ends(self.count, down * len(widths))
        for at, place in enumerate(places):
            corner = area.x + at // down * widths[0], area.y + at % down * pitch()
            if place is None:
                text = say("views.more", count=self.count - len(places) + 1)
                row = Rect(*corner, widths[at // down], self.height)
                _aside(canvas, text, canvas.inset(row, 10, 0), "midleft")
                self.put(Chip(LEFT_OUT, row.with_width(self.width), self.size))
            else:
                self._draw(corner, place, len(places), widths[at // down] - self.width)

    def _measured_columns(self, down: int, gap: int) -> list[int]:
        """The widths of two columns, if two are needed and hold their notes whole, or of one."""
        canvas, room = self.canvas, self.area.w
        if self.count <= down:
            return [room]
        notes = ["" if at is None else self.item(at).note for at in both_ends(self.count, 2 * down)]
        left, right = (
            self.width + canvas.px(max(canvas.width(note, SMALLEST_TEXT) for note in part) + gap)
            for part in (notes[:down], notes[down:])
        )
        left = max(left + canvas.px(gap), min(room // 2, room - right))
        return [left, room - left] if left + right <= room else [room]
