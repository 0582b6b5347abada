"""Work that mostly waits for a server."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def side_by_side(work: Callable[[A], B], things: Sequence[A], most: int) -> list[B]:
    """The results, in order. After an error, what has not begun is dropped."""
    with ThreadPoolExecutor(max(1, most)) as pool:
        return list(pool.map(work, things))
