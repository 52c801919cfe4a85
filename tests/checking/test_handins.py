"""A class as it is handed in: a zip or a folder in, exact rows out."""

import io
import json
import random
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualizer.checking.handins import hand_ins, limits, listing
from visualizer.text import InputError

pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")
C = "int main() {}"
ATTEMPT = "_attempt_2026-03-01-10-15-22_"
SOLVE = "def solve(maze): pass"
NOTHING = "Nothing handed in."
ONLINE = "Only online text or a link was handed in, and no file."


def zipped(files, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(name, content)
    return data.getvalue()


def saved(folder, data):
    (folder / "class.zip").write_bytes(data)
    return folder / "class.zip"


def rows(path):
    """Each row's name and its files, with "-" before those not judged; or else its trouble."""
    with hand_ins(path) as found:
        assert all(bool(row.candidates) != bool(row.trouble) for row in found)
        return [
            (row.student, files_of(row) if row.candidates else str(row.trouble)) for row in found
        ]


def files_of(row):
    judged = row.candidates[0].files
    return [*judged, *(f"-{name}" for name in row.sources if name not in judged)]


@pytest.fixture(params=["zip", "folder", "wrapped zip"])
def handed(request, tmp_path):
    def make(files):
        if request.param == "zip":
            return saved(tmp_path, zipped(files))
        if request.param == "wrapped zip":
            wrapped = {f"hw1/{name}": content for name, content in files.items()}
            return saved(tmp_path, zipped({"hw1/": "", "__MACOSX/hw1/._a.py": "x"} | wrapped))
        with ZipFile(io.BytesIO(zipped(files))) as archive:
            archive.extractall(tmp_path / "class")
        return tmp_path / "class"

    return make


def test_moodle(handed):
    files = {
        "Ann Lee_11_assignsubmission_file_/main.cpp": C,
        "Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html": "hello",
        "Li Wei_12_assignsubmission_file/src/Main.JAVA": C,
        "Li Wei_13_assignsubmission_file_my_bfs.py": "pass",
        "Bo_14_assignsubmission_onlinetext/onlinetext.html": C,
        "Participant_15_assignsubmission_file/work.zip": zipped({"a/b.c": C}),
        "Default group_assignsubmission_file/a.c": C,
        "late.c": C,
    }
    assert rows(handed(files)) == [
        ("Ann Lee", ["main.cpp"]),
        ("Bo", ONLINE),
        ("Default group", ["a.c"]),
        ("late", ["late.c"]),
        ("Li Wei (12)", ["src/Main.JAVA"]),
        ("Li Wei (13)", ["my_bfs.py"]),
        ("Participant (15)", ["work/a/b.c"]),
    ]


def test_canvas(handed):
    files = {
        "leeann_LATE_12345_67890_main-1.cpp": C,
        "liwei_111_500_Main-2.java": C,
        "liwei_112_501_lab_10_20_a.py": "pass",
        "bo_113_text.html": C,
        "LATE_anon_a1B2c_502_a.c": C,
        "张三_114_503_work.zip": zipped({"a.c": C}),
    }
    assert rows(handed(files)) == [
        ("anon_a1B2c", ["a.c"]),
        ("bo", ONLINE),
        ("leeann", ["main-1.cpp"]),
        ("liwei (111)", ["Main-2.java"]),
        ("liwei (112)", ["lab_10_20_a.py"]),
        ("张三", ["work/a.c"]),
    ]


@pytest.mark.parametrize(
    "prefix",
    ["{0}_{1}_{2}_", "{0}_{1}_assignsubmission_file_", "Lab_{0}" + ATTEMPT, "cs_2301_{1}_"],
)
def test_each_student_imports_their_own_helper(handed, prefix, tmp_path):
    files = {}
    for name, number in [("ann", 101), ("bo", 102)]:
        files[prefix.format(name, number, 900) + "run.py"] = "import helper"
        files[prefix.format(name, number, 901) + "helper (1).py"] = f"print('{name}')"
    path = handed(files)
    before = set(tmp_path.rglob("*"))
    with hand_ins(path) as found:
        printed = [
            subprocess.check_output([sys.executable, row.candidates[0].path]) for row in found
        ]
    assert [line.strip() for line in printed] == [b"ann", b"bo"]
    assert set(tmp_path.rglob("*")) == before
    assert not found[0].candidates[0].path.exists()


def test_headers_and_data_are_beside_the_source_and_a_video_is_not(tmp_path):
    files = {
        "ann_101_901_main-1.cpp": '#include "maze.h"\n#include "part-2.h"\nint main() {}',
        "ann_101_905_maze.txt": "0 1",
        "ann_101_902_maze-1.h": "",
        "ann_101_903_part-2.h": "",
        "ann_101_904_demo.mp4": bytes(3 * limits.MB),
        "bo_102_906_main.cpp": C,
    }
    with hand_ins(saved(tmp_path, zipped(files))) as [ann, _]:
        beside = {path.name for path in ann.candidates[0].path.parent.iterdir()}
    assert {"main.cpp", "maze.h", "part-2.h", "maze.txt"} <= beside
    assert "demo.mp4" not in beside


def test_plain_files_and_folders(handed):
    files = {
        "ann.cpp": C,
        "ann (1).cpp": C,
        "ann.pdf": "",
        "bo/hw/main (2).cpp": C,
        "bo/hw/main (10).cpp": C,
        "cy/main.c": C,
        "bo/hw/cmake-build-debug/id.c": C,
        "bo/venv/lib/x.py": "pass",
        "bo/old.rar": "",
        "2023001_张三.zip": zipped({"作业/a.c": C, "__MACOSX/._a.c": "x"}),
        "2023002-李四.cpp": C,
        "lab_1_2023003_王五.c": C,
        "marks.csv": "",
        "README.txt": "",
        "maze.h": "",
        ".DS_Store": "",
    }
    assert rows(handed(files)) == [
        ("2023001_张三", ["作业/a.c"]),
        ("2023002-李四", ["2023002-李四.cpp"]),
        # Loose files of one name may be two people's.
        ("ann", ["ann.cpp"]),
        ("ann (1)", ["ann (1).cpp"]),
        ("bo", ["hw/main (10).cpp", "-hw/main (2).cpp", "-old.rar"]),
        ("cy", ["main.c"]),
        ("lab_1_2023003_王五", ["lab_1_2023003_王五.c"]),
        ("maze", "No Python, C, C++ or Java source file. Found maze.h."),
    ]


def test_blackboard(handed):
    files = {
        f"Lab 3_alee{ATTEMPT[:-1]}.txt": "Name: Ann Lee (alee)\nAssignment: Lab 3",
        f"Lab 3_alee{ATTEMPT}main.py": "import grid",
        f"Lab 3_alee{ATTEMPT}grid.py": "pass",
        f"Lab 3_alee{ATTEMPT}report.pdf": "",
        "Lab 3_alee_attempt_2026-02-28-09-00-00_first.py": "pass",
        f"Lab 3_bkim{ATTEMPT[:-1]}.txt": "Name: Bo Kim (bkim)",
        # The code came with the first attempt, and only the report with the second.
        "Lab 3_pb01_尝试_2026-02-28-09-00-00_a.c": C,
        "Lab 3_pb01_尝试_2026-03-01-09-00-00_报告.pdf": "",
    }
    assert rows(handed(files)) == [
        ("Ann Lee (alee)", ["main.py", "grid.py", "-2026-02-28-09-00-00/first.py"]),
        ("Bo Kim (bkim)", NOTHING),
        ("pb01", ["2026-02-28-09-00-00/a.c"]),
    ]


def test_gradescope(handed):
    record = "submission_{}:\n  :submitters:\n  - :name: {}\n    :sid: '1'\n  :score: 0.0\n"
    names = record.format(1, "Ann Lee") + record.format(2, "'张三'") + "  :results:\n    :name: t\n"
    files = {
        "assignment_7_export/submission_metadata.yml": f"---\n{names}",
        "assignment_7_export/submission_1/main.c": C,
        "assignment_7_export/submission_2/essay.pdf": "",
        "assignment_7_export/submission_3/main.c": C,
    }
    assert [name for name, _ in rows(handed(files))] == ["Ann Lee", "submission_3", "张三"]


def test_zips_of_zips(handed):
    def student(name, work):
        return {f"{name}.zip": zipped({f"{name}.doc": "", "附件.zip": zipped(work)})}

    first = student("01-张三", {"a.c": C}) | student("02-李四", {"图.png": ""})
    second = student("03-王五", {"a.c": C}) | student("04-赵六", {"a.c": C})
    assert rows(handed({"1班.zip": zipped(first), "2班.zip": zipped(second)})) == [
        ("1班/01-张三", ["附件/a.c"]),
        ("1班/02-李四", "No Python, C, C++ or Java source file. Found 02-李四.doc."),
        ("2班/03-王五", ["附件/a.c"]),
        ("2班/04-赵六", ["附件/a.c"]),
    ]


@pytest.mark.parametrize(
    ("names", "students"),
    [
        ("ann/main.c", "ann"),
        ("ann/src/a.c ann/doc/a.pdf", "ann"),
        ("hw/ann/a.c hw/bo/a.pdf", "ann bo"),
        ("ann/a.c ann/b.c bo.pdf", "ann/a ann/b bo"),
        ("all/ann.c all/bo.c names.txt", "ann bo"),
        ("all/ann.c all/bo.c model.c", "all/ann all/bo model"),
        ("ann.c ann.py bo.txt", "ann.c ann.py bo"),
        ("1/ann.c 1/bo.c 1/cy.docx 2/ann.c 2/di.c", "1/ann 1/bo 1/cy 2/ann 2/di"),
        ("y/1/ann/a.c y/1/bo/a.c y/2/cy/a.c y/2/di/a.pdf", "1/ann 1/bo 2/cy 2/di"),
        ("ann/bfs.c ann/dfs.c ann/essay.pdf bo/a.c cy/a.c", "ann/bfs ann/dfs bo cy"),
        ("a/x.c a/y.c a/report.pdf b/x.c b/y.c b/report.pdf", "a/x a/y b/x b/y"),
        (
            "lab_03_11_ann.c lab_03_12_bo.c lab_03_13_cy.doc",
            "lab_03_11_ann lab_03_12_bo lab_03_13_cy",
        ),
        ("lab_03_11_ann.c lab_03_13_cy.doc", "lab_03_11_ann lab_03_13_cy"),
        ("cs_23_11_ann.c ee_24_12_bo.c", "cs_23_11_ann ee_24_12_bo"),
        ("cs_23_11_a.c cs_23_12_b.c ee_24_13_c.c", "cs_23_11_a cs_23_12_b ee_24_13_c"),
        ("cs_23_11_main.c cs_23_12_main.c", "cs_23_11 cs_23_12"),
        ("ann_11_91_bfs.c ann_11_92_dfs.c bo_12_93_a.c cy_13_94_a.c", "ann/bfs ann/dfs bo cy"),
        ("A_1_assignsubmission_file/bfs.c A_1_assignsubmission_file/dfs.c", "A/bfs A/dfs"),
    ],
)
def test_what_the_rows_are_called(handed, names, students):
    found = rows(handed(dict.fromkeys(names.split(), C)))
    assert [student for student, _ in found] == students.split()


def test_documents_are_named_where_a_section_may_be_taken_for_a_student(handed):
    names = "1/ann.c 1/bo.c 2/cy.c 2/cy.pdf 2/di.docx index.html"
    assert rows(handed(dict.fromkeys(names.split(), C))) == [
        ("1/ann", ["ann.c"]),
        ("1/bo", ["bo.c"]),
        ("2", ["cy.c", "-di.docx"]),
    ]


NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": ["%time 1\n", "import grid"]}]})
JAVA = "class Main { public static void main(String[] a) { new Grid(); /* Old */ } }"
PROJECTS = {
    "tests": (
        {"walk.py": "from grid import a", "grid.py": "a = 1", "test_walk.py": "import walk"},
        ["walk.py", "grid.py", "-test_walk.py"],
    ),
    "tests in a folder": (
        {"walk.py": SOLVE, "t/checks.py": "import pytest, walk", "t/__init__.py": ""},
        ["walk.py", "-t/checks.py", "-t/__init__.py"],
    ),
    "a program called test": ({"test.py": SOLVE}, ["test.py"]),
    "package": (
        {"run.py": "import p.a", "p/__init__.py": "", "p/a.py": "from . import b", "p/b.py": "0"},
        ["run.py", "p/__init__.py", "p/a.py", "p/b.py"],
    ),
    "circle": ({"a.py": "import main", "main.py": "import a"}, ["main.py", "a.py"]),
    "syntax error": ({"a.py": "import b\nprint 1", "b.py": "0"}, ["a.py", "b.py"]),
    "own queue": (
        {"a.py": "from queue import Mine", "queue.py": "class Mine: pass"},
        ["a.py", "queue.py"],
    ),
    "notebook": ({"lab.ipynb": NOTEBOOK, "grid.py": "0"}, ["lab.ipynb", "grid.py"]),
    "C++": (
        {"z.cpp": f'#include "m.h"\n{C}', "m.h": "", "m.cpp": "int f();", "a.cpp": f"// {C}"},
        ["z.cpp", "m.h", "m.cpp", "-a.cpp"],
    ),
    "no main": ({"a.cpp": "class Solution {};"}, ["a.cpp"]),
    "Java": (
        {"Main.java": JAVA, "Grid.java": "class Grid {}", "Old.java": "class Old {}"},
        ["Main.java", "Grid.java", "-Old.java"],
    ),
    "another language": ({"a.c": C, "view.js": "0"}, ["a.c", "-view.js"]),
}


@pytest.mark.parametrize(("files", "named"), PROJECTS.values(), ids=PROJECTS)
def test_one_program_is_one_row(tmp_path, files, named):
    path = saved(tmp_path, zipped({f"ann/{name}": text for name, text in files.items()}))
    assert rows(path) == [("ann", named)]


@pytest.mark.parametrize(
    "files",
    [
        {"ann.py": "from queue import Queue", "queue.py": f"class Queue: pass\n{SOLVE}"},
        {"ann.py": "from solvers import bfs", "solvers.py": SOLVE},
        {"ann.py": "# import bo\nprint('import bo')", "bo.py": SOLVE},
        {"Ann.java": JAVA, "Main.java": JAVA},
        {"ann.cpp": "class Solution {};", "bo.cpp": "class Solution {};"},
        {"ann.py": SOLVE, "test.py": SOLVE},
    ],
)
def test_classmates_are_not_taken_for_helpers(tmp_path, files):
    assert [named for _, named in rows(saved(tmp_path, zipped(files)))] == [[n] for n in files]


def test_a_script_that_tries_several_solvers_does_not_make_them_one(tmp_path):
    files = {"ann.py": SOLVE, "bo.py": SOLVE, "mark.py": "import ann, bo"}
    assert rows(saved(tmp_path, zipped(files))) == [
        ("ann", ["ann.py", "-mark.py"]),
        ("bo", ["bo.py"]),
    ]


def test_a_helper_that_two_programs_need_is_judged_with_each(tmp_path):
    files = {"bfs.py": "import grid", "dfs.py": "import grid", "grid.py": "0"}
    assert rows(saved(tmp_path, zipped(files))) == [
        ("bfs", ["bfs.py", "grid.py"]),
        ("dfs", ["dfs.py", "grid.py"]),
    ]


# What one student may hand in. "@" becomes a number that is theirs alone, and "+" marks a program.
WORK = [
    {"+a@.py": SOLVE},
    {"+a@.ipynb": NOTEBOOK},
    {"+a@.c": C, "a@.pdf": ""},
    {"+bfs@.py": SOLVE, "+dfs@.py": SOLVE},
    {"+a@.py": "import h@", "h@.py": "0", "test_a@.py": "import a@", "maze.txt": ""},
    {"+a@.cpp": f'#include "h@.h"\n{C}', "h@.h": "", "h@.cpp": "int f();", "old@.cpp": "int g();"},
    {"+A@.java": JAVA.replace("Grid", "G@"), "G@.java": "class G@ {}"},
    {"a@.py": ""},
    {"a@.docx": ""},
]
NAMINGS = [
    "{file}",
    "s{n}/{file}",
    "s{n}/lab/src/{file}",
    "S {n}_{n}_assignsubmission_file/{file}",
    "S {n}_{n}_assignsubmission_file_{file}",
    "s{n}_{n}_{serial}_{file}",
    "cs_2301_{n}_{file}",
    "Lab 3_s{n}" + ATTEMPT + "{file}",
    "zip",
]
STUDENTS = st.tuples(
    st.sampled_from(["", "hw/", "hw/1班/", "hw/2班/", "y/hw/1班/"]),
    st.sampled_from(NAMINGS),
    st.sampled_from(WORK),
)


@given(st.lists(STUDENTS, min_size=1, max_size=8))
def test_every_source_is_in_one_row_and_every_program_has_its_own(tmp_path, students):
    files, sources, programs = {}, [], []
    for n, (folder, naming, work) in enumerate(students, 100):
        own = {name.replace("@", str(n)): text.replace("@", str(n)) for name, text in work.items()}
        programs += [name[1:] for name in own if name.startswith("+")]
        own = {name.lstrip("+"): text for name, text in own.items()}
        sources += [name for name in own if not name.endswith((".pdf", ".txt", ".docx"))]
        if naming == "zip":
            files[f"{folder}s{n}.zip"] = zipped(own)
            continue
        for name, text in own.items():
            files[folder + naming.format(n=n, serial=900 + len(files), file=name)] = text

    def own_name(path):
        return re.search(r"(test_)?[A-Za-z]+\d{3}\.\w+$", path)[0]

    with hand_ins(saved(tmp_path, zipped(files))) as found:
        mains = [own_name(row.candidates[0].files[0]) for row in found if row.candidates]
        assert sorted(own_name(name) for row in found for name in row.sources) == sorted(sources)
        assert set(programs) <= set(mains)
        assert len({row.student.casefold() for row in found}) == len(found)
        for row in found:
            assert all(set(each.files) <= set(row.sources) for each in row.candidates)


def test_each_trouble_is_a_row_with_its_cause(handed, monkeypatch):
    monkeypatch.setattr(limits, "MAX_INNER_ZIP_ENTRIES", 10)
    monkeypatch.setattr(limits, "MAX_INNER_ZIP_BYTES", 3 * limits.MB)
    locked = bytearray(zipped({"a.c": C}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    files = {
        "a/": "",
        "b/.git/hook.py": "pass",
        "c.docx": "x",
        "d/main.py": " \n",
        "e.rar": "x",
        "f.zip": "x",
        "g.zip": bytes(locked),
        "h.zip": zipped({"a.c": C}, method=0).replace(b"main", b"mane"),
        "i.zip": zipped({"a.c": C}, ZIP_BZIP2),
        "j.zip": zipped({"2.zip": zipped({"3.zip": zipped({"4.zip": zipped({"a.c": C})})})}),
        "k/big.c": " " * (limits.MAX_FILE_BYTES + 1),
        "l.zip": zipped({f"{n}.c": C for n in range(11)}),
        "m.zip": zipped({f"{n}.c": " " * limits.MAX_FILE_BYTES for n in range(2)}),
        "n.zip": zipped({"a.py": "import big", "big.py": " " * (limits.MAX_FILE_BYTES + 1)}),
        "z.c": C,
    }
    assert rows(handed(files)) == [
        ("a", NOTHING),
        ("b", NOTHING),
        ("c", "No Python, C, C++ or Java source file. Found c.docx."),
        ("d", "main.py is empty."),
        ("e", "Cannot unpack e.rar. Only .zip is unpacked."),
        ("f", "f.zip is damaged, or is not a zip."),
        ("g", "a.c is locked with a password."),
        ("h", "a.c is damaged in the zip."),
        ("i", "a.c is compressed in an unusual way. Unpack it, and zip it again."),
        ("j", "4.zip is nested too deeply."),
        ("k", "big.c is past the limit of 2 MB."),
        ("l", "l.zip holds more than 10 files and folders. Give one that holds only the hand-ins."),
        ("m", "m.zip is past the limit of 3 MB."),
        ("n", "big.py is past the limit of 2 MB."),
        ("z", ["z.c"]),
    ]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_names_without_the_utf8_flag(tmp_path, encoding):
    raw = {"A": "张三".encode(encoding), "B": "郑伟".encode(encoding)}
    data = zipped({f"{letter * len(name)}/a.c": C for letter, name in raw.items()})
    for letter, name in raw.items():
        data = data.replace(letter.encode() * len(name), name)
    assert rows(saved(tmp_path, data)) == [("张三", ["a.c"]), ("郑伟", ["a.c"])]


def test_odd_names(tmp_path):
    link = ZipInfo("link/a.c")
    link.external_attr = 0o120777 << 16
    names = ["../../up/a.c", "/root/a.c", "C:\\win\\a.c", "dev/NUL.c", "q/a?.c", "e\x1b/a.c"]
    names += ["twice/a.c", "twice/a.c", f"long/{'x' * 300}.c", link]
    assert rows(saved(tmp_path, zipped([(name, C) for name in names]))) == [
        ("dev", ["NUL.c"]),
        ("e_", ["a.c"]),
        ("link", "a.c is a link or a special file, and is not opened."),
        ("long", ["x" * 120]),
        ("q", ["a?.c"]),
        ("root", ["a.c"]),
        ("twice/a.c", ["a.c"]),
        ("twice/a.c (2)", ["a.c"]),
        ("up", ["a.c"]),
        ("win", ["a.c"]),
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="Links need rights there.")
def test_a_folder_is_used_in_place_and_its_loop_is_not_followed(tmp_path):
    (tmp_path / "ann").mkdir()
    (tmp_path / "ann" / "main.c").write_text(C)
    (tmp_path / "ann" / "loop").symlink_to(tmp_path)
    (tmp_path / "bo.c").write_text(C)
    with hand_ins(tmp_path) as found:
        assert [row.candidates[0].path for row in found] == [
            tmp_path / "ann/main.c",
            tmp_path / "bo.c",
        ]


@pytest.mark.parametrize(
    ("module", "limit", "key"),
    [(listing, "MAX_ENTRIES", "too_many"), (limits, "MAX_TOTAL_BYTES", "class_too_large")],
)
def test_a_class_past_a_limit_is_refused(handed, monkeypatch, module, limit, key):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(InputError) as refusal:
        rows(handed({"a.c": C, "b.c": C, "c.c": C}))
    assert refusal.value.key == f"handins.{key}"


def test_no_class(tmp_path):
    with pytest.raises(InputError, match="no hand-ins"):
        rows(tmp_path)
    with pytest.raises(InputError, match="no file or folder"):
        rows(tmp_path / "class.zip")
    with pytest.raises(InputError, match="no hand-ins"):
        rows(saved(tmp_path, zipped({})))
    with pytest.raises(InputError, match="is not a zip"):
        rows(saved(tmp_path, b""))


@pytest.mark.slow
def test_a_zip_with_any_bytes_changed_gives_rows_or_a_refusal(tmp_path):
    whole = zipped({"张/a.c": C, "b.zip": zipped({"a.py": "pass"})}, method=0)
    chance = random.Random(1)
    for _ in range(500):
        data = bytearray(whole)
        for _ in range(3):
            data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(InputError):
            rows(saved(tmp_path, data))


PIECES = ["..", "../", "/", "\\", "C:", ".", " ", "a", "A", "con", "\n", "张" * 90, ".c", ".zip"]
PIECES += [" (1)", "a_11_22_", "a_1_assignsubmission_file_"]
NAMES = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=6).map("".join)


@pytest.mark.slow
@given(st.lists(st.tuples(NAMES, st.sampled_from([".c", ".h", ".zip", "/"])), max_size=6))
def test_no_name_writes_outside_the_temporary_folder(tmp_path_factory, monkeypatch, names):
    top = tmp_path_factory.mktemp("class")
    temporary = top.joinpath(*"abcdefgh")
    temporary.mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    inner = zipped([(ZipInfo(name + ".c"), C) for name, _ in names])
    files = [(ZipInfo(name + end), inner if end == ".zip" else C) for name, end in names]
    path = saved(top, zipped(files))
    before = set(top.rglob("*"))
    with suppress(InputError), hand_ins(path) as found:
        [own] = temporary.iterdir()
        paths = [each.path for row in found for each in row.candidates]
        assert all(file.resolve().is_relative_to(own.resolve()) for file in paths)
        assert all(row.student.isprintable() for row in found)
        assert len({row.student for row in found}) == len(found)
    assert set(top.rglob("*")) == before


def test_a_zip_with_a_huge_index_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "MAX_INDEX_BYTES", 1000)
    with pytest.raises(InputError, match="too long to read"):
        rows(saved(tmp_path, zipped({f"{n}.c": C for n in range(100)})))
