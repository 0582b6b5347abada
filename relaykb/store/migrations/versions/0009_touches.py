"""A log of what has changed, so that the search index need not look at everything to find out."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_TRIGGERS = {
    "note_added": ("INSERT ON note_revision", "VALUES ('note', new.id)"),
    "note_changed": (
        "UPDATE OF is_current, path, date ON note_revision",
        "SELECT 'note', new.id UNION SELECT 'story', story FROM note_item WHERE note_id = new.id",
    ),
    "item_added": ("INSERT ON note_item", "VALUES ('story', new.story)"),
    "item_moved": ("UPDATE OF story ON note_item", "VALUES ('story', old.story), ('story', new.story)"),
    "story_routed": ("UPDATE OF topic ON story", "VALUES ('story', new.id)"),
    "card_added": ("INSERT ON card WHEN new.number IS NOT NULL", "VALUES ('card', new.number)"),
    "card_changed": ("UPDATE OF number, body ON card WHEN new.number IS NOT NULL", "VALUES ('card', new.number)"),
    "version_added": ("INSERT ON version", "VALUES ('file', new.topic)"),
}


def upgrade() -> None:
    op.create_table(
        "touch",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("token", sa.Integer(), nullable=False, server_default=sa.text("(random())")),
    )
    op.execute("INSERT INTO touch (kind, key) VALUES ('', '')")
    for name, (event, touched) in _TRIGGERS.items():
        op.execute(f"CREATE TRIGGER {name} AFTER {event} BEGIN INSERT INTO touch (kind, key) {touched}; END")
