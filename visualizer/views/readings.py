"""The dialog that shows the likeliest readings of a file as pictures, beside their legend."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from visualizer.mazes.formats import Reading
from visualizer.text import say
from visualizer.views.board import draw_thumbnail
from visualizer.views.canvas import FINGER, SMALLEST_TEXT, Canvas
from visualizer.views.dialogs import Choice, Dialog, button_row, even_places
from visualizer.views.geometry import Rect
from visualizer.views.roles import PANEL_WIDTH, RolePanel

_CARD_WIDTH, _CARD_HEIGHT = 300, 225


class Readings(Dialog):
    """A click on a picture opens it. The outlined one is the one that the panel describes."""

    stays = True

    def __init__(self, title: object, panel: RolePanel, choose: Callable[[int], object]) -> None:
        self._title, self.panel, self._choose = title, panel, choose
        self.words: object = ""
        self.readings: dict[int, Reading] = {}
        self.outlined: int | None = None
        self.restart: Choice | None = None
        """The button that undoes all changes to the legend, once there are some."""
        self._is_fault = self._turn_to_outlined = False

    def offer(self, words: object, readings: dict[int, Reading], outlined: int) -> None:
        self.words, self.readings, self.outlined = words, readings, outlined
        self.default = partial(self._choose, outlined)
        self._is_fault, self._turn_to_outlined = False, True

    def refuse(self, fault: object) -> None:
        """Say why the legend gives no maze."""
        self.words, self.readings, self.outlined, self.default = fault, {}, None, None
        self._is_fault = True

    def draw(self, canvas: Canvas) -> None:
        with canvas.modest():
            area = self.frame(canvas, self._title, 1240, canvas.either(696, 1200))
            words, theme = str(self.words), canvas.theme
            height = canvas.either(54, min(canvas.height(words, area.w, 20), 110) + 8)
            color = theme.bad if self._is_fault else theme.ink
            canvas.paragraph(words, canvas.cut(area, "top", height), 20, color)
            canvas.cut(area, "top", 6)
            buttons = canvas.cut(area, "bottom", canvas.either(42, FINGER))
            canvas.cut(area, "bottom", 8)
            # The panel is first, so that the keyboard keeps its place when the pictures change.
            picture = self.outlined if len(self.readings) > 1 else None
            if self.panel.roles and canvas.tall:
                height = min(self.panel.height(canvas), area.h / canvas.scale - _CARD_HEIGHT)
                self.panel.draw(canvas, canvas.cut(area, "bottom", max(height, 0)), picture)
            elif self.panel.roles:
                self.panel.draw(canvas, canvas.cut(area, "right", PANEL_WIDTH), picture)
                canvas.cut(area, "right", 14)
            self._cards(canvas, area)
            choices = [self.restart] if self.restart else []
            if self.default:
                label = say("window.legend.open", number=self.outlined)
                choices.append(Choice(label, self.default, on=True))
            button_row(canvas, buttons, choices)

    def _cards(self, canvas: Canvas, area: Rect) -> None:
        numbers = list(self.readings)
        if self.outlined is None:
            return
        places = even_places(canvas, area, _CARD_WIDTH, _CARD_HEIGHT, len(numbers))
        if self._turn_to_outlined:
            self.page, self._turn_to_outlined = numbers.index(self.outlined) // len(places), False
        for index, place in zip(
            self.paged(canvas, len(numbers), len(places)), places, strict=False
        ):
            self._card(canvas, canvas.inset(place, 4, 4), numbers[index])

    def _card(self, canvas: Canvas, place: Rect, number: int) -> None:
        reading = self.readings[number]
        canvas.button(place, "", partial(self._choose, number))
        if number == self.outlined:
            canvas.box(place, None, canvas.theme.accent, 8, 3)
        place = canvas.inset(place, 12, 10)
        words = say("reading.listed", number=number, read_as=reading.read_as)
        lines = max(len(canvas.lines(words, place.w, SMALLEST_TEXT + 1)), 2)
        canvas.paragraph(words, canvas.cut(place, "bottom", 22 * lines), SMALLEST_TEXT + 1)
        # The message is this reading's alone, and unlike a plan it is quick to compare.
        canvas.kept(place, reading.read_as, lambda: draw_thumbnail(canvas, place, reading.layout))
