"""Where things are at a given moment between two steps."""

import os
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import ALGORITHMS
from tests.window.rig import Rig
from visualizer.playback.motion import STEP_SECONDS
from visualizer.views.theme import LIGHT

TINY = 1e-6


def at(step, *arguments):
    rig = Rig(*arguments)
    rig.overlays.clear_notice()
    rig.session.searches.seek(step)
    return rig.settle()


def after(rig, seconds):
    """Let exactly this much time pass."""
    rig.interface.draw()
    rig.controls.tick(seconds)
    rig.interface.draw()
    return rig


def begin(rig, key, phase):
    """Press a key that makes one step, and stop the clock at this phase of it."""
    rig.key(key)
    return after(rig, phase * STEP_SECONDS)


def chips(rig):
    return {cell: rect.center for rect, cell in rig.canvas.cells}


def share_of_way(point, start, end):
    """How far along the straight line it is. It must be on that line."""
    way = [b - a for a, b in zip(start, end, strict=True)]
    gone = [b - a for a, b in zip(start, point, strict=True)]
    share = sum(a * b for a, b in zip(gone, way, strict=True)) / sum(a * a for a in way)
    assert gone == pytest.approx([share * part for part in way], abs=2)
    return share


def board(rig):
    shown = rig.canvas.frames[0].shown
    return rig.surface.subsurface((shown.x, shown.y, shown.w, shown.h)).copy().get_buffer().raw


def color_at(rig, point):
    return tuple(rig.surface.get_at(point))[:3]


def drawn_steps(rig, frames=90):
    """The step that is drawn in each frame, at 60 a second."""
    steps = []
    for _ in range(frames):
        steps.append(rig.session.scene().drawn_panes[0].snapshot.step)
        rig.controls.tick(1 / 60)
    return steps


def test_an_added_cell_grows_out_of_its_parent():
    rig = begin(at(5, "poj3984"), "right", 0.2)  # (3, 0) is added from (2, 0).
    cell, shown = rig.canvas.frames[0].rect((3, 0)), rig.canvas.frames[0].shown
    x = cell.x + cell.w // 3
    amber = [y for y in range(shown.y, shown.bottom) if color_at(rig, (x, y)) == LIGHT.waiting]
    assert rig.at((2, 0))[1] < amber[0] < cell.y < amber[-1] < rig.at((3, 0))[1]
    assert (3, 0) not in chips(rig)


def test_its_chip_travels_from_the_cell_to_the_back_of_the_queue():
    slot, shares = chips(at(7, "poj3984"))[2, 1], []
    for phase in (0.43, 0.6, 0.8, 0.99):
        rig = begin(at(6, "poj3984"), "right", phase)
        shares.append(share_of_way(chips(rig)[2, 1], rig.at((2, 1)), slot))
    assert shares[0] < 0.02 < shares[1] < 0.5 < shares[2] < 0.98 < shares[3]


def test_a_taken_chip_lands_on_its_cell_and_the_others_slide_up():
    before = chips(at(7, "poj3984"))
    rig = begin(at(7, "poj3984"), "right", 0.45)
    assert 0.5 < share_of_way(chips(rig)[3, 0], before[3, 0], rig.at((3, 0))) < 1
    assert 0 < share_of_way(chips(rig)[2, 1], before[2, 1], before[3, 0]) < 0.5
    assert chips(rig.settle()) == {(2, 1): before[3, 0]}


def test_a_chip_moves_up_the_heap_when_its_cost_falls(tmp_path):
    (path := tmp_path / "detour.csv").write_text("S,3,W,G\n2,2,1,3\n1,1,3,2\n")
    rig = at(15, path, "-a", "astar")
    start = chips(rig)
    now = chips(begin(rig, "right", 0.6))
    assert start[1, 3][1] < start[2, 1][1] and "(2, 1) is cheaper" in rig.sentence
    assert share_of_way(now[2, 1], start[2, 1], start[1, 3]) == pytest.approx(0.5, abs=0.05)
    assert chips(rig.settle())[2, 1] == start[1, 3]


@pytest.mark.parametrize(
    ("step", "phase", "near", "far"), [(0, 0.21, (0, 0), (1, 0)), (6, 0.4, (4, 1), (4, 2))]
)
def test_the_ropes_end_runs_on_and_is_reeled_in(step, phase, near, far):
    """Halfway, its bead lies on the edge between the two cells."""
    rig = begin(at(step, "poj3984", "-a", "dfs"), "right", phase)
    (x, y), (far_x, far_y), size = rig.at(near), rig.at(far), int(rig.canvas.frames[0].size)
    aside = (size // 5, 0) if x == far_x else (0, size // 5)
    assert (
        color_at(rig, ((x + far_x) // 2 + aside[0], (y + far_y) // 2 + aside[1])) == LIGHT.waiting
    )
    assert color_at(rig, (far_x + aside[0], far_y + aside[1])) != LIGHT.waiting


def test_unmarking_wipes_the_cell_towards_its_parent():
    rig = begin(at(6, "poj3984", "-a", "backtracking"), "right", 0.4)
    cell = rig.canvas.frames[0].rect((4, 2))
    y = cell.y + cell.h // 7
    assert color_at(rig, (cell.x + cell.w // 4, y)) == LIGHT.lit
    assert color_at(rig, (cell.right - cell.w // 4, y)) == LIGHT.card


@pytest.mark.parametrize(("arguments", "step"), [(("ripples",), 20), (("poj3984", "-a", "dfs"), 6)])
def test_a_long_stride_plays_its_steps_in_turn_and_back_plays_them_reversed(arguments, step):
    rig = at(step, *arguments).press("down", "up")
    first = rig.cursor.place
    rig.key("down")
    last, steps = rig.cursor.place, drawn_steps(rig)
    assert last - first >= 3 and steps == sorted(steps) and steps[70] == last
    assert {*steps} == {*range(first, last + 1)}
    rig.key("up")
    steps = drawn_steps(rig)
    assert steps == sorted(steps, reverse=True) and {*steps} == {*range(first, last + 1)}


def test_the_path_lights_up_from_the_start_to_the_goal():
    rig = at(0, "poj3984").press("end", "left")
    path, lit = rig.cursor.runs[0].record.path, []
    rig.key("right")
    for _ in range(10):
        after(rig, 0.1)
        below = [rig.at(divmod(cell, 5)) for cell in path]
        size = int(rig.canvas.frames[0].size)
        is_lit = [color_at(rig, (x + size // 6, y + size // 6)) == LIGHT.path for x, y in below]
        assert is_lit == sorted(is_lit, reverse=True)
        lit.append(sum(is_lit))
    assert lit == sorted(lit) and len({*lit}) > 5 and lit[-1] == 9


@settings(max_examples=25)
@given(st.sampled_from(sorted(ALGORITHMS)), st.integers(0, 24), st.floats(0.05, 0.95))
def test_a_step_begins_and_ends_as_the_still_pictures_and_back_is_its_reverse(name, step, phase):
    rig = at(0, "poj3984", "-a", name)
    rig.press(*"c" if rig.session.searches.comparing else "").overlays.clear_notice()
    rig.session.searches.seek(min(step, rig.cursor.last - 2))
    before = board(rig.settle()), chips(rig)
    assert (board(begin(rig, "right", 0)), chips(rig)) == before
    between = chips(after(rig, phase * STEP_SECONDS))
    moved = after(rig, (1 - phase) * STEP_SECONDS + TINY).pixels()
    rig.session.settings.motion = False
    assert moved == rig.settle().pixels()
    rig.session.settings.motion = True
    backwards = chips(begin(rig, "left", 1 - phase))
    assert backwards.keys() == between.keys()
    assert all(backwards[cell] == pytest.approx(between[cell], abs=1) for cell in between)


def test_the_next_press_finishes_the_motion_at_once():
    rig = begin(at(5, "poj3984"), "right", 0.5)
    assert board(begin(rig, "right", 0)) == board(at(6, "poj3984")) and rig.cursor.place == 7


def test_hurried_presses_drop_the_travel_and_leave_a_glow():
    rig, still = at(5, "poj3984"), at(7, "poj3984")
    begin(begin(rig, "right", 0.1), "right", 0.1)
    assert chips(rig) == chips(still) and board(rig) != board(still)
    assert board(after(rig, 0.5)) == board(still)


def test_one_remembered_switch_turns_motion_off():
    rig = Rig("poj3984").press("shift+m")
    rig.session.end()
    assert Path(os.environ["MAZEWALK_HOME"], "settings.json").exists()
    assert begin(at(6, "poj3984"), "right", 0).pixels() == at(7, "poj3984").pixels()


def test_the_maze_stays_for_another_search_and_glides_for_a_comparison():
    rig = at(5, "poj3984")
    start = rig.canvas.frames[0].shown
    assert begin(rig, "tab", 0.5).canvas.frames[0].shown == start
    start = rig.settle().canvas.frames[0].shown.center
    now = begin(rig, "c", 0.5).canvas.frames[0].shown.center
    end = rig.settle().canvas.frames[0].shown.center
    assert share_of_way(now, start, end) == pytest.approx(0.5, abs=0.05)


def test_a_milestones_sentence_waits_until_it_is_true():
    rig = at(0, "ripples").press("down", "down")
    assert not [text for text in begin(rig, "down", 1).texts() if "is done" in text]
    assert "Layer 2 is done: 8 cells, and 12 wait in layer 3." in rig.settle().texts()


def test_the_search_moves_on_into_the_next_scene():
    rig = Rig("1-layers").press(*["space"] * 5)
    slot = chips(rig)[2, 0]
    assert 0 < share_of_way(chips(begin(rig, "space", 0.3))[2, 0], slot, rig.at((2, 0))) < 1
    assert rig.session.course.number == 2


def test_a_chip_travels_even_to_the_part_of_a_list_that_is_left_out():
    rig = at(25, "swamp", "-a", "astar").resize((1024, 768))
    assert chips(begin(rig, "right", 0.6))[1, 0][1] > rig.at((1, 0))[1]
    assert (1, 0) in rig.snapshot.frontier and (1, 0) not in chips(rig.settle())


def test_a_path_flips_with_no_chip_on_another():
    rig = at(0, "poj3984").press("end", "left")
    rig.key("right")
    for _ in range(10):
        places = [rect for rect, _ in after(rig, 0.09).canvas.cells]
        assert places and not any(a.clip(b) for a, b in combinations(places, 2))


def test_the_rope_is_whole_where_a_cell_was_entered_twice():
    rig = at(0, "poj3984", "-a", "no-visited").press("c", *["right"] * 6)
    x, y = rig.at((3, 0))
    assert color_at(rig, (x, (y + rig.at((2, 0))[1]) // 2)) == LIGHT.waiting
