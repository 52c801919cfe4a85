"""Nothing that a student's code does outlasts the check, or takes us with it."""

import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from solvers import Maze
from tests.checking.samples import BFS, edit, first
from tests.mazes import POJ
from visualizer.programs import child
from visualizer.watching.guests import watch


def eventually(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.01)
    raise AssertionError("it never happened")


def gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def spawner(write, tmp_path):
    """A command that starts two sleepers and hangs; and the ids of all three."""
    ids = tmp_path / "ids"
    code = f"""import itertools, os, subprocess, sys
nap = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
pids = [subprocess.Popen(nap, start_new_session=own).pid for own in (False, True)]
with open({str(ids)!r}, "a") as file: print(os.getpid(), *pids, file=file)
sum(itertools.repeat(0))"""
    words = ["--run", f'"{sys.executable}" -S "{write(code)}"', "--size", "1x2"]
    return words, lambda: ids.exists() and [*map(int, ids.read_text().split())]


@pytest.mark.sampled
@pytest.mark.parametrize(
    "code",
    ["while True: print('x' * 1000)", "import time; time.sleep(60)"],
    ids=["printing", "sleeping"],
)
def test_an_endless_run_is_slow_and_not_wrong(check, write, impatient, code):
    result = check(write(first(BFS, code)))
    assert (result["status"], result["counterexample"]) == ("slow", [[0, 0]])


def test_bfs_with_no_visited_set_is_endless_where_there_is_no_path(check, write, impatient):
    source = edit(BFS, "if near not in parent:", "if True:")
    result = check(write(edit(source, "parent[near] = cell", "parent.setdefault(near, cell)")))
    assert result["right_path"] == []
    assert (result["status"], result["looks_like"]) == ("slow", "no-visited")


@pytest.mark.slow
def test_a_slow_maze_is_shrunk(check, write, impatient):
    result = check(write(first(BFS, "while sum(map(sum, maze.grid)) > 2: pass")))
    assert (result["status"], sum(map(sum, result["counterexample"]))) == ("slow", 3)


def test_memory_is_limited(check, write, monkeypatch):
    monkeypatch.setattr(child, "MEMORY", 100 << 20)
    source = first(BFS, "import time; hoard = b'x' * (150 << 20); time.sleep(60)")
    assert check(write(source))["fault"] == "memory"


def test_a_file_that_never_finishes_loading(check, write, monkeypatch):
    monkeypatch.setattr(child, "LOADING_SECONDS", 0.2)
    result = check(write("while True: pass"))
    assert (result["status"], result["counterexample"]) == ("slow", None)


@pytest.mark.slow
def test_time_spent_waiting_is_charged_at_a_lower_rate(check, write, monkeypatch):
    monkeypatch.setattr(child, "SECONDS", 0.6)
    source = first(BFS, "if maze.grid == [[0]]: import time; time.sleep(0.9)")
    assert check(write(source))["passed"]


def test_a_hard_crash_is_a_failure_with_its_maze(check, write):
    result = check(write(first(BFS, "if len(maze.grid) > 2: import os; os.abort()")))
    assert (result["fault"], result["counterexample"]) == ("ended", [[0], [0], [0]])


def test_a_check_leaves_no_process(check, spawner, impatient):
    words, ids = spawner
    assert check(*words)["status"] == "slow"
    assert ids()
    eventually(lambda: all(map(gone, ids())))
    # On Windows, a process that has ended is listed while a handle to it is open.
    assert all(gone(child.pid) for child in psutil.Process().children())


def test_dropping_a_watched_run_leaves_no_process(write):
    """The solver hangs while it holds the interpreter lock."""
    file = write(first(BFS, "import itertools; sum(itertools.repeat(0))"))
    search = watch(file)[0].run(Maze.from_rows(POJ))
    next(search), next(search)
    pids = [process.pid for process in eventually(psutil.Process().children)]
    del search
    eventually(lambda: all(map(gone, pids)) and not psutil.Process().children())


def test_killing_the_checker_leaves_no_process(spawner):
    words, ids = spawner
    with subprocess.Popen([sys.executable, "-m", "visualizer", "check", *words]) as checker:
        eventually(ids)
        pids = [process.pid for process in psutil.Process(checker.pid).children(recursive=True)]
        checker.kill()
    assert set(ids()) < set(pids)
    eventually(lambda: all(map(gone, pids)))
