"""What `export` writes for a page or a lesson, and what it refuses. No browser is needed."""

import gzip
import json
import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from tests.headless import Headless
from tests.window.rig import Rig
from visualizer.cli import main
from visualizer.system.bundled import bundled

LONG = """
format = 1
[[scene]]
maze = "large"
caption = "First"
at = [{step = 4001, caption = "Later"}]
"""


def mazewalk(words):
    return main(words.split())


def tracks(path="a.html"):
    data = BeautifulSoup(Path(path).read_text("utf-8"), "html.parser").find(id="data").string
    return [json.loads(gzip.decompress(b64decode(t["packed"]))) for t in json.loads(data)["tracks"]]


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("source", "most"), [("poj3984", 150_000), ("lessons", 600_000)])
def test_sizes(source, most, language, capsys):
    assert mazewalk(f"export {source} -o a.html --lang {language}") == 0
    assert Path("a.html").stat().st_size < most
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_long_search_is_sampled_and_the_command_says_so(capsys):
    assert mazewalk("export large -a bfs -o a.html") == 0
    moments = tracks()[0]["moments"]
    assert 110 < len(moments) <= 115 and moments[0]["address"] == "search=bfs&step=0"
    assert moments[-1]["sentence"].endswith("424 moves, and no route is shorter.")
    assert f"BFS: too long to hold every step, so {len(moments)} are" in capsys.readouterr().err


def test_a_long_scene_is_sampled_and_keeps_its_captions(capsys):
    Path("long.toml").write_text(LONG)
    assert mazewalk("export long.toml -o a.html") == 0
    moments = tracks()[0]["moments"]
    later = next(moment for moment in moments if moment["sentence"] == "Later")
    assert len(moments) < 120 and later["address"] == "lesson=long&scene=1&step=4001"
    assert moments[-1]["sentence"].endswith("424 moves, and no route is shorter.")
    assert "long: too long to hold every step" in capsys.readouterr().err


@pytest.mark.slow
@settings(max_examples=12)
@given(
    st.sampled_from(["bfs", "dfs", "astar", "bidirectional", "backtracking"]),
    st.sampled_from(["watch", "predict", "tree"]),
    st.sampled_from(["step", "cell", "milestone", "look"]),
    st.integers(0, 12),
    st.integers(0, 25),
)
def test_any_scene_has_a_moment_for_each_press(algorithm, mode, stride, step, length):
    Path("a.toml").write_text(
        f'format = 1\n[[scene]]\nmaze = "poj3984"\nalgorithms = ["{algorithm}"]\nmode = "{mode}"\n'
        f'stride = "{stride}"\nstep = {step}\nuntil = {step + length}\n'
    )
    assert mazewalk("export a.toml -o a.html") == 0
    moments, window = tracks()[0]["moments"], Headless("a.toml").press("0")
    assert len({moment["address"] for moment in moments}) == len(moments)
    for at, moment in enumerate(moments):
        window.press(*["space"] if at else [])
        assert "".join(moment["sentence"].split()) in "".join("".join(window.texts()).split())
    assert window.session.course.is_over


def test_slides_of_a_lesson_put_each_question_before_its_answer():
    assert mazewalk("export 1-layers -o a.pdf") == mazewalk("export 1-layers -o a.html") == 0
    pages = [" ".join(page.extract_text().split()) for page in PdfReader("a.pdf").pages]
    moments = tracks()[0]["moments"]
    assert len(pages) == len(moments) and "BFS layers" in pages[0]
    for page, moment in zip(pages, moments, strict=True):
        assert moment.get("sentence", "") in page
    asked = next(at for at, page in enumerate(pages) if "There is no path" in page)
    assert "✓" not in pages[asked] and "✓" in pages[asked + 1]


@pytest.mark.parametrize("size", ["1920x1080", "1024x768", "390x844"])
def test_slides_hold_four_long_answers_whole(size):
    answers = [
        f"{name} finds the cheapest path, because it always finds the path with the fewest moves"
        for name in ("BFS", "DFS", "A*", "Dijkstra")
    ]
    choices = [
        f'{{text = "{a}", why = "So.", right = {str(a[0] == "A").lower()}}}' for a in answers
    ]
    scene = f'maze = "poj3984"\nuntil = 0\nquestion = "Which?"\nchoice = [{", ".join(choices)}]'
    Path("a.toml").write_text(f"format = 1\n[[scene]]\n{scene}")
    assert mazewalk(f"export a.toml -o a.pdf --size {size}") == 0
    text = " ".join(PdfReader("a.pdf").pages[-1].extract_text().split())
    assert [answer for answer in answers if answer not in text] == []


def test_a_hidden_heap_is_described_by_place_and_not_by_rank():
    room = "\n".join(["." * 15] * 7 + [".......S......."] + ["." * 15] * 6 + ["." * 14 + "G"])
    Path("a.toml").write_text(
        f'format = 1\n[[scene]]\nmaze = """\n{room}\n"""\nalgorithms = ["dijkstra"]\n'
        'mode = "predict"\nstep = 90\nuntil = 99'
    )
    assert mazewalk("export a.toml -o a.html") == 0
    waiting = Headless("a.toml").press("0").session.scene().panes[0].snapshot.frontier
    assert len(waiting) > 12
    assert ", ".join(map(str, sorted(waiting)[:12])) in tracks()[0]["moments"][0]["description"]


def test_the_fonts_hold_the_note_of_a_sampled_page():
    assert mazewalk("export large -a bfs -o a.html --lang zh") == 0
    font = re.search(r"Noto Sans SC';[^)]*base64,([^)]*)", Path("a.html").read_text("utf-8"))[1]
    assert set(map(ord, "较略部")) <= TTFont(BytesIO(b64decode(font))).getBestCmap().keys()


def test_a_search_beside_itself_has_one_tab_of_its_own():
    assert mazewalk("export tie --compare bfs,bfs -o a.html") == 0
    firsts = [track["moments"][0]["address"] for track in tracks()]
    assert firsts == ["search=bfs,bfs&step=0", "search=bfs&step=0"]


def test_a_folder_of_lessons_in_order_of_name():
    Path("week").mkdir()
    for name in "b.toml", "A.TOML", "notes.txt":
        Path("week", name).write_text('format = 1\n[[scene]]\ntitle = "Hello"')
    assert mazewalk("export week 3-dfs -o a.html") == 0
    firsts = [track["moments"][0]["address"] for track in tracks()]
    assert firsts == ["lesson=A&scene=1", "lesson=b&scene=1", "lesson=3-dfs&scene=1"]


def test_the_window_exports_the_whole_lesson_and_stays_where_it_is():
    rig = Rig(bundled("lessons")["1-layers"])
    assert "mazewalk-1-layers.html" in rig.press("x", "return").notice
    before = rig.press("space", "space").texts()
    assert "mazewalk-1-layers.pdf" in rig.press("x").click("Slides").notice
    assert rig.press("escape").texts() == before
    mazewalk("export 1-layers -o a.html")
    assert tracks("mazewalk-1-layers.html") == tracks()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("1-layers -o a.gif", "a.gif must end in .html or .pdf"),
        ("1-layers -o a.html -a dfs", "so -a cannot go with it"),
        ("1-layers -o a.html --weight 0", "so --weight cannot go with it"),
        ("poj3984 1-layers -o a.html", "Give one maze, or else only lessons."),
        ("poj3984 -o a.html --maze-only", "so --maze-only cannot go with it"),
        ("missing.toml -o a.html", "missing.toml"),
        (". -o a.html", "There is no lesson (.toml) in ."),
    ],
)
def test_refusals(words, said, capsys):
    assert mazewalk(f"export {words}") == 2
    assert said in capsys.readouterr().err and not list(Path().iterdir())


def test_a_scene_that_would_ask_for_its_reading_is_named(capsys):
    Path("a.toml").write_text(
        'format = 1\n[[scene]]\nmaze = """\n1 1 0\n0 1 0\n0 1 1\n\n1 1 0\n0 1 0\n0 1 1\n"""'
    )
    assert mazewalk("export a.toml -o a.html") == 2
    assert "a.toml, scene 1: its maze can be read in several ways" in capsys.readouterr().err


def test_only_our_own_page_is_replaced():
    assert mazewalk("export poj3984 -o a.html") == mazewalk("export poj3984 -o a.html") == 0
    Path("index.html").write_text(mine := '<!doctype html>\n<html lang="en"><p>My course</p>')
    assert mazewalk("export poj3984 -o index.html") == 2
    assert Path("index.html").read_text() == mine


def test_a_title_stays_text_in_a_page():
    title = "</script></title><!--<script><b id=mine>&amp;"
    Path("a.toml").write_text(f'format = 1\ntitle = "{title}"\n[[scene]]\ntitle = "Hello"')
    assert mazewalk("export a.toml -o a.html") == 0
    page = BeautifulSoup(Path("a.html").read_text("utf-8"), "html.parser")
    assert page.find(id="mine") is None
    assert page.title.string == page.find(id="title").string == title
    # In a script, a browser gives a meaning to "<!--" and "<script" as well as to "</script".
    data = page.find(id="data").string
    assert "<" not in data and json.loads(data)["tracks"][0]["title"] == title


def test_what_the_author_should_know_is_told_at_export_and_is_on_no_slide(capsys):
    Path("a.toml").write_text(
        'format = 2\n[[scene]]\nmaze = "poj3984"\nalgorithms = "bidirectional"\ncode = "cpp"\n'
        "until = 1\n"
    )
    cause = str(Headless("a.toml").session.scene().obstacle)
    assert mazewalk("export a.toml -o a.pdf") == 0
    told = capsys.readouterr().err
    assert "scene 1" in told and cause in told
    words = " ".join(" ".join(page.extract_text() for page in PdfReader("a.pdf").pages).split())
    assert "From the start" in words and cause[:20] not in words
