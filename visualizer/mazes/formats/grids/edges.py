"""Where the maze ends within a grid: headings, blank rows and columns, and spacing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from visualizer.mazes.formats.draft import Draft, assuming, if_readable
from visualizer.mazes.formats.ends import has_ends, open_border
from visualizer.mazes.formats.grids import format_1
from visualizer.mazes.formats.grids.grid import BLANK_CODE, Grid, filled_width
from visualizer.mazes.formats.grids.guesses import symbol_drafts
from visualizer.mazes.formats.grids.notes import placings
from visualizer.mazes.formats.grids.usual import is_ordinary
from visualizer.mazes.formats.lines import Line
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import BLANK, COST, FLOORS, MARKS, TABLE_WALLS, is_counting
from visualizer.text import InputError

# A smaller box of walls may be an obstacle in an open maze.
_SMALLEST_WALLED = 4


def grid_drafts(grid: Grid, notes: list[Line], hints: Hints) -> Iterator[Draft]:
    """Every reading of a grid whose edges are in doubt."""
    rows, cols = _filled(grid)
    body = grid.cut(rows, cols)
    top, side = body.spelled(body.rows[0]), body.spelled(row[0] for row in body.rows)
    has_both = is_counting(top[1:]) and is_counting(side[1:])
    has_top, has_side = (
        has_both or (min(len(top), len(side)) > 2 and is_counting(each)) for each in (top, side)
    )
    if has_top or has_side:
        below = [at for at in range(rows[0] + has_top, len(grid.rows)) if grid.rows[at]]
        below = [at for at in below if at <= rows[-1]] if has_side else below
        inner = grid.cut(below, range(cols.start + has_side, cols.stop))
        headings = "headings" if has_top and has_side else "top" if has_top else "side"
        drafts = exact_drafts if has_top and has_side else _margins
        yield from assuming(drafts(inner, notes, hints), headings)
        if (has_both and not _is_cell(top[0])) or not is_ordinary(body):
            return
    spaced = _without_spacing(grid, cols)
    if spaced and _is_walled(next(_margins(spaced, notes, hints))):
        yield from _margins(spaced, notes, hints)
        return
    yield from _margins(grid, notes, hints)
    if spaced:
        yield from assuming(_margins(spaced, notes, hints), "spaced")


def exact_drafts(grid: Grid, notes: list[Line], hints: Hints) -> Iterator[Draft]:
    """Every reading of a rectangle that is all maze."""
    drafts_of = format_1.symbol_drafts if hints.format_1 else symbol_drafts
    for draft in drafts_of(grid, notes, hints):
        yield from placings(draft, notes, hints)


def _is_cell(symbol: str) -> bool:
    return symbol in MARKS | TABLE_WALLS | FLOORS - {BLANK} or bool(COST.fullmatch(symbol))


def _filled(grid: Grid) -> tuple[list[int], range]:
    """The rows that hold something, and the columns between the first and last that do."""
    rows = [at for at, row in enumerate(grid.rows) if filled_width(row)]
    if not rows:
        raise InputError("reading.prose")
    left = min(len(grid.rows[at]) - len(grid.rows[at].lstrip(BLANK_CODE)) for at in rows)
    return rows, range(left, max(map(filled_width, grid.rows)))


def _margins(grid: Grid, notes: list[Line], hints: Hints) -> Iterator[Draft]:
    filled, cols = _filled(grid)
    symbols = grid.cut(filled, cols).symbols
    if BLANK not in symbols and symbols & (FLOORS | {"0"}):
        yield from exact_drafts(grid.cut(filled, cols), notes, hints)
        return
    written = [at for at, row in enumerate(grid.rows) if row]
    inside = [at for at in written if filled[0] <= at <= filled[-1]]
    drafts = exact_drafts(grid.cut(inside, cols), notes, hints)
    first = next(drafts)
    if _is_walled(first):
        yield from (first, *drafts)
        return
    if not grid.separated and _is_padded(grid, filled) and cols.stop < grid.cols:
        cols = range(cols.start, grid.cols)
        drafts = exact_drafts(grid.cut(inside, cols), notes, hints)
        first = next(drafts)
    yield first
    yield from drafts
    heights = [inside, written]
    if not grid.separated:
        heights += [list(range(filled[0], filled[-1] + 1)), list(range(len(grid.rows)))]
    shapes = [(tuple(rows), width) for rows, width in product(heights, [cols, range(grid.cols)])]
    for rows, width in list(dict.fromkeys(shapes))[1:]:
        blank = "rows" if width == cols else "cols" if len(rows) == len(inside) else "both"
        for draft in if_readable(exact_drafts(grid.cut(rows, width), notes, hints)):
            if has_ends(draft) or not has_ends(first):
                yield draft.assuming(f"blank_{blank}")


def _is_walled(draft: Draft) -> bool:
    """Whether an outer wall shuts out whatever is around it. Two gaps that are the ends do not
    count, but two that a path could use do.
    """
    plan, marks = draft.plan, {*draft.start.cells, *draft.goal.cells}
    gaps = open_border(plan)
    are_ends = len(gaps) == 2 and marks <= set(gaps)
    return min(plan.rows, plan.cols) >= _SMALLEST_WALLED and (len(gaps) < 2 or are_ends)


def _is_padded(grid: Grid, filled: list[int]) -> bool:
    """Whether spaces make rows of different lengths equally long, so that they are meant."""
    rows = [grid.rows[at] for at in filled]
    return len(set(map(len, rows))) == 1 and len(set(map(filled_width, rows))) > 1


def _without_spacing(grid: Grid, cols: range) -> Grid | None:
    """The grid without every other column, if those may only set cells apart: `# # S #`."""
    between = (row[cols.start + 1 :: 2] for row in grid.rows)
    if grid.separated or len(cols) < 3 or any(map(filled_width, between)):
        return None
    return replace(grid, rows=[row[cols.start % 2 :: 2] for row in grid.rows])
