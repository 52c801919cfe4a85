"""Every kind of input, in one place that the real window and the tests both feed."""

from __future__ import annotations

from functools import partial

import pygame
from pygame import Event

from visualizer.window.app import App
from visualizer.window.keyboard import Keyboard
from visualizer.window.mouse import Mouse


class Controls:
    def __init__(self, app: App) -> None:
        self.app, self.keyboard, self.mouse = app, Keyboard(app), Mouse(app)

    def handle(self, event: Event) -> None:
        app = self.app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.close()
        elif event.type == pygame.DROPFILE:
            app.dialog, app.blank = None, False
            app.perform(partial(app.desk.open, event.file))
        elif event.type == pygame.WINDOWEXPOSED:
            app.stale = True
        else:
            self.keyboard.handle(event)
            self.mouse.handle(event)

    def tick(self, seconds: float) -> None:
        self.keyboard.tick(seconds)
        self.app.tick(seconds)
