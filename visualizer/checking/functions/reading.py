"""One way to read what a function returns."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from solvers import Cell, Maze
from visualizer.checking.judge import path_fault
from visualizer.checking.problems.output import walk
from visualizer.checking.reference import right_path
from visualizer.programs.answer import Answer
from visualizer.programs.faults import Fault

KINDS = (
    "path",
    "directions",
    "moves",
    "cell_count",
    "marks",
    "printed_proof",
    "truth",
    "printed",
    "unread",
)
"""The more that a reading says, the earlier it stands. A printed proof comes with True."""
_PRINTED_CELL = re.compile(r"[(\[]\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[)\]]")
_WAYS = {
    "U": ["up", "north", "u", "n", (-1, 0)],
    "D": ["down", "south", "d", "s", (1, 0)],
    "L": ["left", "west", "l", "w", (0, -1)],
    "R": ["right", "east", "r", "e", (0, 1)],
}
_LETTERS = {way: letter for letter, ways in _WAYS.items() for way in ways}
_DIRECTION = re.compile(r"up|down|left|right|north|south|west|east|\w")
_WORDS = re.compile(r"[^\W\d]{2}[^\d\n]*")


class Reading(NamedTuple):
    kind: str = "path"
    part: int = 0
    """Its place in a tuple."""
    omits_start: bool = False
    backwards: bool = False
    heading: str = ""
    """The words after which it prints its path."""

    def answer(self, maze: Maze, returned: Any, printed: str, flipped: bool) -> Answer:
        """With `flipped`, cells come as (col, row). Raises a Fault for another kind of result."""
        if self.kind == "unread":
            return Answer(bool(right_path(maze)))
        if self.kind == "routes" and returned["routes"]:
            return self._telling_route(maze, returned["routes"], flipped)
        parts = returned["parts"] or [["nothing", None]]
        # With no path, a function that returns a tuple may return a bare None.
        kind, value = parts[self.part if self.part < len(parts) else 0]
        if self.kind == "printed" or (self.kind == "printed_proof" and value is True):
            after = printed.rpartition(self.heading)[2] if self.heading else printed
            return self._path(
                maze, printed_cells(after) if self.heading in printed else [], flipped
            )
        if self.kind == "path" and kind == "cells":
            return self._path(maze, value, flipped)
        if self.kind == "path" and kind == "text" and (cells := printed_cells(value)):
            return self._path(maze, cells, flipped)
        if self.kind == "marks" and kind in ("table", "cells") and value:
            return _marked_path(maze, value, returned["written"])
        if self.kind == "directions" and (letters := _directions(kind, value)) is not None:
            found = bool(letters) or maze.start == maze.goal
            return Answer.of_path(walk(maze.start, letters) if found else [])
        if self.kind in ("moves", "cell_count") and kind == "number" and value == int(value):
            moves = int(value) - (self.kind == "cell_count")
            # 0, -1 and a huge number all stand for no path.
            found = (maze.start != maze.goal) <= moves <= 4 * maze.graph.size
            return Answer(found, moves=moves if found else None)
        if self.kind == "truth" and kind in ("truth", "number") and value == 1:
            return Answer(True)
        if kind in ("nothing", "text") or (kind != "other" and value in (False, -1, [])):
            return Answer(False, [] if self.kind == "path" else None)
        raise Fault("not_an_answer", result=returned["written"])

    def _telling_route(self, maze: Maze, routes: list[list[Any]], flipped: bool) -> Answer:
        """The first route that is no path, or else the shortest. A word such as "-1" is none."""
        paths = []
        for kind, value in routes:
            letters = _directions(kind, value) if kind == "text" else None
            if letters is not None and (letters or maze.start == maze.goal):
                paths.append(walk(maze.start, letters))
            elif kind == "cells":
                paths.append(self._path(maze, value, flipped).path or [])
        faulty = (path for path in paths if path_fault(maze, path, right_path(maze), False))
        return Answer.of_path(next(faulty, min(paths, key=len, default=[])))

    def _path(self, maze: Maze, cells: list[Cell], flipped: bool) -> Answer:
        path = [(b, a) if flipped else (a, b) for a, b in cells][:: -1 if self.backwards else 1]
        if self.omits_start and path[:1] != [maze.start] and (path or maze.start == maze.goal):
            path.insert(0, maze.start)
        return Answer.of_path(path)


def _directions(kind: str, value: Any) -> str | None:
    """As letters of UDLR, from such letters, words, points of the compass or unit moves."""
    if kind not in ("cells", "text"):
        return None
    moves = map(tuple, value) if kind == "cells" else _DIRECTION.findall(value.lower())
    letters = [_LETTERS.get(move, "") for move in moves]
    return "".join(letters) if all(letters) else None


def _marked_path(maze: Maze, table: list[list[int]], written: str) -> Answer:
    """A table like the maze, with the path marked. It shows no order, so only its shape counts."""
    marked = {(r, c) for r, row in enumerate(table) for c, mark in enumerate(row) if mark}
    if not marked:
        return Answer(False)
    ends = {maze.start, maze.goal}
    if ends <= marked and all(map(maze.plan.is_floor, marked)):
        rows = [[(r, c) not in marked for c in range(maze.cols)] for r in range(maze.rows)]
        alone = Maze.from_rows(rows, maze.start, maze.goal)
        if right_path(alone) and all(len(alone.neighbors(cell)) > 1 for cell in marked - ends):
            return Answer(True)
    raise Fault("bad_marks", result=written)


def printed_cells(text: str) -> list[Cell]:
    return [(int(row), int(col)) for row, col in _PRINTED_CELL.findall(text)]


def readings(returned: Any, printed: str, may_reverse: bool) -> Iterator[Reading]:
    """Those that could fit a result on a maze that has a path."""
    if returned["routes"]:
        yield Reading("routes")
    for part, (kind, value) in enumerate(returned["parts"]):
        if _directions(kind, value):
            yield Reading("directions", part)
        elif (kind == "cells" and value) or (kind == "text" and printed_cells(value)):
            for backwards in (False, True)[: 1 + may_reverse]:
                yield Reading("path", part, False, backwards)
                yield Reading("path", part, True, backwards)
        elif kind == "table":
            yield Reading("marks", part)
        elif kind == "number" and value > 1:
            yield Reading("moves", part)
            yield Reading("cell_count", part)
        elif kind in ("truth", "number") and value == 1:
            yield Reading("truth", part)
            yield from (Reading("printed_proof", part, heading=each) for each in _headings(printed))
        elif kind == "nothing":
            yield from (Reading("printed", heading=each) for each in _headings(printed))


def _headings(printed: str) -> list[str]:
    """No heading, and the last few that stand before a cell. Visits may be printed too."""
    *before_cells, _ = _PRINTED_CELL.split(printed)[::3]
    words = [found[-1].strip() for text in before_cells if (found := _WORDS.findall(text))]
    return ["", *dict.fromkeys(words[:-3:-1])] if before_cells else []
