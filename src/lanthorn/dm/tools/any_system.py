"""The DM's tools in a game system other than fifth edition."""

from pydantic import Field, StrictInt

from lanthorn.commands.checks import CheckRequest, resolve_check
from lanthorn.commands.rights import speaks_for
from lanthorn.commands.systems.simple_sheets import call_for_recovery, change_resource, find_actor
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import Result, tool
from lanthorn.errors import IllegalError
from lanthorn.rules.systems.definitions import Number, Short
from lanthorn.rules.systems.formulas import key_of
from lanthorn.schema import StrictModel, Title, validate_as


class SystemCheckCall(StrictModel):
    """The arguments of `check`."""

    label: Title | None = None
    actor_id: Title | None = None
    skill: Short | None = None
    target: Number | None = None
    modifier: Number | None = None
    advantage: bool | str = False
    invokes: tuple[Short, ...] = ()


class ResourceCall(StrictModel):
    """The arguments of `resource`."""

    actor_id: Title | None = None
    resource: Short
    change: StrictInt = Field(ge=-1000, le=1000)


class RecoveryCall(StrictModel):
    """The arguments of `recover`."""

    occasion: Short


@tool(essential=True)
def check(context: ToolContext, call: SystemCheckCall) -> Result:
    """Roll the system's own check with a `skill` or attribute of `system`. Leave out `target` where it has its own.

    `advantage` is true or "disadvantage", and `invokes` lists the aspects that the player calls on.
    """
    label, actor = call.label or call.skill or "check", _actor(context, call.actor_id) if call.skill else None
    if actor and call.invokes:
        _require_the_players_own(context, actor)
    attempt = (actor or "", key_of(call.skill or label))
    context.require_first_roll(*attempt)
    asked = call.model_dump(exclude={"label"}) | {"check_label": label, "actor_id": actor}
    result = resolve_check(context.draft, validate_as(CheckRequest, asked), "model").result
    context.rolled.add(attempt)
    return {"total": result.total, "outcome": result.outcome, "margin": result.margin}


@tool(essential=True)
def resource(context: ToolContext, call: ResourceCall) -> Result:
    """Spend some of a resource, with a `change` below zero, or restore it."""
    actor = find_actor(context.draft, _actor(context, call.actor_id))
    if call.change < 0:
        _require_the_players_own(context, actor.id)
    change_resource(context.draft, actor, call.resource, call.change, "model")
    return {}


@tool(essential=True)
def recover(context: ToolContext, call: RecoveryCall) -> Result:
    """Bring back, for everyone, what recovers on an `occasion`, which is a `recovers_on` of `system`."""
    call_for_recovery(context.draft, call.occasion)
    return {}


def _require_the_players_own(context: ToolContext, actor_id: str) -> None:
    if actor_id != context.turn.sheet_id and not speaks_for(context.draft, actor_id):
        raise IllegalError(f"That is for {find_actor(context.draft, actor_id).name}'s own player to say.")


def _actor(context: ToolContext, named: str | None) -> str:
    if (name := named or context.turn.sheet_id) is None:
        raise IllegalError("Nobody has a sheet yet. Give a plain `modifier`, or make one with `change_world`.")
    if (actor := find_actor(context.draft, name)).is_secret:
        raise IllegalError(f"Nobody is called {name!r}.")
    return actor.id


TOOLS = (check, resource, recover)
