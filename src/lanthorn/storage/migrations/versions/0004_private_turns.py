"""Mark the turns that a human game master typed and did not share. Those stored so far stay open to all."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Add the column."""
    op.add_column("turns", sa.Column("is_private", sa.Boolean, nullable=False, server_default=sa.false()))
