"""Temporary folders that are removed even when a signal ends the process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

_folders: "set[TemporaryDirectory[str]]" = set()
_making = RLock()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # Every command imports this module, and few of them need a folder.
    from tempfile import TemporaryDirectory

    with _making:
        folder = TemporaryDirectory(prefix="mazewalk-", ignore_cleanup_errors=True)
        _folders.add(folder)
    try:
        yield Path(folder.name).resolve()
    finally:
        folder.cleanup()
        _folders.discard(folder)


def discard_scratch_folders() -> None:
    """Remove them all, for a process that is about to be ended."""
    # The lock is kept, so that no other thread makes a new folder in the time that is left.
    _making.acquire()
    for folder in list(_folders):
        folder.cleanup()
