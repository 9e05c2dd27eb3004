"""Rule overrides: their scopes, their uses, and what each effect does to the dice."""

import pytest

from tests.operations.combat.test_encounters import Arena
from tests.support.driver import says, sent
from tests.support.story import Story, event, ok, refusal

pytestmark = pytest.mark.integration


class House:
    def __init__(self, client, campaign_url):
        self.client, self.url = client, f"{campaign_url}/rule-overrides"

    def post(self, scope="universe", kind=None, value=None, target="checks", **effect):
        given = {"kind": kind, **({} if value is None else {"value": value}), **effect} if kind else None
        body = {
            "scope": scope,
            "target": target,
            "original": "As written",
            "override": "As we like it",
            "effect": given,
        }
        return self.client.post(self.url, json=body)

    def rule(self, *args, **more):
        return ok(self.post(*args, **more))["id"]

    def standing(self, rule_id):
        rule = ok(self.client.get(f"{self.url}/{rule_id}"))
        return rule["times_used"], rule["active"]


@pytest.fixture
def house(story):
    return House(story.client, story.campaign)


@pytest.fixture
def arena(blank):
    arena = Arena(blank)
    arena.house = House(blank.client, blank.url)
    return arena


def test_a_single_use_is_spent_with_its_roll_and_a_rewind_gives_it_back(story, house):
    rule, before = house.rule("one_time", "check_bonus", 2), story.sequence

    first, second = (ok(story.check(modifier=1, faces=[10])) for _ in range(2))

    assert [(it["total"], it["overrides_applied"]) for it in (first, second)] == [(13, [rule]), (11, [])]
    assert house.standing(rule) == (1, False)
    ok(story.rewind(to_sequence=before))
    assert house.standing(rule) == (0, True)


def test_a_refused_check_spends_nothing(story, house):
    rule = house.rule("one_time", "advantage")
    assert (story.check(faces=[10]).status_code, house.standing(rule)) == (422, (0, True))


def test_the_narrowest_scope_wins_and_each_ends_with_its_scope(story, house):
    def bonus():
        return ok(story.check(faces=[10]))["total"] - 10

    story.record(event("scene.updated", "hall"))
    ok(story.client.post(f"{story.campaign}/story", json={"name": "The heist"}))
    rules = [
        house.rule(scope, "check_bonus", value)
        for value, scope in enumerate(("universe", "story", "scene", "one_time"), 1)
    ]

    assert [bonus(), bonus()] == [4, 3]
    story.record(event("scene.updated", "hall", summary="Still the hall"))
    assert bonus() == 3
    story.record(event("scene.updated", "roof"))
    story.next_session()
    assert bonus() == 2
    ok(story.client.delete(f"{story.campaign}/story"))
    assert bonus() == 1
    assert [house.standing(rule) for rule in rules] == [(1, True), (1, False), (2, False), (1, False)]


@pytest.mark.parametrize(
    ("key", "kind", "value", "faces", "result"),
    [
        ("dnd5e_srd", "advantage", None, [3, 12], (12, "success")),
        ("dnd5e_srd", "dice_formula", "2d10", [3, 4], (7, "failure")),
        ("pf2e", "outcome_bands", 3, [12], (12, "failure")),
        ("pbta", "outcome_bands", [{"name": "miss", "max": 7}, {"name": "hit", "min": 8}], [3, 4], (7, "miss")),
        ("fate", "check_bonus", 9, [1, 0, 0, 0], (10, "tie")),
    ],
)
def test_each_effect_bends_a_check(client, key, kind, value, faces, result):
    story = Story.new(client, default_adapter_key=key)
    House(client, story.campaign).rule("universe", kind, value)
    checked = ok(story.check(target=10, faces=faces))
    assert (checked["total"], checked["outcome"]) == result


def test_a_rule_can_be_kept_to_some_skills_of_a_hero(demo_story):
    rule = House(demo_story.client, demo_story.campaign).rule(
        "universe", "check_bonus", 2, applies_to=["Sleight of Hand"]
    )
    used = [
        ok(demo_story.check(actor_id="jory", skill=it))["overrides_applied"] for it in ("sleight-of-hand", "athletics")
    ]
    assert used == [[rule], []]


def test_rules_are_filtered_edited_and_deleted(house):
    kept, spent = house.rule(), house.rule("one_time")

    def listed(**params):
        return [rule["id"] for rule in ok(house.client.get(house.url, params=params))["items"]]

    ok(house.client.patch(f"{house.url}/{spent}", json={"mark_used": True}))
    assert (listed(), listed(active_only=True), listed(scope="one_time")) == ([kept, spent], [kept], [spent])
    ok(house.client.patch(f"{house.url}/{spent}", json={"times_used": 0, "active": True}))
    assert house.client.delete(f"{house.url}/{kept}").status_code == 204
    assert (listed(), house.standing(spent)) == ([spent], (0, True))


def test_only_standing_rules_are_copied_and_only_once(client, story, house):
    house.rule("universe", "flanking"), house.rule("scene", "advantage")
    url = f"{Story.new(client).campaign}/rule-overrides/copy"
    assert [ok(client.post(url, json={"from_campaign_id": story.campaign_id}))["total"] for _ in range(2)] == [1, 0]


@pytest.mark.parametrize(
    ("kind", "value", "cause"), [("dice_formula", "2d10 + exit()", "position 7"), ("luck", 1, "kind")]
)
def test_a_bad_effect_is_refused(house, kind, value, cause):
    refused = house.post("universe", kind, value)
    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)


def test_a_player_makes_no_rule(story, client_for):
    assert refusal(House(client_for("player"), story.campaign).post()) == (403, "missing_scope")


def test_a_rule_with_no_effect_reaches_the_dm_and_the_context(demo, demo_story):
    House(demo.client, demo.url).rule(target="Swearing oaths")
    model = demo.use_model(says("Mira nods."))

    demo.say("I wait")

    assert sent(model.requests[0])["house_rules"] == ["Swearing oaths: As we like it"]
    assert "Swearing oaths: As we like it" in ok(demo_story.context())["text"]


@pytest.mark.parametrize(("value", "dice"), [(True, 16), ("half", 10)])
def test_a_critical_hit_deals_its_most_and_its_card_says_why(arena, value, dice):
    paladin, rule = arena.recruit("paladin"), arena.house.rule("universe", "max_critical_damage", value, "Crits")
    arena.start()
    arena.game.rig((20, 20), (8, 1), (8, 2))

    card = ok(arena.move(do="attack", actor=paladin, attack="longsword", target="ogre-1"))["rolls"][1]

    others = sum(part["amount"] for part in card["modifiers"] if part["reason"] != "house rule: Crits")
    assert (card["total"] - others, arena.house.standing(rule)) == (dice, (1, True))


@pytest.mark.parametrize(("ally_at", "notes"), [([5, 3], ["advantage: house rule: Flanking"]), ([4, 4], [])])
def test_flanking_needs_an_ally_on_the_far_side(arena, ally_at, notes):
    paladin, ally = arena.recruit("paladin"), arena.recruit("wizard")
    arena.house.rule("universe", "flanking", target="Flanking")
    arena.game.rig((20, 20), (20, 1), (20, 1))
    ok(
        arena.post(
            "encounters", monsters=[{"monster": "goblin", "at": [[4, 3]]}], party_at={paladin: [3, 3], ally: ally_at}
        )
    )

    assert (
        ok(arena.move(do="attack", actor=paladin, attack="longsword", target="goblin-1"))["rolls"][0]["notes"] == notes
    )


def test_a_potion_is_drunk_as_a_bonus_action_and_leaves_the_action(arena):
    paladin, rule = arena.recruit("paladin"), arena.house.rule("universe", "potion_bonus_action")
    ok(arena.post(f"characters/{paladin}/grants", items={"potion-of-healing": 1}))
    arena.start()

    ok(arena.move(do="use", actor=paladin, feature="potion-of-healing", targets=[paladin]))

    assert arena.move(do="attack", actor=paladin, attack="longsword", target="ogre-1").is_success
    assert arena.house.standing(rule) == (1, True)


def test_a_rest_takes_as_long_as_the_house_says(arena):
    arena.recruit("monk"), arena.house.rule("universe", "rest_lengths", {"short": 8, "long": 168})
    ok(arena.post("rests", length="short"))
    assert arena.game.state.game.table.clock == 8 * 600


def test_a_rule_for_a_story_to_come_gives_its_name(story, house):
    rule = house.rule("story", "check_bonus", 2)
    ok(story.client.patch(f"{house.url}/{rule}", json={"scope_id": "The Siege"}))
    totals = []
    for name in ("The Road", "The Siege", "The Thaw"):
        ok(story.client.post(f"{story.campaign}/story", json={"name": name}))
        totals.append(ok(story.check(faces=[10]))["total"])
    assert (totals, house.standing(rule)) == ([10, 12, 10], (1, False))


def test_other_dice_must_be_dice(house):
    assert "rolls no dice" in house.post("universe", "dice_formula", "5").json()["detail"]


@pytest.mark.parametrize("ending", ["fight", "rest", "session"])
def test_a_scenes_rule_ends_at_a_table_that_names_no_scenes(blank, ending):
    house = House(blank.client, blank.url)
    ok(blank.post("sessions", title="One"))
    ok(blank.post("party", name="Ada", armor_class=14, hit_points=20))
    fog, lasting = house.rule("scene", "disadvantage", target="Fog"), house.rule("universe", "check_bonus", 1)
    if ending == "fight":
        ok(blank.post("encounters", monsters=[{"monster": "rat"}], by_hand=True))
        assert house.standing(fog)[1]
    path, body = {
        "fight": ("moves", {"move": {"do": "end_encounter", "winner": "party"}}),
        "rest": ("rests", {"length": "short"}),
        "session": ("sessions", {"title": "Two"}),
    }[ending]
    ok(blank.post(path, **body))
    assert (house.standing(fog)[1], house.standing(lasting)[1]) == (False, True)
    assert "The house rule: Fog ends with the scene." in blank.get("table")["log"][-1]["lines"]


def test_a_misspelt_skill_is_refused_and_a_name_that_is_no_skill_is_listed_as_a_label(blank):
    house = House(blank.client, blank.url)
    misspelt = house.post(kind="advantage", applies_to=["Stelth"])
    assert (misspelt.status_code, "Did you mean Stealth?" in misspelt.json()["detail"]) == (422, True)
    rule = house.rule(kind="advantage", applies_to=["sleight of hand", "DEX", "save", "melee", "Juggling"])
    edit = {"effect": {"kind": "advantage", "applies_to": ["Percepton"]}}
    assert blank.client.patch(f"{house.url}/{rule}", json=edit).status_code == 422
    assert [it["labels"] for it in blank.get("rule-overrides")["items"]] == [["Juggling"]]
