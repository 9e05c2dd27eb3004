"""What a table has attached, and asking it."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations.library import lookup, rules_packs
from lanthorn.operations.library.rules_packs import NewRulesPacks, RulesPacks

router = APIRouter(tags=["library"])


@router.get("/campaigns/{campaign_id}/rules-packs", **guarded(rules_packs.get_campaign_packs))
def get_campaign_packs(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> RulesPacks:
    """Read the list that the campaign's new sessions start with."""
    return rules_packs.get_campaign_packs(runtime, caller, campaign_id)


@router.put("/campaigns/{campaign_id}/rules-packs", **guarded(rules_packs.set_campaign_packs))
def set_campaign_packs(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: NewRulesPacks) -> RulesPacks:
    """Replace that list. A session that has begun keeps its own."""
    return rules_packs.set_campaign_packs(runtime, caller, campaign_id, body)


@router.get("/sessions/{session_id}/rules-packs", **guarded(rules_packs.get_session_packs))
def get_session_packs(runtime: TheRuntime, caller: TheCaller, session_id: str) -> RulesPacks:
    """Read the list that a session's lookups search."""
    return rules_packs.get_session_packs(runtime, caller, session_id)


@router.put("/sessions/{session_id}/rules-packs", **guarded(rules_packs.set_session_packs))
def set_session_packs(
    runtime: TheRuntime, caller: TheCaller, session_id: str, body: rules_packs.NewSessionPacks
) -> RulesPacks:
    """Replace that list. What the open session detaches or makes secret stays so in later sessions."""
    return rules_packs.set_session_packs(runtime, caller, session_id, body)


@router.post("/sessions/{session_id}/rules/lookup", **guarded(lookup.look_up))
def look_up(
    runtime: TheRuntime, caller: TheCaller, session_id: str, body: lookup.RulesQuestion
) -> lookup.SessionLookup:
    """Search the session's books and bundled rules. The mode `answer` also needs `chat.completions`."""
    return lookup.look_up(runtime, caller, session_id, body)


@router.get("/sessions/{session_id}/rules/passages/{snippet_id}", **guarded(lookup.open_passage))
def open_passage(
    runtime: TheRuntime,
    caller: TheCaller,
    session_id: str,
    snippet_id: str,
    query: Annotated[lookup.Surroundings, Query()],
) -> lookup.OpenPassage:
    """Read a cited passage with the text around it."""
    return lookup.open_passage(runtime, caller, session_id, snippet_id, query)


@router.post("/campaigns/{campaign_id}/rules/lookup", **guarded(lookup.look_up_in_campaign))
def look_up_in_campaign(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: lookup.RulesQuestion
) -> lookup.SessionLookup:
    """Search the open session's rules, or with none open those that the next session will start with."""
    return lookup.look_up_in_campaign(runtime, caller, campaign_id, body)


@router.get("/campaigns/{campaign_id}/rules/passages/{snippet_id}", **guarded(lookup.open_passage_in_campaign))
def open_passage_in_campaign(
    runtime: TheRuntime,
    caller: TheCaller,
    campaign_id: str,
    snippet_id: str,
    query: Annotated[lookup.Surroundings, Query()],
) -> lookup.OpenPassage:
    """Read a passage that such a search cites, with the text around it."""
    return lookup.open_passage_in_campaign(runtime, caller, campaign_id, snippet_id, query)
