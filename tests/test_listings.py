"""Every listing is compiled and run, and must do what the window shows beside it."""

import io
import re
import subprocess
import sys
from contextlib import redirect_stdout
from random import Random
from unittest import mock

import pytest

from solvers import ALGORITHMS, Maze, Plan, Rules
from tests.mazes import POJ, POJ_PATH
from tests.tools import needs_gpp
from visualizer.mazes.layout import Layout
from visualizer.playback.looks import looks_after
from visualizer.playback.run import Run
from visualizer.text.listings import arrays, listing, source
from visualizer.views.arrays import array_value
from visualizer.views.scene import Pane, Scene

NAMES = ["bfs", "dfs", "backtracking", "dijkstra", "astar"]
each_listing = pytest.mark.parametrize("name", NAMES)
each_goal_test = pytest.mark.parametrize("goal_test", ["take", "add"])
# By the tag of each line that tests for the goal, the variables that hold the cell it tests.
TESTED = {"goal": ("x", "y"), "goal_added": ("nx", "ny"), "start_is_goal": ("sx", "sy")}


def random_mazes(name, goal_test, count=30):
    yield Maze.from_rows([[0, 0]], (0, 1), (0, 1), Rules(goal_test=goal_test))
    random, most = Random(name), 4 if name == "backtracking" else 7
    for _ in range(count):
        rows, cols = random.randint(1, most), random.randint(2, most)
        start, goal = ((random.randrange(rows), random.randrange(cols)) for _ in range(2))
        cells = [divmod(at, cols) for at in range(rows * cols)]
        walls = bytes(random.random() < 0.27 and cell not in (start, goal) for cell in cells)
        costs = [random.choice([1, 1, 2, 7]) for _ in cells] if random.random() < 0.6 else None
        rules = Rules("".join(random.sample("DURL", 4)), goal_test=goal_test)
        yield Maze(Plan(rows, cols, walls, None, costs), start, [goal], rules)


def typed(name, maze):
    """The input that the listing's comment asks for."""
    cells = list(maze.plan.walls)
    if ALGORITHMS[name].promise.heeds_costs:
        costs = maze.plan.costs or [1] * len(cells)
        cells = [0 if wall else cost for wall, cost in zip(cells, costs, strict=True)]
    rows = (cells[at : at + maze.cols] for at in range(0, len(cells), maze.cols))
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def printed(run):
    return "".join(f"{cell}\n" for cell in run.at(-1).path)


def steps_that_test(run):
    """The steps whose cell is tested for being the goal."""
    if not run.record.tests_on_adding:
        return list(run.expansions)
    steps = [0, *(step for step in range(1, run.last) if run.at(step).event.reaches)]
    # The arrays are as the last test left them when the path has been traced.
    return [*steps[:-1], run.last] if run.at(-1).path else steps


def shown_arrays(run, language):
    """At each goal test: the cell, and each value that the window writes on the maze."""
    maze, found = run.maze, []
    floor = [maze.cell(at) for at, wall in enumerate(maze.plan.walls) if not wall]
    for step in steps_that_test(run):
        pane, values = Pane(run, run.at(step)), {}
        scene = Scene("", Layout.of(maze), code=language)
        for name in arrays(run.algorithm, language):
            for cell in floor:
                if value := array_value(name, scene, pane, pane.snapshot.node(cell)):
                    values[name, cell] = value
        found.append((pane.snapshot.cell, values))
    return found


def run_python(lines, text, at_line):
    def trace(frame, event, _):
        if frame.f_code.co_filename != "listing":
            return None
        if event == "line":
            at_line(lines[frame.f_lineno - 1].moments, frame.f_globals | frame.f_locals)
        return trace

    code = compile("\n".join(line.text for line in lines), "listing", "exec")
    tracer, depth = sys.gettrace(), sys.getrecursionlimit()
    with mock.patch("sys.stdin", io.StringIO(text)), redirect_stdout(io.StringIO()) as output:
        sys.settrace(trace)
        try:
            exec(code, {})
        finally:
            sys.settrace(tracer)
            sys.setrecursionlimit(depth)
    return output.getvalue()


@each_listing
@each_goal_test
def test_python_visits_looks_and_fills_its_arrays_as_the_window_shows(name, goal_test):
    for maze in random_mazes(name, goal_test):
        run, visits, decided = Run(ALGORITHMS[name], maze).work(), [], []

        def at_line(tags, names, maze=maze, visits=visits, decided=decided):
            for tag in TESTED.keys() & tags:
                floor = [maze.cell(at) for at, wall in enumerate(maze.plan.walls) if not wall]
                values = {("vis", cell): str(int(cell in names["vis"])) for cell in floor}
                for array in ("dist", "pre"):
                    for cell, value in names.get(array, {}).items():
                        values[array, cell] = re.sub("[() ]", "", str(value))
                row, col = TESTED[tag]
                tested = names["start"] if tag == "start_is_goal" else (names[row], names[col])
                visits.append((tested, values))
            for tag in tags:
                if tag.startswith("look"):
                    # Each later test of one neighbor means that the one before let it pass.
                    decided[len(decided) - (tag != "look_outside") :] = [
                        ((names["nx"], names["ny"]), tag)
                    ]

        output = run_python(listing(run.algorithm, maze, "python"), typed(name, maze), at_line)
        assert output == printed(run)
        assert visits == shown_arrays(run, "python")
        assert decided == [
            (look.cell, f"look_{look.verdict}" if look.verdict in ("outside", "wall") else "look")
            for step in range(run.last)
            for look in looks_after(run, step)
        ]


def probe(name, line):
    """If this line tests a cell, C++ that writes the cell and every array to standard error."""
    tags = TESTED.keys() & line.moments
    if not tags:
        return ""
    row, col = TESTED[tags.pop()]
    values = {"vis": "vis[a][b]", "dist": "dist[a][b]", "pre": 'pre[a][b].x << "," << pre[a][b].y'}
    ends = '<< " " << head << " " << tail' if name == "bfs" else ""
    code = f'cerr << "visit " << {row} << " " << {col} {ends} << "\\n";'
    for array in arrays(ALGORITHMS[name], "cpp"):
        loop, value = "for (int a = 0; a < N; a++) for (int b = 0; b < M; b++)", values[array]
        where = 'a << " " << b'
        if (name, array) == ("bfs", "pre"):
            loop, where = "for (int a = 0; a < tail; a++)", 'q[a].x << " " << q[a].y'
            value = "pre[a]"
        code += f'{loop} cerr << "{array} " << {where} << " " << {value} << "\\n";'
    return code


def build(folder, text, *flags):
    (folder / "a.cpp").write_text(text, encoding="utf-8")
    subprocess.run(["g++", "-std=c++11", *flags, "a.cpp", "-o", "a.exe"], cwd=folder, check=True)
    return folder / "a.exe"


@pytest.mark.slow
@needs_gpp
@each_listing
@each_goal_test
def test_cpp_visits_cells_and_fills_its_arrays_as_the_window_shows(name, goal_test, tmp_path):
    # One build for all the mazes, each listing in a namespace of its own.
    runs = [Run(ALGORITHMS[name], maze).work() for maze in random_mazes(name, goal_test)]
    includes, bodies, calls = set(), "", ""
    for number, run in enumerate(runs):
        lines = listing(run.algorithm, run.maze, "cpp")
        includes |= {line.text + "\n" for line in lines if line.text.startswith("#")}
        body = "".join(
            probe(name, line) + line.text + "\n" for line in lines if not line.text.startswith("#")
        )
        body = body.replace("int main", "int run").removesuffix("}\n") + "return 0; }"
        bodies += f"namespace m{number} {{\n{body}}}\n"
        calls += f'if (std::string(words[1]) == "{number}") m{number}::run();'
    whole = f"{''.join(sorted(includes))}{bodies}int main(int, char **words) {{ {calls} }}"
    program = build(tmp_path, whole)
    for number, run in enumerate(runs):
        text = typed(name, run.maze)
        done = subprocess.run([program, str(number)], input=text, capture_output=True, text=True)
        assert (done.returncode, done.stdout) == (0, printed(run))
        visits, ends = [], []
        for array, row, col, *value in map(str.split, done.stderr.splitlines()):
            if array == "visit":
                visits.append(((int(row), int(col)), {}))
                ends.append(tuple(map(int, value)))
            else:
                visits[-1][1][array, (int(row), int(col))] = value[0]
        shown = shown_arrays(run, "cpp")
        assert [cell for cell, _ in visits] == [cell for cell, _ in shown]
        for (_, held), (_, written) in zip(visits, shown, strict=True):
            assert written.items() <= held.items()
        if name == "bfs":
            steps = map(run.at, steps_that_test(run))
            assert ends == [(len(at.tree) - len(at.waiting), len(at.tree)) for at in steps]


@pytest.mark.sampled
@needs_gpp
@each_listing
@each_goal_test
def test_cpp_builds_as_it_stands_with_no_warning(name, goal_test, tmp_path):
    maze = Maze.from_rows(POJ).under(Rules(goal_test=goal_test))
    copied = source(ALGORITHMS[name], maze, "cpp")
    assert copied.endswith(f"this maze:\n{typed(name, maze)}*/\n")
    program = build(tmp_path, copied, "-Wall", "-Wextra", "-Werror")
    drawn = subprocess.run([program], input=str(maze), capture_output=True, text=True)
    assert (drawn.returncode, drawn.stdout) == (1, "")
    output = subprocess.check_output([program], input=typed(name, maze), text=True).splitlines()
    assert len(output) == 13 if name == "dfs" else output == list(map(str, POJ_PATH))
