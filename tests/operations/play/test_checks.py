import pytest

from tests.support.story import ok, refusal

pytestmark = pytest.mark.integration


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"modifier": 3, "target": 15, "faces": [12]}, (15, "success", 0)),
        ({"modifier": -1, "target": 20, "faces": [20]}, (19, "failure", -1)),
        ({"advantage": True, "target": 10, "faces": [4, 17]}, (17, "success", 7)),
        ({"advantage": "disadvantage", "faces": [4, 17]}, (4, None, None)),
    ],
)
def test_a_check_meets_or_beats_its_target_and_is_logged(story, asked, expected):
    check = ok(story.check(**asked))
    assert (check["total"], check["outcome"], check["margin"]) == expected
    assert (check["typed"], check["overrides_applied"]) == (True, [])
    assert [logged["event_type"] for logged in story.get("events")["items"]] == ["check.resolved"]


@pytest.mark.parametrize("target", [-1000, 0, 12, 1000])
def test_an_actors_bonus_comes_from_the_sheet(demo, demo_story, target):
    hero = demo.state.party[0]
    check = ok(demo_story.check(actor_id=hero.id, skill="athletics", faces=[10], target=target))
    assert check["total"] == 10 + sum(part["amount"] for part in check["modifiers"]) > 10
    assert check["margin"] == check["total"] - target


@pytest.mark.parametrize(
    "asked",
    [
        {"faces": [21]},
        {"faces": [1, 2]},
        {"faces": []},
        {"advantage": True, "faces": [3]},
        {"skill": "athletics"},
        {"actor_id": "nobody", "skill": "athletics"},
        {"actor_id": "", "skill": "athletics"},
        {"actor_id": "nobody", "skill": "athletics", "modifier": 1},
    ],
    ids=str,
)
def test_a_check_that_cannot_be_rolled_logs_nothing(story, asked):
    assert (story.check(**asked).status_code, story.sequence) == (422, 0)


def test_a_player_rolls_for_a_hero_but_not_for_a_foe(demo, demo_story, client_for):
    demo.start_the_fight()
    player, hero = client_for("player"), demo.state.party[0].id
    foe = next(creature["id"] for creature in demo.get("scene")["creatures"] if creature["side"] != "party")
    assert demo_story.check(player, actor_id=hero, ability="str").status_code == 201
    assert refusal(demo_story.check(player, actor_id=foe, ability="str")) == (403, "missing_scope")
    assert demo_story.check(actor_id=foe, ability="str").status_code == 201


def test_an_adapter_gives_its_licence_and_schemas(client):
    listed = {adapter["adapter_key"]: adapter for adapter in ok(client.get("/api/rules/adapters"))["adapters"]}
    adapter = ok(client.get("/api/rules/adapters/dnd5e_srd"))
    assert adapter == listed["dnd5e_srd"]
    assert all(adapter[field] for field in ("version", "license", "actor_schema"))
    assert "check_label" in adapter["check_schema"]["required"]
    assert client.get("/api/rules/adapters/chess").status_code == 404
