"""How one campaign is played: its system's sheets, its house rules and its story arcs."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations.core.page import Page
from lanthorn.operations.systems import house_rules, simple_sheets
from lanthorn.operations.systems.house_rules import HouseRuleQuery, Story
from lanthorn.operations.systems.simple_sheets import SystemInPlay
from lanthorn.rules.systems.house_rules import HouseRule, Wording

router = APIRouter(prefix="/campaigns/{campaign_id}", tags=["house rules and sheets"])


@router.get("/rule-overrides", **guarded(house_rules.list_rules))
def list_rule_overrides(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[HouseRuleQuery, Query()]
) -> Page[house_rules.ListedRule]:
    """List the house rules."""
    return house_rules.list_rules(runtime, caller, campaign_id, query)


@router.post("/rule-overrides", status_code=201, **guarded(house_rules.create_rule))
def create_rule_override(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: Wording) -> HouseRule:
    """Make a house rule."""
    return house_rules.create_rule(runtime, caller, campaign_id, body)


@router.post("/rule-overrides/copy", status_code=201, **guarded(house_rules.copy_rules))
def copy_rule_overrides(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: house_rules.RulesToCopy
) -> Page[HouseRule]:
    """Copy another campaign's `universe` rules into this one."""
    return house_rules.copy_rules(runtime, caller, campaign_id, body)


@router.get("/rule-overrides/{override_id}", **guarded(house_rules.get_rule))
def get_rule_override(runtime: TheRuntime, caller: TheCaller, campaign_id: str, override_id: str) -> HouseRule:
    """Read a house rule."""
    return house_rules.get_rule(runtime, caller, campaign_id, override_id)


@router.patch("/rule-overrides/{override_id}", **guarded(house_rules.change_rule))
def change_rule_override(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, override_id: str, body: house_rules.RuleChange
) -> HouseRule:
    """Edit a house rule, switch it on or off, or mark it as used."""
    return house_rules.change_rule(runtime, caller, campaign_id, override_id, body)


@router.delete("/rule-overrides/{override_id}", status_code=204, **guarded(house_rules.delete_rule))
def delete_rule_override(runtime: TheRuntime, caller: TheCaller, campaign_id: str, override_id: str) -> None:
    """Delete a house rule."""
    house_rules.delete_rule(runtime, caller, campaign_id, override_id)


@router.get("/story", **guarded(house_rules.get_story))
def get_story(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Story:
    """Read the story arc being played."""
    return house_rules.get_story(runtime, caller, campaign_id)


@router.post("/story", status_code=201, **guarded(house_rules.change_story))
def start_story(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: house_rules.NewArc) -> Story:
    """Start a story arc, which ends the one before it."""
    return house_rules.change_story(runtime, caller, campaign_id, body)


@router.delete("/story", **guarded(house_rules.change_story))
def end_story(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Story:
    """End the story arc, and the house rules that last for it."""
    return house_rules.change_story(runtime, caller, campaign_id, None)


@router.get("/system", **guarded(simple_sheets.get_system_in_play))
def get_system_in_play(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> SystemInPlay:
    """Read the campaign's copy of its system, and its simple sheets."""
    return simple_sheets.get_system_in_play(runtime, caller, campaign_id)


@router.post("/system/refresh", **guarded(simple_sheets.refresh_system))
def refresh_system(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> SystemInPlay:
    """Take up the edits made to the system since it was copied."""
    return simple_sheets.refresh_system(runtime, caller, campaign_id)


@router.put("/sheets/{actor_id}", **guarded(simple_sheets.save_sheet))
def save_sheet(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, actor_id: str, body: simple_sheets.SheetForm
) -> SystemInPlay:
    """Make or replace a simple sheet."""
    return simple_sheets.save_sheet(runtime, caller, campaign_id, actor_id, body)


@router.post("/sheets/{actor_id}/resources", **guarded(simple_sheets.adjust_resource))
def adjust_resource(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, actor_id: str, body: simple_sheets.ResourceChange
) -> SystemInPlay:
    """Spend or gain some of a resource."""
    return simple_sheets.adjust_resource(runtime, caller, campaign_id, actor_id, body)


@router.post("/recoveries", **guarded(simple_sheets.recover))
def recover_resources(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: simple_sheets.Recovery
) -> SystemInPlay:
    """Bring back whatever recovers on an occasion."""
    return simple_sheets.recover(runtime, caller, campaign_id, body)
