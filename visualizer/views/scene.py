"""Everything that one picture shows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from solvers import Cell, Event, Snapshot
from visualizer.mazes.layout import Layout
from visualizer.playback.cursor import ByLine, Cursor
from visualizer.playback.looks import look_sentence
from visualizer.playback.motion import Beat, Motion
from visualizer.playback.predict import Quiz
from visualizer.playback.run import Run
from visualizer.playback.summary import summary
from visualizer.playback.variables import ProgramState
from visualizer.system.memo import Memo
from visualizer.text import Message, notation
from visualizer.text.cells import Notation
from visualizer.text.listings import CODE_FORMS, LISTED, arrays, obstacle
from visualizer.text.narration import caveat, moments, sentence
from visualizer.views.camera import Camera, Glide
from visualizer.views.theme import Theme

_STATES: Memo[ProgramState] = Memo()


class Appearance(NamedTuple):
    theme: Theme
    size: tuple[int, int] | None = None
    """For an export. None is the usual size for the kind of file."""
    maze_only: bool = False
    text_size: float = 1
    moves: bool = True
    """Whether an animation shows the motion between its steps."""


class Pane(NamedTuple):
    run: Run
    snapshot: Snapshot


@dataclass
class Scene:
    title: str
    layout: Layout
    cursor: Cursor | None = None
    """None while the maze lacks a start or a goal."""
    shortest: int | None = None
    cheapest: float | None = None
    motion: Motion | None = None
    """None for a picture at rest."""
    glide: Glide | None = None
    camera: Camera = field(default_factory=Camera)
    hover: Cell | None = None
    code: str = CODE_FORMS[0]
    """One of CODE_FORMS, or empty for no code panel."""
    wanted_array: str = ""
    pick_array: Callable[[str], None] = lambda name: None
    scrolled: int | None = None
    """The listing's first line. With None it follows the search."""
    tree: bool = False
    quiz: Quiz | None = None
    in_lesson: bool = False
    is_export: bool = False
    caption: str = ""
    """A lesson's words for this moment, in place of the step's sentence."""
    pointed: Sequence[Cell] = ()
    """The cells that the caption speaks of."""
    prompt: str = ""
    """Replaces the step's sentence."""
    answer: Sequence[Cell] = ()
    """A path to draw where there is no search, as in a worksheet's key."""

    @property
    def panes(self) -> list[Pane]:
        cursor = self.cursor
        return list(map(Pane, cursor.runs, cursor.snapshots())) if cursor else []

    def beat(self, run: Run) -> Beat:
        """The moment of this run that is drawn. Words are always those of its resting place."""
        assert self.cursor
        if self.motion:
            return self.motion.beat(self.cursor, run)
        return Beat(self.cursor.step_of(run, self.cursor.place))

    @property
    def words_wait(self) -> bool:
        """Whether the words tell how a long stride ends, and that has not been seen yet."""
        cursor, motion = self.cursor, self.motion
        if not (cursor and motion) or self.quiz or self.program or motion.phase >= 1:
            return False
        leap = cursor.leap(cursor.runs[0])
        tells_each_step = leap and not leap.to_milestone and not self.caption
        return abs(cursor.place - motion.origin) > 1 and not tells_each_step

    @property
    def drawn_panes(self) -> list[Pane]:
        """`panes`, each at the step that its motion has come to."""
        return [Pane(run, run.at(self.beat(run).step)) for run, _ in self.panes]

    @property
    def program(self) -> ProgramState | None:
        """A student's program, if it is shown alone, line by line."""
        cursor = self.cursor
        if not isinstance(cursor, ByLine):
            return None
        # The first step is replaced once the program has begun.
        key = cursor.place, cursor.lines.steps[0].line, self.wanted_array
        return _STATES.get(
            cursor.record,
            key,
            partial(ProgramState, cursor.record, cursor.place, self.wanted_array),
        )

    @property
    def notation(self) -> Notation:
        return self.cursor.lines.notation if isinstance(self.cursor, ByLine) else notation()

    @property
    def obstacle(self) -> Message | None:
        """Why the listing that is asked for cannot be shown."""
        if self.code not in LISTED or not self.cursor:
            return None
        return obstacle(self.cursor.runs[0].algorithm, self.cursor.runs[0].maze)

    @property
    def has_listing(self) -> bool:
        alone = self.cursor and len(self.cursor.runs) == 1 and not self.tree
        return bool(alone) and self.code in LISTED and not self.obstacle

    @property
    def array(self) -> str:
        """The listing's array that is on show. None is while it could answer a question."""
        if not (self.wanted_array and self.has_listing and self.cursor) or self.asks("parent"):
            return ""
        known = arrays(self.cursor.runs[0].algorithm, self.code)
        return self.wanted_array if self.wanted_array in known else ""

    def caveat(self, pane: Pane) -> str:
        """What must be said beside this search. A lesson says it in its own time."""
        return "" if self.in_lesson else caveat(pane.run.algorithm, pane.run.maze)

    def moments(self, pane: Pane) -> list[str]:
        """Names for what is happening, by which a line of code is lit."""
        look = self.cursor.look if self.cursor else None
        return [f"look_{look.verdict}", "look"] if look else moments(pane.snapshot)

    def sentence(self, pane: Pane) -> str:
        """What the last press did to this search."""
        (run, snapshot), cursor = pane, self.cursor
        if program := self.program:
            return str(program.step.said)
        if cursor and (look := cursor.look):
            return look_sentence(run, snapshot, look)
        leap = cursor.leap(run) if cursor else None
        return summary(run, snapshot, leap) or sentence(
            run.algorithm, snapshot, self.shortest, self.cheapest
        )

    def asks(self, kind: str) -> bool:
        """Whether the class is being asked this kind of question, so that its answer must hide."""
        # Two kinds hide between questions too, or one answer would give away the next.
        if self.quiz and kind == "parent":
            return any(
                snapshot.event == Event.TRACE and not snapshot.record.links
                for _, snapshot in self.panes
            )
        if self.quiz and kind == "take":
            return any(run.algorithm.frontier.is_ranked for run, _ in self.panes)
        return bool(self.quiz and self.quiz.question and self.quiz.question.kind == kind)
