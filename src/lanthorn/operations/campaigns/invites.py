"""Invitation links, for one hero or for the player screen. Each is a token, and revoking it ends the link."""

import base64
import hmac
from ipaddress import ip_address

from pydantic import Field

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Need
from lanthorn.campaign.state import State
from lanthorn.campaign.wording import truncate
from lanthorn.errors import InvalidError, NotFoundError
from lanthorn.operations.campaigns.campaigns import Deleted
from lanthorn.operations.core.access import has_its_hero, require_campaign
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import (
    CampaignRead,
    CampaignWrite,
    Transaction,
    Write,
    manages_campaign,
    reads_campaign,
    writes,
)
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.schema import ResponseModel, StrictModel, Text
from lanthorn.storage.campaigns.invite_key import ensure_invite_key, read_invite_key
from lanthorn.storage.core import tokens
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.core.paging import Window

_READING: tuple[Need, ...] = ("rpg.campaigns.read", "rpg.sessions.read", "rpg.rules.read", "media.read")
# With all of a player's own, so that no narrowed token can come by a wider one.
_INVITING: tuple[Need, ...] = ("rpg.campaigns.manage", *_READING, "rpg.play")
_A_PLAYER = "'s player"


class NewInvite(StrictModel):
    """Whom the link is for. With no hero it opens the player screen."""

    hero_id: Text | None = Field(default=None, min_length=1, max_length=limits.ENTRY_ID)


class Issued(ResponseModel):
    """An invitation without its token, which is never stored."""

    id: str
    hero_id: str | None
    created_at: str


class Invite(Issued):
    """The token goes after `#key=` in the address of the campaign's `/seat` or `/screen`."""

    token: str | None
    """None for a link that still works but cannot be shown, since the data folder lacks the key it was made with."""


class Invites(Page[Invite]):
    """`addresses` has those at which other devices can reach this server. It is empty while that is on loopback."""

    addresses: list[str]


@operation("GET /campaigns/{campaign_id}/invites", *_INVITING)
@reads_campaign
def list_invites(read: CampaignRead, window: Window) -> Invites:
    """List the links that stand, and the addresses at which other devices can reach this server."""
    state, rows = read.state, tokens.list_invites(read.connection, read.campaign.id)
    invites = [_with_token(read, it) for it in rows if it.hero_id is None or has_its_hero(it, state)]
    return Invites.of(invites, window, addresses=addresses_served(read.runtime.settings.listening_on))


@operation("POST /campaigns/{campaign_id}/invites", *_INVITING, status=201, stores=Issued)
def create_invite(runtime: Runtime, caller: Caller, campaign_id: str, request: NewInvite) -> Invite:
    """Make a link for one hero's player, or for the player screen, in place of any earlier one."""
    issued = _issue(runtime, caller, campaign_id, request)
    with runtime.database.read() as connection:
        return _with_token(Transaction(runtime, caller, connection), issued)


@manages_campaign
def _issue(write: CampaignWrite, request: NewInvite) -> Issued:
    hero = _find_hero(write.state, request.hero_id) if request.hero_id else None
    user = truncate(hero.name, limits.TITLE - len(_A_PLAYER)) + _A_PLAYER if hero else "Player screen"
    serial = hero.serial if hero else None
    for earlier in tokens.list_invites(write.connection, write.campaign.id):
        if (earlier.hero_id, earlier.hero_serial) == (request.hero_id, serial):
            tokens.delete_token(write.connection, earlier.id)
    issued = Issued(id=new_id("tok"), hero_id=request.hero_id, created_at=timestamp())
    row = tokens.TokenRow(
        **dict(issued),
        user_id=tokens.ensure_user(write.connection, user),
        user_name=user,
        role="player" if request.hero_id else "viewer",
        scopes=None if request.hero_id else ["rpg.sessions.read", "rpg.rules.read"],
        campaign_id=write.campaign.id,
        hero_serial=serial,
        kind="invite",
    )
    tokens.keep_token(write.connection, _token(ensure_invite_key(write.runtime.settings.home), issued.id), row)
    return issued


@operation("DELETE /campaigns/{campaign_id}/invites/{invite_id}", "rpg.campaigns.manage")
@writes
def revoke_invite(write: Write, campaign_id: str, invite_id: str) -> Deleted:
    """Revoke a link."""
    write.filed_under = require_campaign(write.connection, write.caller, campaign_id).id
    if all(row.id != invite_id for row in tokens.list_invites(write.connection, campaign_id)):
        raise NotFoundError("This campaign has no such invitation.")
    tokens.delete_token(write.connection, invite_id)
    return Deleted(id=invite_id)


def addresses_served(listening_on: str) -> list[str]:
    """Those of this machine's addresses that the server listens on and another device could use, likeliest first."""
    bound = ip_address(listening_on)
    own = [bound]
    if bound.is_unspecified:
        import ifaddr  # It loads a C library, which no other request needs.

        found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
        own = [ip_address(each if isinstance(each, str) else each[0]) for each in found]
    usable = (it for it in own if it.version == bound.version and not (it.is_loopback or it.is_link_local))
    # A home's router mostly hands out 192.168, and the other private ranges are as often a VPN's or a container's.
    return sorted(map(str, usable), key=lambda address: (not address.startswith("192.168."), address))


def _find_hero(state: State, hero_id: str) -> Creature:
    hero = state.game.table.creatures.get(hero_id)
    if hero is None or hero.side != "party" or not hero.is_character:
        raise InvalidError(f"hero_id: the party has no hero {hero_id!r}.")
    return hero


def _with_token(read: Transaction, issued: Issued | tokens.TokenRow) -> Invite:
    """Return an invitation with its token, if that was made with this data folder's key."""
    key = read_invite_key(read.runtime.settings.home)
    token = _token(key, issued.id) if key else None
    is_right = token and tokens.find_token(read.connection, token)
    return Invite(id=issued.id, hero_id=issued.hero_id, created_at=issued.created_at, token=token if is_right else None)


def _token(key: bytes, invite_id: str) -> str:
    """Derive an invitation's token from the key and its id, so that the link can be shown again."""
    digest = hmac.digest(key, invite_id.encode(), "sha256")
    return tokens.INVITE_PREFIX + base64.urlsafe_b64encode(digest).decode().rstrip("=")
