"""Checks in a session, and the oracle."""

from dataclasses import fields
from typing import Self

from lanthorn.campaign.events.dice import CheckResolved
from lanthorn.commands import checks
from lanthorn.commands.checks import CheckRequest, OracleQuestion, actor_of, resolve_check
from lanthorn.commands.draft import Draft
from lanthorn.commands.rights import require_control, require_own
from lanthorn.errors import InvalidError
from lanthorn.operations.core.commit import require_open
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.transactions import SessionWrite, writes_session
from lanthorn.rules.dice import Die
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.number_parts import Part
from lanthorn.schema import ResponseModel


class CheckResult(ResponseModel):
    """A resolved check. `margin` is by how much it beat the target, and `overrides_applied` has house rules' ids.

    `critical` is `success` or `failure` if the first dice showed one, and `shown` has any cards or symbols.
    """

    check_label: str
    expression: str
    dice: tuple[Die, ...]
    modifiers: tuple[Part, ...]
    total: int
    target: int | None
    outcome: str | None
    margin: int | None
    critical: str | None
    shown: tuple[str, ...]
    notes: tuple[str, ...]
    overrides_applied: tuple[str, ...]
    typed: bool
    last_event_sequence: int

    @classmethod
    def of(cls, check: CheckResolved, sequence: int) -> Self:
        """Build the response for a resolved check."""
        result = {field.name: getattr(check.result, field.name) for field in fields(check.result)}
        return cls(**result, check_label=check.label, typed=check.typed, last_event_sequence=sequence)


@mcp_tool(
    "adds",
    "Roll a check in the session's game system against `target`, and get its `outcome` and `margin`. Give a plain "
    "`modifier`, or an `actor_id` with a `skill` or `ability` to use that creature's sheet. It is logged at once in "
    "the open session, with no review, and moves `last_event_sequence` on.",
)
@operation("POST /sessions/{session_id}/checks", ("rpg.play", "rpg.sessions.manage"), status=201)
@writes_session
def make_check(write: SessionWrite, request: CheckRequest) -> CheckResult:
    """Roll a check, and log it."""
    caller, draft = write.caller, _draft_to_roll_on(write)
    entry = draft.state.entry("actors", request.actor_id or "")
    if entry and entry.get("secret") and caller.viewer != "gm":
        raise InvalidError(f"actor_id: Nobody is called {request.actor_id!r}.")
    if isinstance(actor := actor_of(draft, request), Creature):
        require_control(caller, draft, actor)
    elif actor:
        require_own(caller, draft, actor.id)
    check = resolve_check(draft, request, caller.source)
    return CheckResult.of(check, write.commit()[-1].sequence)


@mcp_tool("adds", "Have the campaign's dice answer a yes-or-no question. The `outcome` runs from no_and to yes_and.")
@operation("POST /sessions/{session_id}/oracle", ("rpg.play", "rpg.sessions.manage"), status=201)
@writes_session
def ask_oracle(write: SessionWrite, request: OracleQuestion) -> CheckResult:
    """Have the campaign's dice answer a question with yes or no, and log it."""
    check = checks.ask_oracle(_draft_to_roll_on(write), request, write.caller.source)
    return CheckResult.of(check, write.commit()[-1].sequence)


def _draft_to_roll_on(write: SessionWrite) -> Draft:
    require_open(write.campaign, write.session_id)
    write.draft.viewer = write.caller.viewer
    return write.draft
