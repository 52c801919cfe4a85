"""Text in the very form that we save. It means what we meant by it, so it raises no doubt."""

import re

from visualizer.mazes.formats.draft import Draft
from visualizer.mazes.formats.grids.interpretation import apply
from visualizer.mazes.formats.grids.notes import unmarked
from visualizer.mazes.formats.grids.usual import COSTS, DRAWING
from visualizer.mazes.formats.legend import FLOOR
from visualizer.mazes.formats.lines import Line
from visualizer.mazes.formats.symbols import COST
from visualizer.mazes.formats.texts.splitting import split
from visualizer.mazes.formats.writing import NO_GOAL, NO_START, SEPARATOR_LINE


def read_saved(lines: list[Line]) -> Draft | None:
    """A drawing or a table of costs. Saved thin walls need no reader of their own."""
    said = {line.text for line in lines[:1] + lines[-2:]} & {SEPARATOR_LINE, NO_START, NO_GOAL}
    rows = [line for line in lines if line.text not in said]
    is_table = SEPARATOR_LINE in said or bool(rows and "," in rows[0].text)
    form = re.compile("[SGW0-9,]+" if is_table else "[#.SG]+")
    if not rows or not all(form.fullmatch(row.text) for row in rows):
        return None
    text = "".join(row.text for row in rows)
    if text.count("S") != (NO_START not in said) or ("G" in text) == (NO_GOAL in said):
        return None
    if len({row.text.count(",") if is_table else len(row.text) for row in rows}) > 1:
        return None
    grid = split(rows, "," if is_table else "")
    if is_table:
        costs = grid.symbols - {"W"}
        if not all(map(COST.fullmatch, costs)) or costs <= {"1", "S", "G"}:
            return None
    family = COSTS if is_table else DRAWING
    roles = {symbol: family.role_of(symbol) or FLOOR for symbol in grid.symbols}
    return unmarked(apply(family.name, roles, grid), lines)
