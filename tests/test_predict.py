"""Every reason that predict gives, against a replay that shares no code with the history."""

from itertools import product
from math import inf, isclose, sqrt
from random import Random

import pytest
from hypothesis import given

from solvers import ALGORITHMS, Event, Maze, Plan, Rules
from tests.mazes import as_graph, mazes
from visualizer import load_maze
from visualizer.mazes.generator import generate
from visualizer.mazes.layout import Layout
from visualizer.playback.cursor import END, Pair, Solo
from visualizer.playback.predict import Quiz
from visualizer.playback.questions import first_question, question_at
from visualizer.playback.reasons import reason
from visualizer.playback.run import Run
from visualizer.playback.verdicts import verdict
from visualizer.session import searches

WAYS = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}
DIAGONALS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
ENTERS = (Event.ENTER, Event.REENTER)
RETURNS = (Event.BACK, Event.UNMARK)


def random_mazes(count):
    random = Random(1)
    # Chance seldom gives a new parent to a cell on the path. Here the goal gets one.
    yield Maze(Plan(2, 2, bytes(4), None, [1, 1, 1, 9]), (0, 0), [(1, 1)], Rules(diagonal=True))
    for _ in range(count):
        rows, cols = random.randint(1, 5), random.randint(2, 5)
        cells = list(product(range(rows), range(cols)))
        start, *goals = random.choices(cells, k=random.choice([2, 2, 3]))
        walls = bytes(cell not in (start, *goals) and random.random() < 0.15 for cell in cells)
        fences = random.choice([None, bytes(random.choices(range(4), [9, 1, 1, 1], k=len(cells)))])
        costs = random.choice([None, random.choices([1, 1, 2, 5, 9], k=len(cells))])
        order, diagonal = "".join(random.sample("DURL", 4)), random.random() < 0.4
        yield Maze(
            Plan(rows, cols, walls, fences, costs), start, set(goals), Rules(order, diagonal)
        )


class Replay:
    """A search's state in plain sets and dicts, from its events and the textbook's rules."""

    def __init__(self, name, maze):
        self.name, self.maze, self.graph = name, maze, as_graph(maze)
        self.marked, self.waiting, self.calls, self.tried = set(), [], [], []
        self.depth, self.cost, self.sources = {}, {}, {}
        self.current, self.limit, self.best = None, 0, None

    def play(self, event, cell):
        if event in (Event.START, Event.SEED):
            self.current = None
        if event in (Event.START, Event.SEED, Event.ADD, Event.IMPROVE, *ENTERS):
            source = self.current
            self.sources.setdefault(cell, []).append(source)
            self.cost[cell] = self.through(cell) if source else 0
            self.depth[cell] = len(self.calls)
            if self.name not in ("mark-late", "no-visited"):
                self.marked.add(cell)
        if event in (Event.START, Event.SEED, Event.ADD):
            self.waiting.append(cell)
        elif event == Event.TAKE:
            self.waiting.remove(cell)
            self.marked.add(cell)
            self.current = cell
        elif event in ENTERS:
            if self.tried:
                self.tried[-1].add(cell)
            self.calls.append(cell)
            self.tried.append(set())
            self.current = cell
        elif event in RETURNS:
            self.calls.pop()
            self.tried.pop()
            self.current = self.calls[-1] if self.calls else None
            if event == Event.UNMARK:
                self.marked.remove(cell)
        elif event == Event.DEEPEN:
            self.marked, self.limit = set(), self.limit + 1
        elif event == Event.BEST:
            self.best = len(self.calls) - 1

    def is_near(self, cell):
        while self.name == "bidirectional" and self.sources[cell][0]:
            cell = self.sources[cell][0]
        return self.name != "bidirectional" or cell == self.maze.start

    def through(self, cell):
        return self.cost[self.current] + self.graph[self.current][cell]["weight"]

    def around(self, cell):
        ways = [
            WAYS[letter] for letter in self.maze.rules.order
        ] + DIAGONALS * self.maze.rules.diagonal
        return [(cell[0] + down, cell[1] + right) for down, right in ways]

    def inside(self, cell):
        return cell[0] in range(self.maze.rows) and cell[1] in range(self.maze.cols)

    def verdict(self, cell):
        if not self.graph.has_edge(self.current, cell):
            return "wall" if self.inside(cell) else "outside"
        if cell not in self.marked:
            return "new"
        if self.name in ("iddfs", "branch-and-bound"):
            return "cheaper" if len(self.calls) < self.depth[cell] else "no_cheaper"
        if self.name in ("dijkstra", "astar"):
            return "cheaper" if self.through(cell) < self.cost[cell] - 1e-6 else "no_cheaper"
        return "visited" if self.is_near(cell) == self.is_near(self.current) else "met"

    def priority(self, cell):
        gaps = [sorted([abs(cell[0] - row), abs(cell[1] - col)]) for row, col in self.maze.goals]
        h = min(far + near * (sqrt(2) - 1 if self.maze.rules.diagonal else 1) for near, far in gaps)
        return {"dijkstra": self.cost[cell], "astar": self.cost[cell] + h, "greedy": h}[self.name]

    def is_true(self, why, cell, question, coming):
        """Whether the sentence holds, and is what rules the guess out. `coming` is the rest."""
        about, answer, kind = question.about, question.answer, question.kind
        backs_up, depth = coming[0] in RETURNS, len(self.calls) - 1
        match why:
            case "some":
                return len(answer) > 0
            case "outside":
                return not self.inside(cell)
            case "wall":
                return self.inside(cell) and cell not in self.graph
            case "far" | "fence":
                is_beside = abs(about[0] - cell[0]) + abs(about[1] - cell[1]) == 1
                is_cut_off = kind != "take" and not self.graph.has_edge(about, cell)
                return is_cut_off and is_beside == (why == "fence")
            case "visited" | "no_cheaper":
                found = self.verdict(cell).replace("met", "visited")
                return found == why and self.calls[-2:-1] != [cell]
            case "stopped":
                after = next(event for event in coming if event not in (Event.ADD, Event.WRITE))
                return kind == "join" and (after.ends or after == Event.MEET)
            case "at_limit":
                return backs_up and self.name == "iddfs" and depth == self.limit
            case "cannot_win":
                return backs_up and self.name == "branch-and-bound" and depth + 1 >= self.best
            case "at_goal":
                return backs_up and about in self.maze.goals
            case "too_soon":
                return not backs_up and self.calls[-2] == cell and answer[0] not in self.tried[-1]
            case "tried":
                return cell in self.tried[-1]
            case "later":
                order = self.around(about)
                return not backs_up and order.index(cell) > order.index(answer[0])
            case "unreached":
                return cell not in self.sources
            case "not_parent":
                return cell not in self.sources[about]
            case "replaced":
                return cell in self.sources[about] and self.sources[about][-1] == answer[0]
            case "not_first":
                return cell in self.sources[about] and self.sources[about][0] == answer[0]
            case "not_waiting":
                return cell not in self.waiting
            case "dearer":
                return min(map(self.priority, self.waiting)) < self.priority(cell) - 1e-6
            case "tie":
                least = min(map(self.priority, self.waiting))
                return cell in self.waiting and isclose(self.priority(cell), least)
        raise AssertionError(f"no oracle for {why}")


def replays(name, count):
    """Each step but the last of many searches. Some are cut short by the step limit."""
    for number, maze in enumerate(random_mazes(count)):
        run = Run(ALGORITHMS[name], maze, 7 if number % 4 == 3 else 150).work()
        replay, events = Replay(name, maze), [Event(code) for code in run.record.events]
        for step in range(run.last):
            replay.play(events[step], divmod(run.record.cells[step], maze.cols))
            yield run, step, replay, events[step + 1 :]


JOIN, PARENT = {"visited", "stopped", "far"}, {"unreached", "not_parent", "far"}
GO, TAKE = {"later", "too_soon", "far"}, {"not_waiting", "dearer", "tie"}
REASONS = {
    "bfs": JOIN | PARENT,
    "bfs-paths": JOIN,
    "stack-dfs": JOIN | PARENT,
    "bidirectional": JOIN,
    "shared-array": JOIN,
    "reversed-parent": JOIN,
    "mark-late": JOIN | PARENT | {"not_first"},
    "dfs": GO | {"visited"},
    "backtracking": GO | {"visited", "tried", "at_goal"},
    "never-unmark": GO | {"visited", "tried", "at_goal"},
    "no-visited": {"later", "far"},
    "iddfs": GO | {"no_cheaper", "at_limit"},
    "branch-and-bound": GO | {"no_cheaper", "cannot_win", "at_goal"},
    "dijkstra": TAKE | PARENT | {"replaced"},
    "astar": TAKE | PARENT | {"replaced"},
    "greedy": TAKE | PARENT,
}


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_reason_for_every_wrong_guess_is_true(name):
    given = set()
    for run, step, replay, coming in replays(name, 120):
        if not (question := question_at(run, step)):
            continue
        cells = [None, (-1, 0), *product(range(run.maze.rows), range(run.maze.cols))]
        for cell in cells:
            if cell not in (question.answer or [None]):
                why = reason(run, step, question, cell).key.removeprefix("predict.why.")
                assert replay.is_true(why, cell, question, coming), (why, cell, step, run.maze.plan)
                given.add(why)
    assert given == REASONS[name] | {"some", "outside", "wall", "fence"}


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_verdict_on_every_neighbor_is_the_one_that_the_solver_acts_on(name):
    acts = {
        Event.ADD: "new",
        Event.ENTER: "new",
        Event.IMPROVE: "cheaper",
        Event.REENTER: "cheaper",
    }
    for run, step, replay, coming in replays(name, 60):
        if replay.current and Event.TRACE not in run.record.events[: step + 1]:
            now, around = run.record[step], replay.around(replay.current)
            found = {cell: verdict(run.algorithm, now, cell) for cell in around}
            assert found == {cell: replay.verdict(cell) for cell in around}
            if coming[0] in acts:
                assert found[run.record[step + 1].cell] == acts[coming[0]]


@pytest.mark.parametrize(
    ("name", "step", "cell", "said"),
    [
        (
            "branch-and-bound",
            33,
            (1, 2),
            "(1, 2) was already reached, and this way to it is no shorter.",
        ),
        (
            "iddfs",
            6,
            (2, 0),
            "(1, 0) is at the depth limit, so the search backs up without trying (2, 0).",
        ),
    ],
)
def test_reasons_on_the_poj_sample(name, step, cell, said):
    cursor, quiz = Solo(Run(ALGORITHMS[name], load_maze("poj3984")).work()), Quiz()
    quiz.ask(cursor, step)
    quiz.guess(cursor, cell)
    assert (cursor.place, str(quiz.remark)) == (step, said)


def assert_no_question_is_skipped(run):
    expected = run.last, None
    for step in reversed(range(run.last)):
        if question := question_at(run, step):
            expected = step, question
        assert first_question(run, step, run.last) == expected
        assert first_question(run, step, expected[0]) == (expected[0], None)


@given(mazes())
def test_no_question_is_skipped(maze):
    for algorithm in ALGORITHMS.values():
        assert_no_question_is_skipped(Run(algorithm, maze, 150).work())


@pytest.mark.parametrize("goal_test", ["take", "add"])
@pytest.mark.parametrize("name", ["bfs", "stack-dfs", "dijkstra", "astar"])
def test_no_question_is_skipped_in_a_search_that_is_recorded_in_pieces(name, goal_test):
    maze = generate("loops", 5, 601, 1).under(Rules(goal_test=goal_test))
    assert_no_question_is_skipped(Run(ALGORITHMS[name], maze).work())


@pytest.fixture
def waiting_quiz(monkeypatch):
    """Predict mode, sent to a step that a frame has no time to record."""
    monkeypatch.setattr(searches, "_PATIENCE_SECONDS", 0)
    shown = searches.Searches(Layout.of(Maze.from_rows([[0] * 40] * 40)))
    shown.predict()
    shown.go_on_at(2000)
    assert not shown.quiz.question
    return shown


def test_a_question_far_ahead_is_asked_once_it_is_recorded(waiting_quiz):
    waiting_quiz.forward("step")
    assert waiting_quiz.tick(0, 1, "step", inf)
    assert waiting_quiz.quiz.question and 2000 <= waiting_quiz.cursor.place <= 2002


def test_going_elsewhere_drops_a_question_that_was_not_asked_yet(waiting_quiz):
    waiting_quiz.seek(END)
    waiting_quiz.tick(0, 1, "step", inf)
    assert waiting_quiz.cursor.at_end and not waiting_quiz.quiz.question


@pytest.mark.parametrize("length", [4095, 4096, 9000])
def test_two_searches_first_differ_where_a_long_corridor_forks(length):
    rows = [[0] * (length + 1), [1] * (length - 1) + [0, 0]]
    maze = Maze.from_rows(rows, goal=(0, length))
    pair = Pair(*(Run(ALGORITHMS[name], maze).work() for name in ("bfs", "greedy")))
    assert pair.first_difference() == length + 1
