"""The panel that shows each symbol or color of a file with its role, to be changed by a click."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil

from visualizer.mazes.formats.legend import (
    ENDS,
    FLOOR,
    GOAL,
    OWN_COST,
    START,
    WALL,
    Roles,
    is_cost,
)
from visualizer.mazes.formats.symbols import spoken, spoken_color
from visualizer.text import say
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.dialogs import BUTTON_PITCH, Choice, button_row, even_buttons
from visualizer.views.geometry import Rect

PANEL_WIDTH = 500
_PITCH = 50


class RolePanel:
    def __init__(self, change: Callable[[str, str], object]) -> None:
        """`change` takes a symbol and its new role."""
        self._change = change
        self.roles: Roles = {}
        self.of_colors = False
        self._page = 0

    def height(self, canvas: Canvas) -> float:
        """With every symbol in view."""
        return (1 + len(self.roles)) * canvas.either(_PITCH, BUTTON_PITCH) + 2

    def draw(self, canvas: Canvas, area: Rect, picture: int | None) -> None:
        """`picture` is the number of the one that it describes, among several."""
        pitch = canvas.either(_PITCH, BUTTON_PITCH)
        heading = canvas.cut(area, "top", pitch)
        fit = max(area.h // canvas.px(pitch), 1)
        pages = ceil(len(self.roles) / fit)
        page = self._page % pages
        if pages > 1:
            label = say("window.legend.more", page=page + 1, pages=pages)
            row = canvas.inset(heading, 0, 3)
            button_row(canvas, row, [Choice(label, self._turn)])
            heading.w = row.w
        title = say(f"window.legend.{'colors' if self.of_colors else 'symbols'}")
        if picture:
            title = say("window.legend.in_picture", title=title, number=picture)
        canvas.phrase(title, heading, 19, face="bold")
        for symbol in list(self.roles)[page * fit : (page + 1) * fit]:
            row = canvas.cut(area, "top", pitch)
            self._symbol(canvas, canvas.cut(row, "left", canvas.either(112, 88)), symbol)
            even_buttons(canvas, row, self._choices(symbol))

    def _turn(self) -> None:
        self._page += 1

    def _symbol(self, canvas: Canvas, place: Rect, symbol: str) -> None:
        place, theme = canvas.inset(place, 2, 3), canvas.theme
        if self.of_colors:
            from PIL import ImageColor

            red, green, blue = ImageColor.getrgb(symbol)[:3]
            canvas.box(place, (red, green, blue), theme.soft, 8)
            # The name, on a plate that shows on any color, is for those who cannot tell hues.
            plate = canvas.inset(place, canvas.either(14, 3), canvas.either(11, 14))
            canvas.box(plate, theme.card, radius=4)
            canvas.text(str(spoken_color(symbol)), plate, SMALLEST_TEXT, anchor="center")
            return
        canvas.box(place, theme.well, radius=8)
        name = str(spoken(symbol))
        if len(name) <= 3:
            canvas.text(name, place, 26, face="bold", anchor="center")
        else:
            canvas.paragraph(name, place, SMALLEST_TEXT, anchor="center")

    def _choices(self, symbol: str) -> list[Choice]:
        now = self.roles[symbol]
        lit = (START, GOAL) if now == ENDS else (now,)
        change = partial(self._change, symbol)
        choices = [
            Choice(say(f"window.legend.{role}"), partial(change, role), on=role in lit)
            for role in (WALL, FLOOR, START, GOAL)
        ]
        is_priced = now == OWN_COST or is_cost(now)
        label = say("window.legend.costs", cost=now) if is_cost(now) else say("window.legend.cost")
        return [*choices, Choice(label, partial(change, OWN_COST), on=is_priced)]
