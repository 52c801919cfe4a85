"""A class's table, bad input, and the starter files."""

import csv
import json
import re
import shutil
import subprocess

import pytest

from solvers import ALGORITHMS, Event, dfs
from tests.checking import samples
from tests.watching.test_solvers import SAMPLE
from tests.watching.watched import watched
from visualizer.checking.replay import quoted
from visualizer.text import entries
from visualizer.text.listings import listing


@pytest.fixture
def class_folder(write, tmp_path, monkeypatch):
    write(samples.BFS, "=1+1.py")
    write(samples.first(samples.BFS, "raise ValueError('\\x1b[2J\\r\\n=cmd')"), "张三.py")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_class_gets_a_table_and_a_csv_of_plain_text(command, class_folder):
    status, output, _ = command("check", "*.py", "--csv", "marks.csv")
    assert status == 1
    assert [line.split()[:2] for line in output.splitlines()[1:3]] == [
        ["=1+1.py", "passed"],
        ["张三.py", "wrong"],
    ]
    assert "1 of 2 passed" in output
    assert "\x1b" not in output
    with (class_folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        _, good, bad = csv.reader(file)
    assert (good[:2], bad[:2]) == (["'=1+1.py", "passed"], ["张三.py", "wrong"])
    assert bad[3].endswith("ValueError: \\x1b[2J\\r\\n=cmd")


def test_json_has_a_line_for_each_solver(command, class_folder):
    _, output, _ = command("check", "张三.py", "=1+1.py", "--json")
    results = [json.loads(line) for line in output.splitlines()]
    assert [(r["solver"], r["counterexample"]) for r in results] == [
        ("张三.py", [[0, 0]]),
        ("=1+1.py", None),
    ]


def test_the_report_in_chinese(command, class_folder):
    _, output, _ = command("check", "张三.py", "--lang", "zh")
    assert "张三.py：错误。程序在 张三.py 第 3 行" in output


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([], "Give a source file"),
        (["missing.py"], "There is no file missing.py"),
        (["a.go"], "Use --run"),
        (["a.go", "--problem", "poj1"], "There is no problem “poj1”"),
        (["张三.py", "--problem", "p1746", "--size", "3x4"], "no mazes of that size"),
        (["张三.py", "--feedback", "."], "is not empty"),
        (["--run", "./missing"], "Cannot find the program"),
        (["--run", '"open'], "Check its quotes"),
        (["--run", " "], "is not a command"),
        (["--run", "a", "--size", "500x5"], "at most"),
        (["张三.py", "--size", "5x5"], "goes with --run"),
        (["--csv", "=1+1.py", "张三.py"], "would overwrite"),
        (["张三.py", "--csv", "no/such/folder.csv"], "Cannot write"),
    ],
)
def test_bad_input(command, class_folder, write, words, said):
    write("", "a.go")
    status, output, errors = command("check", *words)
    assert (status, output) == (2, "")
    assert said in errors


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not installed")
def test_bash_reads_quoted_words_back():
    words = ["C:/张三/a.py", "my files/a.py", "it's.py", "$HOME `x`!.py", "a;b&(c),d.py"]
    script = "printf '%s\\n' " + " ".join(map(quoted, words))
    output = subprocess.run(["bash"], input=script.encode(), capture_output=True).stdout
    assert output.decode().splitlines() == words


def test_both_languages_have_the_same_entries_and_placeholders():
    english, chinese = (
        {key: set(re.findall(r"{(\w+)", text)) for key, text in entries(code, "check").items()}
        for code in ("en", "zh")
    )
    assert english == chinese


ANSWERS = {
    "bfs": [
        "x, y = queue.popleft()",
        "vis.add((nx, ny))",
        "pre[nx, ny] = (x, y)",
        "queue.append((nx, ny))",
    ],
    "dfs": ["vis.add((x, y))", "path.pop()"],
}


def filled(file, name):
    source = file.read_text(encoding="utf-8")
    for answer in ANSWERS[name]:
        source = source.replace("raise NotImplementedError  #", f"{answer}  #", 1)
    file.write_text(source, encoding="utf-8")
    return file


@pytest.mark.sampled
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ANSWERS)
def test_a_starter_is_the_listing_with_gaps_and_passes_once_filled_in(
    command, check, tmp_path, name, language
):
    assert command("starter", tmp_path / "new", "--lang", language)[0] == 0
    file = tmp_path / "new" / f"my_{name}.py"
    listed = [line.text.strip() for line in listing(ALGORITHMS[name], SAMPLE, "python")]
    source = file.read_text(encoding="utf-8")
    assert all(answer in listed and answer not in source for answer in ANSWERS[name])
    result = check(file)
    assert (result["fault"], result["looks_like"]) == ("unfinished", "unfinished")
    result = check(filled(file, name), "--as", name)
    assert (result["passed"], result["order_judged"], result["looks_like"]) == (True, True, None)


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("name", "answer"), [(name, answer) for name in ANSWERS for answer in ANSWERS[name]]
)
def test_every_blank_of_a_starter_matters(command, check, impatient, tmp_path, name, answer):
    command("starter", tmp_path)
    file = filled(tmp_path / f"my_{name}.py", name)
    source = file.read_text(encoding="utf-8")
    assert "raise NotImplementedError  #" not in source
    file.write_text(samples.edit(source, f"{answer}  #", "pass  #"), encoding="utf-8")
    assert not check(file, "--as", name)["passed"]


def test_the_dfs_starter_enters_the_cells_that_our_dfs_does(command, tmp_path):
    command("starter", tmp_path)
    run = watched(filled(tmp_path / "my_dfs.py", "dfs"), SAMPLE)
    theirs = [run.at(step).cell for step in run.expansions]
    assert theirs == [s.cell for s in dfs(SAMPLE) if s.event == Event.ENTER]


def test_starter_overwrites_nothing(command, write, tmp_path):
    mine = write("my work", "my_bfs.py")
    status, _, errors = command("starter", tmp_path)
    assert (status, mine.read_text()) == (0, "my work")
    assert "already there" in errors
    assert (tmp_path / "my_dfs.py").exists()
    assert command("starter", mine)[0] == 2
