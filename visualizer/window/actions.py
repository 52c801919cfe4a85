"""The one table of actions. Keys, buttons, tooltips and the help screen all come from it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from solvers import ALGORITHMS
from visualizer.playback.cursor import END
from visualizer.text import has, say
from visualizer.window import commands, menus
from visualizer.window.dialogs import Choice, Menu

if TYPE_CHECKING:
    from visualizer.window.app import App


class Action(NamedTuple):
    """Its words stand under `window.action` in the catalog."""

    name: str
    keys: str
    """As pygame names them, between commas. Those after a semicolon are left out of the help."""
    do: Callable[[App], object]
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


def _show(name: str) -> Callable[[App], None]:
    return lambda app: app.session.show(ALGORITHMS[name])


def _help(app: App) -> None:
    listed = [action for action in ACTIONS.values() if action.keys and action.do is not _help]
    choices = [Choice(say(f"window.action.{a.name}"), a.name, a.shown_keys) for a in listed]
    app.dialog = Menu(say("window.help_title"), choices, 2, keys=True)


ACTIONS = {
    action.name: action
    for action in [
        Action("forward", "space,right,page down", commands.forward, True),
        Action("back", "left,page up,backspace", commands.back, True),
        Action("stride", "s", commands.next_stride),
        Action("next_milestone", "down", lambda app: app.session.forward("milestone"), True),
        Action("last_milestone", "up", lambda app: app.session.back("milestone"), True),
        Action("play", "return,f5;enter,shift+f5", lambda app: app.session.play()),
        Action("faster", "+;=,[+]", lambda app: commands.change_speed(app, 1), True),
        Action("slower", "-;[-]", lambda app: commands.change_speed(app, -1), True),
        Action("first", "home", lambda app: app.session.seek(0)),
        Action("last", "end", lambda app: app.session.seek(END)),
        Action("toggle", "tab", commands.toggle_bfs_dfs),
        Action("bfs", "1;[1]", _show("bfs")),
        Action("dfs", "2;[2]", _show("dfs")),
        Action("backtracking", "3;[3]", _show("backtracking")),
        Action("algorithms", "a", lambda app: app.ask(menus.algorithm_menu(app, 0))),
        Action("compare", "c", commands.toggle_compare),
        Action("rival", "shift+c", lambda app: app.ask(menus.algorithm_menu(app, 1))),
        Action("difference", "d", commands.first_difference),
        Action("predict", "p", commands.toggle_predict),
        Action("lessons", "l", lambda app: app.ask(menus.lesson_menu(app))),
        Action("order", "r", lambda app: app.ask(menus.order_menu(app))),
        Action("open", "o;ctrl+o", commands.pick_maze),
        Action("next_maze", "m", commands.next_maze),
        Action("new", "n", lambda app: app.ask(app.new_maze)),
        Action("edit", "e", commands.toggle_edit),
        Action("undo", "ctrl+z", lambda app: app.document.undo(), True),
        Action("redo", "ctrl+y;ctrl+shift+z", lambda app: app.document.redo(), True),
        Action("copy", "ctrl+c", lambda app: app.desk.copy()),
        Action("paste", "ctrl+v", lambda app: app.desk.paste()),
        Action("save", "ctrl+s", lambda app: app.desk.save()),
        Action("save_as", "ctrl+shift+s", lambda app: app.desk.save_as()),
        Action("picture", "x", lambda app: commands.export(app, ".png")),
        Action("animation", "shift+x", lambda app: commands.export(app, ".gif")),
        Action("code", "k", commands.toggle_code),
        Action("tree", "t", commands.toggle_tree),
        Action("theme", "i", commands.toggle_theme),
        Action("larger", "]", lambda app: commands.change_text_size(app, 1)),
        Action("smaller", "[", lambda app: commands.change_text_size(app, -1)),
        Action("language", "z", commands.toggle_language),
        Action("fit", "0;[0]", commands.fit),
        Action("blank", "b,.", lambda app: setattr(app, "blank", True)),
        Action("fullscreen", "f11", lambda app: setattr(app, "fullscreen", not app.fullscreen)),
        Action("help", "f1,?;shift+/", _help),
        Action("escape", "escape", commands.escape),
        Action("next_page", "", lambda app: app.dialog.turn(1) if app.dialog else None),
        Action("previous_page", "", lambda app: app.dialog.turn(-1) if app.dialog else None),
    ]
}
BY_KEY = {key: action for action in ACTIONS.values() for key in action.all_keys}
