"""Forks a campaign: makes an independent copy of it, as it was after some turn."""

from itertools import chain

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.state import State
from lanthorn.campaign.wording import truncate
from lanthorn.errors import ForbiddenError, InvalidError
from lanthorn.operations.campaigns.campaigns import Campaign
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import Count, StrictModel, Text, Title
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.campaigns.export_parts import read_copy
from lanthorn.storage.campaigns.import_parts import write_copy
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.play.turns import find_turn

# A long campaign's other memories are found by keyword until later turns, or the next start, have indexed them.
_BATCHES_INDEXED_AT_ONCE = 16


class ForkRequest(StrictModel):
    """Where to fork. The default is the present."""

    after_turn: Text | Count | None = None
    """The id or number of the copy's last turn, which may be one that was undone."""
    title: Title | None = None


@operation("POST /campaigns/{campaign_id}/fork", "rpg.campaigns.manage", status=201, optional_body=True)
def fork_campaign(runtime: Runtime, caller: Caller, campaign_id: str, request: ForkRequest) -> Campaign:
    """Copy a campaign, as it is or as it was after a turn, into a new one."""
    # The original is only read, so it may be archived, or in the middle of a turn.
    with runtime.database.write() as connection:
        if earlier := earlier_response(connection, caller, Campaign):
            return earlier
        original = require_campaign(connection, caller, campaign_id)
        if caller.campaign_id:
            raise ForbiddenError("This token is for one campaign, and cannot create another.")
        turn = None if request.after_turn is None else find_turn(connection, campaign_id, request.after_turn)
        if request.after_turn is not None and (turn is None or turn.status == "failed"):
            raise InvalidError("after_turn: this campaign has no such completed turn.")
        mark = f" (from turn {turn.number})" if turn else " (copy)"
        title = request.title or truncate(original.title, limits.TITLE - len(mark)) + mark
        parts = read_copy(connection, original, turn)
        settings = next(parts).model_copy(update={"title": title, "created_at": timestamp()})
        row, state = write_copy(connection, chain([settings], parts), caller.user_id)
        fork = keep_response(connection, caller, Campaign.model_validate(row), row.id)
    warm_up_copy(runtime, row, state)
    return fork


def warm_up_copy(runtime: Runtime, copy: CampaignRow, state: State) -> None:
    """Cache a committed copy's state and start indexing its memories, so that it is ready to play."""
    runtime.states.keep(copy.id, copy.last_sequence, state)
    for _ in range(_BATCHES_INDEXED_AT_ONCE):
        if not runtime.index_memories(copy.id):
            break
