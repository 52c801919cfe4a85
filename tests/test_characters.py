"""Unusual characters: those of GBK and mathematics are drawn, and any others are named."""

import json
import os
import re
import sys
import unicodedata
from base64 import b64decode
from functools import partial
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from tests.mazes import POJ_TEXT
from tests.window.rig import Rig
from visualizer.cli import main
from visualizer.painters.letters import Letters
from visualizer.painters.pdf import Pdf, PdfPainter
from visualizer.painters.surface import SurfacePainter
from visualizer.painters.svg import SvgPainter
from visualizer.system.bundled import ASSETS, FONTS
from visualizer.text import entries
from visualizer.views.geometry import Rect
from visualizer.views.typeset import undrawable

BOXES = "Drawn as boxes, since mazewalk's fonts lack them: "
MAYBE = "These may not show, since mazewalk's fonts lack them: "
SOLVER = """def solve(maze):  # {}
    print({})
    return []
"""
BLACK = (0, 0, 0)
slow = pytest.mark.slow
KINDS = ["png", "svg", *(pytest.param(kind, marks=slow) for kind in ("gif", "pdf", "html"))]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def remarks(capsys):
    """Run a command that writes a file, and give what else it said."""

    def run(*words):
        assert main(list(words)) == 0
        *said, wrote = capsys.readouterr().err.splitlines()
        assert wrote.startswith("Wrote")
        return said

    return run


def maze_called(name):
    Path(f"{name}.txt").write_text("S.\n#G")
    return f"{name}.txt"


def test_the_list_of_characters_is_that_of_the_fonts():
    listed = json.loads((ASSETS / "fonts" / "characters.json").read_bytes())
    for path in FONTS.values():
        characters = set(map(chr, TTFont(path, lazy=True).getBestCmap()))
        assert set(listed[path.name]) == {c for c in characters if unicodedata.category(c) != "Cc"}


def test_all_of_gbk_and_the_signs_of_mathematics_can_be_drawn():
    pairs = (bytes([lead, trail]) for lead in range(0x81, 0xFF) for trail in range(0x40, 0xFF))
    gbk = {char for pair in pairs for char in pair.decode("gbk", "ignore")} - {"\x7f"}
    operators = "".join(map(chr, range(0x2200, 0x2300)))
    assert len(gbk) > 21_000
    assert undrawable("".join(gbk) + operators + "䶮⌊⌋⌈⌉⟨⟩⇒⇔↦⟶ℕℝℤℓ⩽⩾⋅′²ₙαΘ𝑛𝒪") == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_rare_name_is_drawn_without_remark(remarks, kind):
    assert remarks("export", maze_called("王喆∀"), "-o", f"a.{kind}") == []


@pytest.mark.parametrize("kind", KINDS)
def test_every_export_names_what_it_could_not_draw(remarks, kind):
    start = MAYBE if kind in ("svg", "html") else BOXES
    # The second time, a painter may reuse what it drew.
    for _ in range(2):
        assert remarks("export", maze_called("喆한😀"), "-o", f"a.{kind}") == [
            f"{start}한 (U+D55C), 😀 (U+1F600)."
        ]


def test_what_is_not_shown_is_not_named(remarks):
    assert remarks("export", maze_called("한"), "-o", "a.png", "--maze-only") == []


@slow
def test_a_pdf_and_a_drawing_carry_the_glyphs(remarks):
    for kind in ("pdf", "svg"):
        remarks("export", maze_called("王喆∀한"), "-o", f"a.{kind}")
    assert "王喆∀□" in PdfReader("a.pdf").pages[0].extract_text()
    drawing = Path("a.svg").read_text("utf-8")
    fonts = [BytesIO(b64decode(font)) for font in re.findall(r"woff;base64,([^)]*)", drawing)]
    assert set(map(ord, "王喆∀")) <= {code for f in fonts for code in TTFont(f).getBestCmap()}
    assert "王喆∀한" in "".join(ElementTree.fromstring(drawing).itertext())


@slow
@pytest.mark.parametrize("kind", ["png", "svg", "gif", "pdf", "html"])
def test_a_students_comment(remarks, kind):
    Path("a.py").write_text(SOLVER.format("喆 ⌊n⌋ 한\x1b", ""), "utf-8")
    [said] = remarks("export", "poj3984", "--solver", "a.py", "-o", f"a.{kind}")
    assert said.endswith("lack them: U+001B, 한 (U+D55C).")


@slow
@pytest.mark.parametrize("kind", ["pdf", "html"])
def test_a_lesson(remarks, kind):
    Path("a.toml").write_text('format = 1\n[[scene]]\ntitle = "喆 가나다라마바사아자차"', "utf-8")
    [said] = remarks("export", "a.toml", "-o", f"a.{kind}")
    assert "lack them: 가 (U+AC00), 나 (U+B098)" in said
    assert said.endswith("아 (U+C544), and 2 more.")


def test_a_worksheet(remarks, monkeypatch):
    monkeypatch.setitem(entries("en", "worksheet"), "worksheet.name", "喆한")
    assert remarks("worksheet", "poj3984", "-o", "a.pdf") == [f"{BOXES}한 (U+D55C)."]
    assert "喆□" in PdfReader("a.pdf").pages[0].extract_text()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a name hold any bytes.")
@pytest.mark.parametrize("kind", KINDS)
def test_a_name_that_is_not_text(remarks, kind):
    assert remarks("export", maze_called(os.fsdecode(b"a\x01\xff")), "-o", f"a.{kind}") == [
        f"{BOXES}U+0001, the stray byte 0xFF."
    ]


@slow
@pytest.mark.parametrize("kind", ["txt", "md", "csv", "json"])
def test_a_trace_table_holds_any_text(remarks, kind):
    Path("a.py").write_text(SOLVER.format("", r"'喆한\ud800\x1b'"), "utf-8")
    assert remarks("trace", "poj3984", "--solver", "a.py", "-o", f"a.{kind}") == []
    table = Path(f"a.{kind}").read_text("utf-8")
    assert ("\\u5586\\ud55c" if kind == "json" else "喆한") in table


@slow
def test_the_window_says_so_too():
    Path("喆한.txt").write_text(POJ_TEXT)
    rig = Rig("喆한.txt")
    assert rig.press("x", "return").notice.startswith(f"{BOXES}한 (U+D55C). Saved")
    assert rig.press("x").click("Web page").notice.startswith(f"{MAYBE}한 (U+D55C). Saved")
    assert rig.press("x").click("Slides").notice.startswith(f"{BOXES}한 (U+D55C). Saved")


def test_a_part_that_is_reused_still_counts():
    owner = object()
    for _ in range(2):
        painter = SurfacePainter.blank((99, 99))
        draw = partial(painter.text, "한", (0, 9), 16, BLACK, "mono")
        painter.kept(Rect(0, 0, 99, 99), owner, "key", draw)
        assert painter.letters.missing == {"한"}


ODD = st.sampled_from("\0\t\x1b\x7f\x85\xad\u0301\u200b\u202e\ud800\udcff\ufeff\uffff<&喆한😀𝑛")


@slow
@given(st.lists(ODD | st.characters(), max_size=8).map("".join), st.sampled_from(["bold", "mono"]))
def test_every_painter_takes_any_text_and_misses_the_same(text, face):
    pdf = Pdf("pt", (99, 99), Letters())
    pdf.add_page()
    svg, surface = SvgPainter((99, 99)), SurfacePainter.blank((99, 99))
    for painter in (svg, surface, PdfPainter(pdf, (99, 99), (0, 0), 1)):
        assert painter.measure(text, 16, face) >= 0
        painter.text(text, (0, 9), 16, BLACK, face)
    ElementTree.fromstring(svg.finish())
    assert pdf.output().startswith(b"%PDF")
    assert svg.letters.missing == surface.letters.missing == pdf.letters.missing


def test_a_home_that_does_not_exist_is_made(tmp_path, monkeypatch):
    monkeypatch.setenv("MAZEWALK_HOME", str(tmp_path / "new" / "home"))
    assert not Rig("poj3984").press("i").wait(1).notice
    assert json.loads((tmp_path / "new/home/settings.json").read_bytes())["theme"] == "dark"
