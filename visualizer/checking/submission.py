"""What a student hands in: a source file, or a command that runs a program."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from visualizer.checking.problems.problem import Problem
from visualizer.checking.source_files import SourceFiles
from visualizer.programs.faults import printable
from visualizer.programs.languages import compiled_language
from visualizer.programs.source import require_file
from visualizer.text import InputError

_OTHER_LANGUAGES = {".class", ".jar", ".cs", ".go", ".js", ".kt", ".pas", ".rs", ".out", ".exe"}


class Assignment(NamedTuple):
    """What the teacher says of the task. The rest is found out by trying."""

    order: str | None = None
    problem: Problem | None = None
    function: str | None = None
    size: tuple[int, int] | None = None


class Submission(NamedTuple):
    name: str
    target: list[str]
    """The kind of code and its name, as the child process takes them."""
    file: Path | None = None
    is_temporary: bool = False
    """Whether the file was unpacked, and is gone after the check."""
    files: tuple[str, ...] = ()
    """The files that are judged: the main one, and those that it needs."""
    not_judged: tuple[str, ...] = ()
    """The student's other source files. Both have the paths that the student gave them."""

    @property
    def kind(self) -> str:
        return self.target[0] if self.target else ""


def source_file(file: Path, name: str) -> Submission:
    require_file(file)
    if file.suffix.lower() in _OTHER_LANGUAGES:
        raise InputError("check.other_language", path=printable(file))
    if language := compiled_language(file):
        language.compiler()
    kind = "source" if language else "python"
    path = file.absolute()
    # A file is named from the folder of the main one, which is all that a student knows of.
    needed = SourceFiles().needed_by(Path(os.path.normpath(path)))
    files = tuple(_path_from(needed[0].parent, each) for each in needed)
    return Submission(name, [kind, str(path)], path, files=files)


def _path_from(folder: Path, file: Path) -> str:
    """On Windows, no path leads from one drive to another."""
    return Path(os.path.relpath(file, folder) if file.drive == folder.drive else file).as_posix()


def program(command: str) -> Submission:
    """No shell is involved: the command is split into words, and the first is looked up."""
    try:
        # The user's shell has already taken the quotes off a lone path with spaces in it.
        first, *rest = [command] if shutil.which(command) else split_command(command)
    except ValueError:
        raise InputError("check.bad_command", command=printable(command)) from None
    found = shutil.which(first) or shutil.which(f"./{first}")
    if not found:
        raise InputError("check.no_program", program=printable(first))
    return Submission(command, ["command", str(Path(found).absolute()), *rest])


def split_command(command: str, windows: bool = sys.platform == "win32") -> list[str]:
    """On Windows a backslash is part of a path, and so may an apostrophe be."""
    if windows:
        # Single quotes around whole words count, since PowerShell 5 drops inner double ones.
        command = re.sub(r"""(?<!\S)'([^'"]*)'(?!\S)""", r'"\1"', command)
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    return list(words)
