"""Lessons as a teacher plays them and writes them."""

import re
from itertools import groupby

import pytest

from tests.headless import Headless
from tests.teaching.screen import Screen
from tests.window.rig import Rig
from visualizer.lessons import Card, Showing, read_lesson
from visualizer.system.bundled import bundled
from visualizer.text import InputError, use_language
from visualizer.views.stage import words_for
from visualizer.views.theme import LIGHT

HEAD = "format = 1\n[[scene]]\n"
ASKING = """
format = 1
title = "Mine"

[[scene]]
title = "Welcome"
points = ["One", {en = "Two", zh = "二"}]

[[scene]]
maze = '''
. . .
. # .
'''
start = [2, 1]
goal = "2,3"
count_from = 1
until = 3
code = "python"
caption = "Before"
question = "Why?"
at = [{step = "end", caption = "After"}, {step = 2, caption = "During"}]
choice = [{text = "Luck", why = "Not so"}, {text = "Order", why = "Just so", right = true}]

[[scene]]
maze = "poj3984"
step = 11
until = 22
caption = "Last"
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "mine.toml").write_text(ASKING, encoding="utf-8")
    return path


def place(rig):
    return rig.session.course.number, rig.cursor.place


@pytest.mark.sampled
@pytest.mark.parametrize(("code", "keys"), [("en", ""), ("zh", ""), ("en", "]]]")])
@pytest.mark.parametrize("name", bundled("lessons"))
def test_a_remote_plays_each_lesson_to_the_end(name, code, keys):
    use_language(code)
    rig, points, predicts = Rig(bundled("lessons")[name], size=(1024, 768)), [], False
    course, said = rig.press(*keys).session.course, set()
    while not points or not course.is_over:
        rig.press(*["page down"] if points else [])
        assert len(points) < 50 and not [text for text, _, cut in rig.written() if cut]
        quiz, asked = rig.session.searches.quiz, course.page().asked
        predicts |= bool(quiz and quiz.question)
        points.append((course.number, asked.question if asked else rig.sentence))
        said.add(rig.session.scene().caption)
    first, *_, last = (scene.content for scene in course.lesson.scenes)
    assert str(first.text)[-1] in "?？" and predicts and last.points
    assert [number for number, _ in groupby(number for number, _ in points)] == list(
        range(len(course.lesson.scenes))
    )
    assert max(len(list(presses)) for _, presses in groupby(points)) < 5
    # No caption is skipped by a long stride.
    captions = {
        str(caption.words)
        for scene in course.lesson.scenes
        if isinstance(scene.content, Showing)
        for caption in scene.content.captions
    }
    assert captions <= said


def test_cards_captions_and_a_question_by_remote(file):
    rig = Rig(file)
    assert {"Welcome", "One", "Two"} <= set(rig.texts()) and "Queue" not in rig.texts()
    assert not rig.press("e", "tab", "end").workspace.editor
    words = {"Before", "During", "After", "Why?", "Luck", "Not so", "Just so", "Last"}
    seen = [words & set(rig.press("page down").texts()) for _ in range(7)]
    assert seen == [
        *({"Before"}, set(), {"During"}, {"After"}),
        *({"Why?", "Luck"}, {"Luck", "Just so"}, {"Last"}),
    ]
    assert "After" in rig.press("page up").texts() and place(rig) == (1, 3)
    assert (rig.session.searches.maze.start, rig.session.searches.maze.goal) == ((1, 0), (1, 2))
    assert "Python" in rig.texts() and "Python" not in rig.press(*["page down"] * 3).texts()


def test_a_click_gets_the_reason_for_that_answer(file):
    rig = Rig(file).press(*["space"] * 5)
    assert {"Not so", "✗"} <= set(rig.click("Luck").texts()) and "✓" not in rig.texts()
    assert {"Just so", "✗", "✓"} <= set(rig.click("Order").texts())
    assert place(rig.press("space")) == (2, 11)


def test_the_toolbar_comes_only_to_the_pointer(file):
    rig = Rig(file).press("space")
    assert "Compare" not in rig.texts() and "Compare" in rig.hover((600, 20)).texts()


@pytest.mark.parametrize("keys", [["f5"], ["end"], ["down"] * 5])
def test_nothing_passes_the_end_of_a_scene(file, keys):
    rig = Rig(file).press(*["space"] * 7, *keys).wait(20)
    assert place(rig) == (2, 22) and not rig.session.searches.player.playing
    assert rig.press("escape", "end").cursor.at_end


def test_a_lesson_that_was_left_is_resumed_at_its_place(file):
    rig = Rig(file).press(*["space"] * 9, "escape", "page down", "tab")
    assert not rig.session.course.running
    assert place(rig.press("f5")) == (2, 13) and rig.shown == ["bfs"] and rig.session.course.running
    assert place(rig.press("m", "l").click("Resume")) == (2, 13)


@pytest.mark.parametrize("key", ["tab", "c", "e"])
def test_a_caption_is_withheld_from_another_search(file, key):
    rig = Rig(file).press(*["space"] * 7, key, "space", "page up")
    assert "Last" not in rig.texts() and rig.session.course.number == 2
    assert "Last" in rig.press("f5").texts() and (place(rig), rig.shown) == ((2, 11), ["bfs"])


def test_an_answer_outlasts_escape_and_goes_back_to_its_question(file):
    file.write_text(HEAD + 'maze = "poj3984"\nstep = 5\nmode = "predict"')
    rig = Rig(file).press("page down", "escape", "f5")
    assert rig.session.course.running and rig.sentence == "The answer: (3, 0), (2, 1)."
    assert rig.press("page up").sentence == "Which neighbors of (2, 0) are added now?"


def test_a_question_stays_up_while_it_is_reworded(file):
    rig = Rig(file).press(*["space"] * 6)
    file.write_text(ASKING.replace("Just so", "Exactly"), encoding="utf-8")
    assert "Exactly" in rig.wait(1).settle().texts()


def test_a_remote_chooses_from_the_list():
    rig = Rig().press("l", "page down", "page down", "f5")
    assert str(rig.session.course.lesson.title) == "Recovering the path"


def test_lessons_follow_each_other_with_no_card_between(file):
    (file.parent / "notes.toml").write_text("not = 'a lesson'")
    (file.parent / "second.toml").write_text("title = 'Second'\n" + HEAD + "maze = 'tie'")
    rig = Rig(file).press(*["space"] * 7, "end")
    course = rig.session.course
    assert str(rig.press("space").session.course.lesson.title) == "Second"
    assert place(rig.press("page up")) == (2, 22) and str(course.lesson.title) == "Mine"
    rig.press("space", "end", "space")
    assert course.is_over and rig.cursor.at_end and "last scene" in rig.notice


def test_a_lesson_reloads_and_keeps_its_place(file):
    rig = Rig(file).press(*["space"] * 9)
    file.write_text(ASKING.replace("Last", "Reworded"), encoding="utf-8")
    assert place(rig.wait(1).settle()) == (2, 13)
    assert "Reworded" in rig.press("left", "left").texts()
    file.write_text(ASKING + "[[oops")
    assert "not valid TOML" in rig.wait(1).settle().notice and "Reworded" in rig.texts()


def test_letters_that_no_font_has_are_named(file):
    assert not Rig(file).notice
    file.write_text(ASKING.replace("Not so", "😀 한 é"), encoding="utf-8")
    notice = Rig(file).notice
    assert (
        "lack 2 characters" in notice
        and "U+1F600 GRINNING FACE, U+D55C HANGUL SYLLABLE HAN" in notice
    )


def test_views_are_added_to_a_new_lesson_and_play_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rig = Rig("swamp", "-a", "astar", "--weight", "1.5", "--cells", "x,y").press("down", "s")
    step = rig.cursor.place
    rig.press("shift+l").type("week 3").type('Say "h" \\ 估计')
    rig.press("down", "shift+l").type("Later")
    later = rig.cursor.place
    rig.press("e").click_cell((0, 0)).press("e", "1", "v", "shift+l").type("Edited")
    edited = rig.session.document.layout
    rig.session.recovery.keep(given_up=True, wait=None)
    again = Rig(tmp_path / "week 3.toml")
    assert 'Say "h" \\ 估计' in again.texts() and (again.shown, place(again)) == (
        ["astar"],
        (0, step),
    )
    assert (again.session.searches.rules.weight, again.session.stride) == (1.5, "cell")
    assert again.session.notations.chosen.cells == "x,y"
    assert place(again.press("end", "space")) == (1, later)
    scene = again.press("end", "space").session.scene()
    assert (scene.caption, scene.code, scene.array) == ("Edited", "python", "vis")
    assert scene.layout.plan.walls == edited.plan.walls and scene.layout.plan.walls[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_adding_a_view_keeps_the_files_text(file, encoding):
    old = ("# 第三周: keep this\n" + ASKING).rstrip().replace("\n", "\r\n")
    file.write_bytes(old.encode(encoding))
    rig = Rig(file).press(*["space"] * 8, "tab", "space", "shift+l").type("DFS")
    assert file.read_bytes().decode().startswith(old + "\r\n\r\n[[scene]]\r\n")
    assert len(rig.wait(1).settle().session.course.lesson.scenes) == 4 and rig.shown == ["dfs"]


def test_a_file_that_is_no_lesson_is_not_added_to(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pyproject.toml").write_text("[project]\n")
    rig = Rig().press("shift+l").type("pyproject").type("Oops")
    assert "“format” is missing" in rig.notice
    assert (tmp_path / "pyproject.toml").read_text() == "[project]\n"


def test_a_large_maze_stays_in_its_file(tmp_path):
    (maze := tmp_path / "big.txt").write_text(("0" * 101 + "\n") * 101)
    Rig(maze, "--start", "3,4").press("shift+l", "return").type("Big")
    (scene,) = read_lesson(tmp_path / "my-lesson.toml").scenes
    assert (scene.written["maze"], scene.source.hints.start) == ("big.txt", (3, 4))


def test_a_lesson_with_only_the_first_keys_of_format_1(file):
    file.write_text(
        HEAD + 'maze = "tie"\nalgorithms = ["dfs"]\nstep = 2\nuntil = 5\nmode = "predict"\n'
        'stride = "cell"\norder = "rdlu"\ncaption.en = "Hi"\ncaption.zh = "嗨"\n',
        encoding="utf-8",
    )
    rig = Rig(file)
    assert not isinstance(rig.session.course.scene.content, Card)
    assert rig.sentence == "Hi Where does the search go, or back up to, from (0, 2)?"


def test_parents_are_asked_only_at_forks_and_no_arrow_shows_until_the_end():
    screen = Screen("S...\n.#..\n....\n#..G\n").step(27).press("p")
    said = []
    while "Flip" not in screen.sentence():
        assert not screen.arrows()
        said.append(screen.sentence().partition(" ✓")[0])
        screen.step()
    assert said[::2] == [f"What is the parent of {cell}?" for cell in ((3, 3), (3, 2), (2, 1))]
    assert screen.arrows()


def test_compare_tree_and_edit_keep_the_place():
    user = Headless("poj3984", "-a", "dfs").press(*["space"] * 8)
    searches = user.session.searches

    def view():
        return [(run.algorithm.name, at.step) for run, at in user.session.scene().panes]

    user.press("c")
    assert searches.cursor.place == 7  # Seven cells entered, and two backed out of.
    for keys in "c", "ct", "t", "ee":
        user.press(*keys)
        assert view() == [("dfs", 8)]
    user.press("c", "space", "c")
    assert view() == [("dfs", 11)]
    user.press("c", *"ee")
    assert view() == [("bfs", 18), ("dfs", 11)]
    question = user.press("c", "p").session.searches.quiz.question
    assert user.press(*"ee").session.searches.quiz.question == question


def test_a_teachers_own_lesson(tmp_path):
    (tmp_path / "m.txt").write_text("0 0\n1 0\n")
    scene = (
        '[[scene]]\nmaze = "m.txt"\nalgorithms = "DFS"\nstep = "end"\ncaption = "第一课 {cell}"\n'
    )
    (lesson := tmp_path / "mine.toml").write_bytes(
        ("format = 1\n" + 2 * scene).replace("\n", "\r\n").encode("utf-8-sig")
    )
    rig = Rig().drop(lesson)
    assert "第一课 {cell}" in rig.texts() and rig.snapshot.path == [(0, 0), (0, 1), (1, 1)]
    assert rig.press("space").session.course.number == 1
    assert rig.press("left").session.course.number == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format = 1\n[[scene]\n", "line 2"),
        ("[[scene]]\nmaze = 'tie'", "“format” is missing"),
        ("format = 3\nnew = 1\n[[scene]]\nmaze = 'tie'", "must be 1 or 2"),
        ("format = 1\nscene = [3]", "scene 1"),
        ("format = 1\n[[scene]]\nmaze = 'tie'\n[[scene]]\nmaze = 'gone.txt'", "scene 2"),
        ("format = 1\n[[scene]]\nmaze = 'tie'\nalgorithms = ['os.system']", "one of bfs"),
        ("format = 1\n[[scene]]\nmaze = 'tie'\nstep = -1", "“step”"),
        ("format = 1\n[[scene]]\nmaze = 'tie'\ncaptoin = ''", "captoin"),
        (HEAD + "title = 'A'\nstep = 3", "is a card. It has no search, and so no “step”"),
        (HEAD + "question = 'Why?'", "“choice” must be from 2 to 4"),
        (HEAD + "question = 'Why?'\nchoice = [{text='a'}, {text='b'}]", "one has right = true"),
        (HEAD + "question = 'Why?'\nchoice = [{text='a'}, {}]", "choice 2: “text” is missing"),
        (HEAD + "maze = 'tie'\nuntil = 3\nat = [{step=4, caption=''}]", "at 1: “step” must be no"),
        (HEAD + "maze = 'tie'\n[scene.at]\nstep = 1", "each under [[scene.at]]"),
        (HEAD + "maze = 'tie'\narray = 'vis'", "“code” must be"),
        (HEAD + "maze = 'tie'\nstart = [1]", "two numbers"),
        (HEAD + "maze = 'tie'\npoint_at = [40, 0]", "point_at"),
        (HEAD + "maze = 'tie'\nreading = 7", "no reading 7"),
        (HEAD + "maze = 'tie'\ngoal = [4, 0]", "swapped it would fit: goal = [0, 4]"),
        (
            HEAD + "maze = 'tie'\ncount_from = 1\nstart = '2,2'",
            "start = [2, 2] is a wall. Rows and columns count from 1",
        ),
        (HEAD + 'maze = "###\\n#.#\\n#.#\\n###"', "Give start = [R, C] and goal = [R, C]"),
    ],
)
def test_a_lessons_errors_name_the_place(tmp_path, text, words):
    (path := tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=re.escape(words)):
        read_lesson(path)


def test_l_and_then_space_starts_the_first_lesson():
    course = Rig().press("l", "space").session.course
    assert course.running and str(course.lesson.title) == "BFS layers"


def test_a_bundled_lesson_opens_by_its_name():
    course = Rig("3-dfs").session.course
    assert course.running and course.lesson.path.name == "3-dfs.toml"


def test_a_scene_points_at_cells_while_its_caption_stands(file):
    file.write_text(
        HEAD + 'maze = "poj3984"\ncount_from = 1\ncaption = "Here"\npoint_at = [[1, 1], [3, 2]]\n'
        'at = [{step = 2, caption = "There", point_at = [2, 1]}]'
    )
    rig, pointed = Rig(file), []
    for _ in range(3):
        corners = {cell: rig.canvas.frames[0].rect(cell) for cell in ((0, 0), (1, 0), (2, 1))}
        pointed.append(
            [
                cell
                for cell, rect in corners.items()
                if all(
                    rig.surface.get_at((x, y))[:3] == LIGHT.good
                    for x in (rect.x, rect.right)
                    for y in (rect.y, rect.bottom)
                )
            ]
        )
        rig.press("space")
    assert pointed == [[(0, 0), (2, 1)], [], [(1, 0)]]


def test_own_lessons_are_listed_from_the_folder_and_from_earlier_days(file, tmp_path, monkeypatch):
    Rig(file).session.end()
    (folder := tmp_path / "elsewhere").mkdir()
    (folder / "pyproject.toml").write_text("[project]")
    (folder / "week.toml").write_text("title = 'Week 3'\n" + HEAD + "maze = 'tie'")
    monkeypatch.chdir(folder)
    rig = Rig(size=(1920, 1080)).press("l")
    assert {"Mine", "Week 3"} <= set(rig.texts()) and "pyproject" not in rig.texts()
    assert rig.click("Mine").session.course.lesson.path == file


@pytest.mark.sampled
@pytest.mark.parametrize("name", bundled("lessons"))
def test_back_shows_the_questions_and_answers_that_forward_showed(name):
    user, forwards, backwards = Headless(name).press(""), [], []
    course = user.session.course

    def note(screens):
        if course.showing and user.session.searches.quiz and not course.page().asked:
            screens.append((course.number, words_for(user.session.scene())))

    while not course.is_over:
        note(forwards)
        user.press("page down")
    while course.number:
        note(backwards)
        user.press("page up")
    assert forwards and backwards[::-1] == forwards


def test_no_caption_stands_before_its_scene_begins_and_back_stops_there(file):
    file.write_text(HEAD + 'maze = "poj3984"\nstep = 14\nstride = "milestone"\ncaption = "Here"')
    rig = Rig(file).press("page down", "page up")
    assert (rig.cursor.place, rig.sentence) == (14, "Here")
    assert rig.press("home").sentence.startswith("Mark the start")


def test_a_heaps_order_is_hidden_between_questions_too():
    rig = Rig("swamp", "-a", "dijkstra", size=(1920, 1080)).press("p")
    for _ in range(6):
        listed = [cell for _, cell in rig.press("space").canvas.cells]
        assert listed == sorted(rig.snapshot.frontier)
