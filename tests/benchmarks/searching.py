"""From rows to path with every step recorded, against the other pure-Python libraries."""

import gc
import tracemalloc
from collections import deque
from math import inf
from time import perf_counter

from solvers import ALGORITHMS, Maze
from tests.benchmarks import peers
from tests.benchmarks.grids import KINDS, grid, public_maps
from tests.benchmarks.timing import header, ms, race, row, times

NAMES = ("bfs", "dfs", "dijkstra", "astar", "bidirectional")


def ours(name, rows, start, goal):
    maze = Maze.from_rows(rows, start, goal)
    return lambda: deque(ALGORITHMS[name].run(maze), maxlen=1)[0].path


def compare(name, maze):
    """Our time, and how many times faster than the faster peer: in all, and in the search."""
    problem, cells = (name, maze.grid, maze.start, maze.goal), maze.rows * maze.cols
    makers = [ours, peers.networkx_search]
    if name in peers.FINDERS:
        makers.append(peers.pathfinding_search)
    whole, alone, lengths = [inf] * len(makers), [inf] * len(makers), set()
    for _ in range(1 if cells > 200_000 else 5 if cells > 100 else 300):
        for at, make in enumerate(makers):
            if cells > 100:
                gc.collect()
            began = perf_counter()
            search = make(*problem)
            built = perf_counter()
            lengths.add(len(search()))
            done = perf_counter()
            whole[at], alone[at] = min(whole[at], done - began), min(alone[at], done - built)
            del search
    assert name in ("dfs", "bidirectional") or len(lengths) == 1, "the libraries disagree"
    return whole[0], min(whole[1:]) / whole[0], min(alone[1:]) / alone[0]


def main(sizes=(5, 101, 1001, 2001), public=True):
    header(
        "Rows to path: times faster than the faster peer (search alone)",
        "Maze",
        *NAMES,
        "Our bfs",
        "scipy",
    )
    for size in sizes:
        for kind in KINDS:
            report(f"{kind} {size}x{size}", grid(kind, size))
    for name, maze in public_maps() if public else ():
        report(name, maze)


def report(title, maze):
    results = [compare(name, maze) for name in NAMES]
    problem = "bfs", maze.grid, maze.start, maze.goal
    (compiled,) = race(lambda: peers.scipy_search(*problem)(), seconds=0.05)
    ratios = [f"{times(whole)} ({times(alone)})" for _, whole, alone in results]
    row(title, *ratios, ms(results[0][0]), ms(compiled))


def peak(job):
    tracemalloc.start()
    job()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most / 1e6


def memory():
    header("Peak memory on an open 1001x1001", "Search", "Ours", "Leaner peer", "Share")
    maze = grid("open", 1001)
    for name in NAMES:
        problem = name, maze.grid, maze.start, maze.goal
        makers = [ours, peers.networkx_search] + [peers.pathfinding_search] * (
            name in peers.FINDERS
        )
        mine, *theirs = (
            peak(lambda make=make, problem=problem: make(*problem)()) for make in makers
        )
        row(name, f"{mine:.0f} MB", f"{min(theirs):.0f} MB", f"{mine / min(theirs):.0%}")
    header(
        "The index that looking at steps needs",
        "Search",
        "Recording",
        "With the index",
        "Peak memory",
    )
    for name in ("bfs", "dfs", "dijkstra"):

        def record(name=name):
            return deque(ALGORITHMS[name].run(maze), maxlen=1)[0]

        bare, indexed = race(record, lambda: record().current, rounds=1)
        row(name, ms(bare), ms(indexed), f"{peak(lambda: record().current):.0f} MB")
