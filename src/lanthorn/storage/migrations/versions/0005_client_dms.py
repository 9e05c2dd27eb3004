"""Record which campaigns have an AI client as their DM."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Add the table."""
    op.create_table(
        "client_dms",
        sa.Column("campaign_id", sa.String, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("token_id", sa.String, sa.ForeignKey("tokens.id", ondelete="CASCADE"), nullable=False),
        sa.Column("updated_at", sa.String, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
