"""Of a claim: who says so, the time that it is about, and the outlet that its item credits."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for column in ("speaker", "period", "credit"):
        op.add_column("claim", sa.Column(column, sa.String()))
