"""A problem, and the file that describes it. It is data, and nothing in it is ever run."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solvers import Maze
from visualizer.checking.exercise import Transcript, run_request
from visualizer.checking.judge import answer_fault
from visualizer.checking.problems import input, output
from visualizer.checking.problems.input import ENDS, LARGEST_SIDE, Input
from visualizer.checking.problems.output import Output
from visualizer.checking.problems.prompts import Prompts
from visualizer.checking.problems.template import Mismatch, fields
from visualizer.checking.reference import loops, once_a_maze
from visualizer.checking.suite import mixed_mazes
from visualizer.checking.terms import GUARANTEES, NO_LIMIT, Range, Terms
from visualizer.mazes.formats import load_text
from visualizer.programs.answer import Answer
from visualizer.programs.faults import Fault, printable
from visualizer.programs.runner import Trial
from visualizer.system.bundled import bundled
from visualizer.text import InputError, Message
from visualizer.text.tables import Table

DEFAULT = "poj3984"
_MOST_BYTES = 1_000_000
_MOST_COUNTED_LOOPS = 16
"""Those of an open 5x5 room, which has 8,512 paths. A 6x6 one has over a million."""
_KEYS = ["title", "input", "rows", "cols", "floor", "wall", "separator", "start", "goal"]
_KEYS += ["count_from", "border", "wall_count", "guarantee", "output", "cell", "letters", "no_path"]
_KEYS += ["goal_may_be_wall", "sample_input", "sample_output"]


class Problem(NamedTuple):
    name: str
    title: str
    input: Input
    output: Output
    terms: Terms
    sample: Maze
    prompts: Prompts | None = None
    """What one program was seen to print around its answers."""

    @property
    def claims_shortest(self) -> bool:
        return True

    @property
    def description(self) -> Message:
        return Message("problems.checked_as", title=self.title, name=self.name)

    def request(self, maze: Maze) -> tuple[Any, ...]:
        return run_request(_text_of(self.input, maze), maze)

    def answer(self, maze: Maze, returned: Any, printed: str) -> Answer:
        return self.output.answer(
            maze, self.prompts.removed_from(printed) if self.prompts else printed
        )

    def transcript(self, trial: Trial) -> Transcript:
        return Transcript(self.input.text(trial.maze), trial.printed, self.output.right(trial.maze))

    def of_size(self, rows: int, cols: int) -> "Problem":
        terms = self.terms.of_size(rows, cols)
        if min(terms.inner_size(rows, cols)) < 1 or (terms.square and rows != cols):
            raise InputError("problems.bad_size", title=self.title)
        one_cell = terms.inner_size(1, 1) == (1, 1)
        return _with_mazes(self._replace(terms=terms._replace(same_ends=one_cell)))


@once_a_maze
def _texts(maze: Maze) -> dict[Input, str]:
    return {}


def _text_of(given: Input, maze: Maze) -> str:
    """A class is given the same inputs again and again."""
    texts = _texts(maze)
    if given not in texts:
        texts[given] = given.text(maze)
    return texts[given]


@cache
def bundled_problems() -> dict[str, Problem]:
    """The default comes first."""
    names = sorted(bundled("problems"), key=lambda name: name != DEFAULT)
    return {name: _read(bundled("problems")[name], name) for name in names}


def find_problem(name: str) -> Problem:
    """A `.toml` file, or a bundled problem in any letter case and spacing."""
    if name.lower().endswith(".toml"):
        return _with_mazes(_read(Path(name), printable(name)))
    plain = "".join(filter(str.isalnum, name.lower()))
    if plain not in bundled_problems():
        known = ", ".join(bundled_problems())
        raise InputError("problems.unknown", name=printable(name), known=known)
    return bundled_problems()[plain]


def _with_mazes(problem: Problem) -> Problem:
    if not mixed_mazes(problem.terms):
        raise InputError("problems.no_mazes", title=problem.title)
    return problem


def _read(path: Path, name: str) -> Problem:
    table = Table.of_file(load_text(path, _MOST_BYTES), path.name, _KEYS)
    first = table.data.get("count_from", 0)
    if type(first) is not int or first not in (0, 1):
        raise table.error("count_from", "tables.want.one_of", choices="0, 1")
    given, printed = _input(table, first), _output(table, first)
    terms = _terms(table, given, printed)
    title = printable(_text(table, "title", path.stem), 80)
    return Problem(name, title, given, printed, terms, _sample(table, given, printed, terms))


def _text(table: Table, key: str, default: str | None = None) -> str:
    """A number needs no quotes, as in `wall = 1` or `no_path = -1`."""
    value = table.need(key) if default is None else table.data.get(key, default)
    if type(value) not in (str, int):
        raise table.error(key, "problems.want.text")
    return str(value)


def _template(table: Table, key: str, known: tuple[str, ...], default: str | None = None) -> str:
    template = _text(table, key, default)
    names = fields(template)
    is_mistyped = len(re.findall(r"\{\w", template)) > len(set(names))
    if not template.strip() or not set(names) <= set(known) or is_mistyped:
        raise table.error(key, "problems.want.fields", known=" ".join(f"{{{n}}}" for n in known))
    return template


def _input(table: Table, first: int) -> Input:
    template = _template(table, "input", input.FIELDS)
    names = fields(template)
    body = next((name for name in names if name in ("grid", "walls")), None)
    sizes = [name for name in names if name in ("rows", "cols", "size")]
    counts = [*sizes, "wall_count"] if "walls" in names else sizes
    if not body or not set(counts) <= set(names[: names.index(body)]):
        raise table.error("input", "problems.want.body")
    if sum(name in names for name in ENDS) not in (0, len(ENDS)):
        raise table.error("input", "problems.want.ends")
    keys, defaults = ("floor", "wall", "start", "goal"), ("0", "1", "", "")
    floor, wall, start, goal = map(_text, [table] * 4, keys, defaults)
    symbols = [floor, wall, start, goal] if start or goal else [floor, wall]
    for key, symbol in zip(keys, symbols, strict=False):
        if symbol.split() != [symbol] or symbols.count(symbol) > 1:
            wanted = "symbol" if symbol or key in ("floor", "wall") else "both_ends"
            raise table.error(key, f"problems.want.{wanted}")
    return Input(template, floor, wall, _text(table, "separator", " "), start, goal, first)


def _output(table: Table, first: int) -> Output:
    template = _template(table, "output", output.FIELDS)
    cell = _template(table, "cell", ("row", "col"), "({row}, {col})")
    if len(fields(cell)) < 2:
        raise table.error("cell", "problems.want.cell")
    letters = _text(table, "letters", "UDLR")
    if len(letters) != 4 or len(set("".join(letters.split()))) != 4:
        raise table.error("letters", "problems.want.letters")
    no_path = _text(table, "no_path") if "no_path" in table.data else None
    return Output(template, no_path, cell, letters, first)


def _terms(table: Table, given: Input, printed: Output) -> Terms:
    names, border = fields(given.template), table.flag("border")
    square = "size" in names
    rows = _sides(table, "rows", square or "rows" in names, border)
    cols = rows if square else _sides(table, "cols", "cols" in names, border)
    has_answer = printed.no_path is not None or printed.counts_paths
    guarantee = table.one_of(
        "guarantee", table.data.get("guarantee", "none" if has_answer else "path"), GUARANTEES
    )
    if guarantee == "none" and not has_answer:
        table.need("no_path")
    most_loops = _MOST_COUNTED_LOOPS if printed.counts_paths else NO_LIMIT
    walls = _range(table.data.get("wall_count", [0, NO_LIMIT]))
    if not walls:
        raise table.error("wall_count", "problems.want.range")
    corners = not given.gives_ends
    walled_goal = table.flag("goal_may_be_wall")
    if walled_goal and (guarantee != "none" or given.goal):
        raise table.error("goal_may_be_wall", "problems.want.walled_goal")
    return Terms(
        rows, cols, square, border, corners, False, guarantee, most_loops, walls, walled_goal
    )


def _range(value: Any) -> Range | None:
    """From `[least, most]`, or from one number."""
    ends = value if isinstance(value, list) else [value, value]
    whole = len(ends) == 2 and all(type(end) is int for end in ends)
    return (ends[0], ends[1]) if whole and 0 <= ends[0] <= ends[1] else None


def _sides(table: Table, key: str, in_input: bool, border: bool) -> Range:
    """A program can only know a size that is fixed or in its input."""
    least = 1 + 2 * border
    value = table.data.get(key, [least + 1, NO_LIMIT]) if in_input else table.need(key)
    sides = _range(value)
    if not sides or not least <= sides[0] <= LARGEST_SIDE or not (in_input or len(set(sides)) == 1):
        wanted = "problems.want.sides" if in_input else "problems.want.side"
        raise table.error(key, wanted, least=least, most=LARGEST_SIDE)
    return sides


def _sample(table: Table, given: Input, printed: Output, terms: Terms) -> Maze:
    """It is read and solved, which shows most slips in the rest of the file."""
    try:
        size = terms.rows[0], terms.cols[0]
        maze = given.maze(_text(table, "sample_input"), size, terms.border)
    except Mismatch as mismatch:
        line = printable(mismatch.line, 60)
        wanted = "problems.want.longer" if mismatch.ended else "problems.want.laid_out"
        raise table.error("sample_input", wanted, number=mismatch.number, line=line) from None
    except InputError:
        raise
    except ValueError:
        raise table.error("sample_input", "problems.want.maze", most=LARGEST_SIDE) from None
    # Spacing is passed over in reading, but a program that reads whole rows depends on it.
    if len(given.text(maze).split()) != len(_text(table, "sample_input").split()):
        raise table.error("separator", "problems.want.separator")
    if loops(maze) > terms.most_loops:
        raise table.error("sample_input", "problems.want.few_loops", most=terms.most_loops)
    try:
        fault = answer_fault(maze, printed.answer(maze, _text(table, "sample_output")), True)
    except Fault as unreadable:
        fault = unreadable
    if fault:
        right = printable(" ".join(printed.right(maze).split()), 200)
        raise table.error("sample_output", "problems.want.right", right=right)
    return maze
