"""A table of a TOML file that a teacher wrote, which names its place in every complaint."""

from __future__ import annotations

import tomllib
from collections.abc import Collection
from typing import Any, Self

from visualizer.text.catalog import InputError, Joined, Message


def _plain_key(written: str) -> str:
    return written.lower().replace("-", "_")


class Table:
    """Keys may be in any letter case."""

    FORMATS: tuple[str, ...] = ("1",)
    """The formats of this kind of file that can be read."""

    def __init__(self, data: dict[str, Any], place: object, known: Collection[str]) -> None:
        self.data, self.place = {_plain_key(key): value for key, value in data.items()}, place
        for key in sorted(self.data.keys() - known):
            raise InputError("tables.unknown", place=place, name=key, known=", ".join(known))

    @classmethod
    def of_file(cls, text: str, file: str, known: Collection[str]) -> Self:
        """The top of a file, which must name its format."""
        try:
            data = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
        except (ValueError, RecursionError) as error:
            raise InputError("tables.syntax", file=file, cause=error) from error
        # The format is judged first, because a later one may have keys that this one lacks.
        cls(data, file, list(map(_plain_key, data))).format()
        return cls(data, file, ("format", *known))

    def format(self) -> int:
        if (written := str(self.need("format"))) not in self.FORMATS:
            raise self.error(
                "format", "tables.want.format", formats=Joined("conventions.or", self.FORMATS)
            )
        return int(written)

    def error(self, key: str, wanted: str, /, **values: object) -> InputError:
        return InputError(
            "tables.bad", place=self.place, name=key, wanted=Message(wanted, **values)
        )

    def need(self, key: str) -> Any:
        if key not in self.data:
            raise InputError("tables.missing", place=self.place, name=key)
        return self.data[key]

    def one_of(self, key: str, value: object, choices: Collection[str]) -> Any:
        if not isinstance(value, str) or value.lower() not in choices:
            raise self.error(key, "tables.want.one_of", choices=", ".join(choices))
        return value.lower()

    def choice(self, key: str, choices: tuple[str, ...]) -> Any:
        return self.one_of(key, self.data.get(key, choices[0]), choices)

    def flag(self, key: str) -> bool:
        value = self.data.get(key, False)
        if not isinstance(value, bool):
            raise self.error(key, "tables.want.one_of", choices="true, false")
        return value
