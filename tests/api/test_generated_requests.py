"""Schemathesis on the app in this process. FUZZ_EXAMPLES and FUZZ_SEED make a longer or another run."""

import os
from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from lanthorn.api.app import PREFIX
from tests.api.example_requests import send_example
from tests.api.sample_campaign import SampleCampaign
from tests.support.story import KINDS, keyed

pytestmark = pytest.mark.integration

EXAMPLES, SEED = int(os.environ.get("FUZZ_EXAMPLES", "2")), int(os.environ.get("FUZZ_SEED", "1"))


def route_of(operation):
    return f"{operation.method.upper()} {operation.path.removeprefix(PREFIX)}"


def ground(case, campaign):
    """Put real ids and current versions into a generated request, so that it can get past the 404s and the 409s."""
    route = route_of(case.operation)
    case.path_parameters = campaign.ids_for(route)
    if not isinstance(body := case.body, dict):
        return
    campaign.bring_up_to_date(route, body)
    if "balance_encounter" in route:
        body["fights"] = 1
    for sent in body["events"] if isinstance(body.get("events"), list) else ():
        if isinstance(sent, dict) and isinstance(sent.get("event_payload"), dict):
            sent["event_payload"] |= {id_field: "mira" for _, id_field in KINDS.values()}


def send_generated_requests(operation, campaign):
    """Send valid and invalid requests, and count their statuses."""
    statuses = Counter()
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
        if is_grounded and case.path_parameters:
            ground(case, campaign)
        response = case.call(headers={"Authorization": campaign.client.headers["Authorization"], **keyed()})
        assert response.status_code < 500, f"{operation.label}: {case.query!r} {case.body!r}"
        statuses[response.status_code] += 1
        if response.status_code < 300 and operation.method.upper() in ("DELETE", "PATCH"):
            campaign.start_again()

    answers()
    return statuses


def test_nine_routes_in_ten_succeed_and_no_request_meets_a_server_error(client, runtime, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    client.app.openapi()  # On a busy machine, making it outlasts Schemathesis's patience.
    schema = schemathesis.openapi.from_asgi("/openapi.json", client.app, headers=dict(client.headers))
    # The vocabulary is recursive, and generating records in it takes minutes.
    for name, shape in schema.raw_schema["components"]["schemas"].items():
        if name.startswith(("Homebrew", "StatBlock")):
            shape["properties"] = {}
    every_operation = [found.ok() for found in schema.get_all_operations()]
    # Generated input there would have the server call other addresses.
    operations = {route_of(it): it for it in every_operation if "/settings/model" not in it.path}

    campaign, generated, examples = SampleCampaign(client, runtime), {}, {}
    for route, operation in operations.items():
        # The example goes first, so that whether it succeeds does not depend on what is generated.
        examples[route] = send_example(campaign, route)
        assert examples[route].status_code < 500, route
        if not route.startswith("GET"):
            campaign.start_again()
        generated[route] = send_generated_requests(operation, campaign)
        if not route.startswith("GET"):
            campaign.start_again()

    refused = {route: answer.text for route, answer in examples.items() if not answer.is_success}
    missed = {route: dict(statuses) for route, statuses in generated.items() if min(statuses) >= 300}
    print(f"Of {len(every_operation)} routes, {len(operations) - len(refused)} accepted their example", refused)
    print(f"and {len(operations) - len(missed)} a generated request.", sum(generated.values(), Counter()), missed)
    assert len(operations) - len(refused) >= 0.9 * len(every_operation)
    assert len(missed) < len(operations) / 3
