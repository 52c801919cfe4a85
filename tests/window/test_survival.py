import os
import tempfile
from pathlib import Path

import pygame
import pytest

from tests.window import monkey
from tests.window.rig import Rig
from visualizer import load_maze
from visualizer.views import screen
from visualizer.window import loop
from visualizer.window.display import Display


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing_and_loses_no_edit(seed, tmp_path):
    assert monkey.run(1200, seed, tmp_path).rig.session.document.layout.plan.walls


@pytest.mark.parametrize("size", [(1, 1), (60, 40), (300, 900)])
def test_a_tiny_window_keeps_running(size):
    rig = Rig(size=size).press(
        "space", "c", "c", "t", "e", "e", "o", "escape", "f1", "escape", "end"
    )
    assert len(rig.snapshot.path) == 9


@pytest.fixture
def edited(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return Rig().press("e").click_cell((1, 2))


def test_a_bug_of_ours_keeps_the_edits_and_names_the_report(edited, monkeypatch):
    def watch(canvas, notice, bottom):
        edited.session.closed = True

    monkeypatch.setattr(screen, "draw_toolbox", lambda *_: 1 / 0)
    monkeypatch.setattr(screen, "_notice", watch)
    loop.run(edited.interface, Display(edited.session.settings))
    assert "ZeroDivisionError" in Path(edited.overlays.notice.text.values["path"]).read_text()
    assert edited.session.document.unsaved and edited.session.searches.maze.grid[1][2] == 1


def copies():
    return list(Path(os.environ["MAZEWALK_HOME"]).glob("recovery/*"))


def test_edits_are_on_disk_within_two_seconds_and_offered_at_the_next_start(edited):
    edited.click_cell((0, 4)).wait(2, pause=0.01)
    rig = Rig().click("Restore them")
    assert (
        rig.session.document.layout == edited.session.document.layout
        and rig.session.document.unsaved
    )
    assert len(copies()) == 1
    rig.press("ctrl+s").type(str(copies()[0].parents[1] / "kept.txt")).wait(1)
    assert copies() == [] and Rig().overlays.dialog is None


def test_a_copy_stays_until_it_is_discarded(edited):
    edited.session.recovery.keep(wait=None)
    Rig().click("Ask next time").wait(1)
    Rig().press("escape").wait(1)
    assert load_maze(copies()[0]).grid[1][2] == 1
    Rig().click("Discard edits")
    assert copies() == []


def test_the_copy_of_a_window_that_is_still_open_is_not_offered(edited):
    edited.session.recovery.keep(wait=None)
    (copy,) = copies()
    copy.rename(copy.with_name(f"{os.getppid()}-{copy.name.partition('-')[2]}"))
    assert Rig().overlays.dialog is None


def test_edits_given_up_on_closing_are_not_offered(edited):
    edited.wait(1).send(pygame.QUIT)
    loop.run(edited.settle().click("Discard edits").interface, None)
    assert copies() == []


def test_a_copy_that_cannot_be_written_gets_a_message():
    (Path(os.environ["MAZEWALK_HOME"]) / "recovery").touch()
    assert "No recovery copy" in Rig().press("e").click_cell((1, 2)).wait(2, pause=0.01).notice


def test_a_window_that_cannot_go_on_leaves_the_edits_in_the_copy(edited, monkeypatch):
    monkeypatch.setattr(pygame.event, "get", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        loop.run(edited.interface, Display(edited.session.settings))
    assert load_maze(copies()[0]).grid[1][2] == 1
