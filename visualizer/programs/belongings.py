"""The files that go with a program into its private copy.

The folder that a program lies in may be a whole class's, or a user's Downloads. So a file is taken
only if its name, without the suffix, is written in the program or in other code that is taken.
One that is taken needlessly does no harm.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from visualizer.system.decoding import decode

_MOST_FILES, _MOST_BYTES = 1000, 50 << 20
_CODE = {".py", ".pyw", ".class", ".js", ".mjs", ".rb", ".lua", ".pl", ".php", ".r", ".sh", ".go"}
"""These are searched for more names. Data is not, or a list of the class would bring everyone."""


def belongings(folder: Path, text: str) -> dict[Path, bytes]:
    """What `text` may refer to in `folder`, and what that may refer to, by relative paths."""
    known = _words(text) | {"__init__"}
    untaken = list(_entries(folder))
    files: dict[Path, bytes] = {}
    room = _MOST_BYTES
    while named := [path for path in untaken if _words(path.stem) <= known]:
        untaken = list(set(untaken) - set(named))
        # Code comes first, in case the room runs out.
        for path in sorted(named, key=lambda path: (not _is_code(path), path)):
            if len(files) == _MOST_FILES:
                return files
            with suppress(OSError):
                if path.is_dir() and not path.is_symlink():
                    untaken += _entries(path)
                elif path.is_file() and path.stat().st_size <= room:
                    data = files[path.relative_to(folder)] = path.read_bytes()
                    room -= len(data)
                    if _is_code(path):
                        known |= _words(decode(data))
    return files


def _is_code(path: Path) -> bool:
    return path.suffix.lower() in _CODE


def _entries(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        yield from (path for path in folder.iterdir() if not path.name.startswith("."))


def _words(text: str) -> set[str]:
    """In one letter case, since Windows opens a file under any."""
    return set(re.findall(r"\w+", text.lower()))
