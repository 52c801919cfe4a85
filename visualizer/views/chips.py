"""Chips: the entries of a list, at rest and on their way from one step's places to the next's.

A panel only says where its chips rest. Here they are matched across the two steps by their keys.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from solvers import Cell, Event
from visualizer.playback.motion import Beat
from visualizer.text import cell_text
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.change import GROWN, LANDED
from visualizer.views.geometry import Rect, rect_between
from visualizer.views.scene import Pane, Scene

_SLIDING = 0.3, 0.9
"""The shares of a step between which the chips that stay move up or down."""


class Item(NamedTuple):
    cell: Cell
    text: str
    note: str = ""
    strong: bool = False
    look: str = "waiting"
    key: Hashable = None
    """What makes it the same entry at another step."""


class Chip(NamedTuple):
    item: Item
    rect: Rect
    size: float
    note_room: int = 0
    """The width beside it for its item's note. With none, the note is left out."""
    note_size: float = SMALLEST_TEXT


LEFT_OUT = Item((-1, -1), "", key="left out")
"""It is never drawn. Its chip says where the entries are that a long list has no room for."""
Put = Callable[[Chip], None]
Panel = Callable[[Canvas, Pane, Put], None]
"""It draws everything but its chips, which it hands over."""


def draw_chip(canvas: Canvas, chip: Chip) -> None:
    theme, (item, rect, size, note_room, note_size) = canvas.theme, chip
    if item is LEFT_OUT:
        return
    fill, edge, ink = {
        "waiting": (theme.waiting, theme.rope, theme.on_waiting),
        "taken": (theme.well, theme.line, theme.ink),
        "trace": (theme.card, theme.path, theme.ink),
        "path": (theme.path, theme.path, theme.on_path),
    }[item.look]
    canvas.box(
        rect,
        fill,
        theme.ink if item.strong else edge,
        rect.h / canvas.scale / 3.5,
        3 if item.strong else 1.4,
    )
    if size:
        canvas.text(item.text, rect, size, ink, "bold", "center")
    if note_room and item.note:
        gap = canvas.px(note_size / 3)
        room = Rect(rect.right + gap, rect.y, note_room - gap, rect.h)
        canvas.text(item.note, room, note_size, theme.soft)
    canvas.cells.append((rect, item.cell))


def draw_panel(canvas: Canvas, scene: Scene, pane: Pane, panel: Panel) -> None:
    """Draw a panel with its chips. The pane's maze must be the last one that was drawn."""
    beat = scene.beat(pane.run)
    if beat.share == 1:
        panel(canvas, pane, lambda chip: draw_chip(canvas, chip))
        return
    before: list[Chip] = []
    after: list[Chip] = []
    is_early = beat.share < GROWN
    earlier = Pane(pane.run, pane.run.at(beat.step - 1))
    panel(canvas if is_early else canvas.muted(), earlier, before.append)
    panel(canvas.muted() if is_early else canvas, pane, after.append)
    for chip in _moving(canvas, pane, beat, before, after):
        draw_chip(canvas, chip)


def _moving(
    canvas: Canvas, pane: Pane, beat: Beat, before: list[Chip], after: list[Chip]
) -> list[Chip]:
    """Each chip where it is at this beat. The one that the step concerns comes last, on top."""
    frame, snapshot = canvas.frames[-1], pane.snapshot
    cell, event = snapshot.cell, snapshot.event
    travels = beat.travels and frame.shown.holds(frame.center(cell))
    old, new = ({chip.item.key: chip for chip in chips} for chips in (before, after))

    def on_cell(chip: Chip) -> Rect:
        return Rect.around(frame.center(cell), chip.rect.w, chip.rect.h)

    moving = []
    for key, chip in (old | new).items():
        is_subject = travels and chip.item.cell == cell
        if key in old and key in new and (_wraps(old[key], chip) or event == Event.FOUND):
            # On its way to another row or column, or as a list flips, it would cross the others.
            leaving, coming = 1 - beat.part(0, GROWN), beat.part(GROWN, 1)
            moving.append(_shrunk(old[key], leaving) if leaving else _shrunk(chip, coming))
        elif key in old and key in new:
            rect = rect_between(old[key].rect, chip.rect, beat.part(*_SLIDING))
            moving.append((old[key] if beat.share < GROWN else chip)._replace(rect=rect))
        elif key in new and is_subject and (event.joins or event == Event.TRACE):
            if beat.share >= GROWN:
                rect = rect_between(on_cell(chip), chip.rect, beat.part(GROWN, 1))
                moving.append(chip._replace(rect=rect, note_room=0))
        elif key in old and is_subject and event == Event.TAKE:
            if beat.share < LANDED:
                rect = rect_between(chip.rect, on_cell(chip), beat.part(0, LANDED))
                moving.append(chip._replace(rect=rect, note_room=0))
        else:
            share = beat.part(GROWN, 1) if key in new else 1 - beat.part(0, GROWN)
            moving += [_shrunk(chip, share)] if share else []
    is_left_out = LEFT_OUT.key in new and all(chip.item.cell != cell for chip in after)
    if is_left_out and travels and event.joins and beat.share >= GROWN:
        chip = new[LEFT_OUT.key]._replace(item=Item(cell, cell_text(cell), strong=True))
        chip = chip._replace(rect=rect_between(on_cell(chip), chip.rect, beat.part(GROWN, 0.9)))
        moving.append(_shrunk(chip, 1 - beat.part(0.9, 1)))
    return sorted(moving, key=lambda chip: chip.item.cell == cell)


def _wraps(before: Chip, after: Chip) -> bool:
    return before.rect.x != after.rect.x and before.rect.y != after.rect.y


def _shrunk(chip: Chip, share: float) -> Chip:
    """At this share of its size. Its text is left out unless it still has room."""
    rect = rect_between(Rect(*chip.rect.center, 0, 0), chip.rect, share)
    return chip if share > 0.9 else Chip(chip.item, rect, 0)
