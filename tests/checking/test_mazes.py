"""The mazes are as searching as promised, and no harder than a right solver can bear."""

from itertools import islice, pairwise

import networkx as nx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solvers import Maze
from tests.mazes import as_graph, least
from visualizer.checking.open_mazes import open_mazes
from visualizer.checking.problems.problem import bundled_problems, find_problem
from visualizer.checking.reference import count_paths
from visualizer.checking.shrink import shrink
from visualizer.checking.suite import mixed_mazes
from visualizer.checking.terms import Terms


def judge_mazes(rows, cols):
    return mixed_mazes(find_problem("poj3984").of_size(rows, cols).terms)


def open_judge_mazes(rows, cols):
    return open_mazes(find_problem("acwing844").of_size(rows, cols).terms)


def loops(maze):
    return len(nx.cycle_basis(as_graph(maze).to_undirected()))


def must_go(maze, move):
    """Whether every path makes this move."""
    graph = as_graph(maze)
    graph.remove_edges_from([(a, b) for a, b in graph.edges if (b[0] - a[0], b[1] - a[1]) == move])
    return least(maze) is not None and not nx.has_path(graph, maze.start, maze.goal)


def test_every_kind_of_maze_is_there():
    mazes = mixed_mazes()
    assert sum(least(maze) is None for maze in mazes) >= 20
    assert sum(loops(maze) > 0 for maze in mazes) >= 150
    assert sum(maze.rows != maze.cols for maze in mazes) >= 150
    assert any(maze.start == maze.goal for maze in mazes)
    for move in [(-1, 0), (0, -1)]:
        assert sum(must_go(maze, move) for maze in mazes) >= 20
    assert max(map(loops, mazes)) <= 12


@pytest.mark.slow
def test_the_open_mazes_have_many_loops_and_some_have_no_path():
    mazes = open_mazes()
    assert len(mazes) == 230
    assert sum(loops(maze) > 12 for maze in mazes) == 215
    assert sum(least(maze) is None for maze in mazes) == 6


def test_a_judges_open_mazes_have_many_loops():
    mazes = open_judge_mazes(10, 10)
    assert (len(mazes), sum(loops(maze) > 12 for maze in mazes)) == (213, 209)


@pytest.mark.parametrize("size", [(1, 1), (1, 6), (6, 1), (2, 2), (5, 5), (6, 8)])
def test_a_judges_mazes_are_solvable_from_corner_to_corner(size):
    for maze in [*judge_mazes(*size), *open_judge_mazes(*size)]:
        assert (maze.start, maze.goal) == ((0, 0), (size[0] - 1, size[1] - 1))
        assert least(maze) is not None


@pytest.mark.sampled
@pytest.mark.parametrize("size", [(2, 40), (40, 4), (8, 20)])
def test_a_judges_long_mazes_have_few_loops_too(size):
    assert max(map(loops, judge_mazes(*size))) <= 12


def test_a_judges_mazes_include_paths_that_go_back():
    mazes = judge_mazes(5, 5)
    assert len(mazes) > 250
    for move in [(-1, 0), (0, -1)]:
        assert sum(must_go(maze, move) for maze in mazes) >= 3


def paths(maze, most):
    graph = as_graph(maze)
    return len(list(islice(nx.all_simple_paths(graph, maze.start, maze.goal), most)))


def only_one_path(maze):
    """Every move of it is a bridge. Counting paths would take too long in an open side room."""
    graph = as_graph(maze).to_undirected()
    bridges = set(map(frozenset, nx.bridges(graph)))
    path = nx.shortest_path(graph, maze.start, maze.goal)
    return bridges.issuperset(map(frozenset, pairwise(path)))


def only_one_shortest_path(maze):
    found = nx.all_shortest_paths(as_graph(maze), maze.start, maze.goal)
    return len(list(islice(found, 2))) == 1


def is_walled(maze):
    grid = maze.grid
    return all([*grid[0], *grid[-1], *(row[0] for row in grid), *(row[-1] for row in grid)])


PROMISES = {
    "poj3984": lambda maze: (maze.rows, maze.cols) == (5, 5) and only_one_shortest_path(maze),
    "hj43": lambda maze: (
        2 <= min(maze.rows, maze.cols) <= max(maze.rows, maze.cols) <= 10 and only_one_path(maze)
    ),
    "abc007c": lambda maze: is_walled(maze) and max(maze.rows, maze.cols) <= 50 and least(maze),
    "p1605": lambda maze: (
        max(maze.rows, maze.cols) <= 5
        and 1 <= int(bundled_problems()["p1605"].input.text(maze).split()[2]) <= 10
    ),
    "p1746": lambda maze: maze.rows == maze.cols and least(maze),
    "ybt1252": lambda maze: max(maze.rows, maze.cols) <= 40 and least(maze),
}


@pytest.mark.sampled
@pytest.mark.parametrize("name", PROMISES)
def test_a_problems_mazes_keep_its_promises(name):
    terms = bundled_problems()[name].terms
    mazes = [*mixed_mazes(terms), *open_mazes(terms)]
    assert len(mazes) > 400
    assert all(map(PROMISES[name], mazes))
    assert not any(maze.start == maze.goal for maze in mazes)


@pytest.mark.parametrize("name", PROMISES)
def test_shrinking_keeps_them_too(name):
    terms, tried = bundled_problems()[name].terms, []
    by_walls = sorted(filter(least, mixed_mazes(terms)), key=lambda maze: sum(map(sum, maze.grid)))
    first = by_walls[len(by_walls) * 2 // 3]
    small, _ = shrink(first, lambda maze: tried.append(maze) or least(maze) != 1, terms, 10)
    assert sum(map(sum, small.grid)) < sum(map(sum, first.grid))
    assert all(map(PROMISES[name], tried))


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(
        st.lists(st.sampled_from([0, 0, 0, 1]), min_size=5, max_size=5), min_size=2, max_size=5
    )
)
def test_a_guarantee_is_met_by_adding_walls_and_leaves_the_path_as_short(rows):
    rows[0][0] = rows[-1][-1] = 0
    maze = Maze.from_rows(rows)
    assume(least(maze) is not None)
    [unique] = Terms(guarantee="one shortest path").conformed([maze])
    [only] = Terms(guarantee="one path").conformed([maze])
    assert only_one_shortest_path(unique)
    assert (paths(only, 2), least(only), least(unique)) == (1, least(maze), least(maze))
    assert Terms(guarantee="one path").allows(only)
    assert Terms(guarantee="one shortest path").allows(maze) == only_one_shortest_path(maze)
    assert count_paths(maze) == paths(maze, 10_000)
