"""Schemathesis on the app in this process. FUZZ_EXAMPLES and FUZZ_SEED make a longer or another run."""

import os
from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.library import collection
from tests.support.story import KINDS, Story, keyed, npc, ok

pytestmark = pytest.mark.integration

EXAMPLES, SEED = int(os.environ.get("FUZZ_EXAMPLES", "2")), int(os.environ.get("FUZZ_SEED", "1"))
MADE_BY = {
    "result_id": ("workbench/npc/generate", {}),
    "loot_id": ("loot", {"name": "Comb", "est_value": "3 gp"}),
    "lore_id": ("lore", {"title": "Eels"}),
    "invite_id": ("invites", {}),
}


class World:
    """A campaign with one of everything, so that a generated request can get past the 404s and the 409s."""

    def __init__(self, client):
        self.story = story = Story(client, ok(client.post("/api/campaigns/demo"))["campaign_id"])
        self.ids = {
            "campaign_id": story.campaign_id,
            "session_id": story.id,
            "turn_id": ok(client.post(f"{story.campaign}/turns", json={"action": "ask-lamp"}))["id"],
            "memory_id": ok(client.get(f"{story.campaign}/memories"))["items"][0]["id"],
            "adapter_key": "dnd5e_srd",
            "collection_id": collection(client)["id"],
            "snippet_id": "srd:condition:grappled",
        }

    def ground_character(self, case):
        client, jory = self.story.client, f"{self.story.campaign}/characters/jory"
        if "draft_id" in case.path_parameters:
            self.ids["draft_id"] = ok(client.post("/api/character-drafts", json={"blueprint": {}}))["id"]
        else:
            is_own = "campaign_id" not in case.path_parameters
            self.ids |= {"character_id": ok(client.post(f"{jory}/copy"))["id"] if is_own else "jory", "version": 1}
        if isinstance(case.body, dict):
            case.body.pop("expected_version", None)

    def ground_workbench(self, case):
        for name, (route, body) in MADE_BY.items():
            if name in case.path_parameters:
                self.ids[name] = ok(self.story.client.post(f"{self.story.campaign}/{route}", json=body))["id"]
        if "balance_encounter" in case.path and isinstance(case.body, dict):
            case.body["fights"] = 1

    def ground(self, case):
        story = self.story
        self.ground_workbench(case)
        if case.path_parameters.keys() & {"character_id", "draft_id"}:
            self.ground_character(case)
        if "system_id" in case.path_parameters:
            self.ids["system_id"] = ok(story.client.post("/api/game-systems/fate/copy"))["id"]
        if "override_id" in case.path_parameters:
            rule = {"scope": "scene", "target": "Oaths", "original": "", "override": "They bind"}
            self.ids["override_id"] = ok(story.client.post(f"{story.campaign}/rule-overrides", json=rule))["id"]
        if "proposal_id" in case.path_parameters:
            self.ids["proposal_id"] = story.propose(npc())["id"]
        case.path_parameters = {name: self.ids.get(name, value) for name, value in case.path_parameters.items()}
        if not isinstance(body := case.body, dict):
            return
        if "expected_last_event_sequence" in body:
            body["expected_last_event_sequence"] = story.sequence
        if "expected_version" in body:
            body["expected_version"] = ok(story.client.get(story.url if "session" in case.path else story.campaign))[
                "version"
            ]
        for sent in body["events"] if isinstance(body.get("events"), list) else ():
            if isinstance(sent, dict) and isinstance(sent.get("event_payload"), dict):
                sent["event_payload"] |= {id_field: "mira" for _, id_field in KINDS.values()}


def statuses_of(operation, client):
    statuses, world = Counter(), World(client)
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @seed(SEED)
    @settings(
        max_examples=EXAMPLES * (2 if operation.body else 1),
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from([True, True, True, False]))
    def answers(case, is_grounded):
        nonlocal world
        if is_grounded and case.path_parameters:
            world.ground(case)
        response = case.call(headers={"Authorization": client.headers["Authorization"], **keyed()})
        assert response.status_code < 500, f"{operation.label}: {case.query!r} {case.body!r}"
        statuses[response.status_code] += 1
        if response.status_code < 300 and operation.method.upper() in ("DELETE", "PATCH"):
            world = World(client)

    answers()
    return statuses


def test_no_generated_request_meets_a_server_error(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    client.app.openapi()  # On a busy machine, making it outlasts Schemathesis's patience.
    schema = schemathesis.openapi.from_asgi("/openapi.json", client.app, headers=dict(client.headers))
    # The vocabulary is recursive, and generating records in it takes minutes.
    for name, shape in schema.raw_schema["components"]["schemas"].items():
        if name.startswith(("Homebrew", "StatBlock")):
            shape["properties"] = {}
    # Generated input there would have the server call other addresses.
    operations = [found.ok() for found in schema.exclude(path_regex="/settings/model").get_all_operations()]
    statuses = {operation.label: statuses_of(operation, client) for operation in operations}
    unreached = {label: dict(seen) for label, seen in statuses.items() if min(seen) >= 300}
    print(sum(statuses.values(), Counter()), unreached)
    assert len(unreached) < len(operations) / 3
