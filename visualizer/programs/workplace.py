"""The folder of its own in which a student's program is built and run."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from visualizer.programs.faults import printable
from visualizer.text import InputError

NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_LEAST_ROOM = 4 << 20
"""With fewer bytes than this free, a compiler or a program may fail through no fault of its own."""
_BLOCK = 4096


class DiskFull(InputError):
    """It ends a whole check, since it is no student's fault."""

    def __init__(self, folder: Path) -> None:
        super().__init__("check.disk_full", folder=printable(folder))


class Workplace:
    def __init__(self, root: Path) -> None:
        self.root = root
        """Our own files are here, such as what the compiler makes."""
        self.theirs = root / "theirs"
        """The program may write below this folder."""
        self.copy = self.theirs / "copy"
        """It holds the private copy of the student's files."""
        self.blank = self.theirs / "blank"
        """A judge's program runs here, where it finds no test input that was left beside it."""

    def furnish(self, files: Mapping[Path, bytes]) -> None:
        """Make the program's part of the folder anew, with only these files in its copy."""
        shutil.rmtree(self.theirs, ignore_errors=True)
        for folder in (self.theirs, self.copy, self.blank):
            folder.mkdir(exist_ok=True)
        for name, data in files.items():
            (self.copy / name).parent.mkdir(parents=True, exist_ok=True)
            (self.copy / name).write_bytes(data)

    def files(self) -> set[Path]:
        """The files in the program's part of the folder."""
        return {Path(folder, name) for folder, _, names in os.walk(self.theirs) for name in names}

    def remove_all_but(self, kept: set[Path]) -> None:
        """What a program wrote for one maze is not there for the next."""
        for file in self.files() - kept:
            with suppress(OSError):
                file.unlink()

    def bytes_used(self) -> int:
        """The room that the program's part takes. Even an empty file takes a block."""
        total = 0
        for file in self.files():
            with suppress(OSError):
                total += max(file.lstat().st_size, _BLOCK)
        return total

    def is_full(self) -> bool:
        return shutil.disk_usage(self.root).free < _LEAST_ROOM
