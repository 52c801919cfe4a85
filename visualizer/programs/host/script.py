"""Running a Python script that reads standard input, in this process, which is far quicker.

It must behave as it would in a process of its own, so what Python does at exit is done here too.
"""

import atexit
import fileinput
import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, Any

from visualizer.programs.faults import Fault
from visualizer.programs.host.calling import compiled, outline_of
from visualizer.programs.host.siblings import code_of
from visualizer.programs.host.student import Student

_DEPTH = 1000
"""Python's own recursion limit, which is what a judge leaves it at."""


def run_script(
    student: Student, given: IO[str], folder: Path, on_loaded: Callable[[], None], sparingly: bool
) -> None:
    """`given` becomes its standard input. With `sparingly`, none of it is read ahead."""
    _import_libraries(student, folder)
    on_loaded()
    os.dup2(given.fileno(), 0)
    student.start_afresh("__main__")
    module = {}
    try:
        with student.running(_DEPTH, folder) as module:
            if sparingly:
                sys.stdin = io.TextIOWrapper(io.BufferedReader(_Trickle(0, closefd=False)), "utf-8")
            module["input"] = _input
            _run_to_exit(student.file, module)
    except Fault as fault:
        # Reading past the end and leaving early are not, for a script, what they are for `solve`.
        raise (
            Fault("crash", **fault.values) if fault.name in ("input", "exit") else fault
        ) from None
    finally:
        # Its own `open(0)` or `open(1)` must be closed now, and not during the next run.
        module.clear()
        with suppress(OSError):
            fileinput.close()
        sys.stdout = sys.stderr
        # The number 0 is kept taken, or a new file would get it.
        os.dup2(2, 0)


def _run_to_exit(file: Path, module: dict[str, Any]) -> None:
    threads = set(threading.enumerate())
    atexit._clear()
    try:
        exec(code_of(file), module)
    except SystemExit as leaving:
        if leaving.code:
            raise
    except _Pause:
        pass
    # Deep recursion is often given a thread of its own, for the larger stack.
    for thread in set(threading.enumerate()) - threads:
        if not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()


class _Trickle(io.FileIO):
    """A file that gives one byte to each read."""

    def readinto(self, buffer: Any) -> int | None:
        return super().readinto(memoryview(buffer)[:1])


class _Pause(EOFError):
    """A prompt with nothing left to read, as in "Press Enter to exit"."""


def _input(prompt: object = "") -> str:
    """A prompt is not part of the answer."""
    try:
        return input()
    except EOFError:
        raise (_Pause if prompt else EOFError)("EOF when reading a line") from None


@cache
def _import_libraries(student: Student, folder: Path) -> None:
    """Ahead of the first run, since a large one takes longer than a maze may."""
    # Scripts end with it to save time, and it would end this process too.
    vars(os)["_exit"] = sys.exit
    student.start_afresh()
    with student.running(_DEPTH, folder) as module:
        for statement in outline_of(student.file).imports():
            with suppress(Exception):
                exec(compiled(statement, student.file), module)
