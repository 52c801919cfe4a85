"""The rows of a class as they are checked and shown: each with its name and its files."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from visualizer.checking.handins.items import Item, Trail
from visualizer.checking.handins.layout import Layout, Row
from visualizer.checking.handins.listing import Entry, folder_entries, zip_entries
from visualizer.checking.handins.names import SOURCE_SUFFIXES, shown_name, stem_of
from visualizer.checking.handins.programs import Programs
from visualizer.checking.handins.unpacking import unpacked
from visualizer.checking.source_files import is_python
from visualizer.system.scratch import scratch_folder
from visualizer.text import InputError, Message

_ONLINE_TEXT = {"onlinetext.html", "text.html", "link.html"}


class Candidate(NamedTuple):
    """A file that can be checked."""

    path: Path
    files: tuple[str, ...]
    """Its name, and the names of the files that it needs."""
    is_temporary: bool


class HandIn(NamedTuple):
    """One program, or one student who has none."""

    student: str
    """Printable, and unique in the class in any letter case."""
    candidates: list[Candidate]
    """The main file, and then the Python files in which its search may be instead."""
    sources: tuple[str, ...]
    """Every source file of this row, whatever could not be opened, and its stray documents."""
    trouble: Message | None
    """Why there is no candidate."""


@contextmanager
def hand_ins(path: Path) -> Iterator[list[HandIn]]:
    """The class in a zip or a folder, sorted by student. The files last as long as the context.

    Nothing is written outside a temporary folder. Only a fault of the whole class is raised.
    """
    with scratch_folder() as temporary:
        with ExitStack() as stack:
            top = unpacked(_entries(path, stack), temporary)
        programs = Programs(top)
        layout = Layout(top, programs)
        rows = layout.rows()
        if not rows:
            raise InputError("handins.none", name=path)
        named = _named(rows)
        found = [_hand_in(name, row, layout.trails, programs) for name, row in named.items()]
        yield sorted(found, key=lambda each: each.student.casefold())


def _entries(path: Path, stack: ExitStack) -> list[Entry]:
    try:
        if path.is_dir():
            return folder_entries(path.absolute())
        return stack.enter_context(zip_entries(path, str(path)))
    except FileNotFoundError:
        raise InputError("handins.missing", name=path) from None
    except OSError as error:
        raise InputError("handins.unreadable", name=path, cause=error) from None


def _named(rows: list[Row]) -> dict[str, Row]:
    """A row is named by the way to its home, from the folder in which all the rows are."""
    top = 0
    while all(
        len(row.home) > top + 1 and row.home[top] is rows[0].home[top] and not row.home[top].student
        for row in rows
    ):
        top += 1
    paths = {row: _path(row.home[top:], row) for row in rows}
    stems = {row: stem_of(path) if row.home[-1].entry else path for row, path in paths.items()}
    uses = Counter(stem.casefold() for stem in stems.values())
    named: dict[str, Row] = {}
    taken = set()
    for row in sorted(rows, key=paths.__getitem__):
        name = unique = stems[row] if uses[stems[row].casefold()] == 1 else paths[row]
        number = 1
        while unique.casefold() in taken:
            number += 1
            unique = f"{name} ({number})"
        taken.add(unique.casefold())
        named[unique] = row
    return named


def _path(trail: Trail, row: Row) -> str:
    """Names that only look like Canvas's are given as the class has them."""
    doubted = [step for step in row.home if step.student == "canvas" and step is not row.student]
    names = []
    for step in trail:
        is_doubted = any(step in folder.children for folder in doubted)
        if step not in doubted:
            names.append(shown_name(step.listed if is_doubted else step.name))
    return "/".join(names)


def _hand_in(name: str, row: Row, trails: dict[Item, Trail], programs: Programs) -> HandIn:
    base = trails[row.student] if row.student else row.home[:-1]

    def given(item: Item) -> str:
        """The path from the student's folder, or from the folder of a loose file."""
        shared = sum(ours is theirs for ours, theirs in zip(base, trails[item], strict=False))
        return "../" * (len(base) - shared) + _path(trails[item][shared:] or (item,), row)

    own = [*row.program.files, *row.program.tests] if row.program else []
    items = list(dict.fromkeys([*own, *row.items]))
    named = {*own, *row.strays}
    sources = tuple(given(item) for item in items if item in named or item.is_code or item.fault)
    if not row.program:
        return HandIn(name, [], sources, _why_none(items))
    # The rest alone could get a false verdict.
    if faults := [item.fault for item in row.program.files if item.fault]:
        return HandIn(name, [], sources, faults[0])
    main = row.program.main
    others = [item for item in own if is_python(item.paths[0]) and programs.is_source(item)]
    candidates = []
    for item in dict.fromkeys([main, *others]):
        needed = programs.needed_by(item)
        path = _original(item) if all(map(_original, needed)) else None
        candidates.append(Candidate(path or item.paths[0], tuple(map(given, needed)), not path))
    return HandIn(name, candidates, sources, None)


def _original(item: Item) -> Path | None:
    """Where the file is in the teacher's folder, if it has the name there that it is run by."""
    path = item.entry and item.entry.path
    return path if path and path.name == item.paths[0].name else None


def _why_none(items: list[Item]) -> Message:
    if faults := [item.fault for item in items if item.fault]:
        return faults[0]
    files = [item for item in items if item.entry]
    if empty := [item for item in files if item.suffix in SOURCE_SUFFIXES]:
        return Message("handins.empty_file", name=shown_name(empty[0].name))
    if others := [item for item in files if item.name not in _ONLINE_TEXT]:
        return Message("handins.no_source", name=shown_name(others[0].name))
    return Message("handins.online_text" if files else "handins.nothing")
