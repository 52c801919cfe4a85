"""42's hex walls."""

import pytest

from solvers import bfs
from solvers.record import ending
from tests.formats.sketch import read, refusal

# +--+--+--+--+
# |           |
# +  +--+--+  +
# |  |     |  |
# +  +--+  +  +
# |        |  |
# +--+--+--+--+
ROWS = "9553\nAD3A\nC56E\n"
HEX = ROWS + "\n1,1\n3,2\nESWWNNEEESS\n"
PATH = [(1, 1), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3), (1, 3)]


@pytest.mark.parametrize(
    "text",
    [
        HEX,
        HEX.lower(),
        HEX.replace("\n\n", "\n"),
        HEX.replace("\n", " \n"),
        "Seed 42\n12\n" + HEX,
        ROWS + "\n(1, 1)\n(3, 2)\n",
        HEX.replace("3,2", "2,3"),  # The path shows that these are row,column.
    ],
)
def test_every_spelling_is_the_same_maze(text):
    reading = read(text)
    assert list(ending(bfs(reading.maze())).path) == [*PATH, (2, 3)]
    assert str(reading.read_as) == "Hex walls, 3x4, thin walls, (1, 1) to (2, 3)"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (ROWS, "No start or goal is marked"),
        (HEX.replace("3,2", "9,9"), 'Line 5, "1,1"'),
        (HEX.replace("AD3A", "A53A"), "Line 2: a cell and its neighbor disagree"),
    ],
)
def test_faults_are_named(text, named):
    assert named in str(refusal(text))


def test_digits_that_wall_nothing_in_are_not_hex_walls():
    assert "Number matrix" in str(read("1111\n1001\n1111").read_as)
