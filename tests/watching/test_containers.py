"""The traced containers are those that the program itself logs.

A line that ends in `log` is left out of the traced copy. The other copy is run plainly.
"""

import json
import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mazes import POJ
from tests.tools import needs_gdb
from tests.watching.watched import ROWS
from visualizer.playback.versions import Versions
from visualizer.programs.tracers.edits import splices

PROGRAMS = Path(__file__).parent / "programs"
MACROS = r"""#include <iostream>
#define TABLE(name, r, c, value) \
    std::cerr << "[\"" name "\", " << r << ", " << c << ", " << value << "]\n"
#define CELL(r, c) std::cerr << (at ? ", [" : "[") << r << ", " << c << "]"
#define LIST(name, size, r, c) { std::cerr << "[\"" name "\", ["; \
    for (int at = 0; at < (int) (size); at++) CELL(r, c); std::cerr << "]]\n"; }
#define QUEUE(name, q, r, c) { std::cerr << "[\"" name "\", ["; auto copy = q; \
    for (int at = 0; !copy.empty(); at++) { auto front = copy.front(); copy.pop(); CELL(r, c); } \
    std::cerr << "]]\n"; }
"""
READ = """import json, sys  # log
log = lambda *parts: print(json.dumps(parts), file=sys.stderr)  # log
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
def free(r, c):
    return 0 <= r < n and 0 <= c < m and grid[r][c] == 0
"""
PYTHON = {
    "deque": """from collections import deque
dist = [[-1] * m for _ in range(n)]
queue, parent = deque([(0, 0)]), {}
log("queue", list(queue))  # log
dist[0][0] = 0
log("dist", 0, 0, 0)  # log
while queue:
    r, c = queue.popleft()
    log("queue", list(queue))  # log
    for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if free(nr, nc) and dist[nr][nc] < 0:
            dist[nr][nc] = dist[r][c] + 1
            log("dist", nr, nc, dist[nr][nc])  # log
            parent[nr, nc] = r, c
            log("parent", nr, nc, [r, c])  # log
            queue.append((nr, nc))
            log("queue", list(queue))  # log
print(dist[-1][-1])
""",
    "paths in the queue": """paths, seen = [[[0, 0]]], {(0, 0)}
log("paths", [[0, 0]]), log("seen", [[0, 0]])  # log
while paths:
    path = paths.pop(0)
    log("paths", [each[-1] for each in paths]), log("path", path)  # log
    r, c = path[-1]
    if (r, c) == (n - 1, m - 1):
        break
    for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if free(*near) and near not in seen:
            seen.add(near)
            log("seen", sorted(seen))  # log
            paths.append(path + [list(near)])
            log("paths", [each[-1] for each in paths])  # log
print(len(path) - 1)
""",
    "heap": """import heapq
def astar():
    heap, cost = [(n + m - 2, 0, (0, 0))], {(0, 0): 0}
    log("heap", [[0, 0]]), log("cost", 0, 0, 0)  # log
    while heap:
        f, g, (x, y) = heapq.heappop(heap)
        log("heap", [cell[::-1] for _, _, cell in heap])  # log
        if (x, y) == (m - 1, n - 1):
            return g
        for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            inside = 0 <= ny < n and 0 <= nx < m
            if inside and not grid[ny][nx] and g + 1 < cost.get((nx, ny), 10**6):
                cost[nx, ny] = g + 1
                log("cost", ny, nx, g + 1)  # log
                heapq.heappush(heap, (g + 1 + n + m - 2 - nx - ny, g + 1, (nx, ny)))
                log("heap", [cell[::-1] for _, _, cell in heap])  # log
print(astar())
""",
    "nested recursion": """def shortest():
    best, way = [99], []
    marks = [[False] * m for _ in range(n)]
    def go(r, c):
        if not free(r, c) or marks[r][c]:
            return
        row = marks[r]
        row[c] = True
        log("marks", r, c, True)  # log
        way.append((r, c))
        log("way", way)  # log
        if (r, c) == (n - 1, m - 1):
            best[0] = min(best[0], len(way) - 1)
        for a, b in (1, 0), (0, 1), (-1, 0), (0, -1):
            go(r + a, c + b)
        way.pop()
        log("way", way)  # log
        marks[r][c] = False
        log("marks", r, c, False)  # log
    go(0, 0)
    return best[0]
print(shortest())
""",
}


def text_of(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def unlogged(source):
    return re.sub(r"(?m)^.*(#|//) log\n", "", source)


def histories(events):
    """For each name, its states or writes in order, without repeats."""
    named = {}
    for name, *rest in events:
        named.setdefault(name, []).append(
            sorted(rest[0]) if name == "seen" and len(rest) == 1 else rest
        )
    return {name: [each for each, _ in groupby(states)] for name, states in named.items()}


def traced(command, maze, file, problem):
    status, output, errors = command(
        "trace", maze, "--solver", file, "--problem", problem, "--json"
    )
    assert (status, errors) == (0, "")
    steps = list(map(json.loads, output.splitlines()))
    events = []
    for step in steps:
        events += [[name, cells] for name, cells in step["lists"].items()]
        # A table is first told whole, with what it is filled with.
        writes = {name: each for name, each in step["tables"].items() if len(each) < 10}
        events += [[name, *write] for name, each in writes.items() for write in each]
    return histories(events), steps


def assert_alike(ours, log):
    logged = histories(map(json.loads, log.splitlines()))
    assert len(logged) > 1
    for name, states in logged.items():
        assert ours[name][-len(states) :] == states, name
        # Before the program logs it, a list may be seen once, as it is declared.
        assert len(ours[name]) <= len(states) + 1, name


@pytest.mark.sampled
@needs_gdb
@pytest.mark.parametrize("rows", [POJ, ROWS], ids=["sample", "loop"])
@pytest.mark.parametrize("name", sorted(each.name for each in PROGRAMS.iterdir()))
def test_c_and_cpp(command, write, tmp_path, name, rows):
    source = (PROGRAMS / name).read_text()
    logging = tmp_path / "logging.exe"
    subprocess.run(
        ["g++", "-w", write(MACROS + source.replace("next", "later"), "log.cpp"), "-o", logging],
        check=True,
    )
    plain = subprocess.run([logging], input=text_of(rows), text=True, capture_output=True)
    maze = write(text_of(rows), "maze.txt")
    ours, steps = traced(command, maze, write(unlogged(source), name), "poj3984")
    assert_alike(ours, plain.stderr)
    assert "".join(step["printed"] for step in steps) == plain.stdout
    assert [f"({r}, {c})" for r, c in steps[-1]["path"]] == plain.stdout.splitlines()


def scattered(side):
    random = Random(side)
    rows = [[int(random.random() < 0.15) for _ in range(side + 3)] for _ in range(side)]
    rows[0] = [0] * (side + 3)
    return [[*row[:-1], 0] for row in rows]


CASES = [(name, rows) for name in PYTHON for rows in (POJ, ROWS)]
# These are past the size up to which a container is compared whole.
CASES += [(name, scattered(22)) for name in ("deque", "paths in the queue", "heap")]


@pytest.mark.sampled
@pytest.mark.parametrize(("name", "rows"), CASES, ids=[f"{n} {len(r)}" for n, r in CASES])
def test_python(command, write, name, rows):
    source, given = READ + PYTHON[name], f"{len(rows)} {len(rows[0])}\n{text_of(rows)}"
    plain = subprocess.run(
        [sys.executable, write(source, "log.py")], input=given, text=True, capture_output=True
    )
    ours, steps = traced(
        command, write(text_of(rows), "maze.txt"), write(unlogged(source)), "acwing844"
    )
    assert_alike(ours, plain.stderr)
    assert steps[-1]["sentence"] == f"Right: the shortest path has {plain.stdout.strip()} moves."


LISTS = st.lists(st.integers(0, 3), max_size=6)


@settings(derandomize=True, max_examples=500)
@given(LISTS, LISTS)
def test_splices_turn_the_old_list_into_the_new(old, new):
    changed = list(old)
    for at, gone, come in splices(old, new):
        changed[at : at + gone] = new[at : at + come]
    assert changed == new


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 2), LISTS), max_size=120))
def test_every_version_of_a_list_can_be_read_back(changes):
    versions, states = Versions([]), []
    for step, (at, gone, items) in enumerate(changes):
        versions.change(step, slice(at, at + gone), items)
        states.append(
            [
                *(states[-1][:at] if states else []),
                *items,
                *(states[-1][at + gone :] if states else []),
            ]
        )
    assert [versions.at(step) for step in range(len(changes))] == states
