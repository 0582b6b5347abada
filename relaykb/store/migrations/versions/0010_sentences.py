"""A claim is a sentence with its figures. Every relation between claims is on record, since code finds none."""

import json
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_VERDICTS = {"corroborates": "agrees", "revises": "revises", "contradicts": "conflicts", "counters": "conflicts"}
_Relation = tuple[str, str, str]


def upgrade() -> None:
    for table, texts, lists in (
        ("claim", ("text", "code"), ("figures", "table", "more_evidence")),
        ("note_item", ("worth", "title"), ("doubts", "refused")),
    ):
        for name in texts:
            op.add_column(table, sa.Column(name, sa.String()))
        for name in lists:
            op.add_column(table, sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    for name in ("is_first_hand", "is_related"):
        op.add_column("claim", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute(
        "UPDATE claim SET is_related = model = 'headline' "
        "OR note_id IN (SELECT id FROM note_revision WHERE is_compared)"
    )
    op.execute("ALTER TABLE note_revision DROP COLUMN is_compared")
    for table, name in (("claim", "is_related"), ("judgement", "earlier"), ("judgement", "verdict")):
        op.create_index(f"ix_{table}_{name}", table, [name])

    database = op.get_bind()
    op.execute("DELETE FROM judgement WHERE verdict = 'unrelated'")
    changes = database.exec_driver_sql('SELECT increment FROM "change"').scalars().all()
    flags = database.exec_driver_sql(
        "SELECT body FROM flag WHERE kind = 'contradiction' AND (state = 'open' OR closed_by IS NOT NULL)"
    )
    found = [one for body in flags.scalars().all() for one in _of_flag(json.loads(body))]
    for relation in [*(one for change in changes for one in _of_change(json.loads(change))), *found]:
        database.exec_driver_sql(
            "INSERT OR IGNORE INTO judgement (earlier, later, verdict, reason, model) "
            "SELECT earlier.id, later.id, ?3, '', 'rules' FROM claim earlier, claim later "
            "WHERE earlier.id = ?1 AND later.id = ?2",
            relation,
        )


def _of_change(increment: dict[str, Any]) -> Iterator[_Relation]:
    for fact in (fact.get("dismissed") or fact for fact in increment["facts"]):
        if fact.get("target") and fact.get("relation") in _VERDICTS:
            yield fact["target"]["id"], fact["claim"]["id"], _VERDICTS[fact["relation"]]


def _of_flag(flag: dict[str, Any]) -> Iterator[_Relation]:
    sides = [[claim["id"] for claim in side] for side in flag.get("sides", [])]
    yield from ((first, other, "agrees") for first, *others in sides for other in others)
    yield from ((one[0], other[0], "conflicts") for one, other in combinations(sides, 2))
