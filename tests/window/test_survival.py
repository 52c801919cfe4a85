import tempfile
from pathlib import Path

import pygame
import pytest

from tests.window import monkey
from tests.window.rig import Rig
from visualizer import load_maze
from visualizer.window import loop, screen
from visualizer.window.display import Display


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing_and_loses_no_edit(seed, tmp_path):
    assert monkey.run(1200, seed, tmp_path).rig.app.document.sheet.plan.walls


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
    def watch(canvas, app, bottom):
        app.closed = bool(app.notice)

    monkeypatch.setattr(screen, "draw_toolbox", lambda *_: 1 / 0)
    monkeypatch.setattr(screen, "_notice", watch)
    loop.run(edited.app, Display(edited.app.settings))
    assert "ZeroDivisionError" in Path(edited.app.notice.text.values["path"]).read_text()
    assert edited.app.document.unsaved and edited.app.session.maze.grid[1][2] == 1


def test_a_window_that_cannot_go_on_leaves_the_edits_in_a_file(edited, monkeypatch, tmp_path):
    monkeypatch.setattr(pygame.event, "get", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        loop.run(edited.app, Display(edited.app.settings))
    (rescued,) = tmp_path.glob("mazewalk-unsaved-*")
    assert load_maze(rescued).grid[1][2] == 1
