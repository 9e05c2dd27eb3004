"""Sessions, and what is asked of one besides its events."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.commands.checks import CheckRequest, OracleQuestion
from lanthorn.operations.campaigns import sessions
from lanthorn.operations.campaigns.campaigns import Deletion
from lanthorn.operations.campaigns.sessions import Session
from lanthorn.operations.core.page import Page
from lanthorn.operations.play import checks
from lanthorn.operations.world import context
from lanthorn.storage.campaigns.campaigns import ListQuery

router = APIRouter(tags=["sessions"])


@router.post("/campaigns/{campaign_id}/sessions", status_code=201, **guarded(sessions.start_session))
def start_session(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: sessions.NewSession) -> Session:
    """Start a session, and end the one before it."""
    return sessions.start_session(runtime, caller, campaign_id, body)


@router.get("/campaigns/{campaign_id}/sessions", **guarded(sessions.list_sessions))
def list_sessions(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, window: Annotated[ListQuery, Query()]
) -> Page[Session]:
    """List a campaign's sessions, oldest first."""
    return sessions.list_sessions(runtime, caller, campaign_id, window)


@router.get("/sessions/{session_id}", **guarded(sessions.get_session))
def get_session(runtime: TheRuntime, caller: TheCaller, session_id: str) -> Session:
    """Read a session."""
    return sessions.get_session(runtime, caller, session_id)


@router.patch("/sessions/{session_id}", **guarded(sessions.change_session))
def change_session(runtime: TheRuntime, caller: TheCaller, session_id: str, body: sessions.SessionChange) -> Session:
    """Rename or archive a session."""
    return sessions.change_session(runtime, caller, session_id, body)


@router.delete("/sessions/{session_id}", status_code=204, **guarded(sessions.delete_session))
def delete_session(
    runtime: TheRuntime, caller: TheCaller, session_id: str, query: Annotated[Deletion, Query()]
) -> None:
    """Delete a session and its proposals. Its events stay in the campaign's log."""
    sessions.delete_session(runtime, caller, session_id, query)


@router.post("/sessions/{session_id}/checks", status_code=201, **guarded(checks.make_check))
def make_check(runtime: TheRuntime, caller: TheCaller, session_id: str, body: CheckRequest) -> checks.CheckResult:
    """Roll a check, and log it."""
    return checks.make_check(runtime, caller, session_id, body)


@router.post("/sessions/{session_id}/oracle", status_code=201, **guarded(checks.ask_oracle))
def ask_oracle(runtime: TheRuntime, caller: TheCaller, session_id: str, body: OracleQuestion) -> checks.CheckResult:
    """Have the campaign's dice answer a question with yes or no, and log it."""
    return checks.ask_oracle(runtime, caller, session_id, body)


@router.post("/sessions/{session_id}/context", **guarded(context.build_context))
def build_context(
    runtime: TheRuntime, caller: TheCaller, session_id: str, body: context.ContextRequest
) -> context.SessionContext:
    """Build bounded text about the campaign, for any model."""
    return context.build_context(runtime, caller, session_id, body)
