"""Running a student's Python file as if each maze were the only one."""

from __future__ import annotations

import builtins
import random
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from visualizer.programs.faults import Fault
from visualizer.programs.host.blame import blame
from visualizer.programs.host.siblings import Siblings
from visualizer.programs.workplace import NO_ROOM

_MODULE = "student_solver"
_STREAMS = ("stdin", "stdout", "stderr")
_OUR_CALLS = 12
"""About how many calls of ours are open below the student's code."""


class Student:
    """The file runs anew for each maze, so that a global `visited` starts empty every time."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._search_path = [*sys.path, str(self.file.parent)]
        Siblings(self.file).install()
        self._libraries = set(sys.modules)
        self._builtins = dict(vars(builtins))
        self._module = ModuleType(_MODULE)

    def start_afresh(self, name: str = _MODULE) -> None:
        """Forget the globals of the last run."""
        self._module = ModuleType(name)
        self._module.__file__ = str(self.file)
        if self.file.suffix.lower() == ".ipynb":
            # Jupyter has it built in. What it shows is no part of a program's output.
            vars(self._module)["display"] = lambda *things, **options: None

    @contextmanager
    def running(self, depth: int, folder: Path) -> Iterator[dict[str, Any]]:
        """The globals to run it in, with calls up to `depth` deep. A failure raises a Fault."""
        ours, our_depth = sys.modules["__main__"], sys.getrecursionlimit()
        sys.modules[self._module.__name__] = self._module
        sys.path[:], sys.argv[:] = self._search_path, [str(self.file)]
        sys.setrecursionlimit(depth + _OUR_CALLS)
        random.seed(0)
        # They are held here, because code that wraps one anew would otherwise have it closed.
        streams = {name: _text_stream(number) for number, name in enumerate(_STREAMS)}
        for name, stream in streams.items():
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
        try:
            with chdir(folder):
                yield vars(self._module)
        except Fault:
            raise
        except BaseException as error:
            if isinstance(error, OSError) and error.errno in NO_ROOM:
                raise
            raise blame(error, self.file, self.is_theirs) from None
        finally:
            sys.setrecursionlimit(our_depth)
            vars(builtins).update(self._builtins)
            for stream in (sys.stdout, streams["stdout"]):
                with suppress(Exception):
                    stream.flush()
            sys.modules["__main__"] = ours
            self._unload_siblings()

    def _unload_siblings(self) -> None:
        for name in sys.modules.keys() - self._libraries - {_MODULE}:
            if self.is_theirs(getattr(sys.modules[name], "__dict__", {})):
                del sys.modules[name]
            else:
                self._libraries.add(name)

    def is_theirs(self, module: dict[str, Any]) -> bool:
        """Whether these globals are the file's, or those of a module found in its folder.

        Lying below that folder is not enough: a virtual environment may be there too.
        """
        place = self.file.parent / str(module.get("__name__")).partition(".")[0]
        file = Path(str(module.get("__file__") or next(iter(module.get("__path__", "")), "")))
        return file in (self.file, Path(f"{place}.py")) or file.is_relative_to(place)


def _text_stream(number: int) -> IO[str]:
    return open(number, "w" if number else "r", encoding="utf-8", errors="replace", closefd=False)
