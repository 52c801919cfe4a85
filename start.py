"""Set mazewalk up in this folder and run it. Only Python and pip are needed.

    python start.py              opens the window
    python start.py ARGUMENTS    is `mazewalk ARGUMENTS`
    python start.py test         runs the quick tests; with --all, the slow ones too

The first run downloads what is needed into .venv. Later runs work offline.
"""

import os
import subprocess
import sys
from ast import literal_eval
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = ROOT / ".venv" / "mazewalk-ready"
# An environment made by uv has no pip, but the Python that it came from does.
WITH_PIP = sys.executable if find_spec("pip") else getattr(sys, "_base_executable", sys.executable)
PIP = [WITH_PIP, "-m", "pip", "--disable-pip-version-check"]
NEEDS_64_BITS = """\
This Python is 32-bit, and mazewalk's libraries need a 64-bit one. Get it from python.org.
这个 Python 是 32 位的，而 mazewalk 用到的库需要 64 位。请到 python.org 下载。"""
NEEDS_PIP = """\
This Python has no pip. Run `python -m ensurepip`, or install your system's python3-pip.
这个 Python 没有 pip。请运行 python -m ensurepip，或安装系统的 python3-pip。"""
FAILED = """Set-up failed. It needs the internet or a pip mirror, and a folder it can write to.
安装失败。需要联网或可用的 pip 镜像，并且本文件夹可写。"""


def pip_says(*words: str) -> str:
    return subprocess.run([*PIP, *words], capture_output=True).stdout.decode(errors="replace")


def mirror(settings: str) -> str:
    """The index that `pip install` would use, from the lines of `pip config list`."""
    values = dict(line.partition("=")[::2] for line in settings.splitlines())
    found = (values.get(f"{section}.index-url") for section in (":env:", "install", "global"))
    return next((str(literal_eval(value)) for value in found if value), "")


def set_up(for_tests: bool) -> None:
    recipe = [str(ROOT), sys.version]
    recipe += [(ROOT / name).read_text("utf-8") for name in ("pyproject.toml", "requirements.lock")]
    wanted = "\n".join(recipe) + "\nwith tests" * for_tests
    if PYTHON.exists() and READY.exists() and READY.read_text("utf-8").startswith(wanted):
        return
    if sys.maxsize < 2**32:
        sys.exit(NEEDS_64_BITS)
    if not pip_says("--version"):
        sys.exit(NEEDS_PIP)
    print("Setting up mazewalk. This is needed only once. 正在安装，只需一次。", file=sys.stderr)
    env = dict(os.environ)
    # uv does not read pip's settings, and many schools reach packages only through a mirror.
    if index := mirror(pip_says("config", "list")):
        env.setdefault("UV_DEFAULT_INDEX", index)

    def run(*command: str) -> None:
        subprocess.run(command, cwd=ROOT, env=env, stdout=sys.stderr, check=True)

    if not (ROOT / ".uv" / "uv").is_dir():
        run(*PIP, "install", "--quiet", "--no-user", "--target", ".uv", "uv>=0.8")
    env["PYTHONPATH"] = str(ROOT / ".uv")
    uv = [sys.executable, "-m", "uv", "--quiet"]
    run(*uv, "venv", "--allow-existing", "--python", sys.executable, ".venv")
    install = ["pip", "install", "--python", str(PYTHON), "--compile-bytecode"]
    run(*uv, *install, "-c", "requirements.lock", "-e", ".", *(["--group", "dev"] * for_tests))
    READY.write_text(wanted, "utf-8")


def pytest_arguments(arguments: list[str]) -> list[str]:
    """The user's own arguments come last, and so have the last word."""
    selection = [] if "--all" in arguments else ["-m", "not slow"]
    others = [argument for argument in arguments if argument != "--all"]
    return ["-n", "auto", "--dist", "worksteal", *selection, *others]


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("mazewalk needs Python 3.11 or later. 需要 Python 3.11 或更高版本。")
    testing = arguments[:1] == ["test"]
    try:
        set_up(testing)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"{FAILED}\n{error}")
    if testing:
        pytest = [str(PYTHON), "-m", "pytest", *pytest_arguments(arguments[1:])]
        return subprocess.call(pytest, cwd=ROOT)
    # -P keeps a student's own queue.py or solvers.py in this folder from being imported.
    command = [str(PYTHON), "-P", "-m", "visualizer", *arguments]
    # There is no `mazewalk` on the PATH, so commands that we print must name this script.
    env = os.environ | {"MAZEWALK_SCRIPT": (ROOT / "start.py").as_posix()}
    if os.name != "nt":
        # It takes this process's place, so that a signal sent to us reaches it.
        os.execve(PYTHON, command, env)
    with subprocess.Popen(command, env=env) as mazewalk:
        try:
            return mazewalk.wait()
        except KeyboardInterrupt:
            return mazewalk.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
