"""What a lesson adds to the screen: its voice, its cards and its questions."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from functools import partial
from math import ceil
from typing import NamedTuple

from visualizer.views.board import board_height, board_size, cell_size, draw_board
from visualizer.views.canvas import FINGER, SMALLEST_TEXT, Canvas
from visualizer.views.geometry import Rect
from visualizer.views.scene import Scene
from visualizer.views.stage import draw_panes, draw_words, words_for

_VOICE, _BAND, _TALL_BAND, _ASIDE = 28, 74, 118, 21
"""The size of a lesson's words, and the heights of their band."""
_ANSWER, _LONGEST_ANSWER, _BESIDE_ANSWER = FINGER + 1, 84, 64
_TITLE_OVER_MAZE, _TEXT_OVER_MAZE, _FEW_LETTERS = 58, 72, 180
_LETTERS = "ABCD"


class Asked(NamedTuple):
    question: str
    answers: Sequence[str]
    right: int
    tried: Set[int]
    reason: str
    """For the answer that was tried last."""
    pick: Callable[[int], object]


class CardPage(NamedTuple):
    title: str
    text: str
    points: Sequence[str]
    has_maze: bool


class Page(NamedTuple):
    """A lesson at one moment."""

    name: str
    place: str
    card: CardPage | None
    asked: Asked | None

    @property
    def aside(self) -> str:
        return "  ·  ".join(filter(None, (self.name, self.place)))


def draw_scene(
    canvas: Canvas, area: Rect, scene: Scene, page: Page, side: Callable[[Rect], None] | None = None
) -> Rect:
    """The stage, and under it the lesson's one voice. Returns the voice's band.

    The band is as high for few words as for many, so that the maze holds still.
    """
    area, theme = area.copy(), canvas.theme
    with canvas.modest(), canvas.usual():
        canvas.cut(area, "bottom", 4)
        band = canvas.cut(area, "bottom", canvas.either(_BAND, _TALL_BAND))
        canvas.cut(area, "bottom", canvas.either(2, 6))
        canvas.box(band, theme.lit)
        words = canvas.inset(band, canvas.either(16, 10), 1)
        if canvas.tall:
            canvas.text(
                page.aside, canvas.cut(words, "top", _ASIDE), SMALLEST_TEXT, theme.soft, "bold"
            )
    draw_panes(canvas, area, scene, side)
    draw_words(canvas, words, scene, voice(scene, page), canvas.either(_VOICE, 20))
    return band


def voice(scene: Scene, page: Page) -> str:
    """All that a scene says at one moment: a question or its reason, a caption, or the step."""
    return (page.asked.reason or page.asked.question) if page.asked else words_for(scene)


def draw_aside(canvas: Canvas, row: Rect, page: Page) -> None:
    """The search's name and the scene's number. They take their room off the right of `row`."""
    if not canvas.tall:
        with canvas.usual():
            place = canvas.cut(row, "right", canvas.width(page.aside, 17) + 14)
            canvas.text(
                page.aside, canvas.inset(place, 4, 0), 17, canvas.theme.soft, anchor="midright"
            )


def _answer_height(canvas: Canvas, width: int, asked: Asked) -> float:
    """The least that holds each answer whole, in a button of that width."""
    room = width - canvas.px(_BESIDE_ANSWER)
    tallest = max(canvas.height(answer, room, SMALLEST_TEXT) for answer in asked.answers)
    return max(min(tallest, _LONGEST_ANSWER) + 10, _ANSWER)


def _across(canvas: Canvas, width: int, asked: Asked) -> int:
    """Long answers stand two to a row."""
    count = len(asked.answers)
    fits = _answer_height(canvas, width // count, asked) <= _ANSWER
    return canvas.either(count if fits else 2, 1)


def answers_height(canvas: Canvas, width: int, asked: Asked) -> float:
    across = _across(canvas, width, asked)
    return ceil(len(asked.answers) / across) * _answer_height(canvas, width // across, asked)


def draw_answers(canvas: Canvas, area: Rect, asked: Asked, stacked: bool = False) -> None:
    """The choices, in rows or one under another."""
    theme = canvas.theme
    across = 1 if stacked else _across(canvas, area.w, asked)
    answer_size = canvas.either(26 if stacked else 23, 20)
    width, height = area.w // across, area.h // ceil(len(asked.answers) / across)
    for at, answer in enumerate(asked.answers):
        place = Rect(area.x + at % across * width, area.y + at // across * height, width, height)
        place = canvas.inset(place, *canvas.either((4, 4 if stacked else 1), (0, 0)))
        sign, ink = _LETTERS[at], theme.accent
        if at in asked.tried:
            sign, ink = ("✓", theme.good) if at == asked.right else ("✗", theme.bad)
        fill = theme.well if canvas.spot(place, partial(asked.pick, at)) else theme.card
        canvas.box(place, fill, ink if at in asked.tried else theme.line, 10, 1 + 2 * (sign == "✓"))
        place = canvas.inset(place, 12, 2)
        canvas.text(sign, canvas.cut(place, "left", 30), 24, ink, "bold")
        canvas.paragraph(answer, place, answer_size)


def draw_card(canvas: Canvas, area: Rect, page: Page, card: CardPage, scene: Scene) -> None:
    canvas.card(area)
    area = canvas.inset(area, *canvas.either((24, 10), (16, 10)))
    if canvas.tall:
        canvas.text(page.aside, canvas.cut(area, "bottom", 26), 17, canvas.theme.soft)
    asked = page.asked
    texts = [card.text, *card.points, *((asked.question, asked.reason) if asked else ("", ""))]
    is_over_maze = card.has_maze and not canvas.tall and _wide_maze(canvas, area, card, page, scene)
    if card.title:
        high = _TITLE_OVER_MAZE if is_over_maze else min(130, area.h / canvas.scale / 5)
        heading = canvas.cut(area, "top", high)
        canvas.paragraph(card.title, heading, canvas.either(44, 30), canvas.theme.accent, "bold")
    if asked:
        wanted = canvas.either(72 * len(asked.answers), answers_height(canvas, area.w, asked))
        lower = canvas.cut(area, "bottom", min(wanted, area.h / canvas.scale * 0.6))
        draw_answers(canvas, lower, asked, stacked=True)
    if card.has_maze and canvas.tall:
        words = sum(canvas.height(text, area.w, 22) + 24 for text in texts if text)
        full = board_height(canvas, area.w, scene.layout.plan, 76)
        height = area.h / canvas.scale
        _maze(canvas, canvas.cut(area, "top", min(full, max(height - words, height * 0.4))), scene)
        canvas.cut(area, "top", 10)
    bullets = [False, *[True] * len(card.points), False, False]
    _paragraphs(canvas, area, [pair for pair in zip(texts, bullets, strict=True) if pair[0]])


def _wide_maze(canvas: Canvas, area: Rect, card: CardPage, page: Page, scene: Scene) -> bool:
    """Draw a wide card's maze beside the words, or under few words if it is larger there.

    It takes its room off `area`. True if it stands under them.
    """
    with canvas.usual():
        plan, beside, under = scene.layout.plan, area.copy(), area.copy()
        canvas.cut(beside, "left", area.w / canvas.scale * (0.45 if page.asked else 0.3))
        canvas.cut(under, "top", _TITLE_OVER_MAZE + _TEXT_OVER_MAZE)
        is_short = not (card.points or page.asked) and len(card.text) < _FEW_LETTERS
        if is_under := is_short and cell_size(canvas, under, plan) > cell_size(
            canvas, beside, plan
        ):
            board = canvas.cut(area, "bottom", under.h / canvas.scale)
        else:
            board = canvas.cut(
                area, "right", board_size(canvas, beside, plan)[0] / canvas.scale + 1
            )
            canvas.cut(area, "right", 16)
        _maze(canvas, board, scene)
    return is_under


def _maze(canvas: Canvas, rect: Rect, scene: Scene) -> None:
    """It shows no search, and takes no clicks."""
    draw_board(
        canvas, rect, Scene("", scene.layout, glide=scene.glide, pointed=scene.pointed), None
    )
    canvas.frames.clear()


def _paragraphs(canvas: Canvas, area: Rect, parts: list[tuple[str, bool]]) -> None:
    """One under another, each with a bullet or not, all as large as they fit."""
    for size in range(canvas.either(34, 26), SMALLEST_TEXT - 1, -1):
        rooms = (area.w - canvas.px(size * bullet) for _, bullet in parts)
        lines = [
            len(canvas.lines(t, room, size)) for (t, _), room in zip(parts, rooms, strict=True)
        ]
        pitch, gap = canvas.px(size * 1.25), canvas.px(size * 0.7)
        if sum(lines) * pitch + gap * (len(parts) - 1) <= area.h:
            break
    top = area.y + max(area.h - sum(lines) * pitch - gap * len(parts), 0) // 3
    for (text, bullet), count in zip(parts, lines, strict=True):
        place = Rect(area.x, top, area.w, min(count * pitch, area.bottom - top))
        if place.h < pitch:
            return
        if bullet:
            spot = place.x + canvas.px(size * 0.3), place.y + pitch // 2
            canvas.dot(spot, canvas.px(size * 0.3), canvas.theme.accent)
            canvas.cut(place, "left", size)
        canvas.paragraph(text, place, size)
        top += count * pitch + gap
