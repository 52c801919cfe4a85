"""Legends, as they are typed and as they are printed."""

import json
import re
import shlex
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import PatternFill

from tests.formats.sketch import meaning, offered, read, refusal, sketch
from tests.formats.test_pictures import SKETCH, THIN, blocks, dotted, lines, painted, ruled
from visualizer import load_maze
from visualizer.cli import main
from visualizer.mazes.formats import Ambiguous, Hints, read_stream
from visualizer.mazes.formats.legend import legend_text
from visualizer.text import InputError

FORUM = "BBBBB\nBSBXB\nBOOOB\nBBBBB\n"
LEGEND = "B=wall,O=floor,S=start,X=goal"
MEANT = "#####/#S#G#/#...#/#####"


@pytest.mark.parametrize(
    "legend",
    [
        LEGEND,
        LEGEND.lower(),
        LEGEND.upper(),
        LEGEND.replace(",", " "),
        LEGEND.replace(",", " , ").replace("=", " = ") + ",",
        "B＝墙，O＝通路，S＝起点，X＝终点",
        "B=wall,X=goal",
        LEGEND + ",~=5,space=floor",
    ],
)
def test_every_spelling_is_the_same_legend(legend):
    reading = read(FORUM, legend=legend)
    assert sketch(reading) == MEANT
    assert str(reading.read_as) == "Drawing, 4x5, B is wall, S to X"


@pytest.mark.parametrize(
    ("text", "legend", "expected"),
    [
        ("1 0 1\n1 1 1", "0=wall", "S#./..G"),
        ("1 0 1\n1 1 1", "1=floor", "S#./..G"),
        ("S#E\n...", "E=start,S=goal", "G#S/..."),
        ("S#G\n.~.\n...", "~=wall", "S#G/.#./..."),
        ("S G\n###", "space=wall,#=floor", "S#G/..."),
        ("@#@\n...", "@=start,@=goal", "S#G/..."),
        ("a#b\nc.d", "a=start,b=goal,c=floor,d=goal", "S#G/..G"),
        ("200 10 201\n20 20 20", "200=start,201=goal,10=wall,20=floor", "S#G/..."),
        (
            "Pqrstu\nvwyzkQ",
            "P=start,K=goal,Q=wall,R=1,S=1,T=1,U=1,V=1,W=1,Y=1,Z=1",
            "S#..../....G#",
        ),
        ("+-+-+\n|p q|\n+-+-+", "q=start,p=goal", "GS"),
        ("type octile\nheight 1\nwidth 3\nmap\n.T@", "T=floor", "..#"),
    ],
)
def test_a_legend_outranks_usual_meanings_and_leaves_the_others(text, legend, expected):
    assert sketch(read(text, legend=legend)) == expected


def test_a_legend_leaves_two_mazes_apart_unless_they_share_its_ends():
    assert offered("p~q\n...\n\n.~.\n...\n", legend="p=start,q=goal,~=wall")[0] == "S#G/..."
    assert sketch(read("p~.\n...\n\n.~.\n..q\n", legend="p=start,q=goal,~=wall")) == (
        "S#./.../.#./..G"
    )


def test_costs():
    assert list(read("S~^\n.#G", legend="~=5,^=300").plan.costs) == [1, 5, 300, 1, 1, 1]
    table = read("0 7 1\n1 2 1", legend="0=start,7=cost,1=cost,2=9")
    assert (sketch(table), list(table.plan.costs)) == ("S../..G", [1, 7, 1, 1, 9, 1])


def test_a_symbol_that_the_legend_leaves_out_is_still_asked_about():
    assert offered("S~G\nB.B\n", legend="B=wall") == ["S.G/#.#", "S#G/#.#"]


@pytest.mark.parametrize(
    ("legend", "named"),
    [
        ("", "no entry of a legend"),
        ("B", '"B" is no entry'),
        ("B,O=wall", '"B,O=wall" is no entry'),
        ("B=walls", '"walls" is no role'),
        ("B=0", '"0" is no role'),
        ("B=1000000", "from 1 to 999,999"),
        ("B=cost", "as in B=5"),
        ("b=wall,B=floor", "gives B two roles"),
        ("0=wall,S=start", "0=wall names nothing in this maze, which has: B, O, S, X"),
        ("B=wall,Y=goal", "Y=goal names nothing"),
    ],
)
def test_a_slip_in_a_legend_is_named(legend, named):
    assert named in str(refusal(FORUM, legend=legend))


@given(st.text('B1-=$"\\~墙', min_size=20, max_size=20), st.permutations("pq"))
def test_each_guess_is_what_its_own_legend_gives(cells, ends):
    rows = re.findall("....", cells)
    text = "\n".join(",".join([*row, end]) for row, end in zip(rows, [*ends, *"BBB"], strict=True))
    try:
        read(text, ask=True)
    except Ambiguous as doubt:
        for guess in doubt.readings.values():
            (typed,) = shlex.split(f'"{legend_text(guess.roles)}"')
            with pytest.raises(Ambiguous) as again:
                read(text, legend=typed, ask=True)
            assert guess.layout in [each.layout for each in again.value.readings.values()]
    except InputError as refused:
        assert refused.key == "reading.many_symbols"


def test_the_printed_legend_can_be_pasted(tmp_path, capsys):
    (path := tmp_path / "maze.txt").write_text("-----\n-p$q-\n-$$$-\n--~--\n")
    assert main(["solve", str(path)]) == 2
    option, legend = shlex.split(capsys.readouterr().err.splitlines()[-1])
    assert (option, legend) == ("--legend", "-=floor,U+0024=wall,P=start,Q=goal,~=floor")
    assert main(["solve", str(path), option, legend, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["moves"] == 4


@pytest.mark.parametrize(
    "command", [["trace"], ["export", "-o", "a.svg"], ["worksheet", "-o", "a.pdf"]], ids=str
)
@pytest.mark.sampled
def test_every_command_takes_one(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "maze.txt").write_text(FORUM)
    assert main([*command, "maze.txt"]) == 2
    assert main([*command, "maze.txt", "--legend", LEGEND]) == 0


def test_load_maze_takes_one(tmp_path):
    (path := tmp_path / "maze.txt").write_text(FORUM)
    assert load_maze(path, legend=LEGEND).goals == ((1, 3),)


def test_fills_of_a_workbook():
    book = Workbook()
    book.active["A1"], book.active["C2"] = "S", "G"
    for name, color in ("B1", "FF000000"), ("C1", "FF000000"), ("B2", "FF0000FF"):
        book.active[name].fill = PatternFill("solid", fgColor=color)
    book.save(file := BytesIO())
    reading = read_stream(BytesIO(file.getvalue()), Hints(legend="fill1=wall,fill2=7"))
    assert (sketch(reading), reading.plan.costs[4]) == ("S##/..G", 7)


def picture(image, **hints):
    image.save(file := BytesIO(), "PNG")
    return read_stream(BytesIO(file.getvalue()), Hints(**hints))


COLORED = painted(SKETCH, 8, {(1, 1): "#2050e0", (1, 3): "#ff9900", (3, 2): "#a000a0"})


def test_colors_go_by_code_or_by_name():
    for legend in "#2050e0=start,#FF9900=goal,#a000a0=wall", "blue=start,orange=goal,purple=wall":
        rows = sketch(picture(COLORED, legend=f"black=wall,{legend}")).split("/")
        assert rows[:4] == ["#.#######", "#S#G....#", "#.#.###.#", "#.#.#...#"]
    priced = picture(COLORED, legend="blue=start,orange=goal,purple=6").plan
    assert [at for at, cost in enumerate(priced.costs) if cost > 1] == [3 * 9 + 2]


def test_the_wall_and_the_floor_of_a_picture_can_change_places():
    walls = picture(blocks(scale=4)).plan.walls
    for legend in "white=wall", "black=floor", "white=wall,black=floor":
        assert picture(blocks(scale=4), legend=legend).plan.walls == bytes(1 - w for w in walls)


def test_dots_between_thin_walls():
    image = dotted(lines(THIN, 20, 2, 6), 20, {(2, 3): "blue", (4, 1): "orange"}, 6)
    reading = picture(image, legend="orange=start,blue=goal")
    assert (meaning(reading.plan), reading.start, reading.goals) == (
        meaning(THIN),
        (4, 1),
        ((2, 3),),
    )


@pytest.mark.parametrize(
    "image",
    [
        painted(SKETCH, 8, {(1, 1): "blue", (1, 3): "orange"}),
        painted(SKETCH, 8, {(1, 1): "red", (1, 3): "#30b040"}),
        painted(SKETCH, 8, {(1, 1): "blue", (1, 3): "blue"}),
        ruled(SKETCH, 20, wall="#808080"),
        blocks(scale=10, margin=15),
    ],
)
def test_the_legend_of_a_picture_gives_it_back(image):
    with pytest.raises(Ambiguous) as listed:
        picture(image, ask=True)
    first = listed.value.readings[1]
    assert picture(image, legend=legend_text(first.roles)).layout == first.layout


@pytest.mark.parametrize(
    ("legend", "named"),
    [
        ("B=wall", '"b" is not a color'),
        ("red=start", "red=start names nothing in this maze, which has: black, white"),
        ("black=wall,white=wall", "one must not"),
        ("black=floor,white=floor", "must be wall"),
    ],
)
def test_a_slip_in_the_legend_of_a_picture_is_named(legend, named):
    with pytest.raises(InputError, match=named):
        picture(blocks(scale=4), legend=legend)
