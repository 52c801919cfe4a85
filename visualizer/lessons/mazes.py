"""The maze of a scene: a file, a bundled name or a drawing, with the keys that settle it."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from solvers import Cell
from visualizer.lessons import format_1
from visualizer.lessons.table import LessonTable
from visualizer.mazes.formats import Ambiguous, Hints, Reading, read_maze, read_text
from visualizer.system.bundled import bundled
from visualizer.text import InputError, Message
from visualizer.text.cells import LETTERS, Notation, read_pair, written_in

KEYS = ("maze", "start", "goal", "reading", "legend", "wall", "scenario")


class MazeSource(NamedTuple):
    path: Path | None
    drawing: str
    """The maze's text, if it is written in the lesson."""
    hints: Hints

    def read(self, hints: Hints) -> Reading:
        read = partial(read_maze, self.path) if self.path else partial(read_text, self.drawing)
        return format_1.read(read, hints) if hints.format_1 else read(hints)


def is_same_maze(
    one: MazeSource | None,
    other: MazeSource | None,
    readings: dict[MazeSource, Reading | Ambiguous],
) -> bool:
    """Whether two scenes name the same maze. In different formats, their keys may differ."""
    if not (one and other) or one.hints.format_1 == other.hints.format_1:
        return one == other
    first, second = readings[one], readings[other]
    return (
        isinstance(first, Reading) and isinstance(second, Reading) and first.layout == second.layout
    )


class _InKeys(Message):
    """A reader's complaint, whose advice names a scene's keys in place of options."""

    def __init__(self, error: InputError, notation: Notation) -> None:
        super().__init__(error.key, **error.values)
        self._notation = notation

    def __str__(self) -> str:
        with written_in(self._notation):
            text = re.sub(r"--(start|goal) (-?\w+),(-?\w+)", r"\1 = [\2, \3]", super().__str__())
        return re.sub(rf"--({'|'.join(KEYS)})\b", r"\1", text)


def source(table: LessonTable, folder: Path, notation: Notation) -> MazeSource:
    name, wall = table.need("maze"), table.data.get("wall")
    if not isinstance(name, str) or not ("\n" in name or name.isprintable()):
        raise table.error("maze", "lesson.want.maze")
    start, goal = (_end(table, key, notation) for key in ("start", "goal"))
    wall = None if wall is None else str(wall)
    if not isinstance(legend := table.data.get("legend"), str | None):
        raise table.error("legend", "lesson.want.legend")
    scenario, number = table.number("scenario"), table.number("reading")
    # No release wrote a legend in format 1, so a number beside one is of format 2.
    is_format_1 = table.format() == 1 and legend is None
    hints = Hints(start, goal, wall, scenario, number, legend, is_format_1)
    if "\n" in name:
        return MazeSource(None, name, hints)
    own = folder / name.replace("\\", "/")
    is_own = name not in bundled("mazes") or own.is_file()
    return MazeSource(own if is_own else bundled("mazes")[name], "", hints)


def _end(table: LessonTable, key: str, notation: Notation) -> Cell | str | None:
    if (value := table.data.get(key)) is None:
        return None
    if notation.cells == "letters" and value in list(LETTERS):
        return str(value)
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    if not (pair := read_pair(text, ",， ")):
        raise table.error(key, "lesson.want.cell")
    return notation.read(pair)


def reading(table: LessonTable, maze: MazeSource, notation: Notation) -> Reading | Ambiguous:
    try:
        found = maze.read(maze.hints)
        found.maze()
    except Ambiguous as doubt:
        return doubt
    except InputError as error:
        cause = _InKeys(error, notation)
        raise InputError("lesson.bad_maze", place=table.place, cause=cause) from error
    return found
