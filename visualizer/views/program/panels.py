"""Beside the maze: a program's lists, calls, other values and output, above its source."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from solvers import Cell
from visualizer.playback.lines import Call
from visualizer.playback.variables import ProgramState
from visualizer.programs.faults import printable
from visualizer.text import cell_text, say
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.chips import Item
from visualizer.views.geometry import Rect
from visualizer.views.lists import Chips, widest_cell
from visualizer.views.program.source import draw_program

_ROW, _GAP = 31, 12
_NAME_WIDTH = 96
_MOST_CALLS = 12


def draw_panels(
    canvas: Canvas, column: Rect, state: ProgramState, title: str, scrolled: int | None
) -> None:
    """The upper panel has the same height at every step, so that the source does not jump."""
    rows = 5 if column.h >= canvas.px(440) else 4 if column.h >= canvas.px(320) else 3
    upper = canvas.cut(column, "top", rows * _ROW + 14)
    canvas.cut(column, "top", canvas.either(_GAP, _GAP / 2))
    canvas.card(upper)
    _variables(canvas, canvas.inset(upper, 12, 7), state, rows)
    draw_program(canvas, column, state, title, scrolled)


def draw_tabs(canvas: Canvas, row: Rect, state: ProgramState, pick: Callable[[str], None]) -> None:
    """The names of its tables. A click keeps one on show, and another lets go of it."""
    for name in state.tables:
        label = name + " •" * (state.is_pinned and name == state.table)
        width = canvas.button_width(label)
        if canvas.px(width) > row.w and name != state.table:
            continue
        canvas.button(
            canvas.cut(row, "left", width), label, partial(pick, name), name == state.table
        )
        canvas.cut(row, "left", 6)


def _variables(canvas: Canvas, area: Rect, state: ProgramState, rows: int) -> None:
    """Rows go to what is there, most telling first. Those left over go to the longest."""
    calls = list(islice(state.step.call.outwards(), _MOST_CALLS)) if state.step.call else []
    is_deep = any(call.name in state.lines.recursive for call in calls)
    printed = " ".join(state.lines.output[: state.step.printed][-400:].split())
    values = "   ".join(f"{name} = {text}" for name, text in state.step.values)
    lists = [(name, _chips(canvas, state, name, cells)) for name, cells in state.lists.items()]
    parts: list[tuple[str, Callable[[Rect], None]]] = lists[:1]
    if calls:
        parts.insert(
            0 if is_deep else 1, (say("watch.calls"), lambda row: _calls(canvas, row, calls))
        )
    if printed:
        parts.append((say("watch.printed"), lambda row: _tail(canvas, row, printable(printed))))
    parts += lists[1:3]
    if values:
        parts.append((say("watch.values"), lambda row: _text(canvas, row, values)))
    for at, (name, draw) in enumerate(parts[:rows]):
        row = canvas.cut(area, "top", _ROW * (1 if at else min(max(rows - len(parts), 0) + 1, 2)))
        label = canvas.cut(row, "left", _NAME_WIDTH)
        label.h, label.w = canvas.px(_ROW), label.w - canvas.px(6)
        if name in state.lists:
            canvas.text(name, label, 17, face="bold")
        else:
            canvas.text(name, label, SMALLEST_TEXT, canvas.theme.soft)
        draw(row)


def _chips(
    canvas: Canvas, state: ProgramState, name: str, cells: Sequence[Cell]
) -> Callable[[Rect], None]:
    look = "waiting" if name == state.lines.frontier else "trace"
    changes = state.lines.lists[name].changes_in(state.place)
    new = {cell for place, cells in changes if place != slice(None) for cell in cells}

    def item(at: int) -> Item:
        return Item(cells[at], cell_text(cells[at]), strong=cells[at] in new, look=look)

    def draw(row: Rect) -> None:
        if cells:
            Chips(canvas, row, len(cells), item, widest_cell(state.maze.plan)).wrap(_ROW)
        else:
            canvas.text(
                say("views.empty"), canvas.cut(row, "top", _ROW), SMALLEST_TEXT, canvas.theme.soft
            )

    return draw


def _calls(canvas: Canvas, area: Rect, calls: Sequence[Call]) -> None:
    """The innermost first, with the names of its arguments."""
    theme, row, more = canvas.theme, canvas.cut(area, "top", _ROW), 44
    for at, call in enumerate(calls):
        arguments = (f"{name}={text}" if at == 0 else text for name, text in call.arguments)
        text = f"{call.name}({', '.join(arguments)})"
        width = canvas.width(text, SMALLEST_TEXT, "bold") + 14
        if at and canvas.px(width) > row.w and area.h >= canvas.px(_ROW) - 2:
            row = canvas.cut(area, "top", _ROW)
        is_last_row = area.h < canvas.px(_ROW) - 2
        if at and canvas.px(width + more * (is_last_row and call.depth > 1)) > row.w:
            canvas.text(f"+{call.depth:,}", row, SMALLEST_TEXT, theme.soft)
            return
        chip = canvas.inset(canvas.cut(row, "left", width), 0, 2)
        canvas.cut(row, "left", 4)
        canvas.box(chip, theme.well if at else theme.lit, None if at else theme.rope, 7, 2)
        canvas.text(text, chip, SMALLEST_TEXT, face="bold", anchor="center")
        if call.cell:
            canvas.cells.append((chip, call.cell))


def _text(canvas: Canvas, row: Rect, text: str) -> None:
    canvas.text(text, canvas.cut(row, "top", _ROW), SMALLEST_TEXT, face="mono")


def _tail(canvas: Canvas, row: Rect, text: str) -> None:
    """Its end, which is the newest part."""
    room = int(row.w / canvas.scale / canvas.width("0" * 20, SMALLEST_TEXT, "mono") * 20) - 1
    _text(canvas, row, text if len(text) <= room else "…" + text[-room + 1 :])
