import re
from pathlib import Path

from tests.formats.sketch import read
from visualizer.mazes.formats import limits

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def test_the_examples_are_read_as_their_families():
    examples = re.findall(r"(?s)```maze\n(.*?)```", PAGE)
    assert [str(read(example).read_as) for example in examples] == [
        "Number matrix, 3x4, 1 is wall, 2 to 3",
        "Number matrix, 3x4, 1 is wall, top left to bottom right",
        "CS50 drawing, 6x7, # is wall, A to B",
        "Pacman layout, 5x7, % is wall, P to .",
        "Table of costs, 3x4, W is wall, S to E",
        "Thin-wall drawing, 2x3, - and | are walls, S to G",
        "pyamaze CSV, 2x2, thin walls, (1, 1) to (0, 0)",
        "Hex walls, 3x4, thin walls, (1, 1) to (2, 3)",
        "Thin-wall drawing, 2x3, - and | are walls, S to G",
    ]


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)", PAGE.partition("## Limits")[2].partition("##")[0])
    assert [int(number.replace(",", "")) for number in stated] == [
        limits.MAX_BYTES // 1_000_000,
        limits.MAX_CELLS,
        limits.MAX_LINES,
        limits.MAX_PIXELS,
        limits.MAX_NESTING,
        limits.MAX_COST,
        limits.MAX_SYMBOLS,
    ]
