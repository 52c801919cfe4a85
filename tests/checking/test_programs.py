"""`check --run`: programs in any language."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from solvers import Event, Maze
from tests.checking.samples import EXCUSED
from tests.mazes import POJ_PATH, POJ_TEXT, last, least
from tests.tools import needs_gpp
from visualizer import load_maze
from visualizer.checking.submission import split_command
from visualizer.watching.guests import printed


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my programs")
    sources = sorted((Path(__file__).parent / "programs").glob("*.cpp"))
    programs = {source.stem: folder / f"{source.stem}.exe" for source in sources}
    builds = [subprocess.Popen(["g++", source, "-o", programs[source.stem]]) for source in sources]
    assert [build.wait() for build in builds] == [0, 0, 0, 0]
    return programs


@pytest.fixture
def script(write):
    return lambda source: f'"{sys.executable}" -S "{write(source, "program.py")}"'


@pytest.mark.slow
@needs_gpp
@pytest.mark.parametrize("size", [[], ["--size", "7x12"]])
def test_a_right_bfs_passes(check, compiled, size):
    result = check("--run", compiled["bfs"], *size)
    assert (result["passed"], result["counterexample"]) == (True, None)


@pytest.mark.slow
@needs_gpp
def test_a_program_that_tries_every_path_is_excused_only_on_large_mazes(check, compiled):
    assert check("--run", compiled["backtracking"])["message"] == "Right on all 460 mazes."
    result = check("--run", compiled["backtracking"], "--size", "9x9")
    assert (result["status"], result["notes"]) == ("passed", [EXCUSED])


@pytest.mark.sampled
@needs_gpp
@pytest.mark.parametrize(("name", "fault"), [("never_unmark", "longer"), ("shared_array", "jumps")])
def test_published_mistakes_pass_the_sample_and_are_caught(check, compiled, name, fault):
    def output(rows):
        return subprocess.run(compiled[name], input=rows, text=True, capture_output=True).stdout

    assert output(POJ_TEXT) == "".join(f"{cell}\n" for cell in POJ_PATH)
    result = check("--run", f'"{compiled[name]}"')
    assert (result["fault"], result["looks_like"]) == (fault, name.replace("_", "-"))
    rows = result["counterexample"]
    assert (len(rows), len(rows[0]), least(Maze.from_rows(rows))) == (5, 5, 8)

    _, maze_file, option, path_file, *_ = shlex.split(result["command"])
    assert option == "--path"
    assert Path(path_file).read_text() == output("\n".join(" ".join(map(str, r)) for r in rows))
    end = last(printed(Path(path_file)).run(load_maze(maze_file)))
    assert (end.event, str(end.record.verdict)) == (Event.FOUND, result["message"])


def test_spacing_and_line_ends_do_not_matter(check, script):
    program = script(r"import os; os.write(1, b'\xef\xbb\xbf(0,0)  \r\n\r\n ( 0 , 1 )')")
    result = check("--run", program, "--size", "1x2", "--as", "bfs")
    assert result["passed"]
    assert "only the path was judged" in result["notes"][0]


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("print('(0, 0)'); print('1 move')", "wrong", "Line 2 of the output is not a cell"),
        ("raise OSError('no\\x1b[2J')", "wrong", "status 1, saying: OSError: no\\x1b[2J"),
        ("", "wrong", "finds no path"),
        ("while True: print('(0, 0)')", "slow", "printing far more"),
    ],
)
def test_bad_programs(check, script, source, status, said):
    result = check("--run", script(source), "--size", "1x2")
    assert (result["status"], result["counterexample"]) == (status, [[0, 0]])
    assert said in result["message"]


def test_an_endless_program(check, script, impatient):
    program = script("import sys\nwhile True: print(1, file=sys.stderr)")
    result = check("--run", program, "--size", "1x2")
    assert (result["fault"], result["counterexample"]) == ("slow", [[0, 0]])


def test_windows_paths_keep_their_backslashes():
    command = r'"C:\Program Files\Java\java.exe" -cp C:\Users\O' + "'Neil\\new Main"
    words = [r"C:\Program Files\Java\java.exe", "-cp", "C:\\Users\\O'Neil\\new", "Main"]
    assert split_command(command, windows=True) == words


def test_a_file_that_is_no_program_is_bad_input(command, write):
    file = write("not a program", "a.exe")
    file.chmod(0o755)
    status, _, errors = command("check", "--run", file)
    assert status == 2
    assert "Cannot run" in errors
