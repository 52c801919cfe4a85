"""Drawings with thin walls: `+--+` or micromouse's `o---o`, with `|` between cells."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import gcd

from visualizer.mazes.formats.draft import Draft, assuming, if_readable
from visualizer.mazes.formats.fences import fences_and_gaps
from visualizer.mazes.formats.grids import format_1
from visualizer.mazes.formats.grids.grid import Grid
from visualizer.mazes.formats.grids.guesses import family_drafts, likeliest
from visualizer.mazes.formats.grids.notes import placings
from visualizer.mazes.formats.grids.usual import Family
from visualizer.mazes.formats.limits import check_cells
from visualizer.mazes.formats.lines import SEPARATORS, Line
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import BLANK
from visualizer.mazes.formats.texts.plain import plain_drafts, several
from visualizer.mazes.formats.texts.words import has_words
from visualizer.system.background import reporting
from visualizer.text import InputError, Message

_MARK = re.compile("[SAGEBFT]", re.IGNORECASE)
_WIDEST_CELL = 12
_IS_WALL = bytes(code in b"|-" for code in range(256))


class OffLattice(InputError):
    """The lines do not bound cells of one size."""

    def __init__(self, line: int) -> None:
        super().__init__("reading.off_lattice", line=line)


def thin_drafts(text: str, lines: list[Line], hints: Hints) -> Iterator[Draft]:
    """Nothing if the text has no thin walls."""
    if "|" in hints.roles:
        return
    has_bars = "|" in text
    sides = r"([+oO.])(?:-++| -++ )\1" if has_bars else r"(\+)(?:-++|  ++)\+"
    match = re.search(sides, text) if has_bars or "+" in text else None
    match = match or (re.search(r"(\+) +\+", text) if has_bars else None)
    if not match or (match[1] != "+" and text.count("#") > text.count("-")):
        return
    drafts = _each_maze([line for line in lines if line.text], match[1], hints)
    try:
        yield from drafts if has_bars else if_readable(drafts)
    except OffLattice:
        if "|" not in (hints.wall or ""):
            as_cells = plain_drafts(lines, hints._replace(wall=hints.wall or "+-|"))
            yield from if_readable(assuming(as_cells, "characters"))
            raise


def _each_maze(lines: list[Line], post: str, hints: Hints) -> Iterator[Draft]:
    """A second maze begins where a bottom wall is followed by a top wall."""
    framed = [at for at, line in enumerate(lines) if _is_drawn(line.text, post)]
    tops = [
        below
        for above, below in pairwise(framed)
        if all(_is_level(lines[at].text.lstrip(), post) for at in (above, below))
        and all(lines[at].text.count("-") > lines[at].text.count(" ") for at in (above, below))
    ]
    parts = [lines[first:end] for first, end in pairwise([0, *tops, len(lines)])]
    if tops and all(any("|" in line.text for line in part) for part in parts):
        yield from several(parts, lambda at: _one_maze(parts[at], post, hints))
        yield from if_readable(assuming(_one_maze(lines, post, hints), "joined"))
    else:
        yield from _one_maze(lines, post, hints)


def _one_maze(lines: list[Line], post: str, hints: Hints) -> Iterator[Draft]:
    drawn, notes = _frame(lines, post)
    levels = [at for at, line in enumerate(drawn) if _is_level(line.text, post)]
    pitch, width = _pitch(drawn, levels, post)
    cols = (width - 1) // pitch
    check_cells(len(levels) - 1, cols)
    for line in drawn:
        if len(line.text) > width or (width - 1) % pitch:
            raise OffLattice(line.number)
    drawn = [Line(number, text.ljust(width)) for number, text in drawn]
    bands = [drawn[above + 1 : below] for above, below in pairwise(levels)]
    height = len(bands[0])
    upright, cells = [], []
    for above, band in reporting(zip(levels, bands, strict=False), len(bands)):
        height = height or len(band)
        if band and len(band) != height:
            raise OffLattice(band[0].number)
        # A row with no wall at all is an empty line, once an editor has trimmed its spaces.
        sides, contents = _row(band or [Line(drawn[above].number + 1, " " * width)], pitch)
        upright.append(sides)
        cells.append(contents)
    for row, line in ((0, drawn[0]), (-1, drawn[-1])):
        for mark in _MARK.finditer(line.text):
            cells[row][min(mark.start() // pitch, cols - 1)] += mark[0]
    drawn[0], drawn[-1] = (Line(n, _MARK.sub(" ", text)) for n, text in (drawn[0], drawn[-1]))
    fences, gaps = fences_and_gaps(upright, [_level(drawn[at], post, pitch) for at in levels])
    numbers = [drawn[at].number + 1 for at in levels[:-1]]
    grid = Grid.of(zip(numbers, cells, strict=True), separated=True)
    if crowded := {symbol for symbol in grid.symbols if " " in symbol}:
        raise OffLattice(grid.line_of(crowded))
    # A block fills its cell. A lone # or * may be a drawn path.
    block = grid.symbols & {"#" * (pitch - 1)}
    loose = [line for line in notes if _MARK.search(line.text)]
    loose = [line for line in loose if not has_words(line.text) and not line.numbers]
    family = Family("thin", block, {BLANK, "."}, costs=True)
    if hints.format_1:
        drafts = format_1.thin_wall_drafts(family, grid, hints)
    else:
        drafts = likeliest([family_drafts(family, grid, hints)], grid)
    for draft in drafts:
        draft = draft._replace(
            plan=draft.plan._replace(fences=fences),
            gaps=tuple(filter(draft.plan.is_floor, gaps)),
            walls=Message("reading.walls.lines"),
            assumes=(draft.walls,) if draft.plan.walls != grid.mask(block) else (),
        )
        for line in loose[:1]:
            doubt = Message("reading.ask.placed", line=line.number, text=line.excerpt)
            draft = draft._replace(doubt=doubt)
        yield from placings(draft, notes, hints)


def _is_drawn(text: str, post: str) -> bool:
    is_level = text.count(post) > 1 and _is_level(text.lstrip(), post)
    return (is_level or "|" in text) and not has_words(text)


def _is_level(text: str, post: str) -> bool:
    """Whether a line runs between two rows."""
    return text.startswith((post, "-")) or (post == "+" and "+" in text) or "--" in text


def _frame(lines: list[Line], post: str) -> tuple[list[Line], list[Line]]:
    """The drawing without its indentation, and the lines around it."""
    framed = [at for at, line in enumerate(lines) if _is_drawn(line.text, post)] or [0]
    inside = [
        Line(number, text.rstrip(SEPARATORS)) for number, text in lines[framed[0] : framed[-1] + 1]
    ]
    inside = [line for line in inside if line.text]
    indent = min((len(text) - len(text.lstrip()) for _, text in inside), default=0)
    drawn = [Line(number, text[indent:]) for number, text in inside]
    notes = lines[: framed[0]] + lines[framed[-1] + 1 :]
    for line in notes:
        if f"{post}--" in line.text or f"{post}-{post}" in line.text:
            raise OffLattice(line.number)
    if len(drawn) < 2:
        raise OffLattice(lines[framed[0]].number)
    for line in (drawn[0], drawn[-1]):
        if not _is_level(line.text, post):
            raise OffLattice(line.number)
    return drawn, notes


def _pitch(drawn: list[Line], levels: list[int], post: str) -> tuple[int, int]:
    """How many columns a cell takes with one wall, and how many the drawing takes."""
    width = max(len(drawn[at].text) for at in levels)
    check_cells(len(levels) - 1, (width - 1) // _WIDEST_CELL)
    pitch = 0
    for at in levels:
        number, text = drawn[at]
        on_lattice = text[::pitch].count(post) if pitch else 0
        if on_lattice != text.count(post):
            pitch = gcd(pitch, *(match.start() for match in re.finditer(re.escape(post), text)))
        if pitch == 1:
            raise OffLattice(number)
    if not 1 < pitch <= _WIDEST_CELL or width <= pitch:
        raise OffLattice(drawn[0].number)
    return pitch, width


def _level(line: Line, post: str, pitch: int) -> bytes:
    inner = pitch - 1
    corner = rf"[{post}| -]"
    side = rf"-{{{inner}}}| {{{inner}}}" + (rf"| -{{{inner - 2}}} " if inner > 2 else "")
    if not re.fullmatch(rf"(?:{corner}(?:{side}))++{corner}", line.text):
        raise OffLattice(line.number)
    return line.text[pitch // 2 :: pitch].encode().translate(_IS_WALL)


def _row(band: list[Line], pitch: int) -> tuple[bytes, list[str]]:
    """The upright walls of one row, and what is written in its cells."""
    width = len(band[0].text)
    cells = [""] * ((width - 1) // pitch)
    sides = _MARK.sub(" ", band[0].text[::pitch])
    for number, text in band:
        left, right = (end if _MARK.match(end) else "" for end in (text[0], text[-1]))
        text = (" " if left else text[0]) + text[1:-1] + (" " if right else text[-1])
        on_lattice = text[::pitch] == sides and sides.count("|") == text.count("|")
        if not on_lattice or sides.strip("| "):
            raise OffLattice(number)
        if left or right or text.count(" ") + text.count("|") < width:
            for col in range(len(cells)):
                cells[col] += text[col * pitch + 1 : (col + 1) * pitch].strip()
            cells[0] += left
            cells[-1] += right
    return sides.encode().translate(_IS_WALL), cells
