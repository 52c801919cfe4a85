"""What can be wrong with a run."""

from __future__ import annotations

import signal

from visualizer.text import Message
from visualizer.text.catalog import system_words

_SLOW = ("slow", "memory", "output", "disk")
_NOT_RUN = ("cannot_run", "python2", "writes_outside", "starts_process", "uses_network")


class Fault(Message, BaseException):
    """The entry `check.fault.NAME`. A student's `except Exception` does not catch it."""

    def __init__(self, name: str, /, **values: object) -> None:
        super().__init__(f"check.fault.{name}", **values)
        self.name = name

    @classmethod
    def ended(cls, code: int, last_words: str = "") -> Fault:
        """A process ended with `code`: a signal if it is negative, an NTSTATUS if it is huge."""
        signals = {-number: number.name for number in signal.Signals}
        how = signals.get(code, f"0x{code:X}" if code > 0xFFFF else str(code))
        return cls("ended_saying" if last_words else "ended", status=how, error=last_words)

    @classmethod
    def cannot_run(cls, error: OSError) -> Fault:
        return cls("cannot_run", cause=printable(system_words(error)))

    @classmethod
    def timeout(cls, seconds: float, place: dict[str, object]) -> Fault:
        """`place` is the file, number and line where it was last seen, or empty."""
        fault = cls("slow", seconds=seconds, **place)
        if place:
            fault.key = "check.fault.slow_at"
        return fault

    @property
    def slow(self) -> bool:
        """Whether the run was stopped at a limit, so that its answer is unknown."""
        return self.name in _SLOW

    @property
    def keeps_from_running(self) -> bool:
        """Whether it cannot run here, which says nothing of whether its search is right."""
        return self.name in _NOT_RUN


def printable(text: object, most: int | None = None) -> str:
    """Someone else's text on one line, with nothing in it that a terminal would obey."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else repr(char)[1:-1] for char in whole[:most])
    return shown if most is None or len(whole) <= most else f"{shown}..."
