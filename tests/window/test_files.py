import errno
import json
import os
from pathlib import Path
from threading import Event

import pygame
import pytest

from tests.mazes import POJ, POJ_TEXT
from tests.window.rig import Rig
from visualizer import load_maze
from visualizer.mazes.layout import Layout
from visualizer.session import document
from visualizer.system.background import reporting
from visualizer.text import InputError


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "迷宫.txt").write_text(POJ_TEXT)
    return path


def grid(rig):
    return rig.session.searches.maze.grid


def test_opening_by_argument_drop_and_picker(file):
    rig = Rig(file)
    assert grid(rig) == POJ and "5x5" in rig.notice and "迷宫.txt" in rig.texts()
    assert "5x5" in rig.press("f11", "]").notice
    assert rig.press("[", "o").click("Ripples").session.searches.maze.rows == 7
    assert grid(rig.press("o").click("My files").click("迷宫.txt")) == POJ
    assert grid(Rig("tie").drop(file)) == POJ
    assert grid(Rig("tie", file).press("m")) == POJ


def test_a_bad_file_leaves_the_maze_in_place(file):
    file.write_text("0 0 0\n0 0\n0 0 0\n")
    rig = Rig().press("space").drop(file)
    assert grid(rig) == POJ and rig.snapshot.step == 1 and "line 2" in rig.notice.lower()
    with pytest.raises(InputError):
        Rig(file)


def test_a_changed_file_reloads_and_a_deleted_one_stays_open(file):
    rig = Rig(file)
    file.write_text("0 0\n1 0\n")
    assert grid(rig.wait(1)) == [[0, 0], [1, 0]]
    file.unlink()
    assert "no longer on disk" in rig.wait(1).notice and grid(rig) == [[0, 0], [1, 0]]


def test_missing_ends_take_two_clicks(file):
    file.write_text("#####\n#...#\n#...#\n#####\n")
    rig = Rig(file).press("space", "escape")
    assert "Click the start" in rig.sentence
    assert "wall" in rig.click_cell((0, 0)).notice
    assert rig.click_cell((1, 1)).click_cell((2, 3)).press("end").cursor.runs[0].moves == 3
    assert not rig.session.document.unsaved
    file.write_text("######\n#...##\n#..#.#\n######\n")
    assert rig.wait(1).session.document.layout[1:] == ((1, 1), ()) and "the goal" in rig.sentence


def test_a_reload_keeps_clicked_ends_but_not_ones_that_the_file_has_dropped(file):
    file.write_text("#####\n#S..#\n#...#\n#####\n")
    rig = Rig(file).press("escape").click_cell((2, 3))
    for floor in ("#S...#", "#S....#"):
        file.write_text(
            "\n".join(["#" * len(floor), floor, floor.replace("S", "."), "#" * len(floor)])
        )
        assert rig.wait(1).session.document.layout[1:] == ((1, 1), ((2, 3),))
    file.write_text("#####\n#...#\n#...#\n#####\n")
    assert rig.wait(1).session.document.layout[1:] == (None, ((2, 3),))


BLANK_ROW = "S,9,9,9,G\n,W,W,W,\n,,,,\n"
WITH_ROW = "2. Table of costs, 3x5, W is wall, S to G, with blank rows as floor"


def click_reading(rig, number):
    return rig.click(next(text for text in rig.texts() if text.startswith(f"{number}. ")))


def test_readings_are_offered_as_pictures_and_the_chosen_one_is_searched(file):
    file.write_text(BLANK_ROW)
    rig = Rig(file, "-a", "dijkstra")
    assert WITH_ROW in " ".join(rig.texts()) and rig.texts().count("9") == 7
    assert click_reading(rig, 2).press("end").cursor.runs[0].cost == 8
    rig = click_reading(Rig("-a", "dijkstra").drop(file), 2).click("Change…")
    assert click_reading(rig, 1).press("end").cursor.runs[0].cost == 28


def test_a_chosen_reading_survives_a_reload_only_while_it_means_the_same(file):
    file.write_text(BLANK_ROW)
    rig = click_reading(Rig(file), 2)
    file.write_text(BLANK_ROW.replace("9", "15"))
    assert (
        list(rig.wait(1).session.searches.maze.plan.costs)[:3] == [1, 15, 15]
        and len(grid(rig)) == 3
    )
    file.write_text("0 0\n0 0\n\n0 1\n0 0\n")
    assert "which of its mazes" in " ".join(rig.wait(1).texts()) and len(grid(rig)) == 3


def test_a_lesson_whose_maze_is_in_doubt_opens_and_asks_once(file):
    file.write_text(BLANK_ROW)
    scene = f'[[scene]]\nmaze = "{file.name}"\nuntil = 0\n'
    Path("a.toml").write_text("format = 1\n" + scene * 2, "utf-8")
    rig = click_reading(Rig("a.toml"), 2).press("space")
    assert (rig.session.course.number, len(grid(rig)), rig.overlays.dialog) == (1, 3, None)


def test_a_slow_file_leaves_the_window_working_and_escape_gives_it_up(file, monkeypatch):
    halfway, go_on, over, rows_read = Event(), Event(), Event(), []

    def slowly(path, hints):
        try:
            for row in reporting(range(10), 10):
                rows_read.append(row)
                if row == 5:
                    halfway.set()
                    go_on.wait()
        finally:
            over.set()

    rig = Rig("tie")
    monkeypatch.setattr(document, "read_maze", slowly)
    rig.send_drop([file])
    halfway.wait()
    rig.key("space")
    assert rig.wait(0.1).notice == "Reading 迷宫.txt… 50%. Esc stops it." and rig.snapshot.step == 1
    rig.key("escape")
    go_on.set()
    assert over.wait(10) and rows_read == [0, 1, 2, 3, 4, 5]
    assert (rig.settle().notice, rig.snapshot.step) == ("", 1)


def test_only_a_file_in_our_own_form_is_offered_for_saving_over(file):
    assert Rig(file).press("ctrl+s").overlays.dialog.text == "迷宫-2.txt"
    file.write_bytes(b"S#\r\n.G\r\n")
    assert Rig(file).press("ctrl+s").overlays.dialog.text == "迷宫.txt"


def test_drawing_erasing_undo_and_redo():
    rig = Rig("ripples").press("e")
    rig.drag(rig.at((0, 6)), rig.at((6, 6)))
    assert [row[6] for row in grid(rig)] == [1] * 7 and "no path" in rig.sentence
    assert rig.click_cell((0, 6)).cursor.runs[0].moves == 15
    assert rig.press("ctrl+z", "ctrl+z").cursor.runs[0].moves == 9
    assert not rig.session.document.unsaved
    assert rig.press("ctrl+y").cursor.runs[0].moves is None


def test_dragging_the_goal_moves_the_path_live():
    rig = Rig().press("e")
    rig.drag(rig.at((4, 4)), rig.at((2, 4)), release=False)
    assert rig.snapshot.path[-1] == (2, 4)


def test_a_large_maze_is_only_sketched_until_the_button_is_released(file):
    file.write_text(("0" * 300 + "\n") * 300)
    rig = Rig(file).press("e")
    maze = rig.session.searches.maze
    rig.drag(rig.at((100, 100)), rig.at((100, 200)), release=False)
    assert rig.session.searches.maze is maze
    rig.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    assert 99 <= rig.session.searches.maze.plan.walls.count(1) <= 103


def test_every_kind_of_edit_is_saved_and_reads_back(file):
    rig = Rig("ripples").press("e").click_cell((0, 0)).click("Costs").click_cell((1, 1))
    cell = rig.canvas.frames[0].rect((5, 2))
    side = cell.right, cell.center[1]
    rig.click("Thin walls").drag(side).click("Goal").click_cell((6, 0))
    rig.drag([rect for text, rect, _ in rig.written() if text == "+"][-1].center)
    rig.press("ctrl+s").type("new")
    maze = load_maze("new.txt")
    assert (maze.rows, maze.grid[0][0], maze.plan.costs[12]) == (7, 1, 5)
    assert (5, 3) not in maze.neighbors((5, 2)) and set(maze.goals) == {(6, 10), (6, 0)}
    assert not rig.session.document.unsaved


def test_resizing_keeps_the_ends_inside():
    rig = Rig().press("e")
    fewer_rows = [rect for text, rect, _ in rig.written() if text == "−"][-2]
    rig.drag(fewer_rows.center).drag(fewer_rows.center)
    assert grid(rig) == POJ[:3] and rig.session.searches.maze.goal == (2, 4)


def test_saving_asks_before_replacing_or_changing_the_format(file):
    file.write_text(before := "My maze\n" + POJ_TEXT)
    rig = Rig(file).press("e").click_cell((1, 2)).press("ctrl+s").type(file.name)
    assert "format" in rig.overlays.dialog.text and file.read_text() == before
    rig.click("Replace").click_cell((0, 4)).press("ctrl+s").wait(1)
    assert load_maze(file).grid == grid(rig) != POJ and not rig.overlays.dialog


def test_no_edit_is_lost_without_a_question(file):
    rig = Rig(file).press("e").click_cell((1, 2))
    edited = rig.session.document.layout
    rig.drop("tie").click("Cancel").press("l").click("BFS layers").press("escape")
    file.write_text("0 0\n0 0\n")
    rig.wait(1).click("Keep my edits").send(pygame.QUIT)
    assert rig.session.document.layout is edited and not rig.session.closed
    rig.settle().click("Save").type("kept.txt")
    assert rig.session.closed and Layout.of(load_maze("kept.txt")) == edited


def test_a_full_disk_loses_nothing(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    rig = Rig(file).press("e").click_cell((1, 2))
    monkeypatch.setattr(os, "fsync", full)
    rig.press("ctrl+s").type(file.name).click("Replace")
    assert "No space" in rig.notice and rig.session.document.unsaved
    assert file.read_text() == POJ_TEXT and list(file.parent.iterdir()) == [file]


def test_copy_and_paste():
    rig = Rig().press("ctrl+c", "m")
    assert grid(rig) != POJ and grid(rig.press("ctrl+v")) == POJ


def test_new_mazes():
    rig = Rig().press("n").click("Other…").type("9x13").click("Terrain").press("end")
    maze = rig.session.searches.maze
    assert (maze.rows, maze.cols) == (9, 13) and maze.plan.costs and rig.snapshot.path
    assert (
        rig.press("n").click("Other…").type("99999x99999").click("Empty room").overlays.notice.bad
    )


def test_the_export_key_offers_each_kind_and_says_where_it_went(file):
    rig = Rig(file).press("x", "return")
    assert "mazewalk-bfs.png" in rig.notice
    assert "mazewalk-bfs-2.png" in rig.press("x").click("Picture").notice
    assert Path("mazewalk-bfs-2.png").stat().st_size > 10_000
    assert "mazewalk-bfs.gif" in rig.press("shift+x").notice and rig.snapshot.step == 0
    assert "mazewalk-bfs.pdf" in rig.press("x").click("Slides").notice
    assert "mazewalk-bfs.html" in rig.press("space", "x").click("Web page").notice
    assert '"address": "search=dfs"' in Path("mazewalk-bfs.html").read_text("utf-8")
    assert rig.snapshot.step == 1


def settings_file():
    return Path(os.environ["MAZEWALK_HOME"]) / "settings.json"


def test_settings_are_remembered():
    before = Rig().press("i", "]", "k", "s", "z", "+").wait(1).pixels()
    assert Rig().pixels() == before


def test_settings_of_format_1_open_whole():
    stored = {"theme": "dark", "text_size": 2, "code": False, "stride": "cell", "pace": -1}
    stored |= {"language": "zh", "width": 1500, "height": 900, "folder": "mazes"}
    settings_file().write_text(json.dumps({"format": 1} | stored))
    assert stored.items() <= vars(Rig().session.settings).items()


@pytest.mark.parametrize("text", ["{oops", "[]", '{"format": 1, "theme": "pink", "pace": []}'])
def test_damaged_settings_get_a_message(text):
    settings_file().write_text(text)
    assert "settings" in Rig().notice


def test_settings_of_a_later_release_are_left_alone():
    settings_file().write_text('{"format": 2}')
    Rig().press("i").wait(1)
    assert settings_file().read_text() == '{"format": 2}'


def test_settings_that_cannot_be_written_get_a_message():
    settings_file().mkdir()
    assert "will not be remembered" in Rig().press("i").wait(1).notice
