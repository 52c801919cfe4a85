"""Reporting from a thread, so that word gets out even if a student's code hangs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread


@contextmanager
def repeating(report: Callable[[], None], seconds: float) -> Iterator[None]:
    """Call `report` at this interval while the context lasts, and once more at its end."""
    over = Event()

    def keep_reporting() -> None:
        while not over.wait(seconds):
            report()

    reporter = Thread(target=keep_reporting, daemon=True)
    reporter.start()
    try:
        yield
    finally:
        over.set()
        reporter.join()
        report()
