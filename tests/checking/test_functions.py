"""Students' own Python functions, in the shapes in which they are written."""

import pytest

from tests.checking.samples import edit

BFS = """from collections import deque
def bfs(maze, start, end):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == end:
            return path
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] == 0:
                if (a, b) not in seen:
                    seen.add((a, b))
                    queue.append(path + [(a, b)])
    return None
"""
DFS = """def dfs(grid, x, y, gx, gy, visited):
    if not (0 <= x < len(grid) and 0 <= y < len(grid[0])) or grid[x][y] or (x, y) in visited:
        return []
    visited.add((x, y))
    if (x, y) == (gx, gy):
        return [(x, y)]
    for a, b in sorted([(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)],
                       key=lambda cell: abs(cell[0] - gx) + abs(cell[1] - gy)):
        if rest := dfs(grid, a, b, gx, gy, visited):
            return [(x, y), *rest]
    return []
"""
OWN_GRID = "[[0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [1, 1, 0, 0, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0]]"
CORNERS = edit(
    BFS,
    "(maze, start, end):",
    "(maze):\n    start, end = (0, 0), (len(maze) - 1, len(maze[0]) - 1)",
)
PLAIN = "bfs(grid, start, goal) with 1 for a wall, 0 for floor"


def returning(found, lost="None"):
    return edit(edit(BFS, "return path", f"return {found}"), "return None", f"return {lost}")


def called(call, result="a path"):
    return f"Called {call}. Read the result as {result}."


SHAPES = {
    "plain": (BFS, called(PLAIN)),
    "no start": (returning("path[1:]", "False"), called(PLAIN, "a path, without its start")),
    "tuple": (returning("len(seen), path", "len(seen), []"), called(PLAIN, "a path, in item [1]")),
    "moves": (returning("len(path) - 1", "-1"), called(PLAIN, "a number of moves")),
    "cells": (returning("len(path)", "float('inf')"), called(PLAIN, "a number of cells")),
    "bool": (returning("True", "False"), called(PLAIN, "whether there is a path")),
    "words": (returning("path", "'No path found'"), called(PLAIN)),
    "cells in a text": (returning("' -> '.join(map(str, path))"), called(PLAIN)),
    "1 is floor": (
        edit(BFS, "== 0:", "== 1:"),
        called("bfs(grid, start, goal) with 0 for a wall, 1 for floor"),
    ),
    "x and y": (
        edit(
            BFS,
            "a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b]",
            "b < len(maze) and 0 <= a < len(maze[0]) and maze[b][a]",
        ),
        called(f"{PLAIN}, cells as (col, row)"),
    ),
    "numpy": (
        edit(BFS, "len(maze[0]) and maze[a][b]", "maze.shape[1] and maze[a, b]"),
        called(PLAIN),
    ),
    "grid alone, called solve": (
        edit(CORNERS, "def bfs", "def solve"),
        called("solve(grid) with 1 for a wall, 0 for floor, from corner to corner"),
    ),
    "square": (
        CORNERS.replace("len(maze[0])", "len(maze)"),
        called(
            "bfs(grid) with 1 for a wall, 0 for floor, only square mazes, from corner to corner"
        ),
    ),
    "characters": (
        edit(
            edit(BFS, "== 0:", "!= '#':"),
            "(maze, start, end):",
            """(maze):
    at = {x: (r, c) for r, row in enumerate(maze) for c, x in enumerate(row)}
    start, end = at['S'], at['E']""",
        ),
        called("bfs(grid) with '#' for a wall, '.' for floor, 'S' on the start, 'E' on the goal"),
    ),
    "globals": (
        f"maze = {OWN_GRID}\nN, M = 5, 5\nseen = set()\n"
        + edit(BFS, "(maze, start, end):", "(x1, y1, x2, y2):\n    start, end = (x1, y1), (x2, y2)")
        .replace("len(maze[0])", "M")
        .replace("len(maze)", "N")
        .replace("queue, seen = deque([[start]]), {start}", "queue = deque([[start]])")
        + "print(bfs(0, 0, 4, 4))",
        called(
            "bfs(start_row, start_col, goal_row, goal_col) with 1 for a wall, 0 for floor,"
            " our own values in M, N, maze"
        ),
    ),
    "written for its own size": (
        f"demo = {OWN_GRID}\n" + BFS.replace("len(maze[0])", "5").replace("len(maze)", "5"),
        called(f"{PLAIN}, only mazes of 5x5"),
    ),
    "no test of bounds": (
        edit(BFS, "0 <= a < len(maze) and 0 <= b < len(maze[0]) and ", ""),
        called(f"{PLAIN}, walls all round"),
    ),
    "method": (
        "from collections import deque\nclass Solver:\n    def __init__(self, maze):\n"
        "        self.rows = maze\n    def run(self, start, end):\n        maze = self.rows\n"
        + "".join(f"    {line}\n" for line in BFS.splitlines()[2:]),
        called("Solver(grid).run(start, goal) with 1 for a wall, 0 for floor"),
    ),
    "reversed by its demo": (
        returning("path[::-1]") + "print(bfs([[0, 0]], (0, 0), (0, 1))[::-1])",
        called(PLAIN, "a path, from the goal to the start"),
    ),
    "prints, as its demo expects": (
        edit(
            returning("print('Path:', *path)"),
            "        r, c =",
            "        print(path[-1])\n        r, c =",
        )
        + "bfs([[0, 0]], (0, 0), (0, 1))",
        called(PLAIN, "nothing: the path is what it prints"),
    ),
    "marks a table": (
        returning("[[int((a, b) in path) for b in range(len(maze[0]))] for a in range(len(maze))]"),
        called(PLAIN, "a table with the path marked"),
    ),
    "directions": (
        returning(
            "[{(1, 0): 'S', (-1, 0): 'N', (0, 1): 'E', (0, -1): 'W'}[b[0] - a[0], b[1] - a[1]]"
            " for a, b in zip(path, path[1:])]"
        ),
        called(PLAIN, "directions"),
    ),
    "animates": (
        "import os, time\n"
        + edit(BFS, "        r, c =", "        os.system('clear'); time.sleep(1)\n        r, c ="),
        called(PLAIN),
    ),
}


@pytest.mark.sampled
@pytest.mark.parametrize(("source", "line"), SHAPES.values(), ids=SHAPES)
def test_a_right_function_passes_and_the_report_says_how_it_was_called(check, write, source, line):
    result = check(write(source))
    assert (result["status"], result["checked_as"]) == ("passed", line)


def test_a_demo_is_not_run(check, write, tmp_path):
    demo = f"""import not_installed
open({str(tmp_path / "harm")!r}, "w")
size = int(input("Size? "))
while True:
    print(bfs([[0]], (0, 0), (0, 0)))
"""
    assert check(write(BFS + demo), "--function", "bfs")["status"] == "passed"
    assert not (tmp_path / "harm").exists()


WRONG = {
    "missing-direction": edit(returning("len(path) - 1", "-1"), ", (r, c - 1):", ":"),
    "swapped-bounds": edit(
        BFS, "a < len(maze) and 0 <= b < len(maze[0])", "b < len(maze) and 0 <= a < len(maze[0])"
    ),
    "no-parent": returning("[end]", "[]"),
    "print-not-return": returning("print(path)"),
    "visited-as-path": returning("list(seen)")
    .replace("{start}", "{start: 0}")
    .replace("seen.add((a, b))", "seen[a, b] = 0"),
}


@pytest.mark.sampled
@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_function_is_found_and_its_mistake_named(check, write, name):
    result = check(write(WRONG[name]))
    assert (result["status"], result["looks_like"]) == ("wrong", name)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "fault"),
    [
        (returning("path[::-1]"), "reversed"),
        (edit(BFS, "a < len(maze) and 0 <= b < len", "a <= len(maze) and 0 <= b <= len"), "crash"),
        (edit(BFS, "queue, seen =", "if start == end: return None\n    queue, seen ="), "missed"),
        # On the smallest maze it gives 0, which also stands for no path.
        (returning("len(path) - 2", "-1"), "missed"),
        ("def bfs(maze, start, end):\n    raise NotImplementedError", "unfinished"),
    ],
    ids=["reversed", "bounds", "start is goal", "one short", "not begun"],
)
def test_a_mistake_is_not_taken_for_a_convention(check, write, source, fault):
    assert check(write(source))["fault"] == fault


def test_a_failure_shows_the_call(command, write):
    _, output, _ = command("check", write(returning("path[::-1]")))
    assert "The call:\nbfs([[0, 0]], (0, 0), (0, 1))\n\nIt gives:\n[(0, 1), (0, 0)]\n" in output


@pytest.mark.slow
def test_the_order_is_judged_from_reads_of_the_grid(check, write):
    assert check(write(BFS), "--as", "bfs")["notes"] == ["The order of search is breadth-first."]
    assert check(write(BFS), "--as", "dfs")["fault"] == "not_dfs"
    assert check(write(DFS), "--as", "dfs")["notes"] == ["The order of search is depth-first."]
    stack = edit(BFS, "popleft", "pop")
    assert check(write(stack), "--as", "dfs")["notes"] == ["The order of search is depth-first."]
    assert (
        check(write(edit(stack, "return path", "return True")), "--as", "bfs")["fault"] == "not_bfs"
    )


def test_a_longer_path_from_a_true_dfs_says_that_as_dfs_accepts_it(check, write):
    result = check(write(DFS))
    assert result["fault"] == "longer"
    assert result["notes"][-1] == "If any path will do, check it with --as dfs, which accepts it."


def test_of_several_functions_one_is_chosen_and_the_others_named(check, write):
    file = write(DFS + BFS)
    result = check(file)
    assert result["checked_as"].startswith("Called bfs(")
    assert result["notes"] == ["These solve mazes too: dfs. Choose one with --function."]
    assert check(file, "--as", "dfs")["checked_as"].startswith("Called dfs(")
    assert check(file, "--function", "dfs")["fault"] == "longer"
    assert check(file, "--function", "astar")["message"] == "The file has no function astar."


def test_a_wrong_function_does_not_pass_by_its_helper(check, write):
    source = BFS + "def route(maze, start, end):\n    return (bfs(maze, start, end) or [])[:-1]"
    assert check(write(source))["fault"] == "goal_missing"


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "fault"),
    [
        (
            edit(
                BFS,
                "a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)",
                "a, b in [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]",
            ),
            "diagonal",
        ),
        (
            "def bfs(graph, start):\n    for node in graph.keys():\n        print(node)",
            "no_function",
        ),
        (returning("{'route': set(path)}"), "no_function"),
        (
            "def free(maze):\n    return [(r, c) for r, row in enumerate(maze)"
            " for c, x in enumerate(row) if x == 0]",
            "no_function",
        ),
        (
            "def step(maze, start):\n    for _ in maze:\n"
            "        return not maze[start[0] + 1][start[1]]",
            "no_function",
        ),
    ],
    ids=["diagonal", "adjacency", "a set", "free cells", "one step"],
)
def test_what_cannot_be_called_or_read_is_not_called_wrong(check, write, source, fault):
    result = check(write(source))
    assert (result["status"], result["fault"]) == ("unknown", fault)
