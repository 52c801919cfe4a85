"""The rows of a class: one for each program, and one for each student who has none.

The folders only say what a row is called, and in which row the files that are no program go.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from visualizer.checking.handins.items import Item, Trail
from visualizer.checking.handins.names import split_copy, stem_of
from visualizer.checking.handins.programs import Program, Programs

_TEACHERS_SUFFIXES = {".csv", ".xls", ".xlsx", ".json", ".toml", ".yml", ".yaml", ".md"}
_DATA_SUFFIXES = {".txt", ".in", ".out", ".ans", ".dat", ""}


@dataclass(eq=False)
class Row:
    home: Trail
    """The way to the file or the folder that the row is named after."""
    program: Program | None = None
    items: list[Item] = field(default_factory=list)
    """Everything else that the row answers for."""
    student: Item | None = None
    """The student's folder, unless the row is of a loose file."""
    strays: list[Item] = field(default_factory=list)
    """Documents in that folder. If it is a section's after all, they are other students' work."""


class Layout:
    """A folder is either one student's, or shared by several as a section's is."""

    def __init__(self, top: Item, programs: Programs) -> None:
        self._top, self._programs = top, programs
        self.trails = {trail[-1]: trail for trail in top.walk()}
        earlier = {
            item for item, trail in self.trails.items() if any(each.is_earlier for each in trail)
        }
        found = programs.among(item for item in self.trails if item not in earlier)
        self._by_main = {program.main: program for program in found}
        self._taken = _files(found)
        self._counts = Counter(step for main in self._by_main for step in self.trails[main])
        self._names = Counter(item.listed or item.name for item in self.trails if item.entry)

    def rows(self) -> list[Row]:
        return list(self._shared_rows(self._top))

    def _shared_rows(self, folder: Item) -> Iterator[Row]:
        files = [item for item in folder.children if item.entry]
        rows = [Row(self.trails[item], self._by_main[item]) for item in files if self._counts[item]]
        rows += [Row(self.trails[each.main], each) for each in self._without_main(files)]
        code = " ".join(self._programs.text(item) for item in files if item.is_code)
        has_programs = bool(rows)
        by_stem = {_stem(row.home[-1]): row for row in rows}
        shared = self._shared_folders(folder)
        for item in folder.children:
            if item.entry or self._is_part(item, code):
                continue
            inner = list(self._shared_rows(item)) if item in shared else []
            inner = inner or self._student_rows(item)
            if item.fault and item in shared:
                inner[0].items.append(item)
            by_stem.setdefault(item.name, inner[0])
            rows += inner
        for item in files:
            if item in self._taken:
                continue
            if _stem(item) in by_stem:
                by_stem[_stem(item)].items.append(item)
            elif self._may_be_handed_in(item, code, has_programs):
                by_stem[_stem(item)] = Row(self.trails[item], items=[item])
                rows.append(by_stem[_stem(item)])
        yield from rows

    def _student_rows(self, folder: Item) -> list[Row]:
        contents = folder.contents()
        programs = [self._by_main[item] for item in contents if item in self._by_main]
        programs = programs or self._without_main(contents)
        latest = self._latest(programs)
        if len(latest) > 1:
            rows = [Row(self.trails[each.main], each, student=folder) for each in latest]
        else:
            rows = [Row(self.trails[folder], latest[0] if latest else None, student=folder)]
        earlier = _files(programs) - _files(latest)
        rows[0].items += [item for item in contents if item in earlier or item not in self._taken]
        if latest and not folder.student:
            rows[0].strays = self._strays(folder, programs)
        return rows

    def _strays(self, folder: Item, programs: list[Program]) -> list[Item]:
        """The files that would have rows of their own if this folder were a section's."""
        code = " ".join(self._programs.text(item) for item in folder.contents() if item.is_code)
        own = {_stem(folder), *(_stem(program.main) for program in programs)}
        files = [item for item in folder.children if item.entry and _stem(item) not in own]
        return [item for item in files if self._may_be_handed_in(item, code, beside_programs=False)]

    def _without_main(self, items: list[Item]) -> list[Program]:
        """The sources that no program needs, as programs of their own. Checking them says why."""
        left = [item for item in items if item not in self._taken]
        programs = self._programs.starting_at(filter(self._programs.is_source, left))
        self._taken |= _files(programs)
        return programs

    def _latest(self, programs: list[Program]) -> list[Program]:
        """Of one student's `main.cpp` and `main (1).cpp`, the second was handed in later."""

        def original(program: Program) -> tuple[Trail, str]:
            name = split_copy(program.main.name).original
            return self.trails[program.main][:-1], name

        def number(program: Program) -> int:
            return split_copy(program.main.name).number

        last = {original(program): number(program) for program in sorted(programs, key=number)}
        return [program for program in programs if number(program) == last[original(program)]]

    def _shared_folders(self, parent: Item) -> set[Item]:
        """The folders in `parent` that may each hold several students."""
        folders = [item for item in parent.children if not item.entry]
        unsure = [folder for folder in folders if folder.student != "certain"]
        singles = sum(self._counts[folder] == 1 for folder in folders)
        # Among many folders with one program each, a folder with a few is a student's too.
        shared = {
            folder
            for folder in unsure
            if self._counts[folder] > max(singles, 1) or _holds_students(folder)
        }
        among_sections = bool(shared) and len(shared) >= singles
        beside = [item for item in parent.children if item.entry and not _is_teachers(item)]
        is_wrapper = len(folders) == 1 and all(item.suffix in _DATA_SUFFIXES for item in beside)
        if among_sections or is_wrapper:
            shared |= {folder for folder in unsure if not _is_project(folder)}
        return shared

    def _is_part(self, folder: Item, code: str) -> bool:
        """Whether a folder holds only helpers, tests or data of programs outside it."""
        contents = folder.contents()
        left = [item for item in contents if item not in self._taken]
        if self._counts[folder] or any(item.is_code or item.fault for item in left):
            return False
        is_named = any(f"{quote}{folder.name}/" in code for quote in "'\"")
        return is_named or len(left) < len(contents)

    def _may_be_handed_in(self, item: Item, code: str, beside_programs: bool) -> bool:
        """Whether a loose file that is no program may be all that some student gave."""
        if item.is_code or item.fault:
            return True
        # A name such as report.pdf, which stands in several folders, is nobody's.
        is_common = self._names[item.listed or item.name] > 1
        if _is_teachers(item) or is_common or item.name in code:
            return False
        return beside_programs or item.suffix not in _DATA_SUFFIXES


def _files(programs: list[Program]) -> set[Item]:
    return {item for program in programs for item in [*program.files, *program.tests]}


def _stem(item: Item) -> str:
    return stem_of(split_copy(item.listed or item.name).original)


def _is_teachers(item: Item) -> bool:
    is_overview = stem_of(item.name).lower() == "readme" or item.name == "index.html"
    return is_overview or item.suffix in _TEACHERS_SUFFIXES


def _holds_students(folder: Item) -> bool:
    return any(trail[-1].student == "certain" for trail in folder.walk())


def _is_project(folder: Item) -> bool:
    """Whether the folder is laid out as one program is. Names like Canvas's make no folder."""
    has_code = any(item.is_code or item.name == "src" for item in folder.children)
    return has_code and folder.student != "canvas"
