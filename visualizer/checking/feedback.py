"""A file for each student who did not pass, with their own failing maze."""

import re
from collections.abc import Iterable
from pathlib import Path

from visualizer.checking.handins.names import writable
from visualizer.checking.replay import own_command
from visualizer.checking.report import report
from visualizer.checking.result import Result
from visualizer.checking.table import files_named
from visualizer.programs.faults import printable
from visualizer.text import InputError, say
from visualizer.text.failures import explaining_write, writing

_LONGEST_NAME = 60


def require_empty(folder: Path) -> None:
    """Files from an earlier check may have a teacher's notes, or be of students who now pass."""
    with explaining_write(folder):
        folder.mkdir(exist_ok=True)
        if any(folder.iterdir()):
            raise InputError("check.feedback_not_empty", path=folder)


def write_feedback(results: Iterable[Result], folder: Path) -> int:
    """How many files were written. They hold no path of the teacher's machine."""
    taken: set[str] = set()
    for result in results:
        if result.fault:
            name = _file_name(result.submission.name, taken)
            taken.add(name.lower())
            lines = [report(result, with_command=False)]
            if files := files_named(result.submission):
                lines += ["", *files]
            if command := own_command(result):
                lines += ["", say("check.report.again"), f"  {printable(command)}"]
            with writing(folder / f"{name}.txt") as file:
                file.write("\n".join([*lines, ""]).encode())
    return len(taken)


def _file_name(student: str, taken: set[str]) -> str:
    plain = writable(re.sub(r"[^\w() -]", "_", student)[-_LONGEST_NAME:])
    name, copy = plain, 1
    while name.lower() in taken:
        copy += 1
        name = f"{plain} ({copy})"
    return name
