"""What a snapshot tells about cells, against values worked out by hand or by networkx."""

import sys
from dataclasses import replace
from itertools import islice
from random import Random
from unittest import mock

import networkx as nx
import pytest
from hypothesis import given
from hypothesis.strategies import booleans, sampled_from

from solvers import ALGORITHMS, Event, Maze, Plan, Rules, State, astar, bfs, dfs, dijkstra, iddfs
from tests.mazes import as_graph, last, mazes
from visualizer.mazes.generator import generate
from visualizer.playback.run import Run


def facts(node):
    return node and (node.state, node.parent, node.depth, node.g, node.h, node.f)


def test_a_node_has_its_state_parent_depth_and_costs():
    maze = Maze(Plan(2, 3, bytes(6), None, [1, 5, 1, 2, 1, 1]), (0, 0), [(0, 2)])
    now = list(astar(maze))[5]  # start, take, add down, add right, take down, add its right
    assert facts(now.node((0, 0))) == (State.DONE, None, 0, 0, 2, 2)
    assert facts(now.node((1, 0))) == (State.DONE, (0, 0), 1, 2, 3, 5)
    assert facts(now.node((0, 1))) == (State.WAITING, (0, 0), 1, 5, 1, 6)
    assert facts(now.node((1, 1))) == (State.WAITING, (1, 0), 2, 3, 2, 5)
    assert [now.node(cell) for cell in [(0, 2), (0, 3), (-1, 0)]] == [None] * 3
    assert [(node.cell, node.since) for node in now.waiting] == [((1, 1), 5), ((0, 1), 3)]
    assert [node.cell for node in now.subject.way_back()] == [(1, 1), (1, 0), (0, 0)]


def test_a_cell_that_is_backed_out_of_is_dead():
    end = last(dfs(Maze.from_rows([[0, 0], [0, 1]], goal=(0, 1))))
    assert [(node.cell, node.state) for node in end.tree] == [
        ((0, 0), State.WAITING),
        ((1, 0), State.DEAD),
        ((0, 1), State.WAITING),
    ]


def test_a_cheaper_way_replaces_a_node():
    maze = Maze(Plan(2, 2, bytes(4), None, [1, 1, 1, 9]), (0, 0), [(1, 1)], Rules(diagonal=True))
    nodes = [node for node in last(dijkstra(maze)).tree if node.cell == (1, 1)]
    assert [(node.state, node.parent) for node in nodes] == [
        (State.REPLACED, (0, 0)),
        (State.DONE, (1, 0)),
    ]
    assert [node.g for node in nodes] == pytest.approx([9 * 2**0.5, 10])


def test_the_tree_begins_anew_at_each_depth_limit():
    steps = list(iddfs(Maze.from_rows([[0, 0, 0]])))
    rounds = [(s.restarts, len(s.tree), len(s.grown_tree)) for s in steps if s.event.expands]
    assert rounds == [(0, 1, 1), (1, 1, 2), (1, 2, 2), (2, 1, 3), (2, 2, 3), (2, 3, 3)]


@given(mazes())
def test_depths_and_costs_are_the_least(maze):
    for solver, weight, measure in (bfs, None, "depth"), (dijkstra, "weight", "g"):
        least = nx.shortest_path_length(as_graph(maze), maze.start, weight=weight)
        for node in last(solver(maze)).tree:
            if node.state == State.DONE:
                assert getattr(node, measure) == pytest.approx(least[node.cell])


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
@given(maze=mazes(most=4))
def test_asking_about_many_cells_is_asking_about_each(name, maze):
    now, rows, cols = last(ALGORITHMS[name].run(maze, 30)), range(maze.rows), range(1, maze.cols)
    each = [node for row in rows for col in cols if (node := now.node((row, col)))]
    assert list(map(facts, now.nodes_in(rows, cols))) == list(map(facts, each))
    assert all(node.parent == now.parents.get(node.cell) for node in each)


def calls_made(job):
    calls = []
    sys.setprofile(lambda frame, event, value: calls.append(event))
    try:
        job()
    finally:
        sys.setprofile(None)
    return calls.count("call")


@pytest.mark.parametrize(
    ("name", "size", "step"),
    [("backtracking", 5, 100_000), ("iddfs", 20, 20_000), ("branch-and-bound", 12, 3000)],
)
def test_listing_the_visited_cells_does_not_grow_with_the_step(name, size, step):
    now = next(islice(ALGORITHMS[name].run(Maze.from_rows([[0] * size] * size)), step, None))
    cells = len(set(now.visited))
    assert calls_made(lambda: (set(now.visited), dict(now.parents))) < 40 * cells + 100


def test_event_traits():
    def having(trait):
        return {str(event) for event in Event if getattr(event, trait)}

    assert having("joins") == {"start", "seed", "add", "reopen", "enter", "reenter"}
    assert having("reaches") == {"add", "improve", "reopen"}
    assert having("leaves") == {"take", "back", "unmark"}
    assert having("expands") == {"take", "enter", "reenter"}
    assert having("ends") == {"found", "no_path", "lost", "limit"}


def test_a_heap_is_listed_in_order_whichever_steps_are_read_before():
    maze = generate("terrain", 75, 75, 1).under(Rules(diagonal=True))
    end, random = last(dijkstra(maze)), Random(1)
    steps, waiting, costs, expected = random.sample(range(end.step), 200), {}, {maze.start: 0}, {}
    steps += [*range(3000, 3100), *range(2999, 2000, -7)]
    current = maze.start
    for now in map(end.at, range(end.step)):
        if now.event == Event.TAKE:
            del waiting[current := now.cell]
        elif now.event != Event.TRACE:
            costs[now.cell] = costs[current] + (now.step and maze.cost([current, now.cell]))
            waiting[now.cell] = costs[now.cell], now.step
        if now.step in steps:
            expected[now.step] = sorted(waiting, key=waiting.get)
    assert {step: list(end.at(step).frontier) for step in steps} == expected


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_long_search_reads_the_same_while_it_runs_and_afterwards(name):
    def state(now):
        return list(now.frontier), now.current, now.ever_visited, facts(now.node(now.cell))

    maze, algorithm = generate("terrain", 70, 70, 2), ALGORITHMS[name]
    during = {now.step: state(now) for now in algorithm.run(maze, 20_000) if now.step % 397 == 0}
    end = last(algorithm.run(maze, 20_000))
    assert {step: state(end.at(step)) for step in reversed(during)} == during


@given(mazes(most=9))
def test_moves_cross_the_bands_in_which_a_large_maze_is_read(maze):
    with mock.patch.multiple("solvers.plan", _BAND_CELLS=1, _LEAST_BAND_ROWS=2):
        banded = maze.under(maze.rules)
    for cell, neighbors in as_graph(maze).adjacency():
        assert set(banded.neighbors(cell)) == set(neighbors)


@given(mazes(), sampled_from(list(ALGORITHMS.values())), sampled_from([1, 3]), booleans())
def test_a_runs_cost_is_the_sum_along_its_path(maze, algorithm, weight, on_adding):
    rules = replace(maze.rules, weight=weight, goal_test="add" if on_adding else "take")
    run = Run(algorithm, maze.under(rules), max_steps=5000).work()
    path = run.at(-1).path
    assert run.cost == (maze.cost(path) if path else None)


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_huge_mazes_arrays_give_the_same_steps_as_lists(name):
    maze = generate("terrain", 9, 9, 4)
    with_lists = last(ALGORITHMS[name].run(maze, 3000)).record
    with mock.patch("solvers.graph._MOST_LISTED", 0):
        with_arrays = last(ALGORITHMS[name].run(maze, 3000)).record
    assert (with_arrays.events, with_arrays.cells) == (with_lists.events, with_lists.cells)
