from dataclasses import replace

import pytest

from lanthorn.rules.dnd5e.state.engine_state import MoveQuestion
from lanthorn.rules.dnd5e.state.moves import Cast, EndTurn, Hurt, Strike, Use, Walk
from lanthorn.rules.dnd5e.tactics import answer, next_move
from tests.rules.dnd5e.engine_states import after, fight, hero, monster, seated, under

pytestmark = pytest.mark.unit


def turn_of(table):
    """What the first creature does before it ends its turn, when every die shows 1."""
    deeds = []
    while not isinstance(move := next_move(table), EndTurn):
        deeds.append(getattr(move, "attack", None) or getattr(move, "feature", move.do))
        table = after(table, move, *[1] * 40)
    return deeds


@pytest.mark.parametrize(
    ("kind", "column", "deeds"),
    [
        pytest.param("orc", 4, ["move", "greataxe"], id="closes in for its harder weapon"),
        pytest.param("orc", 20, ["move", "javelin"], id="comes on and throws when it cannot close"),
        pytest.param("wolf", 30, ["move", "dash", "move"], id="dashes when nothing reaches"),
        pytest.param("owlbear", 2, ["claws", "beak"], id="uses all of its Multiattack"),
        pytest.param("young-red-dragon", 3, ["bite", "move", "claw", "claw"], id="steps in for its shorter attacks"),
        pytest.param("swarm-of-rats", 2, ["move", "bites"], id="swarms over its prey"),
        pytest.param("shrieker", 1, [], id="waits when it can do nothing"),
    ],
)
def test_a_monster(kind, column, deeds):
    assert turn_of(fight((monster(kind), (0, 0)), (hero(), (column, 0)))) == deeds


def test_the_prone_stand_first_and_dash_with_odd_feet_left():
    table = under(fight((monster("skeleton"), (0, 0)), (hero(), (90, 0))), "skeleton", "prone")

    assert turn_of(table) == ["stand", "move", "dash", "move"]


def test_the_weakest_of_the_nearest_is_attacked():
    table = fight((monster("orc"), (0, 0)), (hero(), (1, 0)), (replace(hero("Bryn"), hp=3), (0, 1)))

    assert next_move(table) == Strike("orc", "greataxe", "bryn")


def test_a_hero_with_two_light_weapons_uses_both():
    assert turn_of(fight((hero(equipment=("dagger", "shortsword")), (0, 0)), (monster("orc"), (1, 0)))) == [
        "shortsword",
        "dagger",
    ]


def test_extra_attack_carries_on_to_the_next_foe():
    table = fight((hero(level=5), (0, 0)), (monster("rat"), (1, 0)), (monster("orc"), (4, 0)))

    assert isinstance(next_move(after(table, Strike("ash", "longsword", "rat"), 15, 8)), Walk)


def test_a_badly_hurt_fighter_takes_a_second_wind():
    table = fight((replace(hero(), hp=5), (0, 0)), (monster("orc"), (1, 0)))

    assert next_move(table) == Use("ash", "second-wind")


def wizard(*spells):
    return hero(class_id="wizard", level=5, equipment=(), spells=spells, int=16)


def test_a_fireball_goes_where_it_catches_most_foes_and_no_friend():
    foes = [(monster("orc", name), at) for name, at in (("A", (3, 0)), ("B", (15, 0)), ("C", (16, 1)))]
    table = fight((wizard("fireball", "fire-bolt"), (0, 0)), (hero("Bryn"), (2, 0)), *foes)

    assert next_move(table) == Cast("ash", "fireball", at=(15, 0))


def test_no_spell_is_wasted_on_a_foe_that_is_immune():
    table = fight((wizard("fireball", "magic-missile"), (0, 0)), (monster("fire-elemental", "Foe"), (10, 0)))

    assert next_move(table) == Cast("ash", "magic-missile", ("foe",))


def test_a_healer_walks_to_a_fallen_friend_and_raises_them():
    cleric = hero(class_id="cleric", equipment=("mace",), wis=16)
    table = after(fight((cleric, (0, 0)), (hero("Bryn"), (4, 0)), (monster("orc"), (0, 9))), Hurt("bryn", 10, "fire"))

    assert next_move(after(table, next_move(table))) == Cast("ash", "cure-wounds", ("bryn",))


def test_a_dragon_breathes_on_a_group_and_bites_once_that_is_spent():
    table = fight(
        (monster("red-dragon-wyrmling", "Foe"), (0, 0)), (hero(level=9), (1, 0)), (hero("Bryn", level=9), (2, 0))
    )

    assert turn_of(table) == ["fire-breath"]
    assert turn_of(table.with_creature("foe", spent={"fire-breath": 1})) == ["bite"]


def test_a_legendary_action_comes_before_anothers_turn_ends():
    table = fight((hero(equipment=(), str=1), (0, 0)), (monster("adult-red-dragon", "Foe"), (1, 0)))

    assert next_move(under(table, "ash", "stunned")).actor == "foe"


def test_one_who_cannot_harm_its_foe_runs():
    table = fight((monster("wolf"), (0, 0)), (monster("werewolf-hybrid", "Foe").replace(side="party"), (20, 0)))

    assert next_move(table) == Use("wolf", "flee")


@pytest.mark.parametrize(("margin", "given"), [(4, "yes"), (5, "no")])
def test_shield_is_cast_only_when_it_would_turn_the_hit(margin, given):
    question = MoveQuestion(creature="ash", offer="shield", name="Shield", text="", margin=margin)

    assert answer(seated(wizard("shield")), question) == given
