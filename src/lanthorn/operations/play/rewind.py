"""Rewinding: one more event, which restores the game as it was."""

from collections.abc import Callable, Mapping, Sequence
from typing import Concatenate, Self

from pydantic import model_validator
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.campaign.memory.memories import Memory
from lanthorn.errors import InvalidError
from lanthorn.operations.core.commit import require_sequence
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignWrite, P, TakesId, wraps_body, writes_campaign
from lanthorn.schema import Count, ResponseModel, StrictModel, Text
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.event_log.rewinds import ChangeToKeep, write_rewind
from lanthorn.storage.event_log.states import memories_at
from lanthorn.storage.play.turns import find_turn, turn_across


class RewindRequest(StrictModel):
    """Where to go back to. A target that was itself abandoned undoes the rewind that abandoned it."""

    before_turn: Text | Count | None = None
    """A turn's id, or its number."""
    to_sequence: Count | None = None
    expected_last_event_sequence: Count | None = None

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if (self.before_turn is None) == (self.to_sequence is None):
            raise ValueError("a rewind needs either `before_turn` or `to_sequence`, and not both")
        return self


class Rewind(ResponseModel):
    """The game is as it was at `to_sequence`, and the log goes on from `last_event_sequence`."""

    to_sequence: int
    last_event_sequence: int


def rewinds(body: Callable[Concatenate[CampaignWrite, P], Rewind]) -> TakesId[P, Rewind]:
    """Do what `writes_campaign` does for a function that calls `commit_rewind`, and let the memory index follow."""
    write_to_log = writes_campaign(body)

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, campaign_id: str, *args: P.args, **kwargs: P.kwargs) -> Rewind:
        response = write_to_log(runtime, caller, campaign_id, *args, **kwargs)
        runtime.index_memories(campaign_id)
        return response

    return run


def commit_rewind(
    write: CampaignWrite, event: Rewound, memories: Mapping[str, Memory], kept: Sequence[ChangeToKeep] = ()
) -> Rewind:
    """Commit a rewind and the later changes that it keeps, on a fresh draft. `memories` are those that it leaves."""
    draft, states, by = write.draft, write.runtime.states, (write.caller.user_id, write.caller.source)
    draft.staged, draft.state = write_rewind(write.connection, states, write.campaign, event, by, memories, kept)
    write.is_committed = True
    return Rewind(to_sequence=event.to_sequence, last_event_sequence=draft.next_sequence - 1)


@operation("POST /campaigns/{campaign_id}/rewind", "rpg.campaigns.manage")
@rewinds
def rewind(write: CampaignWrite, request: RewindRequest) -> Rewind:
    """Restore the game as it was before a turn, or at a sequence."""
    require_sequence(write.campaign, request.expected_last_event_sequence)
    target = _target(write.connection, write.campaign, request)
    return commit_rewind(write, Rewound(target), memories_at(write.connection, write.campaign.id, target))


def _target(connection: Connection, campaign: CampaignRow, request: RewindRequest) -> int:
    if request.before_turn is not None:
        turn = find_turn(connection, campaign.id, request.before_turn)
        if turn is None or turn.status == "failed":
            raise InvalidError("before_turn: this campaign has no such completed turn.")
        return turn.first_sequence - 1
    target = request.to_sequence or 0
    if target > campaign.last_sequence:
        raise InvalidError(f"to_sequence: the log ends at {campaign.last_sequence}.")
    if turn := turn_across(connection, campaign.id, target):
        raise InvalidError(
            f"to_sequence: {target} is in the middle of turn {turn.number}. "
            f"Use {turn.first_sequence - 1} for before it, or {turn.last_sequence} for after."
        )
    return target
