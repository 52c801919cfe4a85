"""Ending on a signal without leaving an unfinished file, or a copy of a student's code."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from visualizer.system.atomic import discard_drafts
from visualizer.system.scratch import discard_scratch_folders


@contextmanager
def tidy_on(*names: str) -> Iterator[None]:
    """These signals still end the process. One that is ignored, as under `nohup`, stays so."""
    known = [number for number in signal.Signals if number.name in names]
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, _end)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _end(number: int, frame: FrameType | None) -> None:
    discard_drafts()
    discard_scratch_folders()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
