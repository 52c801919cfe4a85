"""A lesson of format 1 opens the mazes that it opened with commit 732f23f, and asks nothing.

That commit's code made two files, which are never made again. `readings.jsonl` has lessons, each
with its maze's rows, how often each row is repeated, and what it opened. `format_1.jsonl` has
seeded random mazes, each with what it opened under every number, and under none.
"""

import json
import zlib
from pathlib import Path

import pytest
from PIL import Image

from tests.headless import Headless
from tests.released.test_stored import stored
from tests.window.rig import Rig
from visualizer.cli import main
from visualizer.lessons import read_lesson
from visualizer.mazes.formats import Ambiguous, Hints, read_text, to_text
from visualizer.session.readings import all_readings

LESSONS = {then["name"]: then for then in stored("readings.jsonl")}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(then):
    Path("maze.txt").write_text("".join(f"{row}\n" * times for row, times in then["rows"]))
    Path("lesson.toml").write_text(then["lesson"], "utf-8")


def lesson_of(*scenes):
    lines = ["format = 1"]
    for keys in scenes:
        lines += ["[[scene]]", *(f"{key} = {json.dumps(keys[key])}" for key in keys if keys[key])]
    Path("lesson.toml").write_text("\n".join(lines), "utf-8")
    return read_lesson(Path("lesson.toml"))


def mazes_of(lesson):
    return [to_text(*lesson.readings[scene.source].layout) for scene in lesson.scenes]


@pytest.mark.parametrize("name", LESSONS)
def test_a_stored_number_opens_the_same_maze_in_the_window(name):
    write(LESSONS[name])
    session = Headless("lesson.toml").session
    assert session.overlays.dialog is None
    assert zlib.crc32(to_text(*session.document.layout).encode()) == LESSONS[name]["crc"]


def test_a_stored_number_is_exported():
    write(LESSONS["a high number"])
    assert main(["export", "lesson.toml", "-o", "lesson.html"]) == 0


@pytest.mark.parametrize("then", stored("format_1.jsonl"))
def test_every_number_and_none(then):
    Path("maze.txt").write_text(then["text"], "utf-8")
    keys = {"maze": "maze.txt"} | then["keys"]
    lesson = lesson_of(*(keys | {"reading": number} for number, _ in then["opened"]))
    assert mazes_of(lesson) == [maze for _, maze in then["opened"]]


def test_a_picture_on_cs50s_ground_runs_from_green():
    colors = {"#": (40, 40, 40), ".": (237, 240, 252), "S": (0, 255, 0), "G": (255, 0, 0)}
    maze = "G#...\n.#.#.\n...#S\n"
    image = Image.frombytes("RGB", (5, 3), b"".join(bytes(colors[c]) for c in maze if c in colors))
    image.resize((100, 60), Image.Resampling.NEAREST).save("maze.png")
    assert mazes_of(lesson_of({"maze": "maze.png", "reading": 1})) == [maze]


def test_questions_list_only_the_readings_of_format_2():
    write(LESSONS["a high number"])
    with pytest.raises(Ambiguous) as today:
        read_text(Path("maze.txt").read_text())
    origin = Headless("lesson.toml").session.document.origin
    (unnumbered,) = lesson_of({"maze": "maze.txt"}).readings.values()
    for listed in unnumbered, all_readings(origin, origin.hints):
        assert str(listed) == str(today.value)


def test_a_scene_may_have_a_format_of_its_own():
    text = "S***\nBBB*\nF***\n"
    scene = {"maze": text, "reading": 3}
    old, new = mazes_of(lesson_of(scene, scene | {"format": 2}))
    assert old == "S...\n###.\nG...\n" != new == to_text(*read_text(text, Hints(reading=3)).layout)


@pytest.mark.parametrize(
    "name",
    [
        "stars are floor",
        pytest.param("captured: an unknown symbol as wall", marks=pytest.mark.slow),
    ],
)
def test_adding_a_scene_keeps_every_scene_true(name):
    write(LESSONS[name])
    with Path("lesson.toml").open("a") as file:
        file.write("" if "until" in LESSONS[name]["lesson"] else 'until = "next"\n')
    rig = Rig("lesson.toml").press("space", "space", "space", "shift+l").type("Later")
    step = rig.session.searches.cursor.place
    lesson = read_lesson(Path("lesson.toml"))
    assert [scene.written["format"] for scene in lesson.scenes] == [1, 2]
    assert [zlib.crc32(maze.encode()) for maze in mazes_of(lesson)] == [LESSONS[name]["crc"]] * 2
    assert lesson.scenes[0].content.until == step - 1
