"""A session as someone sees and works it: commands in, and a picture out."""

from __future__ import annotations

from functools import partial

from solvers import Cell, Event
from visualizer.playback.cursor import ByLine
from visualizer.session.actions import ACTIONS, AS_ON_A_CARD, ON_A_CARD
from visualizer.session.menus import toolbox
from visualizer.session.searches import DFS
from visualizer.session.session import Session
from visualizer.text import say
from visualizer.views.bars import Toolbar, Transport
from visualizer.views.camera import Glide
from visualizer.views.canvas import Canvas, Command
from visualizer.views.dialogs import Choice
from visualizer.views.geometry import Point
from visualizer.views.painter import Painter
from visualizer.views.scene import Scene
from visualizer.views.screen import Screen, draw_screen

# These change only the look, so a notice outlasts them.
_COSMETIC = ("fullscreen", "larger", "smaller", "theme", "language", "fit")
_PAGING = ("next_page", "previous_page")


class Interface:
    def __init__(self, session: Session, painter: Painter) -> None:
        self.session, self.painter = session, painter
        self.canvas = Canvas(painter, session.settings.look.theme)
        """The last picture's, which knows where everything in it is."""
        self.stale = True
        """Whether the picture no longer shows the session."""
        self.pointer: Point | None = None
        self.hover: Cell | None = None
        self.toolbar_called = False
        """A finger cannot hover, so a tap calls a lesson's toolbar, until the next command."""

    def paint_with(self, painter: Painter) -> None:
        self.stale |= painter.size != self.painter.size
        self.painter = painter

    def invalidate(self) -> None:
        self.stale = True

    def point_at(self, point: Point | None) -> None:
        self.pointer, self.hover, self.stale = point, point and self.canvas.cell_at(point), True

    def perform(self, command: Command) -> None:
        session, overlays = self.session, self.session.overlays
        session.blank = self.toolbar_called = False
        if isinstance(command, str) and session.course.on_card:
            command = AS_ON_A_CARD.get(command, command)
            if command not in ON_A_CARD:
                return
        if session.workspace.editor:
            session.workspace.editor.release()
        if command != "escape":
            if command not in _COSMETIC:
                overlays.clear_notice()
            if overlays.dialog and not overlays.dialog.stays and command not in _PAGING:
                overlays.close_dialog()
        with overlays.telling():
            ACTIONS[command].do(session) if isinstance(command, str) else command()
        session.workspace.follow_edits()
        session.course.follow()
        session.glide = Glide(tuple(self.canvas.resting_frames))
        self.stale = True

    def drop(self, path: str) -> None:
        self.session.overlays.close_dialog()
        self.perform(partial(self.session.guests.drop, path))

    def tick(self, seconds: float) -> None:
        self.stale |= self.session.tick(seconds)

    def current_canvas(self) -> Canvas:
        if self.stale:
            self.draw()
        return self.canvas

    def draw(self) -> None:
        look = self.session.settings.look
        self.canvas = Canvas(self.painter, look.theme, look.text_size, self.pointer)
        self.stale = False
        if self.session.blank:
            self.painter.box(self.canvas.rect, (0, 0, 0))
        else:
            draw_screen(self.canvas, self._screen())
        if self.session.glide and self.session.glide.origins == tuple(self.canvas.resting_frames):
            self.session.glide = None

    def _screen(self) -> Screen:
        session, editor = self.session, self.session.workspace.editor
        scene = session.scene(self.hover)
        return Screen(
            scene,
            self._toolbar(scene),
            Transport(session.searches.player.playing, session.speed, session.stride),
            toolbox(session.workspace, editor) if editor else None,
            self._offers(scene),
            editor.cells if editor and not editor.live else [],
            session.course.page(),
            session.overlays.dialog,
            session.overlays.notice,
            lambda name: ACTIONS[name].shown_keys,
            self.toolbar_called,
        )

    def _toolbar(self, scene: Scene) -> Toolbar:
        session, course = self.session, self.session.course
        title = scene.title + " •" * session.document.unsaved
        on = {
            "edit": session.workspace.editor,
            "compare": session.searches.comparing,
            "predict": scene.quiz,
            "lessons": course.running,
        }
        return Toolbar(title, session.searches.shown, frozenset(filter(on.get, on)))

    def _offers(self, scene: Scene) -> list[Choice]:
        """The button beside the sentence, where there is an obvious next thing to do."""
        session, cursor, quiz = self.session, scene.cursor, scene.quiz
        if not cursor or session.workspace.editor:
            return []
        if quiz and scene.asks("join"):
            return [Choice(say("predict.none"), partial(quiz.guess, cursor, None))]
        if session.course.running:
            return []
        if session.searches.comparing:
            return [Choice(say("window.button.difference"), "difference")]
        if (
            isinstance(cursor, ByLine)
            and cursor.lines.blunder
            and cursor.place != cursor.lines.blunder.step
        ):
            return [Choice(say("watch.blunder.button"), "difference")]
        has_found = session.searches.shown == (DFS,) and cursor.snapshots()[0].event == Event.FOUND
        if has_found:
            return [Choice(say("window.button.try_backtracking"), "backtracking")]
        return []
