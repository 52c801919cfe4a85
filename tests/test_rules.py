"""Each rule against a search that shares no code with the solvers."""

import random
from decimal import Decimal
from itertools import product
from math import inf, nan
from time import process_time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
from solvers import ALGORITHMS, Event, Maze, Plan, Rules, State, astar, dijkstra
from solvers.rules import GOAL_TESTS, HEURISTICS, TIES
from tests.mazes import POJ, as_graph, last, least, mazes
from visualizer import load_maze
from visualizer.playback.questions import question_at
from visualizer.playback.run import Run
from visualizer.text.narration import moments, pseudocode, sentence

HEEDING = ["bfs", "bfs-paths", "stack-dfs", "dijkstra", "astar", "greedy"]
WAYS = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}
ROOT2 = Decimal(2).sqrt()


def distance(name, a, b):
    near, far = sorted([abs(a[0] - b[0]), abs(a[1] - b[1])])
    return {
        "manhattan": near + far,
        "euclidean": Decimal(near**2 + far**2).sqrt(),
        "octile": far - near + near * ROOT2,
        "zero": 0,
    }[name]


def by_hand(name, maze):
    """(event, cell, frontier afterwards) for each step before the trace back, and the path."""
    rules, graph = maze.rules, as_graph(maze)
    heuristic = rules.heuristic or ("octile" if rules.diagonal else "manhattan")
    ways = [WAYS[way] for way in rules.order] + [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    waiting, g, parents, steps = [maze.start], {maze.start: Decimal(0)}, {}, []

    def rank(cell):
        h = Decimal(min(distance(heuristic, cell, goal) for goal in maze.goals))
        f = g[cell] + Decimal(str(rules.weight)) * h
        keys = {"dijkstra": [g[cell]], "greedy": [h], "astar": [f, h * (rules.ties == "nearest")]}
        return [round(key, 15) for key in keys.get(name, [])]

    def frontier():
        newest = rules.ties == "newest" and name in ("astar", "greedy")
        return sorted(waiting[::-1] if newest else waiting, key=rank)

    def ends(event, cell):
        steps.append((event, cell, frontier()))
        return cell in maze.goals and (event == "take") == (rules.goal_test == "take")

    def path(cell):
        return [*path(parents[cell]), cell] if cell in parents else [cell]

    if ends("start", maze.start):
        return steps, [maze.start]
    while waiting:
        waiting.remove(cell := frontier()[-1 if name == "stack-dfs" else 0])
        if ends("take", cell):
            return steps, path(cell)
        for down, right in ways:
            if not graph.has_edge(cell, near := (cell[0] + down, cell[1] + right)):
                continue
            price = maze.plan.costs[near[0] * maze.cols + near[1]] if maze.plan.costs else 1
            cost = g[cell] + price * (ROOT2 if down and right else 1)
            if near in g and not (name in ("dijkstra", "astar") and round(g[near] - cost, 15) > 0):
                continue
            event = "add" if near not in g else "improve" if near in waiting else "reopen"
            waiting[:] = [*(each for each in waiting if each != near), near]
            g[near], parents[near] = cost, cell
            if ends(event, near):
                return steps, path(near)
    return steps, []


def check(name, maze):
    snapshots = list(getattr(solvers, name.replace("-", "_"))(maze))
    steps, path = by_hand(name, maze)
    searched = [each for each in snapshots[:-1] if each.event != Event.TRACE]
    assert [(str(each.event), each.cell, list(each.frontier)) for each in searched] == steps
    assert snapshots[-1].path == path
    return snapshots


@st.composite
def ruled(draw):
    maze = draw(mazes())
    choices = GOAL_TESTS, (None, *HEURISTICS), (1, 1, 0, 0.5, 1.1, 3), TIES
    chosen = [draw(st.sampled_from(each)) for each in choices]
    return maze.under(Rules(maze.rules.order, maze.rules.diagonal, *chosen))


def rough(seed, rules):
    chance = random.Random(seed)
    walls = bytes([0, *(chance.random() < 0.15 for _ in range(34)), 0])
    costs = [chance.choice([1, 1, 2, 4]) for _ in walls]
    return Maze(Plan(6, 6, walls, None, costs), (0, 0), [(5, 5)], rules)


@settings(max_examples=120)
@given(ruled())
def test_every_step_is_the_textbooks_and_has_words(maze):
    for name in HEEDING:
        algorithm = ALGORITHMS[name]
        lit = {moment for line in pseudocode(algorithm, maze.rules) for moment in line.moments}
        for snapshot in check(name, maze):
            assert lit.intersection(moments(snapshot))
            said = sentence(algorithm, snapshot)
            assert "None" not in said
        if "no route is cheaper" in said:
            assert maze.cost(snapshot.path) == pytest.approx(least(maze, "weight"))
        if "no route is shorter" in said:
            assert len(snapshot.path) - 1 == least(maze)


@pytest.mark.sampled
@pytest.mark.parametrize(("heuristic", "ties"), list(product(HEURISTICS[:3], TIES)))
def test_a_cheaper_way_reopens_a_done_cell(heuristic, ties):
    reopened = 0
    for seed in range(60):
        maze = rough(seed, Rules("DURL", seed % 2 == 0, "take", heuristic, 3, ties))
        snapshots = check("astar", maze)
        for now in (each for each in snapshots if each.event == Event.REOPEN):
            before, reopened = now.at(now.step - 1), reopened + 1
            assert before.node(now.cell).state == State.DONE
            assert now.node(now.cell).state == State.WAITING
            assert now.parents[now.cell] == now.current == before.current
            assert len(now.visited) == len(before.visited) == len(set(now.visited))
        largest = max(len(each.frontier) for each in snapshots)
        assert Run(ALGORITHMS["astar"], maze).work().largest == largest
    assert reopened


@pytest.mark.parametrize("name", sorted(ALGORITHMS.keys() - set(HEEDING)))
def test_the_other_searches_ignore_these_rules(name):
    def steps(rules):
        search = ALGORITHMS[name].run(Maze.from_rows(POJ, rules=rules))
        return [(each.event, each.cell) for each in search]

    rules = Rules(goal_test="add", heuristic="zero", weight=3, ties="newest")
    assert steps(rules) == steps(Rules())
    assert ALGORITHMS[name].changed_rules(rules) == {}


@pytest.mark.parametrize("heuristic", HEURISTICS)
def test_the_estimate_is_to_the_nearest_goal(heuristic):
    for seed in range(40):
        chance = random.Random(seed)
        rows, cols = chance.randint(1, 12), chance.randint(2, 20)
        cells = list(product(range(rows), range(cols)))
        chance.shuffle(cells)
        goals = cells[: chance.randint(2, 9)]
        maze = Maze(Plan(rows, cols, bytes(rows * cols)), (0, 0), goals, Rules(heuristic=heuristic))
        nearest = [float(min(distance(heuristic, cell, goal) for goal in goals)) for cell in cells]
        assert [maze.graph.estimate(maze.index(cell)) for cell in cells] == pytest.approx(nearest)


def test_many_goals_cost_astar_little():
    plan = Plan(300, 250, bytes(75_000), None, [2] * 75_000)
    maze = Maze(plan, (0, 0), product(range(200, 300), range(250)))

    def seconds(solver):
        began = process_time()
        assert last(solver(maze)).path[-1] == (200, 0)
        return process_time() - began

    assert seconds(astar) < 20 * seconds(dijkstra) + 0.5


@pytest.mark.parametrize(
    ("name", "rules", "promised"),
    [
        ("astar", {"weight": 3}, False),
        ("astar", {"weight": 3, "heuristic": "zero"}, True),
        ("astar", {"weight": 0.5, "heuristic": "euclidean"}, True),
        ("astar", {"goal_test": "add"}, True),
        ("astar", {"diagonal": True, "heuristic": "manhattan"}, False),
        ("astar", {"diagonal": True, "goal_test": "add"}, False),
        ("dijkstra", {"diagonal": True, "goal_test": "add"}, False),
        ("dijkstra", {"weight": 3}, True),
    ],
)
def test_a_promise_is_made_only_where_it_holds(name, rules, promised):
    algorithm = ALGORITHMS[name]
    ending = "and no route is cheaper" if promised else "These rules do not promise the cheapest"
    said = sentence(algorithm, last(algorithm.run(load_maze("poj3984", **rules))))
    assert said.endswith(f"8 moves{',' if promised else '.'} {ending}.")


def test_the_pseudocode_tests_where_the_search_does():
    lines = pseudocode(ALGORITHMS["astar"], Rules(goal_test="add", weight=1.5))
    assert [line.text for line in lines] == [
        "heap = [start]; g[start] = 0",
        "if start is goal: trace back",
        "while heap is not empty:",
        "  cell = take the least g + 1.5×h",
        "  for next in neighbors(cell):",
        "    new = g[cell] + cost(next)",
        "    if new < g[next]: re-parent",
        "      if done: back to the heap",
        "    if next is new: add to heap",
        "    if next is goal: trace back",
    ]


def test_strides_and_questions_end_at_the_added_goal():
    maze = Maze.from_rows([[0, 0, 0], [0, 0, 0]], (0, 1), (0, 2), Rules(goal_test="add"))
    run = Run(ALGORITHMS["bfs"], maze).work()
    assert (run.after(1), list(run.milestones)) == (3, [3])
    assert question_at(run, 1) == ("join", (0, 1), ((1, 1), (0, 2)), 3)


def test_an_order_by_the_compass():
    assert Rules("nesw") == Rules("URDL")


@pytest.mark.parametrize(
    "bad",
    [
        *({"weight": weight} for weight in (nan, inf, -1, 1001, "2", True)),
        *({"ties": "first"}, {"heuristic": ""}, {"goal_test": "pop"}, {"order": "NSRL"}),
    ],
)
def test_bad_rules_are_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        load_maze("poj3984", **bad)
