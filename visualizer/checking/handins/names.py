"""What a name says about a file, and how to make it safe to show and to write."""

import re
import unicodedata
from typing import NamedTuple

from visualizer.checking.handins.limits import MAX_NAME_BYTES
from visualizer.checking.source_files import PYTHON_SUFFIXES
from visualizer.programs import languages

SOURCE_SUFFIXES = languages.SOURCE_SUFFIXES | PYTHON_SUFFIXES
HEADER_SUFFIXES = frozenset({".h", ".hpp", ".hh", ".hxx", ".h++", ".inc", ".inl", ".tpp"})
OTHER_LANGUAGE_SUFFIXES = frozenset({".cs", ".go", ".js", ".kt", ".m", ".pas", ".rs", ".ts"})
CODE_SUFFIXES = SOURCE_SUFFIXES | HEADER_SUFFIXES | OTHER_LANGUAGE_SUFFIXES
DOCUMENT_SUFFIXES = frozenset({".pdf", ".doc", ".docx", ".ppt", ".pptx", ".mp4", ".mov", ".exe"})
OTHER_ARCHIVE_SUFFIXES = frozenset({".rar", ".7z", ".tar", ".tar.gz", ".tgz", ".gz", ".xz", ".bz2"})

# A dot and a space is no hidden file: it is how a student with one name is often enrolled.
_LITTER = re.compile(
    r"\.\S.*|~\$.*|__MACOSX|__pycache__|venv|site-packages|activate_this\.py|node_modules"
    r"|cmake-build-.*|CMakeFiles|nbproject|Thumbs\.db|desktop\.ini",
    re.IGNORECASE,
)
_SUFFIX = re.compile(r"(\.tar)?\.[a-z0-9+]{1,8}\Z", re.IGNORECASE)
_COPY = re.compile(r"(.*\S) ?[(（](\d{1,2})[)）]")
_CANVAS_COPY = re.compile(r"(.+)-(\d{1,2})")
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)", re.IGNORECASE)


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


def split_suffix(name: str) -> tuple[str, str]:
    found = _SUFFIX.search(name)
    return (name[: found.start()], found[0]) if found else (name, "")


def stem_of(name: str) -> str:
    return split_suffix(name)[0]


def suffix_of(name: str) -> str:
    return split_suffix(name)[1].lower()


class Copy(NamedTuple):
    original: str
    number: int


def split_copy(name: str, from_canvas: bool = False) -> Copy:
    """`main (2).cpp` is copy 2 of `main.cpp`. So is `main-2.cpp`, if Canvas named it."""
    stem, suffix = split_suffix(name)
    copy = 0
    for pattern in [_CANVAS_COPY, _COPY] if from_canvas else [_COPY]:
        if found := pattern.fullmatch(stem):
            stem, copy = found[1], copy + int(found[2])
    return Copy(stem + suffix, copy)


def shown_name(name: str) -> str:
    spaced = re.sub(r"\s", " ", unicodedata.normalize("NFC", name))
    shown = "".join(char if char.isprintable() else "_" for char in spaced)
    return shown.strip()[:MAX_NAME_BYTES] or "_"


def writable(name: str) -> str:
    """One step of a path that every system takes, and that leads nowhere but down."""
    stem, suffix = split_suffix(name)
    stem = re.sub(r'[<>:"/\\|?*]', "_", shown_name(stem))
    stem = stem.encode()[:MAX_NAME_BYTES].decode(errors="ignore")
    name = (stem + suffix).rstrip(". ") or "_"
    return f"_{name}" if _DEVICE.match(name) else name
