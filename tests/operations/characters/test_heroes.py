"""A campaign's heroes: joining, whose they are, grants and their review, and life between fights."""

import pytest

from tests.support.driver import asks, says
from tests.support.story import keyed, ok, refusal

pytestmark = pytest.mark.integration


@pytest.fixture
def jory(demo):
    return f"{demo.url}/characters/jory"


def recruit(demo, **asked):
    return f"{demo.url}/characters/{demo.client.post(f'{demo.url}/characters', json=asked).json()['id']}"


def gear(character):
    return {line["id"]: line["quantity"] for line in character["sheet"]["gear"]}


def test_a_campaign_keeps_its_own_copy_and_gives_one_back(client, demo, blank, jory):
    kept = client.post(f"{jory}/copy").json()
    twins = [recruit(blank, character_id=kept["id"]) for _ in range(2)]
    ok(client.post(f"{twins[0]}/grants", json={"copper": 5}))
    assert [each["id"] for each in blank.get("characters")["items"]] == ["jory-pell", "jory-pell-2"]
    assert ok(client.get(f"/api/characters/{kept['id']}")) == kept
    assert client.delete(twins[1]).status_code == 204
    assert blank.get("characters")["total"] == demo.get("characters")["total"] == 1


def test_a_level_is_earned_rolled_on_the_campaigns_dice_and_undone_by_a_rewind(client, client_for, demo, jory):
    player = client_for("player")
    assert refusal(player.post(f"{jory}/level-up/apply", json={})) == (422, "illegal_build")
    assert refusal(player.post(f"{jory}/level-up/apply", json={"milestone": True})) == (403, "missing_scope")
    ok(client.post(f"{jory}/grants", json={"xp": 300}))
    before = demo.row.last_sequence
    demo.rig((10, 9))
    sheet = ok(player.post(f"{jory}/level-up/apply", json={"roll_hit_points": True}))["sheet"]
    assert (sheet["level"], sheet["hp"]) == (2, 13 + 9 + 3)
    ok(client.post(f"{demo.url}/rewind", json={"to_sequence": before}))
    assert [each["level"] for each in ok(client.get(f"{jory}/snapshots"))["items"]] == [1, 1]
    assert ok(client.get(jory))["has_earned_a_level"]


def test_a_restored_hero_can_keep_what_they_have_gained(client, client_for, jory):
    ok(client.post(f"{jory}/grants", json={"milestone": True, "copper": 1}))
    ok(client_for("player").post(f"{jory}/level-up/apply", json={}))
    assert client_for("player").post(f"{jory}/restore", json={"version": 1}).status_code == 403
    sheet = ok(client.post(f"{jory}/restore", json={"version": 1, "keep_belongings": True}))["sheet"]
    assert (sheet["level"], sheet["hp"], sheet["copper"]) == (1, 13, 1001)


def test_a_player_acts_only_for_their_own_hero_and_grants_nothing(client, client_for, demo, jory):
    own = recruit(demo, class_id="rogue", name="Wren", player="Ada")
    ok(client.patch(jory, json={"player": "Ben"}))
    ada, not_hers = client_for("player", user="Ada", campaign_id=demo.id), (403, "not_your_character")
    ok(ada.post(f"{own}/trade", json={"pay": 1}))
    assert refusal(ada.post(f"{jory}/trade", json={"pay": 1})) == not_hers
    assert refusal(ada.post(f"{demo.url}/turns", json={"input": "Hi", "character_ids": ["jory"]})) == not_hers
    assert refusal(ada.post(f"{demo.url}/rests", json={"length": "short", "hit_dice": {"jory": 1}})) == not_hers
    assert ada.post(f"{demo.url}/turns", json={"action": "ask-lamp"}).status_code == 201
    assert ada.post(f"{own}/grants", json={"xp": 1}).status_code == 403
    assert ada.patch(own, json={"homebrew": {}}).status_code == 403


def test_a_bargain_is_made_whole_or_not_at_all(client, jory):
    after = ok(client.post(f"{jory}/trade", json={"sell": {"javelin": 2}, "buy": {"arrow": 30}}))
    assert (after["sheet"]["copper"], gear(after)["arrow"], gear(after)["javelin"]) == (1000 + 50 - 150, 30, 2)
    for asked in ({"buy": {"torch": 1, "plate-armor": 1}}, {"sell": {"javelin": 3}}, {"buy": {"bag-of-holding": 1}}):
        assert refusal(client.post(f"{jory}/trade", json=asked)) == (409, "illegal")
    assert refusal(client.post(f"{jory}/grants", json={"copper": -901})) == (409, "illegal")
    assert ok(client.get(jory)) == after


def test_armour_is_swapped_and_attunement_stops_at_three(client, jory):
    magic = ["ring-of-protection", "cloak-of-protection", "boots-of-speed", "ring-of-warmth"]
    ok(client.post(f"{jory}/grants", json={"items": dict.fromkeys([*magic, "plate-armor"], 1)}))
    after = ok(client.post(f"{jory}/outfit", json={"equip": ["plate-armor", *magic], "attune": magic[:3]}))
    assert after["sheet"]["armor_class"]["value"] == 18 + 2 + 1 + 1
    assert refusal(client.post(f"{jory}/outfit", json={"attune": magic[3:]})) == (422, "illegal_build")


def test_a_cleric_prepares_from_her_list_within_her_limit(client, demo):
    cleric = recruit(demo, class_id="cleric")
    rule = ok(client.get(f"{cleric}/preparation"))["preparation"]
    ids = [option["id"] for option in rule["options"]]
    assert (rule["limit"], rule["always"]) == (4, ["bless", "cure-wounds"])
    assert refusal(client.post(f"{cleric}/outfit", json={"prepared": ids[:5]})) == (422, "illegal_build")
    spells = ok(client.post(f"{cleric}/outfit", json={"prepared": ids[:1]}))["sheet"]["spells"]
    assert {spell["id"] for spell in spells if spell["level"]} == {ids[0], "bless", "cure-wounds"}


def test_nothing_of_the_kind_happens_in_a_fight(client, demo, jory):
    demo.start_the_fight()
    assert refusal(client.post(f"{jory}/trade", json={"pay": 1})) == (409, "illegal")
    assert refusal(client.post(f"{demo.url}/rests", json={"length": "short"})) == (409, "illegal")


def test_a_rest_spends_only_the_hit_dice_that_there_are(client, demo):
    short = {"length": "short", "hit_dice": {"jory": 1}}
    assert "short rest" in ok(client.post(f"{demo.url}/rests", json=short))["lines"][-1]
    assert refusal(client.post(f"{demo.url}/rests", json=short)) == (409, "illegal")


def test_guided_play_offers_a_rest_once_it_would_help(client, demo, jory):
    assert "rest:long" not in [action["id"] for action in demo.get("scene")["actions"]]
    ok(client.post(f"{jory}/grants", json={"exhaustion": 2}))
    demo.press("rest:long")
    assert ok(client.get(jory))["sheet"]["exhaustion"] == 1
    demo.say("I take a long rest")
    assert ok(client.get(jory))["sheet"]["exhaustion"] == 0


def test_the_model_trades_at_once_but_a_grant_past_its_bound_waits_for_review(client, demo, jory):
    demo.use_model(asks(("trade", {"buy": {"torch": 2}}), ("grant", {"xp": 500})), says("Hessa nods."))
    assert demo.say("I buy two torches.")["status"] == "completed"
    hero, inbox = ok(client.get(jory)), demo.get("proposals")
    assert (gear(hero)["torch"], hero["sheet"]["xp"]) == (2, 0)
    proposal, at = inbox["items"][0], {"expected_last_event_sequence": inbox["last_event_sequence"]}
    assert proposal["changes"][0]["after"]["summary"] == "Jory Pell gains 500 XP."
    ok(
        client.post(
            f"/api/sessions/{proposal['session_id']}/proposals/{proposal['id']}/apply", json=at, headers=keyed()
        )
    )
    assert ok(client.get(jory))["sheet"]["xp"] == 500


def test_a_trusted_model_grants_at_once(client, demo, jory):
    trust = {"expected_version": 1, "model_auto_commit": True, "model_auto_commit_event_types": ["character.granted"]}
    ok(client.put(f"{demo.url}/authority-settings", json=trust))
    demo.use_model(asks(("grant", {"copper": 30}), ("trade", {"pay": 5000}), ("belongings", {})), says("Hessa nods."))
    demo.say("I ask for my fee.")
    assert (ok(client.get(jory))["sheet"]["copper"], demo.get("proposals")["total"]) == (1030, 0)


def test_restoring_a_snapshot_keeps_gold_and_gear_unless_asked_and_its_preview_shows_both(client, jory):
    def belongings(character):
        return character["sheet"]["copper"], "Jade idol" in [line["name"] for line in character["sheet"]["gear"]]

    ok(client.post(f"{jory}/grants", json={"copper": 88_700, "story_items": [{"name": "Jade idol"}]}))
    for asked, after in (({}, (89_700, True)), ({"keep_belongings": False}, (1_000, False))):
        preview = ok(client.post(f"{jory}/restore/preview", json={"version": 1, **asked}))
        assert (belongings(preview["before"]), belongings(preview["after"])) == ((89_700, True), after)
        assert belongings(ok(client.post(f"{jory}/restore", json={"version": 1, **asked}))) == after
