"""Answering for a Python file, which runs in this process."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from io import StringIO
from pathlib import Path
from typing import Any

from visualizer.programs.host.calling import call
from visualizer.programs.host.guard import confine
from visualizer.programs.host.prints import Prints
from visualizer.programs.host.reads import watched
from visualizer.programs.host.script import run_script
from visualizer.programs.host.server import Done, Server, note_output
from visualizer.programs.host.siblings import source_of
from visualizer.programs.host.solving import StudentMaze, solve
from visualizer.programs.host.steps import batching
from visualizer.programs.host.student import Student
from visualizer.programs.host.whereabouts import report_whereabouts

_MOST_CALLS = 4000
_MOST_PRINTED, _MOST_WATCHED_OUTPUT = 20_000, 200_000


class Python(Server):
    @cached_property
    def student(self) -> Student:
        student = Student(Path(self.target[0]))
        report_whereabouts(self.target[0], self.send)
        confine(self.place.theirs)
        return student

    @cached_property
    def prints(self) -> Prints:
        return Prints()

    def serve(self, request: Sequence[Any], done: Done) -> None:
        self._run(request, done, self.loaded)

    def watch(self, request: Sequence[Any], maze_size: Sequence[int], done: Done) -> None:
        from visualizer.programs.tracers.python import PythonTracer

        file, printed = self.student.file, StringIO()

        def take_printed() -> str:
            with suppress(ValueError):
                sys.stdout.flush()
            text = self.prints.take().decode(errors="replace")
            has_room = printed.tell() < _MOST_WATCHED_OUTPUT
            printed.write(text * has_room)
            return text * has_room

        def begin() -> None:
            self.loaded()
            tracers.append(PythonTracer(file, source_of(file), maze_size, report, take_printed))
            tracers[0].start()

        tracers: list[PythonTracer] = []
        with batching(self.send) as report:
            try:
                self._run(request, done, begin)
            finally:
                done["printed"] = printed.getvalue() + done.get("printed", "")
                for tracer in tracers:
                    tracer.stop()
                    done["is_cut_short"] = tracer.is_cut_short

    def _run(self, request: Sequence[Any], done: Done, on_loaded: Callable[[], None]) -> None:
        again = request[0] == "again"
        kind, given, option = request[1] if again else request
        is_script = kind in ("run", "count")
        self.prints.most = option if is_script else _MOST_PRINTED
        reads: dict[int, None] | None = {} if option is True else None
        try:
            if is_script:
                with self.feeding(kind, given) as file:
                    run_script(self.student, file, self.place.blank, on_loaded, kind == "count")
            elif kind == "call":
                done["answer"] = call(self.student, given, reads, on_loaded, again)
            else:
                done["answer"] = self._solve(StudentMaze(*given), reads, on_loaded, again)
        finally:
            done["reads"] = None if reads is None else list(reads)
            note_output(self.prints.take(), option if is_script else None, done)

    def _solve(
        self,
        maze: StudentMaze,
        reads: dict[int, None] | None,
        on_loaded: Callable[[], None],
        again: bool,
    ) -> Any:
        calls: list[int] = []

        def note(cell: int) -> None:
            calls.append(cell)
            # A run this long may never end, so it cannot wait until then to report.
            if len(calls) == _MOST_CALLS:
                maze.on_call = None
                self.send("calls", calls)

        maze.on_call = note
        if reads is not None:
            maze.grid = watched(maze.grid, reads)
        try:
            return solve(self.student, maze, on_loaded, again)
        finally:
            if len(calls) < _MOST_CALLS:
                self.send("calls", calls)
