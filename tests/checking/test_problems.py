"""Judges' problems: their files, their inputs and outputs, and finding the one that is solved."""

import shlex
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import Maze
from visualizer.checking.judge import answer_fault
from visualizer.checking.problems.problem import bundled_problems, find_problem
from visualizer.checking.suite import mixed_mazes
from visualizer.programs.faults import Fault
from visualizer.system.bundled import bundled
from visualizer.text import InputError

SEARCH = """
def bfs(is_floor, start, goal):
    queue, seen = [[start]], {start}
    for path in queue:
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if near in is_floor and near not in seen:
                seen.add(near)
                queue.append(path + [near])
def numbers():
    return list(map(int, input().split()))
def cells(rows, wall, first=0):
    return {(r, c): x for r, row in enumerate(rows, first) for c, x in enumerate(row, first)
            if x != wall}
def spaced(n):
    return cells([numbers() for _ in range(n)], 1)
def tight(n, wall="#", first=0):
    return cells([input() for _ in range(n)], wall, first)
def find(floor, mark):
    return next(cell for cell in floor if floor[cell] == mark)
"""
SOLUTIONS = {
    "poj3984": "for cell in bfs(spaced(5), (0, 0), (4, 4)): print(cell)",
    "acwing844": "n, m = numbers(); print(len(bfs(spaced(n), (0, 0), (n - 1, m - 1))) - 1)",
    "acwing1076": "[n] = numbers()\n"
    "for r, c in bfs(spaced(n), (0, 0), (n - 1, n - 1)): print(r, c)",
    "hj43": "n, m = numbers()\n"
    "for r, c in bfs(spaced(n), (0, 0), (n - 1, m - 1)): print(f'({r},{c})')",
    "p1605": """n, m, t = numbers(); a, b, x, y = numbers()
floor = {(r + 1, c + 1) for r in range(n) for c in range(m)} - {tuple(numbers()) for _ in range(t)}
def count(r, c, left):
    if (r, c) == (x, y): return 1
    near = left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
    return sum(count(*cell, left - {cell}) for cell in near)
print(count(a, b, floor - {(a, b)}))""",
    "b3625": "n, m = numbers(); print('Yes' if bfs(tight(n), (0, 0), (n - 1, m - 1)) else 'No')",
    "p1746": "[n] = numbers(); floor = tight(n, '1', 1); a, b, x, y = numbers()\n"
    "print(len(bfs(floor, (a, b), (x, y))) - 1)",
    "ybt1252": "n, m = numbers(); print(len(bfs(tight(n), (0, 0), (n - 1, m - 1))))",
    "ybt1254": "n, m = numbers(); floor = tight(n)\n"
    "print(len(bfs(floor, find(floor, 'S'), find(floor, 'T'))) - 1)",
    "cses1193": """n, m = numbers(); floor = tight(n)
path = bfs(floor, find(floor, 'A'), find(floor, 'B'))
if not path: print('NO'); exit()
letter = {(1, 0): 'D', (-1, 0): 'U', (0, 1): 'R', (0, -1): 'L'}
print('YES', len(path) - 1, sep='\\n')
print(''.join(letter[b[0] - a[0], b[1] - a[1]] for a, b in zip(path, path[1:])))""",
    "abc007c": "n, m = numbers(); start, goal = tuple(numbers()), tuple(numbers())\n"
    "print(len(bfs(tight(n, '#', 1), start, goal)) - 1)",
}
ONLY_FORWARDS = SEARCH.replace(", (r - 1, c), (r, c - 1):", ":")
OWN = '''format = 1
title = "Lab 3"
input = """
{cols},{rows}
{grid}
"""
floor = "o"
wall = "x"
separator = ","
start = "@"
goal = "$"
count_from = 1
output = "{cell_count} cells: {cells}"
cell = "[{col} {row}]"
no_path = -1
sample_input = """
3,2
@,x,$
o,o,o
"""
sample_output = "5 cells: [1 1] [1 2] [2 2] [3 2] [3 1]"
'''
OWN_SOLUTION = """m, n = map(int, input().split(','))
floor = cells([input().split(',') for _ in range(n)], 'x', 1)
path = bfs(floor, find(floor, '@'), find(floor, '$'))
print(*([len(path), 'cells:', *(f'[{c} {r}]' for r, c in path)] if path else [-1]))
"""


def test_there_is_a_solution_here_for_each_bundled_problem():
    assert sorted(SOLUTIONS) == sorted(bundled_problems())


@pytest.mark.sampled
@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_script_is_checked_as_the_problem_whose_sample_it_solves(check, write, name):
    result = check(write(SEARCH + SOLUTIONS[name]))
    assert (result["status"], result["problem"]) == ("passed", name)
    assert result["checked_as"].endswith(f"(--problem {name}).")


def test_a_failure_shows_the_input_the_output_and_a_right_output(command, write):
    source = SEARCH + SOLUTIONS["acwing844"].replace("- 1))) - 1)", "- 1))) - (n < 6))")
    status, output, _ = command("check", write(source))
    assert status == 1
    assert "The answer is 1 too high: the shortest path has 5 moves, and 6 cells." in output
    assert "\nInput:\n6 1\n0\n0\n0\n0\n0\n0\n\nYour output:\n6\n\nA right output:\n5\n" in output


def test_a_script_that_crashes_gives_its_line_and_its_mistake(check, write):
    source = ONLY_FORWARDS + "\n" + SOLUTIONS["b3625"]
    result = check(write(source), "--problem", "b3625")
    assert (result["fault"], result["looks_like"]) == ("missed", "missing-direction")
    assert (result["output"], result["right_output"]) == ("No\n", "Yes\n")
    crash = check(write(ONLY_FORWARDS + SOLUTIONS["poj3984"]))["message"]
    assert "line 23, `for cell in bfs(spaced(5), (0, 0), (4, 4)): print(cell)`: TypeError" in crash


def test_when_no_problem_fits_it_shows_what_was_sent_and_lists_the_problems(command, write):
    file = write("rows = [input() for _ in range(5)]\nprint(len(rows), 'rows')")
    status, output, _ = command("check", file)
    assert status == 1
    assert "cannot tell. What it reads and prints fits no known problem" in output
    assert all(name in output for name in SOLUTIONS)
    assert "Input:\n0 1 0 0 0\n0 1 0 1 0\n" in output
    assert "Your output:\n5 rows\n" in output


@pytest.mark.parametrize("answer", ["1", "8", "Yes"])
def test_a_sample_that_is_solved_by_luck_names_no_problem(check, write, answer):
    source = f"import sys\nwords = sys.stdin.read()\nprint({answer!r} if len(words) < 99 else '')"
    result = check(write(source.replace("< 99", "in (18, 22, 54)")))
    assert (result["status"], result["problem"]) == ("unknown", None)


def test_printing_the_sample_is_wrong(check, write):
    path = bundled_problems()["poj3984"].output.right(bundled_problems()["poj3984"].sample)
    result = check(write(f"input()\nprint({path!r})"))
    assert (result["status"], result["problem"]) == ("wrong", "poj3984")


def test_run_says_when_the_program_solves_another_problem(check, write):
    words = shlex.join([sys.executable, "-S", write(SEARCH + SOLUTIONS["ybt1252"]).as_posix()])
    result = check("--run", words)
    assert result["status"] == "unknown"
    assert result["message"].endswith("Check it with --problem ybt1252.")


def test_a_stated_problem_holds_even_if_another_is_solved(check, write):
    result = check(write(SEARCH + SOLUTIONS["ybt1252"]), "--problem", "B 3625")
    assert (result["status"], result["fault"]) == ("wrong", "bad_output")
    assert result["notes"][-1].endswith("--problem ybt1252.")


@pytest.mark.sampled
@pytest.mark.parametrize(
    "source",
    [
        "import sys\nlines = iter(open(0).read().splitlines())\ninput = lambda: next(lines)\n{}",
        "import os\nprint = lambda x: os.write(1, str(x).encode())\n{}",
        "import sys\nsys.stdout = open(1, 'w')\n{}",
        "import threading\ndef main():\n    {}\nthreading.Thread(target=main).start()",
        "import sys\nif __name__ == '__main__':\n    {}\n    sys.stderr.write('!'); sys.exit(0)",
        "while True:\n    try:\n        {}\n    except:\n        break",
        "{}\ninput('Press Enter to exit')",
        "ask, input = input, lambda: ask('Next row: ')\n{}",
        "open('out.txt', 'w').close()\n{}",
        "import fileinput\nlines = fileinput.input()\ninput = lambda: next(lines)\n{}",
        "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\n"
        "atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\n{}",
        "import os, sys\n{}\nsys.stdout.flush(); os._exit(0)",
        "import os\nos.system('cls')\n{}\nos.system('pause')",
    ],
)
def test_the_habits_of_judges_scripts(check, write, tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    result = check(write(SEARCH + source.format(SOLUTIONS["acwing844"])))
    assert (result["status"], result["problem"]) == ("passed", "acwing844")
    assert [file.name for file in tmp_path.iterdir() if file.is_file()] == ["mine.py"]


@pytest.mark.slow
def test_a_small_stand_in_for_infinity_is_caught(check, write):
    source = SEARCH.replace("if near in is_floor", "if len(path) < 999 and near in is_floor")
    result = check(write(source + SOLUTIONS["acwing844"]))
    assert (result["status"], result["problem"]) == ("wrong", "acwing844")


def test_a_teachers_own_problem(check, write):
    problem = write(OWN, "lab.toml")
    assert check(write(SEARCH + OWN_SOLUTION), "--problem", problem)["status"] == "passed"
    result = check(
        write(SEARCH + OWN_SOLUTION.replace("in path)", "in path[1:])")), "--problem", problem
    )
    assert result["message"] == "The start (1, 1) is missing from the path."
    assert (result["input"], result["right_output"]) == (
        "2,2\n@,o\no,$\n",
        "3 cells: [1 1]\n[1 2]\n[2 2]\n",
    )


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format = 1", "format = 2", "“format” must be 1"),
        ("title", "titel", "there is no key “titel”"),
        ("{grid}", "{grid.__class__}", "“input” must be text with no fields but"),
        ("{cell_count}", "{length}", "“output” must be text with no fields but {cells}"),
        ("{cols},{rows}\n{grid}", "{grid}\n{rows} {cols}", "after the sizes"),
        ("{cols},{rows}\n", "", "“rows” is missing"),
        ('goal = "$"', "", "“start” and “goal” go together"),
        ('wall = "x"', 'wall = "o"', "a symbol of its own"),
        ("no_path = -1", 'guarantee = "none"', "“no_path” is missing"),
        ("o,o,o", "o,O,o", "its line 3 is not: o,O,o"),
        ("o,o,o", "o, o, o", "“separator” must be what stands between the symbols"),
        ("{cell_count}", "{moves:d}", "“output” must be text with no fields but"),
        ("o,o,o\n", "", "it ends too soon"),
        ("@,x,$", "@,x,o", "whose start and goal are floor"),
        ("3,2", "3,999999", "up to 100x100"),
        ("5 cells", "4 cells", "such as: 5 cells: [1 1] [1 2] [2 2] [3 2] [3 1]"),
        ("count_from = 1", "count_from = 1\nrows = [9, 3]", "[least, most]"),
        ("count_from = 1", "count_from = 1\nwall_count = 9999", "No test maze keeps"),
    ],
)
def test_a_slip_in_a_problem_file_is_named(command, write, old, new, said):
    assert old in OWN
    problem = write(OWN.replace(old, new), "lab.toml")
    status, _, errors = command("check", write(""), "--problem", problem)
    assert status == 2
    assert said in errors


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("poj3984", "(0,0)(0,1) ( 1 , 1 )\r\n", None),
        ("acwing1076", "0 0 0 1\n\n1 1", None),
        ("acwing1076", "0 0\n0 1\n1", "bad_line"),
        ("cses1193", "YES", "cut_short"),
        ("acwing844", "-1", "missed"),
        ("acwing844", "1", "too_low"),
        ("acwing844", "", "silent"),
        ("acwing844", "2 moves", "bad_output"),
        ("ybt1252", "3", None),
        ("p1605", "2", None),
        ("p1605", "1", "wrong_count"),
        ("b3625", "YES", "bad_output"),
        ("cses1193", "YES\n2\nDR", None),
        ("cses1193", "YES\n3\nDR", "miscounted"),
        ("cses1193", "YES\n2\nUL", "outside"),
        ("cses1193", "NO", "missed"),
    ],
)
def test_outputs_for_an_open_2x2_room(name, text, fault):
    room = Maze.from_rows([[0, 0], [0, 0]])
    try:
        found = answer_fault(room, bundled_problems()[name].answer(room, None, text), True)
    except Fault as unreadable:
        found = unreadable
    assert (found and found.name) == fault


@pytest.mark.sampled
@pytest.mark.parametrize("name", SOLUTIONS)
def test_what_is_written_reads_back(name):
    problem = bundled_problems()[name]
    for maze in mixed_mazes(problem.terms)[:150:5]:
        again = problem.input.maze(problem.input.text(maze), (5, 5), problem.terms.border)
        assert (again.grid, again.start, again.goal) == (maze.grid, maze.start, maze.goal)
        assert not answer_fault(maze, problem.answer(maze, None, problem.output.right(maze)), True)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(sorted(SOLUTIONS)), st.text("0123456789-(), \nYESNOUDLRes٣"))
def test_any_output_is_an_answer_or_a_fault(name, text):
    problem = bundled_problems()[name]
    try:
        fault = answer_fault(problem.sample, problem.answer(problem.sample, None, text), True)
    except Fault as unreadable:
        fault = unreadable
    assert not fault or str(fault).endswith(
        (".", text.split("\n")[fault.values.get("number", 1) - 1].strip()[:60])
    )


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.sampled_from(sorted(SOLUTIONS)),
    st.integers(0, 400),
    st.integers(0, 8),
    st.text('{}"01# \n[],-x'),
)
def test_a_damaged_problem_file_opens_or_says_why(tmp_path_factory, name, at, cut, put):
    text = bundled("problems")[name].read_text("utf-8")
    file = tmp_path_factory.getbasetemp() / "damaged.toml"
    file.write_text(text[:at] + put + text[at + cut :], "utf-8")
    try:
        problem = find_problem(str(file))
    except InputError as error:
        assert "damaged.toml" in str(error) or error.key == "problems.no_mazes"
    else:
        assert problem.input.text(problem.sample).strip()
