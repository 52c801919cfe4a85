from io import BytesIO

import pytest

from tests.formats.sketch import offered, read, refusal, sketch
from visualizer.mazes.formats import read_stream

SKETCH = "#S###/#...#/#.#.#/#...G/#####"
ROWS = SKETCH.split("/")
DOTS = "\n".join(ROWS) + "\n"
SPACES = DOTS.replace(".", " ")


def each(text, change):
    return "".join(change(row) + "\n" for row in text.splitlines())


SPELLINGS = {
    "dots": DOTS,
    "spaces": SPACES,
    "lower case": DOTS.replace("#", "x").replace(".", "o").lower(),
    "A and B": DOTS.replace("S", "A").replace("G", "B"),
    "percent and dash": DOTS.replace("#", "%").replace(".", "-").replace("G", "F"),
    "stars": SPACES.replace("#", "*").replace("G", "E"),
    "blocks": SPACES.replace("#", "█").replace("G", "T"),
    "squares": DOTS.replace("#", "■").replace(".", "□"),
    "emoji": DOTS.translate(str.maketrans("#.SG", "⬛⬜🟩🟥")),
    "an unknown wall": DOTS.replace("#", "@"),
    "a wall of digits": SPACES.replace("#", "1"),
    "a wall of rules": SPACES.replace("#", "="),
    "headings": " 01234\n" + "".join(f"{at}{row}\n" for at, row in enumerate(ROWS)),
    "Python program": f'import os\nMAZE = """\n{SPACES}"""\nWAYS = [(0, 1), (1, 0)]\nprint(MAZE)',
    "no-break spaces": SPACES.replace(" ", "\xa0"),
    "size line": "5 5\n" + DOTS,
    "size line over spaces": "5 5\n" + SPACES,
    "title": "# Maze 1\n" + SPACES,
    "title as long as a row": "Maze1\n" + DOTS,
    "heading and legend": "Level one\n=====\n\n" + SPACES + "\n# = wall\nS = start (here)\n",
    "title of one short word": "Go\n" + SPACES,
    "Chinese label": "第1题\n" + DOTS,
    "comment": "// Bob's maze [easy]\n" + DOTS,
    "empty lines": each(SPACES, lambda row: row + "\n"),
    "lines of spaces among dots": each(DOTS, lambda row: row + "\n "),
    "trailing spaces": each(SPACES, lambda row: row + "  ") + "   \n",
    "trailing commas": each(DOTS, lambda row: row + ","),
    "indented dots": each(DOTS, lambda row: " " + row),
    "indented spaces": each(SPACES, lambda row: "    " + row),
    "spaced dots": each(DOTS, " ".join),
    "spaced spaces": each(SPACES, " ".join),
    "CSV": each(DOTS, ",".join),
    "tabs": each(DOTS, "\t".join),
    "code fence": "```\n" + SPACES + "```",
    "Python string": 'MAZE = """\\\n' + SPACES + '"""',
    "quoted rows": each(SPACES, lambda row: f'    "{row}\\n" +'),
    "strings": "char maze[5][6] = {\n" + each(SPACES, lambda row: f'  "{row}",') + "};",
    "strings on one line": str(ROWS),
    "a list a string": str([[row] for row in ROWS]),
    "calls": "maze = [\n" + each(DOTS, lambda row: f'  list("{row}"),') + "]",
    "characters": str([list(row) for row in SPACES.splitlines()]),
    "no marks": DOTS.replace("S", ".").replace("G", "."),
    "no marks, so a trailing space": SPACES.replace("S", " ").replace("G", " "),
    "only a start": DOTS.replace("G", "."),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_is_the_same_maze(text):
    assert sketch(read(text)) == SKETCH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_block_characters_in_any_encoding(encoding):
    assert sketch(read_stream(BytesIO(SPELLINGS["blocks"].encode(encoding)))) == SKETCH


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  #B\nA", "..#G/S..."),
        (" A#\n  B", "S#/.G"),
        ("A#\n  \n#B", "S#/../#G"),
        ("A # B\n  #\n  #", "S.#.G/..#../..#.."),
        ("#####\nA   B\n####", "#####/S...G/####."),
        ("----\nS##G\n----", "..../S##G/...."),
        ("S.G.G", "S.G.G"),
        ("...\n...", "S../..G"),
        ("%%%%%\n%.GP%\n%o%.%\n%%%%%", "#####/#G.S#/#.#G#/#####"),
        ("%%%%%\n%S.G%\n%%%%%", "#####/#S.G#/#####"),
    ],
)
def test_small_drawings(text, expected):
    assert sketch(read(text)) == expected


def test_it_says_how_it_read_the_file():
    reading = read("#####B#\n##### #\n####  #\n#### ##\n     ##\nA######")
    assert str(reading.read_as) == "CS50 drawing, 6x7, # is wall, A to B"


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("S*#\n.*#\n#.G", ["S.#/..#/#.G", "S#./.#./..G", "S##/.##/#.G"]),
        ("wwwww\nScccG\nwcwcw", ["#####/S...G/#.#.#", "...../S###G/.#.#.", "...../S...G/....."]),
        ("SO.\n.OG", ["S../..G", "S.#/#.G", "S#./.#G"]),
        ("S.E\n..G", ["S.G/...", "S.G/..#", "S../..G"]),
        ("A#\n\n#B", ["S#/#G", "S#/../#G"]),
        ("#P.\n#.G", ["#S./#.G", "##./#.G", "#../#.G"]),
    ],
)
def test_doubtful_symbols_are_offered(text, readings):
    assert offered(text) == readings


def test_an_unknown_symbol_that_changes_no_answer_raises_no_question():
    assert sketch(read("#KM##\nS...G\n#####")) == "#..##/S...G/#####"


def test_wall_makes_every_other_symbol_floor():
    assert sketch(read("wwwww\nScccG\nwcwcw", wall="w")) == "#####/S...G/#.#.#"


def test_a_wall_option_that_names_nothing_is_refused():
    assert str(refusal(DOTS, wall="1")).endswith("Its symbols are #, ., G, S.")


def test_a_symbol_that_the_fonts_lack_is_named_in_words():
    assert "black square is wall, green square to red square" in str(
        read(SPELLINGS["emoji"]).read_as
    )
    assert "cactus is wall" in str(read(DOTS.replace("#", "🌵")).read_as)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("S.S\n..G", "more than one start"),
        ("###\n#.#\n###", "No start or goal"),
        ("#.#\n...\n#.#", "No start or goal"),
        ("...\n..S", "No goal"),
        ("#.#\n#S#\n#.#", "No goal"),
        ("%%%\n P \n%%%", "No goal"),
    ],
)
def test_unknown_ends_are_a_question_not_an_error(text, named):
    assert named in str(read(text).question)
    assert "--start" in str(refusal(text)) and "--goal" in str(refusal(text))


def test_options_outrank_marks():
    reading = read(DOTS, start=(1, 3))
    assert (reading.start, reading.goals) == ((1, 3), ((3, 4),))
    assert str(reading.read_as).endswith("(1, 3) to G")
    assert "--goal 0,0 is a wall" in str(refusal(DOTS, goal=(0, 0)))
    assert "--start 5,0 is outside the 5x5" in str(refusal(DOTS, start=(5, 0)))


def test_a_start_given_at_one_gap_leaves_the_other_for_the_goal():
    assert read(SPELLINGS["no marks"], start=(3, 4)).goals == ((0, 1),)
