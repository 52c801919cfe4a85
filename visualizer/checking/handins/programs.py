"""Which files make one program, going by what they import, include and define."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from visualizer.checking.handins.items import Item
from visualizer.checking.handins.names import SOURCE_SUFFIXES, stem_of
from visualizer.checking.source_files import SourceFiles, is_python

_TEST = re.compile(r"tests?([_\d].*)?|.*_tests?|.*Tests?|Test[A-Z].*")
_TEST_LIBRARIES = {"unittest", "pytest"}
_READ_BY_TOOLS = ("__init__.py", "conftest.py", "setup.py")


@dataclass(eq=False)
class Program:
    files: list[Item]
    """The main file, and then those that it needs."""
    tests: list[Item] = field(default_factory=list)
    """The files that try this program, with whatever only they need."""

    @property
    def main(self) -> Item:
        return self.files[0]


class Programs:
    """Finds the programs in a class that has been unpacked."""

    def __init__(self, top: Item) -> None:
        self.sources = SourceFiles()
        self._items = {path: item for item in top.contents() for path in item.paths}

    def among(self, items: Iterable[Item]) -> list[Program]:
        """A program starts at each main, and at each Python file that no other file imports."""
        starts = [item for item in items if self._may_start(item)]
        tests = {item: tried for item in starts if (tried := self._tried_by(item))}
        programs = self.starting_at(item for item in starts if item not in tests)
        owned = {item for program in programs for item in program.files}
        for test, tried in tests.items():
            if owner := next((each for each in programs if set(tried) & set(each.files)), None):
                beside = (self._items.get(test.paths[0].with_name(name)) for name in _READ_BY_TOOLS)
                files = [test, *tried, *filter(None, beside)]
                owner.tests += [item for item in files if item not in owned]
                owned.update(files)
        return programs + self.starting_at(test for test in tests if test not in owned)

    def starting_at(self, items: Iterable[Item]) -> list[Program]:
        """A program for each of these files, unless it is a part of another's."""
        candidates = [Program(self.needed_by(item)) for item in items]
        # Files that import each other in a circle need equally many.
        candidates.sort(key=lambda each: (-len(each.files), stem_of(each.main.name) != "main"))
        programs, parts = [], set()
        for program in candidates:
            if program.main not in parts or self._has_main(program.main):
                programs.append(program)
                parts.update(program.files)
        return programs

    def needed_by(self, item: Item, folder: Path | None = None) -> list[Item]:
        paths = self.sources.needed_by(item.paths[0], folder)
        found = (self._items.get(path) for path in paths)
        return list(dict.fromkeys(each for each in found if each))

    def is_source(self, item: Item) -> bool:
        """Whether it is code in one of our languages, and neither a header nor blank."""
        return item.suffix in SOURCE_SUFFIXES and bool(self.text(item).strip())

    def text(self, item: Item) -> str:
        return self.sources.text(item.paths[0])

    def _has_main(self, item: Item) -> bool:
        return not is_python(item.paths[0]) and self.sources.has_main(item.paths[0])

    def _may_start(self, item: Item) -> bool:
        if item.suffix in SOURCE_SUFFIXES and item.fault:
            return True
        if not self.is_source(item) or item.name in _READ_BY_TOOLS:
            return False
        return is_python(item.paths[0]) or self._has_main(item)

    def _tried_by(self, item: Item) -> list[Item]:
        """The files that a test imports. It is empty for a file that is no test.

        A file that imports several solvers counts as a test, so that each is judged by itself.
        """
        path = item.paths[0]
        needed = self.needed_by(item)[1:]
        is_test = bool(_TEST.fullmatch(stem_of(item.name)))
        if not is_python(path):
            return needed if is_test and any(map(self._has_main, needed)) else []
        if "solve" in self.sources.defines(path):
            return []
        if is_test or self.sources.modules(path) & _TEST_LIBRARIES:
            # A test in a folder of its own is run from the folder above.
            return needed or self.needed_by(item, path.parent.parent)[1:]
        solvers = [each for each in needed if "solve" in self.sources.defines(each.paths[0])]
        return needed if len(solvers) > 1 else []
