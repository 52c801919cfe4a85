"""Real files from courses, judges and benchmarks, against their independently computed results."""

import csv
from collections import deque

import pytest

from solvers import bfs, dijkstra
from tests.mazes import SHARED, needs_shared
from visualizer.mazes.formats import Ambiguous, Hints, read_maze
from visualizer.text import InputError

pytestmark = needs_shared


def expectations(*kinds):
    tables = [SHARED / "expected.tsv", SHARED.parent / "doubtful" / "expected.tsv"]
    return [
        pytest.param(table.parent / row["file"], row, id=row["file"])
        for table in tables
        if table.exists()
        for row in csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t")
        if row["expect"] in kinds
    ]


def written(cells):
    return ";".join(f"{row},{col}" for row, col in cells)


def is_right(reading, row):
    if reading.question:
        return False
    maze = reading.maze()
    path = deque(bfs(maze), maxlen=1)[0].path
    found = {"rows": maze.rows, "cols": maze.cols, "moves": len(path) - 1 if path else "none"}
    if row["cost"]:
        found["cost"] = maze.cost(deque(dijkstra(maze), maxlen=1)[0].path)
    ends = written([maze.start]), written(maze.goals)
    meant = [(row["start"], row["goals"])]
    if "gaps" in str(reading.read_as):  # Either of two gaps may be the start.
        meant.append((row["goals"], row["start"]))
    has_ends = ends in meant or (ends[0], f"{len(maze.goals)} goals") == meant[0]
    return has_ends and all(row[key] in ("", str(value)) for key, value in found.items())


def readings(path, row, **ends):
    scenario = int(row["options"].split()[1]) if row.get("options") else None
    try:
        return [read_maze(path, Hints(scenario=scenario, **ends))]
    except Ambiguous as doubt:
        return list(doubt.readings.values())


@pytest.mark.parametrize(("path", "row"), expectations("read"))
def test_it_is_read_with_no_question(path, row):
    scenario = int(row["options"].split()[1]) if row.get("options") else None
    assert is_right(read_maze(path, Hints(scenario=scenario)), row)


@pytest.mark.parametrize(("path", "row"), expectations("offer"))
def test_the_right_reading_is_offered(path, row):
    listed = readings(path, row)
    if not any(is_right(reading, row) for reading in listed):
        assert any(reading.question for reading in listed)
        start, goal = (tuple(map(int, row[end].split(","))) for end in ("start", "goals"))
        listed = readings(path, row, start=start, goal=goal)
    assert any(is_right(reading, row) for reading in listed)


@pytest.mark.parametrize(("path", "row"), expectations("read-or-ask", "safe"))
def test_it_is_read_right_or_not_at_all(path, row):
    try:
        reading = read_maze(path)
    except InputError:
        return
    assert reading.question or is_right(reading, row)


@pytest.mark.parametrize(("path", "row"), expectations("ask"))
def test_it_asks_for_the_ends(path, row):
    with pytest.raises(InputError, match=r"--start.*--goal"):
        read_maze(path).maze()
    sizes = [reading.plan[:2] for reading in readings(path, row) if reading.question]
    assert (int(row["rows"]), int(row["cols"])) in sizes
