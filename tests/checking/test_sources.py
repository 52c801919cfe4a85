"""C, C++ and Java files, built as a judge would."""

import shutil
from pathlib import Path

import pytest

from tests.tools import needs_gpp, needs_java

BFS_CPP = (Path(__file__).parent / "programs" / "bfs.cpp").read_text()
C_MOVES = r"""#include <stdio.h>
int n, m, wall[SIDE][SIDE], dist[SIDE][SIDE], queue[10000], head, tail = 1;
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
void main() {
    int i, k;
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    fclose(fopen("log.txt", "w"));
    scanf("%d %d", &n, &m);
    if (n > 100 || m > 100) return;
    for (i = 0; i < n * m; i++) scanf("%d", &wall[i / m][i % m]);
    wall[0][0] = 1;
    while (head < tail) {
        int x = queue[head] / m, y = queue[head] % m;
        head++;
        for (k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 0 || b < 0 || a >= n || b >= m || wall[a][b]) continue;
            wall[a][b] = 1; dist[a][b] = dist[x][y] + 1; queue[tail++] = a * m + b;
        }
    }
    printf("%d\n", dist[n - 1][m - 1]);
}
"""
JAVA = """package lab3;
import java.util.*;
class Helper { public static class Inner {} }
// public class NotThis
public class Walker {
    static boolean[][] seen = new boolean[101][101];
    static String[] rows;
    static boolean go(int r, int c) {
        if (r < 0 || c < 0 || r >= rows.length || c >= rows[0].length()) return false;
        if (seen[r][c] || rows[r].charAt(c) == '#') return false;
        seen[r][c] = true;
        if (r == rows.length - 1 && c == rows[0].length() - 1) return true;
        return go(r + 1, c) || go(r, c + 1) || go(r - 1, c) || go(r, c - 1);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = new String[in.nextInt()];
        in.nextInt();
        for (int r = 0; r < rows.length; r++) rows[r] = in.next();
        in.close();
        System.out.println(go(0, 0) ? "Yes" : "No");
        if (rows.length == 33) System.exit(0);
    }
}
"""


@needs_gpp
def test_c_is_built_with_online_judge_and_nothing_is_written_beside_it(
    check, write, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    result = check(write("#define SIDE 100\n// 迷宫\n" + C_MOVES, "作业/张三 (1).C", "utf-16"))
    assert (result["status"], result["problem"]) == ("passed", "acwing844")
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["张三 (1).C"]


@needs_gpp
def test_an_array_too_small_for_the_stated_size_is_caught(check, write):
    source = "#define SIDE 50\n" + C_MOVES.replace("> 100", "> SIDE")
    result = check(write(source, "main.c"))
    assert (result["fault"], result["input"].split("\n")[0]) == ("silent", "1 51")


@pytest.mark.slow
@needs_gpp
def test_an_older_standard_is_tried(check, write):
    source = "#include <utility>\nusing namespace std;\nint move[4];\nint f() { return move[0]; }\n"
    assert check(write(source + BFS_CPP, "main.cpp"))["status"] == "passed"


@needs_gpp
def test_the_habits_of_windows_and_of_testing_at_home(check, write):
    source = BFS_CPP.replace(
        "int main() {", 'int main() {\n freopen("in.txt", "r", stdin); getch();'
    )
    assert "freopen" in source
    headers = '#include "stdafx.h"\n#include <conio.h>\n'
    assert check(write(headers + source, "main.cpp"))["status"] == "passed"


@pytest.mark.slow
@needs_gpp
def test_a_header_and_its_source_are_found_beside_it(check, write):
    write("int search();", "maze.h")
    write(BFS_CPP.replace("int main(", "int search(").rstrip()[:-1] + "return 0; }", "maze.cpp")
    result = check(write('#include "maze.h"\nint main() { search(); }', "main.cpp"))
    assert (result["status"], result["problem"]) == ("passed", "poj3984")


@needs_gpp
def test_a_compile_error_shows_its_first_message(check, write):
    result = check(write("int main() {\n  first;\n  second;\n}", "我的.cpp"))
    assert (result["status"], result["fault"]) == ("error", "does_not_compile")
    assert result["message"].startswith("It does not compile: 我的.cpp:2:3: error:")
    assert "first" in result["message"]


@pytest.mark.parametrize(
    ("name", "compiler"), [("a.cpp", "g++"), ("a.c", "gcc"), ("A.java", "javac")]
)
def test_a_missing_compiler_is_named(command, write, monkeypatch, name, compiler):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    status, _, errors = command("check", write("", name))
    assert status == 2
    assert f"needs the compiler {compiler}, which is not on the PATH. Install" in errors


@pytest.mark.slow
@needs_java
def test_java_starts_afresh_on_each_maze(check, write, tmp_path):
    result = check(write(JAVA, "Main (1).java"))
    assert (result["status"], result["problem"]) == ("passed", "b3625")
    assert not list(tmp_path.rglob("*.class"))


@needs_java
def test_a_java_crash_keeps_its_exception(check, write):
    result = check(write(JAVA.replace("r < 0 || ", ""), "Walker.java"), "--problem", "b3625")
    assert result["message"].endswith(
        "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 101"
        " (Walker.java:10)"
    )


@pytest.mark.slow
@needs_java
def test_java_that_writes_to_the_descriptor_gets_a_process_of_its_own(check, write):
    own = "new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out))"
    file = write(JAVA.replace("System.out", own), "Walker.java")
    assert check(file, "--problem", "b3625", "--size", "1x3")["status"] == "passed"


@needs_java
def test_a_java_compile_error(check, write):
    message = check(write("public class A {\n int x = y;\n}", "mine.java"))["message"]
    assert message == "It does not compile: mine.java:2: error: cannot find symbol"
