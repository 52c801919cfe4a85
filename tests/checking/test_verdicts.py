"""Verdicts that would be false if a program were tried less, or taken for what it is not."""

import json
import os
import shlex

import pytest

from solvers import Maze
from tests.checking import samples
from tests.checking.samples import edit
from tests.checking.test_functions import BFS, CORNERS, OWN_GRID
from tests.checking.test_problems import ONLY_FORWARDS, SEARCH, SOLUTIONS
from tests.checking.test_sources import JAVA
from tests.mazes import last
from tests.tools import needs_gpp, needs_java, needs_java_25
from visualizer import load_maze
from visualizer.checking.judge import answer_fault
from visualizer.checking.suite import room_with_high_door
from visualizer.programs import child
from visualizer.programs.answer import Answer
from visualizer.watching.guests import watch

RECURSIVE = """n, m = map(int, input().split())
rows = [list(input()) for _ in range(n)]
def go(r, c):
    if not (0 <= r < n and 0 <= c < m) or rows[r][c] == "#":
        return False
    rows[r][c] = "#"
    return (r, c) == (n - 1, m - 1) or go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
print("Yes" if go(0, 0) else "No")
"""
# For p1746. Its table has SIDE rows and columns, and its queue has room for ROOM cells.
TABLES = r"""#include <cstdio>
#include <cstdlib>
char g[1005][1005];
int n, a, b, x, y, d[1005][1005], q[1000005], step[] = {0, 1, 0, -1, 0};
int count(int r, int c) {
    for (int k = 0; k < 4; k++) {
        int u = r + step[k], v = c + step[k + 1];
        if (d[u][v] && d[u][v] == d[r][c] - 1) return 1 + count(u, v);
    }
    return 0;
}
int main() {
    scanf("%d", &n);
    if (n > SIDE) abort();
    for (int r = 1; r <= n; r++) scanf("%s", g[r] + 1);
    scanf("%d %d %d %d", &a, &b, &x, &y);
    d[a][b] = 1, q[0] = a * 1005 + b;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int k = 0; k < 4; k++) {
            int r = q[head] / 1005, c = q[head] % 1005, u = r + step[k], v = c + step[k + 1];
            if (g[u][v] == '0' && !d[u][v] && tail < ROOM)
                d[u][v] = d[r][c] + 1, q[tail++] = u * 1005 + v;
        }
    printf("%d\n", count(x, y));
}
"""


def test_a_script_has_the_recursion_limit_that_a_judge_gives_it(check, write):
    result = check(write(RECURSIVE))
    assert (result["status"], result["fault"], result["problem"]) == ("wrong", "recursion", "b3625")
    floor = sum(row.count(0) for row in result["counterexample"])
    assert 990 < floor < 1300
    assert check(write("import sys; sys.setrecursionlimit(99999)\n" + RECURSIVE))["only"] == []


@needs_gpp
@pytest.mark.slow
@pytest.mark.parametrize(
    ("side", "room", "fails_from"),
    [(505, 10**6, [506]), (1000, 10_000, range(130, 142)), (1000, 10**6, [])],
)
def test_a_program_is_tried_at_its_problems_limits(check, write, side, room, fails_from):
    """The right one goes half a million calls deep, which a judge's stack allows."""
    result = check(write(f"#define SIDE {side}\n#define ROOM {room}\n{TABLES}", "p1746.cpp"))
    rows = result["counterexample"]
    assert (result["passed"], result["only"]) == (not fails_from, [])
    # A winding maze of 141x141 has more than 10,000 cells of floor, and may then be shrunk.
    assert not fails_from or len(rows) in fails_from


@pytest.mark.slow
def test_a_search_that_cannot_finish_at_the_limit_passes_only_so(check, write):
    result = check(write(SEARCH + SOLUTIONS["p1746"]))
    assert (result["status"], result["only"]) == ("passed", ["slow"])
    assert "passes only by being excused as too slow from " in result["message"]


@pytest.mark.slow
def test_a_hang_that_only_a_large_maze_shows_is_not_excused(check, write, monkeypatch):
    monkeypatch.setattr(child, "SECONDS", 1)
    result = check(
        write(f"import sys; sys.setrecursionlimit(99999)\n{RECURSIVE}while n > 70: pass")
    )
    assert (result["status"], len(result["counterexample"])) == ("slow", 71)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "only", "words"),
    [
        (CORNERS.replace("len(maze[0])", "len(maze)"), "square", "on square mazes"),
        (
            edit(BFS, "0 <= a < len(maze) and 0 <= b < len(maze[0]) and ", ""),
            "walled",
            "with walls all round",
        ),
        (
            f"demo = {OWN_GRID}\n" + BFS.replace("len(maze[0])", "5").replace("len(maze)", "5"),
            "size",
            "on mazes of 5x5",
        ),
        (
            "seen = set()\n"
            + edit(
                samples.PATHS,
                "queue, seen = [[maze.start]], {maze.start}",
                "queue = [[maze.start]]; seen.add(maze.start)",
            ),
            "first_call",
            "on its first call",
        ),
    ],
    ids=["square", "walled", "size", "solve with a global"],
)
def test_the_condition_of_a_pass_is_in_its_first_line(check, command, write, source, only, words):
    assert check(write(source))["only"] == [only]
    status, report, _ = command("check", write(source))
    assert (status, report.splitlines()[0].partition("but it passes only ")[2]) == (0, f"{words}.")


KEEPS_MARKS = edit(BFS, "queue, seen = deque([[start]]), {start}", "queue = deque([[start]])")
KEEPS_ANSWERS = (
    BFS
    + """def route(maze, start, end, known={}):
    if (start, end) not in known:
        known[start, end] = bfs(maze, start, end)
    return known[start, end]
"""
)


@pytest.mark.parametrize(
    "source",
    [
        edit(KEEPS_MARKS, "end):", "end, seen=set()):"),
        "seen = set()\n" + KEEPS_MARKS,
        KEEPS_ANSWERS,
    ],
    ids=["default", "global", "answers"],
)
def test_a_function_that_works_only_once_is_wrong(check, write, source):
    result = check(write(source))
    assert (result["status"], result["fault"], result["command"]) == ("wrong", "second_call", None)
    # The two calls that it shows do fail, when they are pasted below the file.
    names = {}
    exec(source, names)
    first, second = result["input"].splitlines()
    eval(first, names)
    assert repr(eval(second, names)) == result["output"]
    assert result["path"] != result["right_path"]


TRANSPOSED = (
    SEARCH
    + """import sys
WORDS
floor = {(c, r) for r in range(5) for c in range(5) if next(words) == "0"}
for cell in bfs(floor, (0, 0), (4, 4)) or []: print(cell)
"""
)
WORDS = {
    "by lines": "words = (w for line in sys.stdin for w in line.split())",
    "all at once": "words = iter(sys.stdin.read().split())",
}


@pytest.mark.parametrize("words", WORDS.values(), ids=WORDS)
def test_a_program_that_fails_its_sample_gets_a_verdict_on_a_stated_assumption(check, write, words):
    """It reads its grid transposed, and so passes the sample of HJ43 by luck."""
    file = write(edit(TRANSPOSED, "WORDS", words))
    result = check(file)
    assert (result["problem"], result["assumed"]) == ("poj3984", True)
    assert (result["status"], result["fault"]) == ("wrong", "through_wall")
    assert result["checked_as"].startswith("Assumed to be for POJ 3984 (--problem poj3984)")
    maze = load_maze(shlex.split(result["command"])[1])
    said = str(last(watch(file)[0].run(maze)).record.verdict)
    assert "only guessed to be POJ 3984" in said
    assert said.endswith(result["message"])
    assert not any("HJ43" in note for note in check(file, "--problem", "poj3984")["notes"])


SLIPS = {
    "one too many": ("acwing844", ") - 1)", "))"),
    "moves for cells": ("ybt1252", "m - 1))))", "m - 1))) - 1)"),
    "a crash": ("poj3984", "(4, 4)):", "(5, 5)):"),
    "no end": ("abc007c", "\nprint", "\nwhile True: floor = tight(n); n = 0\nprint"),
    "ends swapped": ("acwing1076", "(0, 0), (n - 1, n - 1)", "(n - 1, n - 1), (0, 0)"),
    "a line for debugging": ("hj43", "\nfor r, c", "\nprint([n, m])\nfor r, c"),
    "always No": ("b3625", "(n - 1, m - 1)", "(n, m)"),
}


@pytest.mark.sampled
@pytest.mark.parametrize(("name", "old", "new"), SLIPS.values(), ids=SLIPS)
def test_an_ordinary_slip_does_not_hide_the_problem(check, write, impatient, name, old, new):
    # A program names only the symbols of its own problem.
    search = SEARCH if "tight(" in SOLUTIONS[name] else SEARCH.replace('"#"', "None")
    result = check(write(search + edit(SOLUTIONS[name], old, new)))
    assert (result["problem"], result["assumed"], result["passed"]) == (name, True, False)
    assert result["command"].endswith(f"--problem {name}")


@needs_gpp
@pytest.mark.slow
def test_what_a_compiled_program_consumes_is_seen(check, write):
    """Its output would suit four problems, and only p1746's input is what it takes."""
    source = f"#define SIDE 1000\n#define ROOM 1000000\n{TABLES}"
    result = check(write(edit(source, "return 0;", "return 1;"), "main.cpp"))
    assert (result["problem"], result["assumed"], result["fault"]) == ("p1746", True, "too_high")


@needs_java
@pytest.mark.slow
def test_what_java_consumes_is_seen(check, write):
    result = check(write(JAVA.replace("r < 0 || ", "r < 9 && rows[9] == null || "), "Walker.java"))
    assert (result["status"], result["assumed"], result["problem"]) == ("wrong", True, "b3625")


ASKING = (
    SEARCH
    + """print("迷宫的大小：", end="")
n, m = numbers()
rows = []
for r in range(n):
    print(f"Row {r + 1}:")
    rows.append(numbers())
path = bfs(cells(rows, 1), (0, 0), (n - 1, m - 1))
print(len(path) - 1)
print("Press any key")
"""
)


def test_prompts_do_not_count_and_the_report_says_so(check, write):
    result = check(write(ASKING))
    assert (result["status"], result["problem"]) == ("passed", "acwing844")
    assert "A judge would not accept it: 迷宫的大小：Row 1: Row 2:" in result["notes"][0]
    wrong = check(write(edit(ASKING, "len(path) - 1", "len(path)")), "--problem", "acwing844")
    assert wrong["fault"] == "too_high"


def test_a_line_for_debugging_is_no_prompt(check, write):
    source = edit(ASKING, "print(len(path) - 1)", "print('path', path); print(len(path) - 1)")
    assert check(write(source), "--problem", "acwing844")["fault"] == "bad_output"


def test_the_goal_of_p1605_may_be_a_wall(check, write):
    source = edit(SOLUTIONS["p1605"], "near = left &", "near = (left | {(x, y)}) &")
    file = write(SEARCH + source)
    result = check(file)
    assert (result["input"], result["output"]) == ("1 2 1\n1 1 1 2\n1 2\n", "1\n")
    assert result["notes"] == [
        "In this maze the goal is a wall, as the problem allows, so there is no path."
    ]
    maze = load_maze(shlex.split(result["command"])[1])
    assert str(last(watch(file, "p1605")[0].run(maze)).record.verdict) == result["message"]


ROUTES = """def routes(maze, start, end):
    found = []
    def go(path, letters):
        r, c = path[-1]
        if (r, c) == end:
            return found.append(ROUTE)
        for letter, a, b in ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1), ("U", r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[a][b]:
                if (a, b) not in path:
                    go(path + [(a, b)], letters + letter)
    go([start], "")
    return found
"""


@pytest.mark.sampled
@pytest.mark.parametrize("route", ["letters", "path"])
def test_a_function_may_return_every_route(check, write, route):
    source = ROUTES.replace("ROUTE", route)
    result = check(write(source))
    assert result["status"] == "passed"
    assert "Read the result as a list of routes" in result["checked_as"]
    assert check(write(edit(source, "return found\n", "return found[:2]\n")))["fault"] == "longer"


@pytest.mark.parametrize(
    "source",
    [
        'print "Yes"',
        "n = int(raw_input())",
        edit(BFS, "    while queue:", "    for _ in xrange(999):"),
        "from Queue import Queue\n" + samples.BFS,
    ],
    ids=["print", "raw_input", "xrange", "Queue"],
)
def test_python_2_is_named(check, write, source):
    result = check(write(source))
    assert (result["status"], result["message"][:17]) == ("error", "It needs Python 2")


COMPACT = """int[][] far = new int[101][101];
void main() {
    String[] size = IO.readln("Size: ").split(" ");
    int n = Integer.parseInt(size[0]), m = Integer.parseInt(size[1]);
    var rows = new ArrayList<String>();
    for (int r = 0; r < n; r++) rows.add(IO.readln());
    var queue = new ArrayDeque<int[]>(List.of(new int[] {0, 0}));
    far[0][0] = 1;
    for (int[] at; (at = queue.poll()) != null; )
        for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            int r = at[0] + way[0], c = at[1] + way[1];
            if (r < 0 || c < 0 || r >= n || c >= m || far[r][c] > 0) continue;
            if (rows.get(r).charAt(c) == '#') continue;
            far[r][c] = far[at[0]][at[1]] + 1;
            queue.add(new int[] {r, c});
        }
    IO.println(far[n - 1][m - 1]);
}
"""


@needs_java_25
@pytest.mark.slow
def test_java_25_needs_no_class(check, write, monkeypatch):
    if home := os.environ.get("JAVA_25_HOME"):
        monkeypatch.setenv("PATH", os.path.join(home, "bin"), prepend=os.pathsep)  # noqa: PTH118
    result = check(write(COMPACT, "lab 3.java"))
    assert (result["status"], result["problem"]) == ("passed", "ybt1252")


@needs_java
@pytest.mark.slow
def test_an_older_jdk_is_named_as_the_cause(check, write):
    result = check(write(COMPACT, "Lab.java"))
    assert result["passed"] or result["message"].endswith("need JDK 25 or later.")


def rows_of(command, *files):
    _, output, _ = command("check", "--json", *files)
    return [json.loads(line) for line in output.splitlines()]


def test_a_class_is_held_to_one_problem(command, write):
    scripts = {"ann": "poj3984", "bob": "hj43", "cid": "poj3984"}
    files = [write(SEARCH + SOLUTIONS[name], f"{who}.py") for who, name in scripts.items()]
    rows = rows_of(command, *files)
    assert [(row["status"], row["problem"], row["files"]) for row in rows] == [
        ("passed", "poj3984", ["ann.py"]),
        ("wrong", "poj3984", ["bob.py"]),
        ("passed", "poj3984", ["cid.py"]),
    ]
    assert rows[1]["notes"] == [
        "Judged as POJ 3984, which more of the class solves than any other problem.",
        "It solves Nowcoder HJ43 instead.",
    ]


def test_a_class_that_is_split_evenly_is_asked_about(command, write):
    ann = write(ONLY_FORWARDS + SOLUTIONS["poj3984"], "ann.py")
    bob = write(SEARCH + SOLUTIONS["hj43"], "bob.py")
    assert [row["message"] for row in rows_of(command, ann, bob)] == 2 * [
        "The class is split evenly between hj43, poj3984. Say with --problem which one was set."
    ]


@pytest.mark.parametrize(
    ("moves", "fault"), [(2, None), (3, "too_high"), (4, None), (0, "too_low")]
)
def test_when_any_path_will_do_its_length_must_still_be_possible(moves, fault):
    """All paths between two cells differ by an even number of moves."""
    room = Maze.from_rows([[0] * 3] * 3, goal=(1, 1))
    found = answer_fault(room, Answer(True, moves=moves), shortest=False)
    assert (found and found.name) == fault


WITH_FUNCTION = """from collections import deque
def moves(grid, start, goal):
    queue, far = deque([start], ROOM), {start: 0}
    while queue:
        r, c = cell = queue.popleft()
        for a, b in STEPS:
            a, b = r + a, c + b
            inside = 0 <= a < len(grid) and 0 <= b < len(grid[0])
            if inside and grid[a][b] == 0 and (a, b) not in far:
                far[a, b] = far[cell] + 1
                queue.append((a, b))
    return far.get(goal, -1)
ROOM, STEPS = None, [(0, 1), (1, 0), (0, -1), (-1, 0)]
n, m = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(n)]
answer = moves(rows, (0, 0), (n - 1, m - 1))
print(answer)
"""


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("old", "new", "status", "problem", "only"),
    [
        ("print(answer)", "print(answer + 1)", "wrong", "acwing844", []),
        ("print(answer)", "print(0)", "wrong", "acwing844", []),
        ("print(answer)", "print('Shortest:', answer, 'steps')", "passed", "acwing844", []),
        ("print(answer)", "print('*' * answer)", "passed", None, ["function"]),
    ],
)
def test_a_right_function_does_not_excuse_its_program(
    check, write, old, new, status, problem, only
):
    result = check(write(WITH_FUNCTION.replace(old, new)))
    assert (result["status"], result["problem"], result["only"]) == (status, problem, only)


@pytest.mark.slow
@pytest.mark.parametrize("steps", ["(0, 1), (1, 0)", "(1, 0), (0, 1)"])
def test_a_queue_that_loses_its_oldest_entries_is_wrong(check, write, steps):
    source = WITH_FUNCTION.replace("None, [(0, 1), (1, 0)", f"64, [{steps}")
    result = check(write(source))
    assert (result["status"], result["problem"]) == ("wrong", "acwing844")
    assert len(result["counterexample"]) >= 64


def test_a_notebook_may_install_display_and_write_its_program(check, write):
    sources = ["pip install numpy", f"%%writefile main.py\n{WITH_FUNCTION}", "display(rows)"]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    result = check(write(json.dumps({"cells": cells}), "lab.ipynb"))
    assert (result["status"], result["problem"]) == ("passed", "acwing844")


def test_a_room_with_a_door_can_shrink_to_one_cell():
    assert [list(row) for row in room_with_high_door(3, 3).grid] == [[0, 0, 0], *[[0, 1, 0]] * 2]
    assert room_with_high_door(1, 1).plan.walls == b"\0"
