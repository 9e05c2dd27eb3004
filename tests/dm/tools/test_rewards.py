import pytest

from tests.support.driver import asks, sent
from tests.support.story import ok

pytestmark = pytest.mark.integration

WHISTLE = {"name": "Tin whistle", "description": "It has a bent mouthpiece."}


def build_of(game):
    return game.state.party[0].build


def gear_of(game):
    return {line.item: line.quantity for line in build_of(game).gear}


def test_a_reward_arrives_at_once_in_a_solo_campaign(demo):
    before = build_of(demo)
    demo.call(("grant", {"copper": 500, "xp": 25, "items": {"potion-of-healing": 1}, "story_items": [WHISTLE]}))
    assert (build_of(demo).copper - before.copper, build_of(demo).xp - before.xp) == (500, 25)
    assert (gear_of(demo)["tin-whistle"], demo.get("proposals")["total"]) == (1, 0)
    assert demo.call(("belongings", {}))[0]["story_items"] == {"tin-whistle": WHISTLE["description"]}


def test_a_story_item_with_an_srd_name_is_the_srds_and_two_with_one_name_stay_apart(demo):
    letters = [{"name": "Письмо", "description": text} for text in ("From Odo.", "From Mira.")]
    demo.call(("grant", {"story_items": [{"name": "dagger"}, *letters]}))
    assert gear_of(demo)["dagger"] == 1
    assert sorted(item.text for item in build_of(demo).homebrew.items.values()) == ["From Mira.", "From Odo."]


def test_an_item_that_is_in_no_book_is_refused_with_the_way_to_give_it(demo):
    assert "`story_items`" in demo.call(("grant", {"items": {"tin-whistle": 1}}))[0]["error"]


@pytest.mark.parametrize(
    ("bargain", "change", "told"),
    [
        ({"buy": {"dagger": 2}, "price_copper": 250}, -250, "buys Dagger x2 for 2 gp 5 sp"),
        ({"story_items": [WHISTLE], "price_copper": 30}, -30, "buys Tin whistle for 3 sp"),
        ({"story_items": [WHISTLE | {"value_copper": 40}]}, -40, "buys Tin whistle for 4 sp"),
        ({"story_items": [WHISTLE | {"value_copper": 40}], "pay": 40}, -40, "buys Tin whistle for 4 sp"),
        ({"sell": {"shield": 1}, "price_copper": 900}, 900, "sells Shield for 9 gp"),
        ({"sell": {"shield": 1}, "buy": {"dagger": 1}, "price_copper": 0}, 0, "sells Shield and buys Dagger for 0 cp"),
    ],
)
def test_a_haggled_price_is_what_changes_hands(demo, bargain, change, told):
    before = build_of(demo).copper
    [result] = demo.call(("trade", bargain))
    assert (build_of(demo).copper - before, result["happened"]) == (change, [f"Jory Pell {told}."])


def test_a_bargain_that_the_hero_cannot_pay_for_changes_nothing(demo):
    before = build_of(demo)
    assert "the purse holds" in demo.call(("trade", {"story_items": [WHISTLE], "price_copper": 10**6}))[0]["error"]
    assert build_of(demo) == before


@pytest.mark.parametrize(
    "call",
    [
        ("grant", {"copper": 50_000}),
        ("grant", {"xp": 5_000}),
        ("grant", {"items": {"weapon-3:longsword": 1}}),
        ("grant", {"story_items": [{"name": "Crown", "value_copper": 10**6}]}),
        ("trade", {"buy": {"plate-armor": 1}, "price_copper": 100}),
        ("trade", {"sell": {"shield": 1}, "price_copper": 10**6}),
    ],
)
def test_a_reward_past_the_bounds_waits_whole_as_a_card_and_the_dm_knows(demo, call):
    before = build_of(demo)
    assert "at most" in demo.call(call)[0]["message"]
    [card], [proposal] = demo.last_turn["change_cards"], demo.get("proposals")["items"]
    assert (card["kind"], card["proposal_id"], build_of(demo)) == ("waiting", proposal["id"], before)
    assert sent(demo.next_prompt())["waiting_for_review"] == [card["text"]]

    approval = {"expected_last_event_sequence": demo.row.last_sequence}
    url = f"/api/sessions/{proposal['session_id']}/proposals/{proposal['id']}/apply"
    ok(demo.client.post(url, json=approval, headers={"Idempotency-Key": "k"}))
    told = sent(demo.next_prompt())
    assert (build_of(demo) != before, "waiting_for_review" in told, told["since_last_turn"]) == (
        True,
        False,
        [card["text"]],
    )


def test_treasure_split_over_several_calls_has_the_same_bound(demo):
    before = build_of(demo).copper
    demo.call(*[("grant", {"copper": 20_000})] * 3)
    assert build_of(demo).copper - before == 20_000


def test_a_second_milestone_waits_until_the_first_level_is_taken(demo):
    results = demo.call(*[("grant", {"milestone": True})] * 2)
    assert ("message" in results[0], "not yet taken" in results[1]["message"]) == (False, True)


def test_with_a_human_game_master_a_reward_waits(blank):
    ok(blank.post("characters", class_id="fighter"))
    assert "waits for review" in blank.call(("grant", {"copper": 5}))[0]["message"]


def test_a_solo_player_who_turned_review_on_keeps_it(demo):
    ok(demo.client.put(f"{demo.url}/authority-settings", json={"expected_version": demo.row.version}))
    assert "waits for review" in demo.call(("grant", {"copper": 5}))[0]["message"]


def test_the_dm_cannot_take_a_level_for_the_player_and_is_told_what_they_chose(solo):
    game = solo("wizard", premise="A tower.")
    assert (
        "the player's" in game.call(("grant", {"milestone": True}), ("take_action", {"action": "level-up"}))[1]["error"]
    )
    hero = game.state.party[0].id
    picks = {"suggest": True, "picks": {"spell:wizard": ["grease", "alarm"]}, "expected_version": 2}
    ok(game.client.post(f"{game.url}/characters/{hero}/level-up/apply", json=picks))
    told = sent(game.next_prompt())
    assert "reaches level 2" in told["since_last_turn"][0]
    assert "spell:wizard: grease, alarm" in told["since_last_turn"][0]


def test_a_reward_that_is_sent_again_with_a_mended_narration_is_given_once(demo):
    before, gift = build_of(demo).copper, ("grant", {"copper": 500})
    demo.use_model(asks(gift, text="She pays you. You take 917 damage."), asks(gift, text="She pays you."))
    assert (demo.say("I ask for my wage")["final_response"], build_of(demo).copper - before) == ("She pays you.", 500)


def test_a_described_book_is_a_story_item_and_a_described_sword_is_still_a_sword(demo):
    things = [{"name": "Book", "description": "Odo's diary."}, {"name": "Shortsword", "description": "It is notched."}]
    demo.call(("grant", {"story_items": things}))
    assert (demo.call(("belongings", {}))[0]["story_items"], gear_of(demo)["shortsword"]) == (
        {"book-2": "Odo's diary."},
        1,
    )
