"""A reading's number that was stored with commit 732f23f opens the same maze, or is asked about.

That commit's code made `readings.jsonl`: each lesson, its maze's rows with how often each is
repeated, and what it opened. It is never made again.
"""

import zlib

import pytest

from tests.headless import Headless
from tests.released.test_stored import stored
from visualizer.mazes.formats import to_text

# These numbers counted guesses at symbols, which are now fewer and in another order.
ASKED = {
    "captured: an unknown symbol as wall",
    "stars are floor",
    "a high number",
    "a maze after a guess",
    "the wall as goals",
}


@pytest.mark.parametrize("then", stored("readings.jsonl"), ids=lambda then: then["name"])
def test_a_stored_number_never_opens_another_maze(tmp_path, then):
    (tmp_path / "maze.txt").write_text("".join(f"{row}\n" * times for row, times in then["rows"]))
    (path := tmp_path / "lesson.toml").write_text(then["lesson"], "utf-8")
    session = Headless(path).session
    if then["name"] in ASKED:
        assert "is not used" in str(session.overlays.dialog.words)
        assert not session.course.running
    else:
        assert session.overlays.dialog is None
        assert zlib.crc32(to_text(*session.document.layout).encode()) == then["crc"]
