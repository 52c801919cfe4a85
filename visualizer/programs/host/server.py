"""Answering the parent's requests."""

import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from visualizer.programs.faults import Fault
from visualizer.programs.host.consumption import counting, input_file
from visualizer.programs.workplace import Workplace
from visualizer.system.decoding import decode

if sys.platform != "win32":
    import resource

Done = dict[str, Any]


class Server(ABC):
    def __init__(self, target: Sequence[str], place: Workplace, send: Callable[[str, Any], None]):
        self.target, self.place, self.send = target, place, send
        self._loaded = False

    @abstractmethod
    def serve(self, request: Sequence[Any], done: Done) -> None:
        """Fill in `done`, as far as it gets before any Fault."""

    def watch(self, request: Sequence[Any], maze_size: Sequence[int], done: Done) -> None:
        """As `serve`, and send `steps` meanwhile, if this kind of code can be traced."""
        self.serve(request, done)

    def loaded(self) -> None:
        if not self._loaded:
            self.send("loaded", None)
        self._loaded = True

    @contextmanager
    def feeding(self, kind: str, text: str) -> Iterator[IO[str]]:
        """The standard input for a request of the kind `run` or `count`."""
        with ExitStack() as stack:
            file = stack.enter_context(input_file(text))
            if kind == "count":
                stack.enter_context(counting(file, self.send))
            yield file

    def seconds(self) -> float:
        """The processor time used so far, with that of the programs that we ran."""
        if sys.platform == "win32":
            # Windows keeps no account of children that have ended.
            return time.perf_counter()
        programs = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + programs.ru_utime + programs.ru_stime


def note_output(output: bytes, most: int | None, done: Done) -> None:
    text = output.decode() if output.isascii() else decode(output)
    done["printed"] = text.replace("\r\n", "\n")
    if most and len(output) >= most:
        raise Fault("output")
