"""A mistake gets its true name, however it is written, and nothing else gets that name."""

import ast
import re
from collections import Counter
from contextlib import redirect_stdout
from io import StringIO
from itertools import zip_longest
from types import SimpleNamespace

import pytest

from tests.checking import samples, test_strength
from tests.checking.mutation import Stalled, limited, mutants
from tests.checking.samples import ASTAR, BFS, DFS, GRID, PATHS, edit, first
from visualizer.checking.judge import path_fault
from visualizer.checking.likeness import failure_like
from visualizer.checking.reference import right_path
from visualizer.checking.suite import mixed_mazes
from visualizer.checking.terms import Terms
from visualizer.programs.answer import Answer
from visualizer.programs.faults import Fault
from visualizer.programs.runner import Trial


def judge_mazes(rows, cols):
    return mixed_mazes(Terms(corners=True, guarantee="path").of_size(rows, cols))


BOUNDS = test_strength.BFS
WALKER = samples.DEPTH_FIRST["asks again on backing up"]
GRID_DFS = """def solve(maze):
    grid, n, m = maze.grid, len(maze.grid), len(maze.grid[0])
    def go(r, c):
        if not (0 <= r < n and 0 <= c < m) or grid[r][c]:
            return None
        grid[r][c] = 1
        if (r, c) == maze.goal:
            return [(r, c)]
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            if rest := go(r + dr, c + dc):
                return [(r, c), *rest]
    return go(*maze.start)
"""
MARKS_BEFORE_CALLING = """def solve(maze):
    best, seen = [], set()
    def go(path):
        if path[-1] == maze.goal:
            if not best or len(path) < len(best):
                best[:] = path
            return
        for near in maze.neighbors(path[-1]):
            if near not in seen:
                seen.add(near)
                go(path + [near])
    go([maze.start])
    return best
"""
CLOSED_ASTAR = """import heapq, math
def solve(maze):
    heap, closed = [(0, [maze.start])], set()
    while heap:
        path = heapq.heappop(heap)[1]
        if path[-1] == maze.goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for near in maze.neighbors(path[-1]):
                heapq.heappush(heap, (len(path) + 3 * math.dist(near, maze.goal), path + [near]))
"""
NO_PARENT = edit(samples.REVERSED_PARENT, "                parent[cell] = near\n", "")
NO_PARENT = edit(edit(NO_PARENT, "path = [maze.start]", "path = [cell]"), "!= maze.goal", "!= 0")
NO_UP = edit(GRID, "(r - 1, c), ", "")
NO_LEFT = edit(BOUNDS, ", (row, col - 1)]", "]")
SWAPPED = edit(BOUNDS, "rows, cols =", "cols, rows =")


def ordered(key):
    return "import math, random\n" + edit(
        DFS, "in maze.neighbors(cell)", f"in sorted(maze.neighbors(cell), key=lambda at: {key})"
    )


NAMED = {
    "no-parent": [
        NO_PARENT,
        edit(NO_PARENT, "path[-1] != 0", "path[-1] in parent"),
        edit(ASTAR, "cost[near], parent[near] = cost[cell] + 1, cell", "cost[near] = cost[cell]+1"),
    ],
    "reversed-parent": [
        samples.REVERSED_PARENT,
        edit(samples.REVERSED_PARENT, "path[-1] != maze.goal", "path[-1] in parent"),
    ],
    "dead-end": [
        edit(WALKER, "stack.pop()", "pass"),
        edit(WALKER, "stack.pop()", "seen.remove(stack.pop())"),
        edit(WALKER, "stack.pop()", "seen.remove(stack.pop())").replace("fresh[-1]", "fresh[0]"),
        edit(WALKER, "stack.pop()", "return []"),
        edit(DFS, "and (rest := go(near)):", ":\n                rest = go(near)").replace(
            "return [cell, *rest]", "return rest and [cell, *rest]"
        ),
    ],
    "no-visited": [
        samples.NO_VISITED,
        edit(samples.NO_VISITED, "maze.neighbors(cell)", "sorted(maze.neighbors(cell))[::-1]"),
        edit(GRID_DFS, "        grid[r][c] = 1\n", ""),
        edit(WALKER, " if near not in seen", "").replace("fresh[-1]", "fresh[0]"),
    ],
    "never-unmark": [
        MARKS_BEFORE_CALLING,
        edit(MARKS_BEFORE_CALLING, "near not in seen", "near not in seen or near == maze.goal"),
        edit(samples.NEVER_UNMARK, "len(path) < len(best)", "len(path) <= len(best)"),
    ],
    "missing-direction": [NO_UP, NO_LEFT, edit(GRID_DFS, "(1, 0), ", "")],
    "swapped-bounds": [
        SWAPPED,
        edit(GRID, "c < len(grid[0])", "c < len(grid)"),
        edit(GRID_DFS, "grid, n, m =", "grid, m, n ="),
    ],
    "visited-as-path": [
        edit(BFS, "trace(cell, parent)\n        for", "list(parent)\n        for"),
        edit(PATHS, "return path", "return list(seen)"),
        edit(test_strength.DFS, "        path.pop()\n", ""),
        edit(GRID, "return path", "return [each[-1] for each in queue]"),
    ],
    "high-estimate": [
        edit(ASTAR, "+ left(near)", "+ 2 * left(near)"),
        edit(ASTAR, "+ left(near)", "+ 1.2 * left(near)"),
        edit(ASTAR, "maze.goal[0]) + abs(", "maze.goal[0]) * 3 + abs("),
        CLOSED_ASTAR,
    ],
    "greedy": [
        edit(ASTAR, "cost[near] + left(near)", "left(near)"),
        edit(CLOSED_ASTAR, "len(path) + 3 * ", ""),
    ],
    "unfinished": [
        first(BFS, "raise NotImplementedError"),
        edit(DFS, "seen.add(cell)", "raise NotImplementedError('to do')"),
    ],
}


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param(name, source, id=f"{name} {number}")
        for name in NAMED
        for number, source in enumerate(NAMED[name])
    ],
)
def test_a_mistake_is_named(check, write, impatient, name, source):
    assert check(write(source))["looks_like"] == name


START_UNMARKED = [
    edit(WALKER, "{maze.start}", "set()"),
    edit(DFS, "seen.add(cell)", "pass").replace("and (rest", "and not seen.add(near) and (rest"),
]
ALSO_THE_START = (
    "It also looks like the mistake start-unmarked, since it walks through the start again."
    " Marking the start alone would leave it wrong."
)


@pytest.mark.sampled
@pytest.mark.parametrize("source", START_UNMARKED, ids=["stack", "calls"])
def test_an_unmarked_start_comes_first_only_if_marking_it_is_enough(check, write, source):
    result = check(write(source))
    assert (result["looks_like"], result["notes"][1]) == ("dfs", ALSO_THE_START)
    assert check(write(source), "--as", "dfs")["looks_like"] == "start-unmarked"


def test_a_script_that_never_unmarks_is_named_for_that_and_not_for_its_start(check, write):
    source = """wall, seen, found = [input().split() for _ in range(5)], set(), []
def dfs(path):
    r, c = path[-1]
    if (r, c) == (4, 4):
        return found.append(path)
    for a, b in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
        if 0 <= a < 5 and 0 <= b < 5 and wall[a][b] == "0" and (a, b) not in seen:
            seen.add((a, b))
            dfs(path + [(a, b)])
dfs([(0, 0)])
print(*min(found, key=len))
"""
    result = check(write(source))
    assert (result["looks_like"], result["notes"][1]) == ("never-unmark", ALSO_THE_START)
    assert not check(write(edit(source, "set()", "{(0, 0)}")))["passed"]


UNNAMED = {
    "never returns": edit(BFS, "return trace", "trace"),
    "off by one": edit(BOUNDS, "row < rows", "row <= rows"),
    "small array": first(GRID, "([[0] * 5] * 5)[maze.goal[0]][maze.goal[1]]"),
    "gives up when far": edit(PATHS, "near not in seen", "near not in seen and len(path) < 9"),
    "never takes": edit(BFS, "queue.popleft()", "queue[0]"),
    "same cell again": edit(GRID_DFS, "grid[r][c] = 1", "go(r, c)"),
    "sorted path": edit(BFS, "path[::-1]", "sorted(path)"),
    "right estimate, no correction": edit(
        ASTAR, 'cost[cell] + 1 < cost.get(near, float("inf"))', "near not in cost"
    ),
}


@pytest.mark.sampled
@pytest.mark.parametrize("mistake", UNNAMED)
def test_another_mistake_gets_no_name(check, write, impatient, mistake):
    result = check(write(UNNAMED[mistake]))
    assert (result["passed"], result["looks_like"]) == (False, None)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "language", "said"),
    [
        (NO_UP, "en", "never moves up."),
        (edit(NO_UP, "(r, c - 1), ", ""), "en", "never moves up or left."),
        (NO_LEFT, "zh", "从不向左走"),
    ],
    ids=["one", "two", "zh"],
)
def test_the_directions_are_said(check, write, source, language, said):
    assert said in check(write(source), "--lang", language)["notes"][0]


DEPTH_FIRST = samples.DEPTH_FIRST | {
    "random": ordered("random.random()"),
    "towards the goal": ordered("math.dist(at, maze.goal)"),
    "grid": GRID_DFS,
    "stack": samples.STACK,
}
SPOILED = {
    "fails in large mazes": first(DFS, "if len(maze.grid) > 22: return []"),
    "fails on the goal": first(DFS, "if maze.start == maze.goal: return []"),
}


@pytest.mark.sampled
@pytest.mark.parametrize("kind", DEPTH_FIRST | SPOILED)
def test_as_dfs_is_offered_only_if_it_passes(check, write, kind):
    file = write((DEPTH_FIRST | SPOILED)[kind])
    result = check(file)
    assert result["looks_like"] == ("stack-dfs" if kind == "stack" else "dfs")
    offered = any("--as dfs" in note for note in result["notes"])
    assert offered == check(file, "--as", "dfs")["passed"] == (kind in DEPTH_FIRST)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "line"),
    [
        (edit(BFS, "queue.popleft()", "queue[0]"), "while queue:"),
        (edit(BFS, "path.append(cell)\n        cell = parent[cell]", "pass"), "while cell is not"),
        (first(BFS, "for _ in iter(int, 1):\n    for _ in range(9): trace(None, {})"), "in iter("),
        (first(BFS, "import time\ntime.sleep(60)"), "time.sleep(60)"),
        (edit(samples.YIELDING, "queue.popleft()", "queue[0]"), "while queue:"),
    ],
    ids=["search", "helper", "for", "no loop", "generator"],
)
def test_a_timeout_gives_the_line(check, write, impatient, source, line):
    result = check(write(source))
    number, text = next(each for each in enumerate(source.splitlines(), 1) if line in each[1])
    assert result["fault"] == "slow"
    assert f"mine.py, line {number}, `{text.strip()}`" in result["message"]


def run(solve, maze, kind):
    """A trial made in this process, whose answer is of that kind."""
    calls, output = [], StringIO()

    def neighbors(cell):
        calls.append(maze.index(cell))
        return maze.neighbors(cell)

    grid = [row.copy() for row in maze.grid]
    seen = SimpleNamespace(grid=grid, start=maze.start, goal=maze.goal, neighbors=neighbors)
    try:
        with redirect_stdout(output):
            path = [(row, col) for row, col in solve(seen, 50 * maze.graph.size + 1000)]
    except Stalled:
        return Trial(maze, None, calls, Fault("slow", seconds=2))
    except Exception as error:
        name = "recursion" if isinstance(error, RecursionError) else "crash"
        return Trial(maze, None, calls, Fault(name, error=f"{type(error).__name__}: {error}"))
    if kind == "path":
        return Trial(maze, Answer.of_path(path), calls, printed=output.getvalue())
    moves = len(path) - 1 if path and kind == "moves" else None
    return Trial(maze, Answer(bool(path), moves=moves), [])


def is_wrong(trial, shortest):
    right, answer = right_path(trial.maze), trial.answer
    if not answer or answer.found != bool(right):
        return True
    if answer.path is None:
        return answer.moves not in (None, len(right) - 1)
    return bool(path_fault(trial.maze, answer.path, right, shortest))


def name_of(source, kind="path", mazes=None, shortest=True):
    """The name, None if it fails without one, or "right"."""
    solve, failed, passed = limited(source), [], []
    for maze in mazes or mixed_mazes():
        trial = run(solve, maze, kind)
        (failed if is_wrong(trial, shortest) else passed).append(trial)
        if len(failed) == 20 or (trial.fault and trial.fault.slow):
            break
    if not failed:
        return "right"
    like = failure_like(failed[0], failed, passed)
    return like and like.name


@pytest.mark.parametrize(
    "printing",
    [
        "print(path)",
        "print('Found:', ' -> '.join(map(str, path)), len(path))",
        "[print(r, c) for r, c in path[::-1]]",
    ],
)
def test_a_printed_path_is_named(printing):
    source = edit(PATHS, "return path", f"{printing}; return")
    assert name_of(source) == name_of(source, mazes=judge_mazes(5, 5)) == "print-not-return"


@pytest.mark.parametrize(("source", "old"), [(BFS, "return trace"), (DFS, "return go")])
def test_printing_each_visited_cell_is_not_printing_the_path(source, old):
    source = edit(source, old, old.removeprefix("return "))
    source = edit(source, "if cell == maze.goal", "if print(cell) or cell == maze.goal")
    assert name_of(source) is None


@pytest.mark.parametrize("kind", ["found", "moves"])
@pytest.mark.parametrize("name", ["missing-direction", "swapped-bounds"])
def test_reach_is_named_without_a_path(kind, name):
    assert {name_of(source, kind) for source in NAMED[name][:2]} == {name}


@pytest.mark.parametrize("kind", ["found", "moves", "path"])
def test_mazes_of_one_size(kind):
    for source in NO_UP, NO_LEFT:
        assert name_of(source, kind, judge_mazes(7, 9)) == "missing-direction"
    for source in "def solve(maze): pass", UNNAMED["off by one"], UNNAMED["gives up when far"]:
        assert name_of(source, kind, judge_mazes(7, 9)) is None


def test_a_count_of_paths_shows_a_direction():
    def count(maze, path, ways):
        if path[-1] == maze.goal:
            return 1
        row, col = path[-1]
        nears = {(row + down, col + right) for down, right in ways} - set(path)
        return sum(count(maze, [*path, near], ways) for near in nears if maze.plan.is_floor(near))

    failed, passed, ways = [], [], [(1, 0), (0, 1), (0, -1)]
    for maze in judge_mazes(4, 4):
        paths = count(maze, [maze.start], ways)
        right = paths == count(maze, [maze.start], [*ways, (-1, 0)])
        (passed if right else failed).append(Trial(maze, Answer(paths > 0, paths=paths), []))
    assert "never moves up." in str(failure_like(failed[0], failed, passed))


@pytest.mark.parametrize("kind", ["found", "moves"])
def test_a_name_that_needs_a_path_is_not_given_without_one(kind):
    sources = [DFS, samples.STACK, samples.NEVER_UNMARK, samples.SHARED_ARRAY]
    for name in "reversed-parent", "visited-as-path", "high-estimate":
        sources += NAMED[name]
    sources += START_UNMARKED
    assert {name_of(source, kind) for source in sources} <= {None, "right"}


def changed(source, mutant):
    """The line of `source` that `mutant` no longer has."""
    lines = [ast.unparse(ast.parse(each)).splitlines() for each in (source, mutant)]
    return next(old for old, new in zip_longest(*lines) if old != new)


CAUSES = {
    "missing-direction": r"for near in \[",
    "swapped-bounds": r"row < rows",
    "no-parent": r"parent\[near\] = cell",
    "stack-dfs": r"queue\.(popleft|append)",
    "no-visited": r"seen\.add|not in seen",
    "visited-as-path": r"path\.pop",
    "high-estimate": r"abs\(|estimate\(near\)",
    "greedy": r"moves = |moves \+ estimate",
}
"""The line that a mutant must have changed for the name to be true."""


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("family", "expected"),
    [
        ("BFS", {"missing-direction": 18, "swapped-bounds": 2, "no-parent": 2, "stack-dfs": 2}),
        ("DFS", {"no-visited": 2, "visited-as-path": 1}),
        ("ASTAR", {"high-estimate": 12, "greedy": 5, "no-parent": 2}),
    ],
)
def test_a_mutant_is_named_only_after_its_change(family, expected):
    source, names = getattr(test_strength, family), Counter()
    for mutant in mutants(source):
        name = name_of(mutant, shortest=family != "DFS")
        if name not in (None, "right"):
            assert re.search(CAUSES[name], changed(source, mutant)), mutant
            names[name] += 1
    assert names == expected


@pytest.mark.parametrize("kind", ["found", "moves"])
def test_without_a_path_a_mutant_is_named_only_for_its_reach(kind):
    for mutant in mutants(BOUNDS):
        name = name_of(mutant, kind)
        if name not in (None, "right"):
            assert name in ("missing-direction", "swapped-bounds")
            assert re.search(CAUSES[name], changed(BOUNDS, mutant)), mutant


RIGHT = samples.BREADTH_FIRST | samples.NO_SEARCH | {"A*": ASTAR}


@pytest.mark.sampled
@pytest.mark.parametrize("kind", RIGHT)
def test_a_right_solver_in_the_wrong_order_gets_no_name(check, write, kind):
    assert check(write(RIGHT[kind]), "--as", "dfs")["looks_like"] is None


@pytest.mark.slow
def test_a_few_large_mazes_do_not_make_a_search_look_like_dfs():
    source = NAMED["high-estimate"][0]
    assert name_of(source, mazes=judge_mazes(80, 80)[:25]) == "high-estimate"
