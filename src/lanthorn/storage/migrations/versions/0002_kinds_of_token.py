"""Give tokens a kind, an expiry and a parent, and end the launch links and invitations made before.

A launch link was a lasting key that had been printed in a terminal. An invitation could be worked out from the
database, and still can be from the backup that is made before this runs. Neither can be made safe, so both are deleted.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Keep the tokens that `token create` made, as bearer tokens."""
    op.execute("DELETE FROM tokens WHERE is_launch OR is_invite")
    with op.batch_alter_table("tokens") as tokens:
        tokens.add_column(sa.Column("kind", sa.String(), nullable=False, server_default="bearer"))
        tokens.add_column(sa.Column("hero_serial", sa.Integer(), nullable=True))
        tokens.add_column(sa.Column("parent_id", sa.String(), nullable=True))
        tokens.add_column(sa.Column("expires_at", sa.String(), nullable=True))
        tokens.create_foreign_key("tokens_parent_id_fkey", "tokens", ["parent_id"], ["id"], ondelete="CASCADE")
        tokens.drop_column("is_launch")
        tokens.drop_column("is_invite")
