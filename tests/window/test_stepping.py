import pygame
import pytest

from solvers import Event
from tests.mazes import POJ_PATH
from tests.window.rig import Rig
from visualizer.session.actions import BY_KEY
from visualizer.views.theme import DARK, LIGHT
from visualizer.window.events import key_name


def test_the_classroom_demo():
    rig = Rig()
    assert "POJ 3984" in rig.texts() and rig.color((0, 0)) == LIGHT.waiting
    rig.press("space", "space")
    assert rig.sentence.startswith("(1, 0) is new")
    assert [rig.color(cell) for cell in [(0, 0), (1, 0), (2, 0), (0, 1)]] == [
        LIGHT.bands[-1],
        LIGHT.waiting,
        LIGHT.card,
        LIGHT.wall,
    ]
    rig.press(*["space"] * 50)
    assert rig.snapshot.path == POJ_PATH and "8 moves" in rig.sentence
    between = (pygame.Vector2(rig.at((2, 2))) + rig.at((2, 3))) / 2
    assert rig.surface.get_at(between)[:3] == LIGHT.path
    rig.press("tab", "end")
    assert "12 moves; the shortest is 8" in rig.sentence and rig.color((4, 1)) == LIGHT.dead
    assert "2 paths" in rig.click("Try backtracking").press("end").sentence


def test_the_trace_is_goal_first_and_then_flips():
    def cells(rig):
        return [text for text in rig.texts() if text in map(str, POJ_PATH)]

    rig = Rig().press("end")
    assert cells(rig) == list(map(str, POJ_PATH))
    assert cells(rig.press("left")) == list(map(str, POJ_PATH[::-1]))


def test_each_algorithm_keeps_its_place():
    rig = Rig().press("space", "space", "space", "tab", "space")
    assert (rig.shown, rig.snapshot.step) == (["dfs"], 1)
    assert rig.press("tab").snapshot.step == 3
    assert rig.press("alt+tab").shown == ["bfs"]
    rig.send(pygame.WINDOWFOCUSGAINED)
    assert rig.press("tab").shown == ["bfs"]


@pytest.mark.parametrize(
    "arguments", [["poj3984"], ["large"], ["swamp", "-a", "astar"], ["-a", "backtracking"]]
)
def test_going_back_restores_the_picture_exactly(arguments):
    rig = Rig(*arguments).press("down", "down", "space")
    before = rig.pixels()
    assert rig.press("space").pixels() != before
    assert rig.press("left").pixels() == before
    assert rig.press("end", "home", "down", "down", "space").pixels() == before


def test_a_milestone_is_a_whole_layer_or_a_turn():
    rig = Rig("ripples")
    for layer in range(4):
        frontier = rig.press("down").snapshot.frontier
        assert {abs(r - 3) + abs(c - 4) for r, c in frontier} == {layer + 1}
    # The farthest cell is 9 moves away, so each of the five shades has two layers.
    shades = [LIGHT.bands[band] for band in (0, 0, 1, -1)]
    assert [rig.color((3, 4 + layer)) for layer in range(4)] == shades
    rig = Rig("-a", "dfs")
    assert [rig.press("down").snapshot.current for _ in range(2)] == [(4, 2), (2, 1)]
    assert rig.press("up").snapshot.current == (4, 2)


def test_s_makes_the_remote_go_by_cells_and_milestones():
    rig = Rig("ripples").press("s", "page down")
    assert len(rig.snapshot.frontier) == 4
    assert len(rig.press("s", "page down").snapshot.frontier) == 8


def test_a_key_never_waits_for_an_animation():
    rig = Rig()
    rig.key("space"), rig.key("space")
    assert rig.snapshot.step == 2
    growing = rig.wait(0.05).pixels()
    assert growing != rig.settle().pixels()


def test_a_held_key_repeats_but_a_toggle_does_not():
    rig = Rig()
    rig.key("space", [pygame.KEYDOWN])
    assert rig.wait(1).snapshot.step > 4
    rig.key("space", [pygame.KEYUP])
    step = rig.snapshot.step
    assert rig.wait(1).snapshot.step == step
    rig.key("tab", [pygame.KEYDOWN])
    assert {rig.wait(0.1).shown[0] for _ in range(10)} == {"dfs"}


def test_playing_follows_the_clock_and_rests_at_the_end():
    rig = Rig().press("-", "-")
    rig.key("return")
    assert rig.session.speed == 1 and rig.wait(3.2).snapshot.step == 4
    assert rig.press(*"++++++").wait(3).cursor.at_end
    rig.settle().controls.tick(0.02)
    assert not rig.interface.stale


def test_dragging_the_timeline():
    rig = Rig()
    track = rig.canvas.timeline
    assert (
        rig.drag((track.x, track.center[1]), (track.x + track.w // 3, track.y)).snapshot.step == 15
    )
    assert rig.drag(track.center, (5000, 0)).cursor.at_end


def test_hovering_tells_distance_and_the_way_back():
    rig = Rig().press("end")
    assert (
        "(4, 2)  ·  6 moves from the start  ·  parent (4, 1)" in rig.hover(rig.at((4, 2))).texts()
    )


def test_zoom_pan_and_fit():
    rig = Rig("large")
    point, whole = rig.at((70, 100)), rig.pixels()
    rig.hover(point).wheel(10)
    frame = rig.settle().canvas.frames[0]
    assert frame.size > 25 and frame.cell_at(point) == (70, 100)
    moved = (point[0] + 3 * frame.size, point[1])
    assert rig.drag(point, moved).canvas.frames[0].cell_at(moved) == (70, 100)
    rig.send(pygame.WINDOWLEAVE)
    assert rig.press("0").pixels() == whole


def test_a_long_stack_shows_both_ends():
    rig = Rig("dfs-trap", "-a", "dfs").press("end", "left")
    texts = rig.texts()
    shown = [text for text in texts if text.startswith("dfs(") and text[4].isdigit()]
    assert (shown[0], shown[-1]) == ("dfs(0, 2)", "dfs(0, 0)")
    assert f"… {len(rig.snapshot.frontier) - len(shown)} more …" in texts


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["no-path"], "There is no path: nothing"),
        (["--goal", "0,0"], "The start is the goal"),
        (["--goal", "0,0", "-a", "backtracking"], "The start is the goal"),
        (["ripples", "-a", "backtracking", "--max-steps", "500"], "limit of 500 steps"),
    ],
)
def test_ends_are_clear(arguments, words):
    assert words in Rig(*arguments).press("end").sentence


def test_a_walled_in_start(tmp_path):
    (tmp_path / "m.txt").write_text("0 1 0\n1 0 0\n")
    assert "walled in" in Rig(tmp_path / "m.txt").press("end").sentence


def test_the_neighbor_order_changes_the_search():
    rig = Rig("-a", "dfs").press("r").click("4.  ←").click("4.  →").press("escape", "end")
    assert rig.snapshot.event == Event.FOUND and len(rig.snapshot.path) == 9
    assert "Order: → ← ↓ ↑" in rig.texts()


def test_blank_theme_and_escape():
    rig = Rig().press("b")
    assert set(rig.pixels()) == {0}
    assert rig.press("space").snapshot.step == 0
    assert rig.press("i").color((0, 1)) == DARK.wall
    assert (
        not rig.press("f1", "escape", "escape", "escape").session.closed and not rig.overlays.dialog
    )


def test_a_menu_works_from_the_keyboard():
    assert Rig().press("a", "down", "down", "right", "return").shown == ["astar"]


def test_keys_of_other_layouts():
    def name(key, scancode, typed="", mod=0):
        return key_name(
            pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, unicode=typed, mod=mod)
        )

    pygame.display.init()
    assert name(1080, pygame.KSCAN_B, "и") == "b"
    assert name(pygame.K_a, pygame.KSCAN_Q, "a") == "a"
    assert name(pygame.K_SLASH, pygame.KSCAN_SLASH, "?", pygame.KMOD_LSHIFT) == "?"
    assert BY_KEY[name(pygame.K_SLASH, pygame.KSCAN_SLASH, "/", pygame.KMOD_LSHIFT)].name == "help"
    assert name(pygame.K_s, pygame.KSCAN_S, "", pygame.KMOD_LGUI) == "ctrl+s"
