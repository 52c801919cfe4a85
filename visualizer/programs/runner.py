"""Trying a student's code on mazes."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from math import inf
from pathlib import Path
from tempfile import gettempdir
from typing import Any, NamedTuple, Protocol

from solvers import Cell, Maze
from visualizer.programs import child
from visualizer.programs.answer import Answer
from visualizer.programs.belongings import belongings
from visualizer.programs.faults import Fault
from visualizer.programs.languages import DECODED
from visualizer.programs.source import source_text
from visualizer.programs.workplace import NO_ROOM, DiskFull, Workplace
from visualizer.system.background import stop_if_asked
from visualizer.system.scratch import scratch_folder

_BUILDING_SECONDS = 60


class Interface(Protocol):
    """How the code is given a maze, and how its answer is read."""

    def request(self, maze: Maze) -> tuple[Any, ...]:
        """See `visualizer.programs.host`."""

    def answer(self, maze: Maze, returned: Any, printed: str) -> Answer:
        """Raises a Fault if it cannot be read."""


class Trial(NamedTuple):
    """One run on one maze."""

    maze: Maze
    answer: Answer | None
    calls: list[int]
    """The cells that `neighbors` was asked about, or the first few thousand."""
    fault: Fault | None = None
    """Why there is no answer."""
    seconds: float = 0.0
    """The processor time that it took."""
    printed: str = ""
    """The beginning of what it printed."""
    reads: list[int] | None = None
    """The cells of the grid as it first read them, if that was watched."""
    returned: Any = None
    is_cut_short: bool = False
    """Whether it was watched, and ran on past the last step that was sent."""
    consumed: int = 0
    """How many bytes of its input it took, if the request was to count them."""

    @property
    def path(self) -> list[Cell]:
        return (self.answer and self.answer.path) or []

    def read_by(self, interface: Interface) -> Trial:
        """With the answer that `interface` finds in what came back."""
        if self.fault:
            return self
        try:
            return self._replace(answer=interface.answer(self.maze, self.returned, self.printed))
        except Fault as fault:
            return self._replace(fault=fault.with_traceback(None))


class Runner:
    """One child serves maze after maze. Another is started only after it has ended."""

    def __init__(self, target: Sequence[str]) -> None:
        """`target` is a kind of code and its name, as the host takes them."""
        self._target = list(target)
        self._files: dict[Path, bytes] = {}
        with ExitStack() as cleanup, _telling_of_a_full_disk():
            self._place = Workplace(cleanup.enter_context(scratch_folder()))
            self._take_copy()
            self._cleanup = cleanup.pop_all()
        self._child: child.Child | None = None
        self.on_steps: Callable[[list[Any]], None] = lambda steps: None
        self.loaded = False
        """Whether the code ever got as far as being handed a maze."""

    def start(self) -> child.Child:
        """Calling this early lets the process start while other work goes on."""
        loading = _BUILDING_SECONDS if self._target[0] == "source" else child.LOADING_SECONDS
        if not self._child:
            with _telling_of_a_full_disk():
                self._place.furnish(self._files)
            self._child = child.Child(self._place, self._target, loading)
        return self._child

    def trials(
        self, interface: Interface, mazes: Sequence[Maze], seconds: float | None = None
    ) -> Generator[Trial]:
        """A trial for each maze, up to the first that ends the child."""
        with closing(self.runs(list(map(interface.request, mazes)), mazes, seconds)) as runs:
            for run in runs:
                yield run.read_by(interface)

    def trial(self, interface: Interface, maze: Maze, seconds: float | None = None) -> Trial:
        return self.run(interface.request(maze), maze, seconds).read_by(interface)

    def run(self, request: tuple[Any, ...], maze: Maze, seconds: float | None = None) -> Trial:
        """What comes back, not yet read as an answer."""
        [run] = self.runs([request], [maze], seconds)
        return run

    def runs(
        self, requests: Sequence[tuple[Any, ...]], mazes: Sequence[Maze], seconds: float | None
    ) -> Generator[Trial]:
        running = self.start()
        for request in requests:
            running.send(request)
        running.seconds, owed = seconds or child.SECONDS, len(mazes)
        try:
            for maze in mazes:
                trial, ended = self._await(running, maze)
                if ended:
                    self._stop()
                owed -= 1
                yield trial
                if ended:
                    return
        finally:
            running.seconds = inf
            if owed:
                self._stop()

    def close(self) -> None:
        self._stop()
        self._cleanup.close()

    def _take_copy(self) -> None:
        """Read the student's files once, so that every maze meets the same code."""
        kind, name, *words = self._target
        if kind == "python":
            file = Path(name).resolve()
            self._files = belongings(file.parent, source_text(file))
            self._files[Path(file.name)] = file.read_bytes()
            self._target[1] = str(self._place.copy / file.name)
        elif kind == "source":
            # Decoded here, since the library for it takes longer to import than the child to start.
            source = source_text(Path(name)).encode(errors="replace")
            (self._place.root / DECODED).write_bytes(source)
        else:
            self._files = belongings(Path.cwd(), " ".join([name, *words]))
            # A file above the current folder has no place in the copy.
            self._target[2:] = [
                str(Path(word).resolve()) if Path(word).parts[:1] == ("..",) else word
                for word in words
            ]

    def _stop(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _await(self, running: child.Child, maze: Maze) -> tuple[Trial, bool]:
        calls: list[int] = []
        consumed = 0
        while True:
            stop_if_asked()
            try:
                reply = running.receive()
            except Fault as fault:
                if self._place.is_full():
                    raise DiskFull(self._place.root.parent) from None
                return Trial(maze, None, calls, fault, running.spent, consumed=consumed), True
            match reply:
                case "loaded", _:
                    self.loaded = True
                case "calls", cells:
                    calls = cells
                case "steps", steps:
                    self.on_steps(steps)
                case "consumed", count:
                    consumed = count
                case "full", _:
                    raise DiskFull(self._place.root.parent)
                case "done", done:
                    return _trial(maze, calls, done)._replace(consumed=consumed), False


@contextmanager
def _telling_of_a_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in NO_ROOM:
            raise DiskFull(Path(gettempdir())) from None
        raise


def _trial(maze: Maze, calls: list[int], done: dict[str, Any]) -> Trial:
    fault = Fault(done["fault"][0], **done["fault"][1]) if "fault" in done else None
    printed, reads, returned = done.get("printed", ""), done.get("reads"), done.get("answer")
    return Trial(
        maze,
        None,
        calls,
        fault,
        done["seconds"],
        printed,
        reads,
        returned,
        done.get("is_cut_short", False),
    )
