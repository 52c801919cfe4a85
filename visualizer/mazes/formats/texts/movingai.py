"""The Moving AI benchmarks: a `.map`, and a `.scen` that places ends on one."""

import re
from collections.abc import Callable

from visualizer.mazes.formats.draft import Draft, Mark
from visualizer.mazes.formats.grids.grid import Grid
from visualizer.mazes.formats.grids.interpretation import apply, told_roles
from visualizer.mazes.formats.grids.usual import Family
from visualizer.mazes.formats.limits import check_cells
from visualizer.mazes.formats.lines import SEPARATORS, line_at, numbered
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.texts.words import has_words
from visualizer.text import InputError, Message

_NEXT = r"[\s,;]++"
_SIDE = rf"(height|width){_NEXT}([0-9]{{1,9}}){_NEXT}"
_MAP = rf"(?im)^ *+type{_NEXT}\w++{_NEXT}{_SIDE}{_SIDE}map\b[ \t,;]*+$"
_VERSION = rf"(?im)^version{_NEXT}[0-9.]++(?={_NEXT}[0-9]++{_NEXT}[^\t\n]{{1,300}}?\.map\b)"
_SCENARIO = rf"\s*+[0-9]++{_NEXT}(.{{1,300}}?\.map)" + rf"{_NEXT}([0-9]{{1,9}})" * 6 + r"(?![0-9])"
# G is ground and S is swamp. Trees and water cannot be entered from either.
_FAMILY = Family("map", set("@OTW"), set(".GS"), starts=set(), goals=set())


def read_map(text: str, hints: Hints) -> Draft | None:
    header = re.search(_MAP, text[:4000])
    if not header:
        return None
    size = {header[1].lower(): int(header[2]), header[3].lower(): int(header[4])}
    rows, cols = size.get("height", 0), size.get("width", 0)
    check_cells(rows, cols)
    lines = numbered(text[header.end() :], line_at(text, header.end()))
    body = {number: row for number, line in lines if (row := line.strip(SEPARATORS))}
    while len(body) > rows and has_words(next(reversed(body.values()))):
        body.popitem()
    for number, row in body.items():
        if len(row) != cols:
            raise InputError("reading.uneven_row", line=number, found=len(row), usual=cols)
    if len(body) != rows or not rows:
        raise InputError("reading.map.height", found=len(body), rows=rows)
    grid = Grid.of(body.items(), separated=False)
    roles = {symbol: role for symbol in grid.symbols if (role := _FAMILY.role_of(symbol))}
    roles |= told_roles(_FAMILY, grid, hints)
    if odd := grid.symbols - roles.keys():
        raise InputError("reading.map.symbol", line=grid.line_of(odd))
    draft = apply(_FAMILY.name, {symbol: roles[symbol] for symbol in grid.symbols}, grid)
    return draft._replace(doubt=Message("reading.ask.bare_map"))


def read_scenario(text: str, hints: Hints, load: Callable[[str], str]) -> Draft | None:
    """`load` gives the text of the map with that file name."""
    version = re.search(_VERSION, text[:4000])
    if not version:
        return None
    lines = numbered(text[version.end() :], line_at(text, version.end()))
    lines = [line for line in lines if not line.is_blank]
    number = 1 if hints.scenario is None else hints.scenario
    if not 1 <= number <= len(lines):
        raise InputError("reading.map.no_scenario", number=number, count=len(lines))
    line = lines[number - 1]
    fields = re.match(_SCENARIO, line.text)
    if not fields:
        raise InputError("reading.map.bad_scenario", line=line.number)
    name = re.split(r"[/\\:]", fields[1])[-1]
    cols, rows, start_col, start_row, goal_col, goal_row = map(int, fields.groups()[1:])
    start, goal = (start_row, start_col), (goal_row, goal_col)
    draft = read_map(load(name), hints)
    if not draft or (draft.plan.rows, draft.plan.cols) != (rows, cols):
        raise InputError("reading.map.other_map", line=line.number, name=name, rows=rows, cols=cols)
    family = Message("reading.family.scenario", number=number, count=len(lines), name=name)
    if not (draft.plan.is_floor(start) and draft.plan.is_floor(goal)):
        return draft._replace(family=family, doubt=Message("reading.ask.blocked", line=line.number))
    return draft._replace(family=family, start=Mark((start,)), goal=Mark((goal,)), doubt=None)
