"""The numerals in cells, and the beads behind them."""

from functools import lru_cache

from pygame import SRCALPHA, Surface

from visualizer.views import shapes, typeset
from visualizer.views.camera import Frame
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.theme import Color

# A numeral's text and color, and the fill and edge of the bead behind it.
Label = tuple[str, Color, Color | None, Color | None]


@lru_cache(maxsize=1500)
def _label(label: Label, font: int, bead: int) -> Surface:
    text, color, fill, edge = label
    lines = [typeset.render(line, font, color, "bold") for line in text.split("\n")]
    numeral = lines[0]
    if len(lines) > 1:
        numeral = Surface((max(line.width for line in lines), numeral.height + font), SRCALPHA)
        for at, line in enumerate(lines):
            numeral.blit(line, ((numeral.width - line.width) // 2, at * font))
        bead = max(bead, numeral.height)
    if fill is None:
        return numeral
    size = max(bead, numeral.width + font // 3 if text else 0), bead
    sprite = shapes.rounded(
        size, bead // 2 // len(lines), fill, edge, max(bead // 12, 1) if edge else 0
    ).copy()
    sprite.blit(numeral, numeral.get_rect(center=sprite.get_rect().center))
    return sprite


def _font(canvas: Canvas, size: int, side: int, labels: dict[int, Label]) -> tuple[int, bool]:
    """The size that the longest numeral allows, and whether that can be read."""
    lines = "\n".join([label[0] for label in labels.values()]).split("\n")
    fitting = 0.86 * side * 100 / typeset.width("0" * max(*map(len, lines), 1), 100, "bold")
    font = max(int(min(size * 0.36, fitting * 0.85)), canvas.px(SMALLEST_TEXT))
    return font, font <= min(fitting, side * (0.5 if len(lines) > len(labels) else 0.7))


def draw_labels(canvas: Canvas, frame: Frame, labels: dict[int, Label], side: int) -> None:
    """A sum that is too wide takes two lines. Numerals too small to read are left out."""
    size = int(frame.size)
    font, readable = _font(canvas, size, side, labels)
    if not readable and any("+" in label[0] for label in labels.values()):
        labels = {
            cell: (text.replace("+", "\n+"), a, b, c) for cell, (text, a, b, c) in labels.items()
        }
        font, readable = _font(canvas, size, side, labels)
    bead = max(size * 9 // 16, font * 5 // 4) if readable else size * 2 // 5
    blits = []
    for cell, label in labels.items():
        if not readable and label[0] != "×":
            if label[2] is None:
                continue
            label = ("", *label[1:])
        sprite, (x, y) = _label(label, font, bead), frame.center(divmod(cell, frame.cols))
        blits.append((sprite, (x - sprite.width // 2, y - sprite.height // 2)))
    canvas.surface.fblits(blits)
