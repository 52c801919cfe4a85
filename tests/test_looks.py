"""Looks at neighbors, against the loops of a search that is written out here."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import ALGORITHMS, Event
from tests.mazes import as_graph, mazes
from visualizer.mazes.layout import Layout
from visualizer.playback.cursor import Solo
from visualizer.playback.looks import look_sentence, looks_after
from visualizer.playback.run import Run
from visualizer.text import use_language
from visualizer.views.scene import Scene

WAYS = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}
DIAGONALS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def around(maze, cell):
    ways = [WAYS[letter] for letter in maze.rules.order] + DIAGONALS * maze.rules.diagonal
    return [(cell[0] + down, cell[1] + right) for down, right in ways]


def all_looks(run):
    return [look for step in range(run.last + 1) for look in looks_after(run, step)]


def judged(maze, graph, cell, near, marked):
    if not (0 <= near[0] < maze.rows and 0 <= near[1] < maze.cols):
        return "outside"
    if not graph.has_edge(cell, near):
        return "wall"
    return "visited" if near in marked else "new"


@given(mazes())
def test_bfs_looks_at_every_side_of_each_cell_that_it_takes(maze):
    graph, queue, expected = as_graph(maze), [maze.start], []
    for cell in queue:
        if cell in maze.goals:
            break
        for near in around(maze, cell):
            expected.append((cell, near, found := judged(maze, graph, cell, near, queue)))
            if found == "new":
                queue.append(near)
    assert all_looks(Run(ALGORITHMS["bfs"], maze).work()) == expected


@pytest.mark.parametrize("name", ["backtracking", "never-unmark"])
@given(mazes(most=3))
def test_a_call_goes_on_with_its_loop_after_each_return(name, maze):
    graph, marked, expected = as_graph(maze), set(), []

    def search(cell):
        if cell in maze.goals:
            return
        marked.add(cell)
        for near in around(maze, cell):
            expected.append((cell, near, found := judged(maze, graph, cell, near, marked)))
            if found == "new":
                search(near)
        if name == "backtracking":
            marked.remove(cell)

    search(maze.start)
    assert all_looks(Run(ALGORITHMS[name], maze).work()) == expected


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
@given(mazes(most=4), st.sampled_from(["take", "add"]), st.sampled_from([1, 3]))
def test_a_look_is_accepted_exactly_when_the_next_step_takes_it_up(name, maze, goal_test, weight):
    maze = maze.under(replace(maze.rules, goal_test=goal_test, weight=weight))
    run = Run(ALGORITHMS[name], maze, 150).work()
    for step in range(run.last):
        looks, then = looks_after(run, step), run.at(step + 1)
        accepted = [look.cell for look in looks if look.verdict in ("new", "cheaper", "met")]
        reaches = then.event.reaches or then.event.calls or then.event == Event.MEET
        assert accepted == [then.cell] * (reaches and run.at(step).event != Event.DEEPEN)
        assert all("{" not in look_sentence(run, run.at(step), look) for look in looks)


@given(mazes(most=3))
def test_going_back_by_look_passes_the_same_places(maze):
    cursor, places = Solo(Run(ALGORITHMS["dfs"], maze).work()), []
    while not cursor.at_end:
        places.append((cursor.place, cursor.look))
        cursor.forward("look")
    assert [look for _, look in places if look] == all_looks(cursor.runs[0])
    for place in reversed(places):
        cursor.back("look")
        assert (cursor.place, cursor.look) == place


@pytest.mark.sampled
@pytest.mark.parametrize("name", ALGORITHMS)
@given(mazes(most=4), st.sampled_from(["take", "add"]), st.sampled_from(["cell", "milestone"]))
def test_every_long_press_has_words_in_both_languages(name, maze, goal_test, stride):
    maze = maze.under(replace(maze.rules, goal_test=goal_test, weight=2))
    cursor = Solo(Run(ALGORITHMS[name], maze, 80).work())
    scene = Scene("", Layout.of(maze), cursor)
    while not cursor.at_end:
        cursor.forward(stride)
        for language, stop in ("zh", "。"), ("en", "."):
            use_language(language)
            words = scene.sentence(scene.panes[0])
            assert words.endswith(stop) and "None" not in words and " 0 cells" not in words
