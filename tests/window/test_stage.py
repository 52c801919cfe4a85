"""How much of the screen the maze gets, and what else a lesson shows."""

import pytest

from tests.headless import Headless, Recorder
from tests.window.rig import Rig
from visualizer.system.bundled import bundled

SCREENS = (1024, 768), (1920, 1080)
LARGEST = "]]]"


def frames(user, size):
    user.interface.paint_with(Recorder(size))
    user.interface.draw()
    return [frame.shown for frame in user.interface.canvas.resting_frames]


def fills(mazes, size):
    width = max(maze.right for maze in mazes) - min(maze.x for maze in mazes)
    return width >= 0.85 * size[0] or mazes[0].h >= 0.65 * size[1]


@pytest.mark.sampled
@pytest.mark.parametrize("keys", ["", LARGEST])
@pytest.mark.parametrize("name", bundled("lessons"))
def test_the_mazes_of_every_scene_without_a_listing_fill_the_screen(name, keys):
    user, small, measured = Headless(name).press("", *keys), set(), 0
    course = user.session.course
    while not course.is_over:
        if course.scene.source and not (course.showing and user.session.scene().has_listing):
            measured += 1
            small |= {(course.number + 1, at) for at in SCREENS if not fills(frames(user, at), at)}
        user.press("space")
    assert measured and small == set()


@pytest.mark.parametrize("size", SCREENS)
def test_larger_text_takes_nothing_from_the_maze_or_its_sums(size):
    rig = Rig("swamp", "-a", "astar", size=size).press("space", "space")
    usual = rig.canvas.frames[0].shown
    assert rig.press(*LARGEST).canvas.frames[0].shown == usual and rig.canvas.numeral_lines == 2


def test_a_wide_maze_gets_a_strip_and_a_short_queue_large_chips():
    rig = Rig("swamp", size=(1024, 768)).press("space", "space", "space")
    rows = {rect.y for rect, _ in rig.canvas.cells}
    assert len(rows) == 1 and rows.pop() > rig.canvas.frames[0].shown.bottom
    [(chip, _)] = Rig("poj3984", size=(1024, 768)).canvas.cells
    assert chip.h >= 40


def test_a_lesson_keeps_back_speed_stride_count_tally_and_unused_legend_entries():
    rig = Rig("1-layers").press("space")

    def extras():
        return [text for text in rig.texts() if text.startswith(("Step ", "✓ 0")) or "/s" in text]

    assert extras() == [] and "In the queue" in rig.texts() and "Path" not in rig.texts()
    rig.hover(rig.button("play"))
    assert len(extras()) == 2


def test_the_toolbar_does_not_come_to_a_pointer_on_a_cell_but_stays_over_one():
    rig = Rig("1-layers").press("space")
    x, y = rig.at((0, 0))[0], rig.canvas.frames[0].shown.y + 2
    assert "Compare" not in rig.hover((x, y)).texts()
    assert "Compare" in rig.hover((x, 3)).hover((x, y)).texts()
    assert "Compare" not in rig.hover(rig.at((2, 0))).texts()


def test_a_strip_with_height_to_spare_does_not_trade_entries_for_size(tmp_path):
    (path := tmp_path / "wide.txt").write_text("\n".join(["." * 60] * 20))
    rig = Rig(path, "-a", "dijkstra", size=(1024, 768)).press(*["down"] * 4)
    assert len(rig.canvas.cells) == len(rig.snapshot.frontier) == 5
