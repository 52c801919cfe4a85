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


def random_mazes(name, count=30):
    random, most = Random(name), 4 if name == "backtracking" else 7
    for _ in range(count):
        rows, cols = random.randint(1, most), random.randint(2, most)
        start, goal = ((random.randrange(rows), random.randrange(cols)) for _ in range(2))
        cells = [divmod(at, cols) for at in range(rows * cols)]
        walls = bytes(random.random() < 0.27 and cell not in (start, goal) for cell in cells)
        costs = [random.choice([1, 1, 2, 7]) for _ in cells] if random.random() < 0.6 else None
        order = "".join(random.sample("DURL", 4))
        yield Maze(Plan(rows, cols, walls, None, costs), start, [goal], Rules(order))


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


def shown_arrays(run, language):
    """At each expansion: the cell, and each value that the window writes on the maze."""
    maze, found = run.maze, []
    floor = [maze.cell(at) for at, wall in enumerate(maze.plan.walls) if not wall]
    for step in run.expansions:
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


@pytest.mark.parametrize("name", NAMES)
def test_python_visits_looks_and_fills_its_arrays_as_the_window_shows(name):
    for maze in random_mazes(name):
        run, visits, decided = Run(ALGORITHMS[name], maze).work(), [], []

        def at_line(tags, names, maze=maze, visits=visits, decided=decided):
            if "goal" in tags:
                floor = [maze.cell(at) for at, wall in enumerate(maze.plan.walls) if not wall]
                values = {("vis", cell): str(int(cell in names["vis"])) for cell in floor}
                for array in ("dist", "pre"):
                    for cell, value in names.get(array, {}).items():
                        values[array, cell] = re.sub("[() ]", "", str(value))
                visits.append(((names["x"], names["y"]), values))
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


def probe(name):
    """C++ that writes the current cell and every array to standard error."""
    values = {"vis": "vis[a][b]", "dist": "dist[a][b]", "pre": 'pre[a][b].x << "," << pre[a][b].y'}
    code = 'cerr << "visit " << x << " " << y << "\\n";'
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
@pytest.mark.parametrize("name", NAMES)
def test_cpp_visits_cells_and_fills_its_arrays_as_the_window_shows(name, tmp_path):
    # One build for all the mazes, each listing in a namespace of its own.
    runs = [Run(ALGORITHMS[name], maze).work() for maze in random_mazes(name)]
    includes, bodies, calls = set(), "", ""
    for number, run in enumerate(runs):
        lines = listing(run.algorithm, run.maze, "cpp")
        includes |= {line.text + "\n" for line in lines if line.text.startswith("#")}
        body = "".join(
            probe(name) * ("goal" in line.moments) + line.text + "\n"
            for line in lines
            if not line.text.startswith("#")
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
        visits = []
        for array, row, col, *value in map(str.split, done.stderr.splitlines()):
            if array == "visit":
                visits.append(((int(row), int(col)), {}))
            else:
                visits[-1][1][array, (int(row), int(col))] = value[0]
        shown = shown_arrays(run, "cpp")
        assert [cell for cell, _ in visits] == [cell for cell, _ in shown]
        for (_, held), (_, written) in zip(visits, shown, strict=True):
            assert written.items() <= held.items()


@pytest.mark.sampled
@needs_gpp
@pytest.mark.parametrize("name", NAMES)
def test_cpp_builds_as_it_stands_with_no_warning(name, tmp_path):
    maze = Maze.from_rows(POJ)
    copied = source(ALGORITHMS[name], maze, "cpp")
    assert copied.endswith(f"this maze:\n{typed(name, maze)}*/\n")
    program = build(tmp_path, copied, "-Wall", "-Wextra", "-Werror")
    drawn = subprocess.run([program], input=str(maze), capture_output=True, text=True)
    assert (drawn.returncode, drawn.stdout) == (1, "")
    output = subprocess.check_output([program], input=typed(name, maze), text=True).splitlines()
    assert len(output) == 13 if name == "dfs" else output == list(map(str, POJ_PATH))
