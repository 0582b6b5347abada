"""Corrections to what earlier releases have stored."""

import sqlalchemy as sa
from alembic import op

from relaykb.text.identifiers import page_of

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    _undo_by_the_change()
    op.create_table(
        "note_move",
        sa.Column("old", sa.String(), primary_key=True),
        sa.Column("new", sa.String(), nullable=False),
        sa.Column("is_relinked", sa.Boolean(), nullable=False),
    )
    _name_origins_by_their_pages()
    _keep_only_the_latest_touches()


def _keep_only_the_latest_touches() -> None:
    """A search index that is further behind than this compares everything."""
    op.execute("DELETE FROM touch WHERE id <= (SELECT max(id) FROM touch) - 10000")
    op.execute(
        "CREATE TRIGGER touch_added AFTER INSERT ON touch BEGIN DELETE FROM touch WHERE id <= new.id - 10000; END"
    )


def _name_origins_by_their_pages() -> None:
    """So that a later telling of a page finds its story. Claims are sealed in history, and keep their addresses."""
    database = op.get_bind()
    for table in ("note_item", "story"):
        rows = database.exec_driver_sql(f"SELECT id, origin FROM {table} WHERE origin LIKE 'https://%'").all()
        for row, origin in rows:
            if (page := page_of(origin)) != origin:
                database.exec_driver_sql(f"UPDATE {table} SET origin = ? WHERE id = ?", (page, row))


def _undo_by_the_change() -> None:
    op.rename_table("undoing", "undoing_of_decisions")
    op.create_table(
        "undoing",
        sa.Column("change_id", sa.Integer(), sa.ForeignKey("change.id"), primary_key=True),
        sa.Column("who", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
    )
    op.execute(
        "INSERT INTO undoing SELECT change.id, who, at FROM undoing_of_decisions JOIN change USING (decision_id)"
    )
    op.drop_table("undoing_of_decisions")
