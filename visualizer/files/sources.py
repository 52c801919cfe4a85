"""From a path, a stream or pasted text to a reading."""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from solvers.plan import Plan
from visualizer.bundled import bundled
from visualizer.files.reading import NO_HINTS, Hints, Reading
from visualizer.text import InputError, Message


def read_maze(source: str | PathLike[str], hints: Hints = NO_HINTS) -> Reading:
    path = Path(source)
    if not path.is_file():
        path = bundled("mazes").get(str(source), path)
    if not path.is_file():
        raise InputError("reading.missing", path=path)
    with path.open("rb") as file:
        return read_stream(file, hints)


def read_stream(file: BinaryIO, hints: Hints = NO_HINTS) -> Reading:
    return read_text(file.read().decode(errors="replace"), hints)


def read_text(text: str, hints: Hints = NO_HINTS) -> Reading:
    rows = ["".join(line.split()) for line in text.splitlines() if line.strip()]
    cells = "".join(rows)
    if len(set(map(len, rows))) != 1 or set(cells) - set("01#.SG"):
        raise InputError("reading.prose")
    plan = Plan.from_rows([[cell in "1#" for cell in row] for row in rows])
    start = hints.start or divmod(max(cells.find("S"), 0), plan.cols)
    goal = hints.goal or divmod(cells.find("G") % len(cells), plan.cols)
    read_as = Message("reading.read_as", rows=plan.rows, cols=plan.cols)
    return Reading(plan, start, (goal,), read_as, None, None, False)
