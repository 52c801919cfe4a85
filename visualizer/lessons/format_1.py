"""The migration of lessons of format 1, whose scenes open the mazes that they always did.

Format 2 reads some files differently, and numbers their readings differently. Where a reader
tests `Hints.format_1`, it keeps the way that such scenes were written for.
"""

from collections.abc import Callable
from contextlib import suppress

from visualizer.mazes.formats import Hints, Reading
from visualizer.text import InputError


def read(read_maze: Callable[[Hints], Reading], hints: Hints) -> Reading:
    """The scene's maze. Whatever has to be asked is asked as in format 2."""
    if not hints.ask:
        if hints.reading is not None:
            return read_maze(hints)
        with suppress(InputError):
            if not (found := read_maze(hints)).question:
                return found
    return read_maze(hints._replace(format_1=False))
