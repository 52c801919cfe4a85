"""An answer as a problem's output, and back."""

import re
from itertools import pairwise
from typing import NamedTuple

from solvers import Cell, Maze
from visualizer.checking.problems.template import NUMBER, Mismatch, Reader, fields, filled
from visualizer.checking.reference import count_paths, right_path
from visualizer.programs.answer import Answer
from visualizer.programs.faults import Fault, printable

FIELDS = ("cells", "moves", "cell_count", "directions", "path_count")
_MOVES = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Output(NamedTuple):
    template: str
    no_path: str | None = None
    cell: str = "({row}, {col})"
    letters: str = "UDLR"
    """For up, down, left and right."""
    count_from: int = 0

    def right(self, maze: Maze) -> str:
        path, first = right_path(maze), self.count_from
        if not path and self.no_path is not None:
            return self.no_path.strip("\n") + "\n"
        cells = [filled(self.cell, {"row": row + first, "col": col + first}) for row, col in path]
        moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
        values = {
            "cells": "\n".join(cells),
            "moves": len(path) - 1,
            "cell_count": len(path),
            "directions": "".join(self.letters[_MOVES.index(move)] for move in moves),
            "path_count": count_paths(maze) if self.counts_paths else None,
        }
        return filled(self.template, values) + "\n"

    @property
    def counts_paths(self) -> bool:
        return "path_count" in fields(self.template)

    def answer(self, maze: Maze, text: str) -> Answer:
        """Raises a Fault if `text` is in neither form."""
        if self.no_path is not None and text.split() == self.no_path.split():
            return Answer(False, paths=0 if self.counts_paths else None)
        try:
            return self._read(Reader(text), maze)
        except Mismatch as mismatch:
            if mismatch.ended:
                raise Fault("cut_short" if text.strip() else "silent") from None
            where = {"number": mismatch.number, "line": printable(mismatch.line, 60)}
            if self.template.strip() == "{cells}":
                example = filled(self.cell, dict.fromkeys(("row", "col"), self.count_from))
                raise Fault("bad_line", **where, example=example) from None
            raise Fault("bad_output", **where) from None

    def is_answer(self, maze: Maze, text: str) -> bool:
        """Whether `text` is in the form that is asked for, be it right or wrong."""
        try:
            self.answer(maze, text)
        except Fault:
            return False
        return True

    def _read(self, reader: Reader, maze: Maze) -> Answer:
        answer = Answer(True)
        for name in reader.fields(self.template):
            if name == "cells":
                answer = answer._replace(path=self._read_cells(reader))
            elif name == "directions":
                letters = reader.take(f"[{re.escape(self.letters)}\\s]*")
                answer = answer._replace(path=walk(maze.start, letters, self.letters))
            elif name == "path_count":
                answer = answer._replace(paths=int(reader.take(NUMBER)))
            else:
                answer = answer._replace(moves=int(reader.take(NUMBER)) - (name == "cell_count"))
        reader.finish()
        found = answer.path != [] and answer.paths != 0 and (answer.moves or 0) >= 0
        return answer._replace(found=found)

    def _read_cells(self, reader: Reader) -> list[Cell]:
        first = self.count_from
        return [(cell["row"] - first, cell["col"] - first) for cell in reader.repeated(self.cell)]


CELL_LINES = Output("{cells}")
"""A path as POJ 3984 wants it, and as `--path` takes it."""


def walk(start: Cell, directions: str, letters: str = "UDLR") -> list[Cell]:
    """The cells that a string of directions leads through. Other characters are passed over."""
    path = [start]
    for letter in directions:
        if letter in letters:
            down, right = _MOVES[letters.index(letter)]
            path.append((path[-1][0] + down, path[-1][1] + right))
    return path
