"""Reading proposals. Whether one conflicts is worked out as it is read."""

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Need
from lanthorn.campaign.heroes import GRANTED
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import hidden_from
from lanthorn.commands.world.story import THE_DM
from lanthorn.errors import NotFoundError
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.transactions import CampaignRead, SessionRead, reads_campaign, reads_session
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.core.paging import Window
from lanthorn.storage.world.proposals import Proposal, ProposalStatus, find_proposals

# With any of these, a caller proposes changes, reviews them or is the game master.
_REVIEW_SCOPES: Need = ("rpg.sessions.manage", "rpg.proposals.review", "rpg.secrets.read")


class ProposalQuery(Window):
    """Which proposals to list."""

    status: tuple[ProposalStatus, ...] = ()
    """Any of these. The default is all."""


class ProposalPage(Page[Proposal]):
    """Proposals, with the sequence that applying one must expect."""

    last_event_sequence: int


@mcp_tool(
    "reads",
    "List a session's proposals, oldest first: batches of events that were held for review. One is `conflicted` when "
    "something that it touches has changed since.",
)
@operation("GET /sessions/{session_id}/proposals", "rpg.sessions.read")
@reads_session
def list_proposals(read: SessionRead, query: ProposalQuery) -> ProposalPage:
    """List a session's proposals, oldest first."""
    return _page(read, read.session_id, query)


@operation("GET /campaigns/{campaign_id}/proposals", "rpg.sessions.read")
@reads_campaign
def list_campaign_proposals(read: CampaignRead, query: ProposalQuery) -> ProposalPage:
    """List the proposals of all a campaign's sessions."""
    return _page(read, None, query)


@mcp_tool("reads", "Read a proposal: its status, its events, each entry before and after, and the reviewer's notes.")
@operation("GET /sessions/{session_id}/proposals/{proposal_id}", "rpg.sessions.read")
@reads_session
def get_proposal(read: SessionRead, proposal_id: str) -> Proposal:
    """Read a proposal, with its before and after."""
    return require_proposal(read, proposal_id)


def require_proposal(read: SessionRead, proposal_id: str) -> Proposal:
    """Return a proposal with its current status, or raise `NotFoundError` if the caller may not see it."""
    now = read.state
    for proposal in find_proposals(read.connection, read.campaign.id, session_id=read.session_id, id=proposal_id):
        if visible := _shown_to(read.caller, read.campaign, proposal, now):
            return visible
    raise NotFoundError("There is no such proposal.")


def _shown_to(caller: Caller, campaign: CampaignRow, proposal: Proposal, now: State) -> Proposal | None:
    """Filter a proposal for a caller. A player sees applied ones and a solo game's held rewards, never the review."""
    if not _is_free_of_secrets(caller, proposal, now):
        return None
    proposal = _with_current_status(proposal, now)
    if not caller.lacks(_REVIEW_SCOPES):
        return proposal
    is_a_solo_reward = campaign.solo and all(event.event_type == GRANTED for event in proposal.events)
    if proposal.status != "applied" and not is_a_solo_reward:
        return None
    return proposal.model_copy(update={"review_notes": None, "reviewer_token_id": None})


def _is_free_of_secrets(caller: Caller, proposal: Proposal, now: State) -> bool:
    """Whether a proposal has no secret from the caller. One that touches a secret does, and so does an edited one."""
    if (hidden := hidden_from(caller.viewer, now)) is None:
        return True
    has_secret_event = any(event.event_payload.get("secret") for event in proposal.events)
    has_secret_change = any(change.is_secret(hidden) for change in proposal.changes)
    return not (has_secret_event or has_secret_change or proposal.original_events)


def _page(read: CampaignRead, session_id: str | None, query: ProposalQuery) -> ProposalPage:
    now = read.state
    found = find_proposals(read.connection, read.campaign.id, session_id=session_id)
    seen = filter(None, (_shown_to(read.caller, read.campaign, proposal, now) for proposal in found))
    wanted = [proposal for proposal in seen if not query.status or proposal.status in query.status]
    return ProposalPage.of(wanted, query, last_event_sequence=read.campaign.last_sequence)


def _with_current_status(proposal: Proposal, now: State) -> Proposal:
    """Work out a proposal's current status. One that was undone is pending again, with its reviewer's edits."""
    if any(now.position_of(it) for it in proposal.applications):
        return proposal.model_copy(update={"status": "applied"})
    if proposal.status == "rejected":
        return proposal
    if proposal.status == "applied":
        unreviewed = dict.fromkeys(("reviewed_by", "reviewer_token_id", "reviewed_at"))
        earlier = {"committed_sequences": [], "applied_before_at": proposal.applications}
        proposal = proposal.model_copy(update={"status": "pending", **unreviewed, **earlier})
    changed = (change for change in proposal.changes if not change.still_fits(now))
    conflicts = [f"{change.section}.{change.entry_id} has changed since it was proposed." for change in changed]
    if (now.is_undone if proposal.proposed_by == THE_DM else now.is_rewound)(proposal.base_sequence):
        conflicts = ["The game has been rewound to before it was proposed."]
    return proposal.model_copy(update={"status": "conflicted", "conflicts": conflicts}) if conflicts else proposal
