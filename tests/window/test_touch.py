"""A touch screen with no keyboard."""

import pygame
import pytest

from tests.window.rig import Rig
from visualizer.system.bundled import bundled

LESSON = bundled("lessons")["1-layers"]


def beside(point, right, down=0):
    return point[0] + right, point[1] + down


def pinch(rig, middle, first, last):
    """Two fingers go from `first` to `last` pixels either side of `middle`."""
    rig.finger(pygame.FINGERDOWN, beside(middle, -first))
    rig.finger(pygame.FINGERDOWN, beside(middle, first), 1)
    for half in range(first, last + 1, 2):
        rig.finger(pygame.FINGERMOTION, beside(middle, -half))
        rig.finger(pygame.FINGERMOTION, beside(middle, half), 1)
    rig.finger(pygame.FINGERUP, beside(middle, last), 1)
    return rig.finger(pygame.FINGERUP, beside(middle, -last)).settle()


@pytest.mark.parametrize("size", [(1024, 768), (390, 844)])
@pytest.mark.parametrize("name", ["1-layers", "2-path"])
def test_taps_in_one_place_play_a_lesson_to_its_end(name, size):
    rig = Rig(bundled("lessons")[name], size=size)
    forward = rig.button("forward")
    for _ in range(400):
        if rig.touch(forward).session.course.is_over:
            break
    assert rig.session.course.is_over
    assert not rig.touch(rig.button("back")).session.course.is_over


def test_a_tap_acts_once_and_leaves_no_tooltip():
    rig = Rig()
    assert rig.touch(rig.button("forward")).snapshot.step == 1
    before = rig.pixels()
    assert rig.touch(rig.at((2, 2))).pixels() == before and rig.interface.pointer is None


def test_a_held_cell_shows_its_tip_until_the_finger_lifts():
    rig = Rig()
    point, tip = rig.at((0, 1)), "(0, 1)  ·  wall"
    assert tip not in rig.finger(pygame.FINGERDOWN, point).wait(0.3).texts()
    assert tip in rig.wait(0.3).texts()
    assert tip not in rig.finger(pygame.FINGERUP, point).texts()


def test_a_tap_may_wander_further_than_a_click():
    rig = Rig().press("p")
    path = rig.at((4, 4)), beside(rig.at((4, 4)), 15)
    quiz = rig.session.searches.quiz
    rig.drag(*path)
    assert quiz.right + quiz.wrong == 0
    rig.touch(*path)
    assert quiz.right + quiz.wrong == 1


def test_a_tap_calls_a_lessons_toolbar_and_presses_no_hidden_button():
    compare = Rig().button("compare")
    rig = Rig(LESSON).press("space")
    assert "Compare" in rig.touch(compare).texts() and not rig.session.searches.comparing
    assert "Compare" not in rig.touch(rig.at((2, 2))).texts()
    assert rig.touch(compare).touch(rig.place_of("Compare")).session.searches.comparing
    assert "Compare" not in rig.texts()


def test_a_pinch_zooms_about_its_middle_and_draws_nothing():
    rig = Rig("labyrinth").press("e")
    middle = beside(rig.canvas.frames[0].shown.center, 60, 40)
    before = rig.canvas.frames[0].place(middle)
    pinch(rig, middle, 40, 120)
    assert rig.workspace.camera.zoom == pytest.approx(3) and not rig.session.document.unsaved
    assert rig.canvas.frames[0].place(middle) == pytest.approx(before, abs=0.5)


def test_a_finger_draws_one_stroke():
    rig = Rig().press("e")
    rig.touch(rig.at((2, 1)), rig.at((2, 2)), rig.at((2, 3)))
    assert list(rig.session.searches.maze.grid[2]) == [0, 1, 1, 1, 0]
    assert not rig.press("ctrl+z").session.document.unsaved


def test_a_finger_scrolls_a_listing():
    rig = Rig("--code", "cpp").press("space")
    top, middle = rig.canvas.listing.top, rig.canvas.listing.rect.center
    assert rig.touch(middle, beside(middle, 0, 66)).canvas.listing.top == top - 3


def test_a_swipe_turns_a_page_and_presses_nothing():
    rig = Rig().press("f1")
    line = rig.place_of("Last step")
    assert "2 / 2" in rig.touch(line, beside(line, -100)).texts() and rig.snapshot.step == 0
    assert "1 / 2" in rig.touch(line, beside(line, 0, 100)).texts()


def test_a_tap_ends_a_blank_screen_even_after_a_finger_was_lost():
    rig = Rig()
    forward = rig.button("forward")
    rig.press("b").finger(pygame.FINGERDOWN, (9, 9), 1).send(pygame.WINDOWFOCUSLOST)
    assert not rig.touch(forward).session.blank and rig.snapshot.step == 0
