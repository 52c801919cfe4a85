import re
from collections import defaultdict
from itertools import count, pairwise
from math import hypot, inf, sqrt
from pathlib import Path

import networkx as nx
import pytest
from pypdf import PdfReader

from solvers import ALGORITHMS, Maze, Plan, Rules
from tests.mazes import POJ_TEXT, as_graph
from visualizer.cli import main


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def mazewalk(words):
    return main(words.split())


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("worksheet maze.pdf -o maze.pdf", "the maze itself"),
        ("worksheet -o a.doc", ".pdf"),
        ("worksheet -o a.pdf --count 9999", "at most"),
        ("worksheet large -o a.pdf", "by hand"),
        ("worksheet -o a.pdf -a bfs -a mark-late", "mark-late is a mistake"),
        ("worksheet -o a.pdf --diagonal", "needs a MAZE or -a"),
        ("worksheet swamp -o a.pdf -a backtracking", "Backtracking would list more than 120"),
        ("worksheet labyrinth -o a.pdf -a iddfs", "deepening would list more than 120"),
    ],
)
def test_refusals_leave_no_file(words, complaint, capsys):
    Path("maze.pdf").write_text(POJ_TEXT)
    assert mazewalk(words) == 2 and complaint in capsys.readouterr().err
    assert [path.read_text() for path in Path().iterdir()] == [POJ_TEXT]


def boxes_of(page):
    """(left, top, width, height, is dark) in points, for each filled box."""
    box = rb"q (\S+) 0 0 \S+ (\S+) (\S+) cm 1 0 0 1 (\S+) (\S+) cm (\S+) \S+ \S+ rg ([^Q]*)Q"
    found = []
    for *numbers, path in re.findall(box, page.get_contents().get_data()):
        scale, left, top, x, y, red = map(float, numbers)
        corners = [float(number) * scale for number in re.findall(rb"[\d.]+", path)]
        size = max(corners[::2]), max(corners[1::2])
        found.append((left + x * scale, top - y * scale, *size, red < 0.5))
    return found


def cells_of(page, rows, cols):
    """(left, top, side, is dark), row by row. The lines of the grid say where the maze is."""
    boxes = boxes_of(page)
    left, _, width, _, _ = next(box for box in boxes if box[3] < 2)
    top, side = next(box[1] for box in boxes if box[2] < 2), width / cols
    walls = [box[:4] for box in boxes if box[4] and min(box[2:4]) > 0.9 * side]

    def is_dark(x, y):
        return any(0 < x - a < wide and 0 < b - y < high for a, b, wide, high in walls)

    corners = [(left + col * side, top - row * side) for row in range(rows) for col in range(cols)]
    return [(x, y, side, is_dark(x + side / 2, y - side / 2)) for x, y in corners]


def written_in_cells(page, rows, cols):
    cells, written = cells_of(page, rows, cols), defaultdict(str)

    def note(text, _, matrix, *font):
        for at, (left, top, side, _) in enumerate(cells):
            if text.strip() and 0 < matrix[4] + 2 - left < side and 0 < top - matrix[5] < side:
                written[divmod(at, cols)] += text.strip()

    page.extract_text(visitor_text=note)
    return written


def printed_maze(page, rows=6, cols=6, **rules):
    """The maze as a student sees it: squares, of which the dark ones are walls."""
    walls = bytes(dark for *_, dark in cells_of(page, rows, cols))
    written = written_in_cells(page, rows, cols)
    costs = [int(written[divmod(at, cols)].strip("SG") or 1) for at in range(rows * cols)]
    plan = Plan(rows, cols, walls, None, tuple(costs))
    return Maze(plan, (0, 0), [(rows - 1, cols - 1)], Rules(**rules))


def test_worksheets_differ_and_their_keys_are_right():
    mazewalk("worksheet -o a.pdf --count 6 --seed 7 --paper letter")
    pages = PdfReader("a.pdf").pages
    assert pages[0].mediabox.width == 612 and not any(page.images for page in pages)
    assert "down, up, right, left" in " ".join(pages[0].extract_text().split())
    mazes = [printed_maze(page) for page in pages[:6]]
    keys = re.split(r"Key \d+", " ".join(page.extract_text() for page in pages[6:]))[1:]
    assert len({maze.plan.walls for maze in mazes}) == len(keys) == 6
    for maze, key in zip(mazes, keys, strict=True):
        parts = re.split(r"\d\. [A-Z]", key)[1:]
        bfs, dfs, queue, path = (
            [(int(r), int(c)) for r, c in re.findall(r"\((\d),(\d)\)", p)] for p in parts
        )
        graph = nx.DiGraph((cell, near) for cell in as_graph(maze) for near in maze.neighbors(cell))
        edges, taken = list(nx.bfs_edges(graph, maze.start)), int(re.search(r"after (\d+)", key)[1])
        assert (
            bfs == [maze.start, *(cell for _, cell in edges)][: len(bfs)] and bfs[-1] == maze.goal
        )
        assert (
            dfs == list(nx.dfs_preorder_nodes(graph, maze.start))[: len(dfs)]
            and dfs[-1] == maze.goal
        )
        assert queue == [
            cell for parent, cell in edges if parent in bfs[:taken] and cell not in bfs[:taken]
        ]
        assert (
            nx.is_path(graph, path)
            and len(path) == nx.shortest_path_length(graph, maze.start, maze.goal) + 1
        )


def test_the_same_seed_gives_the_same_worksheet_in_chinese_too():
    texts = []
    for _ in range(2):
        mazewalk("worksheet -o a.pdf --count 2 --seed 1 --lang zh")
        texts.append([page.extract_text() for page in PdfReader("a.pdf").pages])
    assert texts[0] == texts[1] and "广度优先搜索" in texts[0][0]


def test_a_worksheet_on_a_given_maze():
    mazewalk("worksheet no-path -o a.pdf --count 2")
    assert ["There is no path" in page.extract_text() for page in PdfReader("a.pdf").pages] == [
        False,
        False,
        True,
    ]


def test_a_worksheet_prints_each_cost_in_its_cell():
    Path("m.csv").write_text("S,1,W,7\n25,1,999999,G3\n")
    mazewalk("worksheet m.csv -o a.pdf")
    for page in PdfReader("a.pdf").pages:
        written = written_in_cells(page, 2, 4)
        assert written == {(0, 0): "S", (0, 3): "7", (1, 0): "25", (1, 2): "999999", (1, 3): "3G"}


@pytest.mark.parametrize(("maze", "has_costs"), [("swamp", True), ("poj3984", False)])
def test_a_worksheet_speaks_of_costs_only_if_there_are_some(maze, has_costs):
    mazewalk(f"worksheet {maze} -o a.pdf")
    words = " ".join(" ".join(page.extract_text() for page in PdfReader("a.pdf").pages).split())
    assert ("BFS and DFS ignore costs" in words) == has_costs
    assert "fewest moves" in words and "4. BFS path, 8 moves" in words


def test_the_swamp_sheet_and_its_key_take_a_page_each():
    mazewalk("worksheet swamp -o a.pdf")
    assert len(PdfReader("a.pdf").pages) == 2


RIGHT = [name for name, algorithm in ALGORITHMS.items() if not algorithm.is_mistake]
REPEATING = {"backtracking", "branch-and-bound", "iddfs"}


def printed(words):
    """The sheets' pages, and the words of each key."""
    assert mazewalk(f"worksheet -o a.pdf {words}") == 0
    pages = list(PdfReader("a.pdf").pages)
    first = next(at for at, page in enumerate(pages) if re.match("Answer|参考", words_of(page)))
    return pages[:first], re.split(r"Key \d+", words_of(*pages[first:]))[1:]


def words_of(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def cells_in(text):
    return [(int(row), int(col)) for row, col in re.findall(r"\((\d+),(\d+)\)", text)]


def moves_from(maze):
    """For each cell, its neighbors in the stated order, with the cost of the move."""
    ways = [{"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}[w] for w in maze.rules.order]
    ways += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    graph = as_graph(maze)
    return {
        (r, c): {
            near: graph[r, c][near]["weight"]
            for near in [(r + down, c + right) for down, right in ways]
            if near in graph[r, c]
        }
        for r, c in graph
    }


def by_taking(name, maze):
    """The cells taken with their figures, the frontier after each, and the path."""
    rules, moves = maze.rules, moves_from(maze)

    def h(cell):
        near, far = sorted(abs(a - b) for a, b in zip(cell, maze.goal, strict=True))
        octile = far + (sqrt(2) - 1) * near
        return {"manhattan": near + far, "euclidean": hypot(near, far), "octile": octile}[
            rules.distance
        ]

    def figures(cell):
        f = g[cell] + rules.weight * h(cell)
        return {"dijkstra": [g[cell]], "greedy": [h(cell)], "astar": [g[cell], h(cell), f]}.get(
            name, []
        )

    def rank(cell):
        age, guided = waiting.index(cell), name in ("astar", "greedy")
        newest = name == "stack-dfs" or (guided and rules.ties == "newest")
        first = [*figures(cell)[-1:], h(cell) * (guided and rules.ties == "nearest")]
        return [round(figure, 6) for figure in first], -age if newest else age

    waiting, g, paths = [maze.start], {maze.start: 0}, {maze.start: [maze.start]}
    taken, frontiers = [], []
    while True:
        waiting.remove(cell := min(waiting, key=rank))
        taken.append((cell, figures(cell)))
        if cell == maze.goal:
            return taken, frontiers, paths[cell]
        for near, cost in moves[cell].items():
            cheaper = name in ("dijkstra", "astar") and g[cell] + cost < g.get(near, inf) - 1e-6
            if near not in g or cheaper:
                g[near], paths[near] = g[cell] + cost, [*paths[cell], near]
                waiting = [*(other for other in waiting if other != near), near]
                if near == maze.goal and rules.goal_test == "add":
                    return taken, frontiers, paths[near]
        frontiers.append(waiting.copy() if name == "stack-dfs" else sorted(waiting, key=rank))


def by_calls(name, maze):
    moves, entered, best = moves_from(maze), [], []

    def visit(path, depths, limit):
        entered.append(cell := path[-1])
        depths[cell] = len(path)
        if cell == maze.goal:
            best[:] = min(best or path, path, key=len)
            return
        for near in moves[cell] if len(path) <= limit else []:
            stop, enter = {
                "dfs": (best, near not in depths),
                "iddfs": (best, len(path) + 1 < depths.get(near, inf)),
                "backtracking": (False, near not in path),
                "branch-and-bound": (
                    best and len(path) >= len(best) - 1,
                    len(path) + 1 < depths.get(near, inf),
                ),
            }[name]
            if enter and not stop:
                visit([*path, near], depths, limit)

    for limit in count() if name == "iddfs" else [inf]:
        visit([maze.start], {}, limit)
        if best:
            break
    return entered, best


def from_both_ends(maze):
    moves, taken = moves_from(maze), []
    ours, theirs = ({end: [end]} for end in (maze.start, maze.goal))
    while True:
        for cell in [cell for cell in ours if cell not in taken]:
            taken.append(cell)
            for near in moves[cell]:
                if near in theirs:
                    path = ours[cell] + theirs[near][::-1]
                    return taken, path if path[0] == maze.start else path[::-1]
                ours.setdefault(near, [*ours[cell], near])
        ours, theirs = theirs, ours


def check_key(name, maze, key):
    first, *middle, last = re.split(r" \d\. (?=[A-Z])", key)[1:]
    if name in {"dfs", *REPEATING}:
        order, path = by_calls(name, maze)
    elif name == "bidirectional":
        order, path = from_both_ends(maze)
    else:
        taken, frontiers, path = by_taking(name, maze)
        order = [cell for cell, _ in taken]
        assert cells_in(middle[0]) == frontiers[int(re.search(r"after (\d+)", key)[1]) - 1]
        for at, figure in enumerate({"dijkstra": "g", "greedy": "h", "astar": "ghf"}.get(name, "")):
            row = "".join(re.findall(rf" {figure}((?: [\d.]+)+)", first)).split()
            assert list(map(float, row)) == [round(figures[at], 2) for _, figures in taken]
    assert (cells_in(first), cells_in(last)) == (order, path)
    assert f"{len(path) - 1} moves" in last
    if name in ("dijkstra", "astar"):
        cost = sum(moves_from(maze)[a][b] for a, b in pairwise(path))
        assert float(re.search(r"cost ([\d.]+)", last)[1]) == round(cost, 2)
    return order


@pytest.mark.sampled
@pytest.mark.parametrize("name", RIGHT)
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"order": "LURD", "goal_test": "add", "ties": "newest"},
        {"diagonal": True, "heuristic": "euclidean", "weight": 2.5, "ties": "oldest"},
    ],
)
def test_the_key_is_right_for_the_printed_maze(name, rules):
    options = " ".join(f"--{key.replace('_', '-')} {value}" for key, value in rules.items())
    sheets, keys = printed(f"-a {name} --count 3 --seed 4 {options.replace(' True', '')}")
    size, most = ((4, 5), 72) if name in REPEATING else ((6, 6), 26)
    mazes = [printed_maze(sheet, *size, **rules) for sheet in sheets]
    assert len({maze.plan for maze in mazes}) == 3
    for maze, key in zip(mazes, keys, strict=True):
        assert len(check_key(name, maze, key)) <= most
        assert (max(maze.plan.costs) > 1) == (name in ("dijkstra", "astar"))


def test_a_reopened_cell_is_listed_again():
    (sheet,), (key,) = printed("-a astar --weight 2 --seed 4")
    order = check_key("astar", printed_maze(sheet, weight=2), key)
    assert len(set(order)) < len(order)


@pytest.mark.slow
def test_the_largest_maze_has_its_whole_key():
    Path("m.txt").write_text("S" + ("." * 40 + "\n.") * 40 + "." * 39 + "G\n")
    listed = cells_in(printed("m.txt")[1][0].split("2. DFS")[0])
    assert len(listed) == len(set(listed)) == 41 * 41


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        (
            "-a astar",
            ["f = g + h,", "h = dx + dy", "least h, and then", "not added again"],
            "exact",
        ),
        ("-a astar --weight 1.5", ["g + 1.5 × h", "is listed again"], "not added again"),
        ("-a astar --diagonal", ["√2 times", "max(dx, dy)", "exact values"], "listed again"),
        ("-a ucs --ties newest --goal-test add", ["added first", "as soon as G is added"], "h ="),
        ("-a greedy --ties newest --heuristic zero", ["added last", "h = 0"], "smaller g"),
        ("-a ucs -a dfs", ["DFS ignores costs", "never unmarks"], "BFS"),
        ("-a iddfs", ["limits 0, 1, 2", "only at a smaller depth"], "cost"),
    ],
)
def test_a_sheet_states_the_rules_that_apply(options, said, unsaid):
    words = words_of(*printed(f"--seed 1 {options}")[0])
    assert [phrase for phrase in said if phrase not in words] == [] and unsaid not in words


def test_a_table_is_in_the_notation_given():
    Path("m.csv").write_text("S,3\n1,G\n")
    key = printed("m.csv -a astar --cells letters")[1][0]
    assert "cell A C D g 0 1 2 h 2 1 0 f 2 2 2" in key and "cost 2: A C D" in key


def test_the_searches_differ_on_every_sheet(capsys):
    sheets, _ = printed("-a astar -a greedy --count 8 --seed 2")
    assert len(sheets) == 8
    for sheet in sheets:
        maze = printed_maze(sheet)
        best, greedy = (by_taking(name, maze)[2] for name in ("astar", "greedy"))
        assert maze.cost(best) < maze.cost(greedy)
    assert "same order" not in capsys.readouterr().err


@pytest.mark.parametrize("options", ["-a bfs -a bfs-paths", "-a ucs -a astar --heuristic zero"])
def test_searches_that_cannot_differ_are_named(options, capsys):
    assert len(printed(f"{options} --count 3 --seed 1")[1]) == 3
    assert "same order on 3 of 3 sheets" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["bfs", "astar", "iddfs"])
def test_the_room_does_not_depend_on_the_answer(name):
    def lines(goal):
        sheets, _ = printed(f"poj3984 -a {name} --goal {goal}")
        return [sheet.get_contents().get_data().count(b" l S") for sheet in sheets]

    assert lines("1,0") == lines("4,4") != [0]


@pytest.mark.sampled
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("words", ["room.txt", "-a ucs -a astar", "-a dfs -a iddfs -a bfs"])
def test_a_sheet_fits_its_page(words, lang, paper):
    Path("room.txt").write_text("S.........\n" + "..........\n" * 8 + "........#G\n")
    assert len(printed(f"{words} --seed 1 --lang {lang} --paper {paper}")[0]) == 1


def test_a_long_sheet_breaks_between_questions():
    sheets, _ = printed("--seed 1 " + " ".join(f"-a {name}" for name in RIGHT))
    assert len(sheets) > 2
    for sheet in sheets[1:]:
        assert re.match(r"Sheet 1, continued \d+\. ", words_of(sheet))
        content = sheet.get_contents().get_data()
        assert content[: content.index(b" l S")].count(b" Td") > 1, "a line before any question"
