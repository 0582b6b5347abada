"""Where graphs save their place. Deleting it loses no patch and no decision."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from relaykb.store.answers import disposable
from relaykb.store.base import KnowledgeBase


@contextmanager
def checkpointer(kb: KnowledgeBase, classes: Sequence[type] = ()) -> Iterator[SqliteSaver]:
    """A state is plain data and these classes, so that no other is looked up by a name from the file."""
    with disposable(kb.scratch / "checkpoints.db") as connection:
        saver = SqliteSaver(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=list(classes) or None))
        with kb.lock("checkpoints"):
            saver.setup()
        yield saver


def thread(name: str) -> RunnableConfig:
    return {"configurable": {"thread_id": name}}
