import pytest

from lanthorn.errors import LanthornError
from tests.mcp.clients import keyed, npc
from tests.mcp.crowded import call
from tests.mcp.installation import HOUSE_RULE
from tests.support.story import ok

pytestmark = pytest.mark.integration


class SoloClient:
    """An MCP client in a solo campaign that has one fighter of level 1."""

    def __init__(self, client, runtime):
        self._client, self._runtime = client, runtime
        created = call(runtime, "create_campaign", **keyed(title="Alone", default_adapter_key="dnd5e_srd", solo=True))
        self._id = created["id"]
        self._session = self.write("start_session", title="One")["id"]
        self.hero = self.write("add_character", class_id="fighter")["id"]

    def write(self, tool, **arguments):
        return call(self._runtime, tool, **keyed(campaign_id=self._id, **arguments))

    def grant(self, **given):
        return self.write("grant", character_id=self.hero, **given)

    def record(self, *events):
        batch = keyed(session_id=self._session, expected_last_event_sequence=self.sequence, events=list(events))
        return call(self._runtime, "record_events", **batch)

    def refusal(self, tool, **arguments):
        before = self.sequence
        with pytest.raises(LanthornError) as refused:
            self.write(tool, **arguments)
        assert self.sequence == before
        return f"{refused.value.code}: {refused.value}"

    @property
    def sequence(self):
        return self._campaign()["last_event_sequence"]

    def set_authority(self, **settings):
        body = {"expected_version": self._campaign()["version"], **settings}
        ok(self._client.put(f"/api/campaigns/{self._id}/authority-settings", json=body))

    def _campaign(self):
        return call(self._runtime, "get_campaign", campaign_id=self._id)


@pytest.fixture
def mcp(client, runtime):
    return SoloClient(client, runtime)


def test_story_events_rewards_lore_and_loot_apply_at_once(mcp):
    rope = {"event_type": "inventory.item.upserted", "event_payload": {"item_id": "rope"}}

    assert [it["source_type"] for it in mcp.record(npc(), rope)["committed_events"]] == ["mcp", "mcp"]
    assert mcp.grant(xp=300, copper=32_000)["character"]["sheet"]["xp"] == 300
    assert mcp.write("add_lore", title="Eels")["id"]
    assert mcp.write("create_rule_override", **HOUSE_RULE)["active"]
    comb = mcp.write("add_loot", name="Comb", est_value="300 gp")["id"]
    assert mcp.write("claim_loot", loot_id=comb, character_id=mcp.hero)["status"] == "claimed"
    assert mcp.write("make_move", move={"do": "damage", "target": mcp.hero, "amount": 3})["happened"]


def test_a_reward_past_the_dms_bounds_waits_for_the_player(mcp):
    for reward in ({"xp": 301}, {"copper": 32_001}):
        granted = mcp.grant(**reward)

        assert granted["proposal"]["status"] == "pending"
        assert granted["character"]["version"] == 1


def test_anything_else_past_the_dms_bounds_is_refused_with_the_bound(mcp):
    comb = mcp.write("add_loot", name="Comb", est_value="3 gp")["id"]
    hurt = {"do": "damage", "target": mcp.hero, "amount": 23}

    assert "at most 22 hit points" in mcp.refusal("make_move", move=hurt)
    assert "needs_review" in mcp.refusal("make_move", move={"do": "correct", "target": mcp.hero, "status": "dead"})
    assert "at most 2 levels of exhaustion" in mcp.refusal("grant", character_id=mcp.hero, exhaustion=3)
    assert "at most 300 XP" in mcp.refusal("award_xp", xp=301)
    assert "at most 320 gp" in mcp.refusal("add_gold", amount="321")
    assert "at most 320 gp" in mcp.refusal("add_loot", name="Crown", est_value="5000 gp")
    assert "at most 320 gp" in mcp.refusal("sell_loot", loot_id=comb, price="5000 gp")
    assert "party's level" in mcp.refusal("add_character", class_id="monk", level=20)
    assert "changes the dice" in mcp.refusal("create_rule_override", **HOUSE_RULE, effect={"kind": "advantage"})
    mcp.write("start_encounter", monsters=[{"monster": "ogre"}], feet_apart=300)
    assert "beaten by a word" in mcp.refusal("make_move", move={"do": "end_encounter", "winner": "party"})
    assert mcp.write("make_move", move={"do": "end_encounter", "winner": None})["fight"] is None


def test_a_client_that_is_trusted_has_no_bounds(mcp):
    mcp.set_authority(mcp_auto_commit=True)

    assert mcp.grant(xp=5_000)["proposal"] is None
    assert mcp.write("add_gold", amount="9000")["kind"] == "gold"


def test_a_player_who_reviews_the_dms_changes_reviews_the_clients_too(mcp):
    mcp.set_authority(model_auto_commit=False)

    assert mcp.record(npc())["proposal"]["status"] == mcp.grant(xp=1)["proposal"]["status"] == "pending"
    assert mcp.refusal("add_lore", title="Eels").startswith("needs_review")
