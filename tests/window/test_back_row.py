"""What must stay large, whole and apart, whatever the window and the text size."""

from dataclasses import replace

import pytest

from tests.headless import Headless, Recorder
from tests.window.rig import Rig
from visualizer.text import LANGUAGES, Message, use_language
from visualizer.views.canvas import Canvas
from visualizer.views.geometry import Rect
from visualizer.views.lists import Chips, Item
from visualizer.views.stage import draw_stage, margins
from visualizer.views.theme import LIGHT

SIZES = [(1024, 768), (1280, 720), (1920, 1080)]
LARGEST = ["]"] * 3


def drawn(user, size):
    user.interface.paint_with(painter := Recorder(size))
    user.interface.draw()
    return painter


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "shown", ["-a bfs", "-a astar", "--compare bfs,dfs", "--compare bidirectional,shared-array"]
)
def test_with_the_largest_text_the_maze_keeps_half_the_height(shown, size, code):
    user = Headless(*shown.split()).press(*LARGEST)
    use_language(code)
    for key in ("down", "down", "end"):
        texts = [text for text, _, _ in drawn(user.press(key), size).texts]
        assert [text for text in texts if text.endswith("…") and text[0] != "…"] == []
        assert min(frame.shown.h for frame in user.interface.canvas.frames) >= size[1] / 2


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("shown", ["-a bfs", "--compare bfs,dfs"])
def test_a_long_caption_in_place_of_the_toolbar_leaves_the_maze_its_half(shown, size):
    scene = replace(Headless(*shown.split()).session.scene(), caption="Watch the queue. " * 14)
    canvas = Canvas(Recorder(size), LIGHT, 1.45)
    top, middle, _ = margins(canvas)
    draw_stage(canvas, Rect(top.x, top.y, top.w, middle.bottom - top.y), scene)
    assert min(frame.shown.h for frame in canvas.frames) >= size[1] / 2


@pytest.mark.parametrize("count", range(1, 30))
def test_back_stands_beside_the_last_chip_inside_the_panel(count):
    canvas, area = Canvas(painter := Recorder(), LIGHT), Rect(0, 0, 370, 240)

    def item(at):
        return Item((0, at), "(0, 0)", f"layer {at * 2 // count}")

    Chips(canvas, area.copy(), count, item, "(0, 0)").flow(layered=True)
    last, cell = canvas.cells[-1]
    [(x, y)] = [(x, y) for text, x, y in painter.texts if text == "← back"]
    assert cell == (0, count - 1) and y == last.center[1] and last.right < x < area.right
    assert all(rect.clip(area) == rect for rect, _ in canvas.cells)


@pytest.mark.parametrize("length", [11, 101])
def test_the_shade_follows_distance_and_the_layer_stands_out(tmp_path, length):
    (path := tmp_path / "row.txt").write_text(f"S{'.' * (length - 2)}G\n{'#' * length}\n")
    rig = Rig(path, size=(1920, 1080))
    rig.cursor.seek(2 * length - 3)  # The cell before the goal is taken.
    rig.settle()
    fifth = length // 5
    middles = [at * fifth + fifth * 3 // 4 for at in range(4)]
    assert [rig.color((0, col)) for col in middles] == list(LIGHT.bands[:4])
    assert rig.cursor.runs[0].layer_at(rig.snapshot.step) == [length - 2]
    assert "This layer" in rig.texts()


def test_rough_ground_shows_under_a_search_in_small_cells(tmp_path):
    rows = [["9" if col >= 40 else "1" for col in range(80)] for _ in range(60)]
    rows[0][0], rows[-1][-1] = "S", "G"
    (path := tmp_path / "field.csv").write_text("\n".join(map(",".join, rows)))
    rig = Rig(path, "-a", "bfs").press("end")

    def colors(cell):
        x, y = rig.at(cell)
        return len(
            {tuple(rig.surface.get_at((x + a, y + b))) for a in (-2, 0, 2) for b in (-2, 0, 2)}
        )

    assert (colors((20, 20)), colors((20, 60))) == (1, 2)


@pytest.mark.parametrize(("name", "farthest"), [("bfs", 3), ("dijkstra", 11)])
def test_distance_is_a_cost_only_for_a_search_that_counts_costs(tmp_path, name, farthest):
    (path := tmp_path / "mud.csv").write_text("S,9,1,G\nW,W,W,W\n")
    assert Headless(path, "-a", name).session.searches.cursor.runs[0].farthest == farthest


def test_the_legend_speaks_of_a_sum_only_where_one_is_drawn():
    user = Headless("swamp", "-a", "astar").press("space")
    texts = {text for text, _, _ in drawn(user.press(*LARGEST), (1024, 768)).texts}
    assert {"0+8", "Numbers: cost so far g + estimate h = f"} <= texts
    user = Headless("labyrinth", "-a", "astar").press("space")
    texts = {text for text, _, _ in drawn(user, (1024, 768)).texts}
    assert "Numbers: f, cost so far + estimate" in texts
    assert not [text for text in texts if text.startswith("0+")]


def test_only_the_figure_that_decides_is_lit_and_a_notice_leaves_it_clear():
    rig = Rig("swamp", "--compare", "astar,greedy", size=(1024, 768)).press("end", *LARGEST)
    rig.overlays.tell(Message("compare.start"))
    heads = ("moves", "cost", "visited", "expanded", "largest frontier")
    fills = [
        tuple(rig.surface.get_at((rect.x - 3, rect.y)))[:3]
        for text, rect, _ in rig.written()
        if text in heads
    ]
    assert rig.notice and fills == [LIGHT.page, LIGHT.accent, *[LIGHT.page] * 3] * 2
