"""One small file for each kind of doubt, through the command, with results worked out by hand."""

import json
import os
import re
import subprocess
import sys

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill

from visualizer import load_maze
from visualizer.cli import main

MATRIX = "[[0, 1, 0], [0, 1, 0], [0, 0, 0]]"
# Each has its rows, columns, start, goal, fewest moves and least cost.
OPENED = {
    "empty rows below": ("S,,5,\n,W,W,\n,,,G\n,,,\n,,,\n", (3, 4, [0, 0], [2, 3], 5, 5)),
    "padded with spaces": ("S    \n#### \nG    \n", (3, 5, [0, 0], [2, 0], 10, 10)),
    "numbered": (",1,2,3,4\n1,S,9,9,G\n2,,W,W,\n3,,5,5,\n", (3, 4, [0, 0], [0, 3], 3, 15)),
    "lettered": ("Row,A,B,C\n1,S,#,G\n2,#,#,\n3,,,\n", (3, 3, [0, 0], [0, 2], None, None)),
    "pandas": (",0,1,2\n0,0,1,0\n1,0,1,0\n2,0,0,0\n", (3, 3, [0, 0], [2, 2], 4, 4)),
    "a row like a word": ("oxoo\noxoo\nooxo\nSooe\n", (4, 4, [3, 0], [3, 3], 3, 3)),
    "other list": (f'{{"a": [[8, 4], [2, 5]], "maze": {MATRIX}}}', (3, 3, [0, 0], [2, 2], 4, 4)),
    "with its answer": ("3 3\n.#.\n.#.\n...\n5\n", (3, 3, [0, 0], [2, 2], 4, 4)),
    "emoji": ("⬜⬛⬜\n⬜⬛⬜\n⬜⬜⬜\n", (3, 3, [0, 0], [2, 2], 4, 4)),
    "zeros on spaces": ("  000\n0   0\n000  \n", (3, 5, [0, 0], [2, 4], 6, 6)),
    "commented out": (f"/* int[][] m = {MATRIX}; */\nrun(m);", (3, 3, [0, 0], [2, 2], 4, 4)),
    "an empty table too": (f"seen = {[[0] * 3] * 3}\nm = {MATRIX}", (3, 3, [0, 0], [2, 2], 4, 4)),
    "constants": ("{{START, WALL, GOAL},\n{PATH, PATH, PATH}};", (2, 3, [0, 0], [0, 2], 4, 4)),
    "E is the end": ("End: E - Start: S\nS#E\n...\n", (2, 3, [0, 0], [0, 2], 4, 4)),
    "x and 0": ("0x0\n000\n", (2, 3, [0, 0], [1, 2], 3, 3)),
    "main guard": (
        f'm = {MATRIX}\nif __name__ == "__main__":\n  f(m)',
        (3, 3, [0, 0], [2, 2], 4, 4),
    ),
    "ends in words": ("起点,,墙\n墙,,终点\n", (2, 3, [0, 0], [1, 2], 3, 3)),
}
# Each has what is unclear, and the number of the reading that is meant.
OFFERED = {
    "blank last row": ("S,9,9,9,G\n,W,W,W,\n,,,,\n", "rows", 2, (3, 5, [0, 0], [0, 4], 4, 8)),
    "blank first row": (",,,,\n,W,W,W,\nS,W,W,W,G\n", "rows", 2, (3, 5, [2, 0], [2, 4], 8, 8)),
    "blank column": ("G,,,,\nW,W,W,,\nS,,,9,\n,,,,\n", "rows", 4, (4, 5, [2, 0], [0, 0], 8, 12)),
    "row of spaces": (
        "#,#,#,#,#\n#,S,#,G,#\n#, ,#, ,#\n , , , , \n",
        *("rows", 2, (4, 5, [1, 1], [1, 3], 6, 6)),
    ),
    "header": (
        "0,1,2,3\n0,1,0,0\n0,1,0,1\n0,0,0,1\n1,1,0,0\n",
        *("rows", 1, (4, 4, [0, 0], [3, 3], 6, 6)),
    ),
    "1 is floor": ("3 4\n1011\n1110\n0011\n", "wall", 1, (3, 4, [0, 0], [2, 3], 5, 5)),
    "legend": ("1 = path\n2 1 1\n0 0 1\n3 1 1\n", "wall", 1, (3, 3, [0, 0], [2, 0], 6, 6)),
    "foreign legend": ("0: Mauer, 1: Weg\nS 0 G\n1 1 1\n", "wall", 1, (2, 3, [0, 0], [0, 2], 4, 4)),
    "entrada": ("E = entrada, S = saída\nS#E\n...\n", "goal", 1, (2, 3, [0, 2], [0, 0], 4, 4)),
    "entrée": ("Entrée: e, sortie: s\ns#e\n...\n", "goal", 1, (2, 3, [0, 2], [0, 0], 4, 4)),
    "lost characters": ("..??\n?.?.\n?...\n", "PowerShell", 1, (3, 4, [0, 0], [2, 3], 5, 5)),
    "two mazes": ("0 1\n0 0\n\n0 0 0\n1 1 0\n", "mazes", 2, (2, 3, [0, 0], [1, 2], 3, 3)),
    "two cases": (
        "2\n3 3\n.#.\n.#.\n...\n3 4\n....\n###.\n....\n",
        *("mazes", 2, (3, 4, [0, 0], [2, 3], 5, 5)),
    ),
    "two arrays": (
        f"a = {MATRIX}\nb = [[0, 0, 0], [1, 1, 0]]",
        "mazes",
        2,
        (2, 3, [0, 0], [1, 2], 3, 3),
    ),
    "ends below": (
        "3 4\n0 1 0 0\n0 1 0 0\n0 0 0 0\n1 1 1 3\n",
        *("start and goal", 1, (3, 4, [0, 0], [0, 2], 6, 6)),
    ),
    "ends above": (
        "3 4\n1 1\n1 3\n.#..\n.#..\n....\n",
        *("start and goal", 1, (3, 4, [0, 0], [0, 2], 6, 6)),
    ),
    "ends from 0": ("0 0 0 2\n.#.\n.#.\n...\n", "start and goal", 1, (3, 3, [0, 0], [0, 2], 6, 6)),
    "a remark in a row": ("0 1 0\n0 1 0\n0 0 0 <- here", "rows", 2, (3, 3, [0, 0], [2, 2], 4, 4)),
    "ends in a call": (f"m = {MATRIX}\ngo(m, 0, 0, 0, 2)", "goal", 1, (3, 3, [0, 0], [0, 2], 6, 6)),
    "one mark twice": ("@#@\n...\n", "wall", 1, (2, 3, [0, 0], [0, 2], 4, 4)),
    "5 is wall": ("0 5 0\n0 5 0\n0 0 0", "wall", 1, (3, 3, [0, 0], [2, 2], 4, 4)),
    "B rings it": ("BBBBB\nBSBXB\nBOOOB\nBBBBB\n", "wall", 1, (4, 5, [1, 1], [1, 3], 4, 4)),
    "O rings it, and X is the exit": (
        "OOOOO\nOSOXO\nO...O\nOOOOO\n",
        *("wall", 1, (4, 5, [1, 1], [1, 3], 4, 4)),
    ),
    "a dot rings it": (".....\n.S.G.\n.   .\n.....\n", "wall", 1, (4, 5, [1, 1], [1, 3], 4, 4)),
    "2 rings it": (
        "2 2 2 2 2\n1 1 2 1 1\n2 1 1 1 2\n2 2 2 2 2\n",
        *("wall", 1, (4, 5, [1, 0], [1, 4], 6, 6)),
    ),
    "two codes": ("1 2 1 1\n1 2 1 2\n1 1 1 1\n", "wall", 2, (3, 4, [0, 0], [2, 3], 5, 5)),
    "0 on the start": ("0 3 -1\n4 -1 2\n1 2 5\n", "wall", 1, (3, 3, [0, 0], [2, 2], 4, 12)),
    "stars are floor": ("S***\nBBB*\nF***\n", "wall", 2, (3, 4, [0, 0], [2, 0], 8, 8)),
}


@pytest.fixture
def solve(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "maze"
        content.save(path) if isinstance(content, Workbook) else path.write_text(content, "utf-8")
        results = []
        for algorithm in ("bfs", "dijkstra"):
            status = main(["solve", str(path), "--json", "-a", algorithm, *map(str, options)])
            out, err = capsys.readouterr()
            if status == 2:
                return err
            results.append(json.loads(out))
        first = results[0]
        return (
            *(first["rows"], first["cols"], first["start"], *first["goals"]),
            *(first["moves"], results[1]["cost"]),
        )

    return run


@pytest.mark.parametrize(("text", "result"), OPENED.values(), ids=OPENED)
def test_it_opens_with_no_question(solve, text, result):
    assert solve(text) == result


@pytest.mark.parametrize(("text", "unclear", "number", "result"), OFFERED.values(), ids=OFFERED)
def test_the_meant_reading_is_offered_and_every_offer_can_be_followed(
    solve, text, unclear, number, result
):
    cause, _, listing = solve(text).partition("\n")
    assert unclear in cause and "--reading N" in cause
    assert solve(text, "--reading", number) == result
    for each, rows, cols, words in re.findall(r"(?m)^(\d+)\. .*?(\d+)x(\d+)(.*)", listing):
        outcome = solve(text, "--reading", each)
        assert "--start" in outcome if "--start" in words else outcome[:2] == (int(rows), int(cols))


def test_the_list_as_it_is_printed(solve):
    assert solve(OFFERED["blank last row"][0]).splitlines() == [
        "mazewalk: This file leaves open which rows and columns belong to the maze."
        " Choose with --reading N.",
        "",
        "1. Table of costs, 2x5, W is wall, S to G",
        "    S999G",
        "    .###.",
        "",
        "2. Table of costs, 3x5, W is wall, S to G, with blank rows as floor",
        "    S999G",
        "    .###.",
        "    .....",
    ]
    assert "no reading 3. This file has 2" in solve(OFFERED["blank last row"][0], "--reading", 3)


def test_other_options_settle_a_doubt_and_leave_the_numbers_alone(solve):
    below, ones = OFFERED["ends below"], OFFERED["1 is floor"]
    assert solve(below[0], "--start", "0,0", "--goal", "0,2") == below[3]
    assert solve(ones[0], "--wall", "0") == solve(ones[0], "--start", "0,0") == ones[3]
    assert solve(ones[0], "--reading", 2, "--start", "2,0", "--goal", "2,1")[4] == 1


ENDS = "--start", "1,1", "--goal", "1,3"


def test_ends_do_not_settle_a_guess_at_the_symbols(solve):
    text = "B B B B B\nB . B C B\nB . . . X\nB X B B B\n"
    assert "1. Drawing, 4x5, B is wall" in solve(text, *ENDS)
    assert solve(text, "--reading", 1, *ENDS) == (4, 5, [1, 1], [1, 3], 4, 4)
    assert "runs round the grid" in solve("BBBBB\nBSBXB\nBOOOB\nBBBBB\n", "--wall", "X")


def test_a_matrix_with_no_ends_and_no_outer_wall_may_have_either_wall(solve):
    text = "0 0 0 0 1\n1 1 0 1 0\n0 1 1 1 1\n"
    assert "1. Number matrix, 3x5, 1 is wall" in solve(text)
    assert solve(text, "--start", "0,0", "--goal", "1,2") == (3, 5, [0, 0], [1, 2], 3, 3)
    assert "2. Number matrix, 3x5, 0 is wall" in solve(text, *ENDS)
    assert solve(text, "--reading", 2, *ENDS) == (3, 5, [1, 1], [1, 3], 4, 4)


def test_letters_side_by_side_in_a_large_maze_may_not_be_its_ends(solve):
    text = "0#########\n" * 9 + "00000000SG\n"
    assert "side by side" in solve(text)
    told = "--legend", "S=goal,G=floor", "--start", "0,0"
    assert solve(text, *told) == (10, 10, [0, 0], [9, 8], 17, 17)


def test_any_of_many_cases_can_be_picked(solve):
    text = "".join(f"1 {cols}\n{'.' * cols}\n" for cols in range(3, 60))
    assert solve(text).endswith("There are more readings, with higher numbers.\n")
    assert solve(text, "--reading", 50)[:2] == (1, 52)


def test_load_maze_takes_a_reading(tmp_path):
    (path := tmp_path / "a.csv").write_text(OFFERED["blank last row"][0])
    with pytest.raises(ValueError, match=r"2\. Table of costs, 3x5"):
        load_maze(path)
    assert load_maze(path, reading=2).rows == 3


def workbook(*sheets):
    book = Workbook()
    for at, rows in enumerate(sheets):
        sheet = book.create_sheet() if at else book.active
        for row in rows:
            sheet.append(row)
    return book


def test_a_workbook_is_read_by_its_values(solve):
    table = [["S", 1, 5.0, 1], [1, "W", "W", 1], [1, 1, 1, "G"]]
    assert solve(workbook([["Week 3, swamp"], *table], [["Only notes here"]], [])) == (
        *(3, 4, [0, 0], [2, 3], 5, 5),
    )
    book = workbook(table, [[0, 1], [0, 0]])
    assert "2x2, 1 is wall, top left to bottom right, sheet Sheet1" in solve(book)
    assert solve(book, "--reading", 2) == (2, 2, [0, 0], [1, 1], 2, 2)
    assert "No sheet" in solve(workbook([["Only notes here"]]))


def test_a_workbook_is_read_by_its_filled_cells(solve):
    book = Workbook()
    book.active["B2"], book.active["G4"] = "S", "G"
    for name in ("C2", "C3", "E3", "E4"):
        book.active[name].fill = PatternFill("solid", fgColor="FF000000")
    book.active["B2"].fill = PatternFill("solid", fgColor="FF00FF00")
    assert "fill color 1 is wall" in solve(book)
    assert solve(book, "--reading", 1) == (3, 6, [0, 0], [2, 5], 11, 11)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_one_ctrl_d_ends_a_typed_maze():
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "visualizer", "solve"]
    os.write(keyboard, b"0 1\n0 0\n\x04")
    done = subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=60)
    os.close(keyboard), os.close(terminal)
    assert done.stdout == "(0, 0)\n(1, 0)\n(1, 1)\n"
