"""A campaign's house rules, and the story arcs that some of them last for."""

from pydantic import Field, StrictBool

from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.house_rules import ArcChanged, HouseRuleRemoved, HouseRuleSaved
from lanthorn.campaign.systems.house_rules import Arc
from lanthorn.commands.draft import Draft
from lanthorn.commands.systems.house_rule_names import labels_in, require_spelling
from lanthorn.errors import IllegalError, NotFoundError
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, CampaignWrite, gm_change, reads_campaign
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
@reads_campaign
def list_rule_overrides(read: CampaignRead, query: HouseRuleQuery) -> Page[ListedRule]:
    """List the house rules."""
    rules = (it for it in read.state.game.house.rules.values() if it.active or not query.active_only)
    found = [it for it in rules if query.scope in (None, it.scope) and query.scope_id in (None, it.scope_id)]
    system = system_in_play(read.connection, read.campaign)
    is_5e = adapter_in_play(read.connection, read.campaign) == FIFTH_EDITION
    listed = [ListedRule(**dict(it), labels=labels_in(it, system, is_fifth_edition=is_5e)) for it in query.of(found)]
    return Page(items=listed, total=len(found))


@operation("GET /campaigns/{campaign_id}/rule-overrides/{override_id}", "rpg.campaigns.read")
@reads_campaign
def get_rule_override(read: CampaignRead, override_id: str) -> HouseRule:
    """Read a house rule."""
    return _require_rule(read, override_id)


@mcp_tool(
    "adds",
    'Make a house rule for one use, the scene, the story or the universe. With an `effect`, such as {"kind": '
    '"check_bonus", "value": 2}, the dice obey it.',
)
@operation("POST /campaigns/{campaign_id}/rule-overrides", "rpg.campaigns.manage", status=201)
@gm_change
def create_rule_override(write: CampaignWrite, request: Wording) -> HouseRule:
    """Make a house rule."""
    require_spelling(request, write.draft.system, is_fifth_edition=write.draft.is_fifth_edition)
    return _add(write.draft, write.caller, request)


@mcp_tool(
    "changes",
    "Edit a house rule, set `active`, or count one use with `mark_used`.",
    name="update_rule_override",
)
@operation("PATCH /campaigns/{campaign_id}/rule-overrides/{override_id}", "rpg.campaigns.manage")
@gm_change
def change_rule_override(write: CampaignWrite, override_id: str, request: RuleChange) -> HouseRule:
    """Edit a house rule, switch it on or off, or mark it as used."""
    draft, old = write.draft, _require_rule(write, override_id)
    given = {name: getattr(request, name) for name in request.model_fields_set - {"mark_used"}}
    if request.scope not in (None, old.scope) and request.scope_id is None:
        given["scope_id"] = _current_scope_id(draft, request.scope or old.scope)
    rule = validate_as(HouseRule, dict(old) | given)
    if rule.effect != old.effect:
        require_spelling(rule, draft.system, is_fifth_edition=draft.is_fifth_edition)
    draft.stage(HouseRuleSaved(rule := rule.with_one_use() if request.mark_used else rule), write.caller.source)
    return rule


@mcp_tool("changes", "Delete a house rule. The rolls that it touched stand.")
@operation("DELETE /campaigns/{campaign_id}/rule-overrides/{override_id}", "rpg.campaigns.manage", status=204)
@gm_change
def delete_rule_override(write: CampaignWrite, override_id: str) -> HouseRule:
    """Delete a house rule."""
    rule = _require_rule(write, override_id)
    write.draft.stage(HouseRuleRemoved(rule.id), write.caller.source)
    return rule


@operation(
    "POST /campaigns/{campaign_id}/rule-overrides/copy", "rpg.campaigns.manage", "rpg.campaigns.read", status=201
)
def copy_rule_overrides(runtime: Runtime, caller: Caller, campaign_id: str, request: RulesToCopy) -> Page[HouseRule]:
    """Copy another campaign's `universe` rules into this one."""
    return _add_missing(runtime, caller, campaign_id, _universe_rules(runtime, caller, request.from_campaign_id))


@reads_campaign
def _universe_rules(read: CampaignRead) -> list[Wording]:
    return [_wording(it) for it in read.state.game.house.rules.values() if it.scope == "universe" and it.active]


@gm_change
def _add_missing(write: CampaignWrite, wordings: list[Wording]) -> Page[HouseRule]:
    ours = [_wording(rule) for rule in write.state.game.house.rules.values()]
    added = [_add(write.draft, write.caller, wording) for wording in wordings if wording not in ours]
    return Page(items=added, total=len(added))


@operation("GET /campaigns/{campaign_id}/story", "rpg.campaigns.read")
@reads_campaign
def get_story(read: CampaignRead) -> Story:
    """Read the story arc being played."""
    return Story(arc=read.state.game.house.arc)


@operation("POST /campaigns/{campaign_id}/story", "rpg.campaigns.manage", status=201)
@gm_change
def start_story(write: CampaignWrite, request: NewArc) -> Story:
    """Start a story arc, which ends the one before it."""
    arc = Arc(f"story-{write.draft.next_sequence}", request.name)
    write.draft.stage(ArcChanged(arc), write.caller.source)
    return Story(arc=arc)


@operation("DELETE /campaigns/{campaign_id}/story", "rpg.campaigns.manage")
@gm_change
def end_story(write: CampaignWrite) -> Story:
    """End the story arc, and the house rules that last for it."""
    write.draft.stage(ArcChanged(None), write.caller.source)
    return Story(arc=None)


def _require_rule(read: CampaignRead, rule_id: str) -> HouseRule:
    if rule := read.state.game.house.rules.get(rule_id):
        return rule
    raise NotFoundError("There is no such rule override.")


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
