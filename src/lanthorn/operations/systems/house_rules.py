"""A campaign's house rules, and the story arcs that some of them last for."""

from pydantic import Field, StrictBool
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.house_rules import ArcChanged, HouseRuleRemoved, HouseRuleSaved
from lanthorn.campaign.systems.house_rules import Arc, House
from lanthorn.commands.draft import Draft
from lanthorn.commands.systems.house_rule_names import labels_in, require_spelling
from lanthorn.errors import IllegalError, NotFoundError
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.gm_changes import write_gm_change
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.rules.systems.built_in import FIFTH_EDITION
from lanthorn.rules.systems.definitions import Prose
from lanthorn.rules.systems.house_rules import HouseEffect, HouseRule, Said, Scope, Wording
from lanthorn.schema import Count, ResponseModel, StrictModel, Text, Title, validate_as
from lanthorn.storage.core.paging import Window
from lanthorn.storage.systems.game_systems import adapter_in_play, system_in_play

_MOST_RULES = 500


class HouseRuleQuery(Window):
    """Which house rules to list."""

    scope: Scope | None = None
    scope_id: Text | None = Field(default=None, max_length=200)
    active_only: bool = False


class RuleChange(StrictModel):
    """What is left out stays as it is. With `mark_used`, one use is counted as a roll would count it."""

    scope: Scope | None = None
    scope_id: Text | None = Field(default=None, min_length=1, max_length=200)
    target: Said | None = None
    original: Prose | None = None
    override: Said | None = None
    reason: Prose | None = None
    effect: HouseEffect | None = None
    times_used: Count | None = None
    active: StrictBool | None = None
    mark_used: StrictBool = False


class ListedRule(HouseRule):
    """A house rule, with what the engine makes of its names."""

    labels: list[str]
    """Those of `applies_to` that are no skill, attribute or kind of roll, and reach only a check with that label."""


class RulesToCopy(StrictModel):
    """The campaign whose active `universe` rules are wanted."""

    from_campaign_id: Text = Field(max_length=200)


class NewArc(StrictModel):
    """A story to begin, which ends the one before it."""

    name: Title


class Story(ResponseModel):
    """The story being told, if one has been named."""

    arc: Arc | None


@mcp_tool(
    "reads", "List a campaign's house rules. The engine applies those with an `effect`; follow the others yourself."
)
@operation("GET /campaigns/{campaign_id}/rule-overrides", "rpg.campaigns.read")
def list_rule_overrides(runtime: Runtime, caller: Caller, campaign_id: str, query: HouseRuleQuery) -> Page[ListedRule]:
    """List the house rules."""
    found = [
        rule
        for rule in _house(runtime, caller, campaign_id).rules.values()
        if query.scope in (None, rule.scope)
        and query.scope_id in (None, rule.scope_id)
        and rule.active >= query.active_only
    ]
    with runtime.database.read() as connection:
        campaign = require_campaign(connection, caller, campaign_id)
        system, is_5e = system_in_play(connection, campaign), adapter_in_play(connection, campaign) == FIFTH_EDITION
    listed = [ListedRule(**dict(it), labels=labels_in(it, system, is_fifth_edition=is_5e)) for it in query.of(found)]
    return Page(items=listed, total=len(found))


@operation("GET /campaigns/{campaign_id}/rule-overrides/{override_id}", "rpg.campaigns.read")
def get_rule_override(runtime: Runtime, caller: Caller, campaign_id: str, override_id: str) -> HouseRule:
    """Read a house rule."""
    return _rule(_house(runtime, caller, campaign_id), override_id)


@mcp_tool(
    "adds",
    'Make a house rule for one use, the scene, the story or the universe. With an `effect`, such as {"kind": '
    '"check_bonus", "value": 2}, the dice obey it. It needs `mcp_auto_commit`.',
)
@operation("POST /campaigns/{campaign_id}/rule-overrides", "rpg.campaigns.manage", status=201)
def create_rule_override(runtime: Runtime, caller: Caller, campaign_id: str, request: Wording) -> HouseRule:
    """Make a house rule."""

    def work(_: Connection, draft: Draft) -> HouseRule:
        require_spelling(request, draft.system, is_fifth_edition=draft.is_fifth_edition)
        return _add(draft, caller, request)

    return write_gm_change(runtime, caller, campaign_id, work)


@mcp_tool(
    "changes",
    "Edit a house rule, set `active`, or count one use with `mark_used`. It needs `mcp_auto_commit`.",
    name="update_rule_override",
)
@operation("PATCH /campaigns/{campaign_id}/rule-overrides/{override_id}", "rpg.campaigns.manage")
def change_rule_override(
    runtime: Runtime, caller: Caller, campaign_id: str, override_id: str, request: RuleChange
) -> HouseRule:
    """Edit a house rule, switch it on or off, or mark it as used."""

    def work(_: Connection, draft: Draft) -> HouseRule:
        old = _rule(draft.state.game.house, override_id)
        given = {name: getattr(request, name) for name in request.model_fields_set - {"mark_used"}}
        if request.scope not in (None, old.scope) and request.scope_id is None:
            given["scope_id"] = _current_scope_id(draft, request.scope or old.scope)
        rule = validate_as(HouseRule, dict(old) | given)
        if rule.effect != old.effect:
            require_spelling(rule, draft.system, is_fifth_edition=draft.is_fifth_edition)
        draft.stage(HouseRuleSaved(rule := rule.used() if request.mark_used else rule), caller.source)
        return rule

    return write_gm_change(runtime, caller, campaign_id, work)


@mcp_tool("changes", "Delete a house rule. The rolls that it touched stand. It needs `mcp_auto_commit`.")
@operation("DELETE /campaigns/{campaign_id}/rule-overrides/{override_id}", "rpg.campaigns.manage", status=204)
def delete_rule_override(runtime: Runtime, caller: Caller, campaign_id: str, override_id: str) -> HouseRule:
    """Delete a house rule."""

    def work(_: Connection, draft: Draft) -> HouseRule:
        rule = _rule(draft.state.game.house, override_id)
        draft.stage(HouseRuleRemoved(rule.id), caller.source)
        return rule

    return write_gm_change(runtime, caller, campaign_id, work)


@operation(
    "POST /campaigns/{campaign_id}/rule-overrides/copy", "rpg.campaigns.manage", "rpg.campaigns.read", status=201
)
def copy_rule_overrides(runtime: Runtime, caller: Caller, campaign_id: str, request: RulesToCopy) -> Page[HouseRule]:
    """Copy another campaign's `universe` rules into this one."""
    theirs = [
        _wording(it)
        for it in _house(runtime, caller, request.from_campaign_id).rules.values()
        if it.scope == "universe" and it.active
    ]

    def work(_: Connection, draft: Draft) -> Page[HouseRule]:
        ours = [_wording(rule) for rule in draft.state.game.house.rules.values()]
        added = [_add(draft, caller, wording) for wording in theirs if wording not in ours]
        return Page(items=added, total=len(added))

    return write_gm_change(runtime, caller, campaign_id, work)


@operation("GET /campaigns/{campaign_id}/story", "rpg.campaigns.read")
def get_story(runtime: Runtime, caller: Caller, campaign_id: str) -> Story:
    """Read the story arc being played."""
    return Story(arc=_house(runtime, caller, campaign_id).arc)


@operation("POST /campaigns/{campaign_id}/story", "rpg.campaigns.manage", status=201)
def start_story(runtime: Runtime, caller: Caller, campaign_id: str, request: NewArc) -> Story:
    """Start a story arc, which ends the one before it."""
    return write_gm_change(runtime, caller, campaign_id, lambda _, draft: _change_arc(draft, caller, request.name))


@operation("DELETE /campaigns/{campaign_id}/story", "rpg.campaigns.manage")
def end_story(runtime: Runtime, caller: Caller, campaign_id: str) -> Story:
    """End the story arc, and the house rules that last for it."""
    return write_gm_change(runtime, caller, campaign_id, lambda _, draft: _change_arc(draft, caller, None))


def _change_arc(draft: Draft, caller: Caller, name: str | None) -> Story:
    arc = Arc(f"story-{draft.next_sequence}", name) if name else None
    draft.stage(ArcChanged(arc), caller.source)
    return Story(arc=arc)


def _house(runtime: Runtime, caller: Caller, campaign_id: str) -> House:
    with runtime.database.read() as connection:
        return runtime.states.current(connection, require_campaign(connection, caller, campaign_id)).game.house


def _rule(house: House, rule_id: str) -> HouseRule:
    if rule_id not in house.rules:
        raise NotFoundError("There is no such rule override.")
    return house.rules[rule_id]


def _wording(rule: HouseRule) -> Wording:
    return Wording(**{name: getattr(rule, name) for name in Wording.model_fields if name != "scope_id"})


def _current_scope_id(draft: Draft, scope: Scope) -> str | None:
    arc = draft.state.game.house.arc
    return {"scene": draft.state.scene.get("scene_id"), "story": arc.id if arc else None}.get(scope)


def _add(draft: Draft, caller: Caller, wording: Wording) -> HouseRule:
    if len(draft.state.game.house.rules) >= _MOST_RULES:
        raise IllegalError(f"A campaign has at most {_MOST_RULES} house rules. Delete some that are spent.")
    scope_id = wording.scope_id or _current_scope_id(draft, wording.scope)
    rule = HouseRule(**dict(wording) | {"scope_id": scope_id}, id=f"rule-{draft.next_sequence}")
    draft.stage(HouseRuleSaved(rule), caller.source)
    return rule
