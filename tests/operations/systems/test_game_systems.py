"""Game systems over REST: keeping them, their files, and playing them."""

import json
from pathlib import Path

import pytest
import yaml

from tests.support.driver import Game, asks, says, sent
from tests.support.story import Story, event, keyed, ok, refusal

pytestmark = pytest.mark.integration

EXAMPLES = Path(__file__).parents[3] / "docs" / "systems"
FATHOM = (EXAMPLES / "fathom.yaml").read_text(encoding="utf-8")
CARDS = {
    "name": "Three cards",
    "core_mechanic": {
        "type": "card",
        "formula": "card + modifier",
        "success_type": "meet_or_beat",
        "deck": [{"name": name, "value": value} for value, name in enumerate(("Moon", "Star", "Sun"), 1)],
    },
}


def imported(client, data):
    return client.post("/api/game-systems/import", content=data)


def playing(client, adapter_key, **more):
    return Story.new(client, default_adapter_key=adapter_key, **more)


def sheet(story, **numbers):
    return story.client.put(f"{story.campaign}/sheets/ada", json={"name": "Ada", **numbers})


def held(story, resource):
    return ok(story.client.get(f"{story.campaign}/system"))["sheets"][0]["resources"][resource]["value"]


@pytest.fixture
def fathom(client):
    return ok(imported(client, FATHOM))


@pytest.fixture
def fate(client, runtime):
    return Game(client, runtime, playing(client, "fate", solo=True).campaign_id)


def test_the_d100_example_plays_from_its_file(client, fathom):
    story = playing(client, fathom["adapter_key"])
    ok(sheet(story, attributes={"Body": 60}, skills={"Diving": 70}))

    outcomes = [ok(story.check(actor_id="ada", skill="Diving", faces=[face]))["outcome"] for face in (30, 70, 71, 96)]

    assert outcomes == ["triumph", "success", "failure", "fumble"]
    assert (ok(story.check(actor_id="Ada", skill="Haggling", faces=[50]))["margin"], held(story, "Health")) == (0, 12)


def test_the_pool_example_plays_from_its_file(client):
    story = playing(client, ok(imported(client, (EXAMPLES / "embers.yaml").read_bytes()))["adapter_key"])
    ok(sheet(story, attributes={"Grit": 3}, skills={"Climbing": 2}))

    typed = ok(story.check(actor_id="ada", skill="Climbing", faces=[6, 5, 5, 4, 1]))

    assert (typed["total"], typed["outcome"]) == (3, "blaze")
    assert len(ok(story.check(actor_id="ada", skill="Climbing", modifier=1))["dice"]) == 6


@pytest.mark.parametrize(
    ("key", "asked", "outcome"),
    [
        ("pf2e", {"modifier": 5, "target": 15, "faces": [20]}, "critical_success"),
        ("pf2e", {"modifier": 20, "target": 15, "faces": [1]}, "failure"),
        ("fate", {"modifier": 2, "target": 2, "faces": [1, -1, 0, 0]}, "tie"),
        ("pbta", {"modifier": 1, "faces": [4, 5]}, "strong_hit"),
    ],
)
def test_a_session_rolls_by_its_own_adapter(client, story, key, asked, outcome):
    story.id = ok(client.post(f"{story.campaign}/sessions", json={"title": "Other", "adapter_key": key}))["id"]
    assert ok(story.check(**asked))["outcome"] == outcome


def test_systems_are_listed_with_the_built_ins_and_as_adapters(client, fathom):
    def keys(path, **params):
        return [each["adapter_key"] for each in ok(client.get(f"/api/{path}", params=params))["items"]]

    assert keys("game-systems") == keys("rules/adapters") == ["dnd5e_srd", "pf2e", "fate", "pbta", fathom["id"]]
    assert keys("game-systems", include_builtin=False) == [fathom["id"]]
    assert "Diving" in json.dumps(ok(client.get(f"/api/rules/adapters/{fathom['id']}"))["actor_schema"])


def test_a_built_in_can_only_be_copied(client):
    assert refusal(client.patch("/api/game-systems/fate", json={"name": "Mine"})) == (403, "built_in")
    assert refusal(client.delete("/api/game-systems/fate")) == (403, "built_in")
    assert client.post("/api/game-systems", json=CARDS | {"is_builtin": True}).status_code == 422

    copy = ok(client.post("/api/game-systems/fate/copy"))
    assert ok(client.patch(f"/api/game-systems/{copy['id']}", json={"name": "Mine"}))["ladder"]["2"] == "Fair"


def test_another_users_system_is_absent(client_for, fathom):
    other = client_for(user="Bo")
    assert other.get(f"/api/game-systems/{fathom['id']}").status_code == 404
    refused = other.post("/api/campaigns", json={"title": "Mine", "default_adapter_key": fathom["id"]})
    assert (refused.status_code, ok(other.get("/api/campaigns"))["total"]) == (422, 0)


def test_a_bad_edit_gives_its_position_and_changes_nothing(client, fathom):
    url, mechanic = f"/api/game-systems/{fathom['id']}", fathom["core_mechanic"] | {"formula": "1d100 + os.system"}
    refused = client.patch(url, json={"core_mechanic": mechanic})
    assert (refused.status_code, refused.json()["position"], ok(client.get(url))) == (422, 8, fathom)


def test_a_repeated_key_makes_one_system(client):
    first, again = (ok(client.post("/api/game-systems", json=CARDS, headers=keyed("same"))) for _ in range(2))
    assert (again, ok(client.get("/api/game-systems"))["total"]) == (first, 5)


def test_a_campaign_plays_on_as_it_began_until_it_asks_for_the_edits(client, fathom):
    story, url = playing(client, fathom["id"]), f"/api/game-systems/{fathom['id']}"
    plain = {"type": "d20", "formula": "1d20", "success_type": "meet_or_beat"}
    ok(client.patch(url, json={"core_mechanic": plain}))
    assert ok(story.check(target=50))["expression"] == "1d100"

    ok(client.post(f"{story.campaign}/system/refresh"))
    assert client.delete(url).status_code == 204
    story.next_session()
    assert ok(story.check(target=10))["expression"] == "1d20"


@pytest.mark.parametrize("key", ["dnd5e_srd", "pf2e", "fate", "pbta"])
@pytest.mark.parametrize("kind", ["yaml", "json"])
def test_an_export_imports_as_the_same_system(client, key, kind):
    file = client.get(f"/api/game-systems/{key}/export", params={"format": kind}).content
    assert (
        client.get(f"/api/game-systems/{ok(imported(client, file))['id']}/export", params={"format": kind}).content
        == file
    )


@pytest.mark.parametrize(
    "saved",
    [
        FATHOM.replace("\n", "\r\n").encode("utf-8-sig"),
        FATHOM.encode("utf-16"),
        json.dumps(yaml.safe_load(FATHOM)).encode(),
    ],
    ids=["windows", "utf-16", "json"],
)
def test_a_file_reads_however_it_was_saved(client, fathom, saved):
    assert ok(imported(client, saved))["core_mechanic"] == fathom["core_mechanic"]


def test_trying_a_system_gives_exact_odds_and_saves_nothing(client):
    tried = ok(client.post("/api/game-systems/try", json={"system": CARDS, "target": 3, "modifier": 1}))
    assert (tried["outcomes"]["success"]["fraction"], ok(client.get("/api/game-systems"))["total"]) == ("2/3", 4)


def test_a_deck_runs_out_before_a_card_comes_again_and_a_rewind_puts_them_back(client):
    story = playing(client, ok(client.post("/api/game-systems", json=CARDS))["id"])
    drawn = [ok(story.check(target=2))["shown"][0] for _ in range(4)]
    assert (sorted(drawn[:3]), story.state["cards_discarded"]) == (["Moon", "Star", "Sun"], drawn[3:])

    ok(story.rewind(to_sequence=0))
    assert ok(story.check(target=2))["shown"] == drawn[:1]


def test_resources_recover_when_they_say(client, fathom):
    story = playing(client, fathom["id"])
    story.record(event("scene.updated", "quay"))
    ok(sheet(story, resources={"Air": 1, "Health": 2}))

    story.record(event("scene.updated", "wreck"))
    assert (held(story, "Air"), held(story, "Health")) == (5, 2)
    ok(client.post(f"{story.campaign}/recoveries", json={"occasion": "rest"}))
    assert held(story, "Health") == 10


def test_an_invoke_spends_a_fate_point_which_the_next_session_brings_back(client):
    story = playing(client, "fate")
    ok(sheet(story, attributes={"Sneaky": 3}, aspects=["Owes the Guild"], resources={"Fate Points": 1}))
    asked = {"actor_id": "ada", "skill": "Sneaky", "invokes": ["owes the guild"], "faces": [0, 0, 0, 0]}

    invoked = ok(story.check(**asked))
    assert (invoked["total"], invoked["notes"], refusal(story.check(**asked))) == (5, ["Superb"], (409, "illegal"))
    story.next_session()
    assert held(story, "Fate Points") == 3


def test_a_sheet_that_does_not_fit_is_refused(client):
    assert "Cool runs from -3 to 3" in sheet(playing(client, "pbta"), attributes={"Cool": 9}).json()["detail"]


def test_a_story_is_played_with_no_model(fate):
    fate.say("/sheet Ada: Sneaky 3, quick 2; Owes the Guild")
    fate.say("/scene The docks: Fog and tar; Slippery")
    checked = fate.say("/check sneaky +1 vs 3 invoke slippery")
    fate.say("/clock Alarm 0/6")

    [card] = checked["cards"]
    assert (card["actor"], card["against"], [part["amount"] for part in card["modifiers"]]) == ("Ada", 3, [3, 1, 2])
    assert fate.say("/clock alarm +2")["final_response"] == "Alarm: 2 of 6."
    assert "The oracle says" in fate.say("Is the gate guarded?")["final_response"]
    assert fate.say("roll quick")["cards"][0]["modifiers"] == [{"amount": 2, "reason": "Quick"}]
    assert fate.say("/gain 2 stress")["final_response"] == "Ada now has 2 Stress."
    assert "Fate Points 2 of 3, Stress 2 of 3" in fate.say("/sheet")["final_response"]


def test_a_name_with_a_number_or_a_word_of_the_command_is_still_a_name(client, runtime):
    skills = [{"name": name} for name in ("Tier 2", "Take Advantage")]
    resources = [{"name": "Tier 1 Slots", "abbreviation": "T1", "calculation": "3"}]
    system = ok(client.post("/api/game-systems", json=CARDS | {"skills": skills, "resources": resources}))
    story = playing(client, system["id"])
    ok(sheet(story, skills={"Tier 2": 4, "Take Advantage": 1}))
    game = Game(client, runtime, story.campaign_id)

    [tier], [taken] = (game.say(f"/check Ada: {it}")["cards"] for it in ("Tier 2 +1 vs 3", "Take Advantage"))
    game.say("/spend Ada: 2 Tier 1 Slots")

    assert (tier["title"], [part["amount"] for part in tier["modifiers"]], tier["against"]) == ("Tier 2", [4, 1], 3)
    assert (taken["title"], len(taken["shown"]), taken["notes"]) == ("Take Advantage", 1, [])
    assert held(story, "Tier 1 Slots") == 1


def test_a_scene_names_its_system_and_a_card_says_that_the_oracle_spoke(client, runtime):
    story = playing(client, "fate")
    fate = Game(client, runtime, story.campaign_id)
    assert [card["kind"] for card in fate.say("/oracle Is it locked?")["cards"]] == ["oracle"]
    assert ok(client.get(f"{story.campaign}/scene"))["adapter_key"] == "fate"


def test_an_edit_takes_any_rank_that_a_new_system_would(client, fathom):
    ranks = {"old hand": " + ".join(["level"] * 12)}
    assert ok(client.patch(f"/api/game-systems/{fathom['id']}", json={"ranks": ranks}))["ranks"] == ranks


def test_a_player_at_a_game_masters_table_rolls_but_sets_no_scene(client, client_for):
    story = playing(client, "pbta")
    player = client_for("player", campaign_id=story.campaign_id)
    answers = [
        player.post(f"{story.campaign}/turns", json={"input": it})
        for it in ("/check +1", "/scene Away", "/sheet Al: Cool 3")
    ]
    assert [answer.status_code for answer in answers] == [201, 403, 403]


def test_the_dm_rolls_the_systems_checks_and_is_given_nothing_of_fifth_edition(fate):
    fate.say("/sheet Ada: Sneaky 3")
    model = fate.use_model(
        asks(("check", {"skill": "Sneaky", "target": 2}), ("start_fight", {}), ("lookup_rule", {"query": "fireball"})),
        says("The guard yawns."),
    )

    turn = fate.say("I cast fireball and slip past")

    checked, fought, looked = sent(model.requests[1])["tool_results"]
    assert (turn["cards"][0]["expression"], checked["outcome"]) == ("4dF", turn["cards"][0]["outcome"])
    assert (fought["refused"], looked["results"], turn["sources"]) == ("illegal", [], [])
    told = " ".join(message.content for message in model.requests[0].messages)
    assert "Sneaky 3" in told
    assert not [word for word in ("SRD", "fifth", "saving_throw", "8d6") if word in told]


@pytest.mark.parametrize(("solo", "npcs", "proposals"), [(True, ["odo"], 0), (False, [], 1)])
def test_the_dm_changes_the_world_as_far_as_the_campaign_allows(client, runtime, solo, npcs, proposals):
    story = playing(client, "pbta", solo=solo)
    game = Game(client, runtime, story.campaign_id)
    game.use_model(asks(("change_world", {"events": [event("npc.upserted", "odo", name="Odo")]})), says("Odo nods."))

    game.say("I look for a ferryman")

    assert (list(story.state["npcs"]), story.get("proposals")["total"]) == (npcs, proposals)


def test_a_file_may_come_in_a_form(client):
    url = "/api/game-systems/import"
    assert ok(client.post(url, files={"file": ("fathom.yaml", FATHOM)}))["name"] == "Fathom"
    assert refusal(client.post(url, files={"system": ("fathom.yaml", FATHOM)})) == (422, "invalid")


def test_a_player_reads_the_adapter_of_their_own_campaign_and_no_other(client, client_for, fathom):
    url = f"/api/rules/adapters/{fathom['adapter_key']}"
    at_it, elsewhere = (
        client_for("player", campaign_id=playing(client, key).campaign_id) for key in (fathom["adapter_key"], "fate")
    )
    assert ok(at_it.get(url)) == ok(client.get(url))
    assert refusal(elsewhere.get(url)) == (404, "not_found")
