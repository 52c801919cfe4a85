"""The mouse: buttons, the timeline, hovering, zoom, pan and clicks on cells."""

from __future__ import annotations

from functools import partial
from math import dist

import pygame
from pygame import Event

from solvers import Cell
from visualizer.views.camera import Frame
from visualizer.window.app import App

Point = tuple[int, int]
_SLOP = 6


class Mouse:
    def __init__(self, app: App) -> None:
        self._app = app
        self.density = 1.0
        """Pixels of the surface to one unit of the mouse; 2 on a HiDPI screen."""
        self._drag = ""
        self._frame: Frame | None = None
        self._from: Point = (0, 0)
        self._point: Point = (0, 0)

    def handle(self, event: Event) -> None:
        app = self._app
        if event.type == pygame.WINDOWLEAVE:
            app.pointer, app.hover, app.stale = None, None, True
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(event.y)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            point = round(event.pos[0] * self.density), round(event.pos[1] * self.density)
            if event.type == pygame.MOUSEMOTION:
                self._move(point)
            elif event.button <= pygame.BUTTON_RIGHT:
                self._release(point)
                if event.type == pygame.MOUSEBUTTONDOWN:
                    self._press(point, event.button == pygame.BUTTON_LEFT)
            self._point = point
            app.pointer, app.hover, app.stale = point, self._cell_at(point), True

    def _frame_at(self, point: Point) -> Frame | None:
        frames = self._app.canvas.frames
        return next(
            (frame for frame in frames if pygame.Rect(frame.view).collidepoint(point)), None
        )

    def _cell_at(self, point: Point) -> Cell | None:
        frame, others = self._frame_at(point), reversed(self._app.canvas.cells)
        if frame:
            return frame.cell_at(point)
        return next((cell for rect, cell in others if rect.collidepoint(point)), None)

    def _wheel(self, notches: int) -> None:
        app = self._app
        if app.stale:
            app.draw()
        if app.dialog:
            app.dialog.turn((notches < 0) - (notches > 0))
        elif frame := self._frame_at(self._point):
            app.camera.zoom_at(frame, self._point, 1.25 ** max(min(notches, 10), -10))
        app.stale = True

    def _press(self, point: Point, left: bool) -> None:
        app = self._app
        if app.blank:
            app.blank = False
            return
        if app.stale:
            app.draw()
        spot = next((s for s in reversed(app.canvas.spots) if s.rect.collidepoint(point)), None)
        self._frame, self._from = self._frame_at(point), point
        if spot:
            if left:
                app.perform(spot.command)
        elif (
            left and app.canvas.timeline and app.canvas.timeline.inflate(20, 0).collidepoint(point)
        ):
            self._drag = "timeline"
            self._move(point)
        elif self._frame and left and app.editor and self._frame.cell_at(point):
            self._drag, app.notice = "stroke", None
            app.editor.press(self._frame.place(point))
        elif self._frame:
            self._drag = "click" if left else "pan"
        elif left and self._cell_at(point):
            self._drag = "click"

    def _move(self, point: Point) -> None:
        app, frame = self._app, self._frame
        track, cursor = app.canvas.timeline, app.session.cursor
        if self._drag == "click" and dist(point, self._from) > _SLOP * self.density:
            self._drag = "pan"
        if self._drag == "timeline" and track and cursor:
            app.session.seek(min(round((point[0] - track.x) / track.w * cursor.last), cursor.last))
        elif self._drag == "stroke" and frame and app.editor:
            app.editor.drag(frame.place(point))
        elif self._drag == "pan" and frame:
            app.camera.pan(frame, point[0] - self._from[0], point[1] - self._from[1])

    def _release(self, point: Point) -> None:
        app, drag, self._drag = self._app, self._drag, ""
        cell, session = self._cell_at(point), app.session
        if drag == "stroke":
            app.perform(lambda: None)
        elif drag == "click" and cell and not app.dialog:
            if not session.maze:
                app.perform(partial(app.desk.place_end, cell))
            elif session.quiz and session.cursor:
                app.perform(partial(session.quiz.guess, session.cursor, cell))
