"""A page of lessons, beside the window."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.headless import Headless
from tests.pages.visit import LAPTOP, PHONE
from tests.tools import needs_chromium
from visualizer.system.bundled import bundled
from visualizer.views.stage import words_for
from visualizer.views.theme import LIGHT

pytestmark = needs_chromium
LESSON = """
format = 1
title = "</title><i>Mine</i> $title"

[[scene]]
maze = "poj3984"
caption = "<img src=x> & </script><!-- ${script}"
mode = "predict"
step = 5
until = 12

[[scene]]
question = "Which <b>one</b>?"
choice = [
  {text = "A stack", why = "That goes deep."},
  {text = "A queue", why = "It keeps the order.", right = true},
]
"""
ASK = "Which neighbors of (2, 0) are added now?"
FIRST_ASK = f"<img src=x> & </script><!-- ${{script}} {ASK}"
# The smallest text and button on show, in the phone's own pixels, and whatever sticks out.
MEASURE = """() => {
  const shown = (what) => [...document.querySelectorAll(what)].filter((e) => e.checkVisibility());
  const size = (e) => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1);
  const boxes = shown("header button, footer button, input").map((e) => e.getBoundingClientRect());
  const main = document.querySelector("main"), html = document.documentElement;
  return [
    Math.min(...shown("text, p, li, span, button, h1, h2").map(size)),
    Math.min(...boxes.flatMap((box) => [box.width, box.height])),
    Math.max(html.scrollWidth - 390, html.scrollHeight - 844, main.scrollWidth - main.clientWidth),
  ];
}"""


@pytest.fixture
def own():
    (path := Path("own.toml")).write_text(LESSON, "utf-8")
    return path


def squeezed(texts):
    return "".join("".join(texts).split())


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_of_the_course_has_the_windows_words_and_fits_a_phone(visit, language):
    page = visit("lessons", "--lang", language, size=PHONE).press("PageDown")
    for path in bundled("lessons").values():
        window = Headless(path)
        course = window.session.course
        assert page["title"] == str(course.lesson.title)
        is_over = False
        while not is_over:
            in_window, words = squeezed(window.press("0").texts()), page.words()
            assert words and [text for text in words if squeezed(text) not in in_window] == []
            if course.showing and not course.page().asked:
                assert words == [words_for(window.session.scene())]
            text, button, beyond = page.page.evaluate(MEASURE)
            assert text >= 14 and button >= 44 and beyond <= 0, words
            is_over = course.is_over
            page.press("PageDown")
            window.press(*[] if is_over else ["page down"])


@pytest.mark.slow
@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_walls_stay_on_the_screen_beside_a_listing(visit, size):
    page = visit("5-code", size=size, address="#scene=3")
    for _ in range(4):
        shot = Image.open(BytesIO(page.page.locator("#picture").screenshot(scale="css")))
        colors = {color: count for count, color in shot.convert("RGB").getcolors(2**24)}
        assert colors.get(LIGHT.wall, 0) > 7 * 35 * 35
        page.press("Space")


def test_a_prediction_by_touch(visit, own):
    page = visit(own, size=PHONE)
    assert page["sentence"] == FIRST_ASK
    assert page.tap("(1, 1), wall")["sentence"] == f"(1, 1) is a wall. {ASK}"
    assert page.tap("(1, 0), done, number 1")["sentence"] == f"(1, 0) is already marked. {ASK}"
    assert page.tap("None")["sentence"] == f"There is at least one. {ASK}"
    assert page.tap("(1, 1), wall")["tally"] == "✓ 0   ✗ 3"
    assert page.tap("(2, 1), not marked")["sentence"] == f"Yes, (2, 1). There is more. {ASK}"
    assert page.button("(2, 1), not marked").get_attribute("data-mark") == "✓"
    assert page.button("(2, 1), not marked").bounding_box()["width"] >= 44
    assert page.tap("(3, 0), not marked")["sentence"] == "Right: (3, 0), (2, 1)."
    assert page["tally"] == "✓ 1   ✗ 3"
    assert page.tap("Back")["sentence"] == FIRST_ASK
    assert not page.page.locator("[data-mark]").count()


def test_a_cells_button_lies_on_the_cell(visit, own):
    page = visit(own)
    numeral = page.page.get_by_text("G", exact=True).bounding_box()
    page.page.mouse.click(numeral["x"] + numeral["width"] / 2, numeral["y"] + numeral["height"] / 2)
    assert page.settled()["sentence"] == f"(4, 4) is not one move from (2, 0). {ASK}"


@pytest.mark.slow
def test_the_keyboard_alone_answers_everything(visit, own):
    page = visit(own).press("Tab", "Tab", "ArrowRight", "Enter")
    assert page.press("ArrowLeft", "ArrowDown", "Space")["sentence"] == "Right: (3, 0), (2, 1)."
    assert page.page.get_attribute(":focus", "aria-label") == "Forward"
    assert page.press("Enter").page.get_attribute(":focus", "aria-label") == (
        "(3, 0), current, number 3"
    )
    page = visit(address="#scene=2").press("Tab", "Tab", "Enter")
    assert (page["sentence"], page["tally"]) == ("That goes deep.", "✓ 0   ✗ 1")
    assert page.press("Tab", "Enter")["sentence"] == "It keeps the order."
    marks = [page.page.get_attribute(f"[data-option='{at}']", "data-mark") for at in (0, 1)]
    assert (marks, page["tally"]) == (["✗", "✓"], "✓ 1   ✗ 1")


def test_a_screen_reader_is_told_of_thin_walls_and_the_order(visit):
    maze = "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+"
    Path("thin.toml").write_text(
        f'format = 1\n[[scene]]\nmaze = """\n{maze}\n"""\nalgorithms = ["dfs"]\nmode = "predict"'
    )
    page = visit("thin.toml", size=PHONE).tap("(0, 1), not marked, goal, behind a wall")
    assert page["sentence"].startswith("There is a wall between (0, 0) and (0, 1).")
    assert "Order: ↓ ↑ → ←" in page.drawn()
    assert "Order: ↓ ↑ → ←" in page.page.get_by_role("img").get_attribute("aria-label")


def test_a_full_card_fits(visit):
    points = ["A point that takes its time, and runs on for a line or two before it ends."] * 6
    Path("card.toml").write_text(f'format = 1\n[[scene]]\nmaze = "poj3984"\npoints = {points}')
    page = visit("card.toml").page
    assert page.locator("li").last.bounding_box()["y"] < 600 and not page.locator(".more").count()


def test_playing_waits_at_a_question(visit):
    page = visit("1-layers", address="#scene=2").press("+", "+", "+", "+", "Enter")
    page.page.wait_for_selector("#play[aria-pressed=false]")
    assert page["aside"] == "BFS · 2 / 9"
    assert page.press("F5")["sentence"].endswith("are added now?")


@pytest.mark.slow
def test_the_menu_and_a_link_to_a_scene(visit):
    page = visit("lessons").click("Costs and Dijkstra").press("Space")
    page.page.wait_for_url("**#lesson=7-dijkstra&scene=2*")
    assert page.press("l").click("A*")["title"] == "A*"
    page = visit(address="#lesson=3-dfs&scene=2&step=3")
    assert (page["title"], page["place"]) == ("DFS and backing up", "Step 3 · depth 3")
    assert not page.page.is_visible("#menu")
    page = visit(address="#lesson=gone&scene=2")
    assert page.page.is_visible("#menu") and page["place"] == "1 / 9"


def test_a_lessons_words_stay_text(visit, own):
    page = visit(own)
    assert page.page.title() == page["title"] == "</title><i>Mine</i> $title"
    assert page["sentence"] == FIRST_ASK
    assert page.press("End", "PageUp")["sentence"] == "Which <b>one</b>?"
    assert page.page.locator("img, i, b").count() == 0
