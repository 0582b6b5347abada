"""A topic's past timetables. A change that is moved to another section takes its entry along."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("topic", sa.Column("timetables", sa.JSON()))
    # A waiting change now follows its entry, unless it moves it. One that was edited may have been moved.
    op.execute(
        "UPDATE change SET increment = json_set(increment, '$.moves_entry', json('true')) "
        "WHERE decision_id IS NULL AND json_extract(increment, '$.edited_by') IS NOT NULL"
    )
