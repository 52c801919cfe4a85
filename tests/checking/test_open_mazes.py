"""Open mazes catch what corridors hide, and excuse only a search that slows down by degrees."""

import csv

import pytest

from solvers import Maze
from tests.checking import samples
from tests.checking.samples import ASTAR, BFS, edit
from tests.checking.test_wrong_solvers import fails, smaller
from visualizer.checking import checker

SUBTLE = {
    "never re-parents": edit(
        ASTAR, 'cost[cell] + 1 < cost.get(near, float("inf"))', "near not in cost"
    ),
    "estimate times 1.2": edit(ASTAR, "+ left(near)", "+ 1.2 * left(near)"),
    "estimate times 1.05": edit(ASTAR, "+ left(near)", "+ 1.05 * left(near)"),
    "queue of 10": edit(BFS, "deque([maze.start])", "deque([maze.start], 10)"),
}

ENDLESS = {
    "waits for room in the queue": edit(
        BFS, "queue.append(near)", "queue.append(near)\n                while len(queue) > 12: pass"
    ),
    "asks about the same cells": edit(
        BFS,
        "        cell = queue.popleft()",
        "        while len(queue) > 12: queue.rotate(); maze.neighbors(queue[0])\n"
        "        cell = queue.popleft()",
    ),
}


@pytest.mark.sampled
@pytest.mark.parametrize("source", SUBTLE.values(), ids=SUBTLE)
def test_a_subtle_mistake_is_caught_and_its_maze_cannot_be_smaller(check, write, source):
    result = check(write(source))
    assert (result["status"], result["fault"], result["excused"]) == ("wrong", "longer", 0)
    case = result["counterexample"], result["start"], result["goal"]
    assert fails(source, Maze.from_rows(*case))
    assert not any(fails(source, maze) for maze in smaller(*case))


@pytest.mark.sampled
@pytest.mark.parametrize("source", samples.EXHAUSTIVE.values(), ids=samples.EXHAUSTIVE)
def test_a_right_exhaustive_search_is_excused(check, write, source):
    result = check(write(source))
    mazes, excused = result["mazes"], result["excused"]
    assert (result["status"], mazes + excused) == ("passed", 533)
    # Where it gives up depends on the machine, but it is always among the open mazes.
    assert 1 < excused <= 230
    assert result["message"] == (
        f"Right on {mazes} mazes, but it passes only by being excused {excused} open mazes"
        " as too slow."
    )
    assert (result["notes"], result["only"]) == ([samples.EXCUSED], ["slow"])


@pytest.mark.slow
def test_every_form_of_report_tells_of_the_excuse(command, write, tmp_path):
    slow, quick = write(samples.BACKTRACKING, "slow.py"), write(BFS, "quick.py")
    _, table, _ = command("check", slow, quick, "--csv", tmp_path / "marks.csv")
    assert table.splitlines()[1].endswith("open mazes as too slow.")
    assert table.splitlines()[2].endswith("Right on all 533 mazes.")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        _, first, second = csv.reader(file)
    assert (first[1], second[3]) == ("passed", "Right on all 533 mazes.")
    assert first[3].endswith("open mazes as too slow.")
    assert (first[-1], second[-1]) == ("slow", "")

    status, report, _ = command("check", slow, "--lang", "zh")
    assert status == 0, report
    headline, note = report.splitlines()
    assert headline.endswith("个空旷迷宫因太慢而免测。")
    assert note == "迷宫越空旷，程序就越慢，穷举所有路径的搜索正是如此。这不算错误。"


@pytest.mark.sampled
@pytest.mark.parametrize("source", ENDLESS.values(), ids=ENDLESS)
def test_a_loop_that_is_endless_only_in_the_open_fails(
    check, write, impatient, monkeypatch, source
):
    monkeypatch.setattr("visualizer.checking.checker._SLOW_SHRINK_SECONDS", 0)
    result = check(write(source))
    assert (result["status"], result["excused"]) == ("slow", 0)
    assert result["mazes"] > 300


@pytest.mark.slow
def test_a_pause_on_one_open_maze_excuses_nothing(check, write, tmp_path, monkeypatch):
    """The solver cannot keep a note of its own, so we make one once it has been stopped."""
    paused, retry = tmp_path / "paused", checker.retry_by_degrees
    monkeypatch.setattr(checker, "retry_by_degrees", lambda *given: paused.mkdir() or retry(*given))
    pause = f"""import os, time
if len(maze.grid) == 31 and not os.path.exists({str(paused)!r}):
    time.sleep(60)"""
    assert check(write(samples.first(BFS, pause)))["message"] == "Right on all 533 mazes."
    assert paused.exists()
