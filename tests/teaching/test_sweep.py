"""Every step on seeded mazes, against searches written here from the textbook."""

import random
from itertools import pairwise, zip_longest

import pytest

from tests.teaching.screen import ARROWS, Screen

MOVES = {"D": (1, 0), "U": (-1, 0), "R": (0, 1), "L": (0, -1)}
WAYS = {(1, 0): "down", (-1, 0): "up", (0, 1): "right", (0, -1): "left"}
SEEDS = range(8)

# The lit line and the sentence on taking a cell, and then on adding one.
WORDS = {
    "bfs": (
        "cell = take from the front",
        "Take {cell} from the front of the queue, and look at its neighbors.",
        "add next to the back",
        "{cell} is new. Mark it, note its parent {parent}, and add it to the back of the queue.",
    ),
    "stack-dfs": (
        "cell = take from the top",
        "Take {cell}, the newest, from the top of the stack.",
        "put next on top",
        "{cell} is new. Mark it, note its parent {parent}, and put it on the stack.",
    ),
    "dijkstra": (
        "cell = take the least g",
        "Take {cell}: at a cost of {g} it is the cheapest in the heap.",
        "if next is new: add to heap",
        "{cell} is new. Through {parent} it costs {g}. Add it to the heap.",
    ),
    "greedy": (
        "cell = take the least h",
        "Take {cell}: with h = {h} it looks nearest to the goal.",
        "add next to the heap",
        "{cell} is new. Add it to the heap with h = {h}.",
    ),
    "astar": (
        "cell = take the least g + h",
        "Take {cell}: its g + h = {g} + {h} = {f} is the least in the heap.",
        "if next is new: add to heap",
        "{cell} is new. Add it to the heap with g + h = {g} + {h} = {f}.",
    ),
}
NUMERALS = {"dijkstra": "{g}", "greedy": "{h}", "astar": "{g}+{h}={f}"}
HEAP_NOTES = {"dijkstra": "g = {g}", "greedy": "h = {h}", "astar": "{g} + {h} = {f}"}


class Maze:
    def __init__(self, seed, priced):
        chance = random.Random(seed)
        self.rows, self.cols = chance.choice([(3, 4), (4, 3), (3, 5)])
        cells = [(row, col) for row in range(self.rows) for col in range(self.cols)]
        self.start = chance.choice(cells)
        self.goal = chance.choice([cell for cell in cells if distance(cell, self.start) > 2])
        others = [cell for cell in cells if cell not in (self.start, self.goal)]
        self.costs = {self.start: 1, self.goal: 1}
        for cell in chance.sample(others, len(others) - 2):
            self.costs[cell] = chance.choice([1, 1, 2, 3]) if priced else 1
        self.order = "".join(chance.sample("DURL", 4))
        self.priced = priced

    def open(self, algorithm):
        if self.priced:
            between, wall, symbols = ",", "W", {cell: str(n) for cell, n in self.costs.items()}
        else:
            between, wall, symbols = "", "#", dict.fromkeys(self.costs, ".")
        symbols |= {self.start: "S", self.goal: "G"}
        lines = [
            between.join(symbols.get((row, col), wall) for col in range(self.cols))
            for row in range(self.rows)
        ]
        return Screen("\n".join(lines), "-a", algorithm, "--order", self.order)

    def neighbors(self, cell):
        around = [(cell[0] + MOVES[way][0], cell[1] + MOVES[way][1]) for way in self.order]
        return [near for near in around if near in self.costs]


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def move(source, target):
    return target[0] - source[0], target[1] - source[1]


def arrows(parents):
    return {cell: ARROWS[move(cell, parent)] for cell, parent in parents.items()}


def check_printed_path(screen, path):
    columns = zip_longest(*screen.press("end").entries())
    assert [text for column in columns for text in column if text] == list(map(str, path))
    assert screen.panel()[-1] == [f"{len(path)} cells · {len(path) - 1} moves"]


@pytest.mark.sampled
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("algorithm", WORDS)
def test_searches_with_a_frontier(algorithm, seed):
    maze = Maze(seed, priced=algorithm in HEAP_NOTES)
    screen = maze.open(algorithm)
    take_line, take_words, add_line, add_words = WORDS[algorithm]
    waiting, g, parents = [maze.start], {maze.start: 0}, {}

    def facts(cell):
        h = distance(cell, maze.goal)
        return {"cell": cell, "parent": parents.get(cell), "g": g[cell], "h": h, "f": g[cell] + h}

    def in_turn():
        """`waiting` is oldest first, and sorting is stable."""
        if algorithm == "stack-dfs":
            return waiting[::-1]
        rank = {"bfs": "", "dijkstra": "g", "greedy": "h", "astar": "fh"}[algorithm]
        return sorted(waiting, key=lambda cell: [facts(cell)[name] for name in rank])

    def check_next_step(line, sentence):
        screen.step()
        assert (screen.lit(), screen.sentence()) == (line, sentence)
        numeral = NUMERALS.get(algorithm, "{g}")
        numerals = {each: numeral.format(**facts(each)) for each in g}
        # A sum is written out only where it still decides something.
        done = [each for each in g if each not in (*waiting, cell)]
        assert screen.numerals() == numerals | {at: numerals[at].split("=")[-1] for at in done}
        assert screen.arrows() == arrows(parents)
        assert screen.panel()[-1] == [f"{len(g)} marked · {len(waiting)} waiting"]
        texts = [text for row in screen.entries() for text in row]
        assert [text for text in texts if text[0] == "("] == [str(cell) for cell in in_turn()]
        if algorithm != "stack-dfs":
            note = HEAP_NOTES.get(algorithm, "layer {g}")
            notes = [text for text in texts if "=" in text or "layer" in text]
            each = [note.format(**facts(cell)) for cell in in_turn()]
            assert [note.partition(" · ")[0] for note in notes] == each

    while waiting:
        cell = in_turn()[0]
        waiting.remove(cell)
        if cell == maze.goal:
            words = f"{cell} is the goal. Now follow the parents back."
            check_next_step("if cell is goal: trace back", words)
            path = [cell]
            while path[0] in parents:
                path.insert(0, parents[path[0]])
            check_printed_path(screen, path)
            return
        check_next_step(take_line, take_words.format(**facts(cell)))
        for near in maze.neighbors(cell):
            old, new = g.get(near), g[cell] + maze.costs[near]
            if old is None:
                g[near], parents[near] = new, cell
                waiting.append(near)
                check_next_step(add_line, add_words.format(**facts(near)))
            elif new < old and algorithm in ("dijkstra", "astar"):
                g[near], parents[near] = new, cell
                waiting.remove(near)
                waiting.append(near)
                words = f"{near} is cheaper through {cell}: {new}, not {old}. It gets a new parent."
                check_next_step("if new < g[next]: re-parent", words)
    assert screen.step().sentence().startswith("There is no path")


@pytest.mark.parametrize("seed", SEEDS)
def test_recursive_dfs(seed):
    maze = Maze(seed, priced=False)
    screen = maze.open("dfs").press(*"kkk")  # Without the pseudocode, the whole stack fits.
    marked, backed_out, sentences = {maze.start}, {}, []

    def check_next_step(path, sentence, top_note=()):
        sentences.append(sentence)
        assert screen.step().sentence() == sentence
        assert screen.count() == f"Step {len(sentences)} · depth {len(path) - 1}"
        depths = {cell: str(depth) for depth, cell in enumerate(path)}
        assert screen.numerals() == depths | dict.fromkeys(backed_out, "×")
        assert screen.arrows() == arrows(backed_out)
        calls = [[f"dfs{a}", f"went {WAYS[move(a, b)]}"] for a, b in pairwise(path)]
        assert screen.entries() == [[f"dfs{path[-1]}", *top_note], *reversed(calls)]
        assert screen.panel()[-1] == [f"{len(marked)} marked · {len(path)} on the stack"]

    def dfs(path):
        cell = path[-1]
        for near in maze.neighbors(cell):
            if near in marked:
                continue
            marked.add(near)
            way, longer = WAYS[move(cell, near)], [*path, near]
            if near == maze.goal:
                check_next_step(longer, f"Go {way} to {near}. It is the goal.")
                return longer
            check_next_step(longer, f"{near} is new. Go {way}, one call deeper.")
            if found := dfs(longer):
                return found
            backed_out[near] = cell
            words = f"{near} has no new neighbor. Back up to {cell}."
            check_next_step(path, words, [f"back from {near}"])
        return None

    if path := dfs([maze.start]):
        check_printed_path(screen, path)
    else:
        assert screen.press("end").sentence().startswith("There is no path")
