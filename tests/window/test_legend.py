"""The panel that says what each symbol means."""

from pathlib import Path

import pytest

from tests.formats.sketch import sketch
from tests.formats.test_legend import COLORED, FORUM, LEGEND, MEANT
from tests.mazes import POJ_TEXT
from tests.window.rig import Rig
from visualizer.lessons import read_lesson
from visualizer.text import LANGUAGES, use_language


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "maze.txt").write_text(FORUM)
    return path


def give(rig, symbol, role):
    """Click the role's button in the symbol's row."""
    written = rig.written()
    heading = next(rect for text, rect, _ in written if text.startswith("What each"))
    panel = [(text, rect) for text, rect, _ in written if rect.x >= heading.x]
    _, y = [rect for text, rect in panel if text == symbol][-1].center
    return rig.drag(
        next(r.center for text, r in panel if text == role and abs(r.center[1] - y) < 9)
    )


def pictures(rig):
    return list(map(sketch, rig.overlays.dialog.readings.values()))


def opened(rig):
    assert rig.overlays.dialog is None
    return sketch(rig.session.document.layout)


def test_the_picture_follows_each_click(file):
    rig = Rig(file)
    guesses = pictures(rig)
    assert guesses[0] == MEANT and "What each symbol means in picture 1" in rig.texts()
    assert pictures(give(rig, "X", "Start")) == ["#####/#.#S#/#...#/#####"]
    assert "No goal is marked." in " ".join(rig.texts())
    assert pictures(give(rig, "S", "Goal")) == ["#####/#G#S#/#...#/#####"]
    assert pictures(rig.click("Undo changes")) == guesses
    give(rig, "O", "Cost").type("7").click("Open picture 1").press("end")
    assert (opened(rig), rig.cursor.runs[0].cost) == (MEANT, 22)


def test_the_keyboard_reaches_every_role(file):
    rig = Rig(file).press("tab", "down", "return")
    assert pictures(rig) == ["#####/#S#G#/#####/#####"]
    assert pictures(rig.press("right", "space")) == [MEANT]
    assert opened(Rig(file).press("return")) == MEANT


def test_it_opens_from_the_line_that_says_how_a_file_was_read(file):
    file.write_text(POJ_TEXT)
    rig = Rig(file).click("Change…")
    assert "The file was read as picture 1." in rig.texts()
    give(give(rig, "0", "Wall"), "1", "Floor").press("return")
    assert opened(rig) == "#S###/#.#.#/#####/#...#/###G#"
    file.write_text(POJ_TEXT.replace("0 0 0 0 0", "0 1 0 0 0"))
    assert opened(rig.wait(1)) == "#S###/#.#.#/#.###/#...#/###G#"
    assert rig.press("shift+o").overlays.dialog.panel.roles == {"0": "wall", "1": "floor"}
    rig.press("escape").session.document.origin = None
    assert "not read from a file" in rig.press("shift+o").notice


def test_a_change_keeps_to_the_same_maze_and_to_ends_given_by_option(file):
    file.write_text("..~\n#..\n\n.~.\n.#.\n...\n")
    rig = Rig(file, "--start", "2,0", "--goal", "0,0").press("return")
    before = rig.session.document.reading.part
    give(rig.press("shift+o"), "~", "Wall").press("return")
    assert (opened(rig), rig.session.document.reading.part) == ("G#./.#./S..", before)


def test_colors_and_a_legend_that_gives_no_maze(file):
    COLORED.save("maze.png")
    rig = give(Rig("maze.png"), "white", "Wall")
    give(give(rig, "#2050e0", "Wall"), "#ff9900", "Wall")
    give(rig, "#a000a0", "Wall")
    assert pictures(rig) == [] and "one must not" in " ".join(rig.texts())
    assert rig.press("return").overlays.dialog
    give(give(give(rig, "white", "Floor"), "#2050e0", "Start"), "#ff9900", "Goal").press("return")
    assert opened(rig).startswith("#.#######/#S#G....#/#.#.###.#/#.#.#...#")


def test_a_lesson_takes_a_legend(file):
    Path("a.toml").write_text(f'format = 1\n[[scene]]\nmaze = "maze.txt"\nlegend = "{LEGEND}"\n')
    assert opened(Rig("a.toml")) == MEANT


@pytest.mark.parametrize("changes", [[], [("X", "Start"), ("S", "Goal")]])
@pytest.mark.parametrize("width", [5, 2600])
@pytest.mark.sampled
def test_a_captured_scene_reopens_the_same(file, changes, width):
    file.write_text("".join(row.ljust(width, "B") + "\n" for row in FORUM.split()))
    rig = Rig(file)
    for symbol, role in changes:
        give(rig, symbol, role)
    rig.press("return", "shift+l", "return").type("Mine")
    (scene,) = read_lesson(Path("my-lesson.toml")).scenes
    assert ("legend" in scene.written) == (width > 5)
    assert opened(Rig("my-lesson.toml")) == opened(rig)


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080), (390, 844)])
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.sampled
def test_every_symbol_can_be_reached_and_no_word_is_cut(file, size, code):
    file.write_text("0 2 3 4 5\n6 7 8 9 -1\n10 11 12 1 1\n")
    rig = Rig(size=size).press("]", "]", "]").drop(file)
    use_language(code)
    seen = set()
    for _ in range(6):
        written = rig.written()
        first = max(at for at, (text, _, _) in enumerate(written) if text in ("Close", "关闭"))
        assert [text for text, _, cut in written[first:] if cut] == []
        seen |= {text for text, rect, _ in written[first:] if rect.h > rig.canvas.px(22)}
        rig.click(next(text for text, _, _ in written if text.startswith(("More (", "更多（"))))
    assert seen >= set(map(str, range(-1, 13)))
