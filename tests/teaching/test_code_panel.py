"""The listings as a class sees them, with their arrays."""

import subprocess
import sys

import pytest

from tests.headless import Headless
from tests.mazes import POJ_PATH, POJ_TEXT
from tests.teaching.screen import Screen, grid
from visualizer.session.mouse import Mouse

ROOM = "S..\n.#.\n..G\n"
PRICED = "S,5,G\n1,1,1\n"
OTHER_RULES = "The listing knows only the default h, weight and ties."
ON_ADDING = ("--goal-test", "add")


def test_k_goes_through_the_forms_and_the_next_window_remembers():
    screen = Screen(ROOM).step()
    assert screen.lit() == "cell = take from the front"
    assert screen.press("k").lit() == "x, y = queue.popleft()"
    assert screen.press("k").lit() == "int i = head++, x = q[i].x, y = q[i].y;"
    assert not screen.press("k").drawn.highlights
    assert screen.press("k").lit() == "cell = take from the front"
    Headless().press("k", "k").session.end()
    assert "C++" in Headless().texts()
    Headless("--code", "python").session.end()
    assert "C++" in Headless().texts()


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("pseudocode", ["cell = goal; list = [cell]", "cell = parent[cell]", "flip the list"]),
        ("python", ["path = [cell]", "cell = pre[cell]", "return path[::-1]"]),
        (
            "cpp",
            ["vector<Cell> path = {q[i]};", "i = pre[i];", "reverse(path.begin(), path.end());"],
        ),
    ],
)
def test_the_path_is_recovered_in_a_loop_of_its_own(code, lines):
    screen = Screen(ROOM, "--code", code).press("end", *["left"] * 6)
    first, again, last = lines
    assert [screen.step().lit() for _ in range(6)] == [first, *[again] * 4, last]


@pytest.mark.sampled
@pytest.mark.parametrize("code", ["python", "cpp"])
@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "backtracking", "dijkstra", "astar"])
@pytest.mark.parametrize("maze", ["S,9,1\n1,1,1\nW,1,G\n", "S.#G\n"])
@pytest.mark.parametrize("goal_test", ["take", "add"])
def test_every_step_and_look_has_a_lit_line_in_view(maze, algorithm, code, goal_test):
    screen = Screen(maze, "-a", algorithm, "--code", code, "--goal-test", goal_test)
    screen, said = screen.press(*"sss"), None
    while said != (said := (screen.count(), screen.sentence())):
        assert screen.lit(), said
        screen.step()


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (
            "python",
            ["queue.append((nx, ny))", "x, y = queue.popleft()", "if (nx, ny) == goal:"],
        ),
        (
            "cpp",
            [
                "q[tail++] = {nx, ny};",
                "int i = head++, x = q[i].x, y = q[i].y;",
                "if (nx == gx && ny == gy)",
            ],
        ),
    ],
)
def test_on_adding_the_goal_the_test_after_the_add_is_lit(code, lines):
    screen = Screen("S.G\n", "--code", code, *ON_ADDING).step()
    assert [screen.step().lit() for _ in lines] == lines


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("pseudocode", ["cell = goal; list = [cell]", "flip the list"]),
        ("python", ["if start == goal:"] * 2),
        ("cpp", ["if (sx == gx && sy == gy) return print_path(0);"] * 2),
    ],
)
def test_on_adding_a_start_that_is_the_goal_ends_before_the_loop(code, lines):
    screen = Screen("0 0\n", "--start", "0,0", "--goal", "0,0", "--code", code, *ON_ADDING)
    assert [screen.step().lit() for _ in lines] == lines


def test_a_goal_that_is_added_stays_in_the_queue_and_a_heap_never_marks_it():
    screen = Screen("S.G\n", "--code", "cpp", *ON_ADDING).press("end", "v")
    assert screen.panel()[0] == ["Queue", "head = 2, tail = 3"]
    screen = Screen(PRICED, "-a", "dijkstra", "--code", "cpp", *ON_ADDING).press("end", "v")
    assert screen.numerals() == grid("1 0 0 \n 1 1 1")


def test_a_copy_that_tests_on_adding_prints_the_same_path_as_the_window(tmp_path):
    user = Headless("-a", "astar", *ON_ADDING)
    [text] = user.press("shift+k").clipboard
    assert "if (nx, ny) == goal:" in text and "if (x, y) == goal:" not in text
    (tmp_path / "copy_of_astar.py").write_text(text, encoding="utf-8")
    cells = text.partition("this maze:\n")[2]
    command = [sys.executable, tmp_path / "copy_of_astar.py"]
    output = subprocess.check_output(command, input=cells, text=True)
    assert output.splitlines() == list(map(str, POJ_PATH))


def test_a_look_lights_the_if_that_decides():
    screen = Screen(ROOM, "--code", "cpp").step(5).press(*"sss")
    assert [screen.step().lit() for _ in range(3)] == [
        "if (vis[nx][ny]) continue;",
        "if (maze[nx][ny] == 1) continue;",
        "if (nx < 0 || nx >= N || ny < 0 || ny >= M)",
    ]


def test_the_arrays_are_written_on_the_maze_and_the_queue_has_indexes():
    screen = Screen(ROOM, "--code", "cpp").step(7)
    assert screen.press("v").numerals() == grid("1 1 1 \n 1 # 0 \n 1 0 0")
    assert screen.press("v").numerals() == grid("0 1 2 \n 1 # . \n 2 . .")
    assert screen.press("v").numerals() == grid("-1 0 2 \n 0 # . \n 1 . .")
    assert "Numbers: pre, the index in q of the cell before" in screen.legend()
    assert screen.panel() == [
        ["Queue", "head = 3, tail = 5"],
        ["0", "1", "2", "3", "4"],
        ["q", "(0,0)", "(1,0)", "(0,1)", "(2,0)", "(0,2)"],
        ["pre", "-1", "0", "0", "1", "2"],
    ]
    assert "Numbers: moves from the start" in screen.press("v").legend()


def test_python_has_cells_in_pre_and_a_deque_forgets():
    screen = Screen(ROOM).step(7).press(*"vvv")
    assert screen.numerals() == grid("None 0,0 0,1 \n 0,0 # . \n 1,0 . .")
    assert screen.panel()[1:] == [["0", "1"], ["queue", "(2,0)", "(0,2)"], ["pre", "1,0", "0,1"]]


def test_a_heap_marks_on_taking_and_its_array_stays_on_the_path():
    screen = Screen(PRICED, "-a", "astar", "--code", "cpp").step(3).press("v")
    assert screen.numerals() == grid("1 0 0 \n 0 0 0")
    assert "Numbers: vis, 1 once taken" in screen.legend()
    assert screen.press("end").numerals() == grid("1 0 1 \n 1 1 1")
    assert screen.press("v").numerals() == grid("0 5 4 \n 1 2 3")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["thin-walls"], "The listing knows no thin walls."),
        (["--diagonal"], "The listing moves only four ways."),
        (["-a", "greedy"], "Greedy has no listing."),
        (["large", "-a", "dfs"], "This maze is too large for a recursive listing."),
        (["-a", "astar", "--weight", "2"], OTHER_RULES),
        (["-a", "astar", "--ties", "newest", "--goal-test", "add"], OTHER_RULES),
    ],
)
def test_a_listing_that_would_be_untrue_gives_way_to_pseudocode(arguments, cause):
    user = Headless(*arguments, "--code", "cpp")
    texts = [text.strip() for text in user.texts()]
    assert cause in texts and "for next in neighbors(cell):" in texts and "C++" not in texts
    assert not user.press("shift+k").clipboard and str(user.session.overlays.notice.text) == cause


def test_a_copied_listing_runs_and_follows_the_neighbor_order(tmp_path):
    [text] = Headless("--order", "RDLU").press("shift+k").clipboard
    assert "dx = [0, 1, 0, -1]\ndy = [1, 0, -1, 0]\n" in text
    (tmp_path / "copy_of_bfs.py").write_text(text, encoding="utf-8")
    command = [sys.executable, tmp_path / "copy_of_bfs.py"]
    output = subprocess.check_output(command, input=POJ_TEXT, text=True)
    assert output.splitlines() == list(map(str, POJ_PATH))


def test_where_x_is_the_column_the_listing_speaks_of_r_and_c():
    [text] = Headless("--cells", "x,y").press("shift+k").clipboard
    assert "nr, nc = r + dr[k], c + dc[k]" in text


def test_the_wheel_scrolls_until_the_next_step():
    user = Headless("--code", "cpp").press("space")
    mouse, lit = Mouse(user.interface), user.texts()
    mouse.move(user.interface.canvas.listing.rect.center)
    mouse.wheel(99)
    assert "<algorithm>" in "".join(user.texts()) and "<algorithm>" not in "".join(lit)
    user.press("space").draw()
    assert user.press("left").texts() == lit
