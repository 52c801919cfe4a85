"""Sending a tracer's steps in batches, and soon, even if the program then hangs."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from visualizer.programs.host.repeating import repeating

_PAUSE = 0.01


@contextmanager
def batching(send: Callable[[str, Any], None]) -> Iterator[Callable[[list[Any]], None]]:
    """Gives the function to report a step with."""
    steps: deque[list[Any]] = deque()

    def flush() -> None:
        if batch := [steps.popleft() for _ in range(len(steps))]:
            send("steps", batch)

    with repeating(flush, _PAUSE):
        yield steps.append
