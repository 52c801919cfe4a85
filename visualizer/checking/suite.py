"""The mazes that every solver must finish. They are the same every time.

None has more than a few loops, apart from some small open rooms. A search that tries every
path is right, and so must get through them all.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from solvers import Maze, Plan
from visualizer.checking.reference import right_path
from visualizer.checking.terms import Terms, with_wall_for_goal

_ANY_MAZE = Terms()
_MOST_LOOPS = 8
_LARGEST_ROOM = 25
_EDGE_CASES = ["00", "0/0", "000", "0/0/0", "010", "0/1/0", "00/00", "01/00", "00/10", "01/10"]
_EASY = ["0011/1000/0011/1000", "00010/01011/01000/01010/11010", "00001/01111/00001/10111/00000"]
_ROOMS = [(2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4), (2, 8), (5, 4)]


@cache
def mixed_mazes(terms: Terms = _ANY_MAZE) -> list[Maze]:
    """Every size and kind that `terms` allow, those first on which a failure is plainest."""
    random = Random(0)
    drawn = [case.split("/") for case in _EDGE_CASES + _EASY]
    cornered = [Maze.from_rows(map(int, row) for row in rows) for rows in drawn]
    rooms = [terms.inner_size(*size) for size in _ROOMS]
    cornered += [room(r, c) for r, c in rooms if r * c <= _LARGEST_ROOM]
    cornered += [*_snakes(*terms.inner_size(5, 5)), *_snakes(*terms.inner_size(7, 9))]
    anywhere: list[Maze] = []
    sizes = [(random.randint(2, 7), random.randint(2, 7)) for _ in range(240)]
    sizes += [(random.randint(6, 12), random.randint(6, 12)) for _ in range(26)]
    sizes += [(2, 40), (33, 3), (15, 21), (21, 15)]
    for number, size in enumerate(sizes):
        maze = _grown(*terms.inner_size(*size), random)
        moved = number % 3 == 0 and not terms.corners and len(_floors(maze)) > 1
        if moved:
            start, goal = random.sample(_floors(maze), 2)
            maze = Maze(maze.plan, maze.cell(start), [maze.cell(goal)])
        if number % 7 == 0 and terms.guarantee == "none":
            maze = _blocked(maze, random)
        (anywhere if moved else cornered).append(maze)
    anywhere += [*_decoys(20), *_decoys(60)]
    square = Plan(3, 3, bytes(9))
    cells = list(product(range(3), range(3)))
    anywhere += [Maze(square, (1, 1), [cell]) for cell in cells if cell != (1, 1)]
    anywhere += [Maze(square, cell, [(0, 0)]) for cell in cells[1:]]
    at_goal = [Maze.from_rows([[0]]), *(Maze(square, cell, [cell]) for cell in cells[::4])]
    at_goal.append(Maze.from_rows([[1, 1], [1, 0]], start=(1, 1)))
    mazes = [*_smallest_first(cornered), *_smallest_first(anywhere), *at_goal]
    if terms.goal_may_be_wall:
        rooms = [terms.inner_size(*size) for size in [(1, 2), (2, 2), (3, 4)]]
        mazes += [with_wall_for_goal(room(r, c)) for r, c in rooms]
    return terms.conformed(mazes)


def _smallest_first(mazes: list[Maze]) -> list[Maze]:
    return sorted(mazes, key=lambda maze: maze.graph.size)


def _cornered(rows: int, cols: int, walls: bytes | bytearray) -> Maze:
    return Maze(Plan(rows, cols, bytes(walls)), (0, 0), [(rows - 1, cols - 1)])


def _floors(maze: Maze) -> list[int]:
    return [cell for cell, wall in enumerate(maze.plan.walls) if not wall]


def snake(rows: int, cols: int) -> Maze:
    """One corridor that goes to and fro along the rows, from corner to corner."""
    lines = [bytes(cols)] * rows
    for row in range(1, rows, 2):
        # A wall in the last row has its gap at the goal.
        gap_is_right = row % 4 == 1 or row == rows - 1
        wall = b"\1" * (cols - 1)
        lines[row] = wall + b"\0" if gap_is_right else b"\0" + wall
    return _cornered(rows, cols, b"".join(lines))


def room(rows: int, cols: int) -> Maze:
    """A maze with no walls, from corner to corner."""
    return _cornered(rows, cols, bytes(rows * cols))


def room_with_high_door(rows: int, cols: int) -> Maze:
    """An open room whose one way out is at the top right, at one end of its widest layer.

    A queue that loses entries is right in a plain room, where any of them leads to the goal.
    """
    walled = bytes(col == cols - 2 for col in range(cols))
    return _cornered(rows, cols, bytes(cols) + walled * (rows - 1))


def room_with_low_door(rows: int, cols: int) -> Maze:
    return Maze.from_rows(zip(*room_with_high_door(cols, rows).grid, strict=True))


def _snakes(rows: int, cols: int) -> Iterator[Maze]:
    """One corridor that must go left and one that must go up, where there is room to."""
    yield snake(rows, cols)
    yield Maze.from_rows(zip(*snake(cols, rows).grid, strict=True))


def _decoys(length: int) -> Iterator[Maze]:
    """Two corridors join the ends. The one that sets off towards the goal is longer.

    It bends only near the goal, so an estimate that is a little too high prefers it. The longer
    the corridors, the smaller the excess that shows.
    """
    grid = [
        [0] * length,
        [0, *[1] * (length - 2), 0],
        [*[0] * (length - 3), 1, 0, 0],
        [*[1] * (length - 4), 0, 1, 0, 1],
        [*[1] * (length - 4), 0, 1, 0, 1],
        [*[1] * (length - 4), 0, 0, 0, 1],
    ]
    yield Maze.from_rows(grid, (2, 0), (2, length - 1))
    yield Maze.from_rows(zip(*grid, strict=True), (0, 2), (length - 1, 2))


@cache
def _sides(rows: int, cols: int) -> list[list[int]]:
    neighbors = room(rows, cols).graph.neighbors
    return [list(neighbors(cell)) for cell in range(rows * cols)]


def _grown(rows: int, cols: int, random: Random) -> Maze:
    """A solvable maze: a tree of corridors, with a few walls knocked out to make loops."""
    size, sides, chance = rows * cols, _sides(rows, cols), random.random
    walls, touching = bytearray(b"\1" * size), [0] * size
    winding = random.choice([0.0, 0.8, 1.0, 1.0])

    def dig(cell: int) -> None:
        walls[cell] = 0
        for side in sides[cell]:
            touching[side] += 1

    edge = [0]
    while edge:
        reach = 3 if chance() < winding else len(edge)
        cell = edge.pop(-1 - int(chance() * min(reach, len(edge))))
        if walls[cell] and touching[cell] <= 1:
            dig(cell)
            edge += [side for side in sides[cell] if walls[side]]
    # A corner that the tree has missed is joined to it along the last row and then upwards.
    for cell in [*range(size - 1, size - cols, -1), *range(size - cols, -1, -cols)]:
        joined = not walls[cell] or touching[cell] > (cell != size - 1)
        if walls[cell]:
            dig(cell)
        if joined:
            break
    loops = random.randint(0, min(_MOST_LOOPS, size // 3))
    for cell in random.sample(range(size), min(size, 60)):
        if walls[cell] and 0 < touching[cell] <= loops + 1:
            loops -= touching[cell] - 1
            dig(cell)
    return _cornered(rows, cols, walls)


def _blocked(maze: Maze, random: Random) -> Maze:
    """The maze with walls put across its paths until none is left, if there is room for any."""
    while len(path := right_path(maze)) > 2:
        walls = bytearray(maze.plan.walls)
        walls[maze.index(random.choice(path[1:-1]))] = 1
        maze = Maze(maze.plan._replace(walls=bytes(walls)), maze.start, maze.goals)
    return maze
