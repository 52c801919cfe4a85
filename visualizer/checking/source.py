"""Reading a student's text file, whichever editor or shell wrote it."""

from importlib.util import decode_source
from pathlib import Path

from visualizer.checking.faults import printable
from visualizer.text import InputError


def require_file(file: Path) -> None:
    try:
        if not file.is_file():
            raise InputError("check.no_file", path=printable(file))
        file.open("rb").close()
    except OSError as error:
        raise InputError("check.unreadable", path=printable(file), cause=error.strerror) from None


def read_source(file: Path) -> str:
    """As Python reads it; failing that, as UTF-16 or GBK."""
    data = file.read_bytes()
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError):
        wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        return data.decode("utf-16" if wide else "gb18030", errors="replace")
