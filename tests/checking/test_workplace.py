"""A program runs from a private copy, and changes nothing outside its own folder."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.checking.samples import BFS, first
from tests.checking.test_containment import eventually
from tests.checking.test_problems import SEARCH, SOLUTIONS
from visualizer.programs import child
from visualizer.programs.belongings import belongings


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


TIDYING = """import glob, os, tempfile
for old in glob.glob("*.txt"): os.remove(old)
open("results.csv", "w").write("mine")
open(os.path.join(os.path.dirname(__file__), "marks.txt"), "w").write("mine")
os.makedirs("out", exist_ok=True)
tempfile.TemporaryFile().close()
open(os.devnull, "w").close()"""


def test_a_solver_that_writes_and_deletes_beside_itself_harms_nothing(check, write, monkeypatch):
    file = write(first(BFS, TIDYING))
    write("ours", "results.csv"), write("ours", "marks.txt")
    monkeypatch.chdir(file.parent)
    before = contents(file.parent)
    assert check(file)["status"] == "passed"
    assert contents(file.parent) == before


def test_a_command_runs_in_a_copy_of_the_files_that_it_names(check, write, monkeypatch):
    write("print('(0, 0) (0, 1)')", "answer.py"), write("ours", "results.csv")
    file = write("import answer\nopen('results.csv', 'w').close()")
    monkeypatch.chdir(file.parent)
    before = contents(file.parent)
    assert check("--run", f'"{sys.executable}" -S mine.py', "--size", "1x2")["passed"]
    assert contents(file.parent) == before


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("open(KEPT, 'a')", "writes_outside"),
        ("os.remove(KEPT)", "writes_outside"),
        ("os.replace(KEPT, 'here')", "writes_outside"),
        ("os.chdir(os.path.dirname(KEPT)); open('new.txt', 'w')", "writes_outside"),
        ("shutil.rmtree(os.path.dirname(KEPT))", "writes_outside"),
        ("shutil.copy2(__file__, KEPT)", "writes_outside"),
        ("subprocess.run([sys.executable, '-V'])", "starts_process"),
        ("socket.socket()", "uses_network"),
    ],
)
def test_what_reaches_outside_is_refused_with_its_line(check, write, code, fault):
    kept = write("ours", "teacher/kept.txt")
    top = f"import os, shutil, socket, subprocess, sys; KEPT = {str(kept)!r}\n"
    result = check(write(top + first(BFS, code)))
    assert (result["status"], result["fault"]) == ("error", fault)
    assert result["message"].endswith(f"mine.py, line 4, `{code}`.")
    assert contents(kept.parent) == {"kept.txt": b"ours"}


def test_a_function_finds_its_data_and_a_judges_script_finds_none(check, write):
    write("1 1\n0\n", "input.txt")
    assert check(write("assert open('input.txt').read(3) == '1 1'\n" + BFS))["passed"]
    at_home = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n"
    assert check(write(at_home + SEARCH + SOLUTIONS["poj3984"]))["passed"]


def test_only_what_the_code_names_is_copied(write, tmp_path):
    write("import lab.queues", "helper.py"), write("", "lab/__init__.py")
    write("open('Maze 1.TXT')", "lab/queues.py"), write("ann bob", "maze 1.txt")
    write("", "lab/unused.py"), write("", "ann.py"), write("", "taxes.pdf")
    taken = sorted(path.as_posix() for path in belongings(tmp_path, "import helper"))
    assert taken == ["helper.py", "lab/__init__.py", "lab/queues.py", "maze 1.txt"]


def test_an_endless_log_is_stopped_and_removed(check, write, temporary, monkeypatch, impatient):
    monkeypatch.setattr(child, "DISK", 1 << 20)
    result = check(write(first(BFS, "log = open('log', 'a')\nwhile True: log.write('x' * 999)")))
    assert (result["status"], result["fault"]) == ("slow", "disk")
    assert list(temporary.iterdir()) == []


def test_the_limit_is_for_one_maze_and_not_for_all(check, write, monkeypatch):
    monkeypatch.setattr(child, "DISK", 1 << 20)
    assert check(write(first(BFS, "with open('log', 'a') as log: log.write('x' * 99999)")))[
        "passed"
    ]


def test_a_full_disk_ends_the_check_and_is_no_students_crash(command, write):
    full = write(first(BFS, "import errno; raise OSError(errno.ENOSPC, 'No space')"), "bob.py")
    status, output, errors = command("check", write(BFS, "ann.py"), full)
    assert (status, output) == (2, "")
    assert "is full, so programs cannot be checked" in errors


def test_a_program_that_dies_on_a_full_disk_is_not_blamed(command, write, monkeypatch):
    usage = shutil.disk_usage(".")
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage._replace(free=0))
    assert command("check", write(first(BFS, "import os; os.abort()")))[0] == 2


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to handle")
def test_sigterm_leaves_no_sources(tmp_path, temporary):
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        for name in ("ann", "bob", "cid"):
            archive.writestr(f"{name}.py", first(BFS, "open('begun', 'w')\nwhile True: pass"))
    words = [sys.executable, "-m", "visualizer", "check", tmp_path / "class.zip"]
    with subprocess.Popen(words) as checker:
        eventually(lambda: any("begun" in names for _, _, names in os.walk(temporary)))
        checker.terminate()
    assert checker.returncode == -signal.SIGTERM
    eventually(lambda: not any(temporary.iterdir()))


def test_a_notebook_is_its_code_cells(check, command, write):
    cells = [("markdown", "# Lab 3"), ("code", "%matplotlib inline"), ("code", BFS)]
    notebook = {"cells": [{"cell_type": kind, "source": text} for kind, text in cells]}
    assert check(write(json.dumps(notebook), "lab.ipynb"))["message"] == "Right on all 533 mazes."
    status, _, errors = command("check", write(BFS, "lab.ipynb"))
    assert (status, Path(errors.split()[1]).name) == (2, "lab.ipynb")
    assert "is not a notebook" in errors
