"""Pseudocode, with the current line lit and a mistake's faulty line marked."""

from collections.abc import Sequence

from visualizer.text.narration import CodeLine, code_lines, moments, pseudocode
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.geometry import Rect
from visualizer.views.scene import Pane, Scene

PITCH = 26
TIGHT_PITCH = 20
_TIGHT_EDGE = 5
_BESIDE_TEXT = 38
_SLIDING = 0.3
"""The share of a step in which the light moves, before anything else does much."""


def code_height(lines: int, pitch: float = TIGHT_PITCH) -> float:
    """Of the panel on a tall stage."""
    return lines * pitch + 2 * _TIGHT_EDGE


def lit_line(lines: Sequence[CodeLine], moments: Sequence[str]) -> int | None:
    places = (at for name in moments for at, line in enumerate(lines) if name in line.moments)
    return next(places, None)


def _in_view(lines: Sequence[CodeLine], lit: int | None, room: int) -> list[int]:
    """The lines around the lit one. A faulty line is among them, however far away it is."""
    faults = [at for at, line in enumerate(lines) if line.faulty]
    middle = lit or 0
    nearest = sorted(
        range(len(lines)), key=lambda at: (at != lit, at not in faults, abs(at - middle))
    )
    return sorted(nearest[:room])


def shown_lines(pane: Pane) -> list[CodeLine]:
    """The search's pseudocode, or that of the trace back. A fault stays on show."""
    if pane.snapshot.has_traced and not pane.run.algorithm.is_mistake:
        return code_lines("code.trace_back", pane.run.maze.rules)
    return pseudocode(pane.run.algorithm, pane.run.maze.rules)


def code_width(canvas: Canvas, pane: Pane, size: float = SMALLEST_TEXT) -> float:
    """Of a panel that holds the search's pseudocode, and the trace back's, in type of that size."""
    rules = pane.run.maze.rules
    lines = [*pseudocode(pane.run.algorithm, rules), *code_lines("code.trace_back", rules)]
    return max(canvas.width(line.text, size, "mono") for line in lines) + _BESIDE_TEXT


def draw_code(canvas: Canvas, rect: Rect, scene: Scene, pane: Pane, room: int) -> None:
    """`room` is how many lines to show. In motion, the light slides from the line before."""
    beat, lines = scene.beat(pane.run), shown_lines(pane)
    lit = lit_line(lines, scene.moments(pane))
    light: float | None = lit
    if beat.share < 1 and beat.travels and lit is not None and len(lines) <= room:
        before = lit_line(lines, moments(pane.run.at(beat.step - 1)))
        light = lit if before is None else before + (lit - before) * beat.part(0, _SLIDING)

    def draw() -> None:
        _code(canvas, rect, pane, lines, lit, light, room)

    if light == lit:
        key = pane.run.algorithm.name, pane.run.maze.rules, pane.snapshot.has_traced, lit, room
        canvas.kept(rect, key, draw)
    else:
        draw()


def draw_lit_line(canvas: Canvas, row: Rect, scene: Scene, pane: Pane) -> None:
    """The current line alone, where there is no room for the rest."""
    lines = shown_lines(pane)
    if (lit := lit_line(lines, scene.moments(pane))) is not None:
        line = lines[lit]._replace(text=lines[lit].text.strip())
        draw_code_line(canvas, row, line, True, SMALLEST_TEXT)


def _code(
    canvas: Canvas,
    rect: Rect,
    pane: Pane,
    lines: Sequence[CodeLine],
    lit: int | None,
    light: float | None,
    room: int,
) -> None:
    area = canvas.inset(rect, 6, canvas.either(9, _TIGHT_EDGE))
    pitch = area.h / room
    canvas.card(rect)
    size = max(int(min(pitch / canvas.scale * 0.72, canvas.either(28, 18))), SMALLEST_TEXT)
    while size > SMALLEST_TEXT and canvas.px(code_width(canvas, pane, size)) > rect.w:
        size -= 1
    shown, is_sliding = _in_view(lines, lit, room), light != lit
    if is_sliding and light is not None:
        draw_lit(
            canvas,
            Rect(area.x, area.y + int(light * pitch), area.w, int(pitch)),
            CodeLine("", [], False),
            True,
        )
    for place, at in enumerate(shown):
        row = Rect(area.x, area.y + int(place * pitch), area.w, int(pitch))
        draw_code_line(canvas, row, lines[at], at == lit and not is_sliding, size)
    if len(shown) < len(lines):
        bar = Rect(area.right + canvas.px(1), area.y, canvas.px(4), area.h)
        _scroll_marks(canvas, bar, shown, len(lines))


def _scroll_marks(canvas: Canvas, bar: Rect, shown: Sequence[int], count: int) -> None:
    """Like a scroll bar, but the lines in view need not be adjacent."""
    canvas.painter.box(bar, canvas.theme.well)
    for at in shown:
        top, bottom = (bar.h * edge // count for edge in (at, at + 1))
        canvas.painter.box(Rect(bar.x, bar.y + top, bar.w, bottom - top), canvas.theme.soft)


def draw_lit(canvas: Canvas, row: Rect, line: CodeLine, lit: bool) -> None:
    """What stands behind a line that is current or faulty."""
    theme = canvas.theme
    if lit or line.faulty:
        canvas.box(row, theme.bad_lit if line.faulty else theme.lit, radius=6)
    if lit:
        canvas.box(row.with_width(canvas.px(5)), theme.ink, radius=2)


def draw_code_line(canvas: Canvas, row: Rect, line: CodeLine, lit: bool, size: int) -> None:
    theme = canvas.theme
    draw_lit(canvas, row, line, lit)
    if line.faulty:
        canvas.text("✗", canvas.inset(row, 6, 0), size, theme.bad, "bold", "midright")
    ink = theme.bad if line.faulty else theme.ink if lit else theme.soft
    canvas.text(line.text, canvas.inset(row, 12, 0), size, ink, "mono")
