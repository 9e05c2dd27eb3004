import pytest

from lanthorn.dm.guided.consequences import CONSEQUENCES
from lanthorn.dm.guided.phrases import approaches

pytestmark = pytest.mark.integration

HIGH, LOW = (20, range(18, 21)), (20, 1)


def titles(turn):
    return [card["title"] for card in turn["cards"]]


def test_every_approach_names_known_consequences_and_only_personal_ones_name_a_person():
    for approach in approaches().values():
        assert {*approach.wins, *approach.loses} <= CONSEQUENCES.keys()
        assert approach.at_someone or "{name}" not in "".join((*approach.success, *approach.failure))


@pytest.mark.parametrize(
    ("typed", "check"),
    [
        ("I threaten Hessa", "Charisma (Intimidation) check"),
        ("flatter the eel-catcher", "Charisma (Persuasion) check"),
        ("pick her pocket", "Dexterity (Sleight of Hand) check"),
        ("I try to quietly serach the reeds", "Wisdom (Perception) check"),
        ("Let's climb a mooring post", "Strength (Athletics) check"),
    ],
)
def test_an_unforeseen_attempt_gets_a_check_and_is_remembered_in_the_players_own_words(demo, typed, check):
    assert titles(demo.say(typed))[0] == check
    assert f"\u201c{typed}\u201d" in demo.memories(kind="scene")[0]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Can I threaten Hessa?", "You can try"),
        ("I won't threaten Hessa", "As you like"),
        ("I fly over the marsh", "Nothing on your sheet"),
        ("I light my lantern", "You have no lantern"),
        ("cast fireball", "does not have Fireball"),
        ("I sit on my hands", "Hessa Crake"),
        ("look at the traps", "Willow cones"),
        ("ask her about eels", "Eels"),
        ("shout for a ferry", "Nothing else answers"),
        ("is there a ladder?", "None that you can see"),
        ("qwfp", "costs you nothing"),
    ],
)
def test_what_is_no_attempt_rolls_nothing(demo, typed, words):
    turn = demo.say(typed)
    assert (turn["cards"], words in turn["final_response"]) == ([], True)


def test_winning_someone_over_lasts_and_helps_and_cannot_be_tried_again(demo):
    demo.press("ask-lamp")
    demo.rig(HIGH)
    won, again = demo.say("I flatter Hessa"), demo.say("I persuade her")
    assert ("Potion of Healing" in won["final_response"], again["cards"]) == (True, [])
    assert demo.press("read-hessa")["cards"][0]["notes"] == ["advantage: Hessa Crake is friendly"]


def test_violence_makes_an_enemy_but_closes_no_way_on(demo):
    assert "would hurt Hessa" in demo.say("I punch Hessa")["final_response"]
    assert demo.state.attitude_of("hessa") == "neutral"
    demo.say("yes")
    assert (demo.state.attitude_of("hessa"), "ask-lamp" in demo.offered) == ("hostile", True)


def test_a_success_leaves_a_trace_and_an_edge_for_one_check(demo):
    demo.press("go:causeway")
    demo.rig(HIGH)
    demo.say("I try to build a cairn")
    first, second = (demo.press(action)["cards"][0]["notes"] for action in ("search-mud", "jump-creek"))
    assert (first, second) == (["advantage: an earlier success"], [])
    assert "build a cairn" in demo.press("go:staithe", "go:causeway")["final_response"]


def test_a_failure_hurts_but_never_drops_a_hero(demo):
    demo.post_turn(move={"do": "correct", "target": "jory", "hp": 2})
    demo.rig(LOW, (3, 3))
    demo.say("I climb the roof")
    assert demo.creature("jory")["hp"] == 1


def test_another_way_past_the_books_obstacle_counts_as_its_choice(demo):
    demo.press("go:causeway")
    demo.rig(HIGH)
    assert titles(demo.mean("I somersault over the creek", "jump-creek:nimble")) == ["Dexterity (Acrobatics) check"]
    assert "go:oil-store" in demo.offered


def test_hiding_first_surprises_the_foes(demo):
    demo.press("ask-causeway", "go:causeway", "use-plank")
    demo.rig(HIGH, HIGH)
    demo.say("I hide")
    demo.rig(LOW, HIGH, HIGH)
    assert [card["kind"] for card in demo.press("go:oil-store")["cards"]] == ["initiative"] * 3
    assert demo.get("scene")["fight"]["round"] == 1


def test_the_books_own_things_are_not_spoiled_in_front_of_their_owner(demo):
    demo.press("ask-lamp")
    assert "leave that be" in demo.say("I burn the holed boat")["final_response"]
    assert "search-boat" in demo.offered


def test_a_spell_on_a_person_costs_its_slot_and_works(solo):
    game = solo("wizard")
    game.say("I cast sleep on Hessa")
    assert (game.state.leader.spent, game.state.attitude_of("hessa")) == ({"slot-1": 1}, "friendly")


def test_gear_can_be_changed_by_name(demo):
    demo.say("take off my armour")
    assert demo.state.leader.sheet.armor_class == 13


def test_a_trick_in_a_fight_costs_the_action_and_is_no_attack(demo):
    demo.start_the_fight()
    demo.rig(HIGH)
    turn = demo.say("I throw oil in the tall one's face")
    assert "blinded" in demo.creature("tall-wrecker")["conditions"]
    assert not [action for action in turn["actions"] if action["kind"] == "attack"]


def test_an_action_that_the_referee_refuses_says_why(demo):
    demo.start_the_fight()
    assert "40 feet away" in demo.say("grab the bald one")["final_response"]
