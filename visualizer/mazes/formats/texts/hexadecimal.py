"""42's A-Maze-ing: a hex digit a cell, whose bits from the lowest are the walls N, E, S and W.

Under the rows come the start and the goal as x,y, and then a path in those four letters.
"""

import re
from itertools import pairwise, takewhile

from solvers.plan import Cell, Plan
from visualizer.mazes.formats.draft import Draft, Mark
from visualizer.mazes.formats.fences import fences_and_gaps
from visualizer.mazes.formats.limits import check_cells
from visualizer.mazes.formats.lines import SEPARATORS, Line
from visualizer.text import InputError, Message

_NORTH, _EAST, _SOUTH, _WEST = (
    bytes.maketrans(b"0123456789ABCDEF", bytes(digit >> bit & 1 for digit in range(16)))
    for bit in range(4)
)
_ROW = re.compile(rf"[{SEPARATORS}]*+([0-9A-Fa-f]{{2,}}+)[{SEPARATORS}]*+")
_MOST_GAPS = 2
# A title, a size or a code fence may stand above the rows.
_MOST_LINES_BEFORE = 6


def read_hexadecimal(lines: list[Line]) -> Draft | None:
    """None unless the digits wall the maze in, which those of a table of costs do not."""
    lines = [line for line in lines if not line.is_blank]
    tops = [at for at, pair in enumerate(pairwise(lines[:_MOST_LINES_BEFORE])) if _is_top(*pair)]
    if not tops:
        return None
    body = list(takewhile(lambda line: _ROW.fullmatch(line.text), lines[tops[0] :]))
    rows = [line.text.strip(SEPARATORS).upper().encode() for line in body]
    if len(set(map(len, rows))) > 1:
        return None
    outside = rows[0].translate(_NORTH) + rows[-1].translate(_SOUTH)
    outside += bytes(_WEST[row[0]] for row in rows) + bytes(_EAST[row[-1]] for row in rows)
    if outside.count(0) > _MOST_GAPS:
        return None
    check_cells(len(rows), len(rows[0]))
    upright = [row[:1].translate(_WEST) + row.translate(_EAST) for row in rows]
    level = [rows[0].translate(_NORTH)] + [row.translate(_SOUTH) for row in rows]
    below = lines[tops[0] + len(rows) :]
    ends = [line for line in below if len(line.numbers) == 2][:2]
    for line, row, sides, above in zip(body, rows, upright, level, strict=False):
        if row.translate(_WEST) != sides[:-1] or row.translate(_NORTH) != above:
            if len(ends) == 2:
                raise InputError("reading.hex_one_way", line=line.number)
            return None
    fences, gaps = fences_and_gaps(upright, level)
    plan = Plan(len(rows), len(rows[0]), bytes(len(fences)), fences)
    draft = Draft(plan, Message("reading.family.hex"), Message("reading.walls.thin"), gaps=gaps)
    if not ends:
        return draft
    cells = [(line.numbers[1], line.numbers[0]) for line in ends]
    if len(cells) == 2 and _has_rows_first(cells[0], cells[1], below[-1].text):
        cells = [(col, row) for row, col in cells]
    if len(cells) < 2 or not all(map(plan.contains, cells)):
        doubt = Message("reading.ask.placed", line=ends[0].number, text=ends[0].excerpt)
        return draft._replace(doubt=doubt)
    return draft._replace(start=Mark((cells[0],)), goal=Mark((cells[1],)))


def _is_top(line: Line, below: Line) -> bool:
    top, second = _ROW.fullmatch(line.text), _ROW.fullmatch(below.text)
    if not (top and second and len(top[1]) == len(second[1])):
        return False
    return top[1].upper().encode().translate(_NORTH).count(0) <= _MOST_GAPS


def _has_rows_first(start: Cell, goal: Cell, path: str) -> bool:
    """Whether the file's own path shows that its ends are row,column after all."""
    path = path.strip(SEPARATORS)
    moved = path.count("E") - path.count("W"), path.count("S") - path.count("N")
    return bool(re.fullmatch("[NESW]+", path)) and moved == (goal[0] - start[0], goal[1] - start[1])
