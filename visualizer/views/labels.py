"""The numerals in cells, and the beads behind them."""

import re
from collections import defaultdict
from collections.abc import Sequence

from visualizer.views.camera import Frame
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.figures import Bead
from visualizer.views.theme import Color

# A numeral's text and color, and the fill and edge of the bead behind it.
Label = tuple[str, Color, Color | None, Color | None]


def _fitting(canvas: Canvas, side: int, texts: list[str]) -> float:
    """The size at which the longest of `texts` fills a cell."""
    longest = re.sub(r"\w", "0", max(texts, key=len, default="")) or "0"
    return 0.86 * side * 100 / canvas.painter.measure(longest, 100, "bold")


def _fonts(canvas: Canvas, size: int, side: int, texts: set[str]) -> tuple[int, int, bool]:
    """The sizes of the first and second lines, and whether the first can be read.

    The second size is 0 if there is no such line, or no room for it.
    """
    lines = [text.partition("\n") for text in texts]
    least, fitting = (
        canvas.px(SMALLEST_TEXT),
        _fitting(canvas, side, sorted(a for a, _, _ in lines)),
    )
    font = max(int(min(size * 0.36, fitting * 0.85)), least)
    readable = font <= min(fitting, side * 0.7)
    if below := sorted(second for _, _, second in lines if second):
        room = _fitting(canvas, side, below)
        small = max(int(min(size * 0.19, room)), least)
        large = min(font, int(side * 0.72) - small)
        if small <= room and large > small:
            return large, small, readable
    return font, 0, readable


def _room(canvas: Canvas, text: str, font: int, small: int, bead: int) -> tuple[int, int]:
    """The size of a numeral's bead, or with none, of the numeral alone."""
    (first, _, second), measure = text.partition("\n"), canvas.painter.measure
    wide, high = measure(first, font, "bold"), font + font * 3 // 8
    if second:
        wide, high = max(wide, measure(second, small, "bold")), font + small * 3 // 2
    if not bead:
        return wide, high
    high = max(high, bead) if second else bead
    return max(high, wide + font // 3 if text else 0), high


def draw_labels(
    canvas: Canvas, frame: Frame, labels: dict[int, Label], side: int, others: Sequence[str] = ()
) -> None:
    """What is too small to read is left out: a second line first, and then the numeral.

    The size of the type would suit the `others` too.
    """
    size = int(frame.size)
    font, small, readable = _fonts(
        canvas, size, side, {*others, *(label[0] for label in labels.values())}
    )
    canvas.numeral_lines = 1 + bool(small) if readable else 0
    bead = max(size * 9 // 16, font * 5 // 4) if readable else size * 2 // 5
    alike = defaultdict(list)
    for cell, (text, ink, fill, edge) in labels.items():
        label = text if small else text.partition("\n")[0], ink, fill, edge
        alike[label].append(frame.center(divmod(cell, frame.cols)))
    for (text, ink, fill, edge), centers in alike.items():
        text = text if readable or text == "×" else ""
        wide, high = _room(canvas, text, font, small, bead if fill else 0)
        if wide:
            corners = [(x - wide // 2, y - high // 2) for x, y in centers]
            canvas.painter.stamp(Bead(text, font, small, ink, fill, edge), (wide, high), corners)
