"""Plain text: matrices, drawings and tables, one or several, among other lines."""

from collections.abc import Callable, Iterator
from itertools import chain, groupby

from visualizer.mazes.formats.draft import Draft, assuming, if_readable, of_each
from visualizer.mazes.formats.grids.edges import exact_drafts, grid_drafts
from visualizer.mazes.formats.lines import Line
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.texts.sizes import Sized, sized_mazes
from visualizer.mazes.formats.texts.splitting import cells_of, sample, split
from visualizer.mazes.formats.texts.titles import Role, Style
from visualizer.mazes.formats.texts.words import frequent
from visualizer.text import InputError


def plain_drafts(lines: list[Line], hints: Hints) -> Iterator[Draft]:
    cells = frequent("\n".join(line.text[:400] for line in sample(lines)))
    cells |= set((hints.wall or "").upper()) | hints.roles.keys()
    if mazes := sized_mazes(lines, cells):
        yield from several([maze.rows for maze in mazes], lambda at: _sized(mazes[at], hints))
        if len(mazes) == 1 and any(_could_be_row(note, mazes[0]) for note in mazes[0].notes):
            yield from if_readable(_unsized(lines, Style(lines, cells), hints))
    else:
        yield from _unsized(lines, Style(lines, cells), hints)


def _could_be_row(line: Line, maze: Sized) -> bool:
    """Whether a line that the size leaves over could be a row, so that the size may be wrong."""
    cells, first = (cells_of(each.text, maze.separator) for each in (line, maze.rows[0]))
    if line.numbers and maze.separator and len(line.numbers) < len(cells) == len(first):
        return any("" in cells_of(row.text, maze.separator) for row in maze.rows)
    used = {number for row in maze.rows for number in row.numbers}
    return len(line.numbers) == maze.cols > 2 and used.issuperset(line.numbers)


def several(mazes: list[list[Line]], read: Callable[[int], Iterator[Draft]]) -> Iterator[Draft]:
    """The drafts of each maze in a text, named by their lines. `read` takes a maze's place."""
    if len(mazes) == 1:
        return read(0)
    return of_each(
        assuming(read(at), "lines", first=rows[0].number, last=rows[-1].number)
        for at, rows in enumerate(mazes)
    )


def _parts_or_whole(
    parts: Iterator[Draft], whole: Iterator[Draft], hints: Hints
) -> Iterator[Draft]:
    """Rows with a break in them are one maze if they share one start, and several if not.

    Ends that a guess or a legend has named may belong to just one of the parts.
    """
    together = list(if_readable(assuming(whole, "joined")))
    is_guess = any(draft.guessed for draft in together)
    has_ends = together and together[0].start.cells and together[0].goal.cells
    if is_guess or hints.legend or not has_ends:
        yield from parts
    two_starts = together and together[0].doubt and together[0].doubt.key.endswith("two_starts")
    yield from () if two_starts else together


def _sized(maze: Sized, hints: Hints) -> Iterator[Draft]:
    grid = split(maze.rows, maze.separator).cut(range(len(maze.rows)), range(maze.cols))
    yield from exact_drafts(grid, maze.notes, hints)


def _unsized(lines: list[Line], style: Style, hints: Hints) -> Iterator[Draft]:
    roles = style.roles()
    drafts = _around(lines, set(roles), style, hints)
    doubted = [line for line in lines if roles.get(line.number) is Role.EITHER]
    if not doubted:
        return drafts
    named = {"line": doubted[0].number, "text": doubted[0].excerpt}
    as_rows = [
        style.as_row(line) if roles.get(line.number) is Role.EITHER else line for line in lines
    ]
    notes = {number for number, role in roles.items() if role is Role.NOTE}
    return chain(
        if_readable(assuming(drafts, "without_line", **named)),
        assuming(_around(as_rows, notes, style, hints), "with_line", **named),
    )


def _around(lines: list[Line], noted: set[int], style: Style, hints: Hints) -> Iterator[Draft]:
    """The drafts of the lines between the notes."""
    stretches = groupby(lines, key=lambda line: line.number in noted)
    runs = [list(run) for is_note, run in stretches if not is_note]
    filled = [[line for line in run if not line.is_blank] for run in runs]
    tallest = max(map(len, filled), default=0)
    # A stray line among the notes is one of them.
    runs = [
        run
        for run, rows in zip(runs, filled, strict=True)
        if rows and (len(rows) >= min(tallest, 2) or style.fits(rows[0]))
    ]
    if not runs:
        raise InputError("reading.prose")
    rows = [line for run in runs for line in run]
    numbers = {line.number for line in rows}
    notes = [line for line in lines if line.number not in numbers and not line.is_blank]
    parts = [
        list(part)
        for run in runs
        for is_blank, part in groupby(run, key=lambda line: line.is_blank)
        if not is_blank
    ]

    def read(rows: list[Line]) -> Iterator[Draft]:
        yield from grid_drafts(split(rows, style.separator), notes, hints)

    if len(parts) > 1 and min(map(len, parts)) > 1:
        yield from _parts_or_whole(several(parts, lambda at: read(parts[at])), read(rows), hints)
    else:
        yield from read(rows)
