"""What a frame of the window costs at 1920x1080."""

import gc
import os
from pathlib import Path
from random import randrange
from statistics import median
from time import perf_counter

import psutil
import pygame

from tests.benchmarks.grids import grid
from tests.benchmarks.timing import header, ms, row
from tests.window.rig import Rig
from visualizer.mazes.generator import generate
from visualizer.mazes.layout import Layout
from visualizer.session.document import Document

SIZE = (1920, 1080)


def window(maze, *options):
    Path(os.environ["MAZEWALK_HOME"], "settings.json").unlink(missing_ok=True)
    rig = Rig(*options, size=SIZE)
    rig.workspace.take(Document("benchmark", Layout.of(maze)))
    for run in rig.cursor.runs:
        run.work()
    return rig.settle()


def frame(rig, move):
    """The median time to move and redraw."""
    spent = []
    for _ in range(60):
        began = perf_counter()
        move()
        rig.interface.draw()
        spent.append(perf_counter() - began)
    return median(spent)


def playing(rig):
    cursor = rig.cursor
    cursor.seek(cursor.last // 2)
    leap = max(min(rig.session.speed // 60, cursor.last // 200), 1)
    return frame(rig, lambda: cursor.seek((cursor.place + leap) % cursor.last))


def pressing(rig):
    rig.cursor.seek(rig.cursor.last // 3)
    return frame(rig, lambda: rig.key("space"))


def zoom(rig, cell_size):
    """Onto the cells that the search has reached by its middle."""
    camera, maze = rig.workspace.camera, rig.session.searches.maze
    row_, col = rig.cursor.runs[0].record[rig.cursor.last // 3].cell
    camera.zoom = 1
    rig.interface.draw()
    camera.zoom = max(cell_size / rig.canvas.frames[0].size, 1)
    camera.down, camera.across = row_ / maze.rows, col / maze.cols


def main():
    header("A frame", "Maze", "Search", "Cell size", "Playing", "Step back", "Seek")
    cases = [
        ("open", 5, "bfs"),
        ("scatter", 101, "astar"),
        ("open", 1001, "bfs"),
        ("scatter", 1001, "dijkstra"),
    ]
    cases += [
        ("perfect", 1001, "dfs"),
        ("corridor", 1001, "dfs"),
        ("perfect", 2001, "bfs"),
        ("open", 7, "backtracking"),
    ]
    for kind, size, name in cases:
        rig = window(grid(kind, size), "-a", name)
        for cell_size in (
            (0, 8, 36, 60) if (kind, size) in (("open", 1001), ("perfect", 1001)) else (0,)
        ):
            zoom(rig, cell_size)
            cursor, usual = rig.cursor, playing(rig)
            back = frame(rig, lambda cursor=cursor: cursor.seek((cursor.place - 1) % cursor.last))
            seek = frame(rig, lambda cursor=cursor: cursor.seek(randrange(cursor.last)))
            pixels = f"{rig.canvas.frames[0].size:.2g} px" if size > 100 else "large"
            row(f"{kind} {size}x{size}", name, pixels, ms(usual), ms(back), ms(seek))


def moving(rig, key):
    """The median and a slow frame of the motions that ten presses start."""
    rig.session.searches.seek(rig.cursor.last // 3)
    rig.settle()
    spent = []
    for _ in range(10):
        rig.key(key)
        while rig.interface.stale:
            began = perf_counter()
            rig.interface.draw()
            rig.controls.tick(1 / 60)
            spent.append(perf_counter() - began)
    spent.sort()
    return ms(median(spent)), ms(spent[len(spent) * 95 // 100])


def motion():
    header("A moving frame", "Maze and search", "Key", "Median", "95th percentile")
    cases = [
        ("poj3984 -a bfs", "space"),
        ("ripples -a bfs", "down"),
        ("dfs-trap -a dfs", "down"),
        ("swamp -a astar", "space"),
        ("swamp --compare dijkstra,astar", "space"),
        ("labyrinth -a bfs", "down"),
        ("large -a bfs", "down"),
        ("swamp -a astar", "c"),
    ]
    for arguments, key in cases:
        Path(os.environ["MAZEWALK_HOME"], "settings.json").unlink(missing_ok=True)
        row(arguments, key, *moving(Rig(*arguments.split(), size=SIZE), key))


def features():
    header("Window features", "Work", "31x31", "311x311", "1001x1001")
    mazes = [grid("scatter", size) for size in (31, 311, 1001)]
    row(
        "A frame of compare", *(ms(playing(window(maze, "--compare", "bfs,dfs"))) for maze in mazes)
    )
    row("A frame with the tree", *(ms(playing(window(maze).press("t"))) for maze in mazes))
    for name, keys in ("C++ and an array", "kkvv"), ("a look", "sss"):
        rigs = (window(maze).press(*keys) for maze in mazes)
        row(f"A press with {name}", *(ms(pressing(rig)) for rig in rigs))
    drags, releases = [], []
    for maze in mazes:
        rig = window(maze).press("e")
        middle = rig.canvas.frames[0].shown.center
        rig.send(pygame.MOUSEBUTTONDOWN, pos=middle, button=1)

        def drag(rig=rig, middle=middle):
            rig.send(pygame.MOUSEMOTION, pos=(middle[0] + randrange(90), middle[1] + randrange(90)))
            rig.controls.tick(1 / 60)

        drags.append(ms(frame(rig, drag)))
        began = perf_counter()
        rig.send(pygame.MOUSEBUTTONUP, pos=middle, button=1)
        rig.interface.draw()
        releases.append(ms(perf_counter() - began))
        # Or the next window would offer to restore these edits.
        rig.session.recovery.keep(given_up=True, wait=None)
    row("A frame of drawing walls, with its search", *drags)
    row("Releasing the button", *releases)


def hour():
    header("An hour of simulated play, switching maze every 20 s", "Minute", "Memory")
    rig = Rig()
    for turn in range(180):
        if turn % 5:
            rig.press("m")
        else:
            rig.workspace.take(
                Document("new", Layout.of(generate("loops", 41 + turn % 60, 81, turn)))
            )
        rig.press("123ct"[turn % 7 % 5], "return")
        for _ in range(20 * 60):
            rig.controls.tick(1 / 60)
            if rig.interface.stale:
                rig.interface.draw()
        if turn % 30 == 29:
            gc.collect()
            row((turn + 1) // 3, f"{psutil.Process().memory_info().rss / 1e6:.0f} MB")
