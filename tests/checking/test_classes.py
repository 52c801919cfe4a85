"""A class's zip, from the command to the table and the feedback files."""

import csv
import tempfile
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.checking.test_problems import ONLY_FORWARDS, SEARCH, SOLUTIONS
from tests.checking.test_sources import BFS_CPP
from tests.tools import needs_gpp
from visualizer.checking.submission import source_file

RIGHT = SEARCH + SOLUTIONS["poj3984"]
HANDED_IN = {
    "Ann Lee_11_assignsubmission_file/lab/main (1).cpp": BFS_CPP,
    "Ann Lee_11_assignsubmission_file/lab/main.cpp": "unfinished",
    "Bo_12_assignsubmission_file/main.cpp": "int main() { oops; }",
    "Cy_13_assignsubmission_file/essay.pdf": "%PDF",
    "Di_14_assignsubmission_file/maze.py": RIGHT,
    "Ed_15_assignsubmission_file/maze.py": ONLY_FORWARDS + SOLUTIONS["poj3984"],
    "Flo_16_assignsubmission_file/maze.py": "input()\nprint((0, 0))",
    "张三_17_assignsubmission_file/maze.py": "def solve(maze):\n    import os; os.abort()",
}


@pytest.fixture
def class_zip(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    with ZipFile("class.zip", "w") as archive:
        for name, text in HANDED_IN.items():
            archive.writestr(name, text)
    return "class.zip"


@pytest.mark.slow
@needs_gpp
def test_a_row_for_each_student_and_feedback_for_those_who_fail(command, class_zip, tmp_path):
    status, output, errors = command(
        "check", class_zip, "--csv", "marks.csv", "--feedback", "notes"
    )
    assert (status, errors) == (1, "Wrote 5 feedback files to notes\n")
    assert "2 of 7 passed" in output
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file)
    assert [(row[0], row[1], row[5]) for row in rows] == [
        ("Ann Lee", "passed", "poj3984"),
        ("Bo", "cannot run", ""),
        ("Cy", "missing", ""),
        ("Di", "passed", "poj3984"),
        ("Ed", "wrong", "poj3984"),
        # It solves no sample, so it is judged by the problem of the class.
        ("Flo", "wrong", "poj3984"),
        ("张三", "wrong", ""),
    ]
    assert rows[0][6:8] == ["lab/main (1).cpp", "lab/main.cpp"]
    assert rows[1][3].startswith("It does not compile: main.cpp:1:14: error")
    assert rows[2][3].endswith("Found essay.pdf.")
    notes = {file.stem: file.read_text("utf-8") for file in (tmp_path / "notes").iterdir()}
    assert sorted(notes) == ["Bo", "Cy", "Ed", "Flo", "张三"]
    assert notes["Flo"].startswith("Flo: wrong. The path ends at (0, 0), not at the goal.")
    assert "\nYour output:\n(0, 0)\n" in notes["Flo"]
    assert notes["Flo"].endswith("\n  mazewalk check maze.py --problem poj3984\n")
    assert "mazewalk check" not in notes["Bo"]
    assert not any(str(tmp_path) in text for text in notes.values())
    assert list((tmp_path / "temp").iterdir()) == []


def test_a_missing_compiler_is_a_row(command, class_zip, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: None)
    _, output, _ = command("check", class_zip)
    assert "C++ needs the compiler g++" in output.splitlines()[1]
    assert "1 of 7 passed" in output


def test_students_whose_names_make_one_file_name_each_get_their_feedback(command, class_zip):
    with ZipFile(class_zip, "w") as archive:
        for number, name in enumerate(["A.Li", "a,li"]):
            archive.writestr(f"{name}_{number}_assignsubmission_file/essay.pdf", "%PDF")
    command("check", class_zip, "--feedback", "notes")
    notes = {file.stem.lower(): file.read_text("utf-8") for file in Path("notes").iterdir()}
    assert sorted(notes) == ["a_li", "a_li (2)"]
    assert sorted(note.partition(":")[0] for note in notes.values()) == ["A.Li", "a,li"]


def test_the_files_judged_and_not_judged_are_named(command, class_zip):
    wrong = "def solve(maze):\n    raise ValueError"
    with ZipFile(class_zip, "w") as archive:
        archive.writestr("ann/main.py", "from search import solve")
        archive.writestr("ann/search.py", wrong)
        archive.writestr("ann/test_main.py", "import main")
        archive.writestr("bo/main.py", wrong)
    _, output, _ = command("check", class_zip, "--csv", "marks.csv", "--feedback", "notes")
    _, ann, bo, *_ = output.splitlines()
    assert ann.endswith(" Judged: main.py, search.py. Not judged: test_main.py.")
    assert bo.endswith("ValueError")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row[6:8] for row in csv.reader(file)] == [
            ["files judged", "files not judged"],
            ["main.py, search.py", "test_main.py"],
            ["main.py", ""],
        ]
    note = Path("notes/ann.txt").read_text("utf-8")
    assert "\nJudged: main.py, search.py.\nNot judged: test_main.py.\n" in note


@needs_gpp
def test_a_lone_file_names_the_files_that_it_needs(write):
    write("int f();", "maze.h")
    write("int f() {}", "maze.cpp")
    write("int main() {}", "other.cpp")
    submission = source_file(write('#include "maze.h"\nint main() {}', "a.cpp"), "a.cpp")
    assert (submission.files, submission.not_judged) == (("a.cpp", "maze.h", "maze.cpp"), ())


def test_several_zips_keep_their_names(command, class_zip):
    for name in ("ann.zip", "bo.zip"):
        with ZipFile(name, "w") as archive:
            archive.writestr("essay.pdf", "%PDF")
    _, output, _ = command("check", "ann.zip", "bo.zip")
    assert [line.split()[0] for line in output.splitlines()[1:3]] == [
        "ann.zip/essay",
        "bo.zip/essay",
    ]
