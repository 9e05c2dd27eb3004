"""Changes that only the game master may make, and that have no proposal to wait in."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.world.authority import Authority
from lanthorn.commands.draft import Draft
from lanthorn.errors import ForbiddenError, IllegalError
from lanthorn.operations.core.access import campaign_finder
from lanthorn.operations.core.commit import commit, write_draft
from lanthorn.operations.core.runtime import Runtime

T = TypeVar("T", bound=BaseModel)


def write_gm_change(runtime: Runtime, caller: Caller, campaign_id: str, work: Callable[[Connection, Draft], T]) -> T:
    """Do the work and commit it, unless the caller's changes would need review or a move is waiting."""

    def checked(connection: Connection, draft: Draft) -> T:
        if not Authority(**draft.campaign.authority).lets_commit(caller.source, ()):
            raise ForbiddenError(
                "Only the game master can do that, unless `mcp_auto_commit` is on.", code="needs_review"
            )
        if draft.table.waiting:
            raise IllegalError("A move is waiting for an answer, and must finish as things stood when it began.")
        result = work(connection, draft)
        if draft.staged:
            commit(connection, caller, draft)
        return result

    return write_draft(runtime, caller, campaign_finder(caller, campaign_id), checked)
