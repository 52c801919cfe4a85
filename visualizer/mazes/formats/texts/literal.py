"""A grid in source code or JSON. The text is scanned for brackets and never evaluated."""

import re
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from visualizer.mazes.formats.draft import Draft
from visualizer.mazes.formats.grids.edges import exact_drafts, grid_drafts
from visualizer.mazes.formats.grids.grid import Grid, filled_width
from visualizer.mazes.formats.grids.notes import ends_in_words
from visualizer.mazes.formats.limits import MAX_CELLS, MAX_NESTING, check_cells
from visualizer.mazes.formats.lines import SEPARATORS, Line, line_at, numbered
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.texts.calls import with_calls_as_lists
from visualizer.mazes.formats.texts.plain import several
from visualizer.mazes.formats.texts.splitting import separator_of, split
from visualizer.mazes.formats.texts.words import has_words
from visualizer.system.background import reporting
from visualizer.text import InputError

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_STRINGS = rf"(?:{_STRING})(?:[ ,]*+(?:{_STRING}))*+"
_COMMENT = rf"({_STRINGS})|//.*|#(?![,\]]).*|/\*(?s:.*?)(?:\*/|\Z)"
# A leaf is a pair of brackets with no other inside.
_LEAF = rf"""[\[{{(](?P<leaf>(?:[^\[\]{{}}()"']++|{_STRING})*+)[\]}})]"""
_TOKEN = rf"{_LEAF}|{_STRING}|(?P<open>[\[{{(])|(?P<close>[\]}})])"
_VALUE = (
    rf"(?:{_STRING}|[0-9.+eE-]++|[^\s,;:=](?![^\s,;])|(?i:true|false|null|none|nan)|[A-Z]{{2,9}}\b)"
)
# A leaf holds values if it is all values, or begins with eight.
_VALUES = rf"\s*+(?:(?:{_VALUE}[\s,;]*+){{8}}|(?:{_VALUE}[\s,;]*+)++\Z)"
_KEY = r"""["']([^"'\n]{1,40})["']\s*+:"""
_SHORT_STATEMENT = 40


class _Found(NamedTuple):
    """Something that may be the maze, and where it is in the text."""

    rows: list[Line]
    start: int
    end: int
    quoted: bool = False
    """Whether each row is the inside of one string, not a list of values."""

    @property
    def is_wide(self) -> bool:
        """Whether it is too large for a list of cells or directions."""
        first = self.rows[0].text
        return len(self.rows) > 1 and len(first if self.quoted else _values(first[:200])) > 2


def literal_drafts(text: str, hints: Hints) -> Iterator[Draft]:
    """The drafts of each grid in brackets. Nothing if that is not where the text's grid is."""
    if not any(bracket in text for bracket in "[{("):
        return
    code = re.sub(_COMMENT, lambda match: match[1] or re.sub(r".", " ", match[0]), text)
    if not hints.format_1:
        code = with_calls_as_lists(code)
    # A maze that is commented out counts if there is no other.
    grids = _grids(code) or _grids(
        re.sub(r"(?m)/\*|\*/|//|^ *#", lambda m: " " * len(m[0]), text), True
    )
    if not grids:
        if re.search(rf"\[\s*+{{\s*+{_KEY}", text):
            raise InputError("reading.json_objects")
        if re.match(rf"\s*+{{\s*+{_KEY}", text):
            raise InputError("reading.json_without_grid")
        return
    notes = numbered(_without(text, grids, keep_calls=not hints.format_1))
    bare = [line.text for line in notes if not re.search(r"""[\[\]{}()"'=]""", line.text)]
    drawn = sum(
        _solid_length(line) for line in bare if not has_words(line) and "," not in line[-1:]
    )
    if drawn <= (
        sum(_solid_length(row.text) for one in grids if one.is_wide for row in one.rows) or 2
    ):
        if re.search(_KEY, code):  # Numbers on lines of their own belong to some key.
            notes = [Line(number, f"{text} .") for number, text in notes]
        by_nearness = not hints.format_1 and ends_in_words(notes)

        def drafts_of(at: int) -> Iterator[Draft]:
            nearest = _nearest_first(notes, grids, at) if by_nearness else notes
            return _drafts(grids[at], nearest, hints)

        yield from several([one.rows for one in grids], drafts_of)


def _nearest_first(notes: list[Line], grids: list[_Found], at: int) -> list[Line]:
    """The notes, those beside one grid first and functions' default arguments last.

    A grid's own notes run to the next grid, or from the last if only that leaves none over.
    """
    firsts = [0, *(grid.rows[0].number for grid in grids), sys.maxsize]
    defaults = [line for line in notes if line.text.lstrip().startswith(("def ", "function "))]
    others = sorted(set(notes) - set(defaults))
    if len(grids) == 1:
        return others + defaults

    def stretch(index: int) -> list[Line]:
        return [line for line in others if firsts[index] <= line.number < firsts[index + 1]]

    are_above = ends_in_words(stretch(0)) and not ends_in_words(stretch(len(grids)))
    own = stretch(at if are_above else at + 1)
    return own + sorted(set(others) - set(own)) + defaults


def _grids(code: str, only_wide: bool = False) -> list[_Found]:
    """Beside a maze there may be lists of cells or directions, and tables that start empty."""
    found = sorted(_scan(code), key=lambda one: one.start)
    wide = [one for one in found if one.is_wide]
    wide = [one for one in wide if len(one.rows) > 2 or _is_even(one)] or wide
    wide = [one for one in wide if any(re.search(r"[^0,\s]", row.text) for row in one.rows)] or wide
    if wide or only_wide:
        return wide
    return [
        one
        for one in found
        if len(code) - (one.end - one.start) < _SHORT_STATEMENT
        or all(re.fullmatch(r"""[01SG#.,'"\s]*""", row.text) for row in one.rows)
    ]


def _is_even(found: _Found) -> bool:
    return found.quoted or len({len(_values(row.text)) for row in found.rows}) == 1


def _without(text: str, grids: list[_Found], keep_calls: bool) -> str:
    """The text around the grids, with every line in its place.

    To keep a call around a grid whole, what follows the grid on its last line joins its first.
    """
    pieces, owed = [text[: grids[0].start]], 0
    for grid, stop in zip(grids, [*(one.start for one in grids[1:]), len(text)], strict=True):
        owed += text.count("\n", grid.start, grid.end)
        if not keep_calls:
            pieces, owed = [*pieces, "\n" * owed], 0
        rest, newline, below = text[grid.end : stop].partition("\n")
        pieces.append(rest)
        if newline:
            pieces, owed = [*pieces, "\n" * (owed + 1), below], 0
    return "".join(pieces)


def _solid_length(text: str) -> int:
    return len(text) - sum(map(text.count, SEPARATORS))


def _drafts(found: _Found, notes: list[Line], hints: Hints) -> Iterator[Draft]:
    """Every blank inside quotes is meant, unless it only sets cells apart."""
    if not found.quoted:
        check_cells(len(found.rows), len(_values(found.rows[0].text)))
        rows = reporting(found.rows, len(found.rows))
        grid = Grid.of(((row.number, _values(row.text)) for row in rows), separated=True).even()
    else:
        grid = split(found.rows, separator_of(found.rows))
        if not grid.separated and not any(filled_width(row[1::2]) for row in grid.rows):
            yield from grid_drafts(grid, notes, hints)
            return
    yield from exact_drafts(grid.cut(range(len(grid.rows)), range(max(grid.cols, 1))), notes, hints)


def _scan(code: str) -> list[_Found]:
    found: list[_Found] = []
    # Each open bracket with the leaves directly inside it. The first stands for the whole text.
    stack: list[tuple[int, list[tuple[Line, re.Match[str]]]]] = [(0, [])]
    line, counted, subscript_end = 1, 0, -1
    for token in re.finditer(_TOKEN, code):
        at = token.start()
        if token.lastgroup == "open":
            stack.append((at, []))
            if len(stack) > MAX_NESTING:
                raise InputError("reading.too_deep", line=line_at(code, at), limit=MAX_NESTING)
        elif token.lastgroup == "close" and len(stack) > 1:
            start, leaves = stack.pop()
            found += _gather(code, leaves, (start, token.end()))
        elif token.lastgroup == "leaf" and token["leaf"].strip():
            follows_name = at == subscript_end or code[at - 1 : at].isalnum()
            if follows_name and code[at] != "{" and code[at + 1] not in "'\"":
                subscript_end = token.end()
                continue
            line, counted = line + code.count("\n", counted, at), at
            stack[-1][1].append((Line(line, token["leaf"]), token))
    for start, leaves in stack[1:]:
        if any(len(one.rows) > 1 for one in _gather(code, leaves, None)):
            raise InputError("reading.unclosed", line=line_at(code, start))
    return found + _gather(code, stack[0][1], None)


def _gather(
    code: str, leaves: list[tuple[Line, re.Match[str]]], span: tuple[int, int] | None
) -> list[_Found]:
    """The grids among the leaves of one pair of brackets, or of none if `span` is None."""
    plain = [(leaf, token) for leaf, token in leaves if re.match(_VALUES, leaf.text)]
    if not plain:
        return []
    start, end = leaves[0][1].start(), leaves[-1][1].end()
    # Rows follow one another with no statement, key or loose value between them.
    between = [code[a.end() : b.start()] for (_, a), (_, b) in pairwise(leaves)]
    between += [code[span[0] + 1 : start], code[end : span[1] - 1]] if span else []
    in_a_row = all(
        re.fullmatch(r"[\s,;]*+(?:new \w+ ?\[\]\s*+|vec!|list)?", text) for text in between
    )
    first = _whole(code, *plain[0])
    each_a_grid = first and (len(leaves) == 1 or first.quoted or not span)
    if each_a_grid or not in_a_row or 2 * len(plain) <= len(leaves):
        return [one for leaf, token in plain if (one := _whole(code, leaf, token))]
    rows = [leaf for leaf, _ in leaves]
    strings = [re.fullmatch(rf"\s*+({_STRING})[\s,]*+", leaf.text) for leaf in rows]
    if all(strings):
        inside = [Line(leaf.number, leaf.text.strip(", \t\n")[1:-1]) for leaf in rows]
        return [_Found(inside, start, end, quoted=True)]
    if code[start] == "{":
        rows = _with_zeros(rows)
    grid = _Found(rows, start, end)
    return [grid] if span or grid.is_wide else []


def _with_zeros(rows: list[Line]) -> list[Line]:
    """In C, `{0}` is a whole row of them."""
    others = [row.text for row in rows if row.text.strip() != "0"]
    if len(others) in (0, len(rows)):
        return rows
    check_cells(len(rows), width := len(_values(others[0])))
    return [row._replace(text="0," * width) if row.text.strip() == "0" else row for row in rows]


def _whole(code: str, leaf: Line, token: re.Match[str]) -> _Found | None:
    """A leaf that is a grid by itself: a list of strings, or values with no inner brackets."""
    line, text = leaf
    first = re.match(rf"\s*+({_STRING})", text)
    if first and len(first[1]) > 3 and not has_words(first[1]):
        rows = [
            Line(number, string[1:-1].removesuffix("\\n"))
            for number, part in numbered(text, line)
            for string in re.findall(_STRING, part)
        ]
        return _Found(rows, *token.span(), quoted=True) if len(rows) > 1 else None
    rows = [
        Line(number, row)
        for number, part in numbered(text, line)
        for row in part.split(";")
        if row.strip(", \t")
    ]
    before = code[max(0, token.start() - 40) : token.start()]
    if declared := re.search(r"\[(\d{1,5})\]\s*\[(\d{1,5})\]\s*=?\s*$", before):
        height, width = int(declared[1]), int(declared[2])
        if len(rows) != height and len(values := _values(text, quotes=True)) == height * width:
            cut = range(0, len(values), width)
            return _Found(
                [Line(line, ",".join(values[at : at + width])) for at in cut], *token.span()
            )
    is_grid = len(rows) > 1 and len(_values(rows[0].text[:200])) > 1
    return _Found(rows, *token.span()) if is_grid else None


def _values(text: str, quotes: bool = False) -> list[str]:
    if "'" in text or '"' in text:
        values: list[str] = re.findall(rf"{_STRING}|[^\s,;]+", text)
        return (
            values if quotes else [value[1:-1] if value[0] in "'\"" else value for value in values]
        )
    return text.replace(",", " ").split(None, MAX_CELLS)
