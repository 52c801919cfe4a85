"""The screen as a student reads it, from nothing but the places of what was drawn."""

import re

from tests.teaching.seen import Window

RULER_REACH = 40
BUTTONS = ("First difference", "Try backtracking")


def inside(box, x, y):
    left, top, right, bottom = box
    return left <= x < right and top <= y < bottom


def middle(box):
    left, top, right, bottom = box
    return (left + right) / 2, (top + bottom) / 2


def in_rows(texts):
    """Lines from the top down, each a list of its texts from left to right."""
    rows = []
    for text, x, y in sorted(texts, key=lambda each: each[2]):
        if not rows or y - rows[-1][0] > 4:
            rows.append((y, []))
        rows[-1][1].append((x, text))
    return [[text for _, text in sorted(row)] for _, row in rows]


def grid(drawing):
    """Numerals by cell, from a drawing in which `.` and `#` have none."""
    return {
        (row, col): text
        for row, line in enumerate(drawing.strip().splitlines())
        for col, text in enumerate(line.split())
        if text not in ".#"
    }


ARROWS = {
    (-1, 0): "↑",
    (1, 0): "↓",
    (0, -1): "←",
    (0, 1): "→",
    (-1, -1): "↖",
    (-1, 1): "↗",
    (1, -1): "↙",
    (1, 1): "↘",
}


class Screen:
    def __init__(self, maze, *arguments):
        self.window = Window(maze, *arguments)
        self.drawn = self.window.drawn()

    def press(self, *keys):
        self.window.press(*keys)
        self.drawn = self.window.drawn()
        return self

    def step(self, count=1):
        return self.press(*["right"] * count)

    def _within(self, box):
        return [(text, x, y) for text, x, y in self.drawn.texts if inside(box, x, y)]

    def _by_cell(self, side, central):
        found = {}
        for cell, box in self.drawn.mazes[side].items():
            (x, y), near = middle(box), (box[2] - box[0]) / 8
            for text, text_x, text_y in self._within(box):
                if (max(abs(text_x - x), abs(text_y - y)) < near) == central:
                    found.setdefault(cell, []).append(text)
        return found

    def numerals(self, side=0):
        """What is written in the middle of each cell, but for the letters S and G."""
        found = self._by_cell(side, central=True).items()
        return {cell: " ".join(texts) for cell, texts in found if texts not in (["S"], ["G"])}

    def corners(self):
        """What is written in a cell, away from its middle."""
        return {cell: " ".join(texts) for cell, texts in self._by_cell(0, central=False).items()}

    def arrows(self, side=0):
        """An arrow stands at the edge of its cell, on the side that it points to."""
        found = {}
        for x, y, down, right in self.drawn.arrows:
            for cell, box in self.drawn.mazes[side].items():
                back = (box[2] - box[0]) * 0.45
                center_x, center_y = middle(box)
                if inside(box, x - right * back, y - down * back):
                    assert abs(x - right * back - center_x) < back / 3, "an arrow is out of place"
                    assert abs(y - down * back - center_y) < back / 3, "an arrow is out of place"
                    found[cell] = found.get(cell, "") + ARROWS[down, right]
        return found

    def rulers(self, side=0):
        """The texts beside each row, and those above each column."""
        cells = self.drawn.mazes[side]
        rows = [(a - RULER_REACH, b, a, d) for (_, col), (a, b, _, d) in cells.items() if col == 0]
        cols = [(a, b - 26, c, b) for (row, _), (a, b, c, _) in cells.items() if row == 0]
        return tuple(
            [" ".join(text for text, _, _ in self._within(box)) for box in boxes]
            for boxes in (rows, cols)
        )

    def _side_cards(self):
        maze = middle(self.drawn.mazes[0][0, 0])
        cards = [card for card in self.drawn.cards if not inside(card, *maze)]
        return sorted(cards, key=lambda card: card[1])

    def panel(self):
        """Every line of the panel: the heading, the entries with their notes, and the footer."""
        return in_rows(self._within(self._side_cards()[0]))

    def entries(self):
        return self.panel()[1:-1]

    def lit(self):
        """The lit lines of pseudocode, without their indentation."""
        left, _, right, _ = card = self._side_cards()[1]
        marks = [box for box in self.drawn.highlights if inside(card, *middle(box))]
        texts = [each for box in marks for each in self._within((left, box[1], right, box[3]))]
        return " ".join("".join(row).strip() for row in in_rows(texts))

    def verdict(self):
        """The words of a look, and the cell that its ring is on."""
        words = [text for text, _, _ in self.drawn.texts if text[:2] in ("✓ ", "✗ ")]
        cells = [cell for cell, box in self.drawn.mazes[0].items() if box in self.drawn.rings]
        return (*words, *(cells or [None])) if words else None

    def tree_edges(self):
        """(upper node, lower node) for each line of the tree."""
        card = self._side_cards()[0]

        def node(x, y):
            return " ".join(text for text, _, _ in self._within((x - 3, y - 3, x + 3, y + 3)))

        lines = [sorted(line, key=lambda end: end[1]) for line in self.drawn.lines]
        return sorted((node(*a), node(*b)) for a, b in lines if inside(card, *a))

    def _below_cards(self):
        """The texts of the legend and the sentence, and the row of the bottom bar."""
        top = max(card[3] for card in self.drawn.cards)
        below = [each for each in self.drawn.texts if each[2] > top]
        lowest = max(y for _, _, y in below)
        return [each for each in below if each[2] < lowest - 10], in_rows(below)[-1]

    def sentence(self):
        rows = in_rows([each for each in self._below_cards()[0] if each in self.drawn.bold])
        return " ".join(text for row in rows for text in row if text not in BUTTONS)

    def legend(self):
        rows = in_rows([each for each in self._below_cards()[0] if each not in self.drawn.bold])
        return [text for row in rows for text in row]

    def count(self):
        """What is written at the end of the timeline."""
        _, bar = self._below_cards()
        return " ".join(text for text in bar if re.search("Step [0-9]|expanded|^End$", text))

    def _card_of(self, side):
        cells = self.drawn.mazes[side]
        return next(card for card in self.drawn.cards if inside(card, *middle(cells[0, 0])))

    def _under_maze(self, side):
        cells, (left, _, right, bottom) = self.drawn.mazes[side], self._card_of(side)
        return in_rows(self._within((left, cells[max(cells)][3], right, bottom)))

    def heading(self, side):
        return in_rows(self._within(self._card_of(side)))[0]

    def figures(self, side):
        """They stand in a column beside the maze, or in a row above it."""
        cells, card = self.drawn.mazes[side], self._card_of(side)
        (left, top, _, _), (_, _, right, bottom) = cells[0, 0], cells[max(cells)]
        beside = (
            (card[0], top, left - RULER_REACH, bottom) if side else (right, top, card[2], bottom)
        )
        if rows := in_rows(self._within(beside)):
            return dict(rows)
        _, values, heads, *_ = in_rows(self._within(card))
        return dict(zip(heads, values, strict=True))

    def strips(self, side):
        """The rows that show a compared search's frontier."""
        return [row for row in self._under_maze(side) if row[0].endswith(":")]

    def side_sentence(self, side):
        rows = self._under_maze(side)
        after = rows.index(self.strips(side)[-1]) + 1
        return " ".join(text for row in rows[after:] for text in row)
