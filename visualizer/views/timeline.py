"""The timeline, with its milestones and the step count."""

from visualizer.playback.cursor import ByLine, Cursor
from visualizer.text import say
from visualizer.views.canvas import Canvas
from visualizer.views.geometry import Rect


def place_words(cursor: Cursor) -> str:
    if len(cursor.runs) > 1:
        return say("views.place.end" if cursor.at_end else "views.place.pair", count=cursor.place)
    if isinstance(cursor, ByLine):
        return say("views.place.step", step=cursor.place)
    snapshot, kind = cursor.snapshots()[0], cursor.runs[0].algorithm.frontier
    node = snapshot.node(snapshot.current) if snapshot.current else snapshot.subject
    if not node or snapshot.event.ends or not (kind.is_calls or kind.has_layers):
        return say("views.place.step", step=snapshot.step)
    key = "views.place.depth" if kind.is_calls else "views.place.layer"
    return say(key, step=snapshot.step, depth=node.depth)


def draw_timeline(
    canvas: Canvas, area: Rect, cursor: Cursor, ticks: bool = True, with_count: bool = True
) -> None:
    theme, area, last = canvas.theme, area.copy(), max(cursor.last, 1)
    words, whole = place_words(cursor) if with_count else "", canvas.inset(area, 12, 0)
    if canvas.tall:
        canvas.text(words, canvas.inset(canvas.cut(area, "top", 18), 4, 0), 16, theme.soft)
    elif with_count:
        room = max(150 + 17 * len(str(last)), canvas.width(words, 17) + 8)
        canvas.text(words, canvas.cut(area, "right", room), 17, theme.soft, anchor="midright")
    area = canvas.inset(area, 12, 0)
    canvas.timeline = canvas.either(area, whole)
    track = Rect.around(area.center, area.w, canvas.px(6))
    knob = track.x + round(track.w * cursor.place / last)
    canvas.painter.box(track, theme.line)
    canvas.painter.box(track.with_width(knob - track.x), theme.accent)
    stops = cursor.stops("milestone")
    if ticks and len(stops) <= track.w / canvas.px(8):
        for stop in stops:
            x = track.x + round(track.w * min(stop / last, 1))
            tick = Rect(x - 1, track.bottom + canvas.px(5), canvas.px(2), canvas.px(8))
            canvas.painter.box(tick, theme.soft)
    canvas.dot((knob, track.center[1]), canvas.px(20), theme.accent, theme.page, 2)
