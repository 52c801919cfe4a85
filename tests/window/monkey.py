"""A seeded monkey at the window. For a long run: `python -m tests.window.monkey 200000 SEED`."""

import os
import sys
import tempfile
from collections import Counter
from contextlib import chdir
from pathlib import Path
from random import Random
from time import perf_counter
from unittest import mock

import pygame

from tests.mazes import POJ_TEXT
from tests.window.rig import Rig
from visualizer.painters.surface import SurfacePainter
from visualizer.playback.cursor import ByLine
from visualizer.session.actions import BY_KEY
from visualizer.session.exporting import Exporting
from visualizer.system.bundled import bundled
from visualizer.system.folders import listing
from visualizer.text import say
from visualizer.views.dialogs import Prompt, Question

TEXTS = [
    POJ_TEXT,
    "S.#\n..G\n",
    "####\n#..#\n####\n",
    "0 0\n0\n",
    "",
    "hello",
    "0\n",
    "S,5,W\n,9,E\n",
]
TEXTS += ["+-+-+\n  | |\n+ + +\n|    \n+-+-+\n", "S#X\n..G\n", ("0" * 260 + "\n") * 260]
# These are in doubt, so that the legend is seen and clicked.
TEXTS += ["BBBBB\nBSOXB\nB~OOB\nBBBBB\n", "0 3 -1\n4 1 2\n\n1 2 1\n1 2 2\n"]
WATCHED = """from collections import deque

def bfs(maze, start, goal):
    queue, parent = deque([start]), {start: None}
    while queue:
        x, y = cell = queue.popleft()
        if cell == goal:
            path = []
            while cell:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]):
                if maze[a][b] == 0 and (a, b) not in parent:
                    parent[a, b] = cell
                    queue.append((a, b))
"""
SOLVERS = [
    WATCHED,
    WATCHED.replace("popleft", "pop"),
    "def solve(m):\n  m.neighbors(m.start)\n  return [m.start, m.goal]\n",
    "def solve(m): 1/0",
    "?",
]
SIZES = [(1280, 720), (1024, 768), (640, 420), (800, 600), (200, 120), (1, 1), (1500, 300)]
SIZES += [(390, 844), (360, 420), (600, 1000), (120, 900)]
KEYS = [key for key in BY_KEY if key != "?"] + ["space", "down", "escape", "e"] * 4
# So that the rules and the notation are seldom the default, and are seen with every search.
KEYS += ["r", "a", "shift+o"] * 2
NOTCHES = [-4, -1, 1, 6, 0, 0.05, -0.3, 0.7, -1.6]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE]
WINDOW_EVENTS += [pygame.WINDOWSIZECHANGED, pygame.DROPBEGIN, pygame.DROPCOMPLETE]
SLOW_EXPORTS = 0.03
"""The share of pages, slides and animations that are really started."""


class Monkey:
    """It stays inside `folder`, which is also its home and its working directory."""

    def __init__(self, seed, folder):
        self.random, self.folder = Random(seed), folder
        self.file, self.solver = folder / "maze.txt", folder / "mine.py"
        self.file.write_text(POJ_TEXT)
        self.solver.write_text(SOLVERS[0])
        self.rig = Rig(self.file, "--solver", self.solver, "--max-steps", 20_000)
        self.slowest = (0, "")
        self.seen = Counter()
        """How many events left the window in each mode."""

    def point(self):
        canvas, random = self.rig.canvas, self.random
        places = [[spot.rect for spot in canvas.spots], [frame.shown for frame in canvas.frames]]
        parts = [canvas.timeline, canvas.listing and canvas.listing.rect, canvas.rect]
        places = [*places, *places, [*filter(None, parts)]]
        rect = random.choice(random.choice(places) or [canvas.rect.inflate(50, 50)])
        return rect.x + random.randint(0, abs(rect.w)), rect.y + random.randint(0, abs(rect.h))

    def act(self):
        rig, random = self.rig, self.random
        weights = {"key": 40, "click": 20, "mouse": 15, "tap": 10, "fingers": 6, "wheel": 4}
        weights |= {"resize": 1, "drop": 1, "file": 1, "text": 2, "window": 1, "quit": 0.3}
        weights |= {"watch": 0.3, "lesson": 0.4, "export": 0.3}
        if isinstance(rig.overlays.dialog, Prompt):
            weights["text"] = 40
        kind = random.choices([*weights], [*weights.values()])[0]
        if kind == "key":
            rig.key(random.choice(KEYS))
        elif kind == "tap":
            point = self.point()
            rig.finger(pygame.FINGERDOWN, point).finger(pygame.FINGERUP, point)
        elif kind == "fingers":
            self.use_fingers()
        elif kind == "window":
            rig.send(random.choice(WINDOW_EVENTS))
        elif kind == "watch":
            self.watch()
        elif kind == "lesson":
            self.go_into_lesson()
        elif kind == "export":
            rig.key("x")
        elif kind == "click":
            point = self.point()
            for event in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                rig.send(event, pos=point, button=1)
        elif kind == "mouse":
            event = random.choice(
                [pygame.MOUSEMOTION] * 3 + [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]
            )
            rig.send(event, pos=self.point(), button=random.choice([1, 1, 3]))
        elif kind == "wheel":
            rig.wheel(random.choice(NOTCHES))
        elif kind == "resize":
            rig.interface.paint_with(
                SurfacePainter.blank(random.choice([*SIZES[:2], (390, 844)] * 3 + SIZES))
            )
        elif kind == "drop":
            ours = [*bundled("mazes").values(), *[*bundled("lessons").values()] * 3]
            files = [self.file, self.folder, self.solver, *random.sample(ours, 2)]
            count = random.choice([0, 1, 1, 1, 3])
            rig.send_drop(random.sample(files, count), random.choice(TEXTS).splitlines())
        elif kind == "file" and random.random() < 0.15:
            self.solver.write_text(random.choice(SOLVERS))
        elif kind == "file":
            self.file.write_text(
                random.choice(TEXTS)
            ) if random.random() < 0.9 else self.file.unlink(True)
        elif kind == "text":
            event = random.choice([pygame.TEXTINPUT, pygame.TEXTEDITING])
            rig.send(event, text=random.choice(["a", "迷", "3", "x", " ", ".", "", "mi gong"]))
        else:
            rig.send(pygame.QUIT)

    def use_fingers(self):
        """Up to three. Some stay down while other things happen."""
        rig, random = self.rig, self.random
        count = random.choice([1, 1, 2, 2, 3])
        for number in range(count):
            rig.finger(pygame.FINGERDOWN, self.point(), number)
        if random.random() < 0.2:
            rig.controls.tick(0.6)
        for _ in range(random.randint(0, 4)):
            rig.finger(pygame.FINGERMOTION, self.point(), random.randrange(count))
        for number in random.sample(range(3), 3) if random.random() < 0.9 else ():
            rig.finger(pygame.FINGERUP, self.point(), number)

    def watch(self):
        """Show the student's program, and give its process the time to send some lines."""
        rig, session = self.rig, self.rig.session
        if session.overlays.dialog or session.course.on_card:
            return
        program = self.random.choice([*session.guests.files])
        rig.interface.perform(lambda: session.searches.show(program))
        for _ in range(50):
            if not rig.cursor or rig.cursor.finished or rig.cursor.last > 20:
                break
            rig.wait(0.02, frame=0.02, pause=0.02)

    def go_into_lesson(self):
        """Far enough to meet its questions, which single presses seldom reach."""
        rig, random = self.rig, self.random
        rig.send_drop([random.choice([*bundled("lessons").values()])])
        for _ in range(random.randrange(40)):
            page = rig.session.course.page()
            if rig.overlays.dialog or not page or (page.asked and random.random() < 0.5):
                break
            rig.key(random.choice(["space", "end"]))
            rig.controls.tick(0.2)

    def modes(self):
        session, dialog = self.rig.session, self.rig.overlays.dialog
        page = session.course.page()
        on = {
            "lesson": page,
            "card": page and page.card,
            "poll": page and page.asked,
            "program": isinstance(self.rig.cursor, ByLine),
            "edit": session.workspace.editor,
            "tree": session.workspace.tree,
            "compare": session.searches.comparing,
            "predict": session.searches.quiz,
            "listing": self.rig.canvas.listing,
            "tall": self.rig.canvas.tall,
            "composing": getattr(dialog, "composing", ""),
            "export menu": getattr(dialog, "title", "") == say("window.action.export"),
            "legend changed": getattr(dialog, "restart", None),
            type(dialog).__name__: dialog,
        }
        return filter(on.get, on)

    def run(self, events):
        session, interface = self.rig.session, self.rig.interface
        for _ in range(events):
            document, dialog, began = session.document, session.overlays.dialog, perf_counter()
            warned = isinstance(dialog, Question) and dialog.choices[0].label in (
                say("window.discard"),
                say("window.reload"),
            )
            self.act()
            if self.random.random() < 0.7:
                self.rig.controls.tick(self.random.choice([0.016, 0.016, 0.2]))
                if interface.stale:
                    interface.draw()
            self.slowest = max(self.slowest, (perf_counter() - began, str(session.document.title)))
            self.seen.update(self.modes())
            if session.closed or session.document is not document:
                assert warned or not document.unsaved, "an edit was lost"
                session.closed = False


def run(events, seed, folder):
    def scan_only_here(path):
        return listing(path if path == folder else folder / "missing")

    def seldom_slow(exporting, scene, suffix, start=Exporting.start):
        if suffix == ".png" or monkey.random.random() < SLOW_EXPORTS:
            start(exporting, scene, suffix)

    with (
        chdir(folder),
        mock.patch("visualizer.views.picker.listing", scan_only_here),
        mock.patch.object(Exporting, "start", seldom_slow),
    ):
        monkey = Monkey(seed, folder)
        monkey.run(events)
    return monkey


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(SDL_VIDEODRIVER="dummy", MAZEWALK_HOME=scratch)
        done = run(int(sys.argv[1]), int(sys.argv[2]), Path(scratch))
        print("No exception or lost edit. Slowest event: {:.2f} s, on {}".format(*done.slowest))
        print("Events in each mode:", dict(done.seen.most_common()))
