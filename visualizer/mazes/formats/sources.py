"""From a path, a stream or pasted text to a reading."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from visualizer.mazes.formats.deciding import decide
from visualizer.mazes.formats.draft import Draft
from visualizer.mazes.formats.limits import MAX_BYTES
from visualizer.mazes.formats.lines import plain
from visualizer.mazes.formats.reading import NO_HINTS, Hints, Reading
from visualizer.mazes.formats.texts.families import text_drafts
from visualizer.system.bundled import is_bundled, locate
from visualizer.system.decoding import decode
from visualizer.system.notebooks import code_of
from visualizer.text import InputError

_PICTURE = rb"(?s)\x89PNG|GIF8[79]a|BM.{0,16}\0"
_OTHER_KINDS = {
    "jpeg": rb"\xff\xd8\xff",
    "webp": rb"(?s)RIFF....WEBP",
    "pdf": rb"%PDF-",
    "xls": rb"\xd0\xcf\x11\xe0",
}
_PIECE = 1 << 20
_LARGE_TEXT, _START = 500_000, 50_000
# Other faults may come only from cutting the text short.
_PLAINLY_NO_MAZE = {"not_text", "prose", "many_symbols", "not_whole", "high_cost", "json_objects"}


def read_maze(source: str | os.PathLike[str], hints: Hints = NO_HINTS) -> Reading:
    """Read a file or, if there is none of that name, a bundled maze."""
    path = locate(source)
    if is_bundled(path):
        return read_text(path.read_text(encoding="utf-8"), hints)
    return _read_bytes(_load(path), hints, path)


def read_stream(file: BinaryIO, hints: Hints = NO_HINTS) -> Reading:
    return _read_bytes(_drain(file), hints, None)


def read_text(text: str, hints: Hints = NO_HINTS) -> Reading:
    _check_size(len(text), MAX_BYTES)
    return _read_text(text, hints, None)


def load_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A text file in whatever encoding its editor chose."""
    return decode(_load(path, limit))


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError("reading.too_large", limit=limit // 1_000_000)


def _drain(file: BinaryIO) -> bytes:
    # In pieces, since one read of the limit would reserve that much memory for any file.
    # A short piece is the end: asking for another would wait for a second Ctrl+D.
    pieces = [file.read(_PIECE)]
    while len(pieces[-1]) == _PIECE:
        _check_size(len(pieces) * _PIECE, MAX_BYTES)
        pieces.append(file.read(_PIECE))
    _check_size(sum(map(len, pieces)), MAX_BYTES)
    return b"".join(pieces)


def _load(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise InputError("reading.folder", path=path)
        _check_size(path.stat().st_size, limit)
        with path.open("rb") as file:
            return _drain(file)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError("reading.missing", path=path) from None
    except OSError as error:
        raise InputError("reading.unreadable", path=path, cause=error) from error


def _read_bytes(data: bytes, hints: Hints, path: Path | None) -> Reading:
    if re.match(_PICTURE, data):
        from visualizer.mazes.formats.pictures import picture_drafts

        return decide(picture_drafts(data, hints), hints)
    if data.startswith(b"PK\3\4"):
        from visualizer.mazes.formats.workbook import workbook_drafts

        return decide(workbook_drafts(data, hints), hints)
    for kind, signature in _OTHER_KINDS.items():
        if re.match(signature, data):
            raise InputError(f"reading.kind.{kind}")
    return _read_text(decode(data), hints, path)


def _read_text(text: str, hints: Hints, path: Path | None) -> Reading:
    if not hints.format_1 and (code := _notebook_code(text)) is not None:
        return decide(_notebook_drafts(code, hints), hints)
    if len(text) > _LARGE_TEXT:
        _refuse_by_its_start(text[:_START].rpartition("\n")[0] or text[:_START], hints)
    return decide(text_drafts(plain(text), hints, partial(_map_beside, path)), hints)


def _notebook_code(text: str) -> str | None:
    if '"cell_type"' not in text:
        return None
    try:
        return code_of(text)
    except ValueError:
        return None


def _notebook_drafts(code: str, hints: Hints) -> Iterator[Draft]:
    """Only the code counts. What a notebook has printed is often a path, or a solved maze."""
    try:
        for draft in text_drafts(plain(code), hints, partial(_map_beside, None)):
            yield draft.assuming("notebook")
    except InputError as error:
        if error.key in ("reading.empty", "reading.prose", "reading.many_symbols"):
            raise InputError("reading.notebook.no_maze") from error
        raise InputError("reading.notebook.fault", cause=error) from error


def _refuse_by_its_start(start: str, hints: Hints) -> None:
    """A large log or data file is refused without going through all of it."""
    try:
        next(text_drafts(plain(start), hints, partial(_map_beside, None)), None)
    except InputError as error:
        if error.key.removeprefix("reading.") in _PLAINLY_NO_MAZE:
            raise


def _map_beside(scenarios: Path | None, name: str) -> str:
    """The text of the map that a scenario names, from its own folder or the one above."""
    folders = scenarios.resolve().parents[:2] if scenarios else ()
    for folder in folders:
        if os.path.isfile(folder / name):  # noqa: PTH113 - Path.is_file raises on a long name.
            return plain(load_text(folder / name))
    raise InputError("reading.map.missing", name=name)
