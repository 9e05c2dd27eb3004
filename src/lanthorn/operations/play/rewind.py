"""Rewinding: one more event, which restores the game as it was."""

from typing import Self

from pydantic import model_validator
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.timeline import Rewound
from lanthorn.commands.draft import Draft
from lanthorn.errors import InvalidError
from lanthorn.operations.core.access import campaign_finder
from lanthorn.operations.core.commit import require_sequence, write_draft
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import Count, ResponseModel, StrictModel, Text
from lanthorn.storage.event_log.rewinds import write_rewind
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


@operation("POST /campaigns/{campaign_id}/rewind", "rpg.campaigns.manage")
def rewind(runtime: Runtime, caller: Caller, campaign_id: str, request: RewindRequest) -> Rewind:
    """Restore the game as it was before a turn, or at a sequence."""

    def work(connection: Connection, draft: Draft) -> Rewind:
        if request.expected_last_event_sequence is not None:
            require_sequence(draft.campaign, request.expected_last_event_sequence)
        event, by = Rewound(_target(connection, draft, request)), (caller.user_id, caller.source)
        memories = memories_at(connection, campaign_id, event.to_sequence)
        draft.staged, draft.state = write_rewind(connection, runtime.states, draft.campaign, event, by, memories)
        return Rewind(to_sequence=event.to_sequence, last_event_sequence=draft.next_sequence - 1)

    answer = write_draft(runtime, caller, campaign_finder(caller, campaign_id), work)
    runtime.index_memories(campaign_id)
    return answer


def _target(connection: Connection, draft: Draft, request: RewindRequest) -> int:
    campaign = draft.campaign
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
