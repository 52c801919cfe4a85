"""The middle of the screen: the maze or mazes, the side panels and the sentence."""

from __future__ import annotations

from collections.abc import Callable

from visualizer.text import say
from visualizer.text.narration import pseudocode
from visualizer.views import side_by_side, stacking
from visualizer.views.arrays import draw_queue_array
from visualizer.views.board import draw_board
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.chips import Put, draw_panel
from visualizer.views.code import code_width, draw_code, draw_lit_line
from visualizer.views.compare import draw_sides
from visualizer.views.difference import difference
from visualizer.views.frontier import FrontierPanel
from visualizer.views.geometry import Rect
from visualizer.views.legend import draw_legend, legend_height
from visualizer.views.listing import draw_listing
from visualizer.views.program.panels import draw_panels, draw_tabs
from visualizer.views.program.pointers import OUTSIDE
from visualizer.views.scene import Pane, Scene
from visualizer.views.side_by_side import padded
from visualizer.views.theme import Color
from visualizer.views.toolbox import LOW_TOOLBOX
from visualizer.views.tree import draw_tree

BARS = 40, 42
"""The heights of the top and bottom bars, each of one row."""
_LEAST_FRONTIER = 140
_TALL_SENTENCE = 88
_LEAST_TALL_STAGE = 425, 560
"""Enlarged text gives way below this width or height."""
_TIGHT_PITCH, _USUAL_PITCH, _WIDEST_PITCH = 20, 26, 40
_FRONTIER_FRAME, _FRONTIER_ROW = 90, 30


def margins(canvas: Canvas, bars: tuple[int, int] = BARS) -> tuple[Rect, Rect, Rect]:
    """Clear the canvas, and divide it into the top bar, the stage and the bottom bar."""
    canvas.painter.box(canvas.rect, canvas.theme.page)
    with canvas.modest(), canvas.usual():
        area = canvas.inset(canvas.rect, *canvas.either((12, 6), (7, 7)))
        top, bottom = canvas.cut(area, "top", bars[0]), canvas.cut(area, "bottom", bars[1])
        canvas.cut(area, "top", _gap(canvas))
    return top, area, bottom


def _gap(canvas: Canvas) -> int:
    return canvas.either(side_by_side.GAP, stacking.GAP)


def draw_stage(
    canvas: Canvas, area: Rect, scene: Scene, side: Callable[[Rect], None] | None = None
) -> Rect:
    """`side` draws in place of the side panels. Returns the row that is left for the sentence."""
    area, compares = area.copy(), len(scene.panes) > 1 and not side
    with canvas.modest() if compares else canvas.usual():
        words = canvas.cut(area, "bottom", canvas.either(46 if compares else 56, _TALL_SENTENCE))
    draw_panes(canvas, area, scene, side)
    return words


def draw_panes(
    canvas: Canvas, area: Rect, scene: Scene, side: Callable[[Rect], None] | None = None
) -> None:
    """The stage without its sentence."""

    def fits() -> bool:
        wide, high = map(canvas.px, _LEAST_TALL_STAGE)
        return not canvas.tall or (area.w >= wide and area.h >= high)

    pane = next(iter(scene.drawn_panes), None)
    with canvas.giving_way(fits):
        if side or not pane:
            _beside_tools(canvas, area.copy(), scene, pane, side)
        elif len(scene.panes) > 1:
            with canvas.usual():
                draw_sides(canvas, _halves(canvas, area.copy()), scene)
        elif canvas.tall:
            _tall(canvas, area.copy(), scene, pane)
        else:
            _wide(canvas, area, scene, pane)


def _halves(canvas: Canvas, area: Rect) -> tuple[Rect, Rect]:
    edge, length = canvas.either(("left", area.w), ("top", area.h))
    first = canvas.cut(area, edge, (length / canvas.scale - _gap(canvas)) / 2)
    canvas.cut(area, edge, _gap(canvas))
    return first, Rect(area.x, area.y, first.w, first.h)


def _beside_tools(
    canvas: Canvas, area: Rect, scene: Scene, pane: Pane | None, side: Callable[[Rect], None] | None
) -> None:
    """The maze with the editor's tools, or alone while it has no search."""
    if side:
        edge, width = canvas.either("right", "bottom"), min(400, area.w / canvas.scale * 0.42)
        side(canvas.cut(area, edge, canvas.either(width, LOW_TOOLBOX)))
        canvas.cut(area, edge, _gap(canvas))
    canvas.card(area)
    with canvas.usual():
        board = padded(canvas, area)
        has_legend = pane and not canvas.tall and not scene.program
        height = legend_height(canvas, board.w, scene, pane) if pane and has_legend else 0
        legend = canvas.cut(board, "bottom", height / canvas.scale)
        draw_board(canvas, board, scene, pane)
        if pane and has_legend:
            draw_legend(canvas, canvas.inset(legend, 8, 0), scene, pane)


def _wide(canvas: Canvas, area: Rect, scene: Scene, pane: Pane) -> None:
    """Larger text takes no room from the maze. The panels' type fills the room that they have."""
    with canvas.usual():
        parts = side_by_side.arrange(canvas, area, scene, pane)
        canvas.card(parts.card)
        board, foot = _inside(canvas, parts.card, scene, pane)
        if program := scene.program:
            draw_tabs(canvas, canvas.inset(foot, 8, 0), program, scene.pick_array)
        draw_board(canvas, board, scene, pane)
    if not program:
        draw_legend(canvas, parts.legend, scene, pane)
    # A listing scrolls, so its type can be larger with nothing lost.
    with canvas.modest() if program or scene.has_listing or scene.tree else canvas.usual():
        if parts.is_strip:
            _strip(canvas, parts.panels, scene, pane)
        else:
            _panels(canvas, parts.panels, scene, pane)


def _tall(canvas: Canvas, area: Rect, scene: Scene, pane: Pane) -> None:
    board, _ = _inside(canvas, area, scene, pane)
    canvas.cut(board, "bottom", stacking.GAP)
    shares = stacking.share_height(canvas, board, scene, pane)
    column = canvas.cut(area, "bottom", shares.panels)
    canvas.cut(area, "bottom", stacking.GAP)
    canvas.card(area)
    board, foot = _inside(canvas, area, scene, pane)
    legend = canvas.cut(board, "bottom", shares.legend)
    draw_board(canvas, board, scene, pane)
    if program := scene.program:
        draw_tabs(canvas, foot, program, scene.pick_array)
    else:
        if warning := scene.caveat(pane):
            canvas.phrase(warning, foot, SMALLEST_TEXT, canvas.theme.bad)
        draw_legend(canvas, legend, scene, pane)
    _panels(canvas, column, scene, pane)


def _inside(canvas: Canvas, card: Rect, scene: Scene, pane: Pane) -> tuple[Rect, Rect]:
    """The room for the maze, and below it that for a program's tabs or a tall stage's warning."""
    area = padded(canvas, card)
    if scene.program:
        foot = canvas.cut(area, "bottom", 32)
        for side in ("right", "bottom"):
            canvas.cut(area, side, OUTSIDE)
        return area, foot
    warning = scene.caveat(pane) if canvas.tall else ""
    return area, canvas.cut(area, "bottom", canvas.height(warning, area.w, SMALLEST_TEXT))


def _shows_code(scene: Scene, pane: Pane) -> bool:
    """To predict the next cell from a heap, the class needs all the room for it."""
    algorithm = pane.run.algorithm
    is_asked = scene.quiz and algorithm.frontier.is_ranked
    return bool(scene.code and not is_asked and pseudocode(algorithm, pane.run.maze.rules))


def _frontier(canvas: Canvas, rect: Rect, scene: Scene, pane: Pane, is_strip: bool = False) -> None:
    def panel(canvas: Canvas, pane: Pane, put: Put) -> None:
        FrontierPanel(canvas, rect, pane, scene, put, is_strip).draw()

    draw_panel(canvas, scene, pane, panel)


def _strip(canvas: Canvas, strip: Rect, scene: Scene, pane: Pane) -> None:
    """The frontier in a row. Of the pseudocode, the current line stands at the heading's end."""
    _frontier(canvas, strip, scene, pane, is_strip=True)
    if _shows_code(scene, pane):
        heading = canvas.cut(canvas.inset(strip, 6, 4), "top", 23)
        draw_lit_line(canvas, canvas.cut(heading, "right", code_width(canvas, pane)), scene, pane)


def _panels(canvas: Canvas, column: Rect, scene: Scene, pane: Pane) -> None:
    if scene.tree:
        draw_tree(canvas, column, pane, scene)
        return
    if program := scene.program:
        draw_panels(canvas, column, program, pane.run.algorithm.name, scene.scrolled)
        return
    kind, height = pane.run.algorithm.frontier, column.h / canvas.scale
    if scene.has_listing:
        # To predict the next cell from a heap, the class needs to see more of it.
        share = 0.62 if scene.quiz and kind.is_ranked else 0.32
        wanted = max(height * share, canvas.either(_LEAST_FRONTIER, stacking.least_frontier(pane)))
        most = canvas.either(wanted, max(height - stacking.GAP - stacking.LEAST_LISTING, 0))
        upper = canvas.cut(column, "top", min(wanted, most))
        canvas.cut(column, "top", _gap(canvas))
        draw_listing(canvas, column, scene, pane)
        column = upper
    elif _shows_code(scene, pane):
        _pseudocode(canvas, column, scene, pane)
    if scene.array and kind.has_layers:
        draw_panel(
            canvas, scene, pane, lambda on, at, put: draw_queue_array(on, column, scene, at, put)
        )
    else:
        _frontier(canvas, column, scene, pane)


def _pseudocode(canvas: Canvas, column: Rect, scene: Scene, pane: Pane) -> None:
    """Takes its room off the bottom of `column`. An export's author hears of an obstacle apart."""
    if not scene.is_export and (cause := str(scene.obstacle or "")):
        height = canvas.height(cause, canvas.inset(column, 4, 0).w, SMALLEST_TEXT) + 4
        row = canvas.inset(canvas.cut(column, "bottom", height), 4, 0)
        canvas.paragraph(cause, row, SMALLEST_TEXT, canvas.theme.bad)
    lines, room = len(pseudocode(pane.run.algorithm, pane.run.maze.rules)), column.h / canvas.scale
    if canvas.tall:
        lines, height = stacking.code_share(room, lines, pane)
    else:
        # As high as its type can use at this width, in the room that the frontier can spare.
        by_width = 1.45 * 100 * column.w / canvas.scale / code_width(canvas, pane, 100)
        spare = min(room / 2, room - _FRONTIER_FRAME - _FRONTIER_ROW * pane.run.largest)
        least = min(max((room * 0.4 - 18) / lines, _TIGHT_PITCH), _USUAL_PITCH)
        height = lines * max(min(by_width, (spare - 18) / lines, _WIDEST_PITCH), least) + 18
    draw_code(canvas, canvas.cut(column, "bottom", height), scene, pane, lines)
    canvas.cut(column, "bottom", _gap(canvas))


def draw_sentence(canvas: Canvas, row: Rect, scene: Scene) -> None:
    place = canvas.inset(row, 4, canvas.either(1, 3))
    draw_words(canvas, place, scene, words_for(scene), canvas.either(25, 21))


def draw_words(canvas: Canvas, place: Rect, scene: Scene, words: str, size: int) -> None:
    """Larger text enlarges them as far as their place allows."""
    if not scene.words_wait:
        size = round(size * canvas.either(canvas.text_size, 1))
        with canvas.usual():
            canvas.paragraph(words, place, size, _sentence_color(canvas, scene), "bold")


def _sentence_color(canvas: Canvas, scene: Scene) -> Color:
    remark = scene.quiz and scene.quiz.remark
    return canvas.theme.bad if remark and remark.key.startswith("predict.why") else canvas.theme.ink


def words_for(scene: Scene) -> str:
    """The one sentence under the maze."""
    panes, quiz = scene.panes, scene.quiz
    if scene.prompt or not scene.cursor:
        return scene.prompt
    question = quiz and quiz.question
    asked = question and say(f"predict.ask.{question.kind}", about=question.about)
    if said := [str(part) for part in (quiz and quiz.remark, scene.caption, asked) if part]:
        return say("strides.between").join(said)
    if len(panes) > 1:
        return difference(panes, at_start=not scene.cursor.place)
    return scene.sentence(panes[0])
