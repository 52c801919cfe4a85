"""Answering for a command, or for source that has to be built first."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any

from visualizer.programs.faults import Fault
from visualizer.programs.host.building import PROGRAM, build_java, build_native, copy_name
from visualizer.programs.host.java import JavaProgram
from visualizer.programs.host.program import Ending, run_program
from visualizer.programs.host.server import Done, Server, note_output
from visualizer.programs.host.steps import batching
from visualizer.programs.languages import JAVA, Language, compiled_language

_PLAIN_STATUSES = range(256)


class Command(Server):
    def serve(self, request: Sequence[Any], done: Done) -> None:
        kind, text, most = request
        self.build()
        self.loaded()
        with self.feeding(kind, text) as given:
            ending = self.run(given, most, kind == "count")
        note_output(ending.output, most, done)
        if self.crashed(ending.status):
            raise ending.crash()

    def build(self) -> None:
        """A command is ready to run."""

    def run(self, given: IO[str], most: int, sparingly: bool) -> Ending:
        return run_program(self.target, given, most, self.place.copy)

    def crashed(self, status: int) -> bool:
        return status != 0


class Compiled(Command):
    java: JavaProgram | None = None

    def build(self) -> None:
        """What is built already is left as it is."""
        file, folder = Path(self.target[0]), self.place.root
        if self.is_java:
            build_java(file, folder)
            # Starting the virtual machine is part of loading, and not of the first maze's time.
            self.java = self.java or JavaProgram(self.place)
        else:
            build_native(file, self.language, folder, "debug" in self.target[1:])

    def run(self, given: IO[str], most: int, sparingly: bool) -> Ending:
        if self.java:
            return self.java.run(given, most, sparingly)
        program = str(self.place.root / PROGRAM)
        return run_program([program], given, most, self.place.blank, sparingly)

    @property
    def language(self) -> Language:
        language = compiled_language(Path(self.target[0]))
        assert language
        return language

    @property
    def is_java(self) -> bool:
        return self.language is JAVA

    def watch(self, request: Sequence[Any], maze_size: Sequence[int], done: Done) -> None:
        from visualizer.programs.host.debugging import debug

        _, text, most = request
        ending = None
        if not self.is_java:
            self.build()
            self.loaded()
            program, source = self.place.root / PROGRAM, self.place.root / copy_name(self.language)
            with batching(self.send) as report:
                ending = debug(program, self.place.blank, source, text, most, maze_size, report)
        if not ending:
            self.serve(request, done)
            return
        done["is_cut_short"] = ending.is_cut_short
        note_output(ending.output, most, done)
        if ending.signal:
            raise Fault("signal", signal=ending.signal, number=ending.line)

    def crashed(self, status: int) -> bool:
        # In C, `void main` ends with whatever number is at hand.
        return status != 0 if self.is_java else status not in _PLAIN_STATUSES

    def seconds(self) -> float:
        # The virtual machine lives on, so its time is not in the account.
        return time.perf_counter() if self.is_java else super().seconds()
