"""A student's source file."""

from pathlib import Path

from visualizer.mazes.formats import load_text
from visualizer.programs.faults import Fault, printable
from visualizer.system.notebooks import code_of
from visualizer.text import InputError

MOST_SOURCE_BYTES = 2_000_000
_MOST_NOTEBOOK_BYTES = 20_000_000
"""A notebook holds its pictures too."""


def require_file(file: Path) -> None:
    """Refuse it before any process is started for it."""
    try:
        if not file.is_file():
            raise InputError("check.no_file", path=printable(file))
        file.open("rb").close()
    except OSError as error:
        raise InputError("check.unreadable", path=printable(file), cause=error) from None


def source_text(file: Path) -> str:
    """Its code, which for a notebook is the code cells. Raises InputError."""
    if file.suffix.lower() != ".ipynb":
        return load_text(file, MOST_SOURCE_BYTES)
    try:
        return code_of(load_text(file, _MOST_NOTEBOOK_BYTES))
    except InputError:
        raise
    except ValueError:
        raise InputError("check.bad_notebook", path=printable(file)) from None


def read_source(file: Path) -> str:
    """As `source_text`, for a file that was readable a moment ago. Raises a Fault."""
    try:
        return source_text(file)
    except InputError:
        raise Fault("unreadable", file=printable(file.name)) from None
