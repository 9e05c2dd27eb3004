"""Reads and changes a campaign's session zero, with what its model has cost so far."""

from lanthorn.campaign.session_zero import SessionZero
from lanthorn.commands.characters.heroes import set_control
from lanthorn.errors import IllegalError
from lanthorn.operations.campaigns.campaigns import revise_campaign
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, reads_campaign, writes_campaign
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
@reads_campaign
def get_session_zero(read: CampaignRead) -> Agreement:
    """Read the table's tone, limits, difficulty and caps, and what the model has cost so far."""
    return _agreement(read, read.campaign)


@operation("PUT /campaigns/{campaign_id}/session-zero", "rpg.campaigns.manage")
@writes_campaign
def set_session_zero(write: CampaignWrite, request: SessionZeroChange) -> Agreement:
    """Replace the table's tone, limits, difficulty and caps."""
    draft, agreed = write.draft, request.model_dump(mode="json", exclude={"expected_version"})
    campaign = revise_campaign(write, request.expected_version, {"session_zero": agreed})
    if request.dice_rolled_by != draft.session_zero.dice_rolled_by:
        if draft.table.waiting:
            raise IllegalError("Answer the waiting question before changing who rolls the dice.")
        draft.session_zero = request
        for hero in draft.state.party:
            set_control(draft, hero.id, is_npc=hero.is_npc)
    return _agreement(write, campaign)


def _agreement(read: CampaignRead, campaign: CampaignRow) -> Agreement:
    spent = spent_on(read.connection, campaign.id, with_private=read.caller.viewer == "gm")
    return Agreement(**campaign.session_zero, version=campaign.version, spent=spent)
