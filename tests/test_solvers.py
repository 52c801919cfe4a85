import pickle
import tracemalloc

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

import solvers
from solvers import ALGORITHMS, Event, Maze, Plan, Rules, backtracking, bfs, dfs
from solvers.traits import CHEAPEST, HEAP, SHORTEST, TWO_QUEUES
from tests.mazes import POJ, POJ_PATH, as_graph, last, least, mazes

RIGHT = [name for name, algorithm in ALGORITHMS.items() if not algorithm.is_mistake]


def room(size):
    return Maze.from_rows([[0] * size] * size)


def test_the_poj_sample():
    maze = Maze.from_rows(POJ)
    assert last(bfs(maze)).path == POJ_PATH
    assert len(last(dfs(maze)).path) - 1 == 12
    assert last(backtracking(maze)).path == POJ_PATH


def test_every_algorithm_is_importable_by_its_name():
    for name, algorithm in ALGORITHMS.items():
        assert getattr(solvers, name.replace("-", "_")) is algorithm.solver


@given(mazes())
def test_neighbors_are_the_legal_moves(maze):
    graph = as_graph(maze)
    for cell in graph:
        assert sorted(maze.neighbors(cell)) == sorted(graph[cell])


@pytest.mark.sampled
@pytest.mark.parametrize("name", RIGHT)
@given(maze=mazes())
def test_each_algorithm_keeps_its_promise(name, maze):
    algorithm = ALGORITHMS[name]
    end = last(algorithm.run(maze, 20_000))
    if end.event == Event.LIMIT:
        assert name == "backtracking" and end.path == []
    elif least(maze) is None:
        assert (end.event, end.path) == (Event.NO_PATH, [])
    else:
        assert end.path[0] == maze.start and end.path[-1] in maze.goals
        assert nx.is_simple_path(as_graph(maze), end.path)
        if algorithm.promise == SHORTEST:
            assert len(end.path) - 1 == least(maze)
        if algorithm.promise == CHEAPEST:
            assert maze.cost(end.path) == pytest.approx(least(maze, "weight"))


@given(mazes())
def test_dfs_is_the_recursive_dfs(maze):
    steps, marked = [], set()

    def visit(cell):
        marked.add(cell)
        steps.append((Event.ENTER, cell))
        if cell in maze.goals or any(visit(n) for n in maze.neighbors(cell) if n not in marked):
            return True
        steps.append((Event.BACK, cell))
        return False

    visit(maze.start)
    assert [(s.event, s.cell) for s in dfs(maze)][:-1] == steps


def state(s):
    return list(s.frontier), set(s.visited), dict(s.parents), s.current, s.path, s.best, s.expanded


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
@given(maze=mazes(most=4))
def test_an_old_snapshot_never_changes(name, maze):
    seen = [(snapshot, state(snapshot)) for snapshot in ALGORITHMS[name].run(maze, 80)]
    for snapshot, then in seen:
        assert state(snapshot) == then
        assert (len(snapshot.visited), len(snapshot.parents)) == (len(then[1]), len(then[2]))


@pytest.mark.sampled
@pytest.mark.parametrize("name", RIGHT)
@given(maze=mazes(most=7))
def test_snapshots_agree_with_a_plain_replay(name, maze):
    frontier, parents, current = [], {}, None
    for s in list(ALGORITHMS[name].run(maze, 300)):
        if s.event.joins or s.event == Event.IMPROVE:
            frontier = [cell for cell in frontier if cell != s.cell] + [s.cell]
            parents[s.cell] = current
        elif s.event.leaves:
            frontier.remove(s.cell)
        if s.event in (Event.TAKE, Event.ENTER, Event.REENTER):
            current = s.cell
        elif s.event in (Event.BACK, Event.UNMARK):
            current = parents.pop(s.cell) if s.event == Event.UNMARK else parents[s.cell]
        elif s.event == Event.DEEPEN:
            parents = {}
        in_order = ALGORITHMS[name].frontier not in (HEAP, TWO_QUEUES)
        assert s.frontier == frontier if in_order else sorted(s.frontier) == sorted(frontier)
        assert s.parents == parents and s.visited == set(parents)


@pytest.mark.sampled
@pytest.mark.parametrize("name", ["bfs", "dijkstra", "astar", "greedy"])
@given(maze=mazes(most=9))
def test_the_first_of_the_frontier_is_taken_next(name, maze):
    steps = list(ALGORITHMS[name].run(maze))
    for snapshot in steps:
        if snapshot.event == Event.TAKE:
            assert steps[snapshot.step - 1].frontier[0] == snapshot.cell


def test_dfs_has_no_recursion_limit():
    assert len(last(dfs(Maze.from_rows([[0] * 50_000]))).path) == 50_000


@pytest.mark.parametrize("goal", [(4, 4), (0, 1), (2, 2)])
def test_backtracking_finishes_an_open_5x5(goal):
    end = last(backtracking(Maze.from_rows([[0] * 5] * 5, goal=goal)))
    assert len(end.path) - 1 == sum(goal)
    if goal == (4, 4):
        assert end.record.count(end.step, Event.BEST, Event.LONGER) == 8512  # OEIS A007764


def test_at_the_limit_the_best_so_far_is_not_the_answer():
    end = last(backtracking(room(7), max_steps=2000))
    assert end.event == Event.LIMIT and end.best and end.path == []


def test_all_snapshots_of_an_open_room_fit_in_10_mb():
    tracemalloc.start()
    snapshots = list(bfs(room(101)))
    assert len(snapshots[-1].parents) == 101 * 101
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000


@pytest.mark.parametrize("rows", [[], [[]], [[0, 0], [0]], [[0, 2]], [[1, 0]], [[0, -1]]])
def test_bad_rows_are_refused(rows):
    with pytest.raises(ValueError):
        Maze.from_rows(rows)


def test_rules_are_checked_and_applied():
    with pytest.raises(ValueError, match="once each"):
        Rules("DDRL")
    maze = room(2).under(Rules("rldu", diagonal=True))
    assert maze.rules == Rules("RLDU", True)
    assert maze.neighbors((0, 0)) == [(0, 1), (1, 0), (1, 1)]


@pytest.mark.parametrize(
    ("plan", "lines"),
    [
        (Plan(2, 2, b"\0\1\0\0"), ["S#", ".G"]),
        (Plan(2, 2, bytes(4), None, [1, 12, 3, 1]), [" S 12", " 3  G"]),
        (
            Plan(2, 2, bytes(4), b"\1\2\0\0"),
            ["+---+---+", "| S | . |", "+   +---+", "| .   G |", "+---+---+"],
        ),
    ],
)
def test_a_maze_prints_as_its_drawing(plan, lines):
    assert str(Maze(plan, (0, 0), [(1, 1)])).splitlines() == lines


def test_a_maze_takes_numpy_rows_and_survives_pickling():
    maze = pickle.loads(pickle.dumps(Maze.from_rows(np.array(POJ))))
    assert maze.grid == POJ and last(bfs(maze)).path == POJ_PATH
