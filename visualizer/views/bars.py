"""The toolbar above the stage, and the playback controls below it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from solvers import ALGORITHMS, Algorithm
from visualizer.text import say
from visualizer.text.narration import label
from visualizer.views.canvas import FINGER, Canvas
from visualizer.views.dialogs import Choice, button_row, filling_widths
from visualizer.views.geometry import Rect
from visualizer.views.painter import Outline
from visualizer.views.scene import Scene

_TITLE, _BETWEEN = 22, 5
TALL_TOOLBAR = _TITLE + FINGER + _BETWEEN + FINGER
TALL_TRANSPORT = FINGER + _BETWEEN + FINGER
_BESIDE_TABS = ("language", "help")
_TABS = ("bfs", "dfs", "backtracking")
# Left to right, each with its rank: the highest is the first to go when room is short.
_BUTTONS = {
    "open": 1,
    "edit": 5,
    "compare": 2,
    "predict": 4,
    "lessons": 3,
    "language": 1,
    "fullscreen": 1,
    "help": 0,
}
_ICON_BUTTON, _TIGHTER = 36, 8


def _bar(left: float, right: float) -> Outline:
    return (left, 0.1), (right, 0.1), (right, 0.9), (left, 0.9)


def _corner(x: int, y: int) -> Outline:
    """An angle in that corner of the unit square."""
    angle = (0.05, 0.05), (0.4, 0.05), (0.4, 0.18), (0.18, 0.18), (0.18, 0.4), (0.05, 0.4)
    return tuple((abs(x - across), abs(y - down)) for across, down in angle)


_ICONS: dict[str, tuple[Outline, ...]] = {
    "back": (_bar(0.1, 0.25), ((0.9, 0.1), (0.9, 0.9), (0.3, 0.5))),
    "forward": (_bar(0.75, 0.9), ((0.1, 0.1), (0.1, 0.9), (0.7, 0.5))),
    "play": (((0.2, 0.05), (0.2, 0.95), (0.92, 0.5)),),
    "pause": (_bar(0.18, 0.4), _bar(0.6, 0.82)),
    "fullscreen": (_corner(0, 0), _corner(1, 0), _corner(0, 1), _corner(1, 1)),
}


class Toolbar(NamedTuple):
    title: str
    shown: tuple[Algorithm, ...]
    lit: frozenset[str]
    """The buttons whose modes are on."""


class Transport(NamedTuple):
    playing: bool
    speed: int
    stride: str


def draw_toolbar(canvas: Canvas, bar: Rect, toolbar: Toolbar) -> None:
    arrange = canvas.either(_in_one_row, _in_two_rows)
    with canvas.modest():
        canvas.kept(bar, toolbar, lambda: arrange(canvas, bar.copy(), toolbar))


def _buttons(names: Iterable[str], lit: frozenset[str]) -> list[Choice]:
    return [Choice(say(f"window.button.{name}"), name, on=name in lit) for name in names]


def _icon_button(canvas: Canvas, place: Rect, command: str, icon: str, on: bool = False) -> None:
    ink = canvas.button(place, "", command, on)
    for outline in _ICONS[icon]:
        canvas.painter.polygon(
            outline, Rect.around(place.center, canvas.px(22), canvas.px(22)), ink
        )


def _width(canvas: Canvas, name: str) -> float:
    if name in _ICONS:
        return canvas.either(_ICON_BUTTON, FINGER)
    return canvas.button_width(say(f"window.button.{name}"))


def _button(canvas: Canvas, place: Rect, name: str, lit: frozenset[str]) -> None:
    if name in _ICONS:
        _icon_button(canvas, place, name, name)
    else:
        canvas.button(place, say(f"window.button.{name}"), name, name in lit)


def _in_two_rows(canvas: Canvas, bar: Rect, toolbar: Toolbar) -> None:
    """A low `bar` gets only the first row, whose Help reaches everything else."""
    title, shown, lit = toolbar
    is_low = bar.h < canvas.px(2 * FINGER)
    if not is_low:
        canvas.text(title, canvas.inset(canvas.cut(bar, "top", _TITLE), 4, 0), 17, face="bold")
    row = canvas.cut(bar, "top", FINGER)
    button_row(canvas, row, _buttons(_BESIDE_TABS, lit))
    _tabs(canvas, row, shown)
    if is_low:
        return
    row = canvas.cut(bar, "bottom", FINGER)
    _button(canvas, canvas.cut(row, "right", FINGER), "fullscreen", lit)
    names = [name for name in _BUTTONS if name not in (*_BESIDE_TABS, "fullscreen")]
    # Room is short, so these ask for less margin than other buttons.
    needs = [max(_width(canvas, name) - _TIGHTER, FINGER) for name in names]
    room = row.w / canvas.scale - _BETWEEN * len(names)
    for name, width in zip(names, filling_widths(needs, room), strict=True):
        _button(canvas, canvas.cut(row, "left", width), name, lit)
        canvas.cut(row, "left", _BETWEEN)


def _in_one_row(canvas: Canvas, bar: Rect, toolbar: Toolbar) -> None:
    title, shown, lit = toolbar
    _tabs(canvas, bar, shown)
    for_title = min(canvas.width(title.removesuffix(" •"), 20, "bold"), 170)
    room = bar.w / canvas.scale - for_title - 10
    kept = set()
    for name in sorted(_BUTTONS, key=_BUTTONS.__getitem__):
        room -= _width(canvas, name) + _BETWEEN
        if room >= 0 or name == "help":
            kept.add(name)
    row = canvas.inset(bar, 0, 2)
    for name in filter(kept.__contains__, reversed(_BUTTONS)):
        _button(canvas, canvas.cut(row, "right", _width(canvas, name)), name, lit)
        canvas.cut(row, "right", _BETWEEN)
    canvas.cut(row, "left", 8)
    canvas.text(title, row, 20, face="bold")


def _tabs(canvas: Canvas, bar: Rect, shown: tuple[Algorithm, ...]) -> None:
    theme = canvas.theme
    tabs = [Choice(label(ALGORITHMS[name]), name, on=ALGORITHMS[name] in shown) for name in _TABS]
    others = [algorithm for algorithm in shown if algorithm.name not in _TABS]
    tabs.append(
        Choice(
            label(others[0]) if others else say("window.button.algorithms"),
            "algorithms",
            on=bool(others),
        )
    )
    size = canvas.either(18, 17)
    widths = [min(canvas.width(str(tab.label), size, "bold"), 170) + 24 for tab in tabs]
    if canvas.tall:
        tabs, widths = _fitted(canvas, tabs, bar.w / canvas.scale - 3)
    strip = canvas.cut(bar, "left", sum(widths) + 3)
    canvas.box(strip, theme.well)
    strip = canvas.inset(strip, 1.5, canvas.either(3, 0))
    for tab, width in zip(tabs, widths, strict=True):
        place = canvas.inset(canvas.cut(strip, "left", width), canvas.either(1.5, 0), 0)
        mistake = tab.command == "algorithms" and others and others[0].is_mistake
        if canvas.spot(place, tab.command) or tab.on:
            fill = (theme.bad if mistake else theme.accent) if tab.on else theme.card
            canvas.box(canvas.inset(place, canvas.either(0, 1), 0), fill, radius=8)
        canvas.text(
            str(tab.label), place, size, theme.on_accent if tab.on else theme.ink, "bold", "center"
        )


def _fitted(canvas: Canvas, tabs: list[Choice], room: float) -> tuple[list[Choice], list[float]]:
    """The tabs that fill `room`, and their widths. The last stays, since it leads to all."""

    def need(tab: Choice) -> float:
        return max(canvas.width(str(tab.label), 17, "bold") + 12, FINGER + 1)

    tabs = tabs.copy()
    for tab in sorted(tabs[-2::-1], key=lambda tab: tab.on):  # The unlit go first, from the right.
        if sum(map(need, tabs)) > room:
            tabs.remove(tab)
    return tabs, filling_widths([*map(need, tabs)], room)


def draw_transport(
    canvas: Canvas, bar: Rect, transport: Transport, scene: Scene, with_pace: bool = True
) -> None:
    """The buttons take their room off `bar`, and leave the rest for the timeline."""
    with canvas.modest():
        row = canvas.cut(bar, "bottom", FINGER) if canvas.tall else bar
        canvas.cut(bar, "bottom", canvas.either(0, _BETWEEN))
        for name in ("back", "play", "forward"):
            icon = "pause" if name == "play" and transport.playing else name
            _icon_button(canvas, _next_place(canvas, row), name, icon, on=name == "forward")
        if with_pace and (canvas.tall or row.w > canvas.px(680)):
            _pace(canvas, row, transport, scene)


def draw_page_turns(canvas: Canvas, bar: Rect) -> None:
    """For a lesson's card or question: back and forward in their usual places, and help between.

    They take their room off the left of `bar`.
    """
    with canvas.modest():
        _icon_button(canvas, _next_place(canvas, bar), "back", "back")
        canvas.button(_next_place(canvas, bar), "?", "help")
        _icon_button(canvas, _next_place(canvas, bar), "forward", "forward", on=True)


def _next_place(canvas: Canvas, bar: Rect) -> Rect:
    place = canvas.cut(bar, "left", canvas.either(44, FINGER))
    canvas.cut(bar, "left", canvas.either(6, _BETWEEN))
    return place


def _pace(canvas: Canvas, bar: Rect, transport: Transport, scene: Scene) -> None:
    """The speed and the stride."""
    theme = canvas.theme
    row, side = canvas.inset(bar, 0, canvas.either(4, 0)), canvas.either(32, FINGER)
    canvas.button(canvas.cut(row, "right", side), "+", "faster")
    speed = say("window.speed", speed=transport.speed)
    width = canvas.width(speed, 17)
    place = canvas.cut(row, "right", canvas.either(max(width, 44) + 12, width + 8))
    canvas.text(speed, place, 17, theme.soft, anchor="center")
    canvas.button(canvas.cut(row, "right", side), "−", "slower")
    canvas.cut(row, "right", canvas.either(12, _BETWEEN))
    stride = say(f"{'watch' if scene.program else 'window'}.stride.{transport.stride}")
    if not canvas.tall:
        canvas.button(canvas.cut(row, "right", 124), stride, "stride")
    elif row.w >= canvas.px(FINGER):
        canvas.button(row.with_width(min(row.w, canvas.px(124))), stride, "stride")
    bar.w = row.w - canvas.px(14)
