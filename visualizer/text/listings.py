"""Whole programs in Python and C++ that search as our solvers do.

Each is a template in `assets/listings/`. A line may end in `@` and tags: the moments at which it
is lit, `top` where the panel's view may begin, and those that `checking/starters.py` reads. A line
tagged `when_take` or `when_add` is there only under that goal test.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from string import Template

from solvers import Algorithm, Maze
from visualizer.system.bundled import ASSETS
from visualizer.text import Message, notation, say
from visualizer.text.narration import CodeLine, label

LISTED = ("python", "cpp")
CODE_FORMS = ("pseudocode", *LISTED)
ARRAYS = ("vis", "dist", "pre")
# For a recursion, which could overflow a program's stack, and for input in a comment.
_MOST_CELLS = 10_000
_COMMENTS = ("walls", "costs", "index", "ties", "stale")


@cache
def template(name: str, language: str, goal_test: str = "take") -> list[CodeLine]:
    """The lines for this goal test. There are none if the algorithm has no listing."""
    path = ASSETS / "listings" / f"{name}.{language}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    parts = (line.partition("@") for line in lines)
    tagged = (CodeLine(text.rstrip(), tags.split(), False) for text, _, tags in parts)
    left_out = "when_add" if goal_test == "take" else "when_take"
    return [line for line in tagged if left_out not in line.moments]


def obstacle(algorithm: Algorithm, maze: Maze) -> Message | None:
    """Why no listing would be true of this search, if none would."""
    if algorithm.is_students or not template(algorithm.name, "python"):
        return Message("code.not.listed", name=label(algorithm))
    causes = {
        "thin_walls": maze.plan.fences,
        "diagonal": maze.rules.diagonal,
        "goals": len(maze.goals) > 1,
        "rules": algorithm.changed_rules(maze.rules).keys() - {"goal_test"},
        "deep": algorithm.frontier.is_calls and len(maze.plan.walls) > _MOST_CELLS,
    }
    return next((Message(f"code.not.{cause}") for cause, holds in causes.items() if holds), None)


def listing(algorithm: Algorithm, maze: Maze, language: str) -> list[CodeLine]:
    """With this maze's size, ends, neighbor order and goal test. It reads the cells as input."""
    downs, rights = zip(*maze.rules.ways, strict=True)
    values: dict[str, object] = {name: say(f"code.comment.{name}") for name in _COMMENTS}
    values.update(rows=maze.rows, cols=maze.cols, depth=1000 + maze.rows * maze.cols)
    values.update(dx=", ".join(map(str, downs)), dy=", ".join(map(str, rights)))
    values.update(zip(("sx", "sy", "gx", "gy"), (*maze.start, *maze.goal), strict=True))
    return [
        line._replace(text=_named(Template(line.text).substitute(values)))
        for line in template(algorithm.name, language, maze.rules.goal_test)
        if "starter" not in line.moments
    ]


def source(algorithm: Algorithm, maze: Maze, language: str) -> str:
    """The listing as a file, with this maze's input in a comment unless that is very long."""
    lines = [line.text for line in listing(algorithm, maze, language)]
    cells: Sequence[int] = maze.plan.walls
    if len(cells) <= _MOST_CELLS:
        if algorithm.promise.heeds_costs:
            cells = [
                0 if wall else cost
                for wall, cost in zip(cells, maze.plan.cost_table(), strict=True)
            ]
        starts = range(0, len(cells), maze.cols)
        rows = [" ".join(map(str, cells[at : at + maze.cols])) for at in starts]
        opens, closes = ("/* ", "*/") if language == "cpp" else ('"""', '"""')
        lines += ["", opens + say("code.comment.input"), *rows, closes]
    return "\n".join([*lines, ""])


def arrays(algorithm: Algorithm, language: str) -> list[str]:
    """Those of a listing that have a value for each cell."""
    text = " ".join(line.text for line in template(algorithm.name, language))
    return [name for name in ARRAYS if re.search(rf"\b{name}\b", text)]


def _named(text: str) -> str:
    """The listings call a row x. Where the class's x is a column, they say r and c."""
    if notation().cells != "x,y":
        return text
    return re.sub(r"\b([dnsg]?)([xy])\b", lambda name: name[1] + "rc"[name[2] == "y"], text)
