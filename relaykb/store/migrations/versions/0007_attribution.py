"""Of a claim: who says so, the time that it is about, and the outlet that its item credits."""

import sqlalchemy as sa
from alembic import op

from relaykb.text.names import name_key

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for column in ("speaker", "period", "credit"):
        op.add_column("claim", sa.Column(column, sa.String()))

    # The keys are only indexes, and must follow the rule that looks them up: "Orin-5 API" is now Orin-5's.
    database = op.get_bind()
    for table, name, key in (("claim", "subject", "subject_key"), ("alias", "name", '"key"')):
        for spelt, old in database.exec_driver_sql(f"SELECT DISTINCT {name}, {key} FROM {table}").all():
            if name_key(spelt) != old:
                change = f"UPDATE OR IGNORE {table} SET {key} = ? WHERE {key} = ? AND {name} = ?"
                database.exec_driver_sql(change, (name_key(spelt), old, spelt))
