"""Rows of symbols, whatever they turn out to mean."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from solvers.plan import Cell
from visualizer.mazes.formats.limits import MAX_COST, MAX_SYMBOLS, check_cells
from visualizer.mazes.formats.lines import shortened
from visualizer.mazes.formats.symbols import BLANK, COST, is_counting, standard
from visualizer.text import InputError

BLANK_CODE = "\0"
# An outer wall takes at least this share of the border. The rest may be ways in and out.
_RING_SHARE = 0.8


@dataclass(frozen=True)
class Grid:
    """A row is a string with a code for each cell, so that no Python loop runs over cells.

    Rows may differ in length until `cut` makes a rectangle of them.
    """

    rows: list[str]
    lines: list[int]
    """Each row's line in the file."""
    names: list[str]
    """The symbol that each code stands for."""
    separated: bool
    """Whether it was written as a table, not as a drawing."""

    @classmethod
    def of(cls, rows: Iterable[tuple[int, Sequence[str]]], separated: bool) -> Grid:
        """From line numbers and rows: a string of characters, or a list of fields."""
        codes, coded, lines, cells = _Codes(), [], [], 0
        for codes.line, row in rows:
            if isinstance(row, str):
                coded.append(row.translate(codes))
            else:
                coded.append("".join(map(codes.__getitem__, row)))
            lines.append(codes.line)
            cells += filled_width(coded[-1])
            # A drawing may spend a space on each cell.
            check_cells(cells // (1 if separated else 2), 1)
        return cls(coded, lines, list(codes.of_symbol), separated)

    def even(self) -> Grid:
        """The same grid, if every row is as long as the others but for trailing blanks."""
        rows = self.rows
        widths = Counter(len(row) for row in rows if filled_width(row) or (self.separated and row))
        widths = widths or Counter([1])
        usual = max(widths, key=lambda width: (widths[width], width))
        if len(rows[0]) == usual - 1 and is_counting(self.spelled(rows[0])):
            rows = [BLANK_CODE + rows[0], *rows[1:]]  # Headings with nothing in their corner.
        least = min(usual, max(map(filled_width, rows)))
        for line, row in zip(self.lines, rows, strict=True):
            if filled_width(row) > usual or (filled_width(row) and len(row) < least):
                raise InputError("reading.uneven_row", line=line, found=len(row), usual=usual)
        return replace(self, rows=[row[:usual] for row in rows])

    def cut(self, rows: Sequence[int], cols: range) -> Grid:
        """The rectangle at those rows and columns. Short rows are filled with blanks."""
        check_cells(len(rows), len(cols))
        part = slice(cols.start, cols.stop, cols.step)
        cells = [self.rows[at][part].ljust(len(cols), BLANK_CODE) for at in rows]
        return replace(self, rows=cells, lines=[self.lines[at] for at in rows])

    def spelled(self, codes: Iterable[str]) -> list[str]:
        return [self.names[ord(code)] for code in codes]

    @cached_property
    def cols(self) -> int:
        return max(map(len, self.rows))

    @property
    def size(self) -> int:
        return len(self._cells)

    @cached_property
    def ring(self) -> str | None:
        """The symbol that runs round the grid as an outer wall would, if there is one."""
        if min(len(self.rows), self.cols) < 3:
            return None
        border = self.rows[0] + self.rows[-1] + "".join(r[0] + r[-1] for r in self.rows[1:-1])
        ((code, count),) = Counter(border).most_common(1)
        is_ring = code != BLANK_CODE and count >= _RING_SHARE * len(border)
        return self.names[ord(code)] if is_ring else None

    @cached_property
    def _cells(self) -> str:
        return "".join(self.rows)

    @cached_property
    def _codes(self) -> dict[str, str]:
        present = set(self._cells) if len(self.names) > MAX_SYMBOLS else self._cells
        return {name: chr(code) for code, name in enumerate(self.names) if chr(code) in present}

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset(self._codes)

    def count(self, symbol: str) -> int:
        if symbol not in self._counts:
            code = self._codes.get(symbol)
            self._counts[symbol] = self._cells.count(code) if code else 0
        return self._counts[symbol]

    @cached_property
    def _counts(self) -> dict[str, int]:
        """Those that are known. One pass over all the cells is quicker only for many symbols."""
        if len(self.names) <= MAX_SYMBOLS:
            return {}
        return {self.names[ord(code)]: count for code, count in Counter(self._cells).items()}

    def commonest(self, symbols: Iterable[str]) -> list[str]:
        return sorted(symbols, key=lambda symbol: (-self.count(symbol), symbol))

    def mask(self, symbols: Collection[str]) -> bytes:
        """1 for each cell that holds one of `symbols`, 0 for the others."""
        return self._cells.translate([name in symbols for name in self.names]).encode()

    def values(self, table: dict[str, int], default: int) -> Sequence[int]:
        """The number that `table` gives for each cell."""
        numbers = [table.get(name, default) for name in self.names]
        if max(numbers) < 256:
            return self._cells.translate(numbers).encode("latin-1")
        return array("i", map(numbers.__getitem__, map(ord, self._cells)))

    def line_of(self, symbols: Collection[str]) -> int:
        """The line of the first cell with one of `symbols`."""
        return self.lines[self.mask(symbols).index(1) // self.cols]

    def find(self, symbols: Collection[str]) -> tuple[Cell, ...]:
        found = re.finditer(b"\1", self.mask(symbols)) if symbols else ()
        return tuple(divmod(match.start(), self.cols) for match in found)


def filled_width(row: str) -> int:
    return len(row.rstrip(BLANK_CODE))


class _Codes(dict[int | str, str]):
    """The code of each spelling, made when it is first met. Refuses what no maze holds."""

    def __init__(self) -> None:
        self.of_symbol = {BLANK: BLANK_CODE}
        self.line = self._not_costs = 0

    def __missing__(self, spelling: int | str) -> str:
        symbol = standard(chr(spelling) if isinstance(spelling, int) else spelling)
        if symbol not in self.of_symbol:
            self._check(symbol)
            self.of_symbol[symbol] = chr(len(self.of_symbol))
        self[spelling] = self.of_symbol[symbol]
        return self[spelling]

    def _check(self, symbol: str) -> None:
        cost, line = COST.fullmatch(symbol), self.line
        if cost and int((cost[2] or "1")[:12]) > MAX_COST:
            raise InputError("reading.high_cost", line=line, cost=shortened(symbol), limit=MAX_COST)
        if re.fullmatch(r"-?[0-9]*\.[0-9]+(E.*)?", symbol):
            raise InputError("reading.not_whole", line=line, cost=shortened(symbol))
        self._not_costs += not symbol.isdecimal()
        if self._not_costs > MAX_SYMBOLS:
            raise InputError("reading.many_symbols", line=line)
