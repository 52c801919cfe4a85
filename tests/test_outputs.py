"""What a command may replace, and what it leaves when it is cut short."""

import io
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from tests.mazes import POJ, POJ_PATH, POJ_TEXT
from visualizer import load_maze
from visualizer.checking.starters import starter
from visualizer.cli import main
from visualizer.mazes.generator import KINDS
from visualizer.system.bundled import bundled

MAZEWALK = [sys.executable, "-m", "visualizer"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, signals and a shell")


def picture(form):
    image = Image.new("L", (5, 5))
    image.putdata([255 - 255 * wall for row in POJ for wall in row])
    image.resize((50, 50), Image.Resampling.NEAREST).save(file := io.BytesIO(), form)
    return file.getvalue()


PYTHON = f"maze = {POJ}\n"
C = "int maze[5][5] = " + str(POJ).replace("[", "{").replace("]", "}") + ";\n"
FILES = {
    "maze": POJ_TEXT.encode(),
    "results": '"solver","result","looks like"\r\n"a.py","passed",""\r\n'.encode("utf-8-sig"),
    "png": picture("PNG"),
    "gif": picture("GIF"),
    "pdf": picture("PDF"),
    "bmp": picture("BMP"),
    "python": PYTHON.encode(),
    "python in UTF-16": PYTHON.encode("utf-16"),
    "c": C.encode(),
    "notes": b"Week 3: queues.\nBring the marked homework, and a spare projector cable.\n",
    "word": b"old\n",
    "roster": b"name,mark\nAda,91\nAlan,88\n",
    "lesson": bundled("lessons")["1-layers"].read_bytes(),
}
# The words before the output's name, and a name that the command accepts.
COMMANDS = [
    ("maze", "generate --size 5x9 --seed 7 -o", "out.txt"),
    ("results", "check solver.py --csv", "out.csv"),
    ("png", "export tie --size 200x200 -o", "out.png"),
    ("gif", "export tie --size 200x200 --max-steps 2 -o", "out.gif"),
    ("pdf", "export tie --size 200x200 --max-steps 2 -o", "out.pdf"),
    ("pdf", "worksheet tie -o", "out.pdf"),
]
each_command = pytest.mark.parametrize(("kind", "words", "name"), COMMANDS)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("solver.py").write_text("def solve(maze):\n    return []\n")


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.fixture
def refused(capsys):
    """Run a command that must exit 2 and change nothing. Returns what it said."""

    def run(words, name):
        before = folder()
        assert main([*words.split(), name]) == 2
        output, said = capsys.readouterr()
        assert (output, folder()) == ("", before)
        return said

    return run


@pytest.mark.sampled
@each_command
def test_only_a_file_of_the_same_kind_is_replaced(kind, words, name, refused):
    for other in sorted(FILES.keys() - {kind}):
        Path(name).write_bytes(FILES[other])
        assert f"would overwrite {name}" in refused(words, name), other
    for old in (FILES[kind], b""):
        Path(name).write_bytes(old)
        assert main([*words.split(), name]) == (kind == "results")
        assert Path(name).read_bytes() != old
    assert main([*words.split(), name]) == (kind == "results")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("mine.py", PYTHON),
        ("a.cpp", C),
        ("a.lua", C),
        ("notes.md", POJ_TEXT),
        ("notes.txt", f"Explain the queue first.\n\n{POJ_TEXT}\nHomework is due on Friday.\n"),
        ("notes.txt", f"先讲解队列的用法\n\n{POJ_TEXT}\n作业星期五交上来\n"),
        ("MINE.PY", POJ_TEXT),
    ],
)
def test_writing_that_reads_as_a_maze_is_kept(name, content, refused):
    Path(name).write_text(content, "utf-8")
    assert load_maze(name).grid == POJ
    assert refused("generate -o", name) == (
        f"mazewalk: Writing there would overwrite {name}, which is not a plain-text maze. "
        "Choose another name, or delete the file first.\n"
    )
    assert "not a table of results" in refused("check solver.py --csv", name)


@posix
@each_command
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_does_not_hide_source(kind, words, name, link, refused):
    Path("mine.py").write_text(PYTHON)
    link("mine.py", name)
    assert "would overwrite" in refused(words, name)


@posix
def test_a_link_to_a_maze_is_written_through():
    Path("maze.txt").write_text(f"The maze from the judge\n{POJ_TEXT}", "utf-16")
    Path("link.txt").symlink_to("maze.txt")
    assert main(["generate", "--size", "1x3", "-o", "link.txt"]) == 0
    assert Path("link.txt").is_symlink() and Path("maze.txt").read_text() == "S.G\n"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("thin", [[], ["--thin"]])
def test_generate_replaces_whatever_it_made(kind, thin):
    for size in ("1x1", "1x2", "2x1", "2x2", "3x7", "15x21", "15x21"):
        assert main(["generate", "--kind", kind, *thin, f"--size={size}", "--seed=1", "-o=m"]) == 0


def test_results_in_the_other_language_are_replaced():
    for code in ("zh", "en"):
        assert main(["check", "solver.py", "--csv", "out.csv", "--lang", code]) == 1
    assert Path("out.csv").read_text("utf-8-sig").startswith('"solver","result"')


def test_a_picture_is_not_replaced_by_its_own_export(refused):
    Path("maze.png").write_bytes(FILES["png"])
    assert "the maze itself" in refused("export maze.png -o", "./maze.png")


@each_command
def test_an_unwritable_place_is_found_before_the_work(kind, words, name, refused, monkeypatch):
    for work in ("options.read", "generate.generate", "check.check"):
        monkeypatch.setattr(f"visualizer.cli.{work}", lambda *_, **__: pytest.fail("work began"))
    Path(name).mkdir()
    # Windows finds a name too long only when it is given to the finished file.
    too_long = ["x" * 300 + name] * (os.name != "nt")
    for place in (name, f"missing/{name}", f"solver.py/{name}", *too_long):
        assert "Cannot write" in refused(words, place)


def shell(words, before=""):
    command = f'{before} "{sys.executable}" -B -m visualizer {words}'
    done = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stdout, done.stderr


@posix
def test_starter_with_no_room_leaves_nothing():
    status, _, said = shell("starter new", before="ulimit -f 0;")
    assert (status, said) == (2, "mazewalk: Cannot write new/my_bfs.py: File too large.\n")
    assert list(Path("new").iterdir()) == []


def test_starter_fills_an_empty_file():
    Path("my_bfs.py").touch()
    assert main(["starter"]) == 0
    assert Path("my_bfs.py").read_text("utf-8") == starter("bfs")


def start_a_long_export(*before):
    words = [*before, *MAZEWALK, "export", "large", "-o", "out.gif"]
    null = subprocess.DEVNULL
    process = subprocess.Popen(words, stdin=null, stdout=null, stderr=null)
    # Seen twice running, it is the draft itself and not the trial of the place.
    seen = set()
    while process.poll() is None and not seen & (seen := set(Path().glob(".mazewalk-*"))):
        time.sleep(0.05)
    return process


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_folder_as_it_was(name):
    Path("out.gif").write_bytes(FILES["gif"])
    before = folder()
    with start_a_long_export() as process:
        process.send_signal(signal.Signals[name])
    assert (process.returncode, folder()) == (-signal.Signals[name], before)


@posix
def test_nohup_is_heeded():
    with start_a_long_export("nohup") as process:
        process.send_signal(signal.SIGHUP)
        process.terminate()
    assert process.returncode == -signal.SIGTERM


NO_INPUT = "mazewalk: Standard input is closed, so there is no maze to read. Name a maze file.\n"
NO_OUTPUT = "mazewalk: Standard output is closed, so there is nowhere to print the result.\n"
PRINTED = "".join(f"{cell}\n" for cell in POJ_PATH)


@pytest.mark.sampled
@posix
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("solve <&-", (2, "", NO_INPUT)),
        ("trace 0>/dev/null", (2, "", NO_INPUT)),
        ("export - -o a.png <&-", (2, "", NO_INPUT)),
        ("solve poj3984 <&-", (0, PRINTED, "")),
        ("solve poj3984 >&-", (2, "", NO_OUTPUT)),
        ("trace poj3984 1</dev/null", (2, "", NO_OUTPUT)),
        ("generate >&-", (2, "", NO_OUTPUT)),
        ("check solver.py >&-", (2, "", NO_OUTPUT)),
        ("solve poj3984 2>&-", (0, PRINTED, "")),
        ("solve no-path 2>&-", (1, "", "")),
        ("solve nowhere 2</dev/null", (2, "", "")),
    ],
)
def test_a_closed_stream(words, expected):
    assert shell(words) == expected


@posix
def test_a_file_is_written_with_every_stream_closed():
    assert shell("generate --size 1x3 -o m.txt <&- >&- 2>&-") == (0, "", "")
    assert Path("m.txt").read_text() == "S.G\n"
