"""Searches traced step by step from their rules, and written down as literals.

Neighbors are tried down, up, right, left. A step is one take, add, call or return.
"""

import pytest

from tests.teaching.screen import Screen, grid

# BFS takes (0,0) at step 1, (1,0) at 4, (0,1) at 6, (2,0) at 8, (0,2) at 10, (2,1) at 12,
# (1,2) at 14, (2,2) at 16, (1,3) at 18 and the goal at 19. It traces back from 20 to 25.
FORK = """\
S..#
.#..
...G
"""
# DFS goes down to (2,0), backs up at steps 3 and 4, and enters the goal at step 9.
HOOK = """\
S...
.#.#
.#.G
"""
# FORK with costs. A* goes down the left and along the bottom, and adds the goal at step 12.
MUD = """\
S,5,,W
,W,,
,3,,G
"""
# A* reaches (1,1) through the dear (0,1) at step 5, and more cheaply through (1,0) at step 7.
DETOUR = """\
S,2,W,G
1,1,1,1
"""
ROOM = """\
S..#
....
#..G
"""
# Four paths, found with 4, 4, 4 and 2 moves.
LOOPS = """\
S.G#
....
"""
# The start's three neighbors tie in g, and two of them in h.
TIES = """\
.S..#
.....
#..G.
"""


def at(step, algorithm, maze, *arguments):
    screen = Screen(maze, "-a", algorithm, *arguments)
    if len(screen.drawn.mazes) > 1:  # A mistake opens beside its right version.
        screen.press("c")
    return screen.step(step)


@pytest.mark.parametrize(
    ("algorithm", "maze", "step", "numerals"),
    [
        ("bfs", FORK, 0, "0"),
        ("bfs", FORK, 17, "0 1 2 # \n 1 # 3 4 \n 2 3 4 5"),
        ("bfs", FORK, 26, "0 1 2 # \n 1 # 3 4 \n 2 3 4 5"),
        ("bfs-paths", FORK, 9, "0 1 2 # \n 1 # . . \n 2 3 . ."),
        ("stack-dfs", FORK, 10, "0 1 2 # \n 1 # 3 4 \n . . 4 ."),
        ("bidirectional", FORK, 15, "0 1 2 # \n 1 # 2 1 \n 2 2 1 0"),
        ("bidirectional", FORK, 18, "0 1 2 # \n 1 # 2 1 \n 2 2 1 0"),
        ("dfs", HOOK, 3, "0 . . . \n 1 # . # \n × # . ."),
        ("dfs", HOOK, 10, "0 1 2 . \n × # 3 # \n × # 4 5"),
        ("backtracking", HOOK, 5, "0 1"),
        ("iddfs", HOOK, 7, "0 . . . \n 1 # . #"),
        ("mark-late", ROOM, 7, "0 1 . # \n 1 ×2 . ."),
        ("dijkstra", MUD, 7, "0 5 . # \n 1 # . . \n 2 5 . ."),
        ("greedy", MUD, 7, "5 4 . # \n 4 # . . \n 3 2 . ."),
        ("astar", MUD, 12, "5 5+4=9 . # \n 5 # 7+2=9 . \n 5 7 6+1=7 7+0=7"),
        ("astar", DETOUR, 6, "3 4 # . \n 1+4=5 3+3=6 . ."),
        ("astar", DETOUR, 7, "3 4 # . \n 1+4=5 2+3=5 . ."),
    ],
)
def test_numerals(algorithm, maze, step, numerals):
    assert at(step, algorithm, maze).numerals() == grid(numerals)


def test_a_cost_is_written_until_it_has_gone_into_a_sum():
    assert at(0, "astar", MUD).corners() == {(0, 0): "S", (0, 1): "5", (2, 1): "3"}
    assert at(12, "astar", MUD).corners() == {(0, 0): "S", (2, 3): "G"}
    assert at(7, "greedy", MUD).corners() == {(0, 0): "S", (0, 1): "5", (2, 1): "3"}


@pytest.mark.parametrize(
    ("algorithm", "meaning"),
    [
        ("bfs", "moves from the start"),
        ("dfs", "depth of the call"),
        ("bidirectional", "moves from that side's end"),
        ("dijkstra", "g, the cost from the start"),
        ("greedy", "h, the estimate to the goal"),
        ("astar", "cost so far g + estimate h = f"),
    ],
)
def test_the_legend_explains_numerals_and_order(algorithm, meaning):
    legend = at(0, algorithm, FORK, "--order", "LDRU").legend()
    assert {f"Numbers: {meaning}", "Order: ← ↓ → ↑"} <= set(legend)


@pytest.mark.parametrize(
    ("algorithm", "maze", "step", "arrows"),
    [
        ("bfs", FORK, 17, ". ← ← # \n ↑ # ↑ ← \n ↑ ← ← ←"),
        ("bfs", FORK, 26, ". ← ← # \n . # ↑ ←"),  # The path covers its own arrows.
        ("bfs-paths", FORK, 17, "."),
        ("bidirectional", FORK, 15, ". ← ← # \n ↑ # → ↓ \n ↑ → → ."),
        ("dfs", HOOK, 6, ". . . . \n ↑ # . # \n ↑ # . ."),
        ("astar", DETOUR, 6, ". ← # . \n ↑ ↑ . ."),
        ("astar", DETOUR, 7, ". ← # . \n ↑ ← . ."),
        ("reversed-parent", FORK, 2, "↓"),
        ("reversed-parent", FORK, 5, "→ . . # \n ↓ # . ."),
    ],
)
def test_arrows(algorithm, maze, step, arrows):
    assert at(step, algorithm, maze).arrows() == grid(arrows)


def test_a_diagonal_move():
    screen = at(4, "astar", ROOM, "--diagonal")
    assert screen.arrows() == grid(". ← \n ↑ ↖")
    assert screen.numerals() == grid("0+3.8=3.8 1+2.8=3.8 \n 1+3.4=4.4 1.4+2.4=3.8")
    assert [cell for cell, _ in screen.entries()] == ["(1, 1)", "(0, 1)", "(1, 0)"]


@pytest.mark.parametrize(
    ("maze", "rows", "cols"),
    [(FORK, "012", "0123"), (LOOPS, "01", "0123"), ("S.#\n...\n#..\n...\n.#G", "01234", "012")],
)
def test_rulers(maze, rows, cols):
    screen = Screen(maze)
    assert screen.rulers() == (list(rows), list(cols))
    screen.press("c")
    assert screen.rulers(0) == screen.rulers(1) == (list(rows), list(cols))


PANELS = {
    ("bfs", FORK, 1): """
        Queue | first in, first out
        empty
        1 marked · 0 waiting""",
    ("bfs", FORK, 5): """
        Queue | first in, first out
        (0, 1) | layer 1 · front
        (2, 0) | layer 2 · back
        4 marked · 2 waiting""",
    ("bfs", FORK, 22): """
        Way back | goal first ↓
        (2, 3)
        (2, 2)
        (2, 1)
        3 cells · 2 moves""",
    ("bfs", FORK, 26): """
        Printed path | start first ↓
        (0, 0) | (2, 1)
        (1, 0) | (2, 2)
        (2, 0) | (2, 3)
        6 cells · 5 moves""",
    ("dfs", HOOK, 3): """
        Call stack | last in, first out
        dfs(1, 0) | back from (2, 0)
        dfs(0, 0) | went down
        3 marked · 2 on the stack""",
    ("dfs", HOOK, 7): """
        Call stack | last in, first out
        dfs(1, 2)
        dfs(0, 2) | went down
        dfs(0, 1) | went right
        dfs(0, 0) | went right
        6 marked · 4 on the stack""",
    ("backtracking", LOOPS, 17): """
        Call stack | last in, first out
        search(0, 1)
        search(0, 0) | went right
        2 paths tried · best so far: 4 moves""",
    ("stack-dfs", FORK, 5): """
        Stack | last in, first out
        (0, 2) | top
        (1, 0)
        4 marked · 2 waiting""",
    ("dijkstra", MUD, 7): """
        Heap | least g, then oldest
        (0, 1) | g = 5
        (2, 1) | g = 5
        5 marked · 2 waiting""",
    ("greedy", MUD, 5): """
        Heap | least h, then oldest
        (2, 0) | h = 3
        (0, 1) | h = 4
        4 marked · 2 waiting""",
    ("astar", MUD, 12): """
        Heap | least g + h, then h, then oldest
        (2, 3) | 7 + 0 = 7
        (1, 2) | 7 + 2 = 9
        (0, 1) | 5 + 4 = 9
        8 marked · 3 waiting""",
    ("astar", DETOUR, 7): """
        Heap | least g + h, then h, then oldest
        (1, 1) | 2 + 3 = 5
        4 marked · 1 waiting""",
    ("bidirectional", FORK, 9): """
        Two queues | front first
        From the start
        (0, 1) | (2, 0)
        From the goal
        (1, 3) | (2, 2)
        7 marked · 4 waiting""",
    # Paths of 1, 2, 2 and 3 cells have been made.
    ("bfs-paths", FORK, 5): """
        Queue of paths | front first
        (0, 1) | ←(0,0)
        (2, 0) | ←(1,0)←(0,0)
        8 cells copied, against 3 parents""",
    ("mark-late", ROOM, 7): """
        Queue | first in, first out
        front
        (1, 1) | (1, 1) | ← back
        layer 2
        3 marked · 2 waiting""",
    # Step 7 wrote (1, 0) to path[1], and step 10 writes over it.
    ("shared-array", FORK, 10): """
        Queue | first in, first out
        (2, 0) | (0, 2)
        path[ ], shared by all entries
        (0, 0) | (0, 1)
        5 marked · 2 waiting""",
}


@pytest.mark.parametrize(("algorithm", "maze", "step"), PANELS)
def test_panels(algorithm, maze, step):
    lines = PANELS[algorithm, maze, step].strip().splitlines()
    assert at(step, algorithm, maze).panel() == [line.strip().split(" | ") for line in lines]


# Under each step count: the lit line, then the sentence.
STORIES = {
    ("bfs", FORK): """
        Step 0 · layer 0
        queue = [start]; mark start
        Mark the start (0, 0) and put it in the queue.

        Step 6 · layer 1
        cell = take from the front
        Take (0, 1) from the front of the queue, and look at its neighbors.

        Step 11 · layer 2
        add next to the back
        (1, 2) is new. Mark it, note its parent (0, 2), and add it to the back of the queue.

        Step 19 · layer 5
        if cell is goal: trace back
        (2, 3) is the goal. Now follow the parents back.

        Step 22 · layer 3
        cell = parent[cell]
        The parent of (2, 2) is (2, 1). Add it to the list.

        Step 25 · layer 0
        cell = parent[cell]
        The parent of (1, 0) is the start. The list is complete, but goal first.

        Step 26
        flip the list
        Flip the list, and it is the path: 5 moves, and no route is shorter.""",
    ("bfs", "S.#.\n##.G"): """
        Step 4
        while queue is not empty:
        There is no path: nothing is left to try, and the goal was not reached.""",
    ("dfs", LOOPS): """
        Step 3 · depth 3
        dfs(next)
        (0, 1) is new. Go up, one call deeper.

        Step 4 · depth 4
        if cell is goal: done
        Go right to (0, 2). It is the goal.

        Step 5
        if cell is goal: done
        It found a path of 4 moves; the shortest is 2.""",
    ("backtracking", LOOPS): """
        Step 5 · depth 4
        keep path if shorter; return
        Path 1 has 4 moves, the best so far. Keep it.

        Step 7 · depth 2
        unmark cell
        (0, 1) has nothing left to try. Unmark it, so that other paths can use it, and back up.

        Step 10 · depth 4
        keep path if shorter; return
        Path 2 has 4 moves, no better than 4.

        Step 30 · depth 2
        keep path if shorter; return
        Path 4 has 2 moves, the best so far. Keep it.

        Step 34
        search(cell):
        Every path is tried: 4 paths in all. The shortest has 2 moves.""",
    ("branch-and-bound", LOOPS): """
        Step 10 · depth 3
        if depth + 1 >= best: return
        From (1, 2), at depth 3, no path can beat the best of 4. Cut this branch.

        Step 14 · depth 1
        search(next, depth + 1)
        (0, 1) was reached before, but now at a smaller depth, 1. Enter it again.""",
    ("iddfs", HOOK): """
        Step 4 · depth 0
        wipe marks; dfs(start, 0)
        Start again from (0, 0), with a depth limit of 1.

        Step 6 · depth 1
        if depth = limit: return
        (1, 0) is at the depth limit, 1. Go no deeper.""",
    ("bidirectional", FORK): """
        Step 17 · layer 2
        if the other side has next:
        (2, 1) belongs to the other side: the two searches have met.

        Step 18
        if the other side has next:
        The two halves join: 5 moves, and no route is shorter.""",
    ("astar", MUD): """
        Step 7
        if next is new: add to heap
        (2, 1) is new. Add it to the heap with g + h = 5 + 2 = 7.

        Step 10
        cell = take the least g + h
        Take (2, 2): its g + h = 6 + 1 = 7 is the least in the heap.

        Step 20
        flip the list
        The path costs 7 over 5 moves, and no route is cheaper.""",
    ("astar", DETOUR): """
        Step 7
        if new < g[next]: re-parent
        (1, 1) is cheaper through (1, 0): 2, not 3. It gets a new parent.""",
}


@pytest.mark.parametrize(("algorithm", "maze"), STORIES)
def test_count_lit_line_and_sentence(algorithm, maze):
    screen, now = at(0, algorithm, maze), 0
    for passage in STORIES[algorithm, maze].strip().split("\n\n"):
        expected = [line.strip() for line in passage.splitlines()]
        step = int(expected[0].split()[1])
        screen.step(step - now)
        now = step
        assert [screen.count(), screen.lit(), screen.sentence()] == expected


@pytest.mark.parametrize(
    ("algorithm", "order", "listed", "taken"),
    [
        ("dijkstra", "DURL", ["(1, 1)", "(0, 2)", "(0, 0)"], "(1, 1)"),
        ("dijkstra", "LRUD", ["(0, 0)", "(0, 2)", "(1, 1)"], "(0, 0)"),
        ("greedy", "DURL", ["(1, 1)", "(0, 2)", "(0, 0)"], "(1, 1)"),
        ("greedy", "LRUD", ["(0, 2)", "(1, 1)", "(0, 0)"], "(0, 2)"),
        ("astar", "DURL", ["(1, 1)", "(0, 2)", "(0, 0)"], "(1, 1)"),
        ("astar", "LRUD", ["(0, 2)", "(1, 1)", "(0, 0)"], "(0, 2)"),
    ],
)
def test_a_tie_goes_to_the_oldest(algorithm, order, listed, taken):
    screen = at(4, algorithm, TIES, "--order", order)
    assert [cell for cell, _ in screen.entries()] == listed
    assert screen.step().sentence().startswith(f"Take {taken}:")


def test_astar_prefers_the_smaller_estimate_to_the_older_cell():
    screen = at(5, "astar", FORK)
    assert screen.entries() == [["(2, 0)", "2 + 3 = 5"], ["(0, 1)", "1 + 4 = 5"]]
    assert screen.step().sentence().startswith("Take (2, 0):")


def test_the_tree_has_a_level_for_each_layer():
    screen = at(9, "bfs", FORK).press("t")
    assert screen.panel() == [
        ["Search tree", "6 nodes"],
        ["0,0"],
        ["1,0", "0,1"],
        ["2,0", "0,2"],
        ["2,1"],
    ]
    assert screen.tree_edges() == [
        ("0,0", "0,1"),
        ("0,0", "1,0"),
        ("0,1", "0,2"),
        ("1,0", "2,0"),
        ("2,0", "2,1"),
    ]


def test_a_cheaper_way_moves_a_node_of_the_tree():
    screen = at(6, "astar", DETOUR).press("t")
    assert screen.tree_edges() == [("0,0", "0,1"), ("0,0", "1,0"), ("0,1", "1,1")]
    assert screen.step().tree_edges() == [("0,0", "0,1"), ("0,0", "1,0"), ("1,0", "1,1")]


def test_a_comparison_expands_one_cell_on_each_side():
    screen = Screen(MUD, "--compare", "dijkstra,astar").step(4)
    assert screen.count() == "4 expanded"
    assert screen.sentence() == "Dijkstra is at (0, 1), 2 waiting. A* is at (2, 1), 2 waiting."
    assert screen.numerals(0) == grid("0 5 6 # \n 1 # . . \n 2 5 . .")
    assert screen.numerals(1) == grid("5 5+4=9 . # \n 5 # . . \n 5 5+2=7 6+1=7 .")
    figures = {"visited": "6", "expanded": "4", "frontier": "2"}
    assert screen.figures(0) == screen.figures(1) == figures


def test_the_figures_at_the_end_of_a_comparison():
    screen = Screen(MUD, "--compare", "astar,greedy", "--order", "RDLU").press("end")
    assert screen.count() == "End"
    assert screen.sentence() == "A* found the cheaper path: 7 against 9."
    heads = ["moves", "cost", "visited", "expanded", "largest frontier"]
    assert screen.figures(0) == dict(zip(heads, ["5", "7", "8", "6", "3"], strict=True))
    assert screen.figures(1) == dict(zip(heads, ["5", "9", "8", "6", "3"], strict=True))
    assert screen.side_sentence(0) == "The path costs 7 over 5 moves, and no route is cheaper."
