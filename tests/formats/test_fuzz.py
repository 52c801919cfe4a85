"""Damaged files are read or refused in words; they never crash a reader."""

from io import BytesIO

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.formats import (
    test_code,
    test_costs,
    test_drawings,
    test_hexadecimal,
    test_matrices,
    test_movingai,
    test_thin_walls,
)
from tests.formats.test_pictures import blocks
from visualizer.mazes.formats import Hints, read_stream
from visualizer.text import LANGUAGES, InputError, use_language

TEXTS = [
    *test_matrices.SPELLINGS.values(),
    *test_drawings.SPELLINGS.values(),
    *test_thin_walls.SPELLINGS.values(),
    *[test_hexadecimal.HEX, test_code.APPENDED, test_code.NOTEBOOK] * 3,
    *[test_costs.SHEET, test_thin_walls.PYAMAZE, test_movingai.MAP, test_movingai.SCENARIOS] * 5,
]
PIECES = [*"0123#.SGWPo%+-|,; \t\n\n[]{}()\"'/\\x█迷ß²", "10", "-1", "--", "sep=,", "no start", ""]
HINTS = st.builds(
    Hints,
    reading=st.sampled_from([None, None, None, 2, -1]),
    legend=st.sampled_from(
        [None] * 6 + ["0=wall", "#=floor,.=5", "S=ends", "white=wall", "=", "1=cost"]
    ),
    start=st.sampled_from([None, None, (0, 0)]),
    wall=st.sampled_from([None, None, None, "0", "#", " ", "+-|", "", ",", "white"]),
)


def edits(pieces):
    return st.lists(st.tuples(st.integers(0, 999), st.sampled_from([0, 1, 1, 3, 40]), pieces))


def damaged(data, changes):
    for at, length, piece in changes:
        at %= len(data) + 1
        data = data[:at] + piece + data[at + length :]
    return data


def read_or_refuse(data, hints):
    try:
        reading = read_stream(BytesIO(data), hints)
        plan, message = reading.plan, reading.read_as
        assert len(plan.walls) == plan.rows * plan.cols > 0
        reading.maze()
    except InputError as error:
        message = error
    for language in LANGUAGES:
        use_language(language)
        assert 0 < len(str(message).partition("\n")[0]) < 400


@settings(max_examples=500)
@given(st.sampled_from([*TEXTS, ""]), edits(st.sampled_from(PIECES)), HINTS)
def test_damaged_text(text, changes, hints):
    read_or_refuse(damaged(text, changes).encode(), hints)


@settings(max_examples=150)
@given(st.sampled_from(["PNG", "GIF", "BMP"]), edits(st.binary(max_size=2)), HINTS)
def test_damaged_pictures(kind, changes, hints):
    blocks(scale=2).save(file := BytesIO(), kind)
    read_or_refuse(damaged(file.getvalue(), changes), hints)


@given(st.binary())
def test_any_bytes(data):
    read_or_refuse(data, Hints())
