"""A maze as a problem's input, and back."""

import re
from typing import NamedTuple

from solvers import Cell, Maze, Plan
from visualizer.checking.problems.template import NUMBER, Reader, fields, filled
from visualizer.checking.terms import corners_of, has_wall_for_goal

ENDS = ("start_row", "start_col", "goal_row", "goal_col")
FIELDS = ("rows", "cols", "size", "grid", "wall_count", "walls", *ENDS)
LARGEST_SIDE = 100


class Input(NamedTuple):
    template: str
    floor: str = "0"
    wall: str = "1"
    separator: str = " "
    start: str = ""
    """The symbol that marks it in the grid, if one does."""
    goal: str = ""
    count_from: int = 0

    @property
    def gives_ends(self) -> bool:
        return bool(self.start) or ENDS[0] in fields(self.template)

    def text(self, maze: Maze) -> str:
        first = self.count_from
        symbols = [[self.wall if wall else self.floor for wall in row] for row in maze.grid]
        for (row, col), mark in ((maze.start, self.start), (maze.goal, self.goal)):
            symbols[row][col] = mark or self.floor
        walls: list[Cell] = []
        if "wall_count" in fields(self.template):
            walls = [maze.cell(cell) for cell, wall in enumerate(maze.plan.walls) if wall]
        if has_wall_for_goal(maze):
            symbols[maze.goal[0]][maze.goal[1]] = self.wall
            walls.append(maze.goal)
        values = {
            "rows": maze.rows,
            "cols": maze.cols,
            "size": maze.rows,
            "grid": "\n".join(map(self.separator.join, symbols)),
            "wall_count": len(walls),
            "walls": "\n".join(f"{row + first} {col + first}" for row, col in walls),
        }
        ends = zip(ENDS, (number + first for number in (*maze.start, *maze.goal)), strict=True)
        return filled(self.template, values | dict(ends)) + "\n"

    def maze(self, text: str, size: tuple[int, int], border: bool) -> Maze:
        """`size` holds if the text gives none. Raises Mismatch, or ValueError for no maze."""
        reader, numbers = Reader(text), {"rows": size[0], "cols": size[1]}
        walls: set[Cell] = set()
        marks: dict[str, Cell] = {}
        for name in reader.fields(self.template):
            if name == "grid":
                symbols = self._read_grid(reader, numbers["rows"], numbers["cols"])
                walls |= {cell for cell, symbol in symbols.items() if symbol == self.wall}
                marks = {symbol: cell for cell, symbol in symbols.items()}
            elif name == "walls":
                for _ in range(numbers["wall_count"]):
                    walls.add(self._cell(int(reader.take(NUMBER)), int(reader.take(NUMBER))))
            else:
                numbers[name] = int(reader.take(NUMBER))
                if name == "size":
                    numbers["rows"] = numbers["cols"] = numbers[name]
                if name in ("rows", "cols", "size") and not 0 < numbers[name] <= LARGEST_SIDE:
                    raise ValueError(name)
        reader.finish()
        rows, cols = numbers["rows"], numbers["cols"]
        start, goal = corners_of(rows, cols, border)
        if self.start:
            start, goal = marks.get(self.start, (-1, -1)), marks.get(self.goal, (-1, -1))
        elif self.gives_ends:
            ends = [numbers[name] for name in ENDS]
            start, goal = self._cell(*ends[:2]), self._cell(*ends[2:])
        grid = [[(row, col) in walls for col in range(cols)] for row in range(rows)]
        return Maze(Plan.from_rows(grid), start, [goal])

    def _cell(self, row: int, col: int) -> Cell:
        return row - self.count_from, col - self.count_from

    def _read_grid(self, reader: Reader, rows: int, cols: int) -> dict[Cell, str]:
        symbols = filter(None, (self.floor, self.wall, self.start, self.goal))
        symbol = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)))
        grid = {}
        for row in range(rows):
            for col in range(cols):
                if col:
                    reader.take(re.escape(self.separator.strip()))
                grid[row, col] = reader.take(symbol)
        return grid
