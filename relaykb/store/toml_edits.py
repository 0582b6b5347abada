"""Changes to a TOML document that leave each comment by what it is about."""

from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager
from typing import Any

from tomlkit import TOMLDocument
from tomlkit.container import Container
from tomlkit.items import AoT, Array, Null, Table, Whitespace


@contextmanager
def keeping_comments(document: TOMLDocument) -> Iterator[None]:
    """The comments after a table's last key are parsed as its own, but are about what follows.

    So they are lifted off for the edit, and put back above the next table that is still there.
    """
    before = list(_tables(document))
    lifted = [_lift(table) for table in before]
    yield
    after = list(_tables(document))
    left, carried = {id(table) for table in after}, ""
    for table, comments in zip(before, lifted, strict=True):
        if id(table) in left:
            if carried:
                table.trivia.indent = carried + table.trivia.indent.lstrip("\n")
            carried = comments
        elif "#" in comments:
            carried += comments.lstrip("\n") if carried.endswith("\n\n") or carried == "\n" else comments
    if carried.strip():
        last = next((table for table in reversed(before) if id(table) in left), after[-1])
        last.value.append(None, Whitespace(carried, fixed=True))


def update(table: MutableMapping[str, Any], fields: Mapping[str, object]) -> None:
    """Touches only what differs, even within a table, or a list of several lines."""
    for key, value in fields.items():
        old = table.get(key)
        if isinstance(value, Mapping) and isinstance(old, MutableMapping):
            _replace_keys(old, value)
        elif isinstance(value, list) and isinstance(old, Array) and "\n" in old.as_string():
            _replace_entries(old, value)
        elif old != value:
            table[key] = value


def _replace_keys(table: MutableMapping[str, Any], fields: Mapping[str, object]) -> None:
    for key in [key for key in table if key not in fields]:
        del table[key]
    update(table, fields)
    if list(table) != list(fields):
        # A key that is put back goes to the end, and takes the comment on its line along.
        for key in fields:
            table[key] = table.pop(key)


def _replace_entries(array: Array, wanted: Sequence[object]) -> None:
    for place, entry in enumerate(wanted):
        while entry in array[place:] and array[place] != entry:
            del array[place]
        if place == len(array) or array[place] != entry:
            array.insert(place, entry)
    while len(array) > len(wanted):
        del array[-1]


def _lift(table: Table) -> str:
    """What stands between its last key and the next header."""
    body, text = table.value.body, ""
    inner = (at for at, (key, part) in enumerate(body) if key and isinstance(part, Table | AoT) and not key.is_dotted())
    end = next(inner, len(body))
    while end and body[end - 1][0] is None:
        end -= 1
        text, body[end] = body[end][1].as_string() + text, (None, Null())
    return text


def _tables(container: Container) -> Iterator[Table]:
    """Those that have a header of their own, in the order of the file."""
    for _, part in container.body:
        for table in part.body if isinstance(part, AoT) else [part] if isinstance(part, Table) else []:
            yield from [] if table.is_super_table() else [table]
            yield from _tables(table.value)
