"""The changes that the editor makes. Each returns a new sheet and leaves the old one for undo."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence

from solvers import Cell
from solvers.plan import FENCE_BELOW, FENCE_RIGHT
from visualizer.sheet import Sheet

_NO_RIGHT = bytes(bits & ~FENCE_RIGHT for bits in range(256))
_NO_BELOW = bytes(bits & ~FENCE_BELOW for bits in range(256))


def with_walls(sheet: Sheet, cells: Iterable[Cell], wall: bool) -> Sheet:
    """The start and the goals are never walled over."""
    plan, walls = sheet.plan, bytearray(sheet.plan.walls)
    cells = set(cells) - {sheet.start, *sheet.goals}
    for row, col in cells:
        walls[row * plan.cols + col] = wall
    changed = sheet._replace(plan=plan._replace(walls=bytes(walls)))
    return with_costs(changed, cells, 1) if wall and plan.costs else changed


def with_fences(sheet: Sheet, sides: Iterable[tuple[Cell, int]], fence: bool) -> Sheet:
    plan = sheet.plan
    fences = bytearray(plan.fences or len(plan.walls))
    for (row, col), bit in sides:
        at = row * plan.cols + col
        fences[at] = fences[at] | bit if fence else fences[at] & ~bit
    return sheet._replace(plan=plan._replace(fences=bytes(fences)))


def with_costs(sheet: Sheet, cells: Iterable[Cell], cost: int) -> Sheet:
    plan = sheet.plan
    costs = plan.cost_table()
    for row, col in cells:
        at = row * plan.cols + col
        costs[at] = 1 if plan.walls[at] else cost
    return sheet._replace(plan=plan._replace(costs=_unless_plain(costs)))


def _unless_plain(costs: array[int]) -> array[int] | None:
    return None if costs == array("i", [1]) * len(costs) else costs


def with_end_moved(sheet: Sheet, goal: Cell | None, to: Cell) -> Sheet:
    """Move a goal, or the start if `goal` is None. An end never lands on a wall."""
    if not sheet.plan.is_floor(to):
        return sheet
    if goal is None:
        return sheet._replace(start=to)
    goals = dict.fromkeys(to if each == goal else each for each in sheet.goals)
    return sheet._replace(goals=tuple(goals))


def with_goal_toggled(sheet: Sheet, cell: Cell) -> Sheet:
    """The last goal stays."""
    if cell in sheet.goals:
        return sheet._replace(goals=tuple(goal for goal in sheet.goals if goal != cell) or (cell,))
    return sheet._replace(goals=(*sheet.goals, cell)) if sheet.plan.is_floor(cell) else sheet


def resized(sheet: Sheet, rows: int, cols: int) -> Sheet:
    """Grow with floor, or crop, at the bottom and the right. Ends that fall off move inside."""
    old = sheet.plan

    def fit(values: Sequence[int], code: str, fill: int) -> array[int]:
        source, kept = array(code, values), min(cols, old.cols)
        fitted = array(code, [fill]) * (rows * cols)
        for row in range(min(rows, old.rows)):
            fitted[row * cols : row * cols + kept] = source[row * old.cols : row * old.cols + kept]
        return fitted

    def inside(cell: Cell) -> Cell:
        return min(cell[0], rows - 1), min(cell[1], cols - 1)

    start, goals = (
        sheet.start and inside(sheet.start),
        tuple(dict.fromkeys(map(inside, sheet.goals))),
    )
    walls, fences = fit(old.walls, "B", 0), old.fences and bytearray(fit(old.fences, "B", 0))
    for row, col in [start, *goals] if start else goals:
        walls[row * cols + col] = 0
    if isinstance(fences, bytearray):
        fences[cols - 1 :: cols] = fences[cols - 1 :: cols].translate(_NO_RIGHT)
        fences[-cols:] = fences[-cols:].translate(_NO_BELOW)
    costs = _unless_plain(fit(old.cost_table(), "i", 1)) if old.costs else None
    plan = old._replace(
        rows=rows,
        cols=cols,
        walls=bytes(walls),
        fences=bytes(fences) if fences else None,
        costs=costs,
    )
    return Sheet(plan, start, goals)
