from dataclasses import replace

import pytest

from lanthorn.errors import IllegalError, InvalidError
from lanthorn.rules.dnd5e.combat.encounters import find_winner
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.rules.dnd5e.state.moves import EndEncounter, EndTurn, Hurt, JoinEncounter, StartEncounter, Strike, Use
from tests.rules.dnd5e.engine_states import after, fight, hero, monster, seated, under

pytestmark = pytest.mark.unit


def order(creatures, *faces):
    positions = tuple((creature.id, (column, 0)) for column, creature in enumerate(creatures))
    return after(seated(*creatures), StartEncounter(positions), *faces).fight.order


def test_the_highest_dexterity_check_goes_first():
    assert order([hero(), monster("goblin"), monster("zombie")], 11, 10, 15) == ("zombie", "goblin", "ash")


def test_a_tie_goes_to_the_higher_dexterity():
    assert order([hero(), monster("goblin")], 12, 10) == ("goblin", "ash")


def test_a_tie_in_dexterity_too_goes_to_the_party():
    assert order([monster("goblin"), hero(dex=14)], 10, 10) == ("ash", "goblin")


def test_a_full_tie_goes_to_whoever_is_listed_first():
    assert order([monster("goblin", "Snag"), monster("goblin", "Grub")], 10, 10) == ("snag", "grub")


def test_the_poisoned_roll_initiative_with_disadvantage():
    poisoned = under(seated(hero()), "ash", "poisoned").creatures["ash"]

    assert order([poisoned, monster("goblin")], 20, 2, 5) == ("goblin", "ash")


def test_a_round_ends_when_everyone_has_had_a_turn():
    second_turn = after(fight((hero(), (0, 0)), (monster("goblin"), (5, 0))), EndTurn("ash"))

    assert (second_turn.fight.round, after(second_turn, EndTurn("goblin")).fight.round) == (1, 2)


@pytest.mark.parametrize(
    ("positions", "cause"),
    [
        ((), "needs someone"),
        ((("ash", (0, 0)), ("ash", (2, 2))), "placed twice"),
        ((("ash", (1, 1)), ("ogre", (0, 0))), "cannot share a space"),
        ((("ogre", (4, 0)),), "does not fit"),
    ],
)
def test_a_fight_needs_a_place_for_everyone(positions, cause):
    with pytest.raises(InvalidError, match=cause):
        after(seated(hero(), monster("ogre")), StartEncounter(positions, Battlefield(size=(5, 5))))


def test_there_is_one_fight_at_a_time():
    fight_on = fight((hero(), (0, 0)))

    with pytest.raises(IllegalError, match="already on"):
        after(fight_on, StartEncounter((("ash", (0, 0)),)))


@pytest.mark.parametrize(
    ("ash", "goblin", "side"),
    [
        ("up", "up", None),
        ("up", "dead", "party"),
        ("dying", "up", None),
        ("dying", "dead", None),
        ("stable", "up", "foes"),
        ("stable", "dead", "party"),
        ("dead", "up", "foes"),
        ("dead", "dead", "foes"),
    ],
)
def test_a_fight_is_won_once_one_side_is_out_and_nobody_is_dying(ash, goblin, side):
    table = fight((hero(), (0, 0)), (monster("goblin"), (5, 0)))

    assert find_winner(table.with_creature("ash", status=ash).with_creature("goblin", status=goblin)) == side


def test_the_end_of_a_fight_clears_squares_and_stances():
    table = after(fight((hero(), (0, 0))), Use("ash", "dodge"))

    assert after(table, EndEncounter("party")).creatures == seated(hero()).creatures


def test_experience_is_shared_among_the_living_once():
    table = fight((hero(), (0, 0)), (hero("Bryn"), (0, 1)), (hero("Cole"), (0, 2)), (monster("ogre"), (5, 0)))
    table = after(after(table, Hurt("cole", 99, "fire")), EndEncounter("party"))

    assert [table.creatures[name].build.xp for name in ("ash", "bryn", "cole")] == [225, 225, 0]
    with pytest.raises(IllegalError, match="No fight is on"):
        after(table, EndEncounter("party"))


def test_a_lost_fight_earns_nothing():
    table = after(fight((hero(), (0, 0)), (monster("ogre"), (5, 0))), EndEncounter("foes"))

    assert table.creatures["ash"].build.xp == 0


def test_a_newcomer_takes_its_place_by_initiative():
    table = after(
        seated(hero(), monster("ogre"), monster("wolf")), StartEncounter((("ash", (0, 0)), ("ogre", (5, 0)))), 18, 4
    )

    assert after(table, JoinEncounter("wolf", (9, 9)), 10).fight.order == ("ash", "wolf", "ogre")


def test_half_of_the_arrows_shot_are_found_again():
    archer = hero(equipment=("longbow", "arrow", "arrow"), level=5)
    table = fight(
        (archer.replace(build=replace(archer.build, counts_ammunition=True)), (0, 0)), (monster("ogre"), (5, 0))
    )
    shot = Strike("ash", "longbow", "ogre")
    table = after(after(after(table, shot, 1), shot, 1), Use("ash", "action-surge"))

    with pytest.raises(IllegalError, match="nothing left of Arrow"):
        after(table, shot, 1)
    assert after(table, EndEncounter(None)).creatures["ash"].left("arrow") == 1
