"""Excel workbooks: each sheet is read as a table, by its values or by its filled cells."""

import warnings
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import load_workbook

from visualizer.mazes.formats.draft import Draft, assuming, of_each
from visualizer.mazes.formats.limits import MAX_BYTES, check_cells
from visualizer.mazes.formats.lines import Line, shortened
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import FILLS, MARKS, standard
from visualizer.mazes.formats.texts.plain import plain_drafts
from visualizer.system.background import reporting
from visualizer.text import InputError

_WHITE = {("theme", 0, 0), ("indexed", 9, 0), ("rgb", "FFFFFFFF", 0), ("rgb", "00FFFFFF", 0)}
Fill = tuple[str, object, float]


class _Sheet(NamedTuple):
    name: str
    values: list[list[str]]
    fills: dict[tuple[int, int], Fill]


def workbook_drafts(data: bytes, hints: Hints) -> Iterator[Draft]:
    sheets = [sheet for sheet in _load(data) if sheet.fills or any(map(any, sheet.values))]
    found = False
    for draft in of_each(_named(sheet, hints, len(sheets) > 1) for sheet in sheets):
        found = True
        yield draft
    if not found:
        raise InputError("reading.no_sheet")


def _named(sheet: _Sheet, hints: Hints, among_others: bool) -> Iterator[Draft]:
    drafts = _sheet_drafts(sheet, hints)
    return assuming(drafts, "sheet", name=shortened(sheet.name)) if among_others else drafts


def _sheet_drafts(sheet: _Sheet, hints: Hints) -> Iterator[Draft]:
    """Fills count as walls only if the values name none. A sheet of prose has no draft."""
    by_value = list(_unless_prose(sheet.values, hints))
    has_walls = by_value and all(1 in draft.plan.walls for draft in by_value)
    if not sheet.fills or (has_walls and not hints.roles.keys() & FILLS):
        yield from by_value
        return
    ranked = [fill for fill, _ in Counter(sheet.fills.values()).most_common(len(FILLS))]
    symbols = dict(zip(ranked, FILLS, strict=False))
    filled = [row.copy() for row in sheet.values]
    for (row, col), fill in sheet.fills.items():
        if not filled[row][col]:
            filled[row][col] = symbols.get(fill, FILLS[-1])
    if filled != sheet.values:
        yield from _unless_prose(filled, hints)
    yield from (draft for draft in by_value if draft.plan.costs or filled == sheet.values)


def _unless_prose(values: list[list[str]], hints: Hints) -> Iterator[Draft]:
    lines = [Line(number, ",".join(row)) for number, row in enumerate(values, 1)]
    try:
        yield from plain_drafts(lines, hints)
    except InputError as error:
        if error.key not in ("reading.prose", "reading.many_symbols"):
            raise


def _load(data: bytes) -> list[_Sheet]:
    try:
        if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > MAX_BYTES:
            raise InputError("reading.too_large", limit=MAX_BYTES // 1_000_000)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            return [_sheet(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except InputError:
        raise
    except Exception as error:
        # On other archives and damaged ones, openpyxl raises KeyError, ParseError and more.
        raise InputError("reading.kind.archive") from error


def _sheet(sheet: Any) -> _Sheet:
    stated_rows = sheet.max_row or 1
    sheet.reset_dimensions()  # Some programs state a wrong size.
    values: list[list[str]] = []
    fills, width = {}, 0
    for cells in reporting(sheet.iter_rows(), stated_rows):
        width = max(width, len(cells))
        check_cells(len(values) + 1, width)
        values.append([_text(cell.value) for cell in cells])
        for col, cell in enumerate(cells):
            if cell.fill and getattr(cell.fill, "fill_type", None):
                color = cell.fill.fgColor
                fill = color.type, color.value, color.tint
                if fill not in _WHITE and standard(values[-1][col]) not in MARKS:
                    fills[len(values) - 1, col] = fill
    return _Sheet(sheet.title, [row + [""] * (width - len(row)) for row in values], fills)


def _text(value: object) -> str:
    text = "" if value is None else str(int(value) if isinstance(value, bool) else value)
    return text.replace(",", " ").replace("\n", " ")
