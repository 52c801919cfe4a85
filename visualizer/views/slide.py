"""A scene with no controls, as exports show it."""

from visualizer.text.narration import label
from visualizer.views.board import draw_board
from visualizer.views.canvas import Canvas
from visualizer.views.geometry import Rect
from visualizer.views.lesson import (
    Page,
    answers_height,
    draw_answers,
    draw_aside,
    draw_card,
    draw_scene,
)
from visualizer.views.scene import Scene
from visualizer.views.stage import draw_sentence, draw_stage, margins
from visualizer.views.timeline import draw_timeline


def draw_slide(canvas: Canvas, scene: Scene) -> None:
    top, middle, bottom = margins(canvas)
    if len(scene.panes) == 1:
        algorithm, theme = scene.panes[0].run.algorithm, canvas.theme
        name, ink = label(algorithm, "title"), theme.bad if algorithm.is_mistake else theme.accent
        place = canvas.cut(top, "left", canvas.width(name, 24, "bold") + 20)
        canvas.text(name, place, 24, ink, "bold")
    canvas.text(scene.title, top, 22, face="bold")
    if scene.cursor:
        draw_timeline(canvas, bottom, scene.cursor)
    draw_sentence(canvas, draw_stage(canvas, middle, scene), scene)


def draw_lesson_slide(canvas: Canvas, scene: Scene, page: Page) -> None:
    top, _, bottom = margins(canvas)
    area = Rect(top.x, top.y, top.w, bottom.bottom - top.y)
    with canvas.modest(), canvas.usual():
        if page.asked and not page.card:
            answers = canvas.cut(area, "bottom", answers_height(canvas, area.w, page.asked))
            draw_answers(canvas, answers, page.asked)
        elif not canvas.tall:
            draw_aside(canvas, canvas.cut(area, "bottom", 26), page)
    if page.card:
        draw_card(canvas, area, page, page.card, scene)
    else:
        draw_scene(canvas, area, scene, page)


def draw_mazes(canvas: Canvas, scene: Scene) -> None:
    """The maze alone, or the two of a comparison under their names."""
    canvas.scale = min(canvas.painter.size) / 720
    canvas.painter.box(canvas.rect, canvas.theme.card)
    area, panes = canvas.rect.copy(), scene.drawn_panes
    for pane in panes:
        part = canvas.cut(area, "left", canvas.rect.w / canvas.scale / len(panes))
        part = canvas.inset(part, 14, 12)
        if len(panes) > 1:
            name = label(pane.run.algorithm, "title")
            canvas.text(name, canvas.cut(part, "top", 36), 24, face="bold", anchor="center")
        draw_board(canvas, part, scene, pane)
