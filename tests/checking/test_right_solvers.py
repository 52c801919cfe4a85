"""A right solver must pass, however it is written."""

import pytest

from tests.checking import samples
from tests.checking.samples import BFS, START_UNMARKED, edit


def each(solvers):
    return pytest.mark.parametrize("source", solvers.values(), ids=solvers)


@pytest.mark.sampled
@each(samples.SHORTEST)
def test_any_shortest_path_passes(check, write, source):
    result = check(write(source))
    assert (result["status"], result["notes"], result["counterexample"]) == ("passed", [], None)
    assert (result["mazes"], result["excused"]) == (533, 0)


@pytest.mark.sampled
@each(samples.BREADTH_FIRST)
def test_bfs_passes_as_bfs(check, write, source):
    result = check(write(source), "--as", "bfs")
    assert result["passed"]
    assert result["notes"] == ["The order of search is breadth-first."]


@pytest.mark.sampled
@each(samples.DEPTH_FIRST)
def test_dfs_passes_as_dfs(check, write, source):
    result = check(write(source), "--as", "dfs")
    assert result["passed"]
    assert result["notes"] == ["The order of search is depth-first."]


@pytest.mark.slow
@each({"backtracking": samples.BACKTRACKING, "branch and bound": samples.BOUNDED})
def test_an_excused_search_still_has_its_order_judged(check, write, source):
    notes = check(write(source), "--as", "dfs")["notes"]
    assert notes == [samples.EXCUSED, "The order of search is depth-first."]


@pytest.mark.slow
def test_iterative_deepening_passes_however_many_mazes_it_has_time_for(check, write):
    result = check(write(samples.DEEPENING))
    assert (result["status"], result["mazes"] + result["excused"]) == ("passed", 533)


@pytest.mark.sampled
@each(samples.NO_SEARCH)
def test_only_the_path_is_judged_if_the_calls_are_no_search(check, write, source):
    result = check(write(source), "--as", "bfs")
    assert result["passed"]
    assert "only the path was judged" in result["notes"][0]


@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "order", "like"),
    [(samples.STACK, "dfs", "stack-dfs"), (samples.MARK_LATE, "bfs", "mark-late")],
    ids=["stack", "late"],
)
def test_a_variant_is_named_without_failing(check, write, source, order, like):
    result = check(write(source), "--as", order)
    assert (result["passed"], result["looks_like"]) == (True, like)


@pytest.mark.sampled
@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_source_encodings(check, write, encoding):
    source = "# 广度优先搜索\n" + BFS.replace("queue", "队列")
    assert check(write(source, "张三 的.py", encoding))["passed"]


def test_siblings_are_imported_afresh_and_win_over_our_modules(check, write, tmp_path):
    write("seen = set()", "visualizer.py")
    write("from visualizer import seen", "parts/state.py")
    source = edit(START_UNMARKED, "set()", "state.seen")
    assert check(write(f"from parts import state\n{source}"))["passed"]
    assert not list(tmp_path.rglob("__pycache__"))


def test_files_in_the_current_folder_do_not_replace_the_standard_library(
    check, write, tmp_path, monkeypatch
):
    write("raise SystemExit", "json.py")
    monkeypatch.chdir(tmp_path)
    assert check(write(BFS, "random.py").name)["passed"]
