"""The legend under the maze: what the colors and numerals mean, and the rules."""

from __future__ import annotations

from typing import NamedTuple

from solvers import Event
from visualizer.text import cell_text, notation, say
from visualizer.text.conventions import arrows, changed_rules, times
from visualizer.views.arrays import array_legend
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.figures import Tile
from visualizer.views.geometry import Rect
from visualizer.views.painter import Painter
from visualizer.views.scene import Pane, Scene
from visualizer.views.theme import LAYER, SHADES, Color
from visualizer.views.tiles import tile

_ROW, _SWATCH, _LARGEST = 24, 18, 20


class _Shades(NamedTuple):
    """The shades of distance, side by side."""

    colors: tuple[Color, ...]

    def draw(self, painter: Painter, rect: Rect) -> None:
        for at, color in enumerate(self.colors):
            left = rect.w * at // len(self.colors)
            painter.box(Rect(rect.x + left, rect.y, rect.w - left, rect.h), color)


_Swatch = Tile | _Shades | None


def numerals_mean(scene: Scene, pane: Pane, lines: int = 2) -> str:
    """`lines` is how many lines of a numeral the cells show."""
    run, name = pane.run, pane.run.algorithm.numeral.name
    if not lines:
        return ""
    if scene.array:
        return array_legend(scene, pane)
    if lines == 1 and "f" in run.algorithm.numeral.costs:
        name = "f"
    return say(f"views.numerals.{name}", w=times(run.maze.rules))


class _Entry(NamedTuple):
    swatch: _Swatch
    text: str
    is_used: bool = True
    """An entry that is not in use yet keeps its place, so that the others do not move."""
    is_warning: bool = False
    opens_rules: bool = False


def _colors(canvas: Canvas, pane: Pane) -> list[_Entry]:
    (run, snapshot), theme, side = pane, canvas.theme, canvas.px(_SWATCH)
    algorithm, kind, has_begun = run.algorithm, run.algorithm.frontier, snapshot.expanded > 0
    waiting = Tile(theme.waiting, theme.rope, side // (2 if kind.is_calls else 3), 1)
    ring = Tile(None, theme.ink, side // 5, canvas.px(2))
    entries = [_Entry(waiting, say(f"views.waiting.{kind.name}"))]
    entries.append(_Entry(ring, say("views.legend.current"), has_begun))
    if kind.has_layers:
        entries.append(
            _Entry(tile(theme, side, "done", LAYER), say("views.legend.layer"), has_begun)
        )
    if not kind.is_calls:
        entries.append(_Entry(_Shades(theme.bands[:SHADES]), say("views.legend.done"), has_begun))
    elif Event.BACK in run.record.events or not algorithm.keeps_best:
        has_backed = run.record.count(snapshot.step, Event.BACK) > 0
        entries.append(_Entry(tile(theme, side, "dead"), say("views.legend.dead"), has_backed))
    if kind.has_layers and run.record.marks:
        entries.append(_Entry(Tile(theme.bad, None, side // 2), say("views.legend.copies")))
    if kind.is_two_sided:
        entries.append(_Entry(tile(theme, side, "far", 1), say("views.legend.far"), has_begun))
    path = say("views.legend.best" if algorithm.keeps_best else "views.legend.path")
    has_path = snapshot.has_traced or snapshot.event == Event.FOUND or bool(snapshot.best_node)
    return [*entries, _Entry(Tile(theme.path, None, side // 2), path, has_path)]


def _entries(canvas: Canvas, scene: Scene, pane: Pane, lines: int) -> list[_Entry]:
    """What is always in use comes first."""
    theme, algorithm, maze = canvas.theme, pane.run.algorithm, pane.run.maze
    notes = []
    if not canvas.tall and (warning := scene.caveat(pane)):
        notes.append(_Entry(None, warning, is_warning=True))
    if maze.plan.costs:
        notes.append(_Entry(Tile(theme.terrain[1], None, canvas.px(2)), say("views.legend.cost")))
    texts = [numerals_mean(scene, pane, lines)]
    if notation().lettered:
        goal = say("conventions.or").join(map(cell_text, maze.goals))
        texts.append(say("conventions.legend.ends", start=maze.start, goal=goal))
    elif notation().lacks_letters:
        texts.append(say("conventions.note.no_letters"))
    notes += [
        _Entry(None, text) for text in [*texts, *changed_rules(algorithm, maze.rules)] if text
    ]
    key = "views.legend.order_diagonal" if maze.rules.diagonal else "views.legend.order"
    order = _Entry(None, say(key, arrows=arrows(maze.rules.order)), opens_rules=True)
    if needs_order(scene, pane):
        notes.insert(0, order)
    elif (
        not scene.in_lesson
        or algorithm.frontier.is_calls
        or scene.has_listing
        or maze.rules.diagonal
    ):
        # A tall stage may have room for one row, and then the order matters least.
        return (
            [*notes, *_colors(canvas, pane), order]
            if canvas.tall
            else [*notes, order, *_colors(canvas, pane)]
        )
    return [*notes, *_colors(canvas, pane)]


def needs_order(scene: Scene, pane: Pane) -> bool:
    """Whether the class has to predict which neighbor is tried first."""
    return bool(scene.quiz) and pane.run.algorithm.frontier.is_calls


def _swatch_width(swatch: _Swatch) -> int:
    return 2 * _SWATCH if isinstance(swatch, _Shades) else _SWATCH if swatch else 0


def rows_height(canvas: Canvas, rows: int) -> int:
    return canvas.px(2) + rows * canvas.px(_ROW)


def _placed(canvas: Canvas, room: int, entries: list[_Entry], size: int) -> list[Rect]:
    places, x, y, height = [], 0, rows_height(canvas, 0), canvas.px(_ROW)
    for entry in entries:
        before = _swatch_width(entry.swatch) + 6 if entry.swatch else 0
        width = canvas.px(canvas.width(entry.text, size) + before + 1)
        if x and x + width > room:
            x, y = 0, y + height
        places.append(Rect(x, y, min(width, room), height))
        x += width + canvas.px(15)
    return places


def legend_height(canvas: Canvas, width: int, scene: Scene, pane: Pane) -> int:
    return _placed(canvas, width, _entries(canvas, scene, pane, 2), SMALLEST_TEXT)[-1].bottom


def draw_legend(canvas: Canvas, strip: Rect, scene: Scene, pane: Pane) -> None:
    """As many rows as fit. It follows the board, whose numerals it explains."""
    largest = canvas.either(min(round(SMALLEST_TEXT * canvas.text_size), _LARGEST), SMALLEST_TEXT)
    with canvas.usual():
        entries = _entries(canvas, scene, pane, canvas.numeral_lines)
        for size in range(largest, SMALLEST_TEXT - 1, -1):
            places = _placed(canvas, strip.w, entries, size)
            if places[-1].bottom <= strip.h:
                break
        for entry, place in zip(entries, places, strict=True):
            if entry.is_used and place.bottom <= strip.h:
                _draw_entry(
                    canvas,
                    Rect(place.x + strip.x, place.y + strip.y, place.w, place.h),
                    entry,
                    size,
                )


def _draw_entry(canvas: Canvas, place: Rect, entry: _Entry, size: int) -> None:
    if entry.opens_rules:
        canvas.spot(place.copy(), "conventions")
    if entry.swatch:
        room = canvas.cut(place, "left", _swatch_width(entry.swatch))
        entry.swatch.draw(canvas.painter, Rect.around(room.center, room.w, canvas.px(_SWATCH)))
        canvas.cut(place, "left", 6)
    canvas.text(
        entry.text, place, size, canvas.theme.bad if entry.is_warning else canvas.theme.soft
    )
