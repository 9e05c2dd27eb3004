"""Mark the memories that have an earlier wording, so that they can be found without reading all the others."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Add the column and its index. No memory has had an earlier wording recorded until now."""
    op.add_column("memories", sa.Column("corrected", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("memories_by_corrected", "memories", ["campaign_id", "corrected"])
