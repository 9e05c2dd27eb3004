"""Record what model calls cost in US dollars. Those stored so far have no known price."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    """Add the columns."""
    for table in ("turns", "recaps", "model_calls"):
        op.add_column(table, sa.Column("cost_usd", sa.Float))
    for table in ("turns", "recaps"):
        op.add_column(table, sa.Column("priced_calls", sa.Integer, nullable=False, server_default="0"))
