"""A maze as plain text."""

from collections.abc import Iterable

from solvers.plan import Cell, Plan


def to_text(plan: Plan, start: Cell | None, goals: Iterable[Cell]) -> str:
    marks = dict.fromkeys(goals, "G") | ({start: "S"} if start else {})
    return "".join(
        "".join(marks.get((r, c), ".#"[plan.walls[r * plan.cols + c]]) for c in range(plan.cols))
        + "\n"
        for r in range(plan.rows)
    )
