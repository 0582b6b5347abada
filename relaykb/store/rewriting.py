"""Alters stored text wherever it stands, which is many times quicker than reading each value into its type."""

from collections.abc import Callable, Iterable
from typing import Any

from sqlalchemy import JSON, Column, String, func, type_coerce, update
from sqlmodel import AutoString, Session, SQLModel

_SEALED = ("version", "decision")


def text_columns() -> list[Column[Any]]:
    tables = (table for table in SQLModel.metadata.sorted_tables if table.name not in _SEALED)
    return [column for table in tables for column in table.columns if isinstance(column.type, AutoString | JSON)]


def rewrite(session: Session, columns: Iterable[Any], alter: Callable[[str], str]) -> None:
    """A JSON value is given to `alter` as its text."""
    connection: Any = session.connection().connection.driver_connection
    connection.create_function("altered", 1, lambda value: alter(value) if isinstance(value, str) else value)
    for column in columns:
        altered = func.altered(column)
        session.exec(update(column.table).where(altered != type_coerce(column, String)).values({column: altered}))
