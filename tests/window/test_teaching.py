import pytest
from hypothesis import given

from solvers import ALGORITHMS, Event, Maze, Rules
from tests.mazes import POJ, POJ_PATH, last, mazes
from tests.window.rig import Rig
from visualizer import load_maze
from visualizer.playback.cursor import Solo
from visualizer.playback.predict import Quiz
from visualizer.playback.run import Run
from visualizer.text import LANGUAGES, use_language
from visualizer.text.narration import moments, pseudocode, sentence


def test_compared_runs_expand_equally_and_end_with_figures():
    rig = Rig().press("c")
    assert rig.shown == ["bfs", "dfs"]
    for count in range(1, 18):
        assert [s.expanded for s in rig.press("space").cursor.snapshots()] == [count, count]
    texts = rig.press("end").texts()
    figures = [
        (texts[at], texts[at - 1])
        for at, text in enumerate(texts)
        if text in ("moves", "largest frontier")
    ]
    assert figures == [
        ("moves", "8"),
        ("largest frontier", "3"),
        ("moves", "12"),
        ("largest frontier", "13"),
    ]


def test_d_jumps_to_the_first_difference():
    rig = Rig("--compare", "bfs,dfs").press("d")
    assert [s.current for s in rig.cursor.snapshots()] == [(2, 1), (4, 0)]


def test_predicting_bfs():
    rig = Rig().press("p")
    assert "neighbors of (0, 0)" in rig.sentence
    assert "is a wall" in rig.click_cell((0, 1)).sentence
    assert rig.click_cell((1, 0)).sentence == "Right: (1, 0)."
    assert rig.press("space", "space").sentence == "The answer: (2, 0)."
    assert "(1, 0) is already marked" in rig.press("space").click_cell((1, 0)).sentence
    assert "There is more" in rig.click_cell((2, 1)).sentence
    assert "✓ 2   ✗ 2" in rig.click_cell((3, 0)).texts()


def test_predicting_hides_the_heap_order_and_the_arrows():
    rig = Rig("ripples", "-a", "astar").press("p")
    chips = [text for text in rig.texts() if text.startswith("(")]
    assert chips == sorted(chips) != list(map(str, rig.snapshot.frontier))
    rig = Rig().press("end", *["left"] * 9)
    cell = rig.canvas.frames[0].rect((0, 4))
    edge = cell.x + 2, cell.center[1]
    arrow = rig.surface.get_at(edge)
    assert "parent of (2, 4)" in rig.press("p").sentence and rig.surface.get_at(edge) != arrow
    assert not any("parent (" in text for text in rig.hover(rig.at((4, 4))).texts())


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
@given(maze=mazes(most=3))
def test_a_quiz_can_always_be_answered_to_the_end(name, maze):
    cursor, quiz = Solo(Run(ALGORITHMS[name], maze, 40).work()), Quiz()
    for _ in range(100):
        if question := quiz.question:
            for cell in {(r, c) for r in range(maze.rows) for c in range(maze.cols)} - {
                *question.answer
            }:
                quiz.guess(cursor, cell)
                assert quiz.question and str(cell) in str(quiz.remark)
            for cell in question.answer or [None]:
                quiz.guess(cursor, cell)
            assert not quiz.question
        elif not cursor.at_end:
            quiz.forward(cursor)
    assert cursor.at_end


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
@given(maze=mazes(most=3))
def test_every_step_has_a_sentence_and_a_line_of_pseudocode(name, maze):
    algorithm = ALGORITHMS[name]
    for code in LANGUAGES:
        use_language(code)
        lit = {moment for line in pseudocode(algorithm) for moment in line.moments}
        for snapshot in algorithm.run(maze, 60):
            assert "None" not in sentence(algorithm, snapshot, 2)
            assert snapshot.event == Event.LIMIT or lit & set(moments(snapshot))


@pytest.mark.parametrize(
    ("title", "right", "words"),
    [
        ("never unmarks", "backtracking", "Wrong: 11 moves, but the shortest is 7"),
        ("one shared array", "bfs-paths", "jumps from (2, 4) to (4, 3)"),
        ("parent the wrong way round", "bfs", "lost at (0, 4)"),
        ("marks on taking", "bfs", "25 cells took 182 expansions"),
        ("no visited set", "dfs", "circles for ever"),
    ],
)
def test_each_mistake_opens_beside_the_right_version_and_fails(title, right, words):
    rig = Rig("tie").press("a").click(f"Mistake: {title}").press("end")
    mistake = rig.session.searches.shown[0]
    (faulty,) = [line.text for line in pseudocode(mistake) if line.faulty]
    assert rig.shown[1] == right and faulty.strip() in rig.texts()
    assert words in rig.press("c", "end").sentence and faulty in rig.texts()


def test_the_published_mistakes_pass_the_sample():
    assert (
        last(ALGORITHMS["never-unmark"].run(Maze.from_rows(POJ, rules=Rules("RLDU")))).path
        == POJ_PATH
    )
    assert last(ALGORITHMS["shared-array"].run(Maze.from_rows(POJ))).path == POJ_PATH


def test_the_bundled_mazes_make_their_points():
    def moves(maze, name):
        return len(last(ALGORITHMS[name].run(load_maze(maze))).path) - 1

    assert moves("dfs-trap", "dfs") > 10 * moves("dfs-trap", "bfs")
    assert moves("dfs-lucky", "dfs") == moves("dfs-lucky", "bfs")
    assert moves("lure", "greedy") > moves("lure", "astar")
    assert moves("swamp", "dijkstra") > moves("swamp", "bfs")


def test_ignoring_costs_and_reparenting_are_said():
    assert any("BFS ignores costs" in text for text in Rig("swamp").texts())
    assert not any("ignores" in text for text in Rig("swamp", "-a", "dijkstra").texts())
    assert "new parent" in Rig("never-unmark", "-a", "astar").press(*["space"] * 15).sentence


def test_the_tree_grows_in_step_and_hover_is_linked_both_ways():
    rig = Rig().press("t", "down", "down")
    assert {cell for _, cell in rig.canvas.cells} == rig.snapshot.visited
    node, cell = rig.canvas.cells[0]
    beside = node.x - 1, node.center[1]
    before = rig.surface.get_at(beside)
    assert rig.hover(rig.at(cell)).surface.get_at(beside) != before
    assert rig.hover((1, 1)).hover(node.center).interface.hover == cell


def test_a_students_solver_plays_beside_ours_and_reloads(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "def solve(maze):\n    maze.neighbors(maze.start)\n    return 1 / 0\n"
    )
    rig = Rig("--solver", file).press("end")
    assert "ZeroDivisionError" in rig.sentence and "3" in rig.sentence
    assert rig.press("left").sentence == "The program begins."
    file.write_text(f"def solve(maze):\n    return {POJ_PATH}\n")
    assert rig.wait(1).press("end").snapshot.path == POJ_PATH
    assert rig.press("c", "end").shown == ["mine.py", "bfs"]
