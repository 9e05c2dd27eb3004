"""Proposals: story events that wait for review. They sit beside the log until they are applied."""

from typing import Literal

from sqlalchemy import Connection, insert, select, update

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.world.story import Entry
from lanthorn.campaign.world.story_changes import Change
from lanthorn.schema import ResponseModel
from lanthorn.storage.core.schema import proposals

ProposalStatus = Literal["pending", "conflicted", "applied", "rejected"]


class ProposedEvent(ResponseModel, from_attributes=True):
    """A story event that has passed validation."""

    event_type: str
    event_payload: Entry


class Proposal(ResponseModel):
    """`conflicted` is never stored: it is a pending one whose ground has shifted, and `conflicts` says how."""

    id: str
    campaign_id: str
    session_id: str
    status: ProposalStatus = "pending"
    source_type: EventSource
    proposed_by: str
    base_sequence: int
    events: list[ProposedEvent]
    changes: list[Change]
    conflicts: list[str] = []
    created_at: str

    reviewed_by: str | None = None
    reviewer_token_id: str | None = None
    review_notes: str | None = None
    reviewed_at: str | None = None
    original_events: list[ProposedEvent] | None = None
    """What was proposed, if the reviewer edited it."""
    committed_sequences: list[int] = []
    applied_before_at: list[int] = []
    """The first event of each earlier time that it was applied and then undone."""

    @property
    def applications(self) -> list[int]:
        """The first event of each time that it has been applied."""
        return [*self.applied_before_at, *self.committed_sequences[:1]]


def add_proposal(connection: Connection, proposal: Proposal) -> None:
    """Store a new proposal."""
    columns = proposal.model_dump(include=set(proposals.c.keys()))
    connection.execute(insert(proposals), {**columns, "proposal": proposal.model_dump_json()})


def update_proposal(connection: Connection, proposal: Proposal) -> None:
    """Store a proposal after its review."""
    reviewed = {"status": proposal.status, "proposal": proposal.model_dump_json()}
    connection.execute(update(proposals).filter_by(campaign_id=proposal.campaign_id, id=proposal.id).values(reviewed))


def find_proposals(connection: Connection, campaign_id: str, **columns: str | None) -> list[Proposal]:
    """A campaign's proposals that match each column given, oldest first."""
    given = {name: value for name, value in columns.items() if value is not None}
    query = select(proposals.c.proposal).filter_by(campaign_id=campaign_id, **given).order_by(proposals.c.created_at)
    return [Proposal.model_validate_json(stored) for stored in connection.scalars(query)]
