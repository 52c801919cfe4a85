"""What an export says of the characters that it could not draw."""

from visualizer.painters.letters import Letters
from visualizer.text import Joined, Message

_MOST_NAMED = 8


def missing_remark(letters: Letters, in_browser: bool = False) -> Message | None:
    """None if every character was drawn. A browser may have fonts of its own for the others."""
    if not letters.missing:
        return None
    named: list[object] = [_named(char) for char in sorted(letters.missing)[:_MOST_NAMED]]
    if len(letters.missing) > _MOST_NAMED:
        named.append(Message("export.missing.more", count=len(letters.missing) - _MOST_NAMED))
    may_show = in_browser and any(char.isprintable() for char in letters.missing)
    key = "export.missing.left_to_browser" if may_show else "export.missing.boxes"
    return Message(key, characters=Joined("predict.comma", named))


def _named(char: str) -> object:
    code = f"U+{ord(char):04X}"
    # Python reads each byte of a file's name that is not text as one of these.
    if "\udc80" <= char <= "\udcff":
        return Message("export.missing.byte", byte=f"0x{ord(char) - 0xDC00:X}")
    return f"{char} ({code})" if char.isprintable() else code
