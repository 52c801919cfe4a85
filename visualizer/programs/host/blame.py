"""Finding the student's own line behind an exception."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from traceback import walk_tb
from typing import Any

from visualizer.programs.faults import Fault, printable
from visualizer.programs.host.guard import Forbidden
from visualizer.programs.host.siblings import line_of


class NotACell(TypeError):
    """`neighbors` was given something other than a row and a column."""


_EXPLAINED: dict[type[BaseException], str] = {
    EOFError: "input",
    NotACell: "not_a_cell",
    NotImplementedError: "unfinished",
    RecursionError: "recursion",
    SystemExit: "exit",
}
_NAMES_OF_PYTHON_2 = {"raw_input", "xrange", "basestring"}
_MODULES_OF_PYTHON_2 = {"Tkinter", "StringIO", "cStringIO", "Queue"}


def blame(error: BaseException, file: Path, is_theirs: Callable[[dict[str, Any]], bool]) -> Fault:
    """The fault at the last line of the student's that `error` passed through."""
    number, text = 0, ""
    for frame, at in reversed(list(walk_tb(error.__traceback__))):
        name, module = frame.f_code.co_filename, frame.f_globals
        # Code made on the fly, such as a dataclass's, has their globals but not their file.
        if name == module.get("__file__") and is_theirs(module):
            file, number = Path(name), at
            break
    with suppress(Exception):
        text = str(error)
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
        file, number, text = Path(error.filename), error.lineno or 0, error.msg
    said = printable(": ".join(filter(None, [type(error).__name__, text])), 200)
    if not number:
        return Fault("crash_outside", error=said)
    line = ""
    with suppress(Fault, IndexError):
        line = line_of(file, number)
    return Fault(
        _fault_name(error),
        file=printable(file.name),
        number=number,
        line=line,
        error=said,
        detail=printable(text, 60),
    )


def _fault_name(error: BaseException) -> str:
    if isinstance(error, Forbidden):
        return error.act
    # Python 3 itself recognizes the old print statement, and words its complaint so.
    if isinstance(error, SyntaxError) and error.msg.startswith("Missing parentheses in call"):
        return "python2"
    if isinstance(error, ModuleNotFoundError) and error.name in _MODULES_OF_PYTHON_2:
        return "python2"
    if isinstance(error, NameError) and error.name in _NAMES_OF_PYTHON_2:
        return "python2"
    return _EXPLAINED.get(type(error), "crash")
