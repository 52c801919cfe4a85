"""What a folder or a zip holds, without litter. No link is followed."""

import io
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from visualizer.checking.handins.limits import MAX_ENTRIES, MAX_FOLDER_DEPTH, MAX_INDEX_BYTES
from visualizer.checking.handins.names import is_litter, shown_name
from visualizer.system.decoding import decode
from visualizer.text import InputError

# zipfile has no one exception for a damaged zip.
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800


class Entry(NamedTuple):
    """A file, or a folder, whose last part is then empty."""

    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO[bytes]] = io.BytesIO
    path: Path | None = None  # Where it is on disk, if it can be used there.
    fault: str | None = None  # The key of the message that says why it cannot be read.

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def shown(self) -> str:
        return shown_name(self.name or "/".join(self.parts))


def folder_entries(folder: Path) -> list[Entry]:
    return _counted(_walk(folder, ()), str(folder), MAX_ENTRIES)


@contextmanager
def zip_entries(path: Path, shown: str, most: int | None = None) -> Iterator[list[Entry]]:
    """The entries can be opened as long as the context lasts."""
    with ExitStack() as stack:
        file = stack.enter_context(_BoundedReader(io.FileIO(path)))
        try:
            archive = stack.enter_context(ZipFile(file))
        except MemoryError:
            raise InputError("handins.long_index", name=shown) from None
        except (*_DAMAGE, OSError):
            raise InputError("handins.broken_zip", name=shown) from None
        yield _counted(_members(archive), shown, most or MAX_ENTRIES)


@contextmanager
def opened(entry: Entry) -> Iterator[IO[bytes]]:
    """Whatever keeps the file from being read is an InputError."""
    if entry.fault:
        raise InputError(entry.fault, name=entry.shown)
    try:
        with entry.open() as file:
            yield file
    except _DAMAGE:
        raise InputError("handins.damaged", name=entry.shown) from None
    except OSError as error:
        raise InputError("handins.unreadable", name=entry.shown, cause=error) from None


class _BoundedReader(io.BufferedReader):
    """zipfile loads a zip's whole index in one read, before its entries can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > MAX_INDEX_BYTES:
            raise MemoryError
        return super().read(size)


def _counted(entries: Iterable[Entry], shown: str, most: int) -> list[Entry]:
    listed = list(islice(entries, most + 1))
    if len(listed) > most:
        raise InputError("handins.too_many", name=shown, limit=most)
    return listed


def _walk(folder: Path, above: tuple[str, ...]) -> Iterator[Entry]:
    for path in sorted(folder.iterdir()):
        if is_litter(path.name):
            continue
        # Unzipping on Linux leaves GBK names as they were.
        parts = (*above, decode(os.fsencode(path.name)))
        try:
            status = path.lstat()
            if stat.S_ISREG(status.st_mode):
                yield Entry(parts, status.st_size, partial(io.FileIO, path), path)
            elif not stat.S_ISDIR(status.st_mode):
                yield Entry(parts, fault="handins.link")
            elif len(parts) > MAX_FOLDER_DEPTH:
                yield Entry((*parts, ""), fault="handins.too_deep")
            else:
                yield Entry((*parts, ""))
                yield from _walk(path, parts)
        except OSError:
            yield Entry((*parts, ""), fault="handins.closed")


def _members(archive: ZipFile) -> Iterator[Entry]:
    members = archive.infolist()
    littered = set()
    for member, name in zip(members, _names(members), strict=True):
        *folders, last = re.split(r"[/\\]", re.sub(r"^[A-Za-z]:(?=[/\\])", "", name))
        parts = (*(folder for folder in folders if folder.strip(".")), last)
        kept = tuple(takewhile(lambda part: not is_litter(part), parts))
        if len(kept) > MAX_FOLDER_DEPTH + 1:
            yield Entry((*kept[: MAX_FOLDER_DEPTH + 1], ""), fault="handins.too_deep")
        elif kept == parts:
            opener = partial(archive.open, member)
            yield Entry(parts, member.file_size, opener, fault=_fault(member))
        elif kept not in littered:
            # A student whose folder holds only litter still has a row.
            littered.add(kept)
            yield Entry((*kept, ""))


def _names(members: list[ZipInfo]) -> list[str]:
    """Names without the UTF-8 flag are decoded as one text: alone, 郑伟 in GBK is valid UTF-8."""
    names = [member.orig_filename.partition("\0")[0] for member in members]
    unflagged = [at for at, member in enumerate(members) if not member.flag_bits & _UTF8_FLAG]
    # zipfile took the bytes for cp437. The first slash keeps a name from passing for a BOM.
    text = decode("\0".join(["/", *(names[at] for at in unflagged)]).encode("cp437"))
    for at, name in zip(unflagged, text.split("\0")[1:], strict=True):
        names[at] = name
    return names


def _fault(member: ZipInfo) -> str | None:
    if stat.S_ISLNK(member.external_attr >> 16):
        return "handins.link"
    if member.flag_bits & _ENCRYPTED_FLAG:
        return "handins.encrypted"
    # zipfile unpacks the other methods with no bound on memory.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "handins.method"
    return None
