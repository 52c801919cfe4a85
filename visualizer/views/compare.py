"""The two sides of a comparison: each one's title, figures, maze, frontier and sentence."""

from collections.abc import Sequence

from visualizer.text.narration import CodeLine, label, pseudocode
from visualizer.views.board import board_height, board_size, cell_size, draw_board, spare_height
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.code import draw_code_line
from visualizer.views.difference import deciding, figures
from visualizer.views.geometry import Rect
from visualizer.views.legend import numerals_mean
from visualizer.views.scene import Pane, Scene
from visualizer.views.scoreboard import draw_figure_column, draw_figure_row
from visualizer.views.stacking import READABLE_CELL
from visualizer.views.strips import draw_strip, strip_names

_TITLE, _STRIP, _FULL_SENTENCE = 28, 30, 62
_FIGURES, _BESIDE = 42, 172
"""The height of the figures above a maze, and their width beside it."""
_MOST_BESIDE = 260
_GOOD_CELL = 38
"""On a tall stage, the last rows give way to cells of this size."""
_COMMANDS = "algorithms", "rival"


def draw_sides(canvas: Canvas, cards: Sequence[Rect], scene: Scene) -> None:
    """Both have the same rows, so that their mazes are the same size. Where the mazes would get
    too small, the rows' text shrinks to the usual size, and then the last rows are left out.
    """

    plan = scene.layout.plan

    def inside(card: Rect) -> Rect:
        return canvas.inset(card, 10, 5)

    def left_over(rows: dict[str, float], tall_cell: int = _GOOD_CELL) -> int:
        area = inside(cards[0])
        if canvas.tall:
            spare = area.h - canvas.px(board_height(canvas, area.w, plan, tall_cell))
        else:
            spare = spare_height(canvas, area, plan)
        return spare - sum(map(canvas.px, (_TITLE, *rows.values())))

    def wanted() -> dict[str, float]:
        return _rows(canvas, inside(cards[0]), scene)

    with canvas.giving_way(lambda: left_over(wanted()) >= 0):
        rows = wanted()
        # A tall stage keeps the faulty line, and also the strips or in the end the figures.
        fewest = canvas.either(1, 1 + ("fault" in rows) + ("beside" in rows))
        while len(rows) > fewest and left_over(rows) < 0:
            rows.popitem()
        if canvas.tall and "strips" in rows:
            without = {name: height for name, height in rows.items() if name != "strips"}
            if left_over(rows, READABLE_CELL) < 0 <= left_over(without, READABLE_CELL):
                rows = without  # The numerals matter more.
        if "sentence" in rows:
            more = left_over(rows) // canvas.scale
            rows["sentence"] = min(rows["sentence"] + more, canvas.either(_FULL_SENTENCE, 42))
        for card in cards:
            canvas.card(card)
        for card, pane, command in zip(cards, scene.drawn_panes, _COMMANDS, strict=True):
            _side(canvas, inside(card), scene, pane, rows, command)


def _has_room_beside(canvas: Canvas, area: Rect, scene: Scene, others: float) -> bool:
    """Whether the maze reads as well with the figures beside it as with them above.

    `others` is the height of the rows besides the title and one strip.
    """
    area = area.copy()
    canvas.cut(area, "top", others)
    beside, above, plan = area.copy(), area.copy(), scene.layout.plan
    canvas.cut(beside, "top", _TITLE + _STRIP)
    canvas.cut(beside, "right", _BESIDE)
    size = cell_size(canvas, beside, plan)
    # The strips are given up for the sake of the numerals, but for no less.
    canvas.cut(above, "top", _TITLE + _FIGURES + _STRIP * (size >= canvas.px(READABLE_CELL)))
    has_short_figures = plan.rows * plan.cols < 1000
    return has_short_figures and size >= cell_size(canvas, above, plan)


def _faults(pane: Pane) -> list[CodeLine]:
    return [line for line in pseudocode(pane.run.algorithm) if line.faulty]


def _rows(canvas: Canvas, area: Rect, scene: Scene) -> dict[str, float]:
    """The height of each row besides the title, the most needed first."""
    panes, rows = scene.panes, dict[str, float]()
    if scene.code and any(map(_faults, panes)):
        rows["fault"] = 28
    strips = {"strips": _STRIP * max(len(strip_names(run)) for run, _ in panes)}
    has_ended = canvas.tall and all(snapshot.event.ends for _, snapshot in panes)
    others = strips["strips"] - _STRIP + rows.get("fault", 0) + (0 if scene.in_lesson else 42)
    if _has_room_beside(canvas, area, scene, canvas.either(others, 0)):
        rows |= {"beside": 0} | strips
    else:
        rows |= {"figures": _FIGURES} | strips if has_ended else strips | {"figures": _FIGURES}
    headings = (
        canvas.width(label(pane.run.algorithm, "title"), 21, "bold")
        + canvas.width(numerals_mean(scene, pane), SMALLEST_TEXT)
        for pane in panes
    )
    if canvas.px(max(headings) + 16) > area.w:
        rows["numerals"] = 22
    # A lesson has one voice.
    return rows if scene.in_lesson else rows | {"sentence": 42}


def _side(
    canvas: Canvas, area: Rect, scene: Scene, pane: Pane, rows: dict[str, float], command: str
) -> None:
    theme, algorithm = canvas.theme, pane.run.algorithm
    ink = theme.bad if algorithm.is_mistake else theme.ink
    heading = canvas.cut(area, "top", _TITLE)
    title = canvas.text(label(algorithm, "title"), heading, 21, ink, "bold")
    canvas.spot(title, command)
    # The figures stand above the maze, as notices rise from the bottom.
    if row := canvas.cut(area, "top", rows.get("figures", 0)):
        draw_figure_row(canvas, row, figures(pane), deciding(scene.drawn_panes))
    if row := canvas.cut(area, "bottom", rows.get("sentence", 0)):
        words = scene.sentence(scene.panes[_COMMANDS.index(command)])
        fits = not canvas.tall or canvas.px(canvas.height(words, row.w, SMALLEST_TEXT)) <= row.h
        if fits and not scene.words_wait:
            canvas.paragraph(words, row, 19)
    if row := canvas.cut(area, "bottom", rows.get("fault", 0)):
        for line in _faults(pane):
            line = line._replace(text=line.text.strip())
            draw_code_line(canvas, canvas.inset(row, 0, 1), line, False, 17)
    strips = canvas.cut(area, "bottom", rows.get("strips", 0))
    below = canvas.cut(area, "bottom", rows.get("numerals", 0))
    if "beside" in rows:
        # On a wide stage, the two columns of figures face each other.
        outer, inner = (
            ("left", "right") if canvas.tall or command == _COMMANDS[0] else ("right", "left")
        )
        unused = (area.w - board_size(canvas, area, scene.layout.plan)[0]) / canvas.scale - 1
        width = canvas.either(min(max(unused, _BESIDE), _MOST_BESIDE), _BESIDE)
        column = canvas.inset(canvas.cut(area, inner, width), 0, 3)
        canvas.cut(column, outer, 10)
        draw_figure_column(canvas, column, figures(pane), deciding(scene.drawn_panes))
    draw_board(canvas, area, scene, pane)
    for name in strip_names(pane.run) if strips else ():
        draw_strip(canvas, canvas.cut(strips, "top", _STRIP), scene, pane, name)
    meaning = numerals_mean(scene, pane, canvas.numeral_lines)
    if below:
        canvas.text(meaning, below, SMALLEST_TEXT, theme.soft)
    elif title.w + canvas.px(canvas.width(meaning, SMALLEST_TEXT) + 8) <= heading.w:
        canvas.text(meaning, heading, SMALLEST_TEXT, theme.soft, anchor="midright")
