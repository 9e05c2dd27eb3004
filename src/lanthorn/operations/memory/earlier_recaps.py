"""The recaps of a campaign's earlier sessions, as the AI DM is given them."""

from collections.abc import Iterator
from functools import lru_cache

from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.memory.session_facts import SessionFacts
from lanthorn.storage.campaigns.campaigns import CampaignRow, find_campaign
from lanthorn.storage.event_log.events import last_change_outside_turns
from lanthorn.storage.memory.recaps import latest_recap, recapped_sessions


def earlier_recaps(runtime: Runtime, campaign: CampaignRow) -> Iterator[tuple[str, str]]:
    """The title and the players' recap of each session that has ended and has one, the latest first."""
    with runtime.database.read() as connection:
        sessions = [it for it in recapped_sessions(connection, campaign.id) if it[0] != campaign.open_session_id]
        changed_at = last_change_outside_turns(connection, campaign.id) if sessions else 0
    for session_id, title in sessions:
        with runtime.database.read() as connection:
            recap = latest_recap(connection, campaign.id, session_id)
        if recap and (text := _players_text(runtime, campaign.id, session_id, (recap.id, recap.version, changed_at))):
            yield title, text


@lru_cache(maxsize=64)
def _players_text(runtime: Runtime, campaign_id: str, session_id: str, _version: tuple[str, int, int]) -> str:
    """Return a cached recap. Reading facts is slow, and only an edit, correction, secret or rewind changes them."""
    with runtime.database.read() as connection:
        if (campaign := find_campaign(connection, campaign_id)) is None:
            return ""
        history = SessionFacts(runtime, connection, campaign, session_id)
        recap = latest_recap(connection, campaign_id, session_id)
        return history.account(recap, history.last_sequence)[0]
