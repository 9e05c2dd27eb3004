"""Dice and rules, with no campaign."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.library.results import Lookup, RuleResult
from lanthorn.operations import rules
from lanthorn.operations.systems import adapters
from lanthorn.storage.core.paging import Window

router = APIRouter(tags=["rules"])


@router.post("/rolls", **guarded(rules.make_roll))
def make_roll(runtime: TheRuntime, caller: TheCaller, body: rules.RollRequest) -> rules.Rolled:
    """Roll dice notation, on fresh dice or on given faces."""
    return rules.make_roll(runtime, caller, body)


@router.get("/rules/search", **guarded(rules.search_rules))
def search_rules(runtime: TheRuntime, caller: TheCaller, query: Annotated[rules.SrdQuery, Query()]) -> Lookup:
    """Find passages of the SRD."""
    return rules.search_rules(runtime, caller, query)


@router.get("/rules/passages/{snippet_id}", **guarded(rules.get_passage))
def get_passage(runtime: TheRuntime, caller: TheCaller, snippet_id: str) -> RuleResult:
    """Read the passage that a citation names."""
    return rules.get_passage(runtime, caller, snippet_id)


@router.get("/rules/adapters", **guarded(adapters.list_adapters))
def list_adapters(runtime: TheRuntime, caller: TheCaller, window: Annotated[Window, Query()]) -> adapters.Adapters:
    """List the game systems whose checks the engine resolves."""
    return adapters.list_adapters(runtime, caller, window)


@router.get("/rules/adapters/{adapter_key}", **guarded(adapters.get_adapter))
def get_adapter(runtime: TheRuntime, caller: TheCaller, adapter_key: str) -> adapters.Adapter:
    """Read one of them."""
    return adapters.get_adapter(runtime, caller, adapter_key)
