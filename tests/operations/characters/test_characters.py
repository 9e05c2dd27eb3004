"""Characters outside any campaign: building, levelling, plans, snapshots and files."""

import json
import re
from pathlib import Path

import pytest

from tests.support.story import keyed, ok, refusal

pytestmark = pytest.mark.integration


def blueprint_of(client, class_id, level=1, **decided):
    asked = {"blueprint": {"class_id": class_id, **decided}, "level": level}
    return ok(client.post("/api/characters/quick-build", json=asked))


def create(client, class_id, level=1, **decided):
    created = client.post("/api/characters", json={"blueprint": blueprint_of(client, class_id, level, **decided)})
    assert created.status_code == 201, created.text
    return f"/api/characters/{created.json()['id']}"


def test_the_builder_is_offered_every_race_as_its_subrace_and_every_class(client):
    options = ok(client.get("/api/rules/character-options"))
    races = {race["id"] for race in options["races"]}
    assert (len(races), len(options["classes"])) == (9, 12)
    assert races & {"elf", "high-elf"} == {"high-elf"}


def test_an_empty_blueprint_is_told_what_it_owes(client):
    preview = ok(client.post("/api/characters/preview", json={"blueprint": {}}))
    assert {fault["key"] for fault in preview["faults"]} == {"name", "scores", "class_id", "race_id"}
    assert preview["sheet"] is None


def test_a_preview_has_the_sheet_so_far_and_each_option_with_its_text(client):
    blueprint = {"class_id": "fighter", "race_id": "hill-dwarf", "scores": {"con": 14}}
    preview = ok(client.post("/api/characters/preview", json={"blueprint": blueprint}))
    styles = next(choice for choice in preview["level"]["choices"] if choice["key"] == "option:fighting-style")
    assert all(option["text"] for option in styles["options"])
    assert preview["sheet"]["max_hp"]["value"] == 10 + 3 + 1


def test_an_illegal_build_is_refused_with_every_rule_that_it_breaks(client):
    blueprint = blueprint_of(client, "wizard") | {"race_id": "gnome", "method": "point-buy", "prepared": ["fireball"]}
    blueprint["scores"]["str"] = 15
    refused = client.post("/api/characters", json={"blueprint": blueprint})
    assert refusal(refused) == (422, "illegal_build")
    assert all(rule in refused.json()["detail"] for rule in ("Subrace", "Point buy", "Preparing spells"))
    assert ok(client.get("/api/characters"))["total"] == 0


def test_the_blueprint_in_the_docs_is_legal(client):
    page = (Path(__file__).parents[3] / "docs" / "characters.md").read_text(encoding="utf-8")
    blueprint, homebrew = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL))
    assert (
        ok(client.post("/api/characters/preview", json={"blueprint": blueprint | {"homebrew": homebrew}}))["faults"]
        == []
    )


def test_a_draft_survives_a_restart_and_goes_when_it_is_finished(client, app, open_runtime):
    draft = client.post("/api/character-drafts", json={"blueprint": {"class_id": "monk"}, "step": "race"}).json()
    url = f"/api/character-drafts/{draft['id']}"
    app.state.runtime = open_runtime()
    assert ok(client.get(url)) == draft
    assert ok(client.put(url, json={"blueprint": {}, "expected_version": 1}))["version"] == 2
    assert refusal(client.put(url, json={"blueprint": {}, "expected_version": 1})) == (409, "stale_version")
    client.post("/api/characters", json={"blueprint": blueprint_of(client, "monk"), "draft_id": draft["id"]})
    assert ok(client.get("/api/character-drafts"))["total"] == 0


def test_a_wizard_levels_to_four_by_her_plan_and_goes_back(client):
    url = create(client, "wizard")
    plan = {
        "2": {"spell:wizard": ["grease", "fog-cloud"]},
        "3": {"spell:wizard": ["web", "blur"]},
        "4": {
            "spell:wizard": ["knock", "shatter"],
            "cantrip:wizard": ["light"],
            "increase:improvement": ["int", "con"],
        },
    }
    ok(client.put(f"{url}/plan", json={"plan": plan}))
    for _ in plan:
        wizard = ok(client.post(f"{url}/level-up/apply", json={"milestone": True}))
    assert (wizard["level"], wizard["plan"], wizard["sheet"]["max_hp"]["value"]) == (4, {}, 6 + 3 * 4 + 4 * 3)
    assert [each["level"] for each in ok(client.get(f"{url}/snapshots"))["items"]] == [4, 3, 2, 1, 1]
    restored = ok(client.post(f"{url}/restore", json={"version": 3}))
    assert (restored["level"], restored["version"], set(restored["plan"])) == (2, 6, {"3", "4"})
    assert ok(client.get(f"{url}/snapshots/5"))["character"]["sheet"] == wizard["sheet"]


def test_a_plan_may_leave_choices_open_but_not_break_a_rule(client):
    url = create(client, "wizard")
    assert ok(client.put(f"{url}/plan", json={"plan": {"5": {"spell:wizard": ["fireball"]}}}))["version"] == 2
    too_soon = {"plan": {"3": {"spell:wizard": ["fireball"]}}}
    assert refusal(client.put(f"{url}/plan", json=too_soon)) == (422, "illegal_build")
    assert ok(client.post(f"{url}/plan/preview", json=too_soon | {"level": 4}))["faults"][0]["level"] == 3


def test_a_level_up_is_previewed_and_validated_without_changing_anything(client):
    url = create(client, "sorcerer", 2)
    asked = {"picks": {"option:metamagic": ["subtle-spell"], "spell:sorcerer": ["wish"]}, "hit_die": 7}
    faults = ok(client.post(f"{url}/level-up/validate", json=asked))["faults"]
    assert {fault["key"] for fault in faults} == {"option:metamagic", "spell:sorcerer", "hit_die", "milestone"}
    assert refusal(client.post(f"{url}/level-up/apply", json=asked)) == (422, "illegal_build")
    preview = ok(client.post(f"{url}/level-up/preview", json={"suggest": True, "milestone": True}))
    assert (preview["valid"], preview["before"]["level"], preview["after"]["level"]) == (True, 2, 3)
    assert ok(client.get(url))["version"] == 1


def test_a_retried_level_up_rolls_once_and_gains_one_level(client):
    url, key = create(client, "fighter"), keyed()
    asked = {"milestone": True, "roll_hit_points": True}
    first, second = (ok(client.post(f"{url}/level-up/apply", json=asked, headers=key)) for _ in range(2))
    assert first == second == ok(client.get(url))
    assert 1 <= first["levels"][1]["hit_die"] <= 10


def test_changing_an_earlier_increase_checks_the_later_levels_again(client):
    url = create(client, "fighter", 8)  # Strength 16, raised at levels 4 and 6, and then Constitution.
    ok(client.post(f"{url}/improvement", json={"level": 4, "feat": "grappler"}))
    ok(client.post(f"{url}/improvement", json={"level": 8, "increase": ["str", "str"]}))
    refused = client.post(f"{url}/improvement", json={"level": 4, "increase": ["str", "dex"]})
    assert "level 8" in refused.json()["detail"]
    assert refusal(client.post(f"{url}/improvement", json={"level": 5, "feat": "grappler"})) == (422, "invalid")


def test_an_override_shows_on_the_sheet_and_is_the_game_masters_alone(client, client_for):
    url, asked = create(client, "fighter"), {"overrides": {"numbers": {"armor_class": 25}}}
    assert refusal(client_for("player").patch(url, json=asked)) == (403, "missing_scope")
    armor_class = ok(client.patch(url, json=asked))["sheet"]["armor_class"]
    assert (armor_class["value"], armor_class["overridden"], armor_class["parts"][0]["amount"]) == (25, True, 16)
    assert client.patch(url, json={"overrides": {"numbers": {"luck": 1}}}).status_code == 422


def test_a_character_comes_back_from_its_file_with_its_own_records(client):
    homebrew = {"backgrounds": {"smuggler": {"name": "Smuggler", "skills": ["stealth"], "copper": 7}}}
    url = create(client, "warlock", 12, background_id="smuggler", homebrew=homebrew)
    ok(client.put(f"{url}/plan", json={"plan": {"16": {"increase:improvement": ["dex", "dex"]}}}))
    saved_on_windows = json.dumps(ok(client.get(f"{url}/export")), indent="\t").encode("utf-16")
    imported, original = client.post("/api/characters/import", content=saved_on_windows).json(), ok(client.get(url))
    assert (imported["sheet"], imported["plan"]) == (original["sheet"], original["plan"])


@pytest.mark.parametrize(
    ("change", "build", "code"),
    [
        ({"format_version": 2, "new": 1}, {}, "newer_format"),
        ({"format": "other"}, {}, "invalid"),
        ({}, {"luck": 3}, "invalid"),
        ({}, {"copper": -1}, "illegal_build"),
        ({}, {"levels": []}, "illegal_build"),
        ({}, {"gear": [{"item": "nothing"}]}, "illegal_build"),
    ],
)
def test_a_bad_file_is_refused(client, change, build, code):
    file = ok(client.get(f"{create(client, 'rogue')}/export")) | change
    assert refusal(client.post("/api/characters/import", json=file | {"build": file["build"] | build})) == (422, code)


def test_characters_are_their_owners_alone(client, client_for, demo):
    url = create(client, "bard")
    assert client_for(user="Ada").get(url).status_code == 404
    assert client_for(campaign_id=demo.id).get(url).status_code == 403
    assert client.delete(url).status_code == 204
    assert client.get(f"{url}/snapshots").status_code == 404


def test_the_catalog_puts_a_name_before_a_mention(client):
    found = ok(client.get("/api/rules/catalog", params={"query": "fireball"}))["items"]
    assert (found[0]["id"], found[0]["level"]) == ("fireball", 3)
    cantrips = ok(client.get("/api/rules/catalog", params={"kind": "spell", "class_id": "cleric", "level": 0}))
    assert cantrips["total"] == 7


def test_rolled_scores_drop_the_lowest_of_four_dice(client):
    rolls = ok(client.post("/api/characters/roll-scores"))["rolls"]
    assert [(len(roll["dice"]), 3 <= roll["total"] <= 18) for roll in rolls] == [(4, True)] * 6
