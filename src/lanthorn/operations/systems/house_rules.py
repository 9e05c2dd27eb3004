"""A campaign's house rules, and the story arcs that some of them last for."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, Field, StrictBool
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.systems.house_rules import Arc, ArcChanged, House, HouseRuleRemoved, HouseRuleSaved
from lanthorn.commands.draft import Draft
from lanthorn.commands.systems.house_rule_names import labels_in, require_spelling
from lanthorn.errors import IllegalError, NotFoundError
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.gm_changes import rule_on_a_draft
from lanthorn.operations.core.idempotency import Idempotency
from lanthorn.operations.core.operation import needs
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.rules.systems.built_in import FIFTH_EDITION
from lanthorn.rules.systems.definitions import Prose
from lanthorn.rules.systems.house_rules import HouseEffect, HouseRule, Said, Scope, Wording
from lanthorn.schema import Count, ResponseModel, StrictModel, Text, Title, validate_as
from lanthorn.storage.core.paging import Window
from lanthorn.storage.systems.game_systems import adapter_in_play, system_in_play

T = TypeVar("T", bound=BaseModel)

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


@needs("rpg.campaigns.read")
def list_rules(runtime: Runtime, caller: Caller, campaign_id: str, query: HouseRuleQuery) -> Page[ListedRule]:
    """Oldest first."""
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


@needs("rpg.campaigns.read")
def get_rule(runtime: Runtime, caller: Caller, campaign_id: str, override_id: str) -> HouseRule:
    """One house rule."""
    return _rule(_house(runtime, caller, campaign_id), override_id)


@needs("rpg.campaigns.manage")
def create_rule(runtime: Runtime, caller: Caller, campaign_id: str, request: Wording) -> HouseRule:
    """Make a house rule."""

    def work(_: Connection, draft: Draft) -> HouseRule:
        require_spelling(request, draft.system, is_fifth_edition=draft.is_fifth_edition)
        return _add(draft, caller, request)

    return _write(runtime, caller, campaign_id, "rule-overrides", request, HouseRule, work)


@needs("rpg.campaigns.manage")
def change_rule(runtime: Runtime, caller: Caller, campaign_id: str, override_id: str, request: RuleChange) -> HouseRule:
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

    return _write(runtime, caller, campaign_id, f"rule-overrides/{override_id}", request, HouseRule, work)


@needs("rpg.campaigns.manage")
def delete_rule(runtime: Runtime, caller: Caller, campaign_id: str, override_id: str) -> HouseRule:
    """Delete a house rule. The rolls that it touched stand."""

    def work(_: Connection, draft: Draft) -> HouseRule:
        rule = _rule(draft.state.game.house, override_id)
        draft.stage(HouseRuleRemoved(rule.id), caller.source)
        return rule

    return _write(runtime, caller, campaign_id, f"rule-overrides/{override_id}/delete", None, HouseRule, work)


@needs("rpg.campaigns.manage", "rpg.campaigns.read")
def copy_rules(runtime: Runtime, caller: Caller, campaign_id: str, request: RulesToCopy) -> Page[HouseRule]:
    """Bring another campaign's standing rules into this one, except those that it has already."""
    theirs = [
        _wording(it)
        for it in _house(runtime, caller, request.from_campaign_id).rules.values()
        if it.scope == "universe" and it.active
    ]

    def work(_: Connection, draft: Draft) -> Page[HouseRule]:
        ours = [_wording(rule) for rule in draft.state.game.house.rules.values()]
        added = [_add(draft, caller, wording) for wording in theirs if wording not in ours]
        return Page(items=added, total=len(added))

    return _write(runtime, caller, campaign_id, "rule-overrides/copy", request, Page[HouseRule], work)


@needs("rpg.campaigns.read")
def get_story(runtime: Runtime, caller: Caller, campaign_id: str) -> Story:
    """The present story."""
    return Story(arc=_house(runtime, caller, campaign_id).arc)


@needs("rpg.campaigns.manage")
def change_story(runtime: Runtime, caller: Caller, campaign_id: str, request: NewArc | None) -> Story:
    """End the present story and its house rules, and begin another if one is named."""

    def work(_: Connection, draft: Draft) -> Story:
        arc = Arc(f"story-{draft.next_sequence}", request.name) if request else None
        draft.stage(ArcChanged(arc), caller.source)
        return Story(arc=arc)

    return _write(runtime, caller, campaign_id, "story" if request else "story/end", request, Story, work)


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


def _write(
    runtime: Runtime,
    caller: Caller,
    campaign_id: str,
    route: str,
    request: BaseModel | None,
    answer: type[T],
    work: Callable[[Connection, Draft], T],
) -> T:
    once = Idempotency(caller, f"campaigns/{campaign_id}/{route}", request, answer)
    return rule_on_a_draft(runtime, caller, campaign_id, once, work)
