"""What source files say of each other: which one has a main, and which others it needs."""

import ast
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path

from visualizer.programs.faults import Fault
from visualizer.programs.host.names import defined, taken
from visualizer.programs.languages import JAVA, compiled_language
from visualizer.programs.source import read_source

PYTHON_SUFFIXES = frozenset({".py", ".ipynb"})

_COMMENT_OR_STRING = re.compile(r'"(?:\\.|[^"\\\n])*"|\'"\'|(?P<comment>//.*|/\*(?s:.*?)(\*/|\Z))')
_MAIN = re.compile(r"(?<![\w.])main\s*\(")
_INCLUDE = re.compile(r'#\s*include\s*"(?P<name>[^"\n\0]+)"')
_JAVA_DECLARATION = re.compile(r"\b(?:class|interface|enum|record)\s+(?P<name>[\w$]+)")
_JAVA_IMPORT = re.compile(r"\bimport\s+(?:static\s+)?(?P<package>[\w.]+)\.[\w*]+\s*;")


class SourceFiles:
    """Answers questions about files on disk. Each is read once, and none is run."""

    def __init__(self) -> None:
        self._texts: dict[Path, str] = {}
        self._imports: dict[Path, list[ast.Import | ast.ImportFrom]] = {}

    def text(self, file: Path) -> str:
        """The file's code, without a C or Java file's comments. It is empty if it is unreadable."""
        if file not in self._texts:
            self._texts[file] = _code(file)
        return self._texts[file]

    def has_main(self, file: Path) -> bool:
        """Whether a C, C++ or Java file is where a program starts."""
        return bool(_MAIN.search(_COMMENT_OR_STRING.sub("", self.text(file))))

    def defines(self, file: Path) -> set[str]:
        """The names at the top level of a Python file."""
        with suppress(RecursionError, MemoryError), warnings.catch_warnings(action="ignore"):
            return defined(self.text(file), imports_too=file.name == "__init__.py")
        return set()

    def modules(self, file: Path) -> set[str]:
        """The names that a Python file imports from."""
        return {name[0] for node in self._import_statements(file) for name in _dotted(node) if name}

    def needed_by(self, main: Path, folder: Path | None = None) -> list[Path]:
        """`main`, and then every file that it imports, includes or is built with.

        They are looked for in `folder`, which is the file's own unless another is given.
        """
        files, folder = [main], folder or main.parent
        for file in files:
            if is_python(main):
                named = self._imported(file, folder)
            elif compiled_language(main) is JAVA:
                named = self._classes(file, folder)
            else:
                named = self._included(file, main)
            # Unlike Path.is_file, this does not raise for a name that is too long.
            found = [path for path in dict.fromkeys(named) if os.path.isfile(path)]  # noqa: PTH113
            files += [path for path in found if path not in files]
        return files

    def _imported(self, file: Path, folder: Path) -> Iterator[Path]:
        for node in self._import_statements(file):
            level = node.level if isinstance(node, ast.ImportFrom) else 0
            for name in _dotted(node):
                if level or not self._means_library(name[0], file, folder):
                    place = file.parents[min(level, len(file.parents)) - 1] if level else folder
                    for part in name:
                        yield from [place / f"{part}.py", place / part / "__init__.py"]
                        place /= part

    def _means_library(self, name: str, file: Path, folder: Path) -> bool:
        """A file with a library's name is a helper only if something is taken from it.

        So it is when the program runs: see `programs/host/siblings.py`.
        """
        is_standard = name in sys.stdlib_module_names
        if not is_standard and name != "solvers" and not _is_installed(name):
            return False
        if not os.path.lexists(folder / name) and not os.path.lexists(folder / f"{name}.py"):
            return True
        offered = {child.stem for child in folder.glob(f"{name}/*")}
        offered |= self.defines(folder / f"{name}.py") | self.defines(folder / name / "__init__.py")
        wanted: set[str] = set()
        with suppress(RecursionError, MemoryError), warnings.catch_warnings(action="ignore"):
            wanted = taken(self.text(file)).get(name, set())
        return (is_standard and "solve" in offered - wanted) or not offered & wanted

    def _import_statements(self, file: Path) -> list[ast.Import | ast.ImportFrom]:
        if file not in self._imports:
            text = self.text(file)
            # A file with a syntax error still has its helpers.
            lines = (line.strip() for line in text.splitlines() if "import" in line)
            nodes = _nodes(text) or [node for line in lines for node in _nodes(line)]
            self._imports[file] = [n for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
        return self._imports[file]

    def _included(self, file: Path, main: Path) -> Iterator[Path]:
        language = compiled_language(main)
        for name in _INCLUDE.findall(self.text(file)):
            for folder in (file.parent, main.parent):
                header = Path(os.path.normpath(folder / name))
                yield header
                if language and file == main and header.suffix in (".h", ".hpp"):
                    yield from map(header.with_suffix, language.suffixes)

    def _classes(self, file: Path, folder: Path) -> Iterator[Path]:
        code = _COMMENT_OR_STRING.sub("", self.text(file))
        names = set(re.findall(r"[\w$]+", code)) - set(_JAVA_DECLARATION.findall(code))
        packages = [folder.joinpath(*name.split(".")) for name in _JAVA_IMPORT.findall(code)]
        for package in [file.parent, *packages]:
            yield from (each for each in sorted(package.glob("*.java")) if each.stem in names)


def is_python(file: Path) -> bool:
    return file.suffix.lower() in PYTHON_SUFFIXES


def _code(file: Path) -> str:
    try:
        text = read_source(file)
    except Fault:
        return ""
    if not is_python(file):
        return _COMMENT_OR_STRING.sub(lambda found: " " if found["comment"] else found[0], text)
    return text


def _nodes(source: str) -> list[ast.AST]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _dotted(node: ast.Import | ast.ImportFrom) -> list[list[str]]:
    """Each name that the statement may import as a module, split at its dots."""
    start = node.module.split(".") if isinstance(node, ast.ImportFrom) and node.module else []
    return [start if alias.name == "*" else start + alias.name.split(".") for alias in node.names]


def _is_installed(name: str) -> bool:
    folders = [folder for folder in sys.path if folder.endswith("-packages")]
    return bool(PathFinder.find_spec(name, folders))
