"""Putting a class's code and data on disk, where each file finds the others by their names."""

import errno
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from visualizer.checking.handins import limits
from visualizer.checking.handins.items import Item, tree
from visualizer.checking.handins.limits import MB
from visualizer.checking.handins.listing import Entry, opened, zip_entries
from visualizer.checking.handins.names import (
    DOCUMENT_SUFFIXES,
    OTHER_ARCHIVE_SUFFIXES,
    shown_name,
    split_copy,
    split_suffix,
    stem_of,
    suffix_of,
    writable,
)
from visualizer.checking.handins.platforms import gathered
from visualizer.text import InputError, Message


def unpacked(entries: list[Entry], folder: Path) -> Item:
    """The class as a tree, with its zips opened. Its files are copied into `folder`.

    An item that cannot be read gets a fault. A fault of the whole class is an InputError.
    """
    top, unpacker = Item("", children=tree(entries)), _Unpacker(folder)
    try:
        unpacker.count(entries)
        unpacker.unpack(top, folder / "class", in_student=False, zips=0)
    except OSError as error:
        raise InputError("handins.cannot_unpack", cause=error) from None
    return top


class _Unpacker:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._entries = self._bytes = 0

    def count(self, entries: list[Entry]) -> None:
        self._entries += len(entries)
        self._bytes += _size(entries)
        if self._entries > limits.MAX_ENTRIES:
            raise InputError("handins.too_many_unpacked", limit=limits.MAX_ENTRIES)
        if self._bytes > limits.MAX_TOTAL_BYTES:
            raise InputError("handins.class_too_large", limit=limits.MAX_TOTAL_BYTES // MB)

    def unpack(self, folder: Item, place: Path, in_student: bool, zips: int) -> None:
        """`zips` is how many of the class's inner zips are around this folder."""
        place.mkdir()
        if not in_student:
            folder.children = gathered(folder.children)
        for item in folder.children:
            if not item.entry:
                inside = in_student or item.student == "certain"
                self._unpack_inside(item, place, inside, zips)
        for item in folder.children:
            if not item.entry or item.fault:
                continue
            if item.suffix == ".zip":
                self._unpack_zip(item, item.entry, place, in_student, zips + 1)
            elif item.suffix in OTHER_ARCHIVE_SUFFIXES:
                item.fault = Message("handins.other_archive", name=item.entry.shown)
            elif item.is_code and item.entry.size > limits.MAX_FILE_BYTES:
                item.fault = _too_large(item.entry, limits.MAX_FILE_BYTES)
            elif _is_copied(item.entry):
                item.paths = [_free(place, item.name)]
                item.fault = _copy(item.entry, item.paths[0])
        for item in folder.children:
            if item.is_code and item.fault:
                # An empty file stands for it, so that the program that needs it is known.
                item.paths = item.paths or [_free(place, item.name)]
                item.paths[0].write_bytes(b"")
        _restore_names(folder, place)

    def _unpack_inside(self, folder: Item, parent: Path, in_student: bool, zips: int) -> None:
        """A path that is too long for this system spoils one folder. A full disk spoils all."""
        try:
            self.unpack(folder, _free(parent, folder.name), in_student, zips)
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise
            folder.children = []
            folder.fault = Message("handins.unreadable", name=shown_name(folder.name), cause=error)

    def _unpack_zip(
        self, item: Item, entry: Entry, place: Path, in_student: bool, zips: int
    ) -> None:
        # A zip is read out of order, and each step back in a packed one would unpack it anew.
        file = entry.path or self._scratch / f"{zips}.zip"
        if zips > limits.MAX_ZIP_DEPTH:
            item.fault = Message("handins.too_deep", name=entry.shown)
        elif entry.size > limits.MAX_INNER_ZIP_BYTES:
            item.fault = _too_large(entry, limits.MAX_INNER_ZIP_BYTES)
        elif not entry.path:
            item.fault = _copy(entry, file)
        if item.fault:
            return
        with ExitStack() as stack:
            try:
                inner = stack.enter_context(
                    zip_entries(file, entry.shown, limits.MAX_INNER_ZIP_ENTRIES)
                )
            except InputError as error:
                item.fault = error
                return
            except OSError as error:
                item.fault = Message("handins.unreadable", name=entry.shown, cause=error)
                return
            if _size(inner) > limits.MAX_INNER_ZIP_BYTES:
                item.fault = _too_large(entry, limits.MAX_INNER_ZIP_BYTES)
                return
            self.count(inner)
            item.name, item.listed = stem_of(item.name), stem_of(item.listed)
            item.entry, item.children = None, tree(inner)
            self._unpack_inside(item, place, in_student, zips)


def _is_copied(entry: Entry) -> bool:
    """Code is, and so is whatever a program might read."""
    return entry.size <= limits.MAX_FILE_BYTES and suffix_of(entry.name) not in DOCUMENT_SUFFIXES


def _size(entries: list[Entry]) -> int:
    """How much of them is written to disk, going by their stated sizes."""
    zips = [each.size for each in entries if suffix_of(each.name) == ".zip"]
    files = [each.size for each in entries if suffix_of(each.name) != ".zip" and _is_copied(each)]
    return sum(files) + sum(size for size in zips if size <= limits.MAX_INNER_ZIP_BYTES)


def _too_large(entry: Entry, limit: int) -> Message:
    return Message("handins.too_large", name=entry.shown, limit=limit // MB)


def _copy(entry: Entry, path: Path) -> Message | None:
    """Gives the fault of a file that cannot be read. One that cannot be written is ours."""
    try:
        with path.open("wb") as target:
            target.writelines(_pieces(entry))
    except InputError as error:
        return error
    return None


def _pieces(entry: Entry) -> Iterator[bytes]:
    with opened(entry) as file:
        # One byte more, so that even an empty file is read to its checksum.
        while piece := file.read(min(entry.size + 1, MB)):
            yield piece


def _free(folder: Path, name: str) -> Path:
    """A path in `folder` that is not taken. A zip can hold two files of one name."""
    path = folder / writable(name)
    stem, suffix = split_suffix(path.name)
    copy = 0
    while path.exists():
        copy += 1
        path = folder / f"{stem} ({copy}){suffix}"
    return path


def _restore_names(folder: Item, place: Path) -> None:
    """The latest copy of a file that has no original also gets the original's name.

    It keeps its own too, since the number can be the student's, as in #include "part-2.h".
    """
    copies = {
        item: split_copy(item.name, folder.student == "canvas")
        for item in folder.children
        if item.paths
    }
    for item in sorted(copies, key=lambda item: -copies[item].number):
        path = place / writable(copies[item].original)
        if not path.exists():
            path.write_bytes(item.paths[0].read_bytes())
            item.paths.insert(0, path)
