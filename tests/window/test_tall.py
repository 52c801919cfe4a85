"""A phone's screen: everything is large enough, whole and apart."""

import time
from itertools import combinations

import pytest

from solvers import ALGORITHMS
from tests.headless import Headless, Recorder
from tests.tools import needs_gdb
from tests.watching.test_blunders import BFS, CPP, DFS
from visualizer.painters.surface import SurfacePainter
from visualizer.system.bundled import bundled
from visualizer.text import LANGUAGES, Message, say, use_language
from visualizer.text.cells import written_in
from visualizer.text.listings import listing
from visualizer.text.narration import code_lines, label, pseudocode
from visualizer.views.canvas import Canvas
from visualizer.views.dialogs import Choice, Question
from visualizer.views.geometry import Rect
from visualizer.views.stage import draw_panes, words_for
from visualizer.views.theme import LIGHT

PHONE, PANES = (390, 844), (378, 540)
LEAST_TEXT, FINGER = 14, 44
# In the code panel's heading, on the legend and on a side's title. Help reaches each of them.
SMALL_SPOTS = ("arrays", "copy_listing", "conventions", "rival")
END_IN_DOTS = ("window.new.other", "window.action.rival", "lesson.own", "conventions.other")


class Picture(Recorder):
    """It notes each text's place and size. Measured as a page's text is, or as the window's."""

    def __init__(self, size):
        super().__init__(size)
        self.written = []
        if size != PANES:
            self.measure = SurfacePainter.measure

    def text(self, text, start, size, color, face):
        if text.strip():
            wide = self.measure(text.rstrip(), size, face)
            self.written.append((text, Rect(start[0], start[1] - size // 2, wide, size), size))

    def has(self, words, within=None):
        """Whether these words are there in full, however they are wrapped."""
        shown = (text for text, rect, _ in self.written if not within or within.holds(rect.center))
        return squeezed(words) in squeezed("".join(shown))


def squeezed(text):
    return "".join(str(text).split())


def window(user, size=PHONE):
    user.interface.paint_with(picture := Picture(size))
    user.interface.draw()
    return picture, user.interface.canvas


def panes(user):
    canvas, scene = Canvas(picture := Picture(PANES), LIGHT, scale=0.875), user.session.scene()
    with written_in(scene.notation):
        draw_panes(canvas, canvas.rect, scene)
    return picture, canvas


def check_text(picture, canvas, first=0):
    """`first` skips what lies under a dialog."""
    written = picture.written[first:]
    assert [text for text, _, size in written if size < LEAST_TEXT] == []
    cut = [text for text, _, _ in written if text.endswith("…") and text[0] != "…"]
    assert [text for text in cut if text not in map(say, END_IN_DOTS)] == []
    assert [text for text, rect, _ in written if rect.clip(canvas.rect) != rect] == []
    boards = [Rect(*frame.view).inflate(24, 24) for frame in canvas.frames]
    apart = [each for each in written if not any(board.holds(each[1].center) for board in boards)]
    pairs = combinations(apart, 2)
    assert [(a, b) for (a, one, _), (b, two, _) in pairs if one.inflate(-2, 0).clip(two)] == []


def check_code(picture, canvas, scene):
    """The lit line and the faulty ones are whole."""
    for pane in scene.panes if scene.code and not (scene.tree or scene.program) else ():
        algorithm, maze = pane.run.algorithm, pane.run.maze
        lines = pseudocode(algorithm, maze.rules)
        if scene.quiz and algorithm.frontier.is_ranked and not scene.has_listing:
            return
        assert all(picture.has(line.text) for line in lines if line.faulty)
        if len(scene.panes) > 1:
            assert picture.has(label(algorithm, "title"))
            continue
        if scene.has_listing:
            lines = listing(algorithm, maze, scene.code)
        elif pane.snapshot.traced and not algorithm.is_mistake:
            lines = code_lines("code.trace_back", maze.rules)
        lit = [line for name in scene.moments(pane) for line in lines if name in line.moments]
        for line in lit[:1]:
            assert picture.has(line.text.partition("//")[0].partition("# ")[0])
    if source := canvas.listing:
        rows = [rect for _, rect, _ in picture.written if source.rect.holds((rect.x, rect.y))]
        assert max(row.right for row in rows) <= source.rect.right - 6


def check_stage(picture, canvas, scene):
    check_text(picture, canvas)
    check_code(picture, canvas, scene)
    assert len(canvas.frames) == max(len(scene.panes), 1)
    assert all(rect.clip(canvas.rect) == rect for rect, _ in canvas.cells)
    for frame in canvas.frames:
        assert not any(frame.shown.clip(rect) for rect, _ in canvas.cells)
        if scene.quiz and frame.rows <= 5 and frame.cols <= 7:
            assert frame.size >= FINGER
    plan = scene.layout.plan
    has_begun = scene.panes and all(pane.snapshot.step for pane in scene.panes)
    if has_begun and plan.rows <= 7 and plan.cols <= 11 and not (scene.program or scene.array):
        assert canvas.numeral_lines


def check_window(user, size=PHONE):
    (picture, canvas), session = window(user, size), user.session
    scene, page = session.scene(), session.course.page()
    asked = page and page.asked
    wanted = [asked.reason or asked.question, *asked.answers] if asked else []
    if page and page.card:
        check_text(picture, canvas)
        wanted += [page.card.title, page.card.text, *page.card.points]
    else:
        check_stage(picture, canvas, scene)
        with written_in(scene.notation):
            wanted += [] if asked else [scene.caption, words_for(scene)]
    assert [words for words in wanted if not picture.has(words)] == []
    stage = [Rect(*frame.view).inflate(400, 160) for frame in canvas.frames if scene.program]
    for rect, command in canvas.spots:
        is_title = command == "algorithms" and rect.y > canvas.px(60) * (not page)
        if not (command in SMALL_SPOTS or is_title or any(a.holds(rect.center) for a in stage)):
            assert min(rect.w, rect.h) >= FINGER, command
    assert not any(a.rect.clip(b.rect) for a, b in combinations(canvas.spots, 2))
    assert not any(spot.rect.clip(frame.shown) for spot in canvas.spots for frame in canvas.frames)


def check(user):
    user.session.overlays.clear_notice()
    check_window(user)
    if not user.session.course.on_card:
        check_stage(*panes(user), user.session.scene())


@pytest.mark.sampled
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("lesson", bundled("lessons").values(), ids=lambda path: path.stem)
def test_every_screen_of_a_lesson(lesson, code):
    user = Headless(lesson).press("")
    use_language(code)
    while not user.session.course.is_over:
        check(user)
        if (page := user.session.course.page()) and (asked := page.asked) and not asked.tried:
            for wrong in {*range(len(asked.answers))} - {asked.right}:
                asked.pick(wrong)
                check_window(user)
        user.press("space")
    check(user)


MODES = [
    *(f"swamp -a {name}" for name, each in ALGORITHMS.items() if not each.is_mistake),
    *(f"{each.example} -a {name}" for name, each in ALGORITHMS.items() if each.is_mistake),
    *(f"poj3984 -a {name} --code {form}" for name in ("bfs", "dfs") for form in ("python", "cpp")),
    "swamp -a astar --code cpp",
    "swamp -a dijkstra --code python",
    "thin-walls --code cpp",
    "dfs-trap --compare bfs,dfs",
    "swamp --compare astar,greedy",
    "ripples --compare bidirectional,shared-array",
    "labyrinth",
]


@pytest.mark.sampled
@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("mode", MODES)
def test_every_mode(mode, code):
    user = Headless(*mode.split(), "--max-steps", 2000)
    use_language(code)
    for key in ("space", "down", "down", "space", "p", "space", "p", "t", "t", "end", "e"):
        if key == "e":
            user.session.overlays.clear_notice()
            check_text(*window(user.press(key)))
        else:
            check(user.press(key))


@pytest.mark.parametrize("size", [(600, 1000), (1080, 1920)])
@pytest.mark.parametrize("mode", ["poj3984", "poj3984 --code cpp", "swamp --compare bfs,astar"])
def test_larger_tall_windows(mode, size):
    check_window(Headless(*mode.split()).press("down", "down"), size)


def test_the_deciding_figure_is_lit_on_both_sides():
    picture, _ = panes(Headless("dfs-trap", "--compare", "bfs,dfs").press("end"))
    lit = [rect for rect, fill, _, _ in picture.boxes if fill == LIGHT.accent]
    assert len(lit) == 2 and picture.has("2 moves", lit[0]) and picture.has("34 moves", lit[1])


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_heap_shows_every_entry_that_could_be_the_answer(code):
    user = Headless("swamp", "-a", "astar").press("down", "down", "p", *["space"] * 12)
    use_language(code)
    scene = user.session.scene()
    waiting = {node.cell for node in scene.panes[0].snapshot.waiting}
    assert scene.asks("take") and len(waiting) == 8
    assert {cell for _, cell in panes(user)[1].cells} == waiting


def test_a_flat_maze_gives_its_height_to_the_panels(tmp_path):
    (path := tmp_path / "flat.txt").write_text("S..........\n.#########.\n..........G\n")
    picture, canvas = panes(Headless(path))
    assert canvas.frames[0].shown.bottom < 130
    assert all(picture.has(line.text) for line in pseudocode(ALGORITHMS["bfs"]))


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("name", "source"),
    [("bfs.py", BFS), ("dfs.py", DFS), pytest.param("bfs.cpp", CPP, marks=needs_gdb)],
    ids=["queue", "recursion", "cpp"],
)
def test_a_students_lit_line_is_whole(tmp_path, name, source):
    (path := tmp_path / name).write_text(source)
    user, deadline = Headless("poj3984", "--solver", path), time.monotonic() + 60
    while user.press("home").session.searches.cursor.last < 30:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    for _ in range(30):
        check(user.press("space"))
        (picture, canvas), line = panes(user), user.session.scene().program.step.line
        assert picture.has(source.splitlines()[line - 1], canvas.listing.rect)


def dialog_checked(user):
    dialog = user.session.overlays.dialog
    for page in range(4):
        dialog.page, canvas = page, Canvas(picture := Picture(PHONE), LIGHT)
        dialog.show(canvas)
        check_text(picture, canvas)
        assert all(min(rect.w, rect.h) >= FINGER for rect, _ in canvas.spots)
        assert all(rect.clip(canvas.rect) == rect for rect, _ in canvas.spots)
        assert not any(a.rect.inflate(0, -2).clip(b.rect) for a, b in combinations(canvas.spots, 2))


@pytest.mark.parametrize("code", LANGUAGES)
def test_dialogs(tmp_path, code):
    (path := tmp_path / "unclear.txt").write_text("0 1 0\n1 0 1\n0 1 1\n1 1 2\n")
    user = Headless(path).press("")
    use_language(code)
    dialog_checked(user)
    for key in ("f1", "a", "shift+c", "l", "o", "n", "r", "ctrl+shift+s"):
        dialog_checked(user.press("escape", key))
    choices = [Choice(Message(f"window.{name}"), "escape") for name in ("reload", "other_name")]
    user.session.overlays.ask(Question("?", Message("window.reformat", name="a.txt"), choices))
    dialog_checked(user)


def test_a_notice_with_choices_is_whole():
    user, words = Headless(), Message("window.reformat", name="maze.txt")
    choices = [
        Choice(Message(f"window.{name}"), "escape") for name in ("legend.button", "other_name")
    ]
    user.session.overlays.tell(words, choices)
    picture, _ = window(user)
    assert all(map(picture.has, [words, *(choice.label for choice in choices)]))


def test_in_a_lesson_the_toolbar_does_not_come_to_a_pointer_on_the_maze():
    user = Headless(bundled("lessons")["5-code"]).press("", "space")
    corner = window(user)[1].frames[0].shown
    for point, comes in (((corner.x + 1, corner.y + 1), False), ((100, 20), True)):
        user.interface.point_at(point)
        assert ("help" in [spot.command for spot in window(user)[1].spots]) == comes


@pytest.mark.parametrize("keys", ["", "] ] ]", "c", "e", "k v", "t", "f1", "o", "r", "n", "l"])
def test_no_size_raises(keys):
    user = Headless().press("down", *keys.split())
    for size in ((360, 420), (360, 2000), (419, 420), (421, 420), (3000, 420), (1, 2)):
        window(user, size)
