"""The first step that is provably wrong, and none where the trace shows nothing."""

import pytest

from solvers import Maze
from tests.checking.samples import edit
from tests.tools import needs_gdb
from tests.watching.test_containers import PROGRAMS, PYTHON, READ, unlogged
from tests.watching.watched import finished, sentences, verdict, watched
from visualizer.watching.guests import watch

BFS = unlogged(READ + PYTHON["deque"])
PATHS = unlogged(READ + PYTHON["paths in the queue"])
DFS = unlogged(READ + PYTHON["nested recursion"])
CPP = unlogged((PROGRAMS / "parents.cpp").read_text())


def blunder(run):
    found = run.record.lines.blunder
    return found and (sentences(run)[found.step], str(found.said))


@pytest.mark.sampled
@pytest.mark.parametrize("name", PYTHON)
def test_a_right_program_has_none(write, name):
    assert not blunder(watched(write(unlogged(READ + PYTHON[name]))))


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "step", "said"),
    [
        (
            edit(BFS, " and grid[r][c] == 0", ""),
            "Line 15: (1, 1) joins queue.",
            "(1, 1) is a wall, and the search goes on from it.",
        ),
        (
            edit(PATHS, "0 <= c < m", "-2 <= c < m"),
            "Line 14: (1, -1) joins paths.",
            "(1, -1) is outside the maze, and the search goes on from it.",
        ),
        (
            edit(BFS, "dist[nr][nc] < 0", "dist[nr][nc] <= 0"),
            "Line 13: dist[0][0] becomes 2.",
            "dist gets 2 for (0, 0) and keeps it, but the true value is 0.",
        ),
        (
            edit(PATHS, "{(0, 0)}", "set()"),
            "Line 14: (0, 0) joins paths.",
            "(0, 0) joins paths a second time. Marking each cell as it joins prevents that.",
        ),
        (
            edit(DFS, " and grid[r][c] == 0", " and (grid[r][c] == 0 or r == 4)"),
            "Line 8: go(4, 0) is called.",
            "(4, 0) is a wall, and the search goes on from it.",
        ),
        (
            edit(edit(PATHS, "{(0, 0)}", "set()"), "0 <= c < m", "-2 <= c < m"),
            "Line 14: (1, -1) joins paths.",
            "(1, -1) is outside the maze, and the search goes on from it.",
        ),
    ],
    ids=["wall", "outside", "start again", "twice", "recursion", "twice, and then outside"],
)
def test_what_is_claimed(write, source, step, said):
    assert blunder(watched(write(source), problem="acwing844")) == (step, said)


def test_a_stack_in_place_of_a_queue_leaves_a_false_distance(write):
    source = edit(BFS, "popleft()", "pop()").replace(
        "(r + 1, c), (r, c + 1)", "(r, c + 1), (r + 1, c)"
    )
    maze = Maze.from_rows([[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0]])
    assert blunder(watched(write(source), maze, problem="acwing844")) == (
        "Line 13: dist[2][4] becomes 8.",
        "dist gets 8 for (2, 4) and keeps it, but the true value is 6.",
    )


TWO_WAYS = """maze = [[1, 0, 0, 2], [1, 1, 0, 1], [0, 1, 1, 1], [3, 1, 0, 0]]
queue = [(0, 3)]
for near in (1, 3), (0, 3), (1, 3):
    queue.append(near)
    queue.append(near)
    queue.pop(0)
"""


def test_nothing_is_claimed_on_a_grid_that_is_only_guessed(write):
    algorithm, maze = watch(write(TWO_WAYS))
    run = finished(algorithm, maze)
    assert sentences(run)[0] == (
        "Its grid can be read in more than one way, so the walls and ends shown are a guess."
    )
    assert (0, 3) in run.record.lines.lists["queue"].now
    assert not blunder(run)


@needs_gdb
def test_a_stack_in_a_struct_is_a_rope_though_its_top_changes(write):
    source = unlogged((PROGRAMS / "struct_stack.c").read_text())
    run = watched(write(source, "main.c"), problem="poj3984")
    assert run.record.lines.ropes == {"walk"}
    assert not blunder(run)


@needs_gdb
def test_a_crash_in_cpp_stops_at_its_line(write):
    source = edit(CPP, "q.pop();", "q.pop();\n        if (now.x == 3) *(int *) 0 = 1;")
    run = watched(write(source, "main.cpp"), problem="poj3984")
    lines = run.record.lines
    assert verdict(run).startswith("It crashes at line 24: SIGSEGV.")
    assert (lines.steps[-1].line, lines.steps[-1].call.name) == (24, "main")
    assert lines.tables["dist"].now[2, 0].value == 3


@pytest.mark.slow
@needs_gdb
def test_an_endless_loop_in_cpp_stops_in_the_loop(write, impatient):
    source = edit(CPP, "q.pop();", "q.pop();\n        while (now.x == 3)\n            now.y++;")
    run = watched(write(source, "main.cpp"), problem="poj3984")
    assert verdict(run).startswith("Too slow or endless")
    assert run.record.lines.steps[-1].line in (24, 25)
