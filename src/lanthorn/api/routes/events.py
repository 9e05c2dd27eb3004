"""Recording and reading events, and the state that they fold into."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.api.event_streams import read_or_follow
from lanthorn.operations.world import events, story
from lanthorn.operations.world.events import EventPage, Snapshot, SnapshotQuery
from lanthorn.storage.event_log.events import EventQuery

router = APIRouter(tags=["events"])

Wanted = Annotated[EventQuery, Query()]


@router.post("/sessions/{session_id}/events", **guarded(story.record_events))
def record_events(runtime: TheRuntime, caller: TheCaller, session_id: str, body: story.NewEvents) -> story.Recorded:
    """Record a batch of story events, or propose it. It needs an `Idempotency-Key`."""
    return story.record_events(runtime, caller, session_id, body)


@router.get("/sessions/{session_id}/events", response_model=EventPage, **guarded(events.list_events))
def list_events(
    request: Request, runtime: TheRuntime, caller: TheCaller, session_id: str, query: Wanted
) -> EventPage | Response:
    """Read a session's events by cursor, or follow them with `Accept: text/event-stream`."""
    return read_or_follow(
        request, runtime, caller, query, lambda who, wanted: events.list_events(runtime, who, session_id, wanted)
    )


@router.get("/campaigns/{campaign_id}/events", response_model=EventPage, **guarded(events.list_campaign_events))
def list_campaign_events(
    request: Request, runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Wanted
) -> EventPage | Response:
    """The same, through all of a campaign's sessions."""
    return read_or_follow(
        request,
        runtime,
        caller,
        query,
        lambda who, wanted: events.list_campaign_events(runtime, who, campaign_id, wanted),
    )


@router.get("/sessions/{session_id}/snapshot", **guarded(events.get_snapshot))
def get_snapshot(
    runtime: TheRuntime, caller: TheCaller, session_id: str, query: Annotated[SnapshotQuery, Query()]
) -> Snapshot:
    """Read the state, now or at any earlier sequence."""
    return events.get_snapshot(runtime, caller, session_id, query)


@router.get("/campaigns/{campaign_id}/snapshot", **guarded(events.get_campaign_snapshot))
def get_campaign_snapshot(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[SnapshotQuery, Query()]
) -> Snapshot:
    """The same, whether or not a session is open."""
    return events.get_campaign_snapshot(runtime, caller, campaign_id, query)
