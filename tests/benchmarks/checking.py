"""What checking a solver costs, beyond the solver's own runs and one process start."""

import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, repeat
from pathlib import Path

from solvers import Maze
from tests.benchmarks.timing import header, ms, race, row, times
from tests.checking import samples, test_functions, test_sources
from tests.checking.test_problems import SEARCH, SOLUTIONS
from tests.watching.test_containers import PYTHON, READ, unlogged
from visualizer.checking import suite
from visualizer.checking.checker import check
from visualizer.checking.open_mazes import open_mazes
from visualizer.checking.problems.problem import bundled_problems
from visualizer.checking.submission import Assignment, source_file
from visualizer.playback.run import Run
from visualizer.watching.guests import watch

PROGRAMS = Path(samples.__file__).parent / "programs"


def start_python():
    subprocess.run([sys.executable, "-c", "import solvers"], check=True)


def own_runs(source, mazes):
    """The solver alone, in this process, with nothing judged."""
    namespace = {}
    exec(source, namespace)
    for maze in mazes:
        namespace["solve"](Maze(maze.plan, maze.start, maze.goals))


def checked(file):
    """With nothing remembered from an earlier check, as in a new `mazewalk check`."""
    for cached in (suite.mixed_mazes, open_mazes):
        cached.cache_clear()
    assert check(source_file(file, file.name), Assignment()).status == "passed"


def checking(file):
    header(
        "Checking a right solver",
        *("Solver", "Mazes", "Its own runs", "Process start", "`check`", "Against their sum"),
    )
    file.write_text(samples.BFS)
    mazes = suite.mixed_mazes() + open_mazes()
    own, start, whole = race(
        lambda: own_runs(samples.BFS, mazes), start_python, lambda: checked(file)
    )
    row("BFS", f"{len(mazes):,}", ms(own), ms(start), ms(whole), times(whole / (own + start)))


def by_hand(source, inputs):
    """What any checker must do for a hand-in: compile it, and run it on each input."""
    program = source.with_suffix(".exe")
    subprocess.run(["g++", "-w", source, "-o", program], check=True)
    for text in inputs:
        subprocess.run([program], input=text, capture_output=True)


def a_class(file):
    header(
        f"A class of right C++ hand-ins for POJ 3984, on {os.cpu_count()} cores",
        *("Students", "Compiling and their runs", "`mazewalk check`", "Ratio"),
    )
    problem = bundled_problems()["poj3984"]
    mazes = suite.mixed_mazes(problem.terms) + open_mazes(problem.terms)
    inputs = [problem.input.text(maze).encode() for maze in mazes]
    for count in (3, 30):
        folder = file.with_name(f"class-{count}")
        folder.mkdir()
        sources = [folder / f"student-{number}.cpp" for number in range(count)]
        for source, name in zip(sources, cycle(["bfs", "backtracking"])):
            source.write_text((PROGRAMS / f"{name}.cpp").read_text())

        def bare(sources=sources):
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                list(pool.map(by_hand, sources, repeat(inputs)))

        def ours(folder=folder):
            for program in folder.glob("*.exe"):
                program.unlink()
            command = [sys.executable, "-m", "visualizer", "check", folder]
            subprocess.run(command, capture_output=True, check=True)

        own, whole = race(bare, ours, rounds=2)
        row(str(count), ms(own), ms(whole), times(whole / own))


def commands(file):
    header("`mazewalk check`, from start to end", "Solver", "Result", "Time")
    for title, name, source in [
        ("BFS as `solve(maze)`", "mine.py", samples.BFS),
        ("BFS as `f(grid, start, goal)`", "mine.py", test_functions.BFS),
        ("A Python script", "mine.py", SEARCH + SOLUTIONS["cses1193"]),
        ("C++", "main.cpp", test_sources.BFS_CPP),
        ("Java", "Walker.java", test_sources.JAVA),
        ("Backtracking", "mine.py", samples.BACKTRACKING),
        ("DFS that never unmarks", "mine.py", samples.NEVER_UNMARK),
        ("Endless loop", "mine.py", samples.first(samples.BFS, "while True: pass")),
    ]:
        file.with_name(name).write_text(source)
        command = [sys.executable, "-m", "visualizer", "check", "--json", file.with_name(name)]
        runs = []
        [took] = race(
            lambda command=command, runs=runs: runs.append(
                subprocess.run(command, capture_output=True)
            ),
            rounds=2,
        )
        row(title, json.loads(runs[0].stdout)["status"], ms(took))


def watching(file):
    header(
        "Watching a BFS in an open room, to its end",
        *("Program", "Maze", "Steps", "First step", "Whole", "A step"),
    )
    script = unlogged(READ + PYTHON["deque"])
    cpp = test_sources.C_MOVES.replace("void main", "int main").replace("return;", "return 0;")
    for title, name, source, sides in [
        ("`solve(maze)`", "mine.py", samples.BFS, (5, 24, 76)),
        ("A generator", "mine.py", samples.YIELDING, (5, 24, 72)),
        ("A script with tables", "mine.py", script, (5, 18, 56)),
        ("C, with its compiling", "main.c", "#define SIDE 100\n" + cpp, (5, 16)),
        ("C++, with its compiling", "main.cpp", test_sources.BFS_CPP, (5,)),
    ]:
        file.with_name(name).write_text(source)
        for side in sides:
            maze = Maze.from_rows([[0] * side] * side)
            steps, first, whole = played(file.with_name(name), maze)
            row(title, f"{side}x{side}", f"{steps:,}", ms(first), ms(whole), ms(whole / steps))


def played(file, maze):
    began, first = time.perf_counter(), 0
    run = Run(watch(file)[0], maze)
    while not run.finished:
        run.work(time.perf_counter() + 0.005)
        if not first and len(run.record.lines.steps) > 1:
            first = time.perf_counter() - began
    return len(run.record.lines.steps), first, time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        for table in (checking, commands, a_class, watching):
            table(Path(folder, "mine.py"))


if __name__ == "__main__":
    main()
