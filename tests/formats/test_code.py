"""Grids in calls and notebooks."""

import json

import pytest

from tests.formats.sketch import offered, read, refusal, sketch

GRID = "[[0, 1, 0],\n [0, 1, 0],\n [0, 0, 0]]"
BRACES = GRID.replace("[", "{").replace("]", "}")
APPENDED = "m = []\nm.append([0, 1, 0])\nm.append([0, 1, 0])\nm.append([0, 0, 0])\nprint(m)"
TO_CORNER, ALONG_TOP = "S#./.#./..G", "S#G/.#./..."


def notebook(*sources):
    printed = [{"output_type": "stream", "text": ["(0, 1)\n", "(1, 1)\n", "(2, 1)\n"]}]
    cells = [{"cell_type": "markdown", "source": ["“Walls”: [[1, 1, 1], [1, 0, 1]]"]}]
    for source in sources:
        cells.append({"cell_type": "code", "source": source.splitlines(True), "outputs": printed})
    return json.dumps({"cells": cells, "nbformat": 4}, indent=1, ensure_ascii=False)


NOTEBOOK = notebook("%matplotlib inline\nimport math", f"grid = {GRID}\nwalk(grid)")


@pytest.mark.parametrize(
    "text",
    [
        f"print(solve({GRID}))",
        f"print(solve({GRID}, (0, 0), (2, 2)))",
        f"solve(3, 3, {BRACES});",
        APPENDED,
        "m.push_back({0,1,0});\nm.push_back({0,1,0});\nm.push_back({0,0,0});",
        "var m = List.of(List.of(0,1,0), List.of(0,1,0), List.of(0,0,0));",
        "arrayOf(intArrayOf(0,1,0),\n intArrayOf(0,1,0),\n intArrayOf(0,0,0))",
        'm = Maze("""S#.\n.#.\n..G""")',
        r'm = Maze("S#.\n.#.\n..G\n")',
        NOTEBOOK,
        notebook('maze = """\nS#.\n.#.\n..G\n"""'),
    ],
)
def test_every_spelling_is_the_same_maze(text):
    assert sketch(read(text)) == TO_CORNER


@pytest.mark.parametrize(
    "text",
    [
        f"solve({GRID}, 0, 0, 0, 2)",
        f"solve({GRID}, [0, 0], [0, 2])",
        f"solve(new int[][]{BRACES}, new int[]{{0, 0}}, new int[]{{0, 2}});",
        f"def f(m, start=(2, 0), goal=(2, 2)):\n  pass\nf({GRID}, start=(0, 0), goal=(0, 2))",
    ],
)
def test_the_ends_in_the_same_call_are_offered_first(text):
    assert offered(text)[0] == ALONG_TOP


@pytest.mark.parametrize("order", ["{grid}\n{ends}\n", "{ends}\n{grid}\n"])
def test_each_array_has_its_own_ends(order):
    first = order.format(grid=f"m = {GRID}", ends="start = (0, 0); goal = (2, 2)")
    second = order.format(grid=f"m = {GRID}", ends="start = (0, 0); goal = (0, 2)")
    assert offered(first + second)[:2] == [TO_CORNER, ALONG_TOP]


def test_a_notebook_says_where_its_fault_is():
    assert str(refusal(notebook("import math"))) == "No code cell of this notebook holds a maze."
    short = notebook("import math", "m = [[0, 1, 0],\n [0, 1],\n [0, 0, 0]]")
    assert (
        str(refusal(short)) == "In the code of this notebook: Line 4 has 2 cells, but a row has 3."
    )
