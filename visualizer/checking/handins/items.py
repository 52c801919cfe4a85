"""A class as a tree of folders and files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from visualizer.checking.handins.listing import Entry
from visualizer.checking.handins.names import CODE_SUFFIXES, suffix_of
from visualizer.text import Message


@dataclass(eq=False)
class Item:
    """A file or a folder. A zip becomes a folder when it is unpacked."""

    name: str
    """As the student gave it."""
    entry: Entry | None = None
    """None for a folder."""
    children: list[Item] = field(default_factory=list)
    listed: str = ""
    """The longer name that it has in the class, if a platform seems to have added to it."""
    student: Literal["certain", "canvas"] | None = None
    """How a platform named this folder as one student's. Other names can look like Canvas's."""
    is_earlier: bool = False
    """Whether this folder is an attempt that the student followed with another."""
    paths: list[Path] = field(default_factory=list)
    """Where the file was unpacked to. The first path is the one to run."""
    fault: Message | None = None
    """Why it cannot be read."""

    @property
    def suffix(self) -> str:
        return suffix_of(self.name) if self.entry else ""

    @property
    def is_code(self) -> bool:
        return self.suffix in CODE_SUFFIXES

    def walk(self, above: Trail = ()) -> Iterator[Trail]:
        """The way down to everything inside this folder."""
        for child in self.children:
            yield (*above, child)
            yield from child.walk((*above, child))

    def contents(self) -> list[Item]:
        """This item and everything inside it."""
        return [self, *(trail[-1] for trail in self.walk())]


Trail = tuple[Item, ...]
"""An item, after the folders that lead to it."""


def tree(entries: Iterable[Entry]) -> list[Item]:
    """The items at the top of a listing, each with its contents."""
    folders: dict[tuple[str, ...], Item] = {(): Item("")}
    for entry in entries:
        above = entry.parts[:-1]
        for depth, name in enumerate(above):
            if above[: depth + 1] not in folders:
                folders[above[: depth + 1]] = folder = Item(name)
                folders[above[:depth]].children.append(folder)
        fault = Message(entry.fault, name=entry.shown) if entry.fault else None
        if entry.name:
            folders[above].children.append(Item(entry.name, entry, fault=fault))
        elif fault:
            folders[above].fault = fault
    return folders[()].children
