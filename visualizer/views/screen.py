"""The whole window, put together: bars, stage, dialog, notice and tooltip."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from solvers import Cell
from visualizer.text import Message, cell_text, say
from visualizer.text.cells import written_in
from visualizer.views.bars import (
    TALL_TOOLBAR,
    TALL_TRANSPORT,
    Toolbar,
    Transport,
    draw_page_turns,
    draw_toolbar,
    draw_transport,
)
from visualizer.views.canvas import FINGER, Canvas
from visualizer.views.dialogs import Choice, Dialog, button_row
from visualizer.views.geometry import Point, Rect
from visualizer.views.lesson import (
    Asked,
    Page,
    answers_height,
    draw_answers,
    draw_aside,
    draw_card,
    draw_scene,
)
from visualizer.views.scene import Scene
from visualizer.views.stage import BARS, draw_sentence, draw_stage, margins
from visualizer.views.timeline import draw_timeline
from visualizer.views.toolbox import Toolbox, draw_toolbox


class Notice(NamedTuple):
    text: Message
    choices: Sequence[Choice]
    bad: bool


class Screen(NamedTuple):
    scene: Scene
    toolbar: Toolbar
    transport: Transport
    toolbox: Toolbox | None
    offers: list[Choice]
    """The buttons beside the sentence."""
    sketch: Sequence[Cell]
    """The cells of a stroke that is not applied yet."""
    page: Page | None
    """Of the lesson that is running."""
    dialog: Dialog | None
    notice: Notice | None
    keys_of: Callable[[str], str]
    """An action's keys, for its tooltip."""
    toolbar_called: bool = False
    """Whether a tap has called a lesson's toolbar."""


def draw_screen(canvas: Canvas, screen: Screen) -> None:
    with written_in(screen.scene.notation):
        _screen(canvas, screen)


def _screen(canvas: Canvas, screen: Screen) -> None:
    scene, pointer = screen.scene, canvas.pointer
    canvas.pointer = None if screen.dialog else pointer
    top, middle, bottom = margins(canvas, canvas.either(BARS, (TALL_TOOLBAR, TALL_TRANSPORT)))
    whole = Rect(top.x, top.y, top.w, bottom.bottom - top.y)
    if not (page := screen.page):
        draw_toolbar(canvas, top, screen.toolbar)
        words = _search(canvas, middle, bottom, screen)
    elif page.card:
        draw_aside(canvas, _page_turns_under(canvas, whole), page)
        with canvas.modest_if_tall():
            draw_card(canvas, whole, page, page.card, scene)
        words = bottom
    else:
        words = _lesson(canvas, whole, bottom, screen, page)
    if page:
        _summoned_toolbar(canvas, top, middle.y, screen)
    _sketch(canvas, screen.sketch)
    canvas.pointer = pointer
    if screen.dialog:
        with canvas.modest_if_tall():
            screen.dialog.show(canvas)
    if screen.notice:
        with canvas.modest_if_tall():
            _notice(canvas, screen.notice, words.y)
    if pointer and not screen.dialog:
        _tooltip(canvas, pointer, _tip(canvas, pointer, screen))


def _summoned_toolbar(canvas: Canvas, bar: Rect, reach: int, screen: Screen) -> None:
    """In a lesson the toolbar comes to a tap, or to a pointer above `reach` that is on no cell."""
    if canvas.tall:  # Two rows would cover cells that a prediction asks for.
        with canvas.modest():
            bar = canvas.cut(bar.copy(), "top", FINGER)
            reach = bar.bottom + canvas.px(5)
    is_pointed_at = canvas.pointer and canvas.pointer[1] < reach and not screen.scene.hover
    if screen.toolbar_called or is_pointed_at:
        canvas.covered = Rect(0, 0, canvas.rect.w, reach)
        canvas.painter.box(canvas.covered, canvas.theme.page)
        draw_toolbar(canvas, bar, screen.toolbar)


def _page_turns_under(canvas: Canvas, area: Rect) -> Rect:
    """They take their room off the bottom of `area`. Returns the rest of their row."""
    with canvas.modest(), canvas.usual():
        draw_page_turns(canvas, row := canvas.cut(area, "bottom", canvas.either(BARS[1], FINGER)))
        canvas.cut(area, "bottom", 5)
    return row


def _search(canvas: Canvas, area: Rect, bottom: Rect, screen: Screen) -> Rect:
    """The stage, and under it the sentence and the controls. Returns the sentence's row."""
    scene = screen.scene
    draw_transport(canvas, track := bottom.copy(), screen.transport, scene)
    words = draw_stage(canvas, area, scene, _tools(canvas, screen))
    # The offers stand beside the sentence, or where that needs its whole width, by the timeline.
    row = words.inflate(0, min(canvas.px(36) - words.h, -canvas.px(6)))
    with canvas.modest_if_tall():
        _offers(canvas, canvas.either(row, track), screen)
    if scene.cursor:
        with canvas.modest():
            draw_timeline(canvas, track, scene.cursor, ticks=not scene.quiz)
    draw_sentence(canvas, words.with_width(row.w), scene)
    _listing_buttons(canvas, scene)
    return words


def _lesson(canvas: Canvas, area: Rect, bottom: Rect, screen: Screen, page: Page) -> Rect:
    """A scene, and under it the controls or a question's answers. Returns the voice's band."""
    scene, row = screen.scene, bottom.copy()
    if page.asked:
        _answers(canvas, area, row, page.asked)
    else:
        area.h = bottom.y - area.y
        # The speed, the stride and the step count come to a pointer or a tap that asks for them.
        is_called = screen.toolbar_called or bool(canvas.pointer and canvas.pointer[1] >= bottom.y)
        is_full = is_called or screen.transport.playing
        draw_aside(canvas, row, page)
        draw_transport(canvas, row, screen.transport, scene, with_pace=is_full)
        with canvas.modest(), canvas.usual():
            _offers(canvas, row, screen)
            if scene.cursor:
                draw_timeline(canvas, row, scene.cursor, ticks=is_full, with_count=is_full)
    band = draw_scene(canvas, area, scene, page, _tools(canvas, screen))
    _listing_buttons(canvas, scene)
    return band


def _answers(canvas: Canvas, area: Rect, bottom: Rect, asked: Asked) -> None:
    """They take the place of all controls but the page turns, and their room off `area`."""
    if canvas.tall:
        _page_turns_under(canvas, area)
    else:
        draw_page_turns(canvas, bottom)
    with canvas.modest(), canvas.usual():
        answers = canvas.cut(area, "bottom", answers_height(canvas, bottom.w, asked))
    with canvas.modest():
        draw_answers(canvas, Rect(bottom.x, answers.y, bottom.w, answers.h), asked)


def _tools(canvas: Canvas, screen: Screen) -> Callable[[Rect], None] | None:
    return partial(draw_toolbox, canvas, screen.toolbox) if screen.toolbox else None


def _listing_buttons(canvas: Canvas, scene: Scene) -> None:
    if canvas.listing and not scene.program:
        arrays = Choice(scene.array or say("code.arrays"), "arrays", on=bool(scene.array))
        copy = Choice(say("code.copy"), "copy_listing")
        with canvas.modest():
            button_row(canvas, canvas.listing.heading.copy(), [arrays, copy])


def _offers(canvas: Canvas, row: Rect, screen: Screen) -> None:
    """They, and the tally once there is one, take their room off the right of `row`."""
    button_row(canvas, row, screen.offers)
    if (quiz := screen.scene.quiz) and (quiz.right or quiz.wrong):
        tally = say("predict.tally", right=quiz.right, wrong=quiz.wrong)
        size, around = canvas.either((22, 24), (19, 12))
        place = canvas.cut(row, "right", canvas.width(tally, size, "bold") + around)
        canvas.text(tally, place, size, face="bold", anchor="center")


def _sketch(canvas: Canvas, cells: Sequence[Cell]) -> None:
    for frame in canvas.frames if cells else ():
        with canvas.painter.clip(frame.shown):
            for cell in cells:
                canvas.painter.box(frame.rect(cell).inflate(2, 2), canvas.theme.accent)


def _notice(canvas: Canvas, notice: Notice, bottom: int) -> None:
    theme, text, edge = canvas.theme, str(notice.text), canvas.either(26, 12)
    choices = [*notice.choices, Choice("×", lambda: None)]
    buttons = sum(canvas.button_width(str(choice.label)) + 8 for choice in choices)
    width = canvas.px(canvas.width(text, 19) + buttons + 44)
    width = min(width, canvas.rect.w - canvas.px(2 * edge))
    # In a tall window, choices would leave the text no width, so they stand under it.
    under = FINGER + 6 if canvas.tall and notice.choices else 0
    room = width - canvas.px(32 + (0 if under else buttons))
    lines = min(len(canvas.lines(text, room, 19)), canvas.either(5, 14))
    height = canvas.px(max(26 + 24 * lines + under, canvas.either(0, FINGER + 12)))
    rect = Rect(canvas.px(edge), bottom - canvas.px(6) - height, width, height)
    fill, line = (theme.bad_lit, theme.bad) if notice.bad else (theme.lit, theme.rope)
    canvas.box(rect, fill, line, 10, 2)
    area = canvas.inset(rect, 14, 4)
    row = canvas.cut(area, "bottom", under) or area
    row = row.inflate(0, canvas.px(canvas.either(34, FINGER)) - row.h)
    button_row(canvas, row, choices)
    canvas.paragraph(text, area if under else area.with_width(row.w), 19)


def _tip(canvas: Canvas, pointer: Point, screen: Screen) -> str:
    if spot := canvas.spot_at(pointer):
        if not isinstance(name := spot.command, str):
            return ""
        return f"{say(f'window.action.{name}')}  ·  {screen.keys_of(name)}"
    scene = screen.scene
    if not (cell := scene.hover):
        return ""
    plan = scene.layout.plan
    index = cell[0] * plan.cols + cell[1]
    parts = [cell_text(cell)]
    if plan.walls[index]:
        parts.append(say("window.tip.wall"))
    elif plan.costs:
        parts.append(say("window.tip.cost", cost=plan.costs[index]))
    under = [
        pane
        for pane, frame in zip(scene.panes, canvas.frames, strict=False)
        if frame.cell_at(pointer)
    ]
    for _, snapshot in (under or scene.panes)[:1]:
        if node := snapshot.node(cell):
            parts.append(
                say(f"window.tip.from_{'goal' if node.far else 'start'}", moves=node.depth)
            )
            if (parent := snapshot.parents.get(cell)) and not scene.asks("parent"):
                parts.append(say("window.tip.parent", cell=parent))
    return "  ·  ".join(parts)


def _tooltip(canvas: Canvas, pointer: Point, text: str) -> None:
    if text:
        width, (x, y) = canvas.px(canvas.width(text, 17) + 22), pointer
        top = y + canvas.px(24) if y < canvas.rect.h - canvas.px(80) else y - canvas.px(56)
        left = max(min(x + canvas.px(14), canvas.rect.w - width), 0)
        rect = Rect(left, top, width, canvas.px(32))
        folds = canvas.tall and width > canvas.rect.w
        if folds:
            rect.w, rect.h = canvas.rect.w, canvas.px(52)
        canvas.box(rect, canvas.theme.ink, radius=7)
        if folds:
            canvas.paragraph(text, canvas.inset(rect, 11, 0), 17, canvas.theme.card)
        else:
            canvas.text(text, rect, 17, canvas.theme.card, anchor="center")
