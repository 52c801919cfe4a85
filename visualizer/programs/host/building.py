"""Compiling a student's source in a folder of ours, as a judge would."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from visualizer.programs.faults import Fault, printable
from visualizer.programs.languages import CPP, DECODED, JAVA, Language
from visualizer.system.bundled import ASSETS

PROGRAM = "program.exe"
_HELPS = ASSETS / "programs"
_COMPACT_JAVA = 25
_INCLUDE = re.compile(r'#\s*include\s*"([^"\n]+)\.h(?:pp)?"')
_REOPENING = re.compile(r"(?:std::)?\bfreopen *\([^;\n]*?, *(stdin|stdout) *\)")
_JAVA_EXIT = re.compile(r"(?:java\.lang\.)?\bSystem\.exit *\(")
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:final\s+|abstract\s+)?class\s+([\w$]+)")
_COMPLAINT = re.compile(r"error\b|undefined (reference|symbol)|multiple definition", re.IGNORECASE)


def copy_name(language: Language) -> str:
    """What the compiler calls the file. Some cannot open a name with Chinese in it."""
    return f"main{language.suffixes[0]}"


def build_native(file: Path, language: Language, folder: Path, debug: bool) -> None:
    """Make `PROGRAM` in `folder`, unless it is there already."""
    program, copy = folder / PROGRAM, copy_name(language)
    if program.exists():
        return
    source = (folder / DECODED).read_text("utf-8")
    # A `freopen` that was left in would keep the maze from reaching the program.
    (folder / copy).write_text(_REOPENING.sub(r"\1", source), "utf-8")
    parts = [
        str(part)
        for header in dict.fromkeys(_INCLUDE.findall(source))
        for suffix in language.suffixes
        if (part := file.parent / f"{header}{suffix}").is_file() and part != file
    ]
    # No optimizing: it turns slips that judges forgive, such as a missing return, into crashes.
    words = [language.compiler(), "-O0", "-w", "-DONLINE_JUDGE", "-iquote", str(file.parent)]
    words += ["-fpermissive"] * (language is CPP) + [copy, *parts, "-lm", "-o", program.name]
    words += [str(_HELPS / "unbuffered.c"), *(["-g"] if debug else [])]
    if sys.platform == "win32":
        # Elsewhere the size of the stack is set when the program is started.
        words += [f"-Wl,--stack,{256 << 20}"]
    else:
        words += ["-idirafter", str(_HELPS / "windows"), "-Dscanf_s=scanf", "-Dprintf_s=printf"]
    complaint = _compile(words, folder)
    others = (_compile([*words, f"-std={standard}"], folder) for standard in language.standards)
    if complaint and all(others):
        raise _does_not_compile(complaint, copy, file)


def build_java(file: Path, folder: Path) -> None:
    """The classes go to `classes`, and the launcher that runs them beside that."""
    launcher, classes = "MazewalkLauncher", folder / "classes"
    if (folder / f"{launcher}.class").exists():
        return
    source = (folder / DECODED).read_text("utf-8")
    public = _PUBLIC_CLASS.search(_outermost(_COMMENT.sub("", source)))
    copy = f"{public[1] if public else 'Main'}.java"
    (folder / copy).write_text(_JAVA_EXIT.sub("mazewalk.MazewalkExit.exit(", source), "utf-8")
    classes.mkdir(exist_ok=True)
    quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"]
    words = [JAVA.compiler(), *quick, "-encoding", "UTF-8", "-proc:none", "-nowarn"]
    words += ["-sourcepath", str(file.parent), "-cp", "classes", "-d", "classes"]
    if complaint := _compile([*words, copy, *map(str, _HELPS.glob("*.java"))], folder):
        if _is_compact(source) and (version := _java_version(folder)) < _COMPACT_JAVA:
            raise Fault("old_java", needed=_COMPACT_JAVA, version=version)
        raise _does_not_compile(complaint, copy, file)
    for part in [classes / "mazewalk", *classes.glob(f"{launcher}*.class")]:
        part.rename(folder / part.name)


def _is_compact(source: str) -> bool:
    """Whether it has a main outside any class, or uses the class IO."""
    code = _COMMENT.sub("", source)
    return bool(re.search(r"\bvoid\s+main\b", _outermost(code)) or re.search(r"\bIO\.\w+\(", code))


def _java_version(folder: Path) -> int:
    """The first number in what the compiler says of itself, such as `javac 17.0.2`."""
    said = subprocess.run([JAVA.compiler(), "-version"], capture_output=True, cwd=folder)
    number = re.search(rb"javac (?:1\.)?(\d+)", said.stdout + said.stderr)
    return int(number[1]) if number else _COMPACT_JAVA


def _outermost(source: str) -> str:
    """Without what stands in braces. Only an outermost class gives the file its name."""
    depth, kept = 0, []
    for piece in re.split(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|[{}])""", source):
        depth += (piece == "{") - (piece == "}")
        if not depth:
            kept.append(piece)
    return " ".join(kept)


def _compile(words: Sequence[str], folder: Path) -> str:
    """The compiler's first complaint, or nothing if it succeeds."""
    try:
        done = subprocess.run(
            words,
            cwd=folder,
            # Its messages are searched for English words, and its scratch files must go with ours.
            env=os.environ | {"LANGUAGE": "en", "TMPDIR": str(folder)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise Fault.cannot_run(error) from None
    if not done.returncode:
        return ""
    lines = done.stdout.splitlines() or [str(done.returncode)]
    return next(filter(_COMPLAINT.search, lines), lines[0])


def _does_not_compile(complaint: str, copy: str, file: Path) -> Fault:
    said = complaint.replace(copy, file.name).replace(f"{file.parent}{os.sep}", "")
    return Fault("does_not_compile", error=printable(said, 300))
