"""Conventions of Windows. `.ci/wine` runs the tests that need it, in code page 936."""

import errno
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from visualizer.checking.submission import split_command
from visualizer.cli import main
from visualizer.system import folders
from visualizer.text import say

on_windows = pytest.mark.skipif(os.name != "nt", reason="it needs Windows")
MAZEWALK = [sys.executable, "-m", "visualizer"]
TRACE = [*MAZEWALK, "trace", "poj3984", "--format", "csv", "--lang", "zh"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@on_windows
def test_a_pipe_gets_the_consoles_code_page(monkeypatch):
    from ctypes import windll

    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    page = windll.kernel32.GetConsoleOutputCP() or windll.kernel32.GetACP()
    heading = "拍,事件".encode(f"cp{page}", "backslashreplace")
    assert subprocess.check_output(TRACE).startswith(heading)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    assert subprocess.check_output(TRACE).startswith("拍,事件".encode("utf-8-sig"))


@pytest.mark.sampled
@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_programs_chinese_error_is_read_in_its_own_encoding(encoding, capsys):
    said = "数组下标越界了".encode(encoding)
    Path("a.py").write_text(f"import os\nos.write(2, {said})\nos._exit(3)")
    assert main(["check", "--run", f'"{sys.executable}" a.py', "--json"]) == 1
    assert "数组下标越界了" in json.loads(capsys.readouterr().out)["message"]


@pytest.mark.slow
def test_a_process_whose_parent_has_gone_is_ended_too():
    Path("orphan.py").write_text("import time\ntime.sleep(60)")
    Path("a.py").write_text(
        "import os, subprocess, sys\n"
        f"note = {str(Path('pid').absolute())!a}\n"
        "if not os.path.exists(note):\n"
        "    quiet = dict.fromkeys(['stdin', 'stdout', 'stderr'], subprocess.DEVNULL)\n"
        "    child = subprocess.Popen([sys._base_executable, 'orphan.py'], **quiet)\n"
        "    open(note, 'w').write(str(child.pid))\n"
    )
    assert main(["check", "--run", f'"{sys._base_executable}" a.py']) == 1
    pid, deadline = int(Path("pid").read_text()), time.monotonic() + 10

    def is_running():
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    while is_running() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_running()


def test_single_quotes_keep_a_path_whole_but_an_apostrophe_stays():
    command = r"java -cp 'C:\my classes' C:\O'Neil\Main's"
    words = ["java", "-cp", r"C:\my classes", r"C:\O'Neil\Main's"]
    assert split_command(command, windows=True) == words


def test_the_null_device_is_refused_in_words(capsys):
    assert main(["generate", "-o", os.devnull]) == 2
    assert capsys.readouterr().err.startswith(f"mazewalk: Cannot write {os.devnull}")


@pytest.mark.parametrize("words", ["Access is denied.", "拒绝访问。"])
def test_the_systems_words_end_in_one_full_stop(words):
    error = OSError(errno.EACCES, words)
    assert say("cli.cannot_write", path="a", cause=error) == f"Cannot write a: {words[:-1]}."


def test_a_folder_that_only_seems_writable_gives_way_to_the_home_folder(monkeypatch):
    assert folders.working_folder() == Path.cwd() and not list(Path().iterdir())

    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "open", refuse)
    assert os.access(Path.cwd(), os.W_OK) and folders.working_folder() == Path.home()
