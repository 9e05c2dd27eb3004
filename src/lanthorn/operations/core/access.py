"""Authentication: tokens, and which campaigns and sessions a caller may access."""

from collections.abc import Sequence
from typing import cast

from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.auth.caller import OWNER, Caller
from lanthorn.auth.scopes import CATALOG, ROLE_SCOPES, Role, Scope
from lanthorn.campaign.state import State
from lanthorn.errors import ForbiddenError, InvalidError, NotFoundError, UnauthenticatedError
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import ResponseModel
from lanthorn.storage.campaigns import campaigns
from lanthorn.storage.campaigns.campaigns import CampaignRow, SessionRow
from lanthorn.storage.core import tokens
from lanthorn.storage.core.paging import Window
from lanthorn.storage.core.tokens import TokenRow


class Identity(ResponseModel):
    """Who a token is, and what it may do."""

    user: str
    role: Role
    scopes: list[Scope]
    campaign_id: str | None
    hero_id: str | None
    """The one hero that an invited player plays."""
    can_configure: bool


class Privilege(ResponseModel):
    """A scope, what it allows, and the roles that have it."""

    scope: Scope
    allows: str
    roles: list[Role]


def owner(runtime: Runtime) -> Caller:
    """Return the owner as a caller, for the terminal, whose user can read the data folder anyway."""
    with runtime.database.write() as connection:
        user_id = tokens.ensure_user(connection, OWNER)
    return Caller(user_id=user_id, user_name=OWNER, role="gm", scopes=ROLE_SCOPES["gm"])


def authenticate(runtime: Runtime, token: str | None, idempotency_key: str | None = None) -> Caller:
    """The caller that a token stands for."""
    if not token:
        raise UnauthenticatedError("Sign in with the link that Lanthorn printed, or send a bearer token.")
    with runtime.database.read() as connection:
        row = _find_valid_token(runtime, connection, token)
    role = cast("Role", row.role)
    return Caller(
        user_id=row.user_id,
        user_name=row.user_name,
        role=role,
        scopes=frozenset(scope for scope in ROLE_SCOPES[role] if row.scopes is None or scope in row.scopes),
        token_id=row.parent_id or row.id,
        campaign_id=row.campaign_id,
        hero_id=row.hero_id,
        idempotency_key=idempotency_key,
    )


def _find_valid_token(runtime: Runtime, connection: Connection, token: str) -> TokenRow:
    row = tokens.find_token(connection, token)
    if row is None and tokens.is_from_invite(token):
        raise UnauthenticatedError(
            "This invitation has been revoked, or was cut short on its way here. Ask the game master for a new link.",
            code="invite_ended",
        )
    if row is None:
        raise UnauthenticatedError("This token is unknown, or has been revoked.")
    if row.kind == "launch":
        raise UnauthenticatedError(
            "A launch link only signs a browser in. `lanthorn token create` makes a token for a program."
        )
    campaign = campaigns.find_campaign(connection, row.campaign_id) if row.hero_id and row.campaign_id else None
    if campaign and not has_its_hero(row, runtime.states.current(connection, campaign)):
        raise UnauthenticatedError(
            "Your hero has left the party. Ask the game master for a new link.", code="invite_ended"
        )
    return row


def has_its_hero(row: TokenRow, state: State) -> bool:
    """Whether the very hero that a token was made for is in the party, and not a later one with the same id.

    The answer comes from the state, so a link stops when its hero is removed and works again if that is undone.
    """
    hero = state.game.table.creatures.get(row.hero_id or "")
    return hero is not None and hero.is_character and hero.serial == row.hero_serial


def admit(runtime: Runtime, token: str | None, idempotency_key: str | None = None) -> Caller:
    """Authenticate a new request, and count it against its token's rate limit."""
    caller = authenticate(runtime, token, idempotency_key)
    runtime.rate_limiter.count(caller.token_id or caller.user_id)
    return caller


@operation("GET /scopes")
def list_scopes(_runtime: Runtime, _caller: Caller, window: Window) -> Page[Privilege]:
    """List every scope, what it allows, and the roles that have it."""
    privileges = [
        Privilege(scope=scope, allows=allows, roles=[role for role, scopes in ROLE_SCOPES.items() if scope in scopes])
        for scope, allows in CATALOG.items()
    ]
    return Page.of(privileges, window)


@operation("GET /me")
def get_identity(_runtime: Runtime, caller: Caller) -> Identity:
    """Read who the token is and what it may do."""
    return Identity(
        user=caller.user_name,
        role=caller.role,
        scopes=sorted(caller.scopes),
        campaign_id=caller.campaign_id,
        hero_id=caller.hero_id,
        can_configure=_can_configure(caller),
    )


def require_owner(caller: Caller) -> None:
    """Refuse anyone but the owner. Only they may see the installation's settings, such as its model and key."""
    if not _can_configure(caller):
        raise ForbiddenError("Only the owner of this installation can see or change its settings.", code="not_owner")


def _can_configure(caller: Caller) -> bool:
    return caller.user_name == OWNER and caller.campaign_id is None and "rpg.campaigns.manage" in caller.scopes


def create_token(
    runtime: Runtime, role: Role, *, user: str = OWNER, campaign_id: str | None = None, scopes: Sequence[str] = ()
) -> str:
    """Mint a token. Scopes and a campaign can only narrow its role."""
    if beyond := [scope for scope in scopes if scope not in ROLE_SCOPES[role]]:
        raise InvalidError(f"A {role} has no scope {beyond[0]}. It has: {', '.join(sorted(ROLE_SCOPES[role]))}.")
    if not (user := user.strip()) or len(user) > limits.TITLE or not user.isprintable():
        raise InvalidError(f"A user's name is 1 to {limits.TITLE} printable characters.")
    with runtime.database.write() as connection:
        if campaign_id is not None and campaigns.find_campaign(connection, campaign_id) is None:
            raise NotFoundError(f"There is no campaign {campaign_id!r}.")
        user_id = tokens.ensure_user(connection, user)
        return tokens.add_token(connection, user_id, role, scopes=list(scopes) or None, campaign_id=campaign_id)


def list_tokens(runtime: Runtime) -> list[TokenRow]:
    """Every token's rights. The tokens themselves cannot be read back."""
    with runtime.database.read() as connection:
        return tokens.list_tokens(connection)


def revoke_token(runtime: Runtime, id_or_token: str) -> None:
    """Revoke a token, named by its id or by itself."""
    with runtime.database.write() as connection:
        row = tokens.find_token(connection, id_or_token)
        if not tokens.delete_token(connection, row.id if row else id_or_token):
            raise NotFoundError("There is no such token. `lanthorn token list` shows their ids.")


def require_campaign(connection: Connection, caller: Caller, campaign_id: str) -> CampaignRow:
    """Return a campaign that the caller may access. Another user's is reported as not found."""
    campaign = campaigns.find_campaign(connection, campaign_id)
    if campaign is None or not caller.can_reach(campaign.id, campaign.owner_id):
        raise NotFoundError("There is no such campaign.")
    return campaign


def require_campaign_of(connection: Connection, caller: Caller, session_id: str) -> CampaignRow:
    """Return the campaign of a session, if the caller may access it."""
    campaign = campaigns.find_campaign_of_session(connection, session_id)
    if campaign is None or not caller.can_reach(campaign.id, campaign.owner_id):
        raise NotFoundError("There is no such session.")
    return campaign


def require_session(connection: Connection, caller: Caller, session_id: str) -> tuple[CampaignRow, SessionRow]:
    """Return a session and its campaign, if the caller may access them."""
    campaign = require_campaign_of(connection, caller, session_id)
    if (session := campaigns.find_session(connection, session_id)) is None:
        raise NotFoundError("There is no such session.")
    return campaign, session
