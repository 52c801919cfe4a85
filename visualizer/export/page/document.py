"""The HTML file: the player, its styles and fonts, and each track, packed."""

from __future__ import annotations

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from html import escape
from string import Template
from typing import Any

from visualizer.export.page.tracks import Track
from visualizer.painters.letters import Letters
from visualizer.painters.svg import font_style, hex_color
from visualizer.playback.player import SPEEDS
from visualizer.session.actions import ACTIONS
from visualizer.system.bundled import ASSETS
from visualizer.text import entries, language, say
from visualizer.views.theme import Theme

_FOLDER = ASSETS / "page"
_SCRIPTS = "picture.js", "question.js", "screen.js", "player.js", "input.js"
_ACTIONS = (
    *("forward", "back", "next_milestone", "last_milestone", "play", "present"),
    *("faster", "slower", "first", "last", "blank", "help"),
)
# Where a browser's name for a key is not pygame's, once spaces and capitals are ignored.
_BROWSER_KEYS = {"space": " ", "return": "enter"} | {
    way: f"arrow{way}" for way in ("left", "right", "up", "down")
}
_COLORS = "page", "card", "well", "line", "ink", "soft", "accent", "on_accent", "lit", "bad", "good"
_FASTEST = 60


def document(
    title: str, tracks: Sequence[Track], has_lessons: bool, theme: Theme, letters: Letters
) -> bytes:
    actions = [*_ACTIONS, *["lessons" if has_lessons else "toggle"] * (len(tracks) > 1)]
    actions += ["difference"] * any(track.jump for track in tracks)
    words = {name: say(f"window.action.{name}") for name in (*_ACTIONS, "lessons", "difference")}
    words |= {name: say(f"page.{name}") for name in ("timeline", "needs", "keyboard", "toggle")}
    words["close"] = say("window.close")
    packed = [_packed(track) for track in tracks]
    page = {
        "tracks": packed,
        "hasLessons": has_lessons,
        "keys": {_browser_key(key): name for name in actions for key in ACTIONS[name].all_keys},
        "help": [[ACTIONS[name].shown_keys, words[name]] for name in actions],
        "speeds": {
            speed: say("window.speed", speed=speed) for speed in SPEEDS if speed <= _FASTEST
        },
        "tally": entries(language(), "predict")["predict.tally"],
        "tallyLabel": entries(language(), "page")["page.tally"],
    }
    shown = [
        title,
        words,
        page["help"],
        page["speeds"],
        [track["note"] for track in packed],
        *([each.title, each.moments, each.jump] for each in tracks),
    ]
    for letter in {*"".join(_texts(shown)), *"0123456789✓✗/"}:
        letters.add(letter, "regular")
        letters.add(letter, "bold")
    script = "\n".join((_FOLDER / name).read_text("utf-8") for name in _SCRIPTS)
    colors = (f"--{name.replace('_', '-')}:{hex_color(getattr(theme, name))};" for name in _COLORS)
    style = (_FOLDER / "page.css").read_text("utf-8")
    html = Template((_FOLDER / "page.html").read_text("utf-8")).substitute(
        {name: escape(text) for name, text in words.items()},
        language=language(),
        title=escape(title),
        style=f":root{{{''.join(colors)}}}{font_style(letters)}{style}",
        data=json.dumps(page).replace("<", "\\u003c"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return html.encode(errors="replace")


def _browser_key(key: str) -> str:
    return _BROWSER_KEYS.get(key, key.replace(" ", ""))


def _packed(track: Track) -> dict[str, Any]:
    """Packed by itself, so that the first picture does not wait for the other tracks."""
    text = json.dumps(track.data(), separators=(",", ":"))
    return {
        "address": track.address,
        "title": track.title,
        "note": say("page.sampled") if track.is_sampled else "",
        "packed": b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode(),
    }


def _texts(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _texts(each)
