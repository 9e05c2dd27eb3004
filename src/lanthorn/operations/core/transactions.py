"""The decorators that run an operation in a transaction.

The decorated function takes the transaction as its first parameter. Its callers pass `runtime, caller` in that place,
and then the id of the campaign or the session if the decorator is for one:

    @operation("DELETE /campaigns/{campaign_id}/lore/{lore_id}", "rpg.campaigns.manage")
    @gm_change
    def delete_lore(write: CampaignWrite, lore_id: str) -> Lore: ...

    delete_lore(runtime, caller, campaign_id, lore_id)

Every write is idempotent: a retry under the same key gets the first response, and the function is not called. An
operation that must first refuse a request, or do slow work, does that itself and then calls a decorated function.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import update_wrapper
from typing import Any, Concatenate, ParamSpec, TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.state import State
from lanthorn.commands.draft import Draft
from lanthorn.errors import ForbiddenError, IllegalError
from lanthorn.operations.core.access import require_campaign, require_campaign_of, require_session
from lanthorn.operations.core.commit import after_commit, commit, open_draft
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.mcp_bounds import require_bounded_changes
from lanthorn.operations.core.runtime import Runtime
from lanthorn.storage.campaigns.campaigns import CampaignRow, SessionRow
from lanthorn.storage.event_log.events import EventRow
from lanthorn.storage.event_log.rewinds import take_back_edit
from lanthorn.storage.play.leases import is_free, lease_waiter

P = ParamSpec("P")
R = TypeVar("R")
M = TypeVar("M", bound=BaseModel)
W = TypeVar("W", bound="CampaignWrite")

TakesId = Callable[Concatenate[Runtime, Caller, str, P], R]
"""A function of the runtime, the caller, the id of a campaign or a session, and its own arguments."""


@dataclass
class Transaction:
    """One caller's open transaction."""

    runtime: Runtime
    caller: Caller
    connection: Connection


@dataclass
class Write(Transaction):
    """A transaction that writes, and whose response is stored under the caller's idempotency key."""

    filed_under: str | None = field(default=None, init=False)
    """The id of the campaign that the stored response belongs to. A `CampaignWrite` uses its own campaign's."""
    afterwards: list[Callable[[], object]] = field(default_factory=list, init=False)
    """What to do once the transaction has committed. A retry does none of it."""


@dataclass
class CampaignRead(Transaction):
    """A transaction on a campaign that the caller may access."""

    campaign: CampaignRow
    _state: State | None = field(default=None, init=False)

    @property  # On Python 3.11 a `cached_property` has one lock, on which every request would wait for a slow one.
    def state(self) -> State:
        """The campaign's state as the transaction found it."""
        self._state = self._state or self.runtime.states.current(self.connection, self.campaign)
        return self._state

    def state_at(self, sequence: int) -> State:
        """Return the campaign's state just after an event."""
        return self.runtime.states.at(self.connection, self.campaign, sequence)


@dataclass
class SessionRead(CampaignRead):
    """A transaction on one of a campaign's sessions."""

    session_id: str

    def read_session(self) -> SessionRow:
        """Read the session as it now is."""
        return require_session(self.connection, self.caller, self.session_id)[1]


@dataclass
class CampaignWrite(CampaignRead, Write):
    """A transaction that writes to a campaign."""

    is_committed: bool = field(default=False, init=False)
    """Whether the draft's events are in the log already."""
    _draft: Draft | None = field(default=None, init=False)

    @property
    def draft(self) -> Draft:
        """The draft on which events are staged. An archived campaign is refused one."""
        self._draft = self._draft or open_draft(self.runtime, self.connection, self.campaign)
        return self._draft

    def commit(self) -> list[EventRow]:
        """Commit the draft now, and return its events as they are stored."""
        self.is_committed = True
        return commit(self.connection, self.caller, self.draft)

    def commit_if_staged(self) -> None:
        """Commit the draft now, unless it has no events or is committed already."""
        if self.draft.staged and not self.is_committed:
            self.commit()


@dataclass
class SessionWrite(CampaignWrite, SessionRead):
    """A transaction that writes to a campaign through one of its sessions."""


def wraps_body(body: Callable[..., Any]) -> Callable[[Callable[..., R]], Callable[..., R]]:
    """Do what `functools.wraps` does, but put the wrapper's own parameters in the place of the body's first.

    The interfaces are made from this signature. Its return type is the wrapper's, unless that is a type variable.
    """

    def decorate(wrapper: Callable[..., R]) -> Callable[..., R]:
        outer, inner = inspect.signature(wrapper), inspect.signature(body)
        _, *passed_on = inner.parameters.values()
        named = (it for it in outer.parameters.values() if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD))
        parameters = [*(it for it in named if all(it.name != other.name for other in passed_on)), *passed_on]
        returned = (inner if isinstance(outer.return_annotation, TypeVar) else outer).return_annotation
        update_wrapper(wrapper, body)
        wrapper.__annotations__ = {it.name: it.annotation for it in parameters} | {"return": returned}
        wrapper.__dict__["__signature__"] = inspect.Signature(parameters, return_annotation=returned)
        return wrapper

    return decorate


def reads(body: Callable[Concatenate[Transaction, P], R]) -> Callable[Concatenate[Runtime, Caller, P], R]:
    """Run a function on a consistent view of the database."""

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, *args: P.args, **kwargs: P.kwargs) -> R:
        with runtime.database.read() as connection:
            return body(Transaction(runtime, caller, connection), *args, **kwargs)

    return run


@contextmanager
def reading_campaign(runtime: Runtime, caller: Caller, campaign_id: str) -> Iterator[CampaignRead]:
    """Open the transaction of `reads_campaign`, for a function that also has something to do outside it."""
    with runtime.database.read() as connection:
        yield CampaignRead(runtime, caller, connection, require_campaign(connection, caller, campaign_id))


def reads_campaign(body: Callable[Concatenate[CampaignRead, P], R]) -> TakesId[P, R]:
    """Run a function on a consistent view of a campaign. One that the caller may not access is not found."""

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, campaign_id: str, *args: P.args, **kwargs: P.kwargs) -> R:
        with reading_campaign(runtime, caller, campaign_id) as read:
            return body(read, *args, **kwargs)

    return run


def reads_session(body: Callable[Concatenate[SessionRead, P], R]) -> TakesId[P, R]:
    """Do what `reads_campaign` does, for a request that names a session."""

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, session_id: str, *args: P.args, **kwargs: P.kwargs) -> R:
        with runtime.database.read() as connection:
            read = SessionRead(
                runtime, caller, connection, require_campaign_of(connection, caller, session_id), session_id
            )
            return body(read, *args, **kwargs)

    return run


def writes(body: Callable[Concatenate[Write, P], M]) -> Callable[Concatenate[Runtime, Caller, P], M]:
    """Run a function in a write transaction that waits for no campaign's lease."""

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, *args: P.args, **kwargs: P.kwargs) -> M:
        with runtime.database.write() as connection:
            earlier: M | None = earlier_response(connection, caller)
            if earlier:
                return earlier
            response = body(write := Write(runtime, caller, connection), *args, **kwargs)
            keep_response(connection, caller, response, write.filed_under)
        for action in write.afterwards:
            action()
        return response

    return run


def manages_campaign(body: Callable[Concatenate[CampaignWrite, P], M]) -> TakesId[P, M]:
    """Run a function that changes a campaign but not its log, once no turn holds it. It may be an archived one."""

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, campaign_id: str, *args: P.args, **kwargs: P.kwargs) -> M:
        def begin(connection: Connection) -> CampaignWrite:
            return CampaignWrite(runtime, caller, connection, require_campaign(connection, caller, campaign_id))

        return _write_when_free(runtime, caller, begin, lambda write: body(write, *args, **kwargs))

    return run


def manages_session(body: Callable[Concatenate[SessionWrite, P], M]) -> TakesId[P, M]:
    """Do what `manages_campaign` does, for a request that names a session."""

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, session_id: str, *args: P.args, **kwargs: P.kwargs) -> M:
        def begin(connection: Connection) -> SessionWrite:
            return SessionWrite(
                runtime, caller, connection, require_campaign_of(connection, caller, session_id), session_id
            )

        return _write_when_free(runtime, caller, begin, lambda write: body(write, *args, **kwargs))

    return run


def writes_campaign(body: Callable[Concatenate[CampaignWrite, P], M]) -> TakesId[P, M]:
    """Run a function on a draft once no turn holds the campaign, and commit what it stages. It may not be archived."""
    return manages_campaign(_on_a_draft(body))


def writes_session(body: Callable[Concatenate[SessionWrite, P], M]) -> TakesId[P, M]:
    """Do what `writes_campaign` does, for a request that names a session."""
    return manages_session(_on_a_draft(body))


def gm_change(body: Callable[Concatenate[CampaignWrite, P], M]) -> TakesId[P, M]:
    """Do what `writes_campaign` does, but refuse a caller whose changes need review, and refuse while a move waits.

    In a solo campaign, an MCP client's changes are refused if they are past the DM's bounds.
    """

    @wraps_body(body)
    def run(write: CampaignWrite, *args: P.args, **kwargs: P.kwargs) -> M:
        if not write.draft.lets_commit(write.caller.source, ()):
            raise ForbiddenError(
                "Only the game master can do that, unless `mcp_auto_commit` is on.", code="needs_review"
            )
        if write.draft.table.waiting:
            raise IllegalError("A move is waiting for an answer, and must finish as things stood when it began.")
        response = body(write, *args, **kwargs)
        require_bounded_changes(write.draft, write.caller)
        return response

    return writes_campaign(run)


def _on_a_draft(body: Callable[Concatenate[W, P], M]) -> Callable[Concatenate[W, P], M]:
    @wraps_body(body)
    def run(write: W, *args: P.args, **kwargs: P.kwargs) -> M:
        draft = write.draft  # Opening it refuses an archived campaign before the body can refuse anything.
        response = body(write, *args, **kwargs)
        write.commit_if_staged()
        write.afterwards.append(lambda: after_commit(write.runtime, draft))
        return response

    return run


def _write_when_free(runtime: Runtime, caller: Caller, begin: Callable[[Connection], W], body: Callable[[W], M]) -> M:
    """Open transactions until one finds the campaign's lease free, and run the body in that one."""
    wait = lease_waiter()
    while True:
        with runtime.database.write() as connection:
            earlier: M | None = earlier_response(connection, caller)
            if earlier:
                return earlier
            write = begin(connection)
            if is_free(connection, campaign := write.campaign):
                # A lease that was never given back may have been an edit's.
                if campaign.lease_holder and take_back_edit(connection, runtime.states, campaign):
                    continue
                response = keep_response(connection, caller, body(write), campaign.id)
                break
        wait()
    for action in write.afterwards:
        action()
    return response
