"""A wrong solver gets the right sentence and the smallest maze."""

import shlex
from itertools import pairwise
from pathlib import Path

import pytest

from solvers import Maze
from tests.checking import samples
from tests.checking.samples import BFS, GRID, edit, first
from tests.mazes import least
from visualizer import load_maze


def returning(path):
    return edit(BFS, "return path[::-1]", f"return {path}")


FAULTS = {
    "reversed": returning("path"),
    "start_missing": returning("path[-2::-1]"),
    "goal_missing": returning("path[:0:-1]"),
    "repeats": returning("path[::-1] + path[:1]"),
    "outside": returning("[(c, r) for r, c in path[::-1]]"),
    "jumps": returning("path[::-1] if len(path) < 3 else [path[-1], path[0]]"),
    "not_a_path": returning("len(path)"),
    "missed": edit(GRID, "(r, c - 1), ", "").replace("(r - 1, c), ", ""),
    "invented": edit(BFS, "append(near)\n", "append(near)\n    return [maze.start]\n"),
    "through_wall": first(GRID, "if len(maze.grid) == 2: maze.grid[1][0] = 0").replace(
        "(r, c + 1), (r + 1, c)", "(r + 1, c), (r, c + 1)"
    ),
    "wrong_start": first(BFS, "if maze.start == (2, 2): maze.start = (0, 0)"),
    "not_a_cell": edit(BFS, "neighbors(cell)", "neighbors(cell[0])"),
    "input": first(BFS, "input()"),
    "exit": first(BFS, "exit()"),
    "ended": first(BFS, "import os; os._exit(3)"),
}


@pytest.mark.sampled
@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_told_apart(check, write, fault):
    result = check(write(FAULTS[fault]))
    like = "missing-direction" if fault == "missed" else None
    assert (result["status"], result["fault"], result["looks_like"]) == ("wrong", fault, like)


MISTAKES = {
    "never-unmark": samples.NEVER_UNMARK,
    "shared-array": samples.SHARED_ARRAY,
    "reversed-parent": samples.REVERSED_PARENT,
    "dfs": samples.DFS,
    "stack-dfs": samples.STACK,
    "no-visited": samples.NO_VISITED,
}


def fails(source, maze):
    """By networkx, apart from the checker."""
    namespace = {}
    exec(source, namespace)
    try:
        path = namespace["solve"](maze) or []
    except (KeyError, RecursionError):
        return True
    steps = pairwise(path)
    jumps = any(abs(a - c) + abs(b - d) != 1 for (a, b), (c, d) in steps)
    return jumps or (len(path) - 1 if path else None) != least(maze)


def smaller(rows, start, goal):
    for r, row in enumerate(rows):
        for c in (c for c, wall in enumerate(row) if wall):
            yield Maze.from_rows(
                [*rows[:r], [*row[:c], 0, *row[c + 1 :]], *rows[r + 1 :]], start, goal
            )
        if r not in (start[0], goal[0]):
            ends = [(a - (a > r), b) for a, b in (start, goal)]
            yield Maze.from_rows(rows[:r] + rows[r + 1 :], *ends)
    for c in set(range(len(rows[0]))) - {start[1], goal[1]}:
        ends = [(a, b - (b > c)) for a, b in (start, goal)]
        yield Maze.from_rows([row[:c] + row[c + 1 :] for row in rows], *ends)


@pytest.mark.sampled
@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_and_its_maze_cannot_be_smaller(check, write, name):
    source = MISTAKES[name]
    result = check(write(source))
    assert (result["status"], result["looks_like"]) == ("wrong", name)
    case = result["counterexample"], result["start"], result["goal"]
    assert fails(source, Maze.from_rows(*case))
    assert not any(fails(source, maze) for maze in smaller(*case))


def test_reversed_links_traced_from_the_goal_look_like_missing_ones(check, write):
    source = edit(samples.REVERSED_PARENT, "path = [maze.start]", "path = [maze.goal]")
    source = edit(source, "!= maze.goal", "!= maze.start")
    assert check(write(source))["looks_like"] == "no-parent"


@pytest.mark.parametrize(
    ("source", "order"), [(samples.ASTAR, "bfs"), (BFS, "dfs")], ids=["A*", "BFS"]
)
def test_a_right_path_fails_in_the_wrong_order(check, write, source, order):
    result = check(write(source), "--as", order)
    assert (result["fault"], result["looks_like"]) == (f"not_{order}", None)


def test_a_crash_is_blamed_on_the_students_last_line(check, write):
    write("import json\ndef parse():\n    return json.loads('{')\n", "helper.py")
    message = check(write("import helper\n" + first(BFS, "helper.parse()")))["message"]
    assert "helper.py, line 3, `return json.loads('{')`: JSONDecodeError: Expecting" in message


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("x = 1\ndef solve(maze)\n", "line 2, `def solve(maze)`: SyntaxError"),
        ("", "no function solve(maze)"),
        (BFS + "rows = [input() for _ in range(5)]", "waits for input"),
        ("import not_installed", "line 1, `import not_installed`: ModuleNotFoundError"),
        ("\0\1", "null bytes"),
    ],
)
def test_a_file_that_does_not_load_has_no_maze(check, write, source, said):
    result = check(write(source))
    assert (result["status"], result["counterexample"], result["command"]) == ("error", None, None)
    assert said in result["message"]


@pytest.mark.sampled
@pytest.mark.parametrize(
    "source",
    [
        first(BFS, "maze.start = (0, 0)"),
        first(BFS, "if maze.start == maze.goal: return []"),
        FAULTS["invented"],
        samples.SHARED_ARRAY,
    ],
    ids=["start elsewhere", "start is goal", "no path", "loop"],
)
def test_the_command_opens_the_same_maze(check, write, source):
    file = write(source, "it's mine.py")
    result = check(file)
    name, maze_file, *rest = shlex.split(result["command"])
    assert [name, *rest] == ["mazewalk", "--solver", file.as_posix()]
    maze = load_maze(Path(maze_file))
    assert maze.grid == result["counterexample"]
    assert [list(maze.start), list(maze.goal)] == [result["start"], result["goal"]]


def test_the_report_draws_both_paths(command, write):
    status, output, _ = command("check", write(samples.DFS))
    assert status == 1
    assert "valid but longer: 5 moves, where the shortest has 3" in output
    assert "  Your path    A right path\n  S > v        S . .\n  > ^ G        > > G\n" in output
    assert output.count("mazewalk ") == 1
