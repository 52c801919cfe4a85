"""The names that Moodle, Blackboard, Canvas and Gradescope give, undone.

Each student's files are gathered in a folder, under the names that the student gave them, so that
they find each other again. Nothing here decides what is judged.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from visualizer.checking.handins.items import Item
from visualizer.checking.handins.limits import MAX_INDEX_BYTES
from visualizer.checking.handins.listing import opened
from visualizer.checking.handins.names import stem_of
from visualizer.system.decoding import decode
from visualizer.text import InputError

# Moodle's default group has no number.
_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z0-9]+(_(?P<file>.*))?")
_BLACKBOARD = re.compile(
    r"(?P<id>.*_(?P<name>[^_]+))_(attempt|尝试)_(?P<time>\d{4}(-\d\d){5})(\.txt|_(?P<file>.+))"
)
_RECEIPT = re.compile(r"[^:：\n]*[:：] *(?P<name>.+\(.+\))")
# Numbers of one digit are likelier an exercise's, as in lab_1_20230001_name.cpp.
_CANVAS = re.compile(
    r"(?!anon_|LATE_)(?P<name>\w+?)_(LATE_)?(?P<id>\d\d+)_"
    r"((?P<number>\d\d+)_|(?=(text|link)\.html$))(?P<file>.+)"
)
_CANVAS_ANONYMOUS = re.compile(
    r"(LATE_)?(?P<name>anon_(?P<id>[A-Za-z0-9]+))_"
    r"((?P<number>\d+)_|(?=(text|link)\.html$))(?P<file>.+)"
)
_GRADESCOPE_LIST = "submission_metadata.yml"
_GRADESCOPE_FOLDER = re.compile(r"submission_(?P<id>\d+)")
_GRADESCOPE_RECORD = re.compile(
    r"^(?P<folder>submission_\d+):\s*$(?s:.*?)^  :submitters:\s*\n(?P<people>(  [- ].*\n?)*)",
    re.MULTILINE,
)

_Named = list[tuple[Item, re.Match[str]]]


def gathered(items: list[Item]) -> list[Item]:
    """The items of one folder, with a folder for each student whom a platform has named."""
    students: list[tuple[Item, str]] = []
    for patterns, gather in [
        ([_MOODLE], _moodle),
        ([_BLACKBOARD], _blackboard),
        ([_CANVAS_ANONYMOUS, _CANVAS], _canvas),
    ]:
        shares: dict[tuple[str, str], _Named] = defaultdict(list)
        others = []
        for item in items:
            if found := next(filter(None, (each.fullmatch(item.name) for each in patterns)), None):
                shares[found["name"], found["id"] or ""].append((item, found))
            else:
                others.append(item)
        if gather is _canvas and not _needs_canvas(list(shares.values())):
            continue
        for (_, identity), share in shares.items():
            students += [(student, identity) for student in gather(share)]
        items = others
    namesakes = Counter(student.name.casefold() for student, _ in students)
    for student, identity in students:
        # Moodle calls everyone Participant when marking is blind.
        if identity and (namesakes[student.name.casefold()] > 1 or student.name == "Participant"):
            student.name += f" ({identity})"
    return [*(student for student, _ in students), *_gradescope(items)]


def _moodle(share: _Named) -> Iterator[Item]:
    student = Item(share[0][1]["name"], student="certain")
    for item, found in share:
        if item.entry or found["file"] or item.fault:
            student.children.append(replace(item, name=found["file"] or item.name))
        else:
            student.children += item.children
    yield student


def _blackboard(share: _Named) -> Iterator[Item]:
    """Each attempt has a receipt, whose first line is like "Name: Ann Lee (alee)"."""
    student = Item(share[0][1]["name"], student="certain")
    attempts: dict[str, list[Item]] = defaultdict(list)
    for item, found in share:
        if found["file"]:
            attempts[found["time"]].append(replace(item, name=found["file"]))
        elif receipt := _RECEIPT.match(_text(item)):
            student.name = receipt["name"]
    for time, files in attempts.items():
        if time == max(attempts):
            student.children += files
        else:
            student.children.append(Item(time, children=files, is_earlier=True))
    yield student


def _needs_canvas(shares: list[_Named]) -> bool:
    """Lone files that all end differently may as well be major_class_id_name.py, and stay whole."""
    found = [found for share in shares for _, found in share]
    is_marked = any(re.search("LATE_|anon_", each[0]) or not each["number"] for each in found)
    endings = {stem_of(each["file"]) for each in found}
    return is_marked or len(found) > min(len(shares), len(endings))


def _canvas(share: _Named) -> Iterator[Item]:
    """Canvas gives each file a number of its own, and a student's files have different names.

    Where that is not so, the number is the student's, as in major_class_id_main.py.
    """
    name, identity = share[0][1]["name"], share[0][1]["id"]
    numbers = [found["number"] for _, found in share if found["number"]]
    names = {found["file"] for _, found in share}
    is_canvas = len(set(numbers)) == len(numbers) and len(names) == len(share)
    students: dict[str, list[Item]] = defaultdict(list)
    for item, found in share:
        student = name if is_canvas else f"{name}_{identity}_{found['number']}"
        students[student].append(replace(item, name=found["file"], listed=item.name))
    for student, files in students.items():
        yield Item(student, children=files, student="canvas")


def _gradescope(items: list[Item]) -> Iterator[Item]:
    """The folders have numbers, and a list beside them has the names."""
    lists = [item for item in items if item.name == _GRADESCOPE_LIST]
    records = _GRADESCOPE_RECORD.finditer(_text(lists[0]) if lists else "")
    people = {record["folder"]: record["people"] for record in records}
    for item in items:
        if lists and not item.entry and _GRADESCOPE_FOLDER.fullmatch(item.name):
            names = re.findall(r":name: ['\"]?(.*?)['\"]?\r?$", people.get(item.name, ""), re.M)
            yield replace(item, name=", ".join(names) or item.name, student="certain")
        elif item not in lists:
            yield item


def _text(item: Item) -> str:
    """A file that only gives names can be done without."""
    with suppress(InputError):
        if item.entry:
            with opened(item.entry) as file:
                return decode(file.read(min(item.entry.size, MAX_INDEX_BYTES)))
    return ""
