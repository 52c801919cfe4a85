"""The one table of actions. Keys, buttons, tooltips and the help screen all come from it."""

from __future__ import annotations

import sys
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from solvers import ALGORITHMS
from visualizer.playback.cursor import END, ByLine
from visualizer.session import menus
from visualizer.session.capture import capture
from visualizer.session.session import Session
from visualizer.text import has, say
from visualizer.views.dialogs import Choice
from visualizer.views.help import Group, Help

# macOS takes F11 for itself.
_FULL_SCREEN_KEYS = "ctrl+cmd+f;f11" if sys.platform == "darwin" else "f11;ctrl+cmd+f"


class Action(NamedTuple):
    """Its words stand under `window.action` in the catalog."""

    name: str
    keys: str
    """As pygame names them, between commas. Those after a semicolon are left out of the help."""
    do: Callable[[Session], object]
    repeats: bool = False

    @property
    def all_keys(self) -> list[str]:
        return [key for key in self.keys.replace(";", ",").split(",") if key]

    @property
    def shown_keys(self) -> str:
        keys = self.keys.partition(";")[0].split(",")
        return ", ".join(
            say(f"window.key.{key}") if has(f"window.key.{key}") else key.title() for key in keys
        )


def _show(name: str) -> Callable[[Session], None]:
    return lambda session: session.searches.show(ALGORITHMS[name])


def _change_speed(notches: int) -> Callable[[Session], None]:
    return lambda session: session.settings.change_speed(session.document.layout.plan, notches)


def _first_difference(session: Session) -> None:
    if isinstance(cursor := session.searches.cursor, ByLine):
        session.guests.seek_blunder(cursor)
    elif found := session.searches.seek_difference():
        session.overlays.tell(found)


def _help(session: Session) -> None:
    def line(action: Action) -> Choice:
        # By its name, Esc would close only the help.
        command = session.escape if action.name == "escape" else action.name
        return Choice(say(f"window.action.{action.name}"), command, action.shown_keys)

    groups = [
        Group(say(f"window.help.{name}"), [*map(line, actions)])
        for name, actions in _GROUPS.items()
    ]
    session.overlays.ask(Help(groups))


_GROUPS = {
    "class": [
        Action("forward", "space,right,page down", Session.forward, True),
        Action("back", "left,page up,backspace", Session.back, True),
        Action("play", "return;enter", Session.play),
        Action("toggle", "tab", lambda session: session.searches.toggle_bfs_dfs()),
        Action("compare", "c", lambda session: session.searches.toggle_compare()),
        Action("predict", "p", lambda session: session.workspace.toggle_predict()),
        Action("lessons", "l", lambda session: session.overlays.ask(menus.lesson_menu(session))),
        Action("fullscreen", _FULL_SCREEN_KEYS, Session.toggle_fullscreen),
        Action("blank", "b,.", Session.toggle_blank),
        Action("escape", "escape", Session.escape),
    ],
    "stepping": [
        Action("stride", "s", Session.next_stride),
        Action(
            "next_milestone", "down", lambda session: session.searches.forward("milestone"), True
        ),
        Action("last_milestone", "up", lambda session: session.searches.back("milestone"), True),
        Action("first", "home", lambda session: session.searches.travel(0)),
        Action("last", "end", lambda session: session.searches.travel(END)),
        Action("faster", "+;=,[+]", _change_speed(1), True),
        Action("slower", "-;[-]", _change_speed(-1), True),
    ],
    "algorithms": [
        Action("bfs", "1;[1]", _show("bfs")),
        Action("dfs", "2;[2]", _show("dfs")),
        Action("backtracking", "3;[3]", _show("backtracking")),
        Action(
            "algorithms",
            "a",
            lambda session: session.overlays.ask(menus.algorithm_menu(session, 0)),
        ),
        Action(
            "rival",
            "shift+c",
            lambda session: session.overlays.ask(menus.algorithm_menu(session, 1)),
        ),
        Action("difference", "d", _first_difference),
        Action(
            "conventions", "r", lambda session: session.overlays.ask(menus.conventions(session))
        ),
    ],
    "code": [
        Action("code", "k", lambda session: session.code.cycle()),
        Action("arrays", "v", lambda session: session.code.next_array()),
        Action("copy_listing", "shift+k", Session.copy_listing),
        Action("tree", "t", lambda session: session.workspace.toggle_tree()),
    ],
    "display": [
        Action("larger", "]", lambda session: session.settings.change_text_size(1)),
        Action("smaller", "[", lambda session: session.settings.change_text_size(-1)),
        Action("theme", "i", lambda session: session.settings.toggle_theme()),
        Action("motion", "shift+m", Session.toggle_motion),
        Action("language", "z", lambda session: session.settings.toggle_language()),
        Action("fit", "0;[0]", lambda session: session.workspace.fit()),
    ],
    "mazes": [
        Action("open", "o;ctrl+o", lambda session: session.overlays.ask(menus.picker(session))),
        Action("legend", "shift+o", lambda session: session.opening.show_legend()),
        Action("next_maze", "m", Session.next_maze),
        Action("new", "n", lambda session: session.overlays.ask(session.new_maze)),
        Action("edit", "e", lambda session: session.workspace.toggle_edit()),
        Action("undo", "ctrl+z", lambda session: session.document.undo(), True),
        Action("redo", "ctrl+y;ctrl+shift+z", lambda session: session.document.redo(), True),
        Action("copy", "ctrl+c", Session.copy),
        Action("paste", "ctrl+v", Session.paste),
        Action("save", "ctrl+s", lambda session: session.saving.save()),
        Action("save_as", "ctrl+shift+s", lambda session: session.saving.save_as()),
    ],
    "sharing": [
        Action("present", "f5;shift+f5", Session.present),
        Action("capture", "shift+l", capture),
        Action("export", "x", lambda session: session.overlays.ask(menus.export_menu(session))),
        Action(
            "animation", "shift+x", lambda session: session.exporting.start(session.scene(), ".gif")
        ),
    ],
}
"""In the order of the help. Their titles stand under `window.help` in the catalog."""
_UNLISTED = [
    Action("help", "f1,?;shift+/", _help),
    Action("next_page", "", lambda session: session.overlays.turn_page(1)),
    Action("previous_page", "", lambda session: session.overlays.turn_page(-1)),
]
ACTIONS = {action.name: action for action in chain(*_GROUPS.values(), _UNLISTED)}
ON_A_CARD = frozenset(
    {"forward", "back", "play", "present", "lessons", "open", "next_maze", "new", "paste", "theme"}
    | {"larger", "smaller", "language", "motion", "blank", "fullscreen", "help", "escape"}
    | {"next_page", "previous_page", "export"}
)
"""The others work on a search, which a lesson's card does not show."""
AS_ON_A_CARD = {"next_milestone": "forward", "last_milestone": "back"}
BY_KEY = {key: action for action in ACTIONS.values() for key in action.all_keys}
