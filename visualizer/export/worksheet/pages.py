"""The printed pages: vector, in black and white, with text that can be selected."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from solvers import Cell, Maze
from visualizer.export.worksheet.exercises import Exercise
from visualizer.export.worksheet.instructions import instructions
from visualizer.export.worksheet.questions import Question, questions
from visualizer.mazes.layout import Layout
from visualizer.painters.letters import Letters
from visualizer.painters.pdf import Pdf, PdfPainter
from visualizer.text import notation, say
from visualizer.text.cells import use_notation
from visualizer.views.board import COST_IN_CORNER, draw_board
from visualizer.views.canvas import Canvas
from visualizer.views.painter import Face
from visualizer.views.scene import Scene
from visualizer.views.theme import PRINT
from visualizer.views.typeset import wrap

_MARGIN, _MAZE, _WIDE_MAZE, _KEY_MAZE = 18, 78, 110, 46
_GAP, _KEY_ROW, _CONTINUED = 2.5, 4.4, 8
_TABLE_COLUMNS = 13
_INDENT = 2
"""For each space before a line of pseudocode."""
_BASELINE = 0.3
"""How far the baseline is below the middle of a line, as a share of the text's size."""
_FINE = 10
"""Text is measured in whole units, of which this many make a point."""
_WORDS_AT_ONCE = 100
"""`wrap` drops the end of a very long text."""
# In points, and the height of a line for each point.
_TEXT, _SMALL_TEXT, _TABLE_TEXT, _LEADING = 10.5, 9.5, 8, 0.48
# In pixels: the room for the rulers, for a cell, and for each digit of a cost.
_RULERS, _LEAST_CELL, _DIGIT = 40, 30, 11
_LARGEST_PIXEL, _LARGEST_CELL = 0.2, 13


class Ruling(NamedTuple):
    """The room to write in."""

    line: float
    cells_a_line: int
    table_row: float

    def bands(self, question: Question) -> tuple[int, float]:
        """How many lines or strips of table a question gets, and the height of one."""
        if question.table:
            return ceil(question.room / _TABLE_COLUMNS), len(question.table) * self.table_row + _GAP
        return ceil(question.room / self.cells_a_line), self.line


_RULINGS = (Ruling(8.5, 9, 8), Ruling(7.5, 11, 7), Ruling(6.5, 13, 6), Ruling(6, 15, 5.2))
"""Roomiest first."""


class Pages:
    """Lengths are in millimeters."""

    def __init__(self, paper: str) -> None:
        self.pdf = pdf = Pdf("mm", paper, Letters())
        pdf.set_margins(_MARGIN, 15)
        pdf.set_auto_page_break(True, 13)
        pdf.set_title(say("worksheet.title"))
        self._continued = ""
        """The heading of a further page."""

    def sheet(self, number: int, task: Exercise) -> None:
        pdf, maze = self.pdf, task.maze
        use_notation(notation().on(maze.plan))
        self._continued = say("worksheet.continued", number=number)
        pdf.add_page()
        self._write(say("worksheet.heading", number=number), 17, "bold", after=3)
        self._write(say("worksheet.name"), after=3)
        wide = maze.cols > 10
        page, top = pdf.page, pdf.y
        right, bottom = self._maze(maze, *((pdf.epw, _WIDE_MAZE) if wide else (_MAZE, _MAZE)))
        pdf.set_y(bottom + _GAP if wide else top + _GAP)
        for paragraph in instructions(task):
            self._indent(right + 6 if pdf.page == page and pdf.y < bottom else _MARGIN)
            self._write(paragraph, _SMALL_TEXT)
        self._indent(_MARGIN)
        pdf.set_y(max(pdf.y, bottom if pdf.page == page else 0) + _GAP)
        asked = questions(task)
        ruling = min(_RULINGS, key=lambda ruling: self._page_breaks(asked, ruling))
        for question in asked:
            self._ask(question, ruling)

    def start_keys(self, seed: int | None) -> None:
        self._continued = say("worksheet.keys")
        self.pdf.add_page()
        self._write(
            say("worksheet.keys" if seed is None else "worksheet.keys_seed", seed=seed),
            17,
            "bold",
            3,
        )

    def key(self, number: int, task: Exercise) -> None:
        pdf, indent = self.pdf, _MARGIN + _KEY_MAZE + 6
        use_notation(notation().on(task.maze.plan))
        self._indent(indent)
        answers = [(each.answer, self._strips(each.table)) for each in questions(task)]
        height = sum(
            self._height(text, _SMALL_TEXT) + 1.5 + sum(len(s) * _KEY_ROW + 1.5 for s in strips)
            for text, strips in answers
        )
        self._indent(_MARGIN)
        if number > 1:  # The first stays under the heading, however long it is.
            self._keep(max(height, _KEY_MAZE) + 8)
        self._write(say("worksheet.key", number=number), 12, "bold")
        page, top = pdf.page, pdf.y
        _, bottom = self._maze(task.maze, _KEY_MAZE, _KEY_MAZE, task.paths[0].path)
        pdf.set_y(top)
        self._indent(indent)
        for text, strips in answers:
            self._write(text, _SMALL_TEXT, after=1.5)
            for strip in strips:
                self._strip(strip, _KEY_ROW)
                pdf.ln(1.5)
        self._indent(_MARGIN)
        pdf.set_y(max(pdf.y, bottom if pdf.page == page else 0) + 5)

    def _page_breaks(self, asked: Sequence[Question], ruling: Ruling) -> int:
        """How many there would be, if the questions began here."""
        pdf, breaks = self.pdf, 0
        left = pdf.page_break_trigger - pdf.y
        for question in asked:
            for height in self._pieces(question, ruling):
                if height > left:
                    breaks, left = breaks + 1, pdf.eph - _CONTINUED
                left -= height
            left -= _GAP
        return breaks

    def _pieces(self, question: Question, ruling: Ruling) -> list[float]:
        """The heights that stay together: the whole question, unless no page could hold it."""
        count, band = ruling.bands(question)
        pieces = [self._height(question.ask, _TEXT, "bold") + band, *[band] * (count - 1)]
        return [sum(pieces)] if sum(pieces) <= self.pdf.eph - _CONTINUED else pieces

    def _ask(self, question: Question, ruling: Ruling) -> None:
        pdf, (count, band) = self.pdf, ruling.bands(question)
        self._keep(self._pieces(question, ruling)[0])
        self._write(question.ask, face="bold", after=0)
        for _ in range(count):
            self._keep(band)
            if question.table:
                pdf.ln(_GAP)
                self._strip(
                    [[row[0]] + [""] * _TABLE_COLUMNS for row in question.table], ruling.table_row
                )
            else:
                pdf.ln(band)
                self._line(_MARGIN, pdf.y, _MARGIN + pdf.epw, pdf.y)
        pdf.ln(_GAP)

    def _strips(self, table: Sequence[Sequence[str]]) -> list[list[list[str]]]:
        """A filled table, cut into strips as wide as the text."""
        if not table:
            return []
        widest = max(self._width(text, _TABLE_TEXT, "regular") for row in table for text in row)
        columns = min(_TABLE_COLUMNS, int(self.pdf.epw / (widest + 1.5)) - 1)
        return [
            [[row[0], *[*row[at:], *[""] * columns][:columns]] for row in table]
            for at in range(1, len(table[0]), columns)
        ]

    def _strip(self, rows: Sequence[Sequence[str]], height: float) -> None:
        pdf = self.pdf
        self._keep(len(rows) * height)
        left, top, width = pdf.l_margin, pdf.y, pdf.epw / len(rows[0])
        for at in range(len(rows) + 1):
            self._line(left, top + at * height, left + pdf.epw, top + at * height)
        for at in range(len(rows[0]) + 1):
            self._line(left + at * width, top, left + at * width, top + len(rows) * height)
        for row in rows:
            for column, text in enumerate(row):
                spare = width - self._width(text, _TABLE_TEXT, "regular")
                self._text(text, left + column * width + spare / 2, height, _TABLE_TEXT, "regular")
            pdf.ln(height)

    def _line(self, *ends: float) -> None:
        self.pdf.set_draw_color(120)
        self.pdf.set_line_width(0.15)
        self.pdf.line(*ends)

    def _indent(self, margin: float) -> None:
        self.pdf.set_left_margin(margin)
        self.pdf.set_x(margin)

    def _keep(self, height: float) -> None:
        """Turn the page, unless this much is left of it."""
        pdf = self.pdf
        if pdf.will_page_break(height):
            pdf.add_page()
            right = pdf.w - pdf.r_margin - pdf.c_margin
            left = right - self._width(self._continued, _SMALL_TEXT, "regular")
            self._text(self._continued, left, _CONTINUED, _SMALL_TEXT, "regular")
            pdf.ln(_CONTINUED)

    def _width(self, text: str, size: float, face: Face) -> float:
        return PdfPainter.measure(text, round(size * _FINE), face) / _FINE / self.pdf.k

    def _text(self, text: str, left: float, height: float, size: float, face: Face) -> None:
        """One line, in the middle of a band of this height below the current place."""
        pdf = self.pdf
        pdf.line_of_text(text, left, pdf.y + height / 2 + _BASELINE * size / pdf.k, size, face)

    def _lines(self, text: str, size: float, face: Face, indent: float = 0) -> list[str]:
        pdf, words = self.pdf, text.split()
        room = int((pdf.epw - 2 * pdf.c_margin - indent) * pdf.k * _FINE)
        lines: list[str] = []
        for at in range(0, len(words), _WORDS_AT_ONCE):
            part = " ".join(lines[-1:] + words[at : at + _WORDS_AT_ONCE])
            lines[-1:] = wrap(PdfPainter.measure, part, room, round(size * _FINE), face)
        return lines

    def _height(self, text: str, size: float, face: Face = "regular") -> float:
        return len(self._lines(text, size, face)) * size * _LEADING

    def _write(
        self, text: str, size: float = _TEXT, face: Face = "regular", after: float = 1
    ) -> None:
        """Each line of `text` is a paragraph, and its leading spaces indent it."""
        pdf, height = self.pdf, size * _LEADING
        for paragraph in text.split("\n"):
            indent = (len(paragraph) - len(paragraph.lstrip(" "))) * _INDENT
            for line in self._lines(paragraph, size, face, indent):
                self._keep(height)
                self._text(line, pdf.l_margin + pdf.c_margin + indent, height, size, face)
                pdf.ln(height)
        pdf.ln(after)

    def _maze(
        self, maze: Maze, width: float, height: float, path: Sequence[Cell] = ()
    ) -> tuple[float, float]:
        """Draw at the current place. Returns the right and bottom edges."""
        pdf, sides = self.pdf, ((width, maze.cols), (height, maze.rows))
        least = _least_cell(maze)
        needed = (room / (count * least + _RULERS) for room, count in sides)
        pixel = min(_LARGEST_PIXEL, *needed)
        fitting = ((room / pixel - _RULERS) / count for room, count in sides)
        cell = max(round(min(_LARGEST_CELL / pixel, *fitting)), least)
        size = maze.cols * cell + _RULERS, maze.rows * cell + _RULERS
        canvas = Canvas(PdfPainter(pdf, size, (pdf.x, pdf.y), pixel), PRINT, scale=1)
        draw_board(canvas, canvas.rect, Scene("", Layout.of(maze), answer=path), None)
        return pdf.x + size[0] * pixel, pdf.y + size[1] * pixel


def _least_cell(maze: Maze) -> int:
    """In pixels, so that every cost and letter is drawn whole."""
    costs = maze.plan.cost_table()
    on_an_end = any(costs[maze.index(end)] > 1 for end in (maze.start, *maze.goals))
    crowded = on_an_end or notation().lettered
    return max(COST_IN_CORNER if crowded else _LEAST_CELL, len(str(max(costs))) * _DIGIT + 4)
