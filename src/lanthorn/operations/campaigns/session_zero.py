"""Reads and changes a campaign's session zero, with what its model has cost so far."""

from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.commands.characters.heroes import set_control
from lanthorn.commands.draft import Draft
from lanthorn.errors import IllegalError
from lanthorn.operations.campaigns.campaigns import revise_campaign
from lanthorn.operations.core.access import campaign_finder, require_campaign
from lanthorn.operations.core.commit import commit, write_draft
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import Count
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.play.turns import Spent, spent_on


class SessionZeroChange(SessionZero):
    """All of the agreement. What is left out goes back to its default."""

    expected_version: Count


class Agreement(SessionZero, json_schema_serialization_defaults_required=True):
    """The agreement, with the campaign's version and its running total."""

    version: int
    spent: Spent


@operation("GET /campaigns/{campaign_id}/session-zero", "rpg.campaigns.read")
def get_session_zero(runtime: Runtime, caller: Caller, campaign_id: str) -> Agreement:
    """Read the table's tone, limits, difficulty and caps, and what the model has cost so far."""
    with runtime.database.read() as connection:
        return _agreement(connection, caller, require_campaign(connection, caller, campaign_id))


@operation("PUT /campaigns/{campaign_id}/session-zero", "rpg.campaigns.manage")
def set_session_zero(runtime: Runtime, caller: Caller, campaign_id: str, request: SessionZeroChange) -> Agreement:
    """Replace the table's tone, limits, difficulty and caps."""

    def work(connection: Connection, draft: Draft) -> Agreement:
        agreed = request.model_dump(mode="json", exclude={"expected_version"})
        campaign = revise_campaign(connection, draft.campaign, request.expected_version, {"session_zero": agreed})
        if request.dice_rolled_by != draft.session_zero.dice_rolled_by:
            if draft.table.waiting:
                raise IllegalError("Answer the waiting question before changing who rolls the dice.")
            draft.session_zero = request
            for hero in draft.state.party:
                set_control(draft, hero.id, is_npc=hero.is_npc)
        if draft.staged:
            commit(connection, caller, draft)
        return _agreement(connection, caller, campaign)

    return write_draft(runtime, caller, campaign_finder(caller, campaign_id), work)


def _agreement(connection: Connection, caller: Caller, campaign: CampaignRow) -> Agreement:
    spent = spent_on(connection, campaign.id, with_private=caller.viewer == "gm")
    return Agreement(**campaign.session_zero, version=campaign.version, spent=spent)
