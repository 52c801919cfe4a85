"""The help dialog, and full screen."""

import pytest

from tests.window.rig import Rig
from visualizer.session.actions import ACTIONS
from visualizer.system.bundled import bundled
from visualizer.text import LANGUAGES, say, use_language

LISTED = [name for name, action in ACTIONS.items() if action.keys and name != "help"]


@pytest.mark.sampled
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("larger", ["", "]]]"])
@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080), (390, 844)])
def test_every_key_is_whole_and_clickable_on_some_page(size, larger, code):
    use_language(code)
    rig = Rig(size=size).press(*larger, "f1")
    dialog, pages = rig.overlays.dialog, []
    while dialog.page == len(pages):
        written = rig.written()
        own = written[[text for text, _, _ in written].index(say("window.close")) :]
        assert [text for text, _, cut in own if cut] == []
        assert all(rect.clip(rig.canvas.rect) == rect for rect, _ in rig.canvas.spots)
        pages.append([spot.command for spot in rig.canvas.spots])
        rig.wheel(-1).settle()
    assert {"forward", "back", "play", "toggle", "lessons", "fullscreen"} <= {*pages[0]}
    clickable = [command for page in pages for command in page if command in LISTED]
    assert [name for name in clickable if name != "escape"] == [n for n in LISTED if n != "escape"]


def test_a_line_is_clicked_or_chosen_by_keyboard():
    assert Rig().click("Help").click("Last step").cursor.at_end
    rig = Rig().press("f1", "right", "return")
    assert "2 / 2" in rig.texts() and "Save as" in rig.texts()
    assert rig.press("tab", "tab", "tab", *["down"] * 10, "return").workspace.editor


def test_its_line_for_escape_leaves_a_lesson():
    rig = Rig(bundled("lessons")["1-layers"]).click("?").click("Close, or leave a lesson")
    assert not rig.session.course.running and not rig.overlays.dialog


@pytest.mark.parametrize("first", [[], ["f1"], ["ctrl+shift+s"]])
def test_a_mac_has_its_key_for_full_screen(first):
    rig = Rig().press(*first)
    dialog = rig.overlays.dialog
    assert not rig.press("ctrl+f", "cmd+f").session.fullscreen
    assert rig.press("ctrl+cmd+f").session.fullscreen and rig.overlays.dialog is dialog
    assert not rig.press("f11").session.fullscreen


@pytest.mark.parametrize("size", [(1024, 768), (390, 844)])
def test_full_screen_has_a_button_beside_the_others(size):
    rig = Rig(size=size)
    assert "Edit" in rig.texts() and rig.drag(rig.button("fullscreen")).session.fullscreen
