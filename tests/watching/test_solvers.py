"""`solve(maze)` in the window: its search beside ours, its endings, and a printed path."""

import time
from itertools import pairwise

import pytest

from solvers import ALGORITHMS, Event, Maze, Plan, Rules, bfs, dfs
from tests.checking import samples
from tests.checking.samples import BFS, edit, first
from tests.mazes import POJ, POJ_PATH, last
from tests.watching.watched import finished, sentences, verdict, watched
from visualizer.playback.cursor import cursor_over
from visualizer.playback.run import Run
from visualizer.programs.tracers.python import MOST_LINES
from visualizer.text import InputError, use_language
from visualizer.watching.guests import printed, watch

SAMPLE = Maze.from_rows(POJ)
ROOM = Maze.from_rows([[0] * 3] * 3)


def story(snapshots):
    return [
        (s.event, s.cell, s.current, list(s.frontier), set(s.visited), dict(s.parents))
        for s in snapshots
    ]


@pytest.mark.parametrize(
    "source",
    [BFS, samples.YIELDING, samples.PATHS, samples.NODES],
    ids=["function", "generator", "paths", "nodes"],
)
def test_a_students_bfs_makes_the_steps_that_ours_does(write, source):
    run = watched(write(source), SAMPLE)
    theirs = list(map(run.at, range(run.last)))
    assert len(theirs) > 25
    assert story(theirs) == story(list(bfs(SAMPLE))[: len(theirs)])
    assert run.at(-1).path == POJ_PATH
    assert verdict(run) == "The path is right: a shortest one, of 8 moves."
    use_language("zh")
    assert "最短路径" in sentences(run)[-1]


RECURSIVE_GENERATOR = """def solve(maze):
    seen, path = set(), []
    def go(cell):
        seen.add(cell)
        path.append(cell)
        yield path, seen, {}
        if cell == maze.goal:
            return True
        for near in maze.neighbors(cell):
            if near not in seen and (yield from go(near)):
                return True
        path.pop()
    yield from go(maze.start)
    return path
"""


@pytest.mark.parametrize(
    "source",
    [samples.DFS, RECURSIVE_GENERATOR, samples.DEPTH_FIRST["asks again on backing up"]],
    ids=["recursive", "generator", "stack"],
)
def test_a_students_dfs_enters_the_cells_that_ours_does(write, source):
    run = watched(write(source.replace("fresh[-1]", "fresh[0]")), SAMPLE)
    pair = cursor_over([run, Run(ALGORITHMS["dfs"], SAMPLE).work()])
    assert pair.first_difference() is None
    backs = [each.cell for each in map(run.at, range(run.last)) if each.event == Event.BACK]
    ours = [each.cell for each in dfs(SAMPLE) if each.event == Event.BACK]
    assert backs[: len(ours)] == ours
    assert "longer: 12 moves, where the shortest has 8" in verdict(run)


def test_the_calls_of_a_generator_stay_open_while_it_yields(write):
    steps = watched(write(RECURSIVE_GENERATOR), SAMPLE).record.lines.steps
    depths = [step.call.depth for step in steps if step.call]
    assert max(depths) == 14
    assert all(abs(a - b) <= 1 for a, b in pairwise(depths))


def test_a_bfs_over_the_grid_has_its_expansions(write):
    run = watched(write(samples.GRID), SAMPLE)
    assert run.at(-1).ever_visited == 18
    assert run.at(-1).expanded > 12


@pytest.mark.sampled
@pytest.mark.parametrize(
    "source", [*samples.SHORTEST.values(), *samples.EXHAUSTIVE.values(), samples.BIDIRECTIONAL]
)
def test_every_step_of_any_right_solver_can_be_read(write, source):
    run = watched(write(source), SAMPLE)
    for snapshot in map(run.at, range(run.last + 1)):
        assert set(snapshot.frontier) <= set(snapshot.visited) == set(snapshot.parents)
    assert sentences(run)[-1] == "The path is right: a shortest one, of 8 moves."


def test_a_crash_stops_at_its_line_with_its_calls_open(write):
    source = edit(
        samples.DFS,
        "seen.add(cell)\n",
        "seen.add(cell)\n        assert cell != (2, 0), 'oh\\nno'\n",
    )
    run = watched(write(source), SAMPLE)
    end = run.record.lines.steps[-1]
    assert (end.line, run.at(-1).event) == (5, Event.LOST)
    assert [(call.name, call.cell) for call in end.call.outwards()] == [
        ("go", (2, 0)),
        ("go", (1, 0)),
        ("go", (0, 0)),
        ("solve", None),
    ]
    assert "mine.py, line 5, `assert cell != (2, 0)" in verdict(run)
    assert verdict(run).endswith("AssertionError: oh\\nno")


@pytest.mark.slow
def test_an_endless_loop_stops_at_its_line_and_keeps_its_steps(write, impatient):
    run = watched(
        write(edit(BFS, "popleft()\n", "popleft()\n        while cell == (2, 0): pass\n")), SAMPLE
    )
    steps = run.record.lines.steps
    assert (len(steps), steps[-1].line, run.at(-1).event) == (MOST_LINES + 1, 6, Event.LIMIT)
    assert "Line 5: (2, 0) leaves queue." in map(str, (step.said for step in steps[:60]))


def test_the_first_steps_come_while_the_program_still_runs(write, tmp_path):
    wait = f"""import os, time
for _ in range(2000): pass
while not os.path.exists({str(tmp_path / "go")!r}): time.sleep(0.01)"""
    run = Run(watch(write(first(BFS, wait)))[0], SAMPLE)
    while len(run.record.lines.steps) < 100:
        run.work(time.perf_counter() + 0.01)
    assert not run.finished
    (tmp_path / "go").touch()
    assert run.work().at(-1).path == POJ_PATH


def test_on_too_large_a_maze_only_the_answer_is_shown(write):
    run = watched(write(BFS), Maze.from_rows([[0] * 250] * 201))
    assert len(run.record.lines.steps) == 2
    assert verdict(run) == (
        "The path is right: a shortest one, of 449 moves. "
        "Lines and variables show only on a maze of up to 50,000 cells."
    )
    assert len(run.record.path) == 450


def test_a_large_table_is_taken_in_over_several_frames(write):
    source = "def solve(maze):\n    grid = maze.grid\n    grid[0][1] = 2\n"
    algorithm, _ = watch(write(source))
    search = algorithm.run(Maze.from_rows([[0] * 200] * 150))
    tables = next(search).record.lines.tables
    sizes = {len(tables["grid"].now) for _ in search if "grid" in tables}
    assert sorted(sizes) == [0, 10_000, 20_000, 30_000]


@pytest.mark.slow
def test_past_the_limit_the_answer_is_still_judged(write):
    run = watched(write(BFS), Maze.from_rows([[0] * 120] * 120))
    assert verdict(run) == (
        "The path is right: a shortest one, of 238 moves. "
        "What it does after 100,000 steps is not shown."
    )


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("result", "event", "words"),
    [
        ("[maze.goal, maze.start]", Event.FOUND, "reversed"),
        ("[maze.start, (0, 1)]", Event.FOUND, "through a wall"),
        ("[maze.start, (-1, 0)]", Event.LOST, "leaves the maze"),
        ("'DDRR'", Event.LOST, "returns 'DDRR'"),
        ("None", Event.NO_PATH, "there is one of 8 moves"),
    ],
)
def test_endings(write, result, event, words):
    run = watched(write(f"def solve(maze):\n    return {result}"), SAMPLE)
    assert run.at(-1).event == event
    assert words in verdict(run)


@pytest.mark.parametrize(
    ("path", "changes", "words"),
    [
        ("(0,0)\n(0,1)\n(0,2)", {}, "right: a shortest one"),
        ("(0,0)\n(0,1)\n(0,2)", {"fences": b"\1\0\0\0\0\0"}, "through a wall"),
        (
            "(0,0)\n(0,1)\n(0,2)",
            {"costs": [1, 9, 1, 1, 1, 1]},
            "costs 10, and the cheapest costs 4",
        ),
        ("(0,0)\n(1,0)\n(1,1)\n(1,2)\n(0,2)", {"costs": [1, 9, 1, 1, 1, 1]}, "a cheapest path"),
        ("(0,0)\n(1,1)\n(0,2)", {}, "jumps"),
        ("(0,0)\nhello", {}, "Line 2"),
        ("\n", {"walls": b"\0\1\0\0\1\0"}, "Right: there is no path"),
    ],
)
def test_a_printed_path_is_judged_on_any_kind_of_maze(write, path, changes, words):
    maze = Maze(Plan(2, 3, bytes(6))._replace(**changes), (0, 0), [(0, 2)])
    assert words in verdict(finished(printed(write(path, "path.txt", "utf-16")), maze))


def test_diagonals_and_several_goals_reach_the_student(write):
    maze = Maze(ROOM.plan, (0, 0), [(2, 2), (1, 1)], Rules(diagonal=True))
    run = watched(write(edit(BFS, "== maze.goal", "in maze.goals")), maze)
    assert run.at(-1).path == [(0, 0), (1, 1)]
    assert verdict(run).startswith("Right")


@pytest.mark.slow
def test_recursion_may_go_as_deep_as_the_maze_is_large(write):
    source = edit(samples.DFS, "[cell, *rest]", "rest.insert(0, cell) or rest")
    run = watched(write(source), Maze.from_rows([[0] * 1500]))
    assert verdict(run).startswith("The path is right")


def test_each_run_reads_the_file_again(write):
    algorithm, _ = watch(file := write(BFS))
    assert finished(algorithm, SAMPLE).at(-1).path == POJ_PATH
    write("def solve(maze): pass")
    assert finished(algorithm, SAMPLE).at(-1).event == Event.NO_PATH
    file.unlink()
    said = verdict(finished(algorithm, SAMPLE))
    assert said == "mine.py cannot be read: it is missing, locked or far too large."
    with pytest.raises(InputError):
        watch(file)


def test_what_is_printed_is_tamed(write):
    run = watched(write(first(BFS, "print('队列\\x1b[2J')\nprint('x' * 1_000_000)")), SAMPLE)
    assert sentences(run)[1] == "Line 3: it prints “队列\\x1b[2J”."
    assert len(run.record.lines.output) < 30_000


def test_our_own_runs_have_no_verdict():
    assert last(bfs(SAMPLE)).record.verdict is None
