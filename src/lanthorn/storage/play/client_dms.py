"""The AI client that is a campaign's DM: what it has been told, and the turn that it has not yet narrated."""

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from lanthorn.campaign.table_talk import Intent
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.core.schema import client_dms

_OF_A_CAMPAIGN = select(client_dms.c.record).filter_by(campaign_id=bindparam("campaign"))
_SET_ASIDE = ""
"""What the column `updated_at` holds once the token has turned to another game."""


class OpenTurn(BaseModel):
    """A turn between `start_turn` and `narrate`. It is played again from this record at each call."""

    id: str
    input: str
    """What the player said in the client's own chat."""
    intent: Intent
    hero_id: str | None
    answers: list[int]
    """The numbers of the turns whose words it answers."""
    guest_id: str | None = None
    """The user who wrote those words, if that is not the client's own. The turn is theirs, and has only their say."""
    after_turn: str | None
    """The id of the last turn before it in which anything happened."""
    known_turns: list[int] = []
    """What the client's own list becomes once this turn is stored."""
    calls: list[tuple[str, str]] = []
    """The name of each tool that was called, and its arguments as JSON."""
    outcome: str = ""
    """A hash of all that has come of it so far, which playing it again must match."""
    summarises_through: int | None = None
    """The number of the last turn that the client has been asked to summarise."""
    was_rejected: bool = False
    was_reminded: bool = False


class ClientDm(BaseModel):
    """One campaign's AI client, which is known by its token."""

    campaign_id: str
    token_id: str
    updated_at: str = ""
    known_turns: list[int] = []
    """The numbers of the turns that it has narrated or been told."""
    known_parts: dict[str, str] = {}
    """A hash of each part of the campaign and of the present, as it was last told."""
    open_turn: OpenTurn | None = None


def find_client_dm(connection: Connection, campaign_id: str) -> ClientDm | None:
    """A campaign's AI client, if it has one."""
    record = connection.scalar(_OF_A_CAMPAIGN, {"campaign": campaign_id})
    return ClientDm.model_validate_json(record) if record else None


def has_client_dm(connection: Connection, campaign: CampaignRow) -> bool:
    """Whether an AI client is the DM. It is not while a person is the game master."""
    return campaign.solo and connection.scalar(_OF_A_CAMPAIGN, {"campaign": campaign.id}) is not None


def latest_game_of(connection: Connection, token_id: str) -> ClientDm | None:
    """The record of the campaign that a token ran last, unless it has lost that one."""
    query = select(client_dms.c.record).filter_by(token_id=token_id).where(client_dms.c.updated_at != _SET_ASIDE)
    record = connection.scalar(query.order_by(client_dms.c.updated_at.desc()).limit(1))
    return ClientDm.model_validate_json(record) if record else None


def save_client_dm(connection: Connection, client: ClientDm) -> None:
    """Store a campaign's AI client in place of any other, as its token's latest game."""
    client.updated_at = timestamp()
    delete_client_dm(connection, client.campaign_id)
    columns = client.model_dump(include={"campaign_id", "token_id", "updated_at"})
    connection.execute(insert(client_dms), {**columns, "record": client.model_dump_json()})


def set_aside_other_games(connection: Connection, client: ClientDm) -> None:
    """Keep a token's calls that name no game from falling back on an earlier one, if it should lose this one."""
    theirs = update(client_dms).filter_by(token_id=client.token_id).values(updated_at=_SET_ASIDE)
    connection.execute(theirs.where(client_dms.c.campaign_id != client.campaign_id))


def delete_client_dm(connection: Connection, campaign_id: str) -> None:
    """Forget a campaign's AI client."""
    connection.execute(delete(client_dms).filter_by(campaign_id=campaign_id))
