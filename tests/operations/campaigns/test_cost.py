import pytest

from lanthorn.errors import ModelError
from lanthorn.storage.play.cost import format_dollars
from tests.operations.campaigns.test_export_import import bring_in, export
from tests.operations.campaigns.test_session_zero import agree
from tests.support.driver import asks, says
from tests.support.story import ok

pytestmark = pytest.mark.integration


def cost(spent):
    return spent["cost_usd"], spent["priced_calls"], spent["model_calls"]


def campaign_cost(game, campaign_id=None):
    return cost(ok(game.client.get(f"/api/campaigns/{campaign_id or game.id}/session-zero"))["spent"])


def codes(turn):
    return [notice["code"] for notice in turn["notices"]]


@pytest.mark.both_databases
def test_every_call_is_priced_and_an_undo_a_fork_and_an_import_treat_money_as_tokens(demo, demo_story):
    refusal = ("Well", ModelError("No.", code="model_refusal"))
    model = demo.use_model(asks(("belongings", {})), says("Wind."), "A breeze.", refusal, {"recap": "Wind blew."})
    model.price = 0.1
    turn = demo.say("I wait")
    assert [call["cost_usd"] for call in turn["audit"]["model_calls"]] == [0.1, 0.1]
    assert cost(turn["usage"]) == (0.2, 2, 2)

    assert cost(ok(demo.post(f"turns/{turn['id']}/retell"))["usage"]) == (0.3, 3, 3)
    assert cost(demo.say("I wish")["usage"]) == (0.1, 1, 1)
    ok(demo.client.post(f"{demo_story.url}/recaps"))
    ok(demo.post(f"turns/{turn['id']}/undo"))
    ok(agree(demo, max_cost_usd=7.5))

    assert campaign_cost(demo) == (0.5, 5, 5)
    for copy in (ok(demo.post("fork"))["id"], ok(bring_in(demo.client, export(demo)))["campaign_id"]):
        assert campaign_cost(demo, copy) == (0.5, 5, 5)
        assert ok(demo.client.get(f"/api/campaigns/{copy}/session-zero"))["max_cost_usd"] == 7.5


@pytest.mark.both_databases
def test_a_call_with_no_known_price_is_never_counted_as_free(demo):
    model = demo.use_model(says("Wind."), says("Rain."), {"flavour": "It glitters."}, says("Fog."))
    assert cost(demo.say("I wait")["usage"]) == campaign_cost(demo) == (None, 0, 1)
    model.price = float("nan")
    assert demo.say("I wait")["audit"]["model_calls"][0]["cost_usd"] is None

    model.price = 0.25
    demo.generate("loot_parcel", source="tomb")

    assert campaign_cost(demo) == (0.25, 1, 3)


def test_past_the_cap_in_dollars_play_goes_on_without_the_model(demo):
    demo.use_model(says("Wind."), says("Rain.")).price = 0.3
    assert ok(agree(demo, max_cost_usd=0.5))["is_cost_cap_enforced"] is True

    *paid, capped = (demo.say("I wait") for _ in range(3))

    assert [turn["mode"] for turn in (*paid, capped)] == ["freeform", "freeform", "guided"]
    assert "has spent its $0.50" in capped["notices"][0]["message"]


def test_a_cap_in_dollars_on_a_model_with_no_price_says_that_it_cannot_be_enforced(demo):
    demo.use_model(says("Wind."), says("Rain."))
    assert "cost_cap_not_enforced" not in codes(demo.say("I wait"))

    assert ok(agree(demo, max_cost_usd=5))["is_cost_cap_enforced"] is False
    assert "cost_cap_not_enforced" in codes(demo.say("I wait"))
    assert [agree(demo, max_cost_usd=bad).status_code for bad in (0, -1, "lots")] == [422] * 3


def test_a_small_amount_is_never_written_as_nothing():
    written = [format_dollars(it) for it in (0, 0.00001, 0.0042, 0.05, 1234.5)]

    assert written == ["$0.00", "under $0.0001", "$0.0042", "$0.05", "$1,234.50"]
