"""Forks a campaign: makes an independent copy of it, as it was after some turn."""

from collections.abc import Iterator
from itertools import chain

from lanthorn import limits
from lanthorn.campaign.state import State
from lanthorn.campaign.wording import truncate
from lanthorn.errors import InvalidError
from lanthorn.operations.campaigns.campaigns import Campaign, require_may_create
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import Write, writes
from lanthorn.schema import Count, StrictModel, Text, Title
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.campaigns.export_parts import read_copy
from lanthorn.storage.campaigns.import_parts import write_copy
from lanthorn.storage.campaigns.parts import Part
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
@writes
def fork_campaign(write: Write, campaign_id: str, request: ForkRequest) -> Campaign:
    """Copy a campaign, as it is or as it was after a turn, into a new one."""
    # The original is only read, so it may be archived, or in the middle of a turn.
    original = require_campaign(write.connection, write.caller, campaign_id)
    require_may_create(write.caller)
    turn = None if request.after_turn is None else find_turn(write.connection, campaign_id, request.after_turn)
    if request.after_turn is not None and (turn is None or turn.status == "failed"):
        raise InvalidError("after_turn: this campaign has no such completed turn.")
    mark = f" (from turn {turn.number})" if turn else " (copy)"
    title = request.title or truncate(original.title, limits.TITLE - len(mark)) + mark
    parts = read_copy(write.connection, original, turn)
    settings = next(parts).model_copy(update={"title": title, "created_at": timestamp()})
    return Campaign.model_validate(store_copy(write, chain([settings], parts)))


def store_copy(write: Write, parts: Iterator[Part]) -> CampaignRow:
    """Store a campaign's parts as a new campaign of the caller's, and file the write's response under it."""
    copy, state = write_copy(write.connection, parts, write.caller.user_id)
    write.filed_under = copy.id
    write.afterwards.append(lambda: _warm_up(write.runtime, copy, state))
    return copy


def _warm_up(runtime: Runtime, copy: CampaignRow, state: State) -> None:
    """Cache a committed copy's state and start indexing its memories, so that it is ready to play."""
    runtime.states.keep(copy.id, copy.last_sequence, state)
    for _ in range(_BATCHES_INDEXED_AT_ONCE):
        if not runtime.index_memories(copy.id):
            break
