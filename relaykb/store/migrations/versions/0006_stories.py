"""Items, stories and aliases; a claim's stance; the format of a seal. The table of increments goes."""

import sqlalchemy as sa
from alembic import op

from relaykb.text.names import name_key

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "story",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("headline", sa.String(), nullable=False),
        sa.Column("gist", sa.String(), nullable=False),
        sa.Column("origin", sa.String()),
        sa.Column("told_at", sa.DateTime(), nullable=False, index=True),
        sa.Column("news_at", sa.DateTime(), nullable=False, index=True),
        sa.Column("merged_into", sa.Integer()),
        sa.Column("topic", sa.String()),
        sa.Column("routed_for", sa.String()),
        sa.Column("is_fresh", sa.Boolean(), nullable=False, index=True),
        sa.Column("is_promoted", sa.Boolean(), nullable=False),
        sa.Column("fate", sa.String()),
        sa.Column("score", sa.Float(), nullable=False),
        sa.Column("ranked_at", sa.DateTime(), index=True),
        sa.Column("rejected_at", sa.DateTime(), index=True),
    )
    op.create_table(
        "note_item",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("story", sa.Integer(), sa.ForeignKey("story.id"), nullable=False, index=True),
        sa.Column("note_id", sa.Integer(), sa.ForeignKey("note_revision.id"), nullable=False, index=True),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("end", sa.Integer(), nullable=False),
        sa.Column("headline", sa.String(), nullable=False),
        sa.Column("gist", sa.String(), nullable=False),
        sa.Column("origin", sa.String(), index=True),
        sa.Column("source", sa.String()),
        sa.Column("rating", sa.Float()),
        sa.Column("about", sa.String()),
        sa.Column("read_to", sa.Integer(), nullable=False),
        sa.Column("is_read", sa.Boolean(), nullable=False),
        sa.Column("is_news", sa.Boolean(), nullable=False),
        sa.Column("has_failed", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "alias",
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("entity", sa.String(), nullable=False),
        sa.Column("given_by", sa.String(), nullable=False),
    )
    op.add_column("note_revision", sa.Column("is_cut", sa.Boolean(), nullable=False, server_default="0"))
    op.add_column("claim", sa.Column("stance", sa.String(), nullable=False, server_default="stated"))
    op.add_column("claim", sa.Column("item_id", sa.Integer()))
    op.create_index("ix_claim_item_id", "claim", ["item_id"])
    op.add_column("version", sa.Column("seal_format", sa.Integer(), nullable=False, server_default="1"))
    # Nothing ever read it, and each brief holds what it said.
    op.drop_table("increment")

    # The key is only an index into the claims, and must follow the rule that looks them up.
    database = op.get_bind()
    for subject, key in database.exec_driver_sql("SELECT DISTINCT subject, subject_key FROM claim").all():
        if name_key(subject) != key:
            change = "UPDATE claim SET subject_key = ? WHERE subject_key = ? AND subject = ?"
            database.exec_driver_sql(change, (name_key(subject), key, subject))
