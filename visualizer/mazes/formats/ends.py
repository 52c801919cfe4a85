"""Where the start and goal come from: options, marks, the corners, then gaps in the border."""

from solvers.plan import Cell, Plan
from visualizer.mazes.formats.draft import Draft, Mark
from visualizer.mazes.formats.reading import NO_HINTS, Hints, Reading
from visualizer.mazes.formats.symbols import spoken
from visualizer.text import InputError, Joined, Message
from visualizer.text.cells import LETTERS, lettered_cells
from visualizer.text.conventions import CellOf, Counting, too_many_for_letters


def with_ends(draft: Draft, hints: Hints = NO_HINTS) -> Draft:
    """The draft with every end that is known, by whichever means."""
    start = _given(draft.plan, "--start", hints.start) or draft.start
    goal = _given(draft.plan, "--goal", hints.goal) or draft.goal
    if not (start.cells and goal.cells) and not draft.doubt and (usual := _usual_ends(draft)):
        first, last = usual
        if not has_open_corners(draft.plan) and (last in start.cells or first in goal.cells):
            first, last = last, first
        start = start if start.cells else Mark((first,))
        goal = goal if goal.cells else Mark((last,))
    return draft._replace(start=start, goal=goal)


def has_ends(draft: Draft) -> bool:
    placed = with_ends(draft)
    return bool(placed.start.cells and placed.goal.cells)


def settle(draft: Draft, hints: Hints) -> Reading:
    placed, question = with_ends(draft, hints), None
    start, goal = placed.start, placed.goal
    if not (start.cells and goal.cells):
        missing = "goal" if start.cells else "start" if goal.cells else "ends"
        question = draft.doubt or Message(f"reading.ask.no_{missing}")
        ends = Message(f"reading.ends.no_{missing}")
    elif hints.start or hints.goal or draft.start.cells or draft.goal.cells:
        ends = Message(
            "reading.ends.from_to", start=_name(start, draft.plan), goal=_name(goal, draft.plan)
        )
    else:
        ends = Message(f"reading.ends.{'corners' if has_open_corners(draft.plan) else 'gaps'}")
    size = f"{draft.plan.rows}x{draft.plan.cols}"
    read_as = Joined("reading.comma", [draft.family, size, draft.walls, ends, *draft.assumes])
    first = start.cells[0] if start.cells else None
    return Reading(
        draft.plan, first, goal.cells, read_as, question, draft.roles, draft.is_picture, draft.part
    )


def _given(plan: Plan, option: str, cell: Cell | str | None) -> Mark | None:
    if cell is None:
        return None
    row, col = _by_letter(plan, option, cell) if isinstance(cell, str) else cell
    if plan.is_floor((row, col)):
        return Mark(((row, col),))
    key = "end_swapped" if plan.is_floor((col, row)) else "end_outside"
    raise InputError(
        "reading.end_in_wall" if plan.contains((row, col)) else f"reading.{key}",
        option=option,
        cell=(row, col),
        swapped=(col, row),
        rows=plan.rows,
        cols=plan.cols,
        counting=Counting(),
    )


def _by_letter(plan: Plan, option: str, letter: str) -> Cell:
    if not (cells := dict(zip(LETTERS, lettered_cells(plan), strict=False))):
        raise too_many_for_letters("no_letters", plan)
    if letter not in cells:
        raise InputError("reading.no_letter", option=option, letter=letter, last=[*cells][-1])
    return cells[letter]


def has_open_corners(plan: Plan) -> bool:
    return plan.fences is None and not plan.walls[0] and not plan.walls[-1]


def _usual_ends(draft: Draft) -> tuple[Cell, Cell] | None:
    """The corners, or else two gaps, unless a mark shows that they are not meant."""
    plan = draft.plan
    if has_open_corners(plan):
        first, last = (0, 0), (plan.rows - 1, plan.cols - 1)
        return None if last in draft.start.cells or first in draft.goal.cells else (first, last)
    gaps = sorted(draft.gaps if plan.fences is not None else open_border(plan))
    if len(gaps) != 2 or not {*draft.start.cells, *draft.goal.cells} <= set(gaps):
        return None
    return gaps[0], gaps[1]


def open_border(plan: Plan) -> list[Cell]:
    return [divmod(at, plan.cols) for at in border(plan) if not plan.walls[at]]


def border(plan: Plan) -> set[int]:
    """The indexes of the outermost cells."""
    size, cols = len(plan.walls), plan.cols
    sides = range(cols), range(size - cols, size), range(0, size, cols), range(cols - 1, size, cols)
    return set().union(*sides)


def _name(mark: Mark, plan: Plan) -> Message | str:
    if len(mark.cells) > 1:
        return Message("reading.ends.nearest", count=len(mark.cells))
    return spoken(mark.symbol) if mark.symbol else CellOf(plan, mark.cells[0])
