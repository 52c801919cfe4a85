"""A student's program in the window, as a class sees it."""

import json
import os
import shlex
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.checking import test_functions, test_sources
from tests.checking.samples import edit
from tests.headless import Headless
from tests.mazes import POJ_PATH
from tests.tools import needs_gdb, needs_gpp, needs_java
from tests.watching.test_blunders import BFS, CPP, DFS
from tests.watching.watched import finished, sentences, verdict, watched
from visualizer.checking.problems.problem import find_problem
from visualizer.programs import child
from visualizer.views.stage import words_for
from visualizer.watching.guests import watch
from visualizer.watching.own_maze import own_maze


class Window(Headless):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.press("home")

    @property
    def sentence(self):
        return words_for(self.session.scene())

    def until(self, words):
        for _ in range(400):
            if words in self.press("space").sentence:
                return self
        raise AssertionError(words)

    def on_maze(self):
        """The texts in each cell."""
        painted, cells = self.draw(), {}
        for text, x, y in painted.texts:
            if cell := self.interface.canvas.frames[0].cell_at((x, y)):
                cells.setdefault(cell, []).append(text)
        return cells

    def row(self, name):
        """The texts beside a name in the panel."""
        texts = self.draw().texts
        edge = self.interface.canvas.listing.rect
        [(x, y)] = [(x, y) for text, x, y in texts if text == name and x > edge.x and y < edge.y]
        return [text for text, right, down in texts if right > x and abs(down - y) < 8]

    def click(self, words):
        painted = self.draw()
        *_, point = (
            (x, y)
            for text, x, y in painted.texts
            if text == words and self.interface.canvas.spot_at((x, y))
        )
        self.interface.perform(self.interface.canvas.spot_at(point).command)
        return self.press("")


def test_space_goes_from_change_to_change_and_the_input_is_skipped(write):
    window = Window("poj3984", "--solver", write(BFS))
    said = [window.sentence, *(window.press("space").sentence for _ in range(9))]
    assert said == [
        "The program has read its input.",
        "Line 7: queue now holds 1 cell.",
        "Line 8: dist[0][0] becomes 0.",
        "Line 10: (0, 0) leaves queue.",
        "Line 11: (nr, nc) moves to (1, 0).",
        "Line 13: dist[1][0] becomes 1.",
        "Line 14: parent[1, 0] becomes (0, 0).",
        "Line 15: (1, 0) joins queue.",
        "Line 11: (nr, nc) moves to (0, 1), a wall.",
        "Line 11: (nr, nc) moves to (-1, 0), outside the maze.",
    ]
    painted, frame = window.draw(), window.interface.canvas.frames[0]
    [(x, y)] = [(x, y) for text, x, y in painted.texts if text == "(nr, nc)"]
    assert frame.rect((0, 0)).x < x < frame.rect((0, 0)).right
    assert y < frame.shown.y + 20
    assert window.press("left").sentence == said[-2]
    assert window.press("s", "space").sentence == "Line 12 runs."


def test_the_table_that_changed_last_is_shown_unless_one_is_picked(write):
    window = Window("poj3984", "--solver", write(BFS)).until("dist[2][1] becomes 3")
    cells = window.on_maze()
    assert [cells[cell][0] for cell in [(1, 0), (2, 0), (3, 0), (2, 1), (2, 2)]] == [
        "1",
        "2",
        "3",
        "3",
        "-1",
    ]
    assert window.row("queue") == ["(3, 0)"]
    assert (1, 0) not in window.press("space").on_maze()
    assert len(window.draw().polygons) - len(window.press("left").draw().polygons) == 4
    assert window.click("dist").press("space").on_maze()[1, 0] == ["1"]
    assert (1, 0) not in window.click("dist •").on_maze()


def test_a_recursion_shows_its_calls_and_its_rope(write):
    window = Window("poj3984", "--solver", write(DFS)).until("go(3, 0) is called")
    assert window.row("Calls")[:4] == ["go(r=3, c=0)", "go(2, 0)", "go(1, 0)", "go(0, 0)"]
    lines, frame = window.draw().lines, window.interface.canvas.frames[0]
    rope = [[(0, 0), (1, 0)], [(1, 0), (2, 0)], [(2, 0), (3, 0)]]
    assert [[*map(frame.cell_at, points)] for points, _ in lines] == 2 * rope  # Its edge, then it.


@pytest.mark.slow
@needs_gdb
def test_a_program_that_counts_from_1_lines_up_and_ends_in_its_path(write):
    window = Window("poj3984", "--solver", write(CPP, "main.cpp")).until("dist[3][2] becomes 4")
    assert window.on_maze()[2, 1][0] == "4"
    assert window.row("q") == ["(4, 1)"]
    top = window.interface.canvas.frames[0].shown
    ruler = [text for text, x, y in window.draw().texts if top.y - 25 < y < top.y and x < top.right]
    assert ruler == list("12345")
    window.until("it prints “(1, 0)”")
    assert window.row("Printed") == ["(0, 0) (1, 0)"]
    cells = window.press("end").on_maze()
    assert [cells[cell][0] for cell in POJ_PATH] == list("012345678")
    assert window.sentence == "The path is right: a shortest one, of 8 moves."


def test_the_command_of_a_check_opens_the_failure_and_d_finds_its_cause(write, command):
    file = write(edit(BFS, " and grid[r][c] == 0", ""))
    result = json.loads(command("check", file, "--json")[1])
    words = shlex.split(result["command"])
    assert words[2:] == ["--solver", file.as_posix(), "--problem", "acwing844"]
    window = Window(*words[1:]).press("d")
    assert window.session.searches.maze.grid == result["counterexample"]
    assert window.sentence.endswith("joins queue.")
    assert str(window.session.overlays.notice.text).endswith(
        "is a wall, and the search goes on from it."
    )


def test_d_says_when_nothing_is_provably_wrong(write):
    window = Window("poj3984", "--solver", write(BFS)).press("d")
    assert str(window.session.overlays.notice.text).startswith("No step is provably wrong")


def test_it_compares_with_ours_and_comes_back_to_the_same_cell(write):
    window = Window("poj3984", "--solver", write(test_functions.BFS)).until("(2, 0) leaves queue")
    assert [each.current for each in window.press("c").session.searches.cursor.snapshots()] == [
        (2, 0)
    ] * 2
    assert window.press("space", "c").session.searches.cursor.snapshots()[0].current == (3, 0)


OWN = (
    test_functions.BFS
    + "maze = [[0, 0, 1], [1, 0, 0], [0, 0, 1]]\nprint(bfs(maze, (2, 0), (1, 2)))\n"
)
SCRIPT = """maze = [[0, 0, 1], [1, 0, 0], [1, 1, 0]]
stack = [(0, 0)]
while stack[-1] != (2, 2):
    x, y = stack[-1]
    maze[x][y] = 2
    stack.append((x + 1, y) if maze[x + 1][y] == 0 else (x, y + 1))
print(stack)
"""


@pytest.mark.parametrize(
    ("source", "path"),
    [(OWN, [(2, 0), (2, 1), (1, 1), (1, 2)]), (SCRIPT, [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)])],
    ids=["function", "script"],
)
def test_a_script_with_its_own_grid_plays_on_it(write, source, path):
    window = Window("--solver", write(source)).press("end")
    assert window.session.searches.cursor.snapshots()[0].path == path
    assert window.session.document.file is None


@pytest.mark.parametrize("printing", ["print(x, y)", "print(f'{x},{y}', end='->')"])
def test_an_own_path_is_read_without_brackets_and_not_from_the_grid(write, printing):
    after = f"for row in maze:\n    print(*row, sep=',')\nfor x, y in stack:\n    {printing}\n"
    window = Window("--solver", write(SCRIPT.replace("print(stack)\n", after))).press("end")
    path = window.session.searches.cursor.snapshots()[0].path
    assert path == [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]


@pytest.mark.parametrize("name", ["steps.csv", "steps.json"])
def test_a_programs_trace_replaces_its_last_one(command, write, tmp_path, name):
    for source in (SCRIPT, "\n" + SCRIPT):
        assert command("trace", "--solver", write(source), "-o", tmp_path / name)[0] == 0
    assert "Line 7: " in (tmp_path / name).read_text("utf-8")


def test_an_export_puts_our_search_beside_a_program(command, write, tmp_path):
    file = tmp_path / "a.svg"
    assert command("export", "poj3984", "--solver", write(BFS), "-a", "dfs", "-o", file)[0] == 0
    picture = file.read_text("utf-8")
    assert "Depth-first search" in picture and write(BFS).name in picture


@pytest.mark.parametrize(("text", "is_told"), [("S.\n#G\n", False), ("0 0\n1 0\n", True)])
def test_only_a_maze_in_another_form_than_ours_gets_a_notice(write, text, is_told):
    window = Headless(write(text, "maze.txt"), "--solver", write(BFS))
    assert bool(window.session.overlays.notice) == is_told


@pytest.mark.parametrize("code", ["", "/* 0 is a wall */"])
@pytest.mark.parametrize("wall", "12")
def test_a_walled_grid_in_c_runs_from_its_first_floor_to_its_last(write, wall, code):
    rows = ["11111", "10001", "10101", "10001", "11111"]
    table = ",\n".join("{" + ",".join(row.replace("1", wall)) + "}" for row in rows)
    source = f"int maze[5][5] = {{\n{table}\n}};\nint main() {{ {code} }}\n"
    maze, is_sure = own_maze(write(source, "main.c"))
    assert is_sure
    assert ["".join(map(str, row)) for row in maze.grid] == rows
    assert (maze.start, maze.goal) == ((1, 1), (3, 3))


def test_a_dropped_program_runs_only_when_asked(write, monkeypatch):
    file, children, start = write(SCRIPT), [], child.Child
    monkeypatch.setattr(child, "Child", lambda *task: children.append(task) or start(*task))
    window = Window("poj3984")
    window.interface.drop(str(file))
    window.press("return")
    assert window.session.searches.maze.rows == 3
    assert not children
    window.interface.drop(str(file))
    assert window.click("Run it").press("end").sentence.startswith("The path is right")
    assert children


@needs_gpp
def test_a_maze_that_the_problem_cannot_take_is_named(write):
    window = Window("labyrinth", "--solver", write(CPP, "main.cpp")).press("end")
    assert window.sentence.startswith("main.cpp cannot be given this maze.")


@needs_gpp
def test_without_gdb_the_path_is_drawn_and_it_says_what_is_missing(write, tmp_path, monkeypatch):
    (tools := tmp_path / "bin").mkdir()
    write("#!/bin/sh\nexit 1\n", "bin/gdb").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tools}{os.pathsep}{os.environ['PATH']}")
    if Path(shutil.which("gdb")).parent != tools:
        pytest.skip("a script cannot stand in for gdb on this system")
    run = watched(write(CPP, "main.cpp"))
    assert run.moves == 8
    assert verdict(run).endswith(
        "With a gdb that has Python, its lines and variables would show too."
    )


@needs_java
def test_java_is_judged_and_says_what_would_show_more(write):
    assert verdict(watched(write(test_sources.JAVA, "Walker.java"))) == (
        "Right: there is a path. Lines and variables show only for Python, C and C++."
    )


def test_slides_of_a_students_run(write, command, tmp_path):
    slides = tmp_path / "bug.pdf"
    assert (
        command("export", "poj3984", "--solver", write(BFS), "-o", slides, "--every", "cell")[0]
        == 0
    )
    pages = [page.extract_text() for page in PdfReader(slides).pages]
    assert len(pages) == 20
    assert "Line 10: (1, 0) leaves queue." in pages[2]
    assert "Right: the shortest path has 8 moves." in pages[-1]


def test_a_students_words_stay_text_in_a_table(write, command):
    file = write(BFS + "print('<b>|*')")
    _, output, _ = command(
        "trace", "poj3984", "--solver", file, "--problem", "acwing844", "--format", "markdown"
    )
    assert "Line 17: it prints “\\<b>\\|\\*”." in output


FIRST_WAY = """rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
def walk(row, col, path):
    if 0 <= row < rows and 0 <= col < cols and grid[row][col] == "0":
        grid[row][col] = "x"
        path = path + [(row, col)]
        if (row, col) == (rows - 1, cols - 1):
            for cell in path:
                print("(%d,%d)" % cell)
        for down, right in (-1, 0), (0, 1), (1, 0), (0, -1):
            walk(row + down, col + right, path)
walk(0, 0, [])
"""


def test_with_no_maze_named_a_program_gets_one_that_keeps_its_problems_promise(command, write):
    """HJ43 promises a single path, and the maze of POJ 3984 has two."""
    file, right = write(FIRST_WAY), "The path is right: a shortest one, of 8 moves."
    window = Window("--solver", file).press("end", "end")
    assert window.session.searches.maze.plan == find_problem("hj43").sample.plan
    assert window.sentence == right
    assert right in command("trace", "--solver", file)[1]
    assert "not of the kind" in Window("poj3984", "--solver", file).press("end", "end").sentence
    assert "not of the kind" in command("trace", "poj3984", "--solver", file)[1]


def test_the_size_of_the_maze_is_no_pointer(write):
    source = FIRST_WAY.replace("rows", "r").replace("cols", "c")
    steps = watched(write(source), problem="hj43").record.lines.steps
    assert "(row, col)" in {each.name for step in steps for each in step.pointers}
    assert "(r, c)" not in {each.name for step in steps for each in step.pointers}


def test_a_printed_grid_is_one_stop_and_each_cell_of_a_path_is_one(write):
    grid = "for line in maze:\n    for each in line:\n        print(each, end=' ')\n"
    path = "for at in range(5):\n    print(stack[at])\n"
    run = finished(*watch(write(SCRIPT.replace("print(stack)\n", grid + path))))
    stops = [sentences(run)[step] for step in run.record.lines.stops]
    assert [said.partition("prints ")[2] for said in stops if "prints" in said] == [
        "“2”.",
        *(f"“{cell}”." for cell in [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]),
    ]


@needs_gpp
def test_a_program_with_no_input_and_no_grid_is_not_taken_for_a_judges(write):
    run = watched(write('#include <stdio.h>\nint main() { puts("found"); }\n', "main.c"))
    assert verdict(run).startswith("It reads no input and no grid was found in it, so this maze")
