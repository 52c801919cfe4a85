"""A page of searches, beside the window."""

import re
from pathlib import Path

import pytest

from tests.headless import Headless
from tests.pages.visit import LAPTOP, PHONE
from tests.tools import needs_chromium
from tests.watching.test_blunders import BFS
from visualizer.views.stage import words_for

pytestmark = needs_chromium
IN_PYGAME = {
    "Space": "space",
    "PageDown": "page down",
    "PageUp": "page up",
    "ArrowLeft": "left",
    "ArrowDown": "down",
    "ArrowUp": "up",
    "Tab": "tab",
    "Home": "home",
    "End": "end",
    "d": "d",
}


def cells(texts):
    return [text for text in texts if re.fullmatch(r"(dfs)?\(\d+, \d+\)", text)]


def follow(page, window, keys):
    for key in keys:
        page.press(key)
        window.press(IN_PYGAME[key])
        assert page["sentence"] == words_for(window.session.scene()), key
        assert page["place"] in window.texts()
        yield


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_says_what_the_window_says(visit, language):
    page, window = visit("poj3984", "--lang", language), Headless("poj3984")
    keys = ["Space"] * 45 + ["Tab"] + ["PageDown"] * 23 + ["PageUp", "Tab", "ArrowLeft", "Home"]
    keys += ["ArrowDown"] * 11 + ["ArrowUp"] * 3 + ["Tab", "Home", "ArrowDown", "ArrowDown", "End"]
    for _ in follow(page, window, keys):
        # The page's panel is lower, and may leave out the middle of a long list.
        shown, whole = cells(page.drawn()), cells(window.texts())
        assert shown == [cell for cell in whole if cell in shown]
        assert (shown[:3], shown[-1:]) == (whole[:3], whole[-1:])
    assert page.page.get_attribute("html", "lang") == language
    assert ("12 步" if language == "zh" else "12 moves") in page["sentence"]


def test_the_values_that_a_class_sees(visit):
    page = visit("poj3984").press(*["ArrowDown"] * 4)
    assert page["sentence"] == "Layer 3 is done: 2 cells, and 2 wait in layer 4."
    assert (page["place"], cells(page.drawn())) == ("Step 11 · layer 3", ["(4, 0)", "(2, 2)"])
    assert page.page.get_by_role("img").get_attribute("aria-label") == (
        "A maze of 5 rows and 5 columns, from (0, 0) to (4, 4). BFS, Queue: (4, 0), (2, 2)."
    )


def test_a_comparison_and_its_sides(visit):
    page = visit("poj3984", "--compare", "bfs,dfs")
    list(follow(page, Headless("poj3984", "--compare", "bfs,dfs"), ["Space"] * 4 + ["End"]))
    assert page.click("First difference")["sentence"].endswith(
        ". They first differ at expanded cell 5."
    )
    assert page.page.locator("#tabs button").all_text_contents() == ["Compare", "BFS", "DFS"]


def test_it_holds_the_searches_that_are_named(visit):
    page = visit("poj3984", "-a", "astar", "-a", "dijkstra", "--every", "cell")
    assert page.page.locator("#tabs button").all_text_contents() == ["A*", "Dijkstra"]
    assert page.press("Tab", "Space")["sentence"] == "Take (0, 0). Add 1 neighbor: (1, 0)."


def test_playing_stops_at_the_path_and_scrubbing_goes_anywhere(visit):
    page = visit("poj3984").press("+", "+", "+", "+", "+")
    assert page["speed"] == "60/s"
    page.click("Play or pause").page.wait_for_selector("#play[aria-pressed=false]")
    assert len(cells(page.drawn())) == 9 and "8 moves" in page["sentence"]
    page.page.get_by_role("slider", name="Timeline").fill("11")
    assert page["place"] == "Step 11 · layer 3"


def test_space_goes_forward_after_a_click_and_a_blank_screen_loses_nothing(visit):
    page = visit("poj3984").click("Forward").click("Back").press("Space", "Space", "b")
    assert not page.page.is_visible("#picture")
    assert page.press("Space")["place"] == "Step 2 · layer 0" and page.page.is_visible("#picture")


@pytest.mark.slow
def test_the_address_holds_the_place(visit):
    page = visit("poj3984").press("Tab", "Space", "Space")
    page.page.wait_for_url("**#search=dfs&step=2")
    assert visit(address="#search=dfs&step=2")["sentence"] == page["sentence"]
    assert visit(address="#step=11")["place"] == "Step 11 · layer 3"
    assert "8 moves" in visit(address="#step=999")["sentence"]
    assert visit(address="#search=%3Cb%3E&step=x")["place"] == "Step 0 · layer 0"


def test_taps_and_swipes(visit):
    page = visit("poj3984", size=PHONE).tap("Forward").tap("Forward").tap("Back")
    assert page["place"] == "Step 1 · layer 0"
    device = page.page.context.new_cdp_session(page.page)
    for kind, xs in ("Start", [300]), ("Move", [200]), ("Move", [120]), ("End", []):
        points = [{"x": x, "y": 300} for x in xs]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert page.settled()["place"] == "Step 2 · layer 0"
    assert "dfs(0, 0)" in page.tap("DFS").drawn()


def test_turning_the_screen_changes_the_layout_and_keeps_the_place(visit):
    page = visit("poj3984").press("Space")
    for (width, height), box in (PHONE, "0 0 378 540"), (LAPTOP, "0 0 1160 540"):
        page.page.set_viewport_size({"width": width, "height": height})
        page.page.wait_for_selector(f"#picture[viewBox='{box}']")
        assert page["place"] == "Step 1 · layer 0"


def test_a_students_failing_run_with_their_source_as_text(visit, tmp_path):
    attack = "# </script></svg><img src=x onerror=alert(1)>"
    (path := tmp_path / "a<b>.py").write_text(
        f"{attack}\n{BFS}".replace(" and grid[r][c] == 0", "")
    )
    page = visit("poj3984", "--solver", path, "--problem", "acwing844")
    window = Headless("poj3984", "--solver", path, "--problem", "acwing844").press("home")
    assert attack in "".join(page.drawn()) and page["tabs"] == "a<b>.py"
    list(follow(page, window, ["Space"] * 12))
    assert (
        page.press("d")["sentence"]
        == "Line 16: (0, 1) joins queue. (0, 1) is a wall, and the search goes on from it."
    )
    assert page["place"] in window.press("d").texts()
    assert page.page.locator("img, b").count() == 0
    assert str(tmp_path) not in page.page.evaluate("() => JSON.stringify([page, track])")


@pytest.mark.slow
def test_it_works_in_a_sandboxed_frame(browser, visit):
    visit("poj3984")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content('<iframe sandbox="allow-scripts" width="800" height="560"></iframe>')
        html = Path("page.html").read_text("utf-8")
        page.locator("iframe").evaluate("(frame, html) => { frame.srcdoc = html }", html)
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Forward").click()
        assert frame.get_by_text("Step 1 · layer 0").is_visible()
