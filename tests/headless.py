"""A session with no display: keys in, and a list of what was painted out."""

import argparse
import os
from contextlib import nullcontext
from pathlib import Path

from visualizer.cli import window
from visualizer.painters import vector
from visualizer.session.interface import Interface
from visualizer.session.keyboard import Keyboard
from visualizer.session.services import Services
from visualizer.session.settings import SettingsFile
from visualizer.session.start import start_session
from visualizer.views.painter import Painter


def request(*arguments):
    parser = argparse.ArgumentParser()
    window.add_arguments(parser)
    return window.request(
        parser.parse_args(list(map(str, arguments)), argparse.Namespace(lang=None))
    )


class Recorder(Painter):
    measure = staticmethod(vector.width)

    def __init__(self, size=(1280, 720)):
        self.size = size
        self.boxes, self.lines, self.polygons, self.texts, self.images = [], [], [], [], []
        self.bold = []

    def box(self, rect, fill, edge=None, radius=0, line=0):
        self.boxes.append((rect.copy(), fill, edge, radius))

    def line(self, points, color, width):
        self.lines.append((points, width))

    def polygon(self, outline, rect, color):
        self.polygons.append((outline, rect, color))

    def text(self, text, start, size, color, face):
        if text:
            self.texts.append((text, start[0] + self.measure(text, size, face) // 2, start[1]))
            self.bold += self.texts[-1:] if face == "bold" else []

    def image(self, picture, rect):
        self.images.append(rect)

    def clip(self, rect):
        return nullcontext()


class Headless:
    def __init__(self, *arguments):
        self.clipboard = []
        services = Services(self.clipboard.pop, self.clipboard.append)
        store = SettingsFile(Path(os.environ["MAZEWALK_HOME"]))
        self.session = start_session(request(*arguments), store, services)
        self.interface = Interface(self.session, Recorder())
        self.keyboard = Keyboard(self.interface)

    def press(self, *names):
        for name in names:
            self.keyboard.press(name)
            self.keyboard.release()
            while self.session.tick(1) or self.session.overlays.jobs:
                pass
        return self

    def draw(self):
        self.interface.paint_with(painter := Recorder())
        self.interface.draw()
        return painter

    def texts(self):
        return [text for text, _, _ in self.draw().texts]
