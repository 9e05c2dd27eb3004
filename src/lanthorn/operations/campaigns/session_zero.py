"""Reads and changes a campaign's session zero, with what its model has cost so far."""

from lanthorn.auth.caller import Caller
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.commands.characters.heroes import set_control
from lanthorn.errors import IllegalError
from lanthorn.operations.campaigns.campaigns import revise_campaign
from lanthorn.operations.core.model_budget import model_has_price
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, reading_campaign, writes_campaign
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
    is_cost_cap_enforced: bool | None = None
    """False if the price of the model in use is not known. Null with no `max_cost_usd`, or no model ready."""


@operation("GET /campaigns/{campaign_id}/session-zero", "rpg.campaigns.read")
def get_session_zero(runtime: Runtime, caller: Caller, campaign_id: str) -> Agreement:
    """Read the table's tone, limits, difficulty and caps, and what the model has cost so far."""
    with reading_campaign(runtime, caller, campaign_id) as read:
        agreement = _agreement(read, read.campaign)
    return _with_enforcement(runtime, agreement)


@operation("PUT /campaigns/{campaign_id}/session-zero", "rpg.campaigns.manage")
def set_session_zero(runtime: Runtime, caller: Caller, campaign_id: str, request: SessionZeroChange) -> Agreement:
    """Replace the table's tone, limits, difficulty and caps."""
    return _with_enforcement(runtime, _replace_agreement(runtime, caller, campaign_id, request))


@writes_campaign
def _replace_agreement(write: CampaignWrite, request: SessionZeroChange) -> Agreement:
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


def _with_enforcement(runtime: Runtime, agreement: Agreement) -> Agreement:
    """Say whether a cap in dollars can be enforced. That may ask an endpoint, so no transaction may be open."""
    is_enforced = model_has_price(runtime) if agreement.max_cost_usd else None
    return agreement.model_copy(update={"is_cost_cap_enforced": is_enforced})
