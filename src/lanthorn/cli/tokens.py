"""`lanthorn token`: creating, listing and revoking bearer tokens."""

from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, open_runtime

if TYPE_CHECKING:
    from lanthorn.auth.scopes import Role

_KINDS = {"invite": "(invitation)", "launch": "(launch link)", "browser": "(browser)"}


@click.group()
def token() -> None:
    """Create, list and revoke bearer tokens."""


@token.command()
@click.option("--role", type=click.Choice(["gm", "player", "viewer"]), required=True, help="What it may do at most.")
@click.option("--user", default="owner", show_default=True, help="Whose token it is.")
@click.option("--campaign", metavar="ID", help="The one campaign that it reaches.")
@click.option("--scope", multiple=True, help="Narrow it to this scope. Can be repeated.")
def create(role: "Role", user: str, campaign: str | None, scope: tuple[str, ...]) -> None:
    """Print a new token. It cannot be shown again."""
    from lanthorn.operations.core.access import create_token

    with open_runtime() as runtime:
        echo(create_token(runtime, role, user=user, campaign_id=campaign, scopes=scope))


@token.command("list")
def list_() -> None:
    """List each token's id and rights."""
    from lanthorn.operations.core.access import list_tokens

    with open_runtime() as runtime:
        for row in list_tokens(runtime):
            narrowed = [row.campaign_id, *(row.scopes or ()), _KINDS.get(row.kind)]
            echo("  ".join([row.id, row.created_at[:10], row.user_name, row.role, *filter(None, narrowed)]))


@token.command()
@click.argument("id_or_token")
def revoke(id_or_token: str) -> None:
    """Revoke a token at once."""
    from lanthorn.operations.core.access import revoke_token

    with open_runtime() as runtime:
        revoke_token(runtime, id_or_token)
    echo("Revoked.")
