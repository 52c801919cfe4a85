import numpy as np
import pytest
from hypothesis import given

from solvers import ALGORITHMS, Event
from tests.mazes import mazes
from tests.window.rig import Rig
from visualizer import load_maze
from visualizer.playback.run import Run
from visualizer.text import LANGUAGES, use_language
from visualizer.views import cell_image
from visualizer.views.theme import THEMES


def contrast(a, b):
    """As WCAG 2 defines it."""
    parts = np.array([a, b]) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    light = linear @ (0.2126, 0.7152, 0.0722) + 0.05
    return light.max() / light.min()


@pytest.mark.parametrize("theme", THEMES.values())
def test_text_has_enough_contrast(theme):
    cells = [*theme.bands, *theme.far_bands, *theme.terrain, theme.dead]
    pairs = [(theme.ink, back) for back in (*cells, theme.well, theme.lit, theme.bad_lit)]
    pairs += [
        (ink, back)
        for ink in (theme.soft, theme.bad, theme.accent)
        for back in (theme.card, theme.page)
    ]
    pairs += [
        (getattr(theme, f"on_{name}"), getattr(theme, name))
        for name in ("accent", "waiting", "path")
    ]
    pairs += [(theme.bad, theme.bad_lit), (theme.card, theme.good), (theme.on_accent, theme.bad)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


@pytest.mark.parametrize("theme", THEMES.values())
def test_shades_of_distance_differ_in_lightness_and_in_order(theme):
    for bands in (theme.bands, theme.far_bands):
        contrasts = [contrast(theme.card, band) for band in bands]
        assert contrasts == sorted(set(contrasts))
    # In small cells the layer being taken is the accent, with no outline.
    assert min(contrast(theme.accent, band) for band in theme.bands[:-1]) >= 2.5


def assert_legible(rig):
    written = rig.written()
    assert [text for text, _, cut in written if cut] == []
    assert all(rig.surface.get_rect().contains(*rect) for text, rect, _ in written if text)


@pytest.mark.sampled
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)])
def test_no_text_is_cut_short(size, code):
    use_language(code)
    rig = Rig("swamp", size=size)
    for algorithm in ALGORITHMS.values():
        rig.session.searches.max_steps = 300
        for shown in ([algorithm], [algorithm, ALGORITHMS[algorithm.beside]]):
            rig.session.searches.show(*shown)
            assert_legible(rig.press("down", "down", "space"))
            assert_legible(rig.press("end"))
    for key in ("o", "a", "r", "l", "n", "f1", "e", "p", "t", "ctrl+s"):
        assert_legible(rig.press(key))
        rig.press("escape")


def states(snapshot):
    """Wall, untouched, done or waiting for each cell, from the public snapshot alone."""
    maze = snapshot.record.maze
    found = np.where(np.array(maze.grid), 0, 1)
    for state, cells in ((2, snapshot.visited), (3, snapshot.frontier)):
        for cell in cells:
            found[cell] = state
    return found.ravel().tolist()


def coarse(image):
    return np.digitize(image, [cell_image.FLOOR, cell_image.DEAD, cell_image.WAITING]).tolist()


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["bfs", "astar", "backtracking", "iddfs", "bidirectional"])
@given(maze=mazes())
def test_the_small_picture_shows_the_snapshot(name, maze):
    run = Run(ALGORITHMS[name], maze, 200).work()
    reel = cell_image.CellImage(run.record)
    for step in (run.last // 2, run.last, 0, run.last // 3):
        assert coarse(reel.at(step)) == states(run.record[step])


@pytest.mark.parametrize("name", ["backtracking", "iddfs"])
def test_seeking_across_checkpoints(name):
    run = Run(
        ALGORITHMS[name], load_maze("labyrinth" if name == "iddfs" else "ripples"), 9000
    ).work()
    reel = cell_image.CellImage(run.record)
    assert run.record.count(run.last, Event.UNMARK, Event.DEEPEN) and run.last > 5000
    for step in (run.last, 2047, 2048, 2046, 4095, 100, 5000, 4096):
        assert coarse(reel.at(step)) == states(run.record[step])
