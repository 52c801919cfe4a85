"""Keys: from an event to an action, with hold-to-repeat and moving about in dialogs."""

from __future__ import annotations

from string import ascii_lowercase

import pygame
from pygame import Event, Vector2

from visualizer.window.actions import BY_KEY
from visualizer.window.app import App
from visualizer.window.dialogs import Dialog, Prompt

_DELAY, _INTERVAL, _AFTER_FOCUS = 0.4, 0.06, 0.15
# SDL's scancodes name places on the keyboard, whatever the layout prints there.
_PLACES = dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_PERIOD: ".",
}
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def key_name(event: Event) -> str:
    """As the table of actions spells it; empty for a key that belongs to the system."""
    typed, mod = getattr(event, "unicode", ""), getattr(event, "mod", 0)
    if len(typed) == 1 and typed in "?+[]" and not 0x40000000 & event.key:
        return typed
    # Cmd is Ctrl on a Mac. With Tab, it and Alt switch windows.
    control = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if mod & pygame.KMOD_ALT:
        return ""
    name = pygame.key.name(event.key)
    place = _PLACES.get(getattr(event, "scancode", 0), "")
    if 127 < event.key < 0x40000000 or (place.isdigit() and place == typed):
        name = place
    full = "ctrl+" * bool(control) + "shift+" * bool(mod & pygame.KMOD_SHIFT) + name
    return full if control or full in BY_KEY else name


class Keyboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._held: Event | None = None
        self._until_repeat = self._since_focus = _DELAY

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._held, self._until_repeat = event if self._press(event) else None, _DELAY
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._since_focus = 0
        elif event.type == pygame.TEXTINPUT and isinstance(self._app.dialog, Prompt):
            self._app.dialog.type(event.text)
            self._app.stale = True
        elif event.type == pygame.WINDOWFOCUSLOST or (
            event.type == pygame.KEYUP and self._held and event.key == self._held.key
        ):
            self._held = None

    def tick(self, seconds: float) -> None:
        self._since_focus += seconds
        # One slow frame must not pass for a held key.
        self._until_repeat -= min(seconds, _INTERVAL)
        if self._held and self._until_repeat <= 0:
            self._until_repeat = _INTERVAL
            if not self._press(self._held, again=True):
                self._held = None

    def _press(self, event: Event, again: bool = False) -> bool:
        """True if holding the key should repeat it."""
        app, name = self._app, key_name(event)
        # The Tab of an Alt+Tab can arrive just after the window has come to the front.
        if not name or (name == "tab" and self._since_focus < _AFTER_FOCUS):
            return False
        # A pointer left lying on the maze would keep its tooltip over the lesson.
        app.pointer = app.hover = None
        if app.blank:
            app.blank, app.stale = False, True
            return False
        if isinstance(app.dialog, Prompt):
            return self._type(app.dialog, name)
        if app.dialog:
            return not (again and name not in _WAYS) and self._navigate(app.dialog, name)
        if action := BY_KEY.get(name):
            app.perform(action.name)
        return bool(action and action.repeats)

    def _type(self, prompt: Prompt, name: str) -> bool:
        if name == "backspace":
            prompt.erase()
        elif name in ("right", "end"):
            prompt.deselect()
        elif name == "ctrl+v":
            prompt.type(pygame.scrap.get_text())
        elif name in ("return", "enter", "escape"):
            self._app.perform("escape" if name == "escape" else prompt.command)
        self._app.stale = True
        return name == "backspace"

    def _navigate(self, dialog: Dialog, name: str) -> bool:
        app = self._app
        if app.stale:
            app.draw()
        spots, action = app.canvas.spots, BY_KEY.get(name)
        at = None if dialog.focus is None else dialog.focus % len(spots)
        if name in _WAYS and at is not None:
            here, way = Vector2(spots[at].rect.center), Vector2(_WAYS[name])
            offsets = [Vector2(spot.rect.center) - here for spot in spots]
            ahead = [
                (o.dot(way) + 3 * abs(o.cross(way)), i)
                for i, o in enumerate(offsets)
                if o.dot(way) > 2
            ]
            dialog.focus = min(ahead, default=(0, at))[1]
        elif name in (*_WAYS, "tab", "page down", "page up"):
            dialog.focus = 1 if at is None else at + (-1 if name == "page up" else 1)
        elif name in ("return", "enter", "space"):
            if at is not None or dialog.default:
                app.perform(spots[at].command if at is not None else dialog.default or "escape")
        elif action and action.name in ("escape", "fullscreen"):
            app.perform("escape") if name == "escape" else action.do(app)
        elif action and dialog.passes_keys:
            app.perform("escape" if action.name == "help" else action.name)
        app.stale = True
        return name in _WAYS
