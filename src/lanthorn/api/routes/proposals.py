"""Proposals and their review."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations.world import proposals, story
from lanthorn.operations.world.proposals import ProposalPage, ProposalQuery
from lanthorn.storage.world.proposals import Proposal

router = APIRouter(tags=["proposals"])

Wanted = Annotated[ProposalQuery, Query()]


@router.get("/sessions/{session_id}/proposals", **guarded(proposals.list_proposals))
def list_proposals(runtime: TheRuntime, caller: TheCaller, session_id: str, query: Wanted) -> ProposalPage:
    """List a session's proposals, oldest first."""
    return proposals.list_proposals(runtime, caller, session_id, query)


@router.get("/campaigns/{campaign_id}/proposals", **guarded(proposals.list_campaign_proposals))
def list_campaign_proposals(runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Wanted) -> ProposalPage:
    """List the proposals of all a campaign's sessions."""
    return proposals.list_campaign_proposals(runtime, caller, campaign_id, query)


@router.get("/sessions/{session_id}/proposals/{proposal_id}", **guarded(proposals.get_proposal))
def get_proposal(runtime: TheRuntime, caller: TheCaller, session_id: str, proposal_id: str) -> Proposal:
    """Read a proposal, with its before and after."""
    return proposals.get_proposal(runtime, caller, session_id, proposal_id)


@router.post("/sessions/{session_id}/proposals/{proposal_id}/apply", **guarded(story.apply_proposal))
def apply_proposal(
    runtime: TheRuntime, caller: TheCaller, session_id: str, proposal_id: str, body: story.Approval
) -> story.Reviewed:
    """Apply a proposal, as it is or edited. It needs an `Idempotency-Key`."""
    return story.apply_proposal(runtime, caller, session_id, proposal_id, body)


@router.post("/sessions/{session_id}/proposals/{proposal_id}/reject", **guarded(story.reject_proposal))
def reject_proposal(
    runtime: TheRuntime, caller: TheCaller, session_id: str, proposal_id: str, body: story.Rejection | None = None
) -> story.Reviewed:
    """Reject a proposal. It needs an `Idempotency-Key`."""
    return story.reject_proposal(runtime, caller, session_id, proposal_id, body or story.Rejection())
