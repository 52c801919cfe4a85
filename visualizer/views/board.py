"""The maze with its search, rulers and marks. Detail follows the size of a cell."""

from __future__ import annotations

from collections.abc import Collection, Container
from contextlib import nullcontext
from itertools import islice, product
from math import ceil, sqrt

from solvers import Cell, Plan
from visualizer.mazes.layout import Layout
from visualizer.playback.motion import Beat
from visualizer.text import notation, say
from visualizer.text.cells import Notation, written_in
from visualizer.views.camera import FEWEST_CELLS, WHOLE_PIXELS, Camera, Frame
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.floor_plan import draw_floor_plan
from visualizer.views.geometry import Point, Rect, Size
from visualizer.views.letters import draw_end, draw_letters
from visualizer.views.probe import draw_probe
from visualizer.views.program.marks import draw_marks
from visualizer.views.program.pointers import draw_pointers
from visualizer.views.scene import Pane, Scene
from visualizer.views.theme import Color
from visualizer.views.tiles import Tiles
from visualizer.views.trails import trails

_DETAIL = 22
_RULER = 24
COST_IN_CORNER = 52
"""The least cell that has room for a cost beside its numeral or letter."""
_LONGEST_WAY_BACK = 3000


def _view(canvas: Canvas, rect: Rect, plan: Plan) -> Rect:
    """What the rulers leave of `rect`."""
    view, widest = rect.copy(), "0" * len(notation().number(plan.rows - 1))
    canvas.cut(view, "top", _RULER)
    canvas.cut(view, "left", canvas.width(widest, SMALLEST_TEXT) + 14)
    return view


def board_height(canvas: Canvas, width: int, plan: Plan, cell: float) -> float:
    """With cells of that size, or as large as `width` allows. In the same units as `cell`."""
    view = _view(canvas, Rect(0, 0, width, 0), plan)
    size = min(canvas.px(cell), view.w / plan.cols)
    size = int(size) if size >= WHOLE_PIXELS else size
    return (canvas.px(_RULER) + ceil(size * max(plan.rows, FEWEST_CELLS))) / canvas.scale


def cell_size(canvas: Canvas, rect: Rect, plan: Plan) -> float:
    """Of a whole maze in `rect`, in real pixels."""
    return Camera().frame(_view(canvas, rect, plan), plan).size


def board_size(canvas: Canvas, rect: Rect, plan: Plan) -> Size:
    """How much of `rect` a whole maze and its rulers take."""
    view = _view(canvas, rect, plan)
    shown = Camera().frame(view, plan).shown
    return rect.w - view.w + shown.w, rect.h - view.h + shown.h


def spare_height(canvas: Canvas, rect: Rect, plan: Plan) -> int:
    """How much of `rect` a board can give up, and keep its width or half the window's height."""
    view = _view(canvas, rect, plan)
    cell = min(canvas.rect.h / 2 / plan.rows, view.w / plan.cols)
    return view.h - ceil(plan.rows * (ceil(cell) if cell >= WHOLE_PIXELS else cell))


def draw_board(canvas: Canvas, rect: Rect, scene: Scene, pane: Pane | None) -> None:
    plan, canvas.numeral_lines = scene.layout.plan, 0
    frame = scene.camera.frame(_view(canvas, rect, plan), plan)
    canvas.resting_frames.append(frame)
    if scene.glide:
        frame = scene.glide.frame(len(canvas.resting_frames) - 1, frame)
    canvas.frames.append(frame)
    # On its way, a maze may be larger than its room.
    with canvas.painter.clip(rect) if frame != canvas.resting_frames[-1] else nullcontext():
        _rulers(canvas, frame)
        _maze(canvas, frame, scene, pane)
    if scene.cursor and (look := scene.cursor.look):
        draw_probe(canvas, frame, look)
    if pane and (program := scene.program):
        draw_pointers(canvas, frame, program)


def draw_thumbnail(canvas: Canvas, rect: Rect, layout: Layout, marks: bool = True) -> None:
    """The maze with no rulers. `marks` are its ends and costs."""
    frame = Camera().frame(canvas.inset(rect, 10, 10) if marks else rect, layout.plan)
    if marks:
        with written_in(Notation()):  # The letters in force are another maze's.
            _maze(canvas, frame, Scene("", layout), None)
    else:
        from visualizer.views.bitmap import draw_bitmap

        draw_bitmap(canvas, frame, layout.plan, None, 1)
        canvas.painter.box(frame.shown.inflate(2, 2), None, canvas.theme.line, line=1)


def _maze(canvas: Canvas, frame: Frame, scene: Scene, pane: Pane | None) -> None:
    plan, labelled, detailed = scene.layout.plan, {}, _detailed(canvas, frame)
    beat = scene.beat(pane.run) if pane else Beat(0)
    with canvas.painter.clip(frame.shown):
        _plan(canvas, frame, plan, pane, beat.part(0, 1))
        if pane and detailed and (program := scene.program):
            lit = beat.part(0, 1) if pane.snapshot.event.ends else 0
            labelled = draw_marks(canvas, frame, program, lit)
        elif pane and detailed:
            (tiles := Tiles(canvas, frame, pane, scene)).draw()
            labelled = tiles.labels
        elif pane and (current := pane.snapshot.current):
            _ring(canvas, frame, current, canvas.theme.ink)
        if len(scene.answer) > 1:
            canvas.painter.line(
                [*map(frame.center, scene.answer)], canvas.theme.path, int(frame.size) // 4
            )
        _costs(canvas, frame, scene, labelled, _counted(pane, labelled))
        draw_letters(canvas, frame, scene, labelled)
        _hovering(canvas, frame, scene, pane)
    width = max(int(frame.size) // 12, canvas.px(1)) + 1 if plan.fences else 1 + (not detailed)
    color = canvas.theme.wall if plan.fences else canvas.theme.line
    canvas.painter.box(frame.shown.inflate(2, 2), None, color, line=width)
    _pointing(canvas, frame, scene)
    _ends(canvas, frame, scene, labelled)


def _detailed(canvas: Canvas, frame: Frame) -> bool:
    return frame.size >= max(canvas.px(_DETAIL), 8)


def _plan(canvas: Canvas, frame: Frame, plan: Plan, pane: Pane | None, phase: float) -> None:
    """The walls and floor. When cells are small, the search is part of the same image."""
    if _detailed(canvas, frame):
        draw_floor_plan(canvas, frame, plan)
    else:
        # Imported here so that a classroom maze opens without waiting for numpy.
        from visualizer.views.bitmap import draw_bitmap

        draw_bitmap(canvas, frame, plan, pane, phase)


def _rulers(canvas: Canvas, frame: Frame) -> None:
    """Row and column numbers: every one that fits, or else every 5th, 10th and so on."""
    (rows, cols), shown, soft = frame.visible(), frame.shown, canvas.theme.soft
    wide = canvas.px(canvas.width(str(max(cols.stop, rows.stop)), SMALLEST_TEXT) + 8)

    def spaced(numbers: range, room: int) -> range:
        steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
        every = next(
            step for step in steps if step * frame.size >= room * (1 if step == 1 else 1.6)
        )
        skipped = -(numbers.start + notation().count_from) % every
        return range(numbers.start + skipped, numbers.stop, every)

    for col in spaced(cols, wide):
        if shown.x <= (x := frame.center((0, col))[0]) <= shown.right:
            place = Rect(x - wide, shown.y - canvas.px(25), 2 * wide, canvas.px(22))
            canvas.text(notation().number(col), place, SMALLEST_TEXT, soft, anchor="center")
    for row in spaced(rows, canvas.px(20)):
        if shown.y <= (y := frame.center((row, 0))[1]) <= shown.bottom:
            place = Rect(shown.x - wide - canvas.px(11), y, wide, 0)
            canvas.text(notation().number(row), place, SMALLEST_TEXT, soft, anchor="midright")


def _counted(pane: Pane | None, labelled: Collection[int]) -> Collection[int]:
    """The cells whose numeral has their cost in it, other than the step's own and the path's."""
    if not pane or "g" not in pane.run.algorithm.numeral.costs or not pane.run.maze.plan.costs:
        return ()
    snapshot = pane.snapshot
    on_path = [cell for trail in trails(snapshot, 1) for cell in trail.among(set(labelled))]
    return set(labelled) - {pane.run.maze.index(snapshot.cell), *on_path}


def _costs(
    canvas: Canvas, frame: Frame, scene: Scene, labelled: Container[int], counted: Container[int]
) -> None:
    """What rough ground costs: in the middle of its cell, or in the corner once that is in use."""
    costs, walls, theme = scene.layout.plan.costs, scene.layout.plan.walls, canvas.theme
    if not costs or frame.size < canvas.px(28):
        return
    (rows, cols), ends = frame.visible(), {scene.layout.start, *scene.layout.goals}
    for row in rows:
        for col in cols:
            at = row * frame.cols + col
            if costs[at] > 1 and not walls[at] and at not in counted:
                text, place = str(costs[at]), frame.rect((row, col))
                size = max(frame.size / canvas.scale * min(0.2, 0.6 / len(text)), SMALLEST_TEXT)
                if frame.size >= canvas.px(COST_IN_CORNER):
                    w, h = (
                        min(canvas.px(canvas.width(text, size) + 8), place.w),
                        canvas.px(size + 2),
                    )
                    clear = place.w // 13  # Of a ring round the cell.
                    place = Rect(place.right - w - clear, place.bottom - h - clear, w, h)
                    if at in labelled:
                        canvas.box(place, theme.terrain[0], radius=4)
                elif at in labelled or (row, col) in ends or notation().lettered:
                    continue
                canvas.text(text, place, size, anchor="center")


def _ring(canvas: Canvas, frame: Frame, cell: Cell, color: Color) -> None:
    side = max(int(frame.size), canvas.px(12))
    ring = Rect.around(frame.center(cell), side, side)
    canvas.painter.box(ring, None, color, side // 6, max(side // 14, canvas.px(2)))


def _hovering(canvas: Canvas, frame: Frame, scene: Scene, pane: Pane | None) -> None:
    """The hovered cell, with its way back."""
    theme, plan = canvas.theme, scene.layout.plan
    if scene.hover and plan.contains(scene.hover):
        if pane and not scene.asks("parent") and (hovered := pane.snapshot.node(scene.hover)):
            aside = int(frame.size * 0.34)
            way_back = islice(hovered.way_back(), _LONGEST_WAY_BACK)
            centers = (frame.center(node.cell) for node in way_back)
            points = [(x - aside, y + aside) for x, y in centers]
            if len(points) > 1:
                canvas.painter.line(points, theme.accent, canvas.px(3))
        _ring(canvas, frame, scene.hover, theme.accent)


def _pointing(canvas: Canvas, frame: Frame, scene: Scene) -> None:
    """The cells that a lesson points at, and the class's answers."""
    theme, quiz = canvas.theme, scene.quiz
    for cell in () if scene.words_wait else scene.pointed:
        if frame.shown.holds(frame.center(cell)):
            _brackets(canvas, frame.rect(cell))
    marks = [(cell, "✓", theme.good) for cell in quiz.picked] if quiz else []
    marks += [(quiz.missed, "✗", theme.bad)] if quiz and quiz.missed else []
    for cell, sign, color in marks:
        if frame.shown.holds(frame.center(cell)):
            _ring(canvas, frame, cell, color)
            _badge(canvas, *_on_corner(canvas, frame.rect(cell), is_left=False), sign, color)


def _brackets(canvas: Canvas, place: Rect) -> None:
    """An angle at each corner of a cell. They leave its numeral and its arrows clear."""
    width, arm = max(place.w // 14, canvas.px(3)), place.w * 3 // 10
    corners = product([(place.x, arm), (place.right, -arm)], [(place.y, arm), (place.bottom, -arm)])
    arms = [[(x, y), end] for (x, dx), (y, dy) in corners for end in ((x + dx, y), (x, y + dy))]
    # The light line keeps them apart from a wall.
    for color, more in (canvas.theme.card, canvas.px(3)), (canvas.theme.good, 0):
        for line in arms:
            canvas.painter.line(line, color, width + more)


def _on_corner(canvas: Canvas, place: Rect, is_left: bool) -> tuple[Point, int]:
    """The center and side of a badge at a corner of a cell, as far in as the numeral lets it.

    A sum fills the top of its cell, so a badge on the left then takes the lower corner.
    """
    side, has_sum = max(canvas.px(20), place.w // 5), canvas.numeral_lines > 1
    is_low = has_sum and is_left and not notation().lettered
    numeral = max(place.w * (0.5 if has_sum and not is_low else 0.33), canvas.px(11))
    reach = round(max((numeral + side / 2) / sqrt(2), place.w / 2 - side * 0.65))
    x, y = place.center
    return (x - reach if is_left else x + reach, y + reach if is_low else y - reach), side


def _badge(canvas: Canvas, center: Point, side: int, text: str, fill: Color) -> None:
    canvas.dot(center, side, fill, canvas.theme.card, canvas.px(1))
    size = max(side * 0.58 / canvas.scale, SMALLEST_TEXT)
    canvas.text(text, Rect.around(center, side, side), size, canvas.theme.card, "bold", "center")


def _ends(canvas: Canvas, frame: Frame, scene: Scene, labelled: Container[int]) -> None:
    """S and G: in the middle of their cell, or on its corner when it holds a numeral."""
    layout, small, shown = scene.layout, canvas.px(24), frame.shown
    ends = [(goal, say("views.goal_mark")) for goal in layout.goals[:2000]]
    ends += [(layout.start, say("views.start_mark"))] if layout.start else []
    start_is_goal, ink = layout.start in layout.goals, canvas.theme.ink
    for cell, letter in ends:
        place = frame.rect(cell)
        if not shown.holds(frame.center(cell)):
            continue
        taken = cell[0] * frame.cols + cell[1] in labelled or start_is_goal
        inward, side = _on_corner(canvas, place, is_left=letter == ends[-1][1] or not start_is_goal)
        if notation().lettered:
            is_start = letter == say("views.start_mark")
            draw_end(canvas, inward, max(small * 3 // 4, place.w // 4), is_start)
        elif len(ends) > 9 and cell != layout.start and frame.size < 2 * small:
            dot = max(place.w // 3, 3)
            canvas.dot(
                (place.x + dot // 2, place.y + dot // 2) if taken else place.center, dot, ink
            )
        elif taken and (canvas.numeral_lines or place.w > 1.5 * small):
            _badge(canvas, inward, side, letter, ink)
        else:
            _badge(canvas, place.center, max(small * 7 // 8, place.w * 9 // 16), letter, ink)
