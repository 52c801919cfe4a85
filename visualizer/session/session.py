"""The parts of a session put together, and the actions that take more than one of them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from time import perf_counter

from solvers import Algorithm, Cell
from visualizer.mazes.formats import to_text
from visualizer.mazes.generator import new_layout
from visualizer.mazes.layout import Layout
from visualizer.mazes.names import bundled_mazes
from visualizer.playback.cursor import STRIDES, ByLine, Stride
from visualizer.session.code_panel import CodePanel
from visualizer.session.course import Course
from visualizer.session.document import Document
from visualizer.session.exporting import Exporting
from visualizer.session.guests import Guests
from visualizer.session.notations import Notations
from visualizer.session.opening import Opening
from visualizer.session.overlays import Overlays
from visualizer.session.recovery import Recovery
from visualizer.session.saving import Saving
from visualizer.session.searches import Searches
from visualizer.session.services import Services
from visualizer.session.settings import SettingsFile
from visualizer.session.workspace import Workspace
from visualizer.system.background import Task
from visualizer.system.folders import Watched
from visualizer.text import Message, say
from visualizer.views.camera import Glide
from visualizer.views.new_maze import NewMaze
from visualizer.views.scene import Scene

_WORK_SECONDS, _POLL_SECONDS = 0.009, 0.4
_PROGRAM_STRIDES: tuple[Stride, ...] = ("step", "look", "cell")


class Session:
    def __init__(
        self,
        workspace: Workspace,
        store: SettingsFile,
        services: Services,
        playlist: Sequence[str | Path],
        guests: dict[Algorithm, Watched],
    ) -> None:
        """`playlist` is the mazes that were named, and `guests` the students' solvers."""
        self.workspace, self.settings = workspace, store.settings
        self.overlays = Overlays()
        self.saving = Saving(workspace, self.overlays)
        self.code = CodePanel(workspace, self.settings)
        self.course = Course(workspace, self.overlays, self.saving, self.code)
        self.notations = Notations(workspace, self.overlays, self.settings, self.course)
        self.opening = Opening(workspace, self.overlays, self.saving, self.course)
        self.guests = Guests(guests, workspace, self.overlays, self.opening)
        self.recovery = Recovery(
            store.folder / "recovery", workspace, self.overlays, self.saving, self.opening
        )
        self.exporting = Exporting(self.overlays, self.saving, self.course, self.settings, services)
        self.new_maze = NewMaze(self.overlays.ask, self._make_maze)
        self.glide: Glide | None = None
        """The mazes' way to their new places, after a command that may have moved them."""
        self.blank = self.fullscreen = self.closed = False
        self._store, self._services = store, services
        self._playlist, self._playlist_place = playlist, 0
        self._until_poll = _POLL_SECONDS

    @property
    def searches(self) -> Searches:
        return self.workspace.searches

    @property
    def document(self) -> Document:
        return self.workspace.document

    @property
    def stride(self) -> Stride:
        return self.course.stride if self.course.running else self.settings.stride

    @property
    def speed(self) -> int:
        return self.settings.speed_for(self.document.layout.plan)

    def scene(self, hover: Cell | None = None) -> Scene:
        self.notations.apply()
        self.course.follow()
        searches, layout, course = self.searches, self.document.layout, self.course
        cursor = searches.cursor
        motion = searches.player.motion(cursor) if cursor and self.settings.motion else None
        caption = course.caption
        return Scene(
            title=str(
                course.lesson.title if course.lesson and course.running else self.document.title
            ),
            layout=layout,
            cursor=cursor,
            shortest=searches.shortest,
            cheapest=searches.cheapest,
            motion=motion,
            glide=self.glide if self.settings.motion else None,
            in_lesson=course.running,
            camera=self.workspace.camera,
            hover=hover if hover and layout.plan.contains(hover) else None,
            code=self.code.form,
            wanted_array=self.code.array,
            pick_array=self.code.pick_array,
            scrolled=self.code.scrolled,
            tree=self.workspace.tree,
            quiz=searches.quiz,
            caption=str(caption.words) if caption else "",
            pointed=caption.cells if caption else (),
            prompt="" if searches.maze else self._prompt_for_ends(),
        )

    def _prompt_for_ends(self) -> str:
        layout, reading, editor = self.document.layout, self.document.reading, self.workspace.editor
        prompt = say(
            f"window.{'place' if editor else 'click'}_{'goal' if layout.start else 'start'}"
        )
        if reading and reading.question and layout.start == reading.start and not editor:
            return f"{reading.question} {prompt}"
        return prompt

    def tick(self, seconds: float) -> bool:
        """Let time pass. True if the picture changes."""
        overlays, workspace = self.overlays, self.workspace
        before = overlays.dialog, overlays.notice, self.searches.cursor, self.searches.layout
        if workspace.editor and workspace.editor.live:
            workspace.editor.flush()
        overlays.advance()
        self._until_poll -= seconds
        if self._until_poll <= 0:
            self._until_poll = _POLL_SECONDS
            self._poll()
        workspace.follow_edits()
        deadline = perf_counter() + _WORK_SECONDS
        moving = not self.blank and self.searches.tick(seconds, self.speed, self.stride, deadline)
        after = overlays.dialog, overlays.notice, self.searches.cursor, self.searches.layout
        if self.glide:
            moving, self.glide = True, self.glide.after(seconds)
        return moving or any(old is not new for old, new in zip(before, after, strict=True))

    def _poll(self) -> None:
        overlays, editor = self.overlays, self.workspace.editor
        with overlays.telling():
            self.recovery.keep()
        self.recovery.offer()
        with overlays.telling():
            if not (editor and editor.cells):
                self.opening.poll()
        self.guests.poll()
        self._save_settings()

    def _save_settings(self) -> None:
        if self.course.own_file:
            self.settings.remember_lesson(self.course.own_file)
        with self.overlays.telling():
            self._store.save()

    def forward(self) -> None:
        if self.course.running:
            self.course.forward(self.opening.open_lesson)
        else:
            self.searches.forward(self.stride)

    def play(self) -> None:
        """Where a lesson has nothing to play, it goes on."""
        if self.course.running and self.course.at_scene_end:
            self.forward()
        else:
            self.searches.play()

    def present(self) -> None:
        """A remote's one button sends Esc and F5 in turn, so F5 undoes an Esc."""
        self.course.resume() if self.course.just_left or self.course.has_strayed else self.play()

    def back(self) -> None:
        if self.course.running:
            self.course.back(self.opening.open_lesson)
        else:
            self.searches.back(self.stride)

    def next_stride(self) -> None:
        # A program has no milestones but its cells, and going by line is wanted most.
        strides = _PROGRAM_STRIDES if isinstance(self.searches.cursor, ByLine) else STRIDES
        stride = strides[
            (strides.index(self.stride) + 1) % len(strides) if self.stride in strides else 0
        ]
        self.settings.stride = self.course.stride = stride
        if stride == "look":
            self.searches.leave_comparison()

    def toggle_motion(self) -> None:
        self.settings.motion = not self.settings.motion
        self.overlays.tell(Message(f"window.motion.{'on' if self.settings.motion else 'off'}"))

    def toggle_blank(self) -> None:
        self.blank = not self.blank

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def escape(self) -> None:
        """Close whatever is on top. It never quits, because presenter remotes send it."""
        if self.overlays.close_topmost():
            return
        if self.workspace.editor:
            self.workspace.toggle_edit()
        elif self.course.running:
            self.course.leave()
        elif self.searches.quiz:
            self.searches.stop_predicting()
        elif self.workspace.tree:
            self.workspace.toggle_tree()
        elif self.searches.comparing:
            self.searches.toggle_compare()

    def close(self) -> None:
        self.saving.guard(partial(setattr, self, "closed", True))

    def recover(self, report: Message) -> None:
        """After a bug of ours, drop everything but the maze and its edits."""
        while self.overlays.close_topmost():
            pass
        self.workspace.start_afresh()
        self.overlays.tell(report, bad=True)

    def next_maze(self) -> None:
        """Go round the mazes that were named, or else the bundled ones."""
        sources = self._playlist if len(self._playlist) > 1 else bundled_mazes()
        self._playlist_place = (self._playlist_place + 1) % len(sources)
        self.opening.open(sources[self._playlist_place])

    def _make_maze(self, kind: str, size: tuple[int, int], thin: bool) -> None:
        from random import randrange

        seed, name = randrange(100_000), Message(f"window.new.{kind}")
        title = name if kind == "empty" else Message("window.new.title", kind=name, seed=seed)
        made = Task(partial(new_layout, kind, *size, seed, thin))

        def take(layout: Layout) -> None:
            self.workspace.take(Document(title, layout))
            if kind == "empty" and not self.workspace.editor:
                self.workspace.toggle_edit()

        self.overlays.close_dialog()
        self.overlays.when_done(
            made,
            Message("window.new.making"),
            lambda: self.saving.guard(partial(take, made.result())),
        )

    def copy(self) -> None:
        written = Task(partial(to_text, *self.document.layout))

        def hand_over() -> None:
            self._services.write_clipboard(written.result())
            self.overlays.tell(Message("window.copied"))

        self.overlays.when_done(written, Message("window.action.copy"), hand_over)

    def copy_listing(self) -> None:
        self._services.write_clipboard(self.code.listing_text())
        self.overlays.tell(Message("code.copied"))

    def paste(self) -> None:
        self.opening.paste(self.clipboard())

    def clipboard(self) -> str:
        return self._services.read_clipboard()

    def end(self) -> None:
        """Write what must outlast the session. Edits that were given up on closing do not."""
        with self.overlays.telling():
            self.recovery.keep(given_up=self.closed, wait=None)
        self._save_settings()
