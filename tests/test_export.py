from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader

from solvers import ALGORITHMS
from tests.mazes import POJ_TEXT
from visualizer.cli import main
from visualizer.export import animation, frames, slides
from visualizer.views.theme import DARK, LIGHT


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def mazewalk(words):
    return main(words.split())


def area(path, color):
    """Read with SDL, which did not write the file."""
    pixels = pygame.surfarray.array3d(pygame.image.load(path))
    return int((pixels == color).all(axis=2).sum())


def test_a_picture():
    assert (
        mazewalk("export poj3984 -o end.PNG") == mazewalk("export poj3984 -o 3.png --step 3") == 0
    )
    assert area("end.PNG", LIGHT.path) > 20 * area("3.png", LIGHT.path)
    mazewalk("export thin-walls -o c.png --compare bfs,dfs --theme dark --maze-only --size 900x400")
    assert pygame.image.load("c.png").size == (900, 400)
    assert (
        area("c.png", DARK.bands[0])
        and area("c.png", DARK.waiting)
        and not area("c.png", DARK.page)
    )


@pytest.mark.parametrize("name", ALGORITHMS)
def test_any_algorithm_exports(name):
    assert (
        mazewalk(
            f"export swamp -a {name} --max-steps 200 --step 9 --size 640x360 -o a.png --lang zh"
        )
        == 0
    )
    assert area("a.png", LIGHT.waiting) > 100


def test_the_animation_is_small_and_pauses_on_the_path():
    mazewalk("export poj3984 -o a.gif")
    assert Path("a.gif").stat().st_size < 1_600_000 and area("a.gif", LIGHT.waiting) > 2000
    with Image.open("a.gif") as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert LIGHT.path in {
            color for count, color in gif.convert("RGB").getcolors() if count > 5000
        }
    assert len(durations) > 5 * 46 and durations[-1] == max(durations) >= 2000


@pytest.mark.slow
def test_a_long_search_is_sampled():
    mazewalk("export large -o a.gif --size 320x200 --maze-only")
    with Image.open("a.gif") as gif:
        assert 100 < gif.n_frames <= animation.MOST_FRAMES
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) < 40_000
    mazewalk("export large -o a.pdf --size 320x200 --maze-only")
    assert len(PdfReader("a.pdf").pages) == slides.MOST_PAGES


@pytest.mark.slow
def test_slides_are_small_vector_pages_whose_text_can_be_selected():
    mazewalk("export poj3984 -o a.pdf")
    pages = PdfReader("a.pdf").pages
    assert len(pages) == 46 and not any(page.images for page in pages)
    assert Path("a.pdf").stat().st_size < 600_000
    assert "Take (0, 0)" in pages[1].extract_text() and "8 moves" in pages[-1].extract_text()
    mazewalk("export poj3984 -a dfs -o a.pdf --every milestone --lang zh")
    pages = PdfReader("a.pdf").pages
    assert len(pages) == 4 and "深度优先搜索" in pages[0].extract_text()


def svg_texts(path):
    return ["".join(text.itertext()) for text in ElementTree.parse(path).findall(".//{*}text")]


def test_a_drawing_is_vector_with_real_text_and_its_fonts():
    assert mazewalk("export poj3984 -o a.svg --step 2") == 0
    assert {"(1, 0)", "Queue"} <= set(svg_texts("a.svg"))
    drawing = Path("a.svg").read_text("utf-8")
    assert "<image" not in drawing and "data:font/woff" in drawing
    assert mazewalk("export large -o a.svg") == 0 and Path("a.svg").read_text("utf-8").count(
        "<image"
    )


def test_a_file_name_stays_text_in_a_drawing():
    Path("a&b;'.txt").write_text(POJ_TEXT)
    mazewalk("export a&b;'.txt -o a.svg")
    assert any("a&b;'" in text for text in svg_texts("a.svg"))


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("export poj3984 -o a.jpg", ".png"),
        ("export poj3984 -o no/a.png", "Cannot write"),
        ("export poj3984 -o a.png --step 99", "the last is 45"),
        ("export poj3984 -o a.png --size 9x9", "--size"),
        ("export large -o a.pdf --every step", "limit is 200"),
        ("export maze.pdf -o ./maze.pdf", "the maze itself"),
    ],
)
def test_refusals_leave_no_file(words, complaint, capsys):
    Path("maze.pdf").write_text(POJ_TEXT)
    assert mazewalk(words) == 2 and complaint in capsys.readouterr().err
    assert [path.read_text() for path in Path().iterdir()] == [POJ_TEXT]


def test_ctrl_c_leaves_the_old_file(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    Path("a.gif").write_text("GIF89a old")
    monkeypatch.setattr(frames.Frames, "paint", interrupt)
    assert mazewalk("export poj3984 -o a.gif") == 130
    assert [path.read_text() for path in Path().iterdir()] == ["GIF89a old"]
