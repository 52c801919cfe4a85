"""The files beside a solver: its own helpers import, and a classmate's files do no harm."""

import sys

import pytest

from tests.checking import samples
from tests.checking.samples import BFS, edit, first
from tests.watching.watched import verdict, watched

USES_LIBRARIES = """import fractions, heapq, random, statistics, subprocess
from concurrent.futures import ThreadPoolExecutor
from heapq import *
from numpy import array
from solvers import astar
heappush([], random.random() + statistics.mean(array([1.0])))
heapq.heapify([])
""" + edit(samples.NODES, "from __future__ import annotations\n", "").replace(
    "Node | None", "object"
)

CLASSMATES = {
    "broken": "def solve(maze:\n",
    "a script": "raise SystemExit\n",
    "a solver": "from heapq import heappush\nfrom solvers import astar\n"
    "class Queue: pass\ndef random(): pass\ndef solve(maze): pass\n",
}

OWN_QUEUE = """class Queue(list):
    def popleft(self):
        return self.pop(0)
"""


@pytest.fixture
def assert_right(check):
    """In `check` and in the window."""

    def assert_right(file):
        assert check(file)["message"] == "Right on all 533 mazes."
        assert verdict(watched(file)) == "The path is right: a shortest one, of 8 moves."

    return assert_right


@pytest.mark.sampled
@pytest.mark.parametrize("classmate", CLASSMATES.values(), ids=CLASSMATES)
def test_no_classmates_file_replaces_a_library(assert_right, write, classmate):
    for name in [*sys.stdlib_module_names, "numpy", "solvers", "visualizer"]:
        write(classmate, f"{name}.py")
    assert_right(write(USES_LIBRARIES))


def test_nor_if_the_solver_puts_its_folder_first(assert_right, write):
    write("raise SystemExit", "queue.py")
    preamble = "import os, sys\nsys.path[:1] = [os.path.dirname(__file__), sys.path[0]]\n"
    assert_right(write(f"{preamble}from queue import Queue\n{BFS}"))


def test_a_solver_may_have_the_name_of_the_library_that_it_uses(assert_right, write):
    assert_right(write(samples.NODES, "queue.py"))


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("file", "statement"),
    [
        ("helper.py", "from helper import Queue"),
        ("helper.py", "Queue = __import__('helper').Queue"),
        ("queue.py", "from queue import Queue"),
        ("queue.py", "from queue import *"),
        ("heapq.py", "import heapq as mine\nQueue = mine.Queue"),
        ("solvers.py", "import solvers\nQueue = solvers.Queue"),
        ("solvers/__init__.py", "from solvers import Queue"),
        ("solvers/lists.py", "from solvers.lists import Queue"),
    ],
)
def test_a_students_own_helper_imports_under_any_name(assert_right, write, file, statement):
    write(OWN_QUEUE, file)
    assert_right(write(f"{statement}\n" + edit(BFS, "deque([", "Queue([")))


def test_a_helper_has_helpers_and_libraries_too(assert_right, write):
    write("raise SystemExit", "fractions.py")
    write(OWN_QUEUE, "queue.py")
    write("from fractions import Fraction\nfrom queue import Queue", "helper.py")
    assert_right(write("from helper import Queue\n" + edit(BFS, "deque([", "Queue([")))


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "cp1252"])
def test_a_helper_is_decoded_as_a_maze_is(check, write, encoding):
    word = "déjà vu" if encoding == "cp1252" else "队列"
    helper = write("", "helper.py")
    helper.write_bytes(f"def fail():\r    1 / 0  # {word}\r\n".encode(encoding))
    assert check(write("import helper\n" + first(BFS, "helper.fail()")))["message"] == (
        f"It crashes in helper.py, line 2, `1 / 0  # {word}`: ZeroDivisionError: division by zero"
    )
