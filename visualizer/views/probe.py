"""A look at a neighbor: an arrow from the current cell, and the verdict."""

from visualizer.playback.looks import Look
from visualizer.playback.verdicts import ACCEPTED
from visualizer.text import say
from visualizer.views.camera import Frame
from visualizer.views.canvas import Canvas
from visualizer.views.figures import Arrow
from visualizer.views.geometry import Rect, between

_TEXT = 18
# In smaller cells, the words would hide the numerals around them.
_ROOM_FOR_WORDS = 60


def draw_probe(canvas: Canvas, frame: Frame, look: Look) -> None:
    theme, size = canvas.theme, max(int(frame.size), canvas.px(14))
    start, end = frame.center(look.source), frame.center(look.cell)
    if not frame.shown.holds(start):
        return
    accepted = look.verdict in (*ACCEPTED, "met")
    color = theme.good if accepted else theme.bad
    down, right = look.cell[0] - look.source[0], look.cell[1] - look.source[1]
    edge, side = between(start, end, 0.5), max(size // 3, canvas.px(14))
    if look.verdict != "outside":
        ring, line = Rect.around(end, size, size), max(size // 16, canvas.px(2))
        # The light line keeps the ring apart from a wall.
        canvas.painter.box(ring, None, theme.card, size // 8, line + canvas.px(2))
        canvas.painter.box(ring, None, color, size // 8, line)
    canvas.dot(edge, side, color, theme.card, canvas.px(2))
    Arrow(down, right, theme.card).draw(canvas.painter, Rect.around(edge, *[side * 2 // 3] * 2))
    words = "✓" if accepted else "✗"
    if frame.size >= canvas.px(_ROOM_FOR_WORDS):
        words += " " + say(f"strides.verdict.{look.verdict}")
    tag = Rect(0, 0, canvas.px(canvas.width(words, _TEXT, "bold") + 16), canvas.px(_TEXT + 10))
    clear = (size + tag.h) // 2
    if look.verdict == "outside" and down:
        x, y = edge[0] + (side + tag.w) // 2, start[1] + down * clear
    elif look.verdict == "outside":
        x, y = edge[0], start[1] - clear
    else:
        # Beyond the neighbor, or above it, so that neither of the two cells is covered.
        x, y = end[0], end[1] + (clear if down > 0 else -clear)
    tag = Rect.around((x, y), tag.w, tag.h)
    tag.x = min(max(tag.x, 0), canvas.rect.w - tag.w)
    canvas.box(tag, color, theme.card, 8, 1.5)
    canvas.text(words, tag, _TEXT, theme.card, "bold", "center")
